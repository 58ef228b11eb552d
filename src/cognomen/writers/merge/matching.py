"""Whether an article, a group or a person that an input prints is one that the record has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from anyascii import anyascii

from cognomen.document import Document
from cognomen.names.initials import is_initials
from cognomen.writers.exports import Person, work
from cognomen.writers.merge.articles import Article, Group, Member

_OPENING = 3000  # characters; further on, an article cites the titles and identifiers of others
_SHORTEST_IDENTIFIER, _SHORTEST_TITLE = 6, 12
_SMALL_WORDS = frozenset({"a", "and", "behalf", "for", "in", "of", "on", "the"})
_WORDS_OF_ANY_GROUP = frozenset(
    """clinical collaboration collaborative collaborators committee consortium group groups investigator investigators
    members network project research studies study team trial trialists trials working""".split()
)


def articles_for(document: Document, articles: Sequence[Article]) -> list[Article]:
    """The articles that the document names by identifier, or else by title, or else by their group."""
    about = work(document)
    opening = _phrase(" ".join([document.id, about.pmid, about.doi, about.title, document.text[:_OPENING]]))
    groups = {_wording(name.group) for name in document.names if name.group}

    def is_named(text: str, shortest: int) -> bool:
        return len(text) >= shortest and _phrase(text) in opening

    titled = [article for article in articles if is_named(article.title, _SHORTEST_TITLE)]
    return (
        [article for article in articles if any(is_named(key, _SHORTEST_IDENTIFIER) for key in article.identifiers)]
        # "Part I" is found in "Part I, continued", and the longer title is then the document's.
        or [one for one in titled if not any(one.title in other.title and one.title != other.title for other in titled)]
        or [article for article in articles if any(_wording(group.name) in groups for group in article.groups)]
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


def absent(people: Sequence[Person], members: Sequence[Member | Person]) -> list[Person]:
    """Those people who are not among the members.

    Accents, punctuation and the division into parts are no difference. A member also stands for one person whose
    given names agree as far as both go: "J Roe" for Jane Roe, but not for John Roe as well.
    """
    listed = {_whole_name(member) for member in members}
    printed = {_whole_name(one) for one in people}
    unmatched: dict[str, list[list[str]]] = defaultdict(list)
    for member in members:
        if _whole_name(member) not in printed:
            unmatched["".join(_words(member.last))].append(_given_words(member.given))
    for one in people:
        namesakes = unmatched["".join(_words(one.last))]
        agreeing = next((given for given in namesakes if _agree(given, _given_words(one.given))), None)
        if agreeing is not None and _whole_name(one) not in listed:
            namesakes.remove(agreeing)
            listed.add(_whole_name(one))
    return [one for one in people if _whole_name(one) not in listed]


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", anyascii(text).lower().replace("'", ""))


def _phrase(text: str) -> str:
    return f" {' '.join(_words(text))} "


def _wording(group: str) -> str:
    return "".join(word for word in _words(group) if word not in _SMALL_WORDS)


def _own_words(group: str) -> set[str]:
    return set(_words(group)) - _SMALL_WORDS - _WORDS_OF_ANY_GROUP


def _is_same_wording(one: str, other: str) -> bool:
    return _wording(one) == _wording(other)


def _is_other_wording(one: str, other: str) -> bool:
    """Whether one name is the other with fewer words, or its acronym."""
    for short, long in ((one, other), (other, one)):
        own = _own_words(short)
        acronym = "".join(word[0] for word in _words(long) if word not in _SMALL_WORDS)
        is_acronym = len(own) == 1 and len(word := min(own)) > 2 and acronym.startswith(word)
        if own and (own <= _own_words(long) or is_acronym):
            return True
    return False


def _given_words(given: str) -> list[str]:
    spaced = (
        " ".join(word) if word.isupper() and is_initials(word, among_capitals=True) else word for word in given.split()
    )
    return _words(" ".join(spaced))


def _whole_name(one: Person | Member) -> tuple[str, ...]:
    return tuple(sorted(_given_words(one.given) + _words(one.last)))


def _agree(given: Sequence[str], other: Sequence[str]) -> bool:
    pairs = zip(given, other, strict=False)
    return "".join(given) == "".join(other) or all(a in (b, b[0]) or b == a[0] for a, b in pairs)
