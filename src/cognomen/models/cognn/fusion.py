"""From the scores of one or more heads to names, under the CogNN paper's fusion strategies (section 5.1)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cognomen.document import Name
from cognomen.models.cognn.inputs import line_bounds
from cognomen.tagging.annotations import PRODUCT, Annotation
from cognomen.tagging.chain import IMPOSSIBLE, Chains, Doubles
from cognomen.tagging.decoding import best_spans, decode_roles, decode_spans, names_at, undecided
from cognomen.tagging.schemes import BEGIN, BIE, END, FML, SINGLE
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints

_KEEP_ROLE = 100.0  # what a role gains by lying on the path that gave the spans


@dataclass(frozen=True)
class Head:
    """An annotation with its learnt transition scores, the forbidden steps included."""

    annotation: Annotation
    transitions: Floats

    def path(self, batch: Batch, scores: Floats) -> Ints:
        return Chains(np.diff(line_bounds(batch))).best(scores, self.transitions)

    def one_name_each(self, batch: Batch, scores: Floats) -> tuple[Ints, Ints, Ints]:
        """Return the best path with one name a document, and the names' first and last tokens. Tags need a position."""
        positions = np.array([BIE.tags.index((*tag.positions, "O")[0]) for tag in self.annotation.tags])
        tokens, chains = undecided(batch, scores)
        emissions = scores[tokens]
        emissions[~batch.is_word[tokens, None] & np.isin(positions, (BEGIN, END, SINGLE))] = IMPOSSIBLE
        path = np.zeros(len(batch), np.int64)
        path[tokens], firsts, lasts, _ = best_spans(
            chains, emissions, self.transitions, positions, one_name=True, eager=False
        )
        return path, tokens[firsts], tokens[lasts]


@dataclass(frozen=True)
class FusionDecoder:
    """Takes spans from the ``lead`` head or, if ``late``, from the union of all heads; roles are decoded inside them.

    Only a leading BIE head gives a confidence, which is not calibrated.
    """

    heads: tuple[Head, ...]
    late: bool = False
    lead: int = 0

    @property
    def has_parts(self) -> bool:
        return any(head.annotation.has_roles for head in self.heads)

    def decode(self, batch: Batch, scores: Sequence[Floats], *, eager: bool = False) -> list[list[Name]]:
        lead, own = self.heads[self.lead], scores[self.lead]
        path: Ints | None = None
        certainty: Doubles | None = None
        if lead.annotation.name == BIE.name and (batch.one_name or not self.late):
            firsts, lasts, certainty = decode_spans(batch, own, lead.transitions, eager=eager)
        elif batch.one_name and lead.annotation.name == PRODUCT:
            path, firsts, lasts = lead.one_name_each(batch, own)
        elif batch.one_name:
            either = _best_by(own, lead.annotation.in_name.astype(np.int64), 2)
            firsts, lasts, _ = decode_spans(batch, either[:, [0, 1, 1, 1, 1]], BIE.penalties())
        elif self.late:
            # "Every span of tokens with name label" is a name, so names that touch are merged, as in the paper.
            votes = [h.annotation.in_name[h.path(batch, s)] for h, s in zip(self.heads, scores, strict=True)]
            firsts, lasts = runs(batch, np.any(votes, axis=0), np.zeros(len(batch), bool))
        else:
            path = lead.path(batch, own)
            opens = np.array([tag.opens_name for tag in lead.annotation.tags])
            firsts, lasts = runs(batch, lead.annotation.in_name[path], opens[path])

        roles = None
        if self.has_parts:
            number = next(n for n in (self.lead, *range(len(self.heads))) if self.heads[n].annotation.has_roles)
            head, size = self.heads[number], len(FML.tags)
            implied = head.annotation.roles
            emissions = _best_by(scores[number], implied, size)
            if path is not None and number == self.lead:
                emissions[np.arange(len(batch)), implied[path]] += _KEEP_ROLE
            transitions = _best_by(_best_by(head.transitions, implied, size).T, implied, size).T
            roles, of_parts = decode_roles(batch, emissions, transitions, firsts, lasts)
            certainty = None if certainty is None else certainty + of_parts
        return names_at(batch, firsts, lasts, roles, None if certainty is None else np.exp(certainty).clip(0, 1))


def runs(batch: Batch, inside: Bools, opens: Bools) -> tuple[Ints, Ints]:
    """Return the first and last word of each run of tokens ``inside``; a new run begins wherever ``opens``."""
    run = (opens | batch.opens_document | ~inside).cumsum()
    words = np.flatnonzero(inside & batch.is_word)
    return words[np.diff(run[words], prepend=-1) > 0], words[np.diff(run[words], append=len(batch) + 1) > 0]


def _best_by(scores: Floats, group_of: Ints, groups: int) -> Floats:
    """Reduce the columns to the best of each group."""
    return np.column_stack([scores[:, group_of == group].max(axis=1) for group in range(groups)])
