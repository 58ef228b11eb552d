from dataclasses import replace

from markup import labelled

from cognomen.document import Work
from cognomen.works import find_works


def test_a_record_is_one_work_with_its_authors_and_editors():
    credits = labelled("[Ida <Roeburn>]\n[Tora <Halvard>]\n[Mo <Ostrey>]")
    names = zip(credits.names, ("author", "editor", "translator"), strict=True)
    stated = {"title": "Ice", "year": "2019", "venue": "Cold Waters", "doi": "10.5555/ice", "pmid": "12345"}
    record = replace(
        credits, kind="record", fields={"record": stated}, names=tuple(replace(n, relation=r) for n, r in names)
    )
    expected = Work(0, len(record.text), "Ice", 2019, "Cold Waters", "10.5555/ice", (0,), (1,), "12345")
    assert find_works(record).works == (expected,)


def test_a_cell_is_one_work_which_its_row_describes():
    cell = replace(labelled("[Ida <Roeburn>] | [Kim <Dunmarrow>]"), kind="cell")
    (work,) = find_works(replace(cell, fields={"row": {"Title": "Ice", "Publication Year": "2019"}})).works
    assert (work.title, work.year, work.authors) == ("Ice", 2019, (0, 1))


def test_an_empty_row_is_no_work():
    assert find_works(replace(labelled(""), kind="cell", fields={"row": {"Title": ""}})).works == ()
