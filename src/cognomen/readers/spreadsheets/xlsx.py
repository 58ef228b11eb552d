"""XLSX, transitional and strict, whose elements differ only in their namespace.

No library gives number formats, superscripts, merged cells and formulas without a value in one pass over a sheet.
"""

import datetime
import io
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from zipfile import ZipFile

from lxml import etree
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, range_boundaries

from cognomen.errors import InputError
from cognomen.readers.runs import Run
from cognomen.readers.spreadsheets.sheet import Calendar, Cell, Sheet, date_cell, serial_cell, text_cell
from cognomen.readers.xml import Element, local_name, streamed

_ESCAPED = re.compile("_x(00[01][0-9A-F]|005F)_")
_ISO_DATE = "yyyy-mm-dd"
_LOCAL_DATES = (*range(27, 37), *range(50, 59))  # the numbers of formats that East Asian versions of Excel build in
_FORMATS = dict.fromkeys(_LOCAL_DATES, _ISO_DATE) | BUILTIN_FORMATS
_FILLED_CELLS = etree.XPath("*[*]")


@dataclass(frozen=True)
class _Workbook:
    """What the sheets share: the strings, and the number format of each style."""

    strings: list[Cell]
    formats: dict[str, str | None]
    calendar: Calendar


def xlsx_sheets(content: bytes) -> list[Sheet]:
    archive = ZipFile(io.BytesIO(content))
    try:
        links = [dict(link.attrib) for link in streamed(archive, "xl/_rels/workbook.xml.rels", "Relationship")]
        members = {link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:] for link in links}
        by_type = {link["Type"].rpartition("/")[2]: members[link["Id"]] for link in links}
        strings = streamed(archive, by_type["sharedStrings"], "si") if "sharedStrings" in by_type else ()
        workbook = _Workbook(
            list(map(_string, strings)),
            _formats(archive, by_type["styles"]) if "styles" in by_type else {},
            _calendar(archive),
        )
        return [
            _sheet(sheet.get("name", ""), streamed(archive, members[link], "row", "mergeCell"), workbook)
            for sheet in streamed(archive, "xl/workbook.xml", "sheet")
            for key, link in sheet.attrib.items()
            if key.endswith("}id") and link
        ]
    except (LookupError, ValueError, etree.XMLSyntaxError) as error:
        raise InputError("a damaged Excel workbook; save it again, or as CSV") from error


def _calendar(archive: ZipFile) -> Calendar:
    elements = streamed(archive, "xl/workbook.xml", "fileVersion", "workbookPr")
    settings = {key: value for element in elements for key, value in element.attrib.items()}
    if settings.get("date1904") in ("1", "true"):
        return "1904"
    return "libreoffice" if settings.get("appName") == "Calc" else "1900"


def _formats(archive: ZipFile, member: str) -> dict[str, str | None]:
    codes, numbers = dict(_FORMATS), []
    for table in streamed(archive, member, "numFmts", "cellXfs"):
        if local_name(table) == "numFmts":
            codes |= {int(code.attrib["numFmtId"]): code.get("formatCode") for code in table}
        else:
            numbers = [int(style.get("numFmtId", 0)) for style in table]
    return {str(style): codes.get(number) for style, number in enumerate(numbers)}


def _sheet(title: str, elements: Iterator[Element], workbook: _Workbook) -> Sheet:
    sheet, number = Sheet(title), -1
    for element in elements:
        if local_name(element) == "mergeCell":
            left, top, _, bottom = range_boundaries(element.attrib["ref"])
            if left and top:  # and not whole rows or columns
                sheet.heights[top - 1, left - 1] = bottom - top + 1
        else:
            number = int(element.get("r", number + 2)) - 1
            sheet.add(number, {_column(cell): _cell(cell, workbook) for cell in _FILLED_CELLS(element)})
    return sheet


def _column(cell: Element) -> int:
    letters = cell.get("r", "").rstrip("0123456789")
    return int(column_index_from_string(letters) - 1 if letters else cell.getparent().index(cell))


def _cell(element: Element, workbook: _Workbook) -> Cell | None:
    """Return ``None`` for a formula without a value."""
    children, kind = {local_name(child): child for child in element}, element.get("t", "n")
    if "is" in children:
        return _string(children["is"])
    stored = children["v"].text if "v" in children else None
    if not stored:
        is_empty_text = kind == "str" and "v" in children
        return None if "f" in children and not is_empty_text else ""
    number_format = workbook.formats.get(element.get("s", "0"))
    match kind:
        case "s":
            return workbook.strings[int(stored)]
        case "n":
            return serial_cell(float(stored), number_format, workbook.calendar)
        case "b":
            return stored in ("1", "true")
        case "d" if "-" in stored:
            return date_cell(datetime.datetime.fromisoformat(stored).replace(tzinfo=None), number_format or _ISO_DATE)
    return _unescaped(stored)


def _string(element: Element) -> Cell:
    """The text, without the reading aids (``rPh``) of Japanese."""
    runs = []
    for child in element:
        if (name := local_name(child)) == "t":
            runs.append(Run(_unescaped(child.text or "")))
        elif name == "r":
            is_raised = child.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
            runs.append(Run(_unescaped(child.findtext("{*}t", "")), is_raised))
    return text_cell(runs)


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text)
