"""What the writer's own punctuation and the user's options say of a name, whatever the model makes of its words."""

import numpy as np

from cognomen.names.initials import is_initials
from cognomen.tagging.chain import IMPOSSIBLE, Chains, spread
from cognomen.tagging.grammar import CLOSES, GIVEN, OPENS, POSITIONS, ROLES, SIDES
from cognomen.tagging.schemes import BEGIN, END, LAST, OUTSIDE
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints
from cognomen.tagging.tokens_2 import is_syllable

COMMAS = frozenset(",،，")
_CHANGES_SIDE = (SIDES[:, None] != SIDES) * np.float32(IMPOSSIBLE)
_JOINING = frozenset("-\u2010\u2011وו")  # hyphens, and the letter that version 2 of the tokens cuts off a word
_HYPHEN, _THAI, _SYLLABLE = range(1, 4)


def divide_again(
    batch: Batch, tokens: Ints, path: Ints, firsts: Ints, lasts: Ints, emissions: Floats, transitions: Floats
) -> None:
    """Correct ``path`` inside each name that changes its role within a word, or goes against the stated order."""
    ties = [0 if token.isascii() and token != "-" else _tie(token) for token in batch.types]
    has_order = any(document.order for document in batch.documents)
    if not any(ties) and not has_order:
        return
    lengths = lasts - firsts + 1
    inside = spread(firsts, lengths)
    name_of = np.repeat(np.arange(len(firsts)), lengths)
    tied = _tied(batch, tokens[inside], np.array(ties)[batch.type_of[tokens[inside]]], name_of)
    wrong = np.zeros(len(firsts), bool)
    wrong[name_of[tied & (SIDES[path[inside]] != SIDES[path[inside - 1]])]] = True
    held: dict[int, Bools] = {}
    for number, owner in enumerate(batch.owner[tokens[firsts]].tolist() if has_order else ()):
        if not (order := batch.documents[owner].order):
            continue
        span = range(firsts[number], lasts[number] + 1)
        if ends := _surname_and_given(batch, tokens, path, span, given_first=order == "given-first"):
            held |= {ends[0]: SIDES != LAST, ends[1]: SIDES != GIVEN}
            wrong[number] |= SIDES[path[ends[0]]] != LAST
    if not wrong.any():
        return
    again = wrong[name_of]
    chains, redone = Chains(lengths[wrong]), inside[again]
    forbidden = np.tile(OPENS | CLOSES | (POSITIONS == OUTSIDE), (len(redone), 1))
    forbidden[chains.firsts], forbidden[chains.lasts] = POSITIONS != BEGIN, POSITIONS != END
    for row, token in enumerate(redone.tolist()):
        forbidden[row] |= held.get(token, False)
    steps = transitions + tied[again, None, None] * _CHANGES_SIDE
    path[redone] = chains.best(emissions[redone] + IMPOSSIBLE * forbidden, transitions, steps)


def _tied(batch: Batch, tokens: Ints, kinds: Ints, name_of: Ints) -> Bools:
    """Which of the names' tokens must have the role of the token before.

    A hyphen never divides a part, and Thai parts are always spaced. Chinese, Japanese and Korean parts need not be,
    but where the writer put a space, that is the place.
    """
    goes_on = np.diff(name_of, prepend=-1) == 0
    glued, before = batch.is_glued[tokens] & goes_on, np.roll(kinds, 1)
    is_spaced = np.bincount(name_of, goes_on & ~(glued & batch.is_word[tokens]))[name_of] > 0
    in_a_word = (kinds == before) & ((kinds == _THAI) | ((kinds == _SYLLABLE) & is_spaced))
    after_hyphen = (before == _HYPHEN) & (np.roll(glued, 1) | np.roll(~goes_on, 1))
    tied: Bools = glued & (in_a_word | after_hyphen)
    return tied


def _tie(token: str) -> int:
    if token in _JOINING:
        return _HYPHEN
    return 0 if not is_syllable(token) else _THAI if token < "\u0e80" else _SYLLABLE


def _surname_and_given(
    batch: Batch, tokens: Ints, path: Ints, span: range, *, given_first: bool
) -> tuple[int, int] | None:
    """The two ends of a name in the stated order, unless it has one part only, or a comma or initials show its own."""
    words = [at for at in span if ROLES[path[at]] in (GIVEN, LAST)]
    if len({ROLES[path[at]] for at in words}) < 2:
        return None
    spellings = {at: batch.types[batch.type_of[tokens[at]]] for at in range(words[0], words[-1] + 1)}
    surname, given = (words[-1], words[0]) if given_first else (words[0], words[-1])
    if COMMAS.intersection(spellings.values()) or is_initials(
        spellings[surname], among_capitals=spellings[given].isupper()
    ):
        return None
    return surname, given
