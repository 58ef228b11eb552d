import csv
import datetime
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from cognomen import InputError
from cognomen.readers import read_bytes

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
    return [(d.text, list(d.fields["row"].values())) for d in read_bytes(content, "made", column=column)]


@pytest.mark.parametrize("above", [[], [["Authors"], []], [["Loans, by year; all branches", "", ""]]])
@pytest.mark.parametrize("form", [",", ";", "\t", "xlsx"])
def test_layout_makes_no_difference(above, form):
    rows = [*above, *ROWS[:2], ["", "", ""], [], *ROWS[2:]]
    content = as_xlsx(loans=rows) if form == "xlsx" else as_csv(rows, form).encode("utf-8-sig")
    assert rows_of(content) == [(row[1], row) for row in ROWS[1:]]


@given(st.lists(st.text('aé ,;"\t\n|', min_size=1).filter(str.strip), min_size=1), st.sampled_from(",;\t"))
def test_any_cell_comes_back(cells, delimiter):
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
