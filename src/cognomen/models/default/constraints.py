"""Version 2 of the decoder: the grammar, held to what the writer's own punctuation and the user's options say.

Whatever a rule forces, a name's confidence stays the model's probability of the reading that it was given.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cognomen.document import Name
from cognomen.models.default import grammar
from cognomen.models.default.grammar import POSITIONS, ROLES, SIDES, GrammarDecoder, states
from cognomen.models.default.tokens import is_syllable
from cognomen.names.initials import is_initials
from cognomen.names.suffixes import is_suffix
from cognomen.names.titles import degree_starts, is_title, title_ends
from cognomen.tagging.chain import IMPOSSIBLE, Chains, spread
from cognomen.tagging.decoding import NEAR_MISS_BOOST, span_logs, undecided
from cognomen.tagging.schemes import BEGIN, END, LAST, LINK, OUTSIDE, SINGLE, SUFFIX
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints

_OPENS = (POSITIONS == BEGIN) | (POSITIONS == SINGLE)
_CLOSES = (POSITIONS == END) | (POSITIONS == SINGLE)
_CHANGES_SIDE = (SIDES[:, None] != SIDES) * np.float32(IMPOSSIBLE)
_COMMAS = frozenset(",،，")
_JOINING = frozenset("-\u2010\u2011وו")  # hyphens, and the letter that version 2 of the tokens cuts off a word
# Kinds of token: by the roles that they can have in a single name, and by how they are tied to their neighbours.
_COMMA, _NAME, _TITLE, _SUFFIX = range(1, 5)
_FORBIDDEN_BY_KIND = np.array(
    [ROLES < 0, ROLES < 0, (ROLES == LINK) | (ROLES == SUFFIX), ROLES == SUFFIX, ROLES == LINK]
)
_WITHIN, _OPTIONAL, _MAY_OPEN, _MAY_CLOSE = 0, 1, 2, 4
_FORBIDDEN_BY_PLACE = np.array(
    [
        (POSITIONS == OUTSIDE) & (not place & _OPTIONAL)
        | _OPENS & (not place & _MAY_OPEN)
        | _CLOSES & (not place & _MAY_CLOSE)
        for place in range(8)
    ]
)
_HYPHEN, _THAI, _SYLLABLE = range(1, 4)


@dataclass(frozen=True)
class ConstrainedDecoder(GrammarDecoder):
    def _legal(self, *, one_name: bool) -> Bools:
        """In running text a given name may stand alone, even if it has several tokens: "Jean-Luc"."""
        alone = states("open-given given given-link")[:, None] & states("end-given")
        legal: Bools = grammar.LEGAL | (alone & (not one_name))
        return legal

    def decode(self, batch: Batch, scores: Sequence[Floats], *, eager: bool = False) -> list[list[Name]]:
        tokens, chains = undecided(batch, scores[0])
        emissions = grammar.emissions(batch, tokens, scores[0][tokens], scores[1][tokens])
        transitions = self.transitions[batch.one_name]
        allowed = (
            emissions + IMPOSSIBLE * _against_one_name(batch, tokens, chains) if batch.one_name else emissions.copy()
        )
        allowed[:, OUTSIDE] -= NEAR_MISS_BOOST * eager
        path = chains.best(allowed, transitions)
        firsts, lasts = _OPENS[path].nonzero()[0], _CLOSES[path].nonzero()[0]
        _divide_again(batch, tokens, path, firsts, lasts, allowed, transitions)
        logs = span_logs(chains, emissions, transitions, path, firsts, lasts)
        roles = ROLES[path[spread(firsts, lasts - firsts + 1)]]
        firsts, lasts = tokens[firsts], tokens[lasts]
        return self.names(batch, firsts, lasts, grammar.with_middle_names(roles, scores[1], firsts, lasts), logs)


def _against_one_name(batch: Batch, tokens: Ints, chains: Chains) -> Bools:
    """The states that each token cannot have, where its document is one name with perhaps titles and degrees.

    No other word is dropped, and the first comma has the surname before it and the given names behind.
    """
    kind_of = [_kind(token) if batch.tokeniser.is_word(token) else _COMMA * (token in _COMMAS) for token in batch.types]
    kinds = list(map(kind_of.__getitem__, batch.type_of[tokens].tolist()))
    starts, places = batch.starts[tokens].tolist(), [_WITHIN] * len(tokens)
    forbidden: Bools = _FORBIDDEN_BY_KIND[kinds]
    owners = batch.owner[tokens[chains.firsts]].tolist()
    for owner, first, last in zip(owners, chains.firsts.tolist(), chains.lasts.tolist(), strict=True):
        words = [token for token in range(first, last + 1) if kinds[token] > _COMMA]
        opens, closes = _edges(batch.documents[owner].text, words, starts)
        for token in (*range(first, opens[-1]), *range(closes[-1] + 1, last + 1)):
            places[token] = _OPTIONAL
        for token in opens:
            places[token] |= _MAY_OPEN
        for token in closes:
            places[token] |= _MAY_CLOSE
        if _COMMA in kinds[opens[-1] : closes[0]]:
            comma = kinds.index(_COMMA, opens[-1])
            following = next(word for word in words if word > comma and (kinds[word] != _TITLE or word >= closes[-1]))
            forbidden[comma] |= states("given-link" if kinds[following] == _SUFFIX else "given-link trailing-link")
            forbidden[following] |= SIDES == LAST
    forbidden |= _FORBIDDEN_BY_PLACE[places]
    return forbidden


def _kind(word: str) -> int:
    return _SUFFIX if is_suffix(word) else _TITLE if is_title(word) else _NAME


def _edges(text: str, words: list[int], starts: list[int]) -> tuple[list[int], list[int]]:
    """The words that can open the name and those that can close it, each from the outside in."""
    opens, closes = [words[0]], [words[-1]]
    for end in title_ends(text):
        opens += [word for word in words if starts[word] >= end][:1]
    for start in degree_starts(text):
        closes += [word for word in words if opens[-1] <= word and starts[word] < start][-1:]
    return opens, closes


def _divide_again(
    batch: Batch, tokens: Ints, path: Ints, firsts: Ints, lasts: Ints, emissions: Floats, transitions: Floats
) -> None:
    """Correct ``path`` inside each name that changes its role within a word, or goes against the stated order."""
    ties = list(map(_tie, batch.types))
    if not any(ties) and not any(document.order for document in batch.documents):
        return
    lengths = lasts - firsts + 1
    inside = spread(firsts, lengths)
    name_of = np.repeat(np.arange(len(firsts)), lengths)
    tied = _tied(batch, tokens[inside], np.array(ties)[batch.type_of[tokens[inside]]], name_of)
    wrong = np.zeros(len(firsts), bool)
    wrong[name_of[tied & (SIDES[path[inside]] != SIDES[path[inside - 1]])]] = True
    held: dict[int, Bools] = {}
    for number, order in enumerate(batch.documents[owner].order for owner in batch.owner[tokens[firsts]].tolist()):
        if not order:
            continue
        span = range(firsts[number], lasts[number] + 1)
        if ends := _surname_and_given(batch, tokens, path, span, given_first=order == "given-first"):
            held |= {ends[0]: SIDES != LAST, ends[1]: SIDES != grammar.GIVEN}
            wrong[number] |= SIDES[path[ends[0]]] != LAST
    if not wrong.any():
        return
    again = wrong[name_of]
    chains, redone = Chains(lengths[wrong]), inside[again]
    forbidden = np.tile(_OPENS | _CLOSES | (POSITIONS == OUTSIDE), (len(redone), 1))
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
    words = [at for at in span if ROLES[path[at]] in (grammar.GIVEN, LAST)]
    if len({ROLES[path[at]] for at in words}) < 2:
        return None
    spellings = {at: batch.types[batch.type_of[tokens[at]]] for at in range(words[0], words[-1] + 1)}
    surname, given = (words[-1], words[0]) if given_first else (words[0], words[-1])
    if _COMMAS.intersection(spellings.values()) or is_initials(
        spellings[surname], among_capitals=spellings[given].isupper()
    ):
        return None
    return surname, given
