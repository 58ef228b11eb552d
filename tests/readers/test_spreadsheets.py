import csv
import datetime
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cognomen import InputError
from cognomen.readers import Reading, columns_in, read_bytes
from cognomen.readers.spreadsheets.delimited import delimited_sheet
from cognomen.readers.spreadsheets.documents import columns_of, sheet_documents
from cognomen.readers.spreadsheets.sheet import Rows, Styled

ROWS = [["Id", "Authors", "Note"], ["1", "Roe, Ida; Okoro, Peter", "a"], ["2", "", "none"], ["3", "Renée Lindgren", ""]]


def as_csv(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def as_xlsx(**sheets):
    workbook, out = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save(out)
    return out.getvalue()


def rows_of(content, column="authors"):
    return [(d.text, list(d.row.values())) for d in read_bytes(content, "made", column=column)]


@pytest.mark.parametrize("above", [[], [["Authors"], []], [["Loans, by year; all branches", "", ""]]])
@pytest.mark.parametrize("form", [",", ";", "\t", "xlsx"])
def test_layout_makes_no_difference(above, form):
    rows = [*above, *ROWS[:2], ["", "", ""], [], *ROWS[2:]]
    content = as_xlsx(loans=rows) if form == "xlsx" else as_csv(rows, form).encode("utf-8-sig")
    assert rows_of(content) == [(row[1], row) for row in ROWS[1:]]


@given(st.lists(st.text('aé ,;"\t\n|', min_size=1).filter(str.strip), min_size=1), st.sampled_from(",;\t"))
def test_any_cell_comes_back(cells, delimiter):
    assume(delimiter != "\t" or not any("\t" in cell and "\n" in cell for cell in cells))  # which looks like rows
    content = as_csv([["n", "authors"], *enumerate(cells)], delimiter).encode()
    assert [text for text, _ in rows_of(content)] == cells


def test_one_column_keeps_its_unquoted_commas():
    assert rows_of(b"Authors\nRoe, Ida; Okoro, Peter\n") == [("Roe, Ida; Okoro, Peter", ["Roe, Ida; Okoro, Peter"])]


def test_repeated_and_missing_headers_lose_nothing():
    (document,) = read_bytes(b"x,authors,x\n1,Ida Roe,2,3\n", "made", column="authors")
    assert (document.id, document.fields["row"]) == (
        "made#2",
        {"x": "1", "authors": "Ida Roe", "x (3)": "2", "column 4": "3"},
    )


def test_every_sheet_with_the_column_is_read_and_numbers_stay_numbers():
    content = as_xlsx(
        a=[["Authors", "n"], ["Ida Roe", 7]], b=[["other"]], c=[["Authors", "n"], ["", datetime.date(2020, 1, 2)]]
    )
    assert [(d.id, d.fields["row"]["n"]) for d in read_bytes(content, "x", column="Authors")] == [
        ("x#a!2", 7),
        ("x#c!2", "2020-01-02"),
    ]


def test_without_a_column_the_table_is_one_text():
    (document,) = read_bytes(b"Last name;First name\nRoe;Ida\n", "members.csv")
    assert [(name.last, name.first) for name in document.marked] == [("Roe", "Ida")]


@pytest.mark.parametrize(
    "content", [as_csv([["Loans of 2020"], *ROWS], ";").encode(), as_xlsx(a=ROWS)], ids=["csv", "xlsx"]
)
def test_a_missing_column_lists_those_that_exist(content):
    with pytest.raises(InputError, match=r"made: no column 'writer'.*: 'Id', 'Authors', 'Note'$"):
        rows_of(content, "writer")


def test_an_open_quotation_mark_does_not_swallow_the_rest():
    with pytest.raises(InputError, match="quotation mark"):
        rows_of(b'id,authors\n1,"Ida Roe\n2,Peter Okoro\n')


def test_a_stray_quotation_mark_that_a_later_row_closes_is_refused_by_its_line():
    with pytest.raises(InputError, match="line 2: a quotation mark"):
        rows_of(b'id,title,authors\n1,"Tides,Ida Roe\n2,"Sleep",Peter Okoro\n')


@pytest.mark.parametrize("second", ['Pipes of 3"', '"Sleep" again', "Sleep"])
def test_in_tsv_a_stray_quotation_mark_is_text(second):
    rows = [['"Tides', "Ida Roe"], [second, "Peter Okoro"], ["Rest", "Bo Li"]]
    content = "".join(f"{title}\t{name}\n" for title, name in [["title", "authors"], *rows])
    assert [row for _, row in rows_of(content.encode())] == rows


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Roe, Ida,Tides", "more cells than the header"),
        ('"Ida "Bud" Roe",Tides', "not doubled"),
        ('Ida Roe,"Tides\nPeter Okoro,Pipes of 3"', "further rows"),
    ],
)
def test_a_damaged_row_is_read_with_a_notice_and_is_to_be_checked(row, cause):
    sound, damaged = read_bytes(f"authors,title\nBo Li,Rest\n{row}\n".encode(), "a.csv", column="authors")
    (notice,) = sound.notices
    assert cause in notice.cause
    assert (notice.source, notice.place, sound.check, damaged.check) == ("a.csv", "row 3", None, True)


def test_several_columns_give_a_document_for_each_filled_cell():
    content = b"id,Authors,Editors\n1,Ida Roe,Bo Li\n2,,Peter Okoro\n3,,\n"
    cells = read_bytes(content, "a.csv", column=["authors", "editors"])
    assert [(cell.id, cell.fields["column"], cell.text) for cell in cells] == [
        ("a.csv#2:Authors", "Authors", "Ida Roe"),
        ("a.csv#2:Editors", "Editors", "Bo Li"),
        ("a.csv#3:Editors", "Editors", "Peter Okoro"),
        ("a.csv#4:Authors", "Authors", ""),
    ]
    with pytest.raises(InputError, match="no column 'translators'"):
        rows_of(content, ["authors", "translators"])


def test_a_separator_needs_a_column():
    with pytest.raises(InputError, match="add --column"):
        list(read_bytes(b"Ida Roe", "a.csv", separator=";"))


def loans_xlsx():
    workbook, out = Workbook(), io.BytesIO()
    sheet = workbook.active
    marked = CellRichText("Peter Okoro", TextBlock(InlineFont(vertAlign="superscript"), "a"))
    for row in (
        ["Id", "Authors", "Lent", "Share"],
        [123, "Ida Roe", datetime.date(2020, 3, 4), 0.15],
        [7],
        [True, marked],
    ):
        sheet.append(row)
    sheet["A2"].number_format, sheet["D2"].number_format, sheet["XFD900"].number_format = "00000", "0%", "0%"
    sheet.merge_cells("B2:B3")
    workbook.save(out)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def edited(content, *replacements):
    archive = zipfile.ZipFile(io.BytesIO(content))
    members = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in replacements:
        members = {name: text.replace(old, new) for name, text in members.items()}
    return zipped(members)


def loans_strict():
    old, new = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
    return edited(
        loans_xlsx(),
        (f"{old}spreadsheetml/2006/", f"{new}spreadsheetml/"),
        (f"{old}officeDocument/2006/", f"{new}officeDocument/"),
        ('t="n"><v>43894<', 't="d"><v>2020-03-04<'),
    )


def as_ods(rows):
    prefixes = ("office", "style", "table", "text")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in prefixes)
    style = '<style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>'
    content = f'<office:document-content {spaces}>{style}<table:table table:name="loans">{rows}</table:table>'
    media_type = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": media_type, "content.xml": f"{content}</office:document-content>"})


def ods_cell(shown, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"


def ods_row(*cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{"".join(cells)}</table:table-row>'


def loans_ods():
    return as_ods(
        ods_row(*map(ods_cell, ["Id", "Authors", "Lent", "Share"]))
        + ods_row(
            ods_cell("00123", 'office:value-type="float" office:value="123"'),
            ods_cell("Ida<text:s/>Roe", 'table:number-rows-spanned="2"'),
            ods_cell("4 March", 'office:value-type="date" office:date-value="2020-03-04"'),
            ods_cell("15%", 'office:value-type="percentage" office:value="0.15"'),
        )
        + ods_row(ods_cell("7", 'office:value-type="float" office:value="7"'), "<table:covered-table-cell/>")
        + ods_row(
            ods_cell("TRUE", 'office:value-type="boolean" office:boolean-value="true"'),
            ods_cell('Peter Okoro<text:span text:style-name="T1">a</text:span>'),
        )
        + ods_row('<table:table-cell table:number-columns-repeated="16384"/>', repeated=1_000_000)
    )


WORKBOOKS = [loans_xlsx, loans_strict, loans_ods, Path(__file__).with_name("loans.xls").read_bytes]


@pytest.mark.parametrize("made", WORKBOOKS)
def test_every_kind_of_workbook_keeps_types_formats_merged_cells_and_superscripts(made):
    cells = list(read_bytes(made(), "loans", column="Authors"))
    assert [(cell.text, list(cell.fields["row"].values())) for cell in cells] == [
        ("Ida Roe", [123, "Ida Roe", "2020-03-04", 0.15]),
        ("Ida Roe", [7, "Ida Roe", "", ""]),
        ("Peter Okoro ᵃ", [True, "Peter Okoroa", "", ""]),
    ]
    assert cells[0].fields["formats"] == {"Id": "00000", "Lent": "yyyy-mm-dd", "Share": "0%"}
    (whole,) = read_bytes(made(), "loans")
    assert whole.text.count("Ida Roe") == 1
    assert [column.title for column in columns_in(made(), "loans", Reading())] == ["Id", "Authors", "Lent", "Share"]


@pytest.mark.parametrize("made", WORKBOOKS)
def test_a_damaged_workbook_is_refused(made):
    content = made()
    with pytest.raises(InputError, match="damaged"):
        rows_of(edited(content, ("</", "<")) if content.startswith(b"PK") else content[:1500] + content[-1100:])


def test_repeated_cells_count_towards_the_unpacked_size():
    with pytest.raises(InputError, match="--max-unpacked-mb"):
        rows_of(as_ods(ods_row(ods_cell("x", 'table:number-columns-repeated="16384"'), repeated=1_000_000)))


def test_a_header_that_is_merged_downwards_is_no_row():
    workbook, out = Workbook(), io.BytesIO()
    for row in ["Authors", "Lent"], [None, "from", "to"], ["Ida Roe", 1, 2]:
        workbook.active.append(row)
    workbook.active.merge_cells("A1:A2")
    workbook.save(out)
    assert rows_of(out.getvalue()) == [("Ida Roe", ["Ida Roe", 1, 2])]


def test_a_formula_without_a_value_gets_a_notice():
    (cell,) = read_bytes(as_xlsx(loans=[["Authors"], ['="Ida"&" Roe"']]), "a.xlsx", column="authors")
    assert (cell.text, cell.check) == ("", True)
    assert str(cell.notices[0]).startswith("a.xlsx, cell loans!A2: a formula has no stored value;")


def test_columns_are_offered_from_below_a_title_and_only_by_spreadsheets():
    content = as_csv([["Loans of 2020"], *ROWS], ";").encode()
    assert [(column.title, column.sample) for column in columns_in(content, "a.csv", Reading())][1:] == [
        ("Authors", ("Roe, Ida; Okoro, Peter", "Renée Lindgren")),
        ("Note", ("a", "none")),
    ]
    assert columns_in(content, "a.txt", Reading()) == columns_in(b"PK\x03\x04", "a.xlsx", Reading()) == []


@given(st.integers(0, 1600), st.integers(1, 3))
def test_packed_rows_are_as_they_were_added(count, step):
    plain = {number * step: {0: f"Roe {number}", 3: Styled(0.5, "0%"), 4: True} for number in range(count)}
    rows = Rows(plain.items())
    assert (dict(rows), len(rows), count * step in rows) == (plain, count, False)
    assert all(rows[number][3].number_format == "0%" for number in reversed(plain))


def test_a_long_table_keeps_its_rows_its_faults_and_an_even_sample():
    lines = [f"{number},Roe {number}" + ",stray" * (number % 700 == 699) for number in range(1500)]
    documents = list(read_bytes("\r".join(["id,authors", *lines]).encode(), "a.csv", column="authors"))
    assert [document.text for document in documents] == [f"Roe {number}" for number in range(1500)]
    assert [document.id for document in documents if document.check] == ["a.csv#701", "a.csv#1401"]
    assert [notice.place for notice in documents[0].notices] == ["row 701 and 1 more"]
    assert documents[0].column.sample == tuple(f"Roe {number}" for number in range(0, 1500, 5))


@pytest.mark.parametrize(
    ("program", "number", "number_format", "kept"),
    [
        ("Calc", -17_895, "yyyy-mm-dd", "1851-01-01"),
        ("Calc", 2, "yyyy-mm-dd", "1900-01-01"),
        ("xl", 1, "yyyy-mm-dd", "1900-01-01"),
        ("xl", 0.1875, "[hh]:mm:ss", "04:30:00"),
        ("xl", 1.5625, "[h]:mm", "37:30:00"),
        ("xl", 1e12, "yyyy-mm-dd", 10**12),
    ],
)
def test_early_dates_and_durations_are_no_bare_numbers(program, number, number_format, kept):
    workbook, out = Workbook(), io.BytesIO()
    workbook.active.append(["authors", "when"])
    workbook.active.append(["Roe, Ida", number])
    workbook.active["B2"].number_format = number_format
    workbook.save(out)
    content = edited(out.getvalue(), ("<workbookPr", f'<fileVersion appName="{program}"/><workbookPr'))
    assert rows_of(content) == [("Roe, Ida", ["Roe, Ida", kept])]


def test_ods_keeps_runs_of_spaces_and_long_durations():
    lasting = ods_cell("1 day", 'office:value-type="time" office:time-value="PT37H30M00S"')
    content = as_ods(ods_row(ods_cell("authors")) + ods_row(ods_cell('Roe,<text:s text:c="3"/>Ida<text:s/>M'), lasting))
    assert rows_of(content) == [("Roe,   Ida M", ["Roe,   Ida M", "37:30:00"])]
    with pytest.raises(InputError, match="--max-unpacked-mb"):
        rows_of(as_ods(ods_row(ods_cell('<text:s text:c="9999999999"/>'))))


def test_a_sheet_without_the_column_is_reported():
    (document, *_) = read_bytes(as_xlsx(loans=ROWS, gifts=[["Writers"], ["Bo Li"]]), "a.xlsx", column="authors")
    assert [(notice.place, "'Writers'" in notice.cause) for notice in document.notices] == [("sheet 'gifts'", True)]


def test_without_a_header_the_first_row_is_read_too():
    sheets = [delimited_sheet(as_csv(ROWS[1:]), ["column 2"])]
    documents = sheet_documents(sheets, "a.csv", Reading(column="column 2", header=False))
    assert [(document.id, document.row["column 1"]) for document in documents] == [(f"a.csv#{n}", n) for n in "123"]
    assert [column.title for column in columns_of(sheets, header=False)] == ["column 1", "column 2", "column 3"]


def test_a_space_before_a_quoted_cell_does_not_cut_it():
    assert rows_of(b'id, authors\n1, "Roe, Ida; Li, Bo"\n') == [("Roe, Ida; Li, Bo", ["1", "Roe, Ida; Li, Bo"])]
