import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from listings import listing, page
from markup import labelled, write_corpus

from cognomen import InputError
from cognomen.document import Member, Work
from cognomen.network.building import build_network

PEOPLE = [(f"Al <{tree}>", {"author_id": str(n)}) for n, tree in enumerate("Ash Birch Cedar Damson Elm".split())]


@given(st.lists(st.sets(st.integers(0, len(PEOPLE) - 1), min_size=2), min_size=1, max_size=6))
def test_each_joint_work_gives_each_author_a_fractional_weight_of_one(teams):
    network = build_network(
        listing(str(n), [PEOPLE[at] for at in team], doi=f"10.5555/{n}") for n, team in enumerate(teams)
    )
    strength = Counter()
    for edge in network.edges:
        strength.update(dict.fromkeys((edge["source"], edge["target"]), edge["fractional_weight"]))
    assert strength == pytest.approx({person["person"]: person["works"] for person in network.people}, abs=1e-4)


def test_the_vosviewer_file_has_the_documented_shape(tmp_path):
    build_network([listing("a", PEOPLE[:3]), listing("b", PEOPLE[:2], "On mud"), page("c", "[Bo <Fir>]")]).write(
        tmp_path
    )
    network = json.loads((tmp_path / "vosviewer.json").read_bytes())["network"]
    assert network["items"] == [
        {"id": 1, "label": "Al Ash", "weights": {"Works": 2}},
        {"id": 2, "label": "Al Birch", "weights": {"Works": 2}},
        {"id": 3, "label": "Al Cedar", "weights": {"Works": 1}},
    ]
    assert network["links"] == [
        {"source_id": 1, "target_id": 2, "strength": 1.5},
        {"source_id": 1, "target_id": 3, "strength": 0.5},
        {"source_id": 2, "target_id": 3, "strength": 0.5},
    ]


def test_a_work_has_what_any_of_its_listings_states():
    (work,) = build_network([listing("a", PEOPLE, doi="10.5555/X"), listing("b", PEOPLE, venue="Mud", pmid="7")]).works
    assert (work["venue"], work["doi"], work["pmid"]) == ("Mud", "10.5555/x", "7")


def test_pages_say_what_each_document_gave():
    own = page("own", "[Ida <Roeburn>]", "[I. <Roeburn>], [Al <Ash>] :: On ice")
    network = build_network([own, page("cut", "Nothing.").noting("cut short", "line 2")])
    (owner,) = (person["person"] for person in network.people if person["own_pages"])
    assert [list(row.values()) for row in network.pages] == [
        ["cut", "page", 0, 0, 0, None, ["line 2: cut short"]],
        ["own", "page", 3, 1, 0, owner, []],
    ]
    assert network.summary().splitlines()[1] == "1 document gave no work or member, 1 document with notices"


def test_a_work_without_a_printed_author_counts_once_and_editors_get_no_ties(tmp_path):
    text = "[Ida <Roeburn>]\nOn mud\n[Al <Ash>], [Bo <Birch>] (eds): On ice"
    works = (Work(12, 18, "On mud", with_owner=True), Work(19, 49, "On ice", editors=(1, 2)))
    network = build_network(replace(labelled(text, id), works=works) for id in "ab")
    assert [(work["title"], len(work["authors"]), work["listings"]) for work in network.works] == [
        ("On mud", 1, 2),
        ("On ice", 0, 2),
    ]
    assert network.edges == []
    network.write(tmp_path)
    assert '"works":[[0],[]]' in (tmp_path / "network.html").read_text("utf-8")


def test_members_are_linked_to_their_site_s_authors_and_get_no_ties():
    people = page("lab/people.html", "People", "[Wei <Wang>] ([<王>伟]), 2016-2020", "[Bo <Birch>]")
    wang, twin, birch = people.names
    roster = (*(Member(name, "phd", True, from_year=2016, to_year=2020) for name in (wang, twin)), Member(birch))
    network = build_network(
        [replace(people, roster=roster), page("lab/papers.html", "[B. <Birch>], [Al <Ash>] :: Ice")]
    )
    columns = ("site", "position", "former", "from_year", "to_year", "line")
    assert [[row[column] for column in columns] for row in network.members] == [
        ["lab", "phd", True, 2016, 2020, "Wei Wang (王伟), 2016-2020"],
        ["lab", "member", False, None, None, "Bo Birch"],
    ]
    (edge,) = network.edges
    assert network.members[1]["person"] in (edge["source"], edge["target"])
    assert [row["members"] for row in network.pages] == [0, 2]


@pytest.mark.slow
def test_an_unknown_table_is_refused_and_has_its_row(cli, pages, tmp_path):
    (tmp_path / "mine.csv").write_text('Who,What\n"Roeburn, Ida; Ash, Al",On ice\n"Ash, Al; Birch, Bo",On mud\n')
    write_corpus(tmp_path / "a.jsonl", pages)
    done = cli("network", "mine.csv", "a.jsonl", "-o", "out", cwd=tmp_path)
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("mine.csv", "--column", "'Who'", "'What'"))
    assert "1 input failed; see out/pages.csv" in done.stdout
    assert (tmp_path / "out" / "pages.csv").read_text().splitlines()[1].startswith("mine.csv,,0,0,0,,")


def test_a_table_that_a_batch_read_as_text_is_refused():
    with pytest.raises(InputError, match="read as running text"):
        build_network([labelled("[Al <Ash>]\t[Bo <Birch>]", "mine.csv")])
