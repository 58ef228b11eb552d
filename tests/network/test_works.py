from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.network.api import build_network
from cognomen.works.listings import listings
from cognomen.works.runs import runs

TITLE = "Winter mixing in shallow northern lakes"
STYLES = [
    f"[<Roeburn> I], [<Dunmarrow> K] (2019) {TITLE}. Lake Letters 12: 1-9.",
    f"[<Roeburn>, I.], & [<Dunmarrow>, K.] (2019). {TITLE}. Lake Letters, 12(3), 1-9.",
    f'3. [I. <Roeburn>] and [K. <Dunmarrow>], "{TITLE}," Lake Letters, vol. 12, pp. 1-9, 2019.',
    f"[I. <Roeburn>], [K. <Dunmarrow>], {TITLE}, Lake Letters 12 (2019).",
    f"{TITLE}. [Ida <Roeburn>] and [Kim <Dunmarrow>]. Lake Letters, 2019.",
    f"{TITLE}\n[Ida <Roeburn>]*, [Kim <Dunmarrow>]\nLake Letters, 2019",
    f"[Ida <Roeburn>], [Kim <Dunmarrow>]\n{TITLE}\nLake Letters, 2019",
    f"2019\n[<Roeburn> I], [<Dunmarrow> K]. {TITLE}. Lake Letters 12: 1-9.",
]


def authors(page):
    return [[name.last for name in listing.authors] for listing in listings(page)]


@pytest.mark.parametrize("entry", STYLES)
def test_an_entry_gives_its_authors_title_and_year(entry):
    page = labelled(f"Publications\n{entry}\n")
    (listing,) = listings(page)
    assert (authors(page), listing.title, listing.year) == ([["Roeburn", "Dunmarrow"]], TITLE, 2019)
    assert TITLE in page.text[listing.start : listing.end]
    assert "Lake Letters" in page.text[listing.start : listing.end]


def test_only_authors_are_in_works(pages):
    expected = [["Roeburn", "Dunmarrow", "Wang"], ["Roeburn", "Dunmarrow"], ["Roeburn", "Feldspar"]]
    assert authors(pages[0]) == expected
    assert authors(replace(pages[0], text=pages[0].text.replace("\n", " "))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Former students\n[Pia <Quennell>], [Bo <Varnhagen>], [Al <Ostrey>]",
        "PhD, 2004. Thesis: Ice and the life under it. Advisors: [Oskar <Tellefsen>] and [Tora <Halvard>].",
        "I was a postdoc with [Oskar <Tellefsen>] and [Tora <Halvard>] in 2009.",
        "May 2020: Congratulations to [Pia <Quennell>] and [Bo <Varnhagen>] on their new paper!",
    ],
)
def test_other_lists_of_people_are_no_works(text):
    assert authors(labelled(f"[Ida <Roeburn>]\n{text}\n")) == []


@pytest.mark.parametrize(
    ("gap", "is_joined"),
    [
        *((gap, True) for gap in ("*†, ", " (PI) and ", "; ", ",\n", ", … ", ", the LAKES Group, ", ", Unfound AB, ")),
        (" et al. (including ", True),
        *((gap, False) for gap in ("\n", ". Title. In ", ", PhD 2010, ", " works with ")),
    ],
)
def test_what_may_stand_between_two_authors(gap, is_joined):
    assert len(runs(labelled(f"[Ida <Roeburn>]{gap}[Kim <Dunmarrow>]"))) == (1 if is_joined else 2)


def test_a_long_list_goes_on_past_a_group():
    (run,) = runs(labelled("[Al <Ash>], [Bo <Birch>], [Cy <Cedar>], the LAKES study consortium, [Di <Damson>]"))
    assert len(run) == 4


def test_a_row_or_a_record_is_one_work():
    cell = labelled("[Ida <Roeburn>] | [Kim <Dunmarrow>]")
    credits = labelled("[Ida <Roeburn>]\n[Kim <Dunmarrow>]\n[Tora <Halvard>]")
    relations = zip(credits.names, ("author", "author", "editor"), strict=True)
    credits = replace(credits, names=tuple(replace(name, relation=relation) for name, relation in relations))
    documents = [
        replace(cell, id="1", kind="cell", fields={"row": {"Title": TITLE, "Publication Year": "2019"}}),
        replace(credits, id="2", kind="record", fields={"record": {"title": TITLE, "year": "2019"}}),
        *(replace(cell, id=id, kind="cell", fields={"row": {"Title": ""}}) for id in "34"),
    ]
    works = [(work["title"], work["year"], len(work["authors"])) for work in build_network(documents).works]
    assert works == [(TITLE, 2019, 2), (None, None, 2), (None, None, 2)]


def test_a_work_counts_once_in_whatever_style():
    network = build_network(labelled(f"Publications\n{entry}\n", f"p{n}") for n, entry in enumerate(STYLES))
    assert [(work["title"], work["listings"]) for work in network.works] == [(TITLE, len(STYLES))]
    assert [edge["joint_works"] for edge in network.edges] == [1]


@pytest.mark.parametrize(
    "other",
    [
        f"[<Roeburn> I], [<Dunmarrow> K] (2019) {TITLE} II. Lake Letters 12: 11-19.",
        f"[<Roeburn> I], [<Dunmarrow> K] (2012) {TITLE}. Proceedings of LakeConf, pp. 1-9.",
        f"[<Obuya> L], [<Feldspar> A] (2019) {TITLE}. Journal of Mud 2: 1-9.",
    ],
)
def test_a_sequel_or_a_namesake_is_another_work(other):
    assert len(build_network([labelled(STYLES[0], "a"), labelled(other, "b")]).works) == 2


PIECES = ["[Ida <Roeburn>]", "[<Wang> Y]", "[Kim]", ", ", " and ", "\n", ". ", '"', " (with ", ") ", "2019", " Proc "]


@given(st.lists(st.sampled_from([*PIECES, f" {TITLE} "]), max_size=40))
def test_entries_hold_their_authors_whatever_the_text(pieces):
    page = labelled("".join(pieces))
    for listing in listings(page):
        assert 0 <= listing.start <= listing.authors[0].start < listing.authors[-1].end <= listing.end <= len(page.text)
    (record,) = build_network([replace(page, text=page.text + ".")]).mentions()
    assert all(name["person"] for name in record["names"])
