from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from listings import listing, page
from markup import labelled

from cognomen.network.building import build_network

TITLE = "Winter mixing in shallow northern lakes"
TEAM = ["Ida <Roeburn>", "Kim <Dunmarrow>", "Lars <Obuya>"]


def works(*documents):
    return len(build_network(documents).works)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (TITLE, TITLE.upper().replace("SHALLOW N", "SHALLOW-N"), 1),
        (TITLE, f"{TITLE}: a survey", 1),
        (TITLE, f"Poster: {TITLE}", 1),
        (f"{TITLE}. Part I", f"{TITLE}. Part I: Heat", 1),
        (f"{TITLE}. Part I", f"{TITLE}. Part II", 2),
        (f"{TITLE} 1", f"{TITLE} 10", 2),
        (TITLE, f"{TITLE} II", 2),
        (TITLE, f"Correction to: {TITLE}", 2),
        (TITLE, f"{TITLE}: a reply", 2),
    ],
)
def test_titles(one, other, expected):
    assert works(listing("a", TEAM, one), listing("b", ["<Roeburn> I", "<Dunmarrow> K"], other, 2021)) == expected


def test_a_title_alone_makes_no_work_another():
    assert works(listing("a", TEAM), listing("b", TEAM, year=2012)) == 2
    assert works(listing("a", TEAM), listing("b", ["Al <Ash>", "Bo <Birch>", TEAM[0]])) == 2


def test_a_short_title_needs_the_same_year_and_authors():
    reply = listing("a", TEAM, "In reply")
    assert works(reply, listing("b", TEAM, "In Reply")) == 1
    assert works(reply, listing("b", TEAM, "In reply", 2021)) == 2
    assert works(reply, listing("b", [*TEAM[:2], "Al <Ash>"], "In reply")) == 2


@pytest.mark.parametrize(
    ("key", "one", "same", "other"),
    [("doi", "10.5555/Ice.1", "https://doi.org/10.5555%2Fice.1.", "10.5555/ice.12"), ("pmid", "77", "77", "78")],
)
def test_an_identifier_decides(key, one, same, other):
    first = listing("a", TEAM, **{key: one})
    assert works(first, listing("b", TEAM, **{key: other})) == 2
    assert works(first, listing("b", ["Al <Ash>"], "Vinterblandning", 1999, **{key: same})) == 1
    assert works(first, listing("b", TEAM), listing("c", TEAM, **{key: other})) == 2


def test_a_page_lists_a_work_twice_only_by_its_doi():
    twice = page("a", f"[{TEAM[0]}] :: {TITLE}", f"[<Roeburn> I] :: {TITLE}")
    assert works(twice) == 2
    assert works(replace(twice, works=tuple(replace(work, doi="10.5555/1") for work in twice.works))) == 1


@given(st.lists(st.tuples(st.sampled_from([None, *"123"]), st.sampled_from([None, *"12"]), st.booleans()), min_size=1))
def test_each_doi_is_exactly_one_work(stated):
    documents = [
        listing(str(number), TEAM, TITLE if is_usual else "On mud", doi=doi and f"10.5555/{doi}", pmid=pmid)
        for number, (doi, pmid, is_usual) in enumerate(stated)
    ]
    pairs = {(row["work"], stated[int(row["document"])][0]) for row in build_network(documents).sources}
    pairs = {(work, doi) for work, doi in pairs if doi}
    assert len(pairs) == len({work for work, _ in pairs}) == len({doi for _, doi in pairs})


@pytest.mark.filterwarnings("ignore:no document lists a work")
@pytest.mark.parametrize("key", ["record", "row", "works"])
def test_a_user_s_key_makes_no_co_authors(key):
    staff = labelled("Staff\n[Al <Ash>]\n[Bo <Birch>]\n[Cy <Cedar>]")
    assert build_network([replace(staff, fields={key: {"title": TITLE}})]).edges == []
