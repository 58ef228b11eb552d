"""From classified words to names, by the three post-processing rules of the investigator paper, section 3.3."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cognomen.document import Name
from cognomen.models.svm.features import is_initial_pattern
from cognomen.models.svm.words import FIRST_NAME, LAST_NAME, OTHER, Words, words_of
from cognomen.tagging.chain import Chains, spread
from cognomen.tagging.decoding import names_at
from cognomen.tagging.schemes import FIRST, LAST, LINK, MIDDLE
from cognomen.tagging.tokens import Batch, Floats, Ints

# "No punctuation" would reject the paper's own "H.R. Arntz": an initial's dot, hyphens and apostrophes are exempt.
_PLAIN = re.compile(r"[^\S\n\r\f\v\t\u2028\u2029]*|[-\u2010\u2011'’] ?")


@dataclass(frozen=True)
class RuleDecoder:
    """Takes a word's scores from its first token. With ``transitions`` the classes come from Viterbi."""

    transitions: Floats | None = None
    has_parts = True

    def classes(self, words: Words, scores: Floats) -> Ints:
        """Return each word's class before post-processing."""
        if self.transitions is None:
            return np.asarray(scores[words.firsts].argmax(axis=1))
        lengths = np.diff(words.bounds)
        return Chains(lengths[lengths > 0]).best(scores[words.firsts], self.transitions)

    def decode(self, batch: Batch, scores: Sequence[Floats], *, eager: bool = False) -> list[list[Name]]:
        words = words_of(batch)
        classes = np.where(batch.is_word[words.firsts], self.classes(words, scores[0]), OTHER)
        if batch.one_name:
            spans, classes = _one_each(words, classes, scores[0][words.firsts])
        else:
            spans = names_by_rule(words, classes)
        # A name's first given word is its first name; assembly divides the rest.
        later = (classes == FIRST_NAME) & (np.roll(classes, 1) == FIRST_NAME)
        roles = np.full(len(batch), LINK)
        lengths = words.lasts - words.firsts + 1
        by_word = np.where(later, MIDDLE, np.array([LINK, FIRST, LAST])[classes])
        by_word[[span.start for span in spans if classes[span.start] == FIRST_NAME]] = FIRST
        roles[spread(words.firsts, lengths)] = np.repeat(by_word, lengths)
        roles[~batch.is_word] = LINK
        firsts, lasts = words.firsts[[span.start for span in spans]], words.lasts[[span[-1] for span in spans]]
        return names_at(batch, firsts, lasts, roles[spread(firsts, lasts - firsts + 1)])


def names_by_rule(words: Words, classes: Ints) -> list[range]:
    """Return the words of each name: a last-name chunk, alone or beside a first-name chunk.

    Where a chunk could pair to either side, the order that most names of its paragraph have decides, else the left.
    """
    paragraph = np.cumsum(["\n" in gap for gap in words.before])
    runs = list(_runs(words, classes.tolist()))
    orders = Counter((paragraph[run[0].start], classes[run[0].start]) for run in runs if len(run) == 2)
    names = []
    for run in runs:
        place, leading = paragraph[run[0].start], classes[run[0].start]
        skip = int(len(run) % 2 and orders[place, leading] < orders[place, FIRST_NAME + LAST_NAME - leading])
        for chunks in (run[:skip], *(run[first : first + 2] for first in range(skip, len(run), 2))):
            if any(classes[chunk.start] == LAST_NAME for chunk in chunks):
                names.append(range(chunks[0].start, chunks[-1].stop))
    return names


def after_rules(words: Words, classes: Ints) -> Ints:
    """Return the classes after post-processing, which turns isolated first names into Other."""
    kept = [word for name in names_by_rule(words, classes) for word in name]
    mended = np.full(len(classes), OTHER)
    mended[kept] = classes[kept]
    return mended


def _runs(words: Words, classes: list[int]) -> Iterator[list[range]]:
    """Yield each run of chunks that no punctuation parts; first-name and last-name chunks alternate in it."""
    run: list[range] = []
    for word, own in enumerate(classes):
        if run and (own == OTHER or not _unpunctuated(words, word)):
            yield run
            run = []
        if run and own == classes[word - 1]:
            run[-1] = range(run[-1].start, word + 1)
        elif own != OTHER:
            run.append(range(word, word + 1))
    if run:
        yield run


def _unpunctuated(words: Words, word: int) -> bool:
    gap = words.before[word]
    return _PLAIN.fullmatch(gap.removeprefix(".") if is_initial_pattern(words.spellings[word - 1]) else gap) is not None


def _one_each(words: Words, classes: Ints, scores: Floats) -> tuple[list[range], Ints]:
    """Make each document one name, from its first word classed as a name to its last, and give it a last name."""
    spans, classes = [], classes.copy()
    leaning = scores[:, LAST_NAME] - scores[:, FIRST_NAME]
    for low, high in pairwise(words.bounds):
        own = low + np.flatnonzero(words.batch.is_word[words.firsts[low:high]])
        if len(own):
            named = own[classes[own] != OTHER] if (classes[own] != OTHER).sum() > 1 else own
            own = own[(own >= named[0]) & (own <= named[-1])]
            classes[own[classes[own] == OTHER]] = FIRST_NAME
            if LAST_NAME not in classes[own]:
                classes[own[leaning[own].argmax()]] = LAST_NAME
            spans.append(range(own[0], own[-1] + 1))
    return spans, classes
