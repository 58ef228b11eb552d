import io
import json
from dataclasses import replace

import pytest
import rispy
from exported import bibtex_entries, valid_csl, written
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled
from openpyxl import load_workbook

from cognomen import read
from cognomen.document import Member, Work
from cognomen.errors import OutputError
from cognomen.exporting import exported_bytes
from cognomen.writers import FORMATS, Export

LINES = [
    "[Ida <Roeburn>]",
    "[K. <Dunmarrow>], [B. <van Varn>] et al. Ice & light. Lake Letters 12, 1-9, 2019. doi:10.5555/ice_1",
    "Winter mixing (with [Lars <Obuya>]). In [T. <Halvard>] (ed.), Cold Waters, 2021.",
    "[T. <Halvard>] and [M. <Ostrey>] (eds.). Cold Waters. 2021.",
    "[K. <Dunmarrow>]. Ice and light. Proc. LakeConf, 2019.",
]


def page():
    document = labelled("\n".join(LINES), "ida.html")
    ends = [len("\n".join(document.text.split("\n")[: count + 1])) for count in range(len(LINES))]
    described = [
        Work(0, 0, "Ice & light", 2019, "Lake Letters", "10.5555/ice_1", (1, 2)),
        Work(0, 0, "Winter mixing", 2021, "Cold Waters", None, (3,), (4,), with_owner=True, owner=0),
        Work(0, 0, "Cold Waters", 2021, editors=(5, 6)),
        Work(0, 0, "Ice and light", 2019, "Proc. LakeConf", authors=(7,)),
    ]
    works = (replace(work, start=a + 1, end=b) for work, a, b in zip(described, ends, ends[1:], strict=False))
    return replace(document, works=tuple(works))


def test_bibtex_has_an_entry_for_each_work():
    article, chapter, book, paper = bibtex_entries(written("bibtex", page(), works=True))
    assert [one.entry_type for one in (article, chapter, book, paper)] == [
        "article",
        "incollection",
        "book",
        "inproceedings",
    ]
    assert [article[field] for field in ("title", "journal", "year")] == [r"Ice \& light", "Lake Letters", "2019"]
    assert article["doi"] == "10.5555/ice_1"
    assert [name.last for name in article["author"]] == [["Dunmarrow"], ["Varn"], ["others"]]
    assert [name.last for name in chapter["author"] + chapter["editor"]] == [["Roeburn"], ["Obuya"], ["Halvard"]]
    assert "12, 1-9" in article["annote"]
    assert "author" not in book
    assert (article.key, paper.key) == ("dunmarrow2019light", "dunmarrow2019light_2")


def test_csl_has_an_item_for_each_work():
    items = json.loads(written("csl", page(), works=True))
    assert [item["type"] for item in items] == ["article-journal", "chapter", "book", "paper-conference"]
    assert items[1] == {
        "id": "roeburn2021winter",
        "type": "chapter",
        "title": "Winter mixing",
        "container-title": "Cold Waters",
        "issued": {"date-parts": [[2021]]},
        "note": "Winter mixing (with Lars Obuya). In T. Halvard (ed.), Cold Waters, 2021.",
        "author": [{"family": "Roeburn", "given": "Ida"}, {"family": "Obuya", "given": "Lars"}],
        "editor": [{"family": "Halvard", "given": "T."}],
    }


def test_csl_of_works_is_valid():
    valid_csl(written("csl", page(), works=True))


def test_ris_has_a_record_for_each_work():
    article, chapter, book, paper = rispy.loads(written("ris", page(), works=True).decode())
    assert [one["type_of_reference"] for one in (article, chapter, book, paper)] == ["JOUR", "CHAP", "BOOK", "CONF"]
    assert [article[field] for field in ("title", "secondary_title", "year")] == ["Ice & light", "Lake Letters", "2019"]
    assert article["authors"] == ["Dunmarrow, K.", "van Varn, B."]
    assert (chapter["secondary_authors"], book["tertiary_authors"]) == (["Halvard, T."], ["Halvard, T.", "Ostrey, M."])


@pytest.mark.parametrize(("format", "extension"), [("bibtex", "bib"), ("csl", "json"), ("ris", "ris")])
def test_works_are_read_back_as_records(format, extension, tmp_path):
    (path := tmp_path / f"works.{extension}").write_bytes(written(format, page(), works=True))
    records = list(read(path))
    assert [(one.record["title"], int(one.record["year"])) for one in records] == [
        (w.title, w.year) for w in page().works
    ]
    assert [name.relation for name in records[1].marked] == ["author", "author", "editor"]
    assert [name.relation for name in records[2].marked] == ["editor", "editor"]


def test_an_owner_who_is_printed_too_is_credited_once():
    document = labelled("[Ida <Roeburn>]\nWinter mixing, with [L. <Obuya>] and [I. <Roeburn>]")
    work = Work(12, len(document.text), "Winter mixing", authors=(1, 2), with_owner=True, owner=0)
    (record,) = rispy.loads(written("ris", replace(document, works=(work,)), works=True).decode())
    assert record["authors"] == ["Obuya, L.", "Roeburn, I."]


def test_a_page_without_works_gives_no_entry_and_one_that_was_not_searched_is_refused():
    assert written("bibtex", replace(page(), works=()), works=True) == b""
    with pytest.raises(OutputError, match="--works"):
        written("bibtex", replace(page(), works=None), works=True)


@given(st.text(), st.text())
def test_whatever_a_title_holds_stays_within_its_entry(title, venue):
    document = replace(page(), works=(Work(0, 11, title, 2019, venue, title, (0,)),) * 2)
    assert len(bibtex_entries(written("bibtex", document, works=True))) == 2
    assert len(json.loads(written("csl", document, works=True))) == 2
    assert len(rispy.loads(written("ris", document, works=True).decode())) == 2


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("step", ["works", "roster"])
def test_what_was_asked_for_is_written_or_its_absence_is_reported(format, step):
    document, notices = replace(page(), roster=(Member(page().names[0], "postdoc"),)), []
    asked, plain = (exported_bytes([document], Export(format=format, **{step: on}), notices.append) for on in (1, 0))
    if format == "xlsx":  # whose bytes hold the time
        asked, plain = (list(load_workbook(io.BytesIO(content)).active.values) for content in (asked, plain))
    assert [f"--{step}" in notice.cause for notice in notices] == [True] * (asked == plain and format != "jsonl")


def test_python_is_warned_of_what_is_left_out():
    with pytest.warns(UserWarning, match="--join writes only names, so what --affiliations finds") as caught:
        written("csv", page(), affiliations=True, join="; ")
    assert caught[0].filename.endswith("exported.py")
