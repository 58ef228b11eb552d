"""Who is who, where identifiers, scripts or conflicting given names decide."""

from dataclasses import replace

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from listings import listing, page

from cognomen.network.building import build_network

pytestmark = pytest.mark.filterwarnings("ignore:no document lists a work")

ORCIDS = ["0000-0002-0000-0011", "0000-0002-0000-002X"]
FRIEND = "Kim <Dunmarrow>"


def records(*authors):
    return [
        listing(str(n), [author, FRIEND], f"On lake {'ABCDEFGH'[n]}", kind="record") for n, author in enumerate(authors)
    ]


def grouped(documents, **options):
    """The documents of each person but the friend."""
    people = build_network(documents, **options).people
    return sorted("".join(person["documents"]) for person in people if person["last"] != "Dunmarrow")


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        ("orcid", *ORCIDS),
        ("author_id", "99000001", "99000002"),
        ("author_id", "DE-588:1", "DE-588:2"),
        ("author_id", "https://ids.example/people/1", "http://ids.example/people/2"),
    ],
)
def test_an_identifier_decides_who_is_who(key, one, other):
    authors = [("Ida <Roeburn>", {key: one}), ("Ida <Roeburn>", {key: other}), ("I. <Marsh>", {key: one})]
    assert grouped(records(*authors)) == ["02", "1"]


def test_a_name_without_an_identifier_is_no_bridge_between_two():
    authors = [("Ida <Roeburn>", {"orcid": ORCIDS[0]}), "Ida <Roeburn>", ("Ida <Roeburn>", {"orcid": ORCIDS[1]})]
    assert grouped(records(*authors)) in (["01", "2"], ["0", "12"])


@pytest.mark.parametrize("ids", [("99000001", "DE-588:1"), ("A-1234-2010", "ResearcherID:B-1111-2012")])
def test_ids_that_one_person_may_have_together_part_nobody(ids):
    assert grouped(records(*(("Ida <Roeburn>", {"author_id": each}) for each in ids))) == ["01"]


def test_an_orcid_outranks_an_author_id_and_the_user_outranks_both(tmp_path):
    split = records(*(("Ida <Roeburn>", {"orcid": ORCIDS[0], "author_id": each}) for each in ("99000001", "99000002")))
    (ida,) = (person for person in build_network(split).people if person["orcid"])
    assert (ida["orcid"], ida["author_ids"], ida["works"]) == (ORCIDS[0], ["99000001", "99000002"], 2)
    assert grouped(records(*(("Ida <Roeburn>", {"orcid": each, "author_id": "99000001"}) for each in ORCIDS))) == [
        "0",
        "1",
    ]
    (tmp_path / "fix.csv").write_text(
        "verdict,name,document,other_name,other_document\ndifferent,Ida Roeburn,0,Ida Roeburn,1"
    )
    assert grouped(split, corrections=tmp_path / "fix.csv") == ["0", "1"]


def test_an_author_whom_two_databases_divide_differently_is_one_person():
    names = ["<Quiroga>, L.M.", "<Luis>, Mateo Quiroga"]
    network = build_network(listing(name, [name, FRIEND], doi="10.5555/1", kind="record") for name in names)
    assert (len(network.works), len(network.people)) == (1, 2)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Y.-T. <Kuang>", "Yuwen <Kuang>"),
        ("Yufen <Kuang>", "Yuwen <Kuang>"),
        ("Jian <Kuang>", "Jianwen <Kuang>"),
        ("<Pham> Thi Lan Huong", "<Pham> Thi Yen"),
        ("Mario <Ostrey>", "Maria <Ostrey>"),
        ("Daniel <Ostrey>", "Daniela <Ostrey>"),
        ("<Soler-Ostrey> M", "<Ostrey> MTB"),
        ("Ida A. <Ostrey>", "Ida B. <Ostrey>"),
    ],
)
def test_given_names_that_conflict_are_never_merged(one, other):
    assert grouped(records(one, other), min_confidence=0) == ["0", "1"]
    own_page = page("0", f"[{FRIEND}]", f"[{one}], [{FRIEND}] :: On ice", f"[{other}], [{FRIEND}] :: On mud")
    assert grouped([own_page], min_confidence=0) == ["0", "0"]


def test_a_form_that_two_people_share_is_no_bridge_between_them():
    authors = ["Ida A. <Ostrey>", "Ida <Ostrey>", "Ida <Ostrey>", "Ida B. <Ostrey>"]
    pages = [
        page(str(n), f"[{FRIEND}]", *(f"[{each}], [{FRIEND}] :: On {each[:5]}" for each in pair))
        for n, pair in enumerate([authors[:2], authors[2:]])
    ]
    assert grouped(pages, min_confidence=0) == ["0", "1"]


@pytest.mark.parametrize(("one", "other"), [("Y.-W. <Kuang>", "Yuwen <Kuang>"), ("Dmitry <Ostrey>", "Dmitri <Ostrey>")])
def test_other_spellings_of_a_given_name_may_be_merged(one, other):
    assert grouped(records(one, other), min_confidence=0) == ["01"]


SPELLINGS = ["Ida <Roeburn>", "I. <Roeburn>", "<Roeburn> IM", "Ida M. <Roeburn>", "<林>薇] ([Wei <Lin>", "W. <Lin>"]


@given(st.lists(st.lists(st.sampled_from(SPELLINGS), min_size=1, max_size=4), max_size=3), st.sampled_from([0, 0.98]))
def test_links_hold_all_of_a_person_s_spellings_together(pages, least):
    documents = [page(str(n), f"[{FRIEND}]", *(f"[{name}])" for name in names)) for n, names in enumerate(pages)]
    network = build_network(documents, min_confidence=least)
    assert all(link["confidence"] >= least for link in network.links)
    for person in network.people:
        graph = networkx.empty_graph(person["variants"])
        graph.add_edges_from(
            (row["name"], row["other_name"]) for row in network.links if row["person"] == person["person"]
        )
        assert networkx.is_connected(graph)


def test_a_merger_within_a_page_is_undone_by_its_row(tmp_path):
    own_page = page("a", f"[{FRIEND}]", "[Ida <Roeburn>] :: On ice", "[<Roeburn> IM] :: On mud")
    (link,) = build_network([own_page]).links
    assert link["reason"] == "same page"
    (tmp_path / "fix.csv").write_text(f"verdict,{','.join(link)}\ndifferent,{','.join(map(str, link.values()))}")
    assert grouped([own_page], corrections=tmp_path / "fix.csv") == ["a", "a"]


MEMBERS = page("", "Members", "[<篠崎> 和真]（[Kazuma <Shinozaki>]）", "[Wei <Lin>] ([<林>薇])", "[Al <Ash>]")
PAPERS = page("", "[<篠崎> 和真], [<林>薇] :: 湖の氷", "[Wei <Lin>], [Kazuma <Shinozaki>] :: On mud")


@pytest.mark.parametrize(
    ("members", "papers"),
    [
        ("https://lab.example/people/", "https://lab.example/papers/all.html"),
        ("lab/index.html", "lab/papers/index.html"),
        ("lab/members.html", "lab/papers.html"),
    ],
)
def test_a_name_in_two_scripts_is_one_person_across_the_site(members, papers):
    network = build_network([replace(MEMBERS, id=members), replace(PAPERS, id=papers)])
    assert sorted(sorted(person["variants"]) for person in network.people) == [
        ["Al Ash"],
        ["Kazuma Shinozaki", "篠崎 和真"],
        ["Wei Lin", "林薇"],
    ]
    assert [edge["joint_works"] for edge in network.edges] == [2]


def test_brackets_count_even_where_their_name_was_not_found():
    members = page("lab/index.html", "[<篠崎> 和真]（Kazuma SHINOZAKI）", "[Wei <Lin>] (林薇)", "[Al <Ash>] (湖沼大学)")
    network = build_network([members, replace(PAPERS, id="lab/papers.html")])
    assert (len(network.people), [edge["joint_works"] for edge in network.edges]) == (3, [2])


def test_two_scripts_say_nothing_of_a_namesake_on_another_site():
    other = page("https://other.example/a", "[Wei <Lin>], [Bo <Birch>] :: Register allocation")
    network = build_network([replace(MEMBERS, id="https://lab.example/"), other])
    assert [person["works"] for person in network.people if "林薇" in person["variants"]] == [0]


def test_a_correction_may_name_someone_in_either_order(tmp_path):
    (tmp_path / "fix.csv").write_text("verdict,name,other_name\nsame,和真 篠崎,Al Ash", "utf-8")
    assert len(build_network([MEMBERS], corrections=tmp_path / "fix.csv").people) == 2
