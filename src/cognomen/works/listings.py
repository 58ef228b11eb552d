"""The works that one document lists: authors, title, year and the line that says so."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cognomen.document import Document, Name
from cognomen.works.authors import VENUE, WITH, YEAR, author_lists, description

_REACH = 400  # characters on each side of the authors that can belong to their entry
_LABEL = 12  # characters of a number or bullet in front of an entry
_TITLE_WORDS = 3  # fewer, and it may as well be a journal's name
_YEAR_HEADING = re.compile(r"^\W{0,3}((?:19|20)\d\d)\W{0,3}$", re.MULTILINE)
_AFTER_AUTHORS = re.compile(
    r"(?:[^\w\"“„‘`«(\[]|\bet\.? al\b|\beds?\b|[(\[][^()\[\]]{0,30}[)\]]|\d{4}[a-z]?(?=[.,:;])|\d\d?\b(?=[.,]))*+"
)
_BEFORE_AUTHORS = re.compile(
    r"(?:[\s.,:;(\[–—-]|\b(?:by|with|joint(?:ly| work)?|(?:co-?)?(?:authors?|PIs?))\b|\bw/|\[[^\[\]]{0,20}\])+\Z",
    re.IGNORECASE,
)
_QUOTED = r"(?:[\"“„‘«]|``)\s*([^\"“”«»`]{4,}?)[\s.,]*(?:[\"”“»]|''|’(?!\w))"
_QUOTED_NEXT, _QUOTED_LAST = re.compile(_QUOTED), re.compile(rf"{_QUOTED}\Z")
_FULL_STOP = r"(?<!\b[A-Z])(?<!\bvs)\.(?:\s|\Z)"
_TITLE_END = re.compile(rf"{_FULL_STOP}|(?<=[?!])\s+(?=In\b)|\n|\s\[|\s\(\d{{4}}|[,.]?[\"”](?=[\s,.])")
_TITLE_START = re.compile(rf"(?s:.*)(?:{_FULL_STOP}|\n|\]|\b\d{{4}}\b\)?)|")
_NUMBERING = re.compile(r"[\W_]*(?:\d{1,3}[.)_]\s)?\s*")


@dataclass(frozen=True, slots=True)
class Listing:
    """One entry in a list of works, which is ``text[start:end]``.

    ``venue`` is what follows the title and authors. ``with_owner`` says that the page's owner is an unprinted author.
    """

    authors: tuple[Name, ...]
    start: int
    end: int
    title: str = ""
    venue: str = ""
    year: int | None = None
    with_owner: bool = False

    def line(self, document: Document) -> str:
        """The entry on one line. A row's or a record's text has the names only, so its title is added."""
        text = document.text[self.start : self.end]
        if description(document) is not None:
            text = ". ".join(filter(None, (text.replace("\n", "; ").rstrip("."), self.title, self.venue)))
        return " ".join(text.split())


class _Title(NamedTuple):
    start: int
    end: int
    is_likely: bool


def listings(document: Document) -> list[Listing]:
    """Return the works that a document lists, in order."""
    text, lists = document.text, author_lists(document)
    if lists and (cells := description(document)) is not None:
        return [_described(document, lists[0], cells)]
    starts = [max(0, run[0].start - _REACH) for run in lists]
    ends = [min(len(text), run[-1].end + _REACH) for run in lists]
    for index in range(1, len(lists)):
        starts[index] = max(starts[index], lists[index - 1][-1].end)
        ends[index - 1] = min(ends[index - 1], lists[index][0].start)
    before = [_title_before(text, start, run[0].start) for start, run in zip(starts, lists, strict=True)]
    after = [_title_after(text, run[-1].end, end) for end, run in zip(ends, lists, strict=True)]
    # Without line breaks an entry has a title on both sides. The venues show on which side the page prints its own.
    titles_lead = sum(title.is_likely for title in before) > sum(title.is_likely for title in after)
    headings = list(_YEAR_HEADING.finditer(text)) if lists else []
    found = []
    for run, earlier, later, end in zip(lists, before, after, ends, strict=True):
        first, last = run[0].start, run[-1].end
        with_owner = WITH.search(text, max(0, first - _LABEL), first) is not None
        if with_owner or _leads(text, run, earlier, later, titles_lead):
            title, start, rest = earlier, earlier.start, last
            end = _entry_end(text, rest, end, next_title_follows=True)
        else:
            title, start, rest = later, first, later.end
            end = _entry_end(text, rest, end, next_title_follows=False)
        line_start = text.rfind("\n", max(0, start - _LABEL), start) + 1
        if not line_start and start > _LABEL:
            line_start = start - 1 if text[start - 1] in '"“' else start
        label = text[line_start:start]
        year = YEAR.search(text, last, max(last, title.start)) or YEAR.search(text, rest, end)
        year = year or YEAR.search(label) or YEAR.search(text, title.start, title.end)
        heading = bisect_right(headings, start, key=lambda match: match.start())
        number = int(year[0]) if year else int(headings[heading - 1][1]) if heading else None
        printed = " ".join(text[title.start : title.end].split())
        found.append(Listing(tuple(run), line_start, end, printed, text[rest:end], number, with_owner))
    return found


def _described(document: Document, authors: list[Name], row: Mapping[str, object]) -> Listing:
    """A spreadsheet's row or a bibliographic record is one work, which its other cells describe."""

    def cell(pattern: str) -> str:
        cells = (value for column, value in row.items() if re.fullmatch(pattern, column.strip(), re.IGNORECASE))
        return next((str(value) for value in cells if value), "")

    year = re.search(r"\b[12]\d{3}\b", cell(r"(?:publication |pub\.? ?)?(?:year|date)|py"))
    title, venue = cell("(?:article |document )?title|ti"), cell("(?:source|publication) title|journal.*|venue|so")
    return Listing(tuple(authors), 0, len(document.text), title, venue, int(year[0]) if year else None)


def _leads(text: str, run: list[Name], earlier: _Title, later: _Title, usually: bool) -> bool:
    """Whether the title stands before the authors. Their own line says so, or else the page's habit."""
    starts_line = run[0].start < _LABEL or "\n" in text[run[0].start - _LABEL : run[0].start]
    title_is_in_line = "\n" not in text[run[-1].end : later.start]
    if starts_line and title_is_in_line and later.is_likely and not usually:
        return False
    if starts_line and not title_is_in_line and earlier.is_likely and not later.is_likely:
        return True
    return usually and earlier.start < earlier.end


def _title_after(text: str, start: int, limit: int) -> _Title:
    start = _matched_until(_AFTER_AUTHORS, text, authors_end := start, limit)
    if quoted := _QUOTED_NEXT.match(text, start, limit):
        return _Title(*quoted.span(1), is_likely=True)
    end = match.start() if (match := _TITLE_END.search(text, start, limit)) else limit
    if text[authors_end:start].strip() == "," and (comma := text.find(", ", start, end)) > 0:
        end = comma  # a style that puts commas between all fields
    elif (venue := VENUE.search(text, start, end) or YEAR.search(text, start, end)) and not venue[0].islower():
        # Nothing ended the title before the venue began.
        comma = text.find(", ", max(start, venue.start() - _REACH // 4), venue.start())
        end = comma if comma > 0 else venue.start() if end == limit else end
    return _judged(text, start, end) or _Title(authors_end, authors_end, is_likely=False)


def _title_before(text: str, limit: int, end: int) -> _Title:
    authors_start = end
    if match := _BEFORE_AUTHORS.search(text, max(limit, end - _REACH // 8), end):
        end = match.start()
    if quoted := _QUOTED_LAST.search(text, limit, end):
        return _Title(*quoted.span(1), is_likely=True)
    start = _matched_until(_NUMBERING, text, _matched_until(_TITLE_START, text, limit, end), end)
    return _judged(text, start, end) or _Title(authors_start, authors_start, is_likely=False)


def _judged(text: str, start: int, end: int) -> _Title | None:
    """The stretch as a title, unless it is one word or begins like a venue."""
    words = text[start:end].split()
    opening = " ".join(words[: _TITLE_WORDS + 1])
    if len(words) < 2 or opening.startswith(("In ", "In:")) or VENUE.search(opening) or YEAR.search(opening):
        return None
    return _Title(start, end, is_likely=len(words) >= _TITLE_WORDS and not VENUE.search(text, start, end))


def _entry_end(text: str, start: int, limit: int, *, next_title_follows: bool) -> int:
    """An entry ends with its line, or with one of the next two if the year or the venue is only there."""
    lines = text[start:limit].split("\n")
    if len(lines) == 1:
        year = YEAR.search(text, start, limit) if next_title_follows and limit < len(text) else None
        return year.end() if year else limit
    taken = 1
    for count, line in enumerate(lines[: 3 if limit == len(text) else min(3, len(lines) - 1)], 1):
        if count > 1 and _YEAR_HEADING.match(line):
            break
        if YEAR.search(line) or VENUE.search(line):
            taken = count
            break
    return start + len("\n".join(lines[:taken]))


def _matched_until(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    return match.end() if (match := pattern.match(text, start, end)) else start
