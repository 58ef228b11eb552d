"""What exports and cataloguers put behind a name: dates, a relator, a fuller form, an identifier, an address."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cognomen.names.organisations import is_organisation
from cognomen.names.relators import KNOWN_RELATORS, relation_of

BRACKETS = r"\((?:[^()]++|\([^()]*+\))*+\)"

_ABOUT = r"(?:(?:[bd]|ca?|fl)\. ?|(?:born|died|active|approximately|حوالي) )"
_YEAR = rf"{_ABOUT}{{0,2}}(?:\d\d?(?:st|nd|rd|th) cent(?:ury|\.)|\d{{3,4}}(?!\d)[?؟]?(?: (?:or|[اأ]و) \d{{1,4}})?)"
_DATES = rf"(?:[-–] ?)?{_YEAR}(?: ?[-–](?: ?{_YEAR})?)?"
# Only a long relator may have a capital, since Ed and Tr are names and initials; in brackets, any may.
_RELATOR = "|".join(map(re.escape, sorted(KNOWN_RELATORS, key=len, reverse=True)))
_LONG_RELATOR = "|".join(re.escape(term.capitalize()) for term in sorted(KNOWN_RELATORS) if len(term) > 5)
_REMARK = re.compile(
    rf"""(?:(?i:orcid):?\ ?|(?:https?://)?orcid\.org/)?(?P<orcid>\d{{4}}-\d{{4}}-\d{{4}}-\d{{3}}[\dX])
    |(?P<author_id>https?://[^\s,;()]++|[0-9a-f]{{8}}-[0-9a-f-]{{27}}(?:::-?\d+)?|[A-Z]{{1,3}}-\d{{4}}-\d{{4}}|\d{{5,}}+)
    |(?P<dates>(?-x:{_DATES}))
    |(?P<relation>(?-x:(?:{_RELATOR}|{_LONG_RELATOR})(?: (?:of|for|in|مقدمة|على)\b[^,.;()]*+)?))
        (?=[.\ ]?(?:[,،;()\]]|$))
    |(?P<others>et\ al\b|and\ others\b|etc\b)""",
    re.VERBOSE,
)
_BRACKETS = re.compile(rf"{BRACKETS}|\[[^\[\]]*+\]")
_BETWEEN = re.compile(r"[\s,،.:/…]*+")
_MAY_START_A_REMARK = re.compile(r"[(\[\]]|\.\.\.|…|(?<=[\s,،:/])[^\s,،]")
_ADDRESS_COMMAS = 2


class Remark(NamedTuple):
    """``kind`` is the field of a name that takes ``value``, or "others" for an "et al."."""

    kind: str
    value: str
    end: int


def end_of_head(text: str, start: int, end: int) -> int:
    """Where the first bracket or remark of an entry begins."""
    for place in _MAY_START_A_REMARK.finditer(text, start + 1, end):
        if place[0] in ("(", "[", "]", "...", "…") or _remark(text, place.start(), end):
            return place.start()
    return end


def remarks(text: str, start: int, end: int, given: str | None) -> Iterator[Remark]:
    """Yield the remarks that follow one another from ``start``, behind someone with these given names."""
    while (start := _past_marks(text, start, end)) < end:
        if brackets := _BRACKETS.match(text, start, end):
            found = _in_brackets(brackets[0][1:-1].strip(), brackets.end(), given)
        else:
            found = [remark] if (remark := _remark(text, start, end)) else []
        if not found:
            return
        yield from found
        start = found[-1].end


def starts_remark(text: str, start: int) -> bool:
    return _remark(text, start + text.startswith(" ", start), len(text)) is not None


def is_address(text: str) -> bool:
    """Whether text that is set apart behind a name says where they work."""
    return is_organisation(text) or text.count(",") >= _ADDRESS_COMMAS


def _past_marks(text: str, start: int, end: int) -> int:
    return marks.end() if (marks := _BETWEEN.match(text, start, end)) else start


def _remark(text: str, start: int, end: int) -> Remark | None:
    match = _REMARK.match(text, start, end)
    if not match or not (kind := match.lastgroup):
        return None
    if kind == "relation" and text[start - 2 : start - 1].isalpha() and text[start - 1] == " ":
        return None  # a word of the name or of a phrase, since a relator is set off
    return Remark(kind, relation_of(match[kind]) if kind == "relation" else match[kind], match.end())


def _in_brackets(content: str, end: int, given: str | None) -> list[Remark]:
    if content.strip(".").lower() in KNOWN_RELATORS:
        return [Remark("relation", relation_of(content), end)]
    inner = list(remarks(content, 0, len(content), None))
    if inner and _past_marks(content, inner[-1].end, len(content)) == len(content):
        return [remark._replace(end=end) for remark in inner]
    if given and is_address(content):
        return [Remark("affiliation", content, end)]
    return [Remark("fuller_form", content, end)] if given and _is_fuller_form(content, given) else []


def _is_fuller_form(content: str, given: str) -> bool:
    """It is another form of the given names, or the name in a script without capitals."""
    if "," in content or not content[:1].isalpha():
        return False
    first = given.replace(".", " ").split()[0]
    start = first[0] if first.isupper() or " " not in content else first
    return content.startswith(start) or content.lower() == content.upper()
