"""A document under construction: a line for each block, a tab between table cells.

Readers pass text with control characters around superscripts and around the names that their markup divides.
Offsets are worked out here, after white space has been tidied.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from cognomen.document import ROLES, Block, BlockKind, Document, Name, Part, Role
from cognomen.tagging.assembly import assemble

RAISE, LOWER = "\x01", "\x02"
_NAME, _NAME_END, _PART_END = "\x03", "\x04", "\x05"
_PART: dict[Role, str] = {role: chr(0x10 + number) for number, role in enumerate(ROLES)}
_ROLE = {sign: role for role, sign in _PART.items()}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")
_SIGN = re.compile("([\x03-\x05\x10-\x14])")
_SPACE = re.compile(r"[ \t\r\n\f\v\xa0]{2,}|[\t\r\n\f\v]|(?<![ÃÅ])\xa0")  # after Ã it is half of a damaged letter
_SUPERSCRIPT = re.compile(r"\x01([^\x01\x02]*)\x02")
_LETTER_MARKS = re.compile(r"(?:[a-z]|\d+|[^\w])(?:[^\w]+(?:[a-z]|\d+))*[^\w]*")
_RAISED_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ*ʳˢᵗᵘᵛʷˣʸᶻ")
_GIVEN_WORD = re.compile(r"[^\W\d_][^\s.,]*")
_NAME_IN_CELL = re.compile(
    r"(?:(?:Dr|Prof|Professor|Mr|Mrs|Ms|Miss|Sir)\b\.? +)*(?P<name>[^\W\d_][^\d*†‡§¶#,;(\u02b0-\u02b8\u1d2c-\u1dbf]*)"
)
_HEADERS: dict[Role, re.Pattern[str]] = {
    "last": re.compile(r"(?:sur|last|family)names?|last|family|nachname|nom|apellidos?|cognome|achternaam"),
    "given": re.compile(
        r"(?:fore|first|given|christian)names?(?:and)?(?:middle)?(?:initials?|names?)?|firstandmiddlenames?"
        r"|first|given|initials?|vorname|prénom|nombre|nome|voornaam"
    ),
    "middle": re.compile(r"middle(?:names?)?(?:or)?(?:initials?)?|mi"),
    "suffix": re.compile(r"suffix.{0,12}"),
}


def plain(text: str) -> str:
    """Return the text without the control characters that steer a draft."""
    return _CONTROLS.sub(" ", text)


def as_part(text: str, role: Role) -> str:
    return f"{_PART[role]}{text.strip()}{_PART_END}" if text.strip() else ""


def as_name(text: str) -> str:
    return f"{_NAME}{text.strip()}{_NAME_END}" if text.strip() else ""


def tidy(text: str) -> str:
    """Collapse white space, and set superscripts apart so that a footnote mark never joins a name."""
    if RAISE in text or LOWER in text:
        text = _SUPERSCRIPT.sub(_lowered, text.replace(LOWER + RAISE, "")).replace(RAISE, " ").replace(LOWER, " ")
    return _SPACE.sub(" ", text).strip()


def _lowered(match: re.Match[str]) -> str:
    before, raised = match.string[max(0, match.start() - 2) : match.start()], match[1]
    if before[-1:].isdigit() and raised in ("st", "nd", "rd", "th"):
        return raised
    if before[-1:] == "M" and not before[:-1].isalpha() and raised in ("a", "c"):  # Mª José, McAllory
        return "ª" if raised == "a" else raised
    return f" {raised.translate(_RAISED_LETTERS) if _LETTER_MARKS.fullmatch(raised) else raised} "


class Draft:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0
        self._blocks: list[Block] = []
        self._marked: list[Name] = []
        self._name_columns: dict[int, Role] = {}

    def add(
        self,
        text: str,
        kind: BlockKind = "paragraph",
        *,
        page: int | None = None,
        group: str | None = None,
        joint: str = "\n",
    ) -> None:
        """Add a block, unless it is blank. ``group`` is that of its marked names; ``joint`` precedes it."""
        self._append(tidy(text), kind, page, group, joint)

    def add_row(self, cells: Iterable[str], *, page: int | None = None) -> None:
        """Add a table row. Below a header such as "Surname, First name", those cells are one marked name."""
        row = [tidy(cell) for cell in cells]
        if columns := _name_columns(row):
            self._name_columns = columns
        elif self._name_columns:
            row = _with_name(row, self._name_columns)
        self._append("\t".join(filter(None, row)), "row", page, None, "\n")

    def end_table(self) -> None:
        self._name_columns = {}

    def document(self, id: str, **fields: Any) -> Document:
        text = "".join(self._pieces)
        return Document(text, id, blocks=tuple(self._blocks), marked=tuple(self._marked), fields=fields)

    def _append(self, signed: str, kind: BlockKind, page: int | None, group: str | None, joint: str) -> None:
        text = _SIGN.sub("", signed)
        if not text:
            return
        joint = joint if self._pieces else ""
        start = self._length + len(joint)
        if len(text) < len(signed):
            self._marked += _marked_names(signed, text, start, group)
        self._pieces.append(joint + text)
        self._length = start + len(text)
        self._blocks.append(Block(start, self._length, kind, page))


def _marked_names(signed: str, text: str, offset: int, group: str | None) -> Iterable[Name]:
    position = part_start = 0
    role: Role = "last"
    parts: list[Part] = []
    for piece in _SIGN.split(signed):
        if piece == _NAME:
            parts = []
        elif piece in _ROLE:
            role, part_start = _ROLE[piece], position
        elif piece == _PART_END:
            parts.append(Part(part_start, position, role))
        elif piece != _NAME_END:
            position += len(piece)
        elif parts:
            yield _divided(text[parts[0].start : parts[-1].end], parts, offset + parts[0].start, group)
            parts = []


def _divided(text: str, parts: Sequence[Part], start: int, group: str | None) -> Name:
    """The name with its given names divided into first and middle, as a model's would be."""
    words: list[Part] = []
    for part in parts:
        low, high = part.start - parts[0].start, part.end - parts[0].start
        if part.role in ("last", "suffix"):
            words.append(Part(low, high, part.role))
        else:
            words += [Part(*word.span(), "middle") for word in _GIVEN_WORD.finditer(text, low, high)]
    divided = assemble(text, 0, len(text), words).parts
    moved = tuple(Part(start + part.start, start + part.end, part.role) for part in divided)
    return Name(start, start + len(text), text, moved, 1.0, group)


def _name_columns(header: Sequence[str]) -> dict[int, Role]:
    """The roles of neighbouring columns that the header gives to a surname and a given name."""
    run: dict[int, Role] = {}
    for index, cell in enumerate([*header, ""]):
        key = "".join(filter(str.isalpha, cell.casefold().replace("(s)", ""))) if len(cell) < 50 else ""
        role = next((role for role, pattern in _HEADERS.items() if pattern.fullmatch(key)), None) if key else None
        if role == "given" and "given" in run.values() and key.startswith("initial"):
            role = None  # they repeat the given names
        if role and role not in run.values():
            run[index] = role
        elif {"last", "given"} <= set(run.values()):
            return run
        else:
            run = {}
    return {}


def _with_name(row: list[str], columns: dict[int, Role]) -> list[str]:
    found = {index: _NAME_IN_CELL.match(row[index]) for index in columns if index < len(row)}
    matches = {index: match for index, match in found.items() if match and not _SIGN.search(row[index])}
    if not {"last", "given"} <= {columns[index] for index in matches}:
        return row
    row = row.copy()
    for index, match in matches.items():
        name = match["name"].rstrip()
        opening, closing = _NAME * (index == min(matches)), _NAME_END * (index == max(matches))
        before, after = row[index][: match.start("name")], row[index][match.start("name") + len(name) :]
        row[index] = before + opening + as_part(name, columns[index]) + closing + after
    return row
