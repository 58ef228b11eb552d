"""The report of how a record's members differ from the printed ones."""

import csv
import io
import json
from dataclasses import replace

import pytest
from markup import labelled
from openpyxl import load_workbook

from cognomen.document import Doubt
from cognomen.errors import OptionError
from cognomen.exporting import exported_bytes
from cognomen.files import Upload
from cognomen.writers import Export

NAMES = "<name><surname>Muller</surname></name>", "<name><surname>=Paz</surname></name>"
RECORD = Upload(
    "record.xml",
    (
        "<article-meta><title-group><article-title>Thaw</article-title></title-group><contrib-group>"
        + "".join(f"<contrib contrib-type='collaborator'>{name}</contrib>" for name in NAMES)
        + "</contrib-group></article-meta>"
    ).encode(),
)
PRINTED = replace(labelled("[Bo <Li>], [<Müller>]", "list.txt"), doubts=(Doubt(0, 5, "name", "perhaps a place", 0.3),))


def report(format, notices=None):
    return exported_bytes([PRINTED], Export(format=format, compare=RECORD), ([] if notices is None else notices).append)


def test_the_table_has_a_section_for_each_kind_and_the_notice_counts_them():
    notices = []
    assert report(None, notices).decode().split("\n\n") == [
        '"Thaw"',
        "1 printed but missing\n  printed  doubts\n  Li, Bo   perhaps a place",
        "1 there but not printed\n  in the record\n  =Paz",
        "1 spelt otherwise\n  printed  in the record\n  Müller   Muller\n",
    ]
    assert [notice.cause for notice in notices] == [
        "compared with 2 printed members: 1 printed but missing, 1 there but not printed, 1 spelt otherwise"
    ]


def test_programs_and_spreadsheets_get_a_row_for_each_difference():
    lines = [json.loads(line) for line in report("jsonl").splitlines()]
    assert [(one["kind"], one["start"]) for one in lines] == [("missing", 0), ("unprinted", None), ("spelling", 7)]
    assert [row["listed"] for row in csv.DictReader(io.StringIO(report("csv").decode()))] == ["", "'=Paz", "Muller"]
    sheet = load_workbook(io.BytesIO(report("xlsx"))).active
    assert [cell.value for cell in sheet["A"]] == ["kind", "missing", "unprinted", "spelling"]


@pytest.mark.parametrize(
    "options", [{"compare": RECORD, "format": "bibtex"}, {"compare": RECORD, "into": RECORD}, {"replace": True}]
)
def test_options_that_do_not_go_together(options):
    with pytest.raises(OptionError):
        exported_bytes([PRINTED], Export(**options), print)
