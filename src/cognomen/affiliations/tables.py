"""Affiliations, roles and degrees in the columns of a table whose header names them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cognomen.affiliations.lines import Range, names_in
from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
from cognomen.affiliations.values import Findings, Value
from cognomen.affiliations.vocabulary import folded, is_role_word
from cognomen.document import Document

_COUNTRY = "country|countries|pais|pays|land|paese"
_TITLES = {
    DEGREES: r"degrees?|qualifications?|credentials?",
    ROLE: r"""roles?|position|function|job|profession|occupation|committee|responsibilit\w+
        |cargo|fonction|funktion|ruolo""",
    AFFILIATION: rf"""affiliations?|institu\w+|organi[sz]ations?|hospitals?|cent(?:re|er|ro)s?|sites?|clinics?|units?
        |departments?|universit\w+|employer|address|location|city|town|state|province|region|ciudad|ville|{_COUNTRY}""",
}
# A title such as "Site number" or "Site investigator" is about something else.
_OTHER_TITLE = re.compile(r"\b(?:no|n|number|id|code|patients|participants|e-?mail|contributions?|investigators?|pi)\b")
_LONGEST_TITLE, _LONGEST_SUBHEADING = 70, 100
_NOTHING = re.compile(r"\W*(?:n/?a|none)?\W*", re.IGNORECASE)


def tabulated(document: Document, lines: Sequence[Range]) -> Findings:
    """A row that does not fit its header is left to the model, like a table without one."""
    findings, table = Findings(), None
    for line in lines:
        cells = list(_cells(document.text, line))
        tags = [] if len(cells) == 1 or names_in(line, document) else _header_tags(document.text, cells)
        # Within a table, a row without names may hold a word such as "Hospital" and yet be no header.
        if tags and (table is None or len(tags) != len(table.tags) or tags == table.tags):
            table = _Table(document, cells, tags)
            findings.claimed.append(line)
        elif table and (len(cells) > 1 or _is_one_name(line, document)):
            table.read(cells, findings)
        elif table and line[1] - line[0] <= _LONGEST_SUBHEADING:
            table.above = []
        else:
            table = None
    return findings


@dataclass
class _Table:
    """``tags`` say what each column holds. ``above`` is the last row, and ``name_column`` where its names began."""

    document: Document
    header: Sequence[Range]
    tags: Sequence[str | None]
    above: Sequence[Range] = ()
    name_column: int | None = None

    def read(self, cells: list[Range], findings: Findings) -> None:
        document, text = self.document, self.document.text
        missing = len(self.header) - len(cells)
        named = [column + missing for column, cell in enumerate(cells) if names_in(cell, document)]
        # Readers drop empty cells. Where the names have moved left by as many, the leading ones were empty.
        if not named or missing < 0 or (missing and named[0] != self.name_column):
            return
        row = _filled([(0, 0)] * missing + cells, self.above, self.tags)
        if not (people := [column for column in named if self.tags[column] is None]):
            return
        self.name_column, self.above = people[0], row
        findings.claimed += [cell for column, cell in enumerate(row) if column not in people]
        values = [
            Value(tag, *cell, is_country=bool(re.fullmatch(_COUNTRY, folded(text[slice(*title)]))))
            for tag, cell, title in zip(self.tags, row, self.header, strict=True)
            if tag and not _NOTHING.fullmatch(text, *cell)
        ]
        for column in people:
            title = self.header[column]
            role = [Value(ROLE, *title)] if _is_role(text[slice(*title)]) else []
            for index in names_in(row[column], document):
                findings.values[index] += values + role


def _is_one_name(line: Range, document: Document) -> bool:
    indices = names_in(line, document)
    return bool(indices) and document.text[slice(*line)].strip().endswith(document.names[indices[0]].text)


def _cells(text: str, line: Range) -> Iterator[Range]:
    position = line[0]
    for cell in text[slice(*line)].split("\t"):
        start = position + len(cell) - len(cell.lstrip())
        yield start, start + len(cell.strip())
        position += len(cell) + 1


def _header_tags(text: str, cells: Sequence[Range]) -> list[str | None]:
    """What each column holds, or nothing if the cells are no header that names an affiliation, role or degrees."""
    tags = [_tag_of(folded(text[start:end])) for start, end in cells]
    is_header = any(tags) and not all(tags) and all(end - start <= _LONGEST_TITLE for start, end in cells)
    return tags if is_header else []


def _tag_of(title: str) -> str | None:
    if _OTHER_TITLE.search(title):
        return None
    return next((tag for tag, words in _TITLES.items() if re.search(rf"\b(?:{words})\b", title, re.VERBOSE)), None)


def _filled(row: list[Range], above: Sequence[Range], tags: Sequence[str | None]) -> list[Range]:
    """A site or country that leads several rows is printed only in the first."""
    for column, (start, end) in enumerate(row if above else ()):
        if start < end:
            break
        if tags[column] == AFFILIATION:
            row[column] = above[column]
    return row


def _is_role(title: str) -> bool:
    """Whether the title of a column of names says more than that they are investigators."""
    words = (word for word in title.split() if not folded(word).startswith("investigator"))
    return any(map(is_role_word, words))
