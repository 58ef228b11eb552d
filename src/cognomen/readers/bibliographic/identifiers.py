"""Giving authors the ORCIDs and numbers that an export lists apart from them, and under other spellings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from anyascii import anyascii

from cognomen.document import Name
from cognomen.identifiers import ORCID, orcid_in
from cognomen.readers.bibliographic.record import Credit

_LISTED = re.compile(rf"(?<![^;])([^;/]++)/\s*(?P<id>{ORCID.pattern}|[A-Z]{{1,3}}-\d{{4}}-\d{{4}})")
_JOINED_INITIALS = re.compile(r"\b[A-Z]{2,3}\b")
_UNPLACED = "lists ORCIDs that fit no author's name plainly, so nobody has them: {}; respell those names in the export"

Words = tuple[str, ...]


def with_listed_ids(credits: Sequence[Credit], listed: str) -> list[Credit]:
    """``listed`` is as in Web of Science: "Roe, Ida/0000-0002-1825-0097; Vik, J./A-1234-2019".

    Someone who could own two ORCIDs gets neither, while many do have several ResearcherIDs.
    """
    matches = list(_LISTED.finditer(listed))
    people = ["" if credit.is_organisation else credit.text for credit in credits] if matches else []
    ids: defaultdict[int | None, set[str]] = defaultdict(set)
    for match, index in zip(matches, bearers([match[1] for match in matches], people), strict=True):
        ids[index].add(match["id"])

    def identified(credit: Credit, own: set[str]) -> Credit:
        orcids = list(filter(ORCID.fullmatch, own))
        numbers = (f"ResearcherID:{number}" for number in own.difference(orcids))
        return replace(credit, orcid=orcids[0] if len(orcids) == 1 else None, author_id=min(numbers, default=None))

    return [identified(credit, ids[index]) if index in ids else credit for index, credit in enumerate(credits)]


def unplaced_orcids(people: Sequence[Credit | Name], listed: str) -> str | None:
    """The cause of a notice, if any of the ``listed`` ORCIDs has gone to nobody."""
    placed = {None, *(orcid_in(person.orcid) for person in people if person.orcid)}
    entries = dict.fromkeys(repr(entry.strip()) for entry in listed.split(";") if orcid_in(entry) not in placed)
    return _UNPLACED.format(", ".join(entries)) if entries else None


def bearers(names: Sequence[str], people: Sequence[str]) -> Iterator[int | None]:
    """For each name, the index of the one among ``people`` whom it fits best, or ``None`` if that is not plain."""
    spelt = [_words(person) for person in people]
    with_word: defaultdict[str, set[int]] = defaultdict(set)
    for index, words in enumerate(spelt):
        for word in words:
            with_word[word].add(index)
    for words in map(_words, names):
        shared = Counter(chain.from_iterable(with_word[word] for word in set(words) if len(word) > 1))
        candidates = (index for index, count in shared.items() if count > 1 or words[0] in spelt[index])
        fits = sorted(((fit, index) for index in candidates if (fit := _fit(words, spelt[index]))), reverse=True)
        is_plain = fits and (len(fits) == 1 or fits[0][0] > fits[1][0])
        yield fits[0][1] if is_plain else None


def agree(one: str, other: str) -> bool:
    """Whether two spellings may be of one name."""
    return _fit(_words(one), _words(other)) is not None


def _words(name: str) -> Words:
    plain = anyascii(name)
    spaced = plain if plain.isupper() else _JOINED_INITIALS.sub(lambda initials: " ".join(initials[0]), plain)
    return tuple(re.findall("[a-z]+", spaced.lower().replace("'", "")))


def _fit(one: Words, other: Words) -> tuple[int, bool] | None:
    """How many words are the same, and whether the first is; ``None`` unless the shorter name is in the longer."""
    if "".join(one) == "".join(other):  # "Li, Xiao-Wei" and "Li, Xiaowei"
        return len(one), True
    shorter, longer = sorted((list(one), list(other)), key=len)
    same = 0
    for word in sorted(shorter, key=lambda word: word not in longer):
        abbreviations = (each for each in longer if word == each[0] or each == word[0])
        counterpart = word if word in longer else next(abbreviations, None)
        if counterpart is None:
            return None
        longer.remove(counterpart)
        same += counterpart == word and len(word) > 1
    # A given name alone proves nothing: "Wei, L." is not "Li, Wei".
    has_surname = same and (same > 1 or (one[0] in other and other[0] in one))
    return (same, one[0] == other[0]) if has_surname else None
