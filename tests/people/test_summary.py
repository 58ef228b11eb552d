from dataclasses import replace

import networkx
import pytest
from markup import labelled

from cognomen import Block
from cognomen.people.graph import graph_writer
from cognomen.people.summary import summarise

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
    owner = summarise(labelled(page)).owner
    assert (owner and owner.fullest.text) == expected


def test_the_address_tips_the_balance():
    page = f"{FILLER}\n[Kim <Roe>] and\n[Jane <Dunmore>]. Write to [<Dunmore>]."
    assert summarise(labelled(page)).owner is None
    assert summarise(labelled(page, "https://example.org/~jdunmore/")).owner.fullest.last == "Dunmore"


def test_a_line_holds_its_people_together():
    page = labelled("[Jane <Doe>]\n[<Doe> J], [<Roe> K], [<Poe> L]. One.\n[<Roe> K] and [J. <Doe>]. Two.")
    assert summarise(page).named_together() == [[0], [0, 1, 2], [0, 1]]


def test_a_page_on_one_line_is_not_one_group():
    page = labelled(f"[<Doe> J], [<Roe> K]. {FILLER} [<Poe> L], [<Moe> M]. {FILLER * 2}")
    assert summarise(page).named_together() == [[0, 1], [2, 3]]


def test_a_reference_holds_together_over_lines():
    page = labelled("[<Doe> J],\n[<Roe> K]. One. [<Poe> L]")
    assert summarise(replace(page, blocks=(Block(0, 18, "reference"),))).named_together() == [[0, 1], [2]]


def test_the_graph_keeps_documents_apart_and_text_as_text(tmp_path, capsys):
    with graph_writer(tmp_path / "g.graphml", max_together=2) as add:
        add(summarise(labelled("[Jane <Doe>] and [Kim <Roe>]\n[J. <Doe>], [K. <Roe>]", 'a <&"\x00\ud800')))
        add(summarise(labelled("[Jane <Doe>], [Kim <Roe>], [Lee <Poe>]", "b")))
    graph = networkx.read_graphml(tmp_path / "g.graphml")
    assert [label for _, label in graph.nodes(data="label")] == ["Jane Doe", "Kim Roe"] * 2 + ["Lee Poe"]
    assert list(graph.edges(data="weight")) == [("d1p1", "d1p2", 2)]
    assert graph.nodes["d1p1"]["document"] == 'a <&"\ufffd\ufffd'
    assert "--max-together" in capsys.readouterr().err
