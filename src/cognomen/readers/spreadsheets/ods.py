"""OpenDocument spreadsheets. Their number formats are not Excel's, so each is told from what its cell shows."""

import datetime
import io
import re
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from cognomen.errors import InputError
from cognomen.readers.limits import Limits
from cognomen.readers.runs import Run
from cognomen.readers.spreadsheets.sheet import Cell, Sheet, date_cell, duration_cell, number_cell, text_cell, value_of
from cognomen.readers.xml import Element, local_name, streamed

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_BREAKS = {"tab": "\t", "line-break": "\n"}
_RAISED = re.compile(r"super|[1-9]")  # a text position, which may be a percentage
_TIME = re.compile(r"(-?)PT(\d{1,9})H(\d\d?)M(\d\d?)[\d.]*S")
_DECIMALS = re.compile(r"[.,](\d+)")
_DAMAGED = "a damaged or encrypted OpenDocument spreadsheet; save it again, without a password"
_DAY = 24 * 3600
_CELL_BYTES = 30  # about what a repeated cell would take in the file, beside its text, if it were written out


def ods_sheets(content: bytes, limits: Limits) -> list[Sheet]:
    try:
        return list(_sheets(ZipFile(io.BytesIO(content)), limits))
    except (LookupError, ValueError, etree.XMLSyntaxError) as error:
        raise InputError(_DAMAGED) from error


def _sheets(archive: ZipFile, limits: Limits) -> Iterator[Sheet]:
    raised: set[str] = set()  # the names of the superscript styles
    sheet, number, size = Sheet(), 0, 0
    for element in streamed(archive, "content.xml", "style", "table-row", "table"):
        if element.tag == f"{_STYLE}style":
            if any(_RAISED.match(child.get(f"{_STYLE}text-position", "")) for child in element):
                raised.add(element.attrib[f"{_STYLE}name"])
        elif element.tag == f"{_TABLE}table":
            sheet.title = element.get(f"{_TABLE}name", "")
            yield sheet
            sheet, number = Sheet(), 0
        else:
            row: dict[int, Cell | None] = {}
            column, repeats = 0, _count(element, "rows-repeated")
            limits.check_unpacked(size := size + sum(map(_spaces, element.iter(f"{_TEXT}s"))))
            for child in element:
                cell, width = _cell(child, raised), _count(child, "columns-repeated")
                text = "" if cell is None else str(value_of(cell)).strip()
                if text or cell is None:
                    limits.check_unpacked(size := size + repeats * width * (len(text) + _CELL_BYTES))
                    row |= dict.fromkeys(range(column, column + width), cell)
                    if (height := _count(child, "rows-spanned")) > 1:
                        sheet.heights[number, column] = height
                column += width
            for repeat in range(repeats if row else 0):
                sheet.add(number + repeat, row)
            number += repeats


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _spaces(element: Element) -> int:
    return max(int(element.get(f"{_TEXT}c", 1)), 1)


def _cell(element: Element, raised: set[str]) -> Cell | None:
    """Return ``None`` for a formula without a value."""
    paragraphs = element.findall(f"{_TEXT}p")
    runs = [run for paragraph in paragraphs for run in (Run("\n"), *_runs(paragraph, raised, False))][1:]
    shown = "".join(run.text for run in runs)
    match element.get(f"{_OFFICE}value-type"):
        case "float" | "currency" | "percentage":
            return number_cell(float(element.attrib[f"{_OFFICE}value"]), _number_format(shown))
        case "date":
            stored = element.attrib[f"{_OFFICE}date-value"]
            moment = datetime.datetime.fromisoformat(stored).replace(tzinfo=None)
            return date_cell(moment, "yyyy-mm-dd hh:mm:ss" if "T" in stored else "yyyy-mm-dd")
        case "time" if time := _TIME.fullmatch(element.get(f"{_OFFICE}time-value", "")):
            seconds = (-1 if time[1] else 1) * (3600 * int(time[2]) + 60 * int(time[3]) + int(time[4]))
            return duration_cell(seconds, "hh:mm:ss" if 0 <= seconds < _DAY else "[hh]:mm:ss")
        case "boolean":
            return bool(element.get(f"{_OFFICE}boolean-value") == "true")
        case None if element.get(f"{_TABLE}formula") and not paragraphs:
            return None
    return text_cell(runs or [Run(element.get(f"{_OFFICE}string-value", ""))])


def _runs(element: Element, raised: set[str], is_raised: bool) -> Iterator[Run]:
    is_raised = is_raised or element.get(f"{_TEXT}style-name") in raised
    text = " " * _spaces(element) if element.tag == f"{_TEXT}s" else _BREAKS.get(local_name(element), element.text)
    yield Run(text or "", is_raised)
    for child in element:
        yield from _runs(child, raised, is_raised)
        yield Run(child.tail or "", is_raised)


def _number_format(shown: str) -> str | None:
    """Percentages and leading zeros, without which a number would read as another."""
    if shown.endswith("%"):
        decimals = _DECIMALS.search(shown)
        return f"0.{'0' * len(decimals[1])}%" if decimals else "0%"
    return "0" * len(shown) if len(shown) > 1 and shown.isdecimal() and shown.startswith("0") else None
