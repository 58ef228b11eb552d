from dataclasses import replace

import networkx
import pytest
from markup import labelled

from cognomen import Block
from cognomen.people.census import census, ties
from cognomen.people.graph import graph_writer

FILLER = "Some words that name nobody at all. " * 7
REFERENCES = "[<Roe> K], [<Doe> J]. One.\n[<Poe> L], [<Doe> J]. Two.\n[<Doe> J], [<Moe> M]. Three.\n"


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("[Jane <Doe>]\nI work with [Kim <Roe>] and thank [Kim <Roe>].", "Jane Doe"),
        (FILLER + REFERENCES, "Doe J"),
        (f"The Doe Lab\n{FILLER}\n[Kim <Roe>], student\n[Jane <Doe>], head", "Jane Doe"),
        (f"{FILLER}\nWith [Kim <Roe>].\n© 2024 [Jane <Doe>], [Jane <Doe>]", "Jane Doe"),
        (f"Staff\n{FILLER}\n[Kim <Roe>]\n[Jane <Doe>]\n[Lee <Poe>]", None),
        ("[<Roe> K], [<Doe> J]. One paper.", None),
        ("Nobody.", None),
    ],
)
def test_owner(page, expected):
    owner = census(labelled(page)).owner
    assert (owner and owner.fullest.text) == expected


def test_the_address_tips_the_balance():
    page = f"{FILLER}\n[Kim <Roe>] and\n[Jane <Dunmore>]. Write to [<Dunmore>]."
    assert census(labelled(page)).owner is None
    assert census(labelled(page, "https://example.org/~jdunmore/")).owner.fullest.last == "Dunmore"


def test_ties_count_shared_lines():
    page = labelled("[Jane <Doe>]\n[<Doe> J], [<Roe> K], [<Poe> L]. One.\n[<Roe> K] and [J. <Doe>]. Two.")
    assert ties(census(page).companies()) == {(0, 1): 2, (0, 2): 1, (1, 2): 1}


def test_a_page_on_one_line_is_not_one_company():
    page = labelled(f"[<Doe> J], [<Roe> K]. {FILLER} [<Poe> L], [<Moe> M]. {FILLER * 2}")
    assert census(page).companies() == [[0, 1], [2, 3]]


def test_a_reference_holds_together_over_lines():
    page = labelled("[<Doe> J],\n[<Roe> K]. One. [<Poe> L]")
    assert census(replace(page, blocks=(Block(0, 18, "reference"),))).companies() == [[0, 1], [2]]


def test_the_graph_keeps_documents_apart_and_text_as_text(tmp_path, capsys):
    with graph_writer(tmp_path / "g.graphml", max_together=2) as add:
        add(census(labelled("[Jane <Doe>] and [Kim <Roe>]\n[J. <Doe>], [K. <Roe>]", 'a <&"\x00\ud800')))
        add(census(labelled("[Jane <Doe>], [Kim <Roe>], [Lee <Poe>]", "b")))
    graph = networkx.read_graphml(tmp_path / "g.graphml")
    assert [label for _, label in graph.nodes(data="label")] == ["Jane Doe", "Kim Roe"] * 2 + ["Lee Poe"]
    assert list(graph.edges(data="weight")) == [("d1p1", "d1p2", 2)]
    assert graph.nodes["d1p1"]["document"] == 'a <&"\ufffd\ufffd'
    assert "--max-together" in capsys.readouterr().err
