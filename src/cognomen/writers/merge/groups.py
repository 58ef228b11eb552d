"""Whether a group that an input prints is one that the record has."""

from collections.abc import Iterable, Sequence

from cognomen.writers.merge.articles import Group, words

_SMALL_WORDS = frozenset({"a", "and", "behalf", "for", "in", "of", "on", "the"})
_WORDS_OF_ANY_GROUP = frozenset(
    """clinical collaboration collaborative collaborators committee consortium group groups investigator investigators
    members network project research studies study team trial trialists trials working""".split()
)


def paired_groups(printed: Iterable[str], groups: Sequence[Group]) -> dict[str, Group]:
    """The record's group for each printed name that has one. Two printed groups never share one."""
    pairs: dict[str, Group] = {}
    names = list(printed)
    for is_same in (_is_same_wording, _is_other_wording):
        for name in names:
            free = [group for group in groups if group not in pairs.values() and is_same(name, group.name)]
            if name not in pairs and free and (len(free) == 1 or is_same is _is_same_wording):
                pairs[name] = free[0]
    return pairs


def is_nameless(group: str) -> bool:
    """Whether the words could be any group's, as "Study Investigators" could."""
    return not _own_words(group)


def wording(group: str) -> str:
    """A name without its case, punctuation and small words."""
    return "".join(word for word in words(group) if word not in _SMALL_WORDS)


def _own_words(group: str) -> set[str]:
    return set(words(group)) - _SMALL_WORDS - _WORDS_OF_ANY_GROUP


def _is_same_wording(one: str, other: str) -> bool:
    return wording(one) == wording(other)


def _is_other_wording(one: str, other: str) -> bool:
    """Whether one name is the other with fewer words, or its acronym."""
    for short, long in ((one, other), (other, one)):
        own = _own_words(short)
        acronym = "".join(word[0] for word in words(long) if word not in _SMALL_WORDS)
        is_acronym = len(own) == 1 and len(word := min(own)) > 2 and acronym.startswith(word)
        if own and (own <= _own_words(long) or is_acronym):
            return True
    return False
