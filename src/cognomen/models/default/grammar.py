"""Decode the BIE and FML heads together, allowing only the sequences of roles that a name can have.

Decoded apart, the boundary head may join "Ida Roe Bo Lind" although the role head plainly reads given, last,
given, last. Here a state is a place in a name's grammar, and it scores with one tag of each head.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from cognomen.document import Name
from cognomen.models.default.footnotes import without_glued_marks
from cognomen.tagging.chain import IMPOSSIBLE, Chains, Doubles, spread
from cognomen.tagging.decoding import best_spans, calibrated, decode_roles, names_at, undecided
from cognomen.tagging.schemes import BEGIN, END, FIRST, INSIDE, LAST, LINK, MIDDLE, OUTSIDE, SINGLE, SUFFIX
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints

GIVEN = FIRST  # first and middle names are one role here, and told apart afterwards


class _State(NamedTuple):
    position: int
    role: int
    successors: str


_OPEN = "outside lone-last lone-given open-given open-last"
_AFTER_GIVEN = "given given-link surname end-last"
_AFTER_SURNAME = "surname surname-link end-last end-suffix"
_AFTER_LEADING = "leading leading-link leading-suffix trailing end-last end-given end-suffix"
_AFTER_TRAILING = "trailing trailing-link particle end-given end-suffix end-particle"
_STATES = {
    "outside": _State(OUTSIDE, OUTSIDE, _OPEN),
    "lone-last": _State(SINGLE, LAST, _OPEN),
    "lone-given": _State(SINGLE, GIVEN, _OPEN),
    # Ida K. van Roe, Jr.
    "open-given": _State(BEGIN, GIVEN, _AFTER_GIVEN),
    "given": _State(INSIDE, GIVEN, _AFTER_GIVEN),
    "given-link": _State(INSIDE, LINK, _AFTER_GIVEN),
    "surname": _State(INSIDE, LAST, _AFTER_SURNAME),
    "surname-link": _State(INSIDE, LINK, _AFTER_SURNAME),
    # Roe Jr., Ida K. van
    "open-last": _State(BEGIN, LAST, _AFTER_LEADING),
    "leading": _State(INSIDE, LAST, _AFTER_LEADING),
    "leading-link": _State(INSIDE, LINK, _AFTER_LEADING),
    "leading-suffix": _State(INSIDE, SUFFIX, "trailing trailing-link end-given"),
    "trailing": _State(INSIDE, GIVEN, _AFTER_TRAILING),
    "trailing-link": _State(INSIDE, LINK, _AFTER_TRAILING),
    "particle": _State(INSIDE, LAST, "particle end-particle"),
    "end-particle": _State(END, LAST, _OPEN),
    "end-last": _State(END, LAST, _OPEN),
    "end-given": _State(END, GIVEN, _OPEN),
    "end-suffix": _State(END, SUFFIX, _OPEN),
}
POSITIONS = np.array([state.position for state in _STATES.values()])
ROLES = np.array([state.role for state in _STATES.values()])


@cache
def states(names: str) -> Bools:
    """Return which states are among the named ones."""
    return np.array([name in names.split() for name in _STATES])


LEGAL = np.array([states(state.successors) for state in _STATES.values()])
# A link is on the side of the name that it follows.
SIDES = np.select([states("given-link trailing-link"), ROLES == LINK], [GIVEN, LAST], ROLES)


@dataclass(frozen=True)
class GrammarDecoder:
    """``bie`` and ``fml`` are the heads' transition scores; a path scores the mean of the two heads.

    Confidence is the probability of a name's stretch of the path, with its log-odds mapped by the slope and
    intercept in ``calibration``. This is version 1 of the decoder.
    """

    bie: Floats
    fml: Floats
    calibration: tuple[float, float] = (1.0, 0.0)
    has_parts = True

    @cached_property
    def transitions(self) -> dict[bool, Floats]:
        """The scores of the steps between states, for running text and for single names."""
        roles = self.fml.copy()
        roles[GIVEN] = roles[[FIRST, MIDDLE]].mean(axis=0)
        roles[:, GIVEN] = roles[:, [FIRST, MIDDLE]].max(axis=1)
        scores = (self.bie[POSITIONS][:, POSITIONS] + roles[ROLES][:, ROLES]) / 2
        return {
            one: np.where(self._legal(one_name=one), scores, IMPOSSIBLE).astype(np.float32) for one in (False, True)
        }

    def _legal(self, *, one_name: bool) -> Bools:
        return LEGAL

    def decode(self, batch: Batch, scores: Sequence[Floats], *, eager: bool = False) -> list[list[Name]]:
        tokens, chains = undecided(batch, scores[0])
        path, firsts, lasts, logs = best_spans(
            chains,
            emissions(batch, tokens, scores[0][tokens], scores[1][tokens]),
            self.transitions[batch.one_name],
            POSITIONS,
            one_name=batch.one_name,
            eager=eager,
        )
        roles = ROLES[path[spread(firsts, lasts - firsts + 1)]]
        firsts, lasts = tokens[firsts], tokens[lasts]
        roles = with_middle_names(roles, scores[1], firsts, lasts)
        if any(document.order for document in batch.documents):
            wrong = _against_order(batch, firsts, lasts, roles)
            turned, _ = decode_roles(batch, scores[1], self.fml, firsts[wrong], lasts[wrong])
            roles[np.repeat(wrong, lasts - firsts + 1)] = turned
        return self.names(batch, firsts, lasts, roles, logs)

    def names(self, batch: Batch, firsts: Ints, lasts: Ints, roles: Ints, logs: Doubles) -> list[list[Name]]:
        found = names_at(batch, firsts, lasts, roles, calibrated(logs, self.calibration))
        return list(map(without_glued_marks, (document.text for document in batch.documents), found))


def with_middle_names(roles: Ints, fml: Floats, firsts: Ints, lasts: Ints) -> Ints:
    """Tell first from middle names in the roles of the spans' tokens, by the FML head's scores."""
    own = fml[spread(firsts, lasts - firsts + 1)]
    return np.where((roles == GIVEN) & (own[:, MIDDLE] > own[:, FIRST]), MIDDLE, roles)


def _against_order(batch: Batch, firsts: Ints, lasts: Ints, roles: Ints) -> Bools:
    """Which names were read in the other order than their document states."""
    orders = np.array([document.order or "" for document in batch.documents])[batch.owner[firsts]]
    starts = Chains(lasts - firsts + 1).firsts
    has_given, has_last = (np.logical_or.reduceat(np.isin(roles, tags), starts) for tags in ((FIRST, MIDDLE), (LAST,)))
    wrong: Bools = has_given & has_last & (orders == np.where(roles[starts] == LAST, "given-first", "last-first"))
    return wrong


def emissions(batch: Batch, tokens: Ints, bie: Floats, fml: Floats) -> Floats:
    """Return each state's score for the tokens, from their scores in the two heads. ``fml`` is changed."""
    fml[:, GIVEN] = np.logaddexp(fml[:, FIRST], fml[:, MIDDLE])
    fml[~batch.is_word[tokens], FIRST:LINK] = 2 * IMPOSSIBLE
    scores: Floats = (bie[:, POSITIONS] + fml[:, ROLES]) / 2
    in_lower_case = np.fromiter(map(str.islower, batch.types), bool, len(batch.types))[batch.type_of[tokens]]
    scores[~in_lower_case[:, None] & states("particle end-particle")] = IMPOSSIBLE
    return scores
