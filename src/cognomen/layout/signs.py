"""What a line shows by itself of its place in a list: whether it opens with a name, or looks like a heading."""

import re

from cognomen.layout.lines import BULLET
from cognomen.layout.source import Source
from cognomen.layout.values import Line
from cognomen.names.titles import title_ends

SHORTEST_TITLE = 25  # characters of a work's

_YEAR = re.compile(r"\W{0,3}(?:19|20)\d\d(?: ?[-–/] ?(?:(?:19|20)?\d\d)?)? ?(?:年度?|년)?\W{0,3}")
_LONGEST_LEAD = 40  # characters of titles before a name
_LONGEST_TAG = 6  # letters of any other word there, such as a rank in Japanese
_LONGEST_LABEL = 70
_NO_LABEL = re.compile(r"[@\t]|://|: \S|\d{5}|[.;,。]\Z")


def leads_with_a_name(line: Line, source: Source) -> bool:
    """Whether only a number, a bullet or titles stand before the line's first name. A row's name may be in any cell."""
    if not line.names:
        return False
    start = source.spans[line.names[0]][0]
    if start == line.start or line.kind == "row":
        return True
    if start - line.start > _LONGEST_LEAD:
        return False
    bullet = BULLET.match(source.text, line.start, start)
    lead = source.text[bullet.end() if bullet else line.start : start]
    rest = lead[max(title_ends(lead), default=0) :]
    return sum(map(str.isalpha, rest)) <= _LONGEST_TAG and not rest.islower() and not {":", "："} & set(rest)


def is_year(line: Line, source: Source) -> bool:
    return _YEAR.fullmatch(source.text, line.start, line.end) is not None


def may_be_a_heading(line: Line, source: Source) -> bool:
    if line.names or line.furniture or line.end - line.start > _LONGEST_LABEL or line.kind in ("byline", "members"):
        return False
    text = source.text[line.start : line.end]
    return not text[0].islower() and any(map(str.isalpha, text)) and not _NO_LABEL.search(text)


def is_bold(line: Line, source: Source) -> bool:
    return source.is_within(line.start, "bold") and source.is_within(max(line.start, line.end - 2), "bold")


def stands_out(line: Line, source: Source) -> bool:
    """Whether it is bold, in capitals, closed by a colon, or set off as headings are in plain text."""
    text = source.text[line.start : line.end]
    is_set_off = text.startswith("#") or source.text.endswith(("\n\n", "\n\r\n"), 0, line.start)
    return is_bold(line, source) or (text.isupper() and len(text) > 5) or text.endswith((":", "：")) or is_set_off
