"""The investigator paper's words: punctuation is no word but lies between them, and "J.Z." is one word."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cognomen.names.words import is_word
from cognomen.tagging.schemes import FIRST, LAST, MIDDLE, OUTSIDE, SUFFIX, Labels
from cognomen.tagging.tokens import Batch, Bools, Ints

# "Other" comes first, as chains require.
CLASSES = ("Other", "First Name", "Last Name")
OTHER, FIRST_NAME, LAST_NAME = range(3)
_ABBREVIATED = re.compile(r"Ph|[^\W\d_](?:\.?-[^\W\d_])*")


@dataclass(frozen=True)
class Words:
    """Word ``i`` runs from token ``firsts[i]`` to token ``lasts[i]``; document ``d``'s begin at ``bounds[d]``.

    ``before`` and ``after`` hold the text between each word and its neighbours. A document's edge is a line break.
    """

    batch: Batch
    firsts: Ints
    lasts: Ints
    spellings: list[str]
    before: list[str]
    after: list[str]

    def __len__(self) -> int:
        return len(self.firsts)

    @cached_property
    def bounds(self) -> Ints:
        return np.searchsorted(self.firsts, self.batch.bounds)

    def classes(self, labels: Labels) -> Ints:
        """Return each word's class, or -1 where the labels leave it open. A middle name counts as First Name."""
        fml = labels.fml[self.firsts]
        other = fml[:, OUTSIDE] | fml[:, SUFFIX:].any(axis=1)
        allowed = np.column_stack([other, fml[:, FIRST] | fml[:, MIDDLE], fml[:, LAST]])
        return np.where(allowed.sum(axis=1) == 1, allowed.argmax(axis=1), -1)


def words_of(batch: Batch) -> Words:
    def having(test: list[bool]) -> Bools:
        return np.array(test, bool)[batch.type_of]

    counts = having([is_word(token) or token[0].isalnum() for token in batch.types])
    short = having([token[0].isupper() and _ABBREVIATED.fullmatch(token) is not None for token in batch.types])
    dot = having([token == "." for token in batch.types]) & batch.is_glued
    goes_on = short & batch.is_glued & np.roll(dot, 1) & np.roll(short, 2)
    firsts, lasts = np.flatnonzero(counts & ~goes_on), np.flatnonzero(counts & ~np.roll(goes_on, -2))

    spellings, before, after = [], [], []
    bounds = np.searchsorted(firsts, batch.bounds)
    for document, low, high in zip(batch.documents, bounds, bounds[1:], strict=False):
        starts, ends = batch.starts[firsts[low:high]].tolist(), batch.ends[lasts[low:high]].tolist()
        gaps = [document.text[end:start] for end, start in zip([0, *ends], [*starts, None], strict=True)]
        gaps[0], gaps[-1] = "\n" + gaps[0], gaps[-1] + "\n"
        spellings += [document.text[start:end] for start, end in zip(starts, ends, strict=True)]
        before += gaps[:-1]
        after += gaps[1:]
    return Words(batch, firsts, lasts, spellings, before, after)
