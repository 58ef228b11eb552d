"""What follows from knowing that a string is one name, with perhaps titles before it and degrees behind."""

from itertools import pairwise

import numpy as np

from cognomen.names.suffixes import is_suffix
from cognomen.names.titles import degree_starts, is_degree, is_title, title_ends
from cognomen.tagging.chain import IMPOSSIBLE, Chains
from cognomen.tagging.constraints import COMMAS
from cognomen.tagging.grammar import CLOSES, OPENS, POSITIONS, ROLES, SIDES, states
from cognomen.tagging.schemes import LAST, LINK, OUTSIDE, SUFFIX
from cognomen.tagging.tokens import Batch, Floats, Ints

_FORBIDDEN = np.float32(IMPOSSIBLE)
_OUTSIDE = POSITIONS == OUTSIDE
_COMMA, _NAME, _TITLE, _SUFFIX = range(1, 5)
_BY_KIND = _FORBIDDEN * np.array(
    [ROLES < 0, ROLES < 0, (ROLES == LINK) | (ROLES == SUFFIX), ROLES == SUFFIX, ROLES == LINK]
)
_WITHIN, _OPTIONAL, _MAY_OPEN, _MAY_CLOSE = 0, 1, 2, 4
_BY_PLACE = _FORBIDDEN * np.array(
    [
        _OUTSIDE & (not place & _OPTIONAL) | OPENS & (not place & _MAY_OPEN) | CLOSES & (not place & _MAY_CLOSE)
        for place in range(8)
    ]
)
# Penalties in log-odds, which a model that is surer still can overrule.
_SLIGHT, _HEAVY = np.float32(-3), np.float32(-25)
_FREE: Floats = np.zeros(len(ROLES), np.float32)
_RATHER_KEPT: Floats = _SLIGHT * _OUTSIDE
_RATHER_DROPPED: Floats = _SLIGHT * ~_OUTSIDE
_DROPPED: Floats = _HEAVY * ~_OUTSIDE
_NO_SURNAME: Floats = _HEAVY * (ROLES == LAST)
_LONGEST_INITIALS = 3
_VOWELS = frozenset("AEIOU")


def penalties(batch: Batch, tokens: Ints, chains: Chains) -> Floats:
    """Return what to add to each state's score, for chains that are each one whole document.

    Only titles, degrees and remarks are dropped, and the first comma has the surname before it and the given names
    behind.
    """
    is_word = batch.tokeniser.is_word
    kind_of = [_kind(token) if is_word(token) else _COMMA * (token in COMMAS) for token in batch.types]
    kinds = list(map(kind_of.__getitem__, batch.type_of[tokens].tolist()))
    starts, places = batch.starts[tokens].tolist(), [_WITHIN] * len(tokens)
    added: Floats = _BY_KIND.take(kinds, axis=0)
    owners = batch.owner[tokens[chains.firsts]].tolist()
    for owner, first, last in zip(owners, chains.firsts.tolist(), chains.lasts.tolist(), strict=True):
        text = batch.documents[owner].text
        words = [token for token in range(first, last + 1) if kinds[token] > _COMMA]
        opens, closes = [words[0]], [words[-1]]  # the words that can do so, each from the outside in
        for end in title_ends(text):
            opens += [word for word in words if starts[word] >= end][:1]
        for end, start in pairwise([len(text), *degree_starts(text, unlisted=True)]):
            before = [word for word in words if opens[-1] <= word and starts[word] < start]
            item = [word for word in words if start <= starts[word] < end]
            if before and item:
                closes.append(before[-1])
                added[item[0]] += _of_closing_item(text[start:end].strip(" ,;"), text[:start], len(before))
        for token in (*range(first, opens[-1]), *range(closes[-1] + 1, last + 1)):
            places[token] = _OPTIONAL
        for token in opens:
            places[token] |= _MAY_OPEN
        for token in closes:
            places[token] |= _MAY_CLOSE
        if _COMMA in kinds[opens[-1] : closes[0]]:
            comma = kinds.index(_COMMA, opens[-1])
            following = next(word for word in words if word > comma and (kinds[word] != _TITLE or word >= closes[-1]))
            links = "given-link" if kinds[following] == _SUFFIX else "given-link trailing-link"
            added[comma] += _FORBIDDEN * states(links)
            added[following] += _FORBIDDEN * (SIDES == LAST)
    added += _BY_PLACE.take(places, axis=0)
    return added


def _kind(word: str) -> int:
    return _SUFFIX if is_suffix(word) else _TITLE if is_title(word) else _NAME


def _of_closing_item(item: str, before: str, words_before: int) -> Floats:
    """Lean towards dropping a listed degree, and towards keeping a word that is only shaped like one.

    A few capitals can also be initials or a surname: "Van Dort BA", "Li MA", "WEI BAO".
    """
    bare, commas = item.replace(".", ""), before.count(",")
    if not is_degree(item):
        return _RATHER_KEPT if bare.isalpha() and not bare.islower() and not commas else _FREE
    if not bare.isupper() or len(bare) > _LONGEST_INITIALS or commas > 1:
        return _DROPPED
    if words_before < 2 or (commas and not before.rstrip().endswith(",")):
        return _RATHER_KEPT  # no whole name is left without it, or it stands among the given names
    may_be_surname = bare == item and not _VOWELS.isdisjoint(bare)
    if may_be_surname and before.isupper() and not commas:
        return _RATHER_KEPT
    return (_RATHER_DROPPED if commas else _FREE) + (_FREE if may_be_surname else _NO_SURNAME)
