"""Affiliations, roles and degrees in the columns of a table whose header names them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from cognomen.affiliations.passages import Range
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
    findings = Findings()
    starts = [name.start for name in document.names]

    def names_in(span: Range) -> range:
        return range(bisect_left(starts, span[0]), bisect_left(starts, span[1]))

    text = document.text
    header: list[Range] = []
    tags: list[str | None] = []
    above: list[Range] = []
    name_column = None
    for line in lines:
        cells = list(_cells(text, line))
        if len(cells) == 1 and not (name_column and _is_one_name(document, names_in(line), line)):
            header = header if line[1] - line[0] <= _LONGEST_SUBHEADING else []
            above = []
        elif (
            not names_in(line)
            and (titled := _header_tags(text, cells))
            and (not header or len(titled) != len(tags) or titled == tags)
        ):
            header, tags, above, name_column = cells, titled, [], None
            findings.claimed.append(line)
        elif header and (named := [column for column, cell in enumerate(cells) if names_in(cell)]):
            missing = len(header) - len(cells)
            # Readers drop empty cells. Where the names have moved left by as many, the leading ones were empty.
            if missing and (name_column is None or missing < 0 or named[0] + missing != name_column):
                continue
            row = _filled([(line[0], line[0])] * missing + cells, above, tags)
            people = [column + missing for column in named if tags[column + missing] is None]
            name_column, above = people[0] if people else name_column, row
            findings.claimed += [cell for column, cell in enumerate(row) if people and column not in people]
            values = [
                Value(tag, *cell, is_country=bool(re.fullmatch(_COUNTRY, folded(text[slice(*title)]))))
                for tag, cell, title in zip(tags, row, header, strict=True)
                if tag and not _NOTHING.fullmatch(text, *cell)
            ]
            for column in people:
                role = [Value(ROLE, *header[column])] if _is_role(text[slice(*header[column])]) else []
                for index in names_in(row[column]):
                    findings.values[index] += values + role
    return findings


def _is_one_name(document: Document, indices: range, line: Range) -> bool:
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
