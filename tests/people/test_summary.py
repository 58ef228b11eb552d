from dataclasses import replace

import networkx
from markup import labelled

from cognomen import Block
from cognomen.people.graph import graph_writer
from cognomen.people.summary import summarise

FILLER = "Some words that name nobody at all. " * 7


def test_a_line_holds_its_people_together():
    page = labelled("[Jane <Doe>]\n[<Doe> J], [<Roe> K], [<Poe> L]. One.\n[<Roe> K] and [J. <Doe>]. Two.")
    assert summarise(page).named_together() == [[0], [0, 1, 2], [0, 1]]


def test_a_page_on_one_line_is_not_one_group():
    page = labelled(f"[<Doe> J], [<Roe> K]. {FILLER} [<Poe> L], [<Moe> M]. {FILLER * 2}")
    assert summarise(page).named_together() == [[0, 1], [2, 3]]


def test_a_reference_holds_together_however_long():
    page = labelled(f"[<Doe> J]. {FILLER * 3} In: [<Roe> K]")
    assert summarise(replace(page, blocks=(Block(0, len(page.text), "reference"),))).named_together() == [[0, 1]]


def test_the_graph_keeps_documents_apart_and_text_as_text(tmp_path, capsys):
    with graph_writer(tmp_path / "g.graphml", max_together=2) as add:
        add(summarise(labelled("[Jane <Doe>] and [Kim <Roe>]\n[J. <Doe>], [K. <Roe>]", 'a <&"\x00\ud800')))
        add(summarise(labelled("[Jane <Doe>], [Kim <Roe>], [Lee <Poe>]", "b")))
    graph = networkx.read_graphml(tmp_path / "g.graphml")
    assert [label for _, label in graph.nodes(data="label")] == ["Jane Doe", "Kim Roe"] * 2 + ["Lee Poe"]
    assert list(graph.edges(data="weight")) == [("d1p1", "d1p2", 2)]
    assert graph.nodes["d1p1"]["document"] == 'a <&"\ufffd\ufffd'
    assert "--max-together" in capsys.readouterr().err
