"""A table's rows as lines of text. Below a header such as "Surname, First name", those cells make one marked name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from cognomen.document import Role
from cognomen.readers.grid import Cell, Slot, resolved
from cognomen.readers.runs import Line, Person, Run, text_of

Content = Sequence[Line]
_NameColumns = dict[int, Role]

_LONGEST_LABEL = 50
_WIDEST_HEADER = 200  # cells
_LABELS: dict[Role, re.Pattern[str]] = {
    "last": re.compile(r"(?:sur|last|family)names?|last|family|nachname|nom|apellidos?|cognome|achternaam|sobrenome"),
    "given": re.compile(
        r"(?:fore|first|given|christian)names?(?:and)?(?:middle)?(?:initials?|names?)?|firstandmiddlenames?"
        r"|first|given|initials?|vorname|pr[eé]nom|nombre|nome|voornaam"
    ),
    "middle": re.compile(r"middle(?:names?)?(?:or)?(?:initials?)?|mi"),
    "suffix": re.compile(r"suffix.{0,12}"),
}
_WITHIN_A_NAME = re.compile(r"|titles?|initials?")  # headers of columns that may stand between a name's own
_NAME_IN_CELL = re.compile(
    r"(?:(?:Dr|Prof|Professor|Mr|Mrs|Ms|Miss|Sir)\b\.? +)*(?P<name>[^\W\d_][^\d*†‡§¶#,;(\u02b0-\u02b8\u1d2c-\u1dbf]*)"
)


@lru_cache(maxsize=4096)
def label_key(label: str) -> str:
    """A column's header or an element's tag without case, spaces or punctuation."""
    return "".join(filter(str.isalpha, label.casefold().replace("(s)", "")))


@lru_cache(maxsize=4096)
def labelled_part(key: str) -> Role | None:
    """The part of a name that a label stands for, given its :func:`label_key`."""
    return next((part for part, pattern in _LABELS.items() if pattern.fullmatch(key)), None)


def has_name_columns(header: Sequence[str]) -> bool:
    return bool(_name_columns({column: [Line([[Run(label)]])] for column, label in enumerate(header)}))


def table_lines(rows: Iterable[Iterable[Cell[Content]]]) -> Iterator[Line]:
    table = Table()
    return (line for slots in resolved(rows) for line in table.lines(slots))


class Table:
    """Turns one table's rows into lines, remembering which columns its header gave to names."""

    def __init__(self) -> None:
        self._names: list[_NameColumns] = []

    def lines(self, slots: Mapping[int, Slot[Content]]) -> list[Line]:
        """A cell that spans rows is written once, in the first, unless a name needs it again."""
        cells = {column: slot.content for column, slot in slots.items() if slot.content and not slot.from_above}
        if len(cells) > 1 and (header := _name_columns(cells)):
            self._names = header
        else:
            for columns in self._names:
                if any(column in cells for column in columns):
                    cells = _with_names(cells, slots, columns)
        lines = _side_by_side(sorted(cells.items()))
        spanned = [column for column, slot in slots.items() if slot.content and slot.from_above]
        return [line._replace(spanned=spanned) for line in lines] if spanned else lines


def _side_by_side(cells: Sequence[tuple[int, Content]]) -> list[Line]:
    """A cell of several lines breaks its row: its first line joins the cell before, and its last the cell after."""
    lines: list[Line] = []
    row: list[Sequence[Run]] = []  # the cells of the last line, while more may join it
    columns: list[int] = []
    for number, (column, (first, *further)) in enumerate(cells):
        are_both_tall = further and len(cells[number - 1][1]) > 1
        if row and first.kind != "heading" and not are_both_tall:
            row += first.cells
            columns += [column] * len(first.cells)
            lines[-1] = Line(row, "row" if lines[-1].kind == "paragraph" else lines[-1].kind, columns=columns)
        else:
            # A table that is the only cell of its row, as on a page laid out with tables, keeps its own columns.
            row = list(first.cells)
            columns = list(first.columns) if len(cells) == 1 and first.columns else [column] * len(row)
            kind = "row" if first.kind == "paragraph" and not further else first.kind
            lines.append(Line(row, kind, first.level, columns))
        if further:
            lines += further
            row = list(further[-1].cells)
            columns = list(further[-1].columns or [column] * len(row))
        if lines[-1].kind == "heading":
            row = []
    return lines


def _name_columns(header: Mapping[int, Content]) -> list[_NameColumns]:
    """Each run of neighbouring columns that the header gives to a surname and a given name."""
    runs: list[_NameColumns] = [{}]
    for column, content in islice(header.items(), _WIDEST_HEADER):
        label = "".join(run.text for line in content[:3] for cell in line.cells for run in cell if not run.raised)
        key = label_key(label) if len(label.strip()) < _LONGEST_LABEL else "text"
        part = labelled_part(key)
        if _WITHIN_A_NAME.fullmatch(key) and (part is None or part in runs[-1].values()):
            continue
        if part is None or part in runs[-1].values():
            runs.append({})
        if part:
            runs[-1][column] = part
    return [run for run in runs if {"last", "given"} <= set(run.values())]


def _with_names(
    cells: Mapping[int, Content], slots: Mapping[int, Slot[Content]], columns: _NameColumns
) -> dict[int, Content]:
    """The row with the name's columns as one cell, which has a line for each person if they have several lines."""
    filled = {
        column: slot.content
        for column in range(min(columns), max(columns) + 1)
        if (slot := slots.get(column)) and slot.content and (column in columns or not slot.from_above)
    }
    if len({len(content) for content in filled.values()}) != 1:
        return dict(cells)
    parts = [columns.get(column) for column in filled]
    people = [_person(lines, parts) for lines in zip(*filled.values(), strict=True)]
    if not all(people):
        return dict(cells)
    others = {column: content for column, content in cells.items() if column not in filled}
    return others | {min(filled): [Line(person, "row") for person in people]}


def _person(lines: Sequence[Line], parts: Sequence[Role | None]) -> list[list[Run]]:
    """The cells with the name marked in them; none if they do not hold a whole one, or are marked already."""
    person, cells, found = Person(), [], set()
    for line, part in zip(lines, parts, strict=True):
        if len(line.cells) > 1 or any(run.person for run in line.cells[0]):
            return []
        text = text_of(line.cells[0])
        if part and (match := _NAME_IN_CELL.match(text)):
            name = Run(match["name"], person=person, part=part)
            cells.append([Run(text[: match.start("name")]), name, Run(text[match.end() :])])
            found.add(part)
        else:
            cells.append([Run(text)])
    return cells if {"last", "given"} <= found else []
