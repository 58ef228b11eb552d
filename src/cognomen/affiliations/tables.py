"""Affiliations, roles and degrees in the columns of a table whose header names them."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
from cognomen.affiliations.values import Findings, Value
from cognomen.affiliations.vocabulary import folded, is_role_word
from cognomen.document import Document
from cognomen.layout import Cell, Layout, Line

_COUNTRY = "country|countries|pais|pays|land|paese"
_TITLES = {
    DEGREES: r"degrees?|qualifications?|credentials?",
    ROLE: r"""roles?|position|function|job|profession|occupation|committee|subgroup|responsibilit\w+
        |cargo|fonction|funktion|ruolo""",
    AFFILIATION: rf"""affiliations?|institu\w+|organi[sz]ations?|hospitals?|cent(?:re|er|ro)s?|sites?|clinics?|units?
        |departments?|universit\w+|employer|address|location|city|town|state|province|region|ciudad|ville|{_COUNTRY}""",
}
# A title such as "Site number" or "Site investigator" is about something else.
_OTHER_TITLE = re.compile(r"\b(?:no|n|number|id|code|patients|participants|e-?mail|contributions?|investigators?|pi)\b")
_EXAMPLES = re.compile(r"\([^()]*\)|, eg\b.*")  # as in "Role, e.g. chair or principal investigator"
_LONGEST_TITLE, _LONGEST_SUBHEADING = 70, 100
_NOTHING = re.compile(r"\W*(?:n/?a|none)?\W*", re.IGNORECASE)


def tabulated(document: Document, layout: Layout) -> Findings:
    """A row that does not fit its header is left to the model, like a table without one."""
    findings, table = Findings(), None
    for line in (line for line in layout.lines if line.kind != "reference"):
        cells = layout.cells(line)
        tags = [] if len(cells) == 1 or line.names else _header_tags(document.text, cells)
        # Within a table, a row without names may hold a word such as "Hospital" and yet be no header.
        if tags and (table is None or len(tags) != len(table.tags) or tags == table.tags):
            table = _Table(document.text, layout, cells, tags)
            findings.claimed.append((line.start, line.end))
        elif table and (len(cells) > 1 or _is_one_name(line, document)):
            table.read(cells, layout.spanned(line), findings)
        elif table and line.end - line.start <= _LONGEST_SUBHEADING:
            table.above = {}
        else:
            table = None
    return findings


@dataclass
class _Table:
    """``tags`` say what is under each cell of the header. ``above`` is the last row, by the same positions."""

    text: str
    layout: Layout
    header: Sequence[Cell]
    tags: Sequence[str | None]
    above: Mapping[int, Cell] = field(default_factory=dict)
    name_position: int | None = None

    def read(self, cells: Sequence[Cell], spanned: Sequence[int], findings: Findings) -> None:
        row = self._filled(self._placed(cells), spanned)
        people = [at for at, cell in row.items() if self.tags[at] is None and self.layout.names_in(*cell[:2])]
        if not people:
            return
        self.name_position, self.above = people[0], row
        findings.claimed += [(cell.start, cell.end) for at, cell in row.items() if at not in people]
        values = [
            Value(tag, cell.start, cell.end, is_country=bool(re.fullmatch(_COUNTRY, folded(self._title(at)))))
            for at, cell in row.items()
            if (tag := self.tags[at]) and not _NOTHING.fullmatch(self.text, cell.start, cell.end)
        ]
        for at in people:
            role = [Value(ROLE, *self.header[at][:2])] if _is_role(self._title(at)) else []
            for index in self.layout.names_in(*row[at][:2]):
                findings.values[index] += values + role

    def _placed(self, cells: Sequence[Cell]) -> dict[int, Cell]:
        """The cells by their position in the header, or none if they do not fit it."""
        if len(cells) == len(self.header):
            return dict(enumerate(cells))
        missing = len(self.header) - len(cells)
        named = next((at for at, cell in enumerate(cells) if self.layout.names_in(*cell[:2])), None)
        if missing < 0 or named is None:
            return {}
        # Plain text may lack the tabs of empty cells. Where the names have moved left by as many, those led the row.
        if cells[-1].column == len(cells) - 1 and named + missing == self.name_position:
            return dict(enumerate(cells, missing))
        return {self._position(cell.column): cell for cell in reversed(cells)}

    def _filled(self, row: dict[int, Cell], spanned: Sequence[int]) -> dict[int, Cell]:
        """A site or country that leads several rows is printed only in the first. A role is shared only if merged."""
        merged, first = set(map(self._position, spanned)), min(row, default=0)
        shared = (at for at in self.above if at in merged or (at < first and self.tags[at] == AFFILIATION))
        return dict(sorted(({at: self.above[at] for at in shared} | row).items())) if row else {}

    def _position(self, column: int) -> int:
        return max(0, bisect_right(self.header, column, key=lambda cell: cell.column) - 1)

    def _title(self, position: int) -> str:
        return self.text[self.header[position].start : self.header[position].end]


def _is_one_name(line: Line, document: Document) -> bool:
    return bool(line.names) and document.names[line.names[0]].end == line.end


def _header_tags(text: str, cells: Sequence[Cell]) -> list[str | None]:
    """What each column holds, or nothing if the cells are no header that names an affiliation, role or degrees."""
    titles = [_EXAMPLES.sub("", folded(text[cell.start : cell.end])) for cell in cells]
    if any(len(title) > _LONGEST_TITLE for title in titles):
        return []
    tags = list(map(_tag_of, titles))
    return tags if any(tags) and not all(tags) else []


def _tag_of(title: str) -> str | None:
    if _OTHER_TITLE.search(title) and not title.startswith("role"):
        return None
    return next((tag for tag, words in _TITLES.items() if re.search(rf"\b(?:{words})\b", title, re.VERBOSE)), None)


def _is_role(title: str) -> bool:
    """Whether the title of a column of names says more than that they are investigators."""
    words = (word for word in title.split() if not folded(word).startswith("investigator"))
    return any(map(is_role_word, words))
