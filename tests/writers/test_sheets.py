import csv
import datetime
import io
from dataclasses import replace

import pytest
from exported import written
from lxml.etree import SerialisationError
from markup import labelled
from openpyxl import Workbook, load_workbook

from cognomen import Document, Organisation, OutputError
from cognomen.document import Doubt, Member, Work
from cognomen.writers.sheet_rows import COLUMNS

ROWS = [
    replace(labelled("[Ida <Roe>]; [Peter <Okoro>]", "a#2"), kind="cell", fields={"row": {"last": "=1+1", "n": -5}}),
    Document("", "a#3", kind="cell", fields={"row": {"last": "@x", "n": "-5+1"}}),
    Document("", "b#2", kind="cell", fields={"row": {"+other": "\x0c"}}),
]


def table(*documents, **options):
    return list(csv.DictReader(io.StringIO(written("csv", *documents, **options).decode())))


def with_details(document, *details):
    return replace(document, names=tuple(replace(n, **d) for n, d in zip(document.names, details, strict=True)))


def cell(marked, id="a#2", column=None, **changes):
    fields = {"row": {"check": "theirs"}} | ({"column": column} if column else {})
    return replace(labelled(marked, id), kind="cell", **{"fields": fields, "check": False} | changes)


def test_csv_keeps_rows_and_columns_and_defuses_formulas():
    assert [(row["last (input)"], row["n"], row["'+other"], row["last"]) for row in table(*ROWS)] == [
        ("'=1+1", "-5", "", "Roe"),
        ("'=1+1", "-5", "", "Okoro"),
        ("'@x", "'-5+1", "", ""),
        ("", "", " ", ""),
    ]
    assert written("csv", *ROWS, bom=True) == b"\xef\xbb\xbf" + written("csv", *ROWS)


def test_xlsx_keeps_text_as_text_and_cuts_nothing():
    sheet = load_workbook(io.BytesIO(written("xlsx", *ROWS))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2][:2]] == [("=1+1", "s"), (-5, "n")]
    with pytest.raises(OutputError, match="Excel's limits"):
        written("xlsx", Document("", kind="cell", fields={"row": {"long": "x" * 40_000}}))


def test_kept_cells_keep_their_types_and_number_formats():
    row = {"id": 123, "lent": "2020-03-04", "at": "09:30:00", "share": 0.15, "note": "2020-03-04"}
    formats = {"id": "00000", "lent": "d mmm yy", "at": "h:mm", "share": "0%"}
    document = Document("", kind="cell", fields={"row": row, "formats": formats})
    cells = load_workbook(io.BytesIO(written("xlsx", document))).active[2][:5]
    assert [cell.value for cell in cells] == [
        123,
        datetime.datetime(2020, 3, 4),
        datetime.time(9, 30),
        0.15,
        "2020-03-04",
    ]
    assert [cell.number_format for cell in cells] == [*formats.values(), "General"]
    assert table(document)[0]["id"] == "00123"


def test_a_full_temporary_folder_is_one_message(monkeypatch):
    def save(workbook, file):
        workbook["names"].close()
        raise SerialisationError("IO_ENOSPC")

    monkeypatch.setattr(Workbook, "save", save)
    with pytest.raises(OutputError, match="TMPDIR"):
        written("xlsx", *ROWS)


def test_further_columns_come_only_with_their_options():
    document = with_details(labelled("[Ida <Roe>]"), {"affiliation": "Leeds", "role": "chair", "membership": 0.9})
    assert tuple(table(document)[0]) == COLUMNS
    (row,) = table(replace(document, check=True), affiliations=True, investigators=True)
    assert dict(list(row.items())[len(COLUMNS) :]) == {
        **{"affiliation": "Leeds", "role": "chair", "degrees": "", "orcid": ""},
        **{"membership": "0.9", "check": "true"},
    }


def test_a_cell_has_its_details_its_organisations_and_last_the_check():
    body = Organisation(0, 10, "Moor Trust", "sponsor")
    document = cell("Moor Trust; [Ida <Roe>], 1901-; x", organisations=(body,), unread=("x",), check=True)
    rows = table(with_details(document, {"dates": "1901-"}))
    assert [(row["position"], row["last"], row["organisation"], row["relation"], row["dates"]) for row in rows] == [
        ("", "", "Moor Trust", "sponsor", ""),
        ("1", "Roe", "", "", "1901-"),
    ]
    assert (rows[0]["check"], *list(rows[0].items())[-2:]) == ("theirs", ("unread", "x"), ("check (found)", "true"))


def test_join_gives_one_row_for_each_input_row():
    cells = [
        cell("[Ida <Roe>]; Moor Trust", "a#2:By", "By", organisations=(Organisation(9, 19, "Moor Trust"),)),
        cell("[Peter <Okoro>]", "a#2:Ed", "Ed", check=True),
        cell("", "a#3:By", "By"),
    ]
    rows = table(*cells, join="||")
    assert [(row["source"], row["people (By)"], row["people (Ed)"], row["check (found)"]) for row in rows] == [
        ("a#2", "Roe, Ida||Moor Trust", "Okoro, Peter", "true"),
        ("a#3", "", "", "false"),
    ]
    assert [row["column"] for row in table(*cells)] == ["By", "By", "Ed", "By"]


def test_a_record_has_its_title_and_keeps_its_relations_apart():
    document = replace(
        labelled("[Ida <Roe>]; [Bo <Li>]"),
        kind="record",
        fields={"record": {"id": "r1", "title": "Tides", "venue": "Moor"}},
    )
    document = with_details(document, {"relation": "author"}, {"relation": "editor", "author_id": "57"})
    assert [(row["venue"], row["author_id"]) for row in table(document)] == [("Moor", ""), ("Moor", "57")]
    assert [(row["relation"], row["title"]) for row in table(document)] == [("author", "Tides"), ("editor", "Tides")]
    (row,) = table(document, join="; ")
    assert (row["record_id"], row["people"], row["people (editor)"]) == ("r1", "Roe, Ida", "Li, Bo")


def test_a_users_own_keys_make_no_columns():
    theirs = {"row": {"n": 1}, "record": {"title": "x"}, "column": "By", "formats": {"n": "00"}}
    plain = labelled("[Ida <Roe>]")
    for options in ({}, {"join": ";"}):
        assert table(replace(plain, fields=theirs), **options) == table(plain, **options)


def test_a_duration_goes_back_into_a_workbook_as_one():
    document = Document("", kind="cell", fields={"row": {"took": "37:30:00"}, "formats": {"took": "[h]:mm"}})
    assert load_workbook(io.BytesIO(written("xlsx", document))).active["A2"].value == datetime.timedelta(hours=37.5)


@pytest.mark.parametrize(("count", "repeats"), [(50, 50), (51, 1)])
def test_a_long_cell_is_not_repeated_for_very_many_people(count, repeats):
    document = cell("[Ida <Roe>]; " * count, fields={"row": {"id": "7", "abstract": "Ice. " * 300}})
    rows = table(document)
    assert [row["abstract"] for row in rows] == ["Ice. " * 300] * repeats + ["[as above]"] * (count - repeats)
    assert {row["id"] for row in rows} == {"7"}


DOUBTS = (
    Doubt(9, 23, "member", "perhaps no members", 0.4),
    Doubt(16, 23, "reading", "the surname may be Ana", 0.3),
    Doubt(25, 32, "missed", "perhaps a name", 0.2),
)
DOUBTED = replace(labelled("[Ida <Roe>], [Bo <Li>], [Ana <Paz>], Sutarmi"), doubts=DOUBTS, check=True)


def test_a_list_has_each_doubt_on_the_rows_that_it_touches_or_follows():
    last = 'perhaps no members; the surname may be Ana; at "Sutarmi": perhaps a name'
    rows = table(DOUBTED, investigators=True)
    assert [row["doubts"] for row in rows] == ["", "perhaps no members", last]
    assert list(rows[0])[-2:] == ["doubts", "check"]
    for format in ("table", "html"):
        assert written(format, DOUBTED).count(b"perhaps no members") == 2


@pytest.mark.parametrize("options", [{}, {"join": ";"}])
def test_a_cell_has_all_its_doubts_on_each_row(options):
    rows = table(replace(DOUBTED, kind="cell", fields={"row": {"id": 1}}), **options)
    assert {row["doubts"] for row in rows} == {"perhaps no members; the surname may be Ana; perhaps a name"}


@pytest.mark.parametrize(
    ("format", "row"), [("table", "2019  Roe, Li  Thaw <1>"), ("html", "Li</td><td>Thaw &lt;1&gt;")]
)
def test_tables_for_people_list_the_works_on_request(format, row):
    document = replace(labelled("[Ida <Roe>], [Bo <Li>]"), works=(Work(0, 14, "Thaw <1>", 2019, authors=(0, 1)),))
    assert row in written(format, document, works=True).decode()
    assert b"Thaw" not in written(format, document)


def test_a_roster_has_its_own_columns_on_request():
    document = labelled("[Ida <Roe>], [Bo <Li>]")
    document = replace(document, roster=(Member(document.names[1], former=True, evidence="Alumni", to_year=2019),))
    rows = table(document, roster=True)
    assert [(row["position"], row["roster_position"], row["former"], row["to_year"]) for row in rows] == [
        ("1", "", "", ""),
        ("2", "member", "true", "2019"),
    ]
    for format in ("table", "html", "csv"):
        assert (b"Alumni" in written(format, document, roster=True), b"Alumni" in written(format, document)) == (
            True,
            False,
        )
