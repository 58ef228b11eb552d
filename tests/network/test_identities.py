from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markup import labelled

from cognomen import InputError
from cognomen.network import clustering
from cognomen.network.building import build_network
from cognomen.network.labels import best_attested
from cognomen.network.likeness import blocks, likeness
from cognomen.people.folding import fold_name, spelling_of

HEADER = "verdict,name,document,other_name,other_document\n"
WORDS = "alder basalt cobalt dune ember fjord garnet heather ivory juniper kelp lichen marble nettle".split()


def name(marked):
    return labelled(f"[{marked}]").names[0]


def reference(number, *authors):
    title = " ".join(Random(number).sample(WORDS, 5)).capitalize()
    return labelled(f"{', '.join(f'[{each}]' for each in authors)}. {title}. Journal of Stones, 2020.", f"r{number}")


def documents_of(network, last):
    return sorted(person["documents"] for person in network.people if person["last"] == last)


def test_people_works_and_edges(network):
    names = {person["person"]: person["name"] for person in network.people}
    edges = {
        frozenset((names[edge["source"]], names[edge["target"]])): (
            edge["joint_works"],
            edge["first_year"],
            edge["last_year"],
        )
        for edge in network.edges
    }
    assert edges == {
        frozenset(("Ida Roeburn", "Kim Dunmarrow")): (2, 2019, 2021),
        frozenset(("Ida Roeburn", "Yun Wang")): (1, 2019, 2019),
        frozenset(("Ida Roeburn", "A Feldspar")): (1, 2022, 2022),
        frozenset(("Kim Dunmarrow", "Yun Wang")): (1, 2019, 2019),
        frozenset(("Kim Dunmarrow", "Lars Obuya")): (1, 2015, 2015),
        frozenset(("Yi Wang", "C. Brightwater")): (1, 2011, 2011),
        frozenset(("Yi Wang", "D. Northcote")): (1, 2012, 2012),
    }


def test_an_edge_is_traced_to_its_lines(network, pages):
    (edge,) = [edge for edge in network.edges if edge["joint_works"] == 2]
    sources = [source for source in network.sources if source["work"] in edge["works"]]
    assert [source["document"] for source in sources] == ["ida.html", "kim.html", "ida.html"]
    texts = {page.id: page.text for page in pages}
    assert all(texts[each["document"]][each["start"] : each["end"]] == each["line"] for each in sources)


@pytest.mark.parametrize(
    ("one", "other", "may_be_one"),
    [
        ("Inés <Soler Vidal>", "I. <Soler>", True),
        ("Inés Soler <Vidal>", "Inés <Soler>", True),
        ("Jörg <Kröll>", "<Kroell> J", True),
        ("Bill <Poe>", "W. <Poe>", True),
        ("T. Robin <Poe>", "Robin <Poe>", True),
        ("Dmitry <Poe>", "Dmitri <Poe>", True),
        ("Zhang <Weiming>", "Weiming <Zhang>", True),
        ("Peter <Poe>", "Patricia <Poe>", False),
        ("Min <Chen>", "Ming <Chen>", False),
        ("<Poe> JA", "<Poe> JB", False),
        ("伟 <王>", "伟明 <王>", False),
    ],
)
def test_names_that_may_be_one_person_s_meet_in_a_block(one, other, may_be_one):
    one, other = fold_name(name(one)), fold_name(name(other))
    assert bool(likeness(one, other) and blocks(one) & blocks(other)) == may_be_one


def test_a_rare_name_is_enough_but_a_common_one_needs_co_authors():
    network = build_network(
        [
            reference(1, "Y. <Wang>", "Ida <Roeburn>", "Kim <Dunmarrow>"),
            reference(2, "Y. <Wang>", "Ida <Roeburn>", "Kim <Dunmarrow>"),
            reference(3, "Y. <Wang>", "Lars <Obuya>"),
            reference(4, "Ida <Roeburn>", "Ann <Feldspar>"),
        ]
    )
    assert documents_of(network, "Wang") == [["r1", "r2"], ["r3"]]
    assert documents_of(network, "Roeburn") == [["r1", "r2", "r4"]]


def test_two_authors_of_one_work_are_never_one_person():
    network = build_network([reference(n, "Y. <Wang>", "Y. <Wang>", "Ida <Roeburn>") for n in (1, 2)], min_confidence=0)
    assert all(len(set(work["authors"])) == 3 for work in network.works)


def test_initials_that_fit_two_people_equally_join_neither():
    firsts = ("Peter", "Patricia", "P.")
    network = build_network(reference(n, f"{first} <Okafor>", "Ida <Roeburn>") for n, first in enumerate(firsts))
    assert documents_of(network, "Okafor") == [["r0"], ["r1"], ["r2"]]


def test_min_confidence_trades_links(pages):
    sizes = [len(build_network(pages, min_confidence=level).people) for level in (0, 0.6, 1)]
    assert sizes[0] <= sizes[1] < sizes[2]
    assert min(link["confidence"] for link in build_network(pages, min_confidence=0.9).links) >= 0.9


@pytest.mark.parametrize(
    ("spellings", "label"),
    [
        ({"Ida Roeburn <Ida>": 1, "Ida <Roeburn>": 2}, "Ida Roeburn"),
        ({"Ida <Roeburn Ida>": 1, "I. <Roeburn>": 5}, "I. Roeburn"),
        ({"Ida M. <Roeburn>": 1, "Ida <Roeburn>": 2, "I. <Roeburn>": 9, "<Roeburn>": 20}, "Ida Roeburn"),
        ({"IDA <ROEBURN>": 2, "Ida <Roeburn>": 1}, "Ida Roeburn"),
    ],
)
def test_the_best_attested_name_is_the_label(spellings, label):
    assert str(best_attested({spelling_of(name(marked)): count for marked, count in spellings.items()})) == label


AUTHORS = [
    f"{given} <{last}>" for given, last in product(["Y.", "Yi", "Yun"], ["Wang", "Roeburn", "Soler Vidal", "Soler"])
]


@settings(max_examples=15)
@given(st.lists(st.lists(st.sampled_from(AUTHORS), min_size=1, max_size=4), max_size=25), st.randoms())
def test_the_order_of_inputs_makes_no_difference(teams, random):
    documents = [reference(number, *team) for number, team in enumerate(teams)]
    one, other = build_network(documents), build_network(random.sample(documents, len(documents)))
    assert (one.people, one.edges, one.links, [*one.mentions()]) == (
        other.people,
        other.edges,
        other.links,
        [*other.mentions()],
    )


def test_comparisons_grow_with_a_block_and_not_with_its_square(monkeypatch):
    compared = []
    between = clustering.Evidence.between
    monkeypatch.setattr(clustering.Evidence, "between", lambda *args: compared.append(1) or between(*args))
    counts = []
    for size in (100, 400):
        compared.clear()
        build_network(reference(n, "Y. <Wang>", f"X. <{('Li', 'Liu', 'Chen')[n % 3]}>") for n in range(size))
        counts.append(len(compared))
    assert counts[1] < 6 * counts[0]


def test_a_work_with_very_many_authors_gives_no_edges_and_says_so():
    team = [f"A. <{one.title()}{other}>" for one, other in product(WORDS, WORDS[:2])]
    with pytest.warns(UserWarning, match="no edges for 1 work of over 20 authors"):
        network = build_network([reference(1, *team)], max_authors=20)
    assert (len(network.works[0]["authors"]), network.edges) == (28, [])


def corrected(tmp_path, documents, rows):
    (tmp_path / "fix.csv").write_text(HEADER + rows)
    return build_network(documents, corrections=tmp_path / "fix.csv")


def test_the_user_joins_two_names(tmp_path):
    documents = [reference(n, f"Ida <{last}>", "Al <Ash>") for n, last in enumerate(["Roeburn", "Roeburn", "Marsh"])]
    keys = [person["person"] for person in build_network(documents).people if person["name"].startswith("Ida")]
    for row in ("same,Ida Roeburn,,ida marsh,", f"same,{keys[0]},,{keys[1]},", "Same,Ida Roeburn,r1,Ida Marsh,r2"):
        assert documents_of(corrected(tmp_path, documents, row), "Roeburn") == [["r0", "r1", "r2"]]


@pytest.mark.parametrize("row", ["different,Ida Roeburn,r0,Ida Roeburn,r2", "different,Ida Roeburn,,Ida Roeburn,r2"])
def test_the_user_parts_two_people(tmp_path, row):
    documents = [reference(n, "Ida <Roeburn>", "Al <Ash>") for n in range(3)]
    parted = documents_of(corrected(tmp_path, documents, row), "Roeburn")
    assert len(parted) == 2
    assert not any({"r0", "r2"} <= set(each) for each in parted)


def test_the_user_parts_two_spellings_on_one_page(tmp_path, pages):
    network = corrected(tmp_path, pages, "different,Yi Wang,yi.html,Y. Wang,yi.html")
    assert documents_of(network, "Wang").count(["yi.html"]) == 2


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("maybe,Yi Wang,,Yun Wang,", "correction 1: the verdict 'maybe'"),
        ("same,Yi Wang,,,", "two people are needed"),
        ("different,Yi Wang,,Yi Wang,", "name the document"),
        ("same,Yi Wang,,Yun Wang,\ndifferent,Yun Wang,,Yi Wang,", "correction 2: these two are one person"),
    ],
)
def test_an_unsound_correction_is_refused(tmp_path, pages, rows, cause):
    with pytest.raises(InputError, match=cause):
        corrected(tmp_path, pages, rows)


def test_a_correction_that_names_nobody_is_reported(tmp_path, pages):
    with pytest.warns(UserWarning, match="nobody is called 'Yo Wang'"):
        corrected(tmp_path, pages, "same,Yi Wang,,Yo Wang,")
