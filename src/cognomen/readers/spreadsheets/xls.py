"""The binary workbooks of Excel 95 to 2003."""

import io
from itertools import pairwise

import xlrd

from cognomen.errors import InputError
from cognomen.readers.runs import Run
from cognomen.readers.spreadsheets.sheet import Cell, Sheet, serial_cell, text_cell

_SUPERSCRIPT = 1  # a font's escapement


def xls_sheets(content: bytes) -> list[Sheet]:
    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
        return [_sheet(sheet) for sheet in book.sheets()]
    except Exception as error:  # xlrd passes on whatever its unpacking raises
        raise InputError("a damaged or encrypted Excel workbook; save it as .xlsx without a password") from error


def _sheet(stored: xlrd.sheet.Sheet) -> Sheet:
    sheet = Sheet(stored.name)
    for number in range(stored.nrows):
        values = enumerate(stored.row_values(number))
        sheet.add(number, {column: _cell(stored, number, column) for column, value in values if value != ""})
    sheet.heights = {(top, left): below - top for top, below, left, _ in stored.merged_cells}
    return sheet


def _cell(sheet: xlrd.sheet.Sheet, number: int, column: int) -> Cell:
    book, cell = sheet.book, sheet.cell(number, column)
    if cell.ctype == xlrd.XL_CELL_TEXT:
        fonts = sheet.rich_text_runlist_map.get((number, column), ())
        raised = {0: False} | {start: book.font_list[font].escapement == _SUPERSCRIPT for start, font in fonts}
        return text_cell([Run(cell.value[start:end], raised[start]) for start, end in pairwise([*raised, None])])
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
    return serial_cell(float(cell.value), number_format, "1904" if book.datemode else "1900")
