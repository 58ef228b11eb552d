"""The sequences of roles that a name can have, as states that each score with one tag of the BIE and FML heads.

Decoded apart, the boundary head may join "Ida Roe Bo Lind" although the role head plainly reads given, last,
given, last.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cognomen.tagging.chain import IMPOSSIBLE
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


OPENS = (POSITIONS == BEGIN) | (POSITIONS == SINGLE)
CLOSES = (POSITIONS == END) | (POSITIONS == SINGLE)
# A link is on the side of the name that it follows.
SIDES = np.select([states("given-link trailing-link"), ROLES == LINK], [GIVEN, LAST], ROLES)
_LEGAL = np.array([states(state.successors) for state in _STATES.values()])
_GIVEN_ALONE = states("open-given given given-link")[:, None] & states("end-given")
# What each state is denied on punctuation, on a word, and on a word in lower case.
_PARTICLE = states("particle end-particle")
_BY_SPELLING = np.float32(IMPOSSIBLE) * np.array([np.isin(ROLES, (GIVEN, LAST, SUFFIX)), _PARTICLE, ROLES < 0])


def transitions(bie: Floats, fml: Floats, *, one_name: bool) -> Floats:
    """Return the scores of the steps between states, from those of the two heads.

    In running text a given name may stand alone, even if it has several tokens: "Jean-Luc".
    """
    roles = fml.copy()
    roles[GIVEN] = roles[[FIRST, MIDDLE]].mean(axis=0)
    roles[:, GIVEN] = roles[:, [FIRST, MIDDLE]].max(axis=1)
    scores = (bie[POSITIONS][:, POSITIONS] + roles[ROLES][:, ROLES]) / 2
    return np.where(_LEGAL if one_name else _LEGAL | _GIVEN_ALONE, scores, IMPOSSIBLE).astype(np.float32)


def emissions(batch: Batch, tokens: Ints, bie: Floats, fml: Floats) -> Floats:
    """Return each state's score for some of a batch's tokens: the mean of its tags' scores in the two heads."""
    roles = fml.take(tokens, axis=0)
    roles[:, GIVEN] = np.logaddexp(roles[:, FIRST], roles[:, MIDDLE])
    scores: Floats = (bie.take(tokens, axis=0).take(POSITIONS, axis=1) + roles.take(ROLES, axis=1)) / 2
    in_lower_case = np.frombuffer(bytes(map(str.islower, batch.types)), np.uint8)[batch.type_of[tokens]]
    scores += _BY_SPELLING.take(batch.is_word[tokens] << in_lower_case, axis=0)
    return scores
