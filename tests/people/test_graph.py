from dataclasses import replace

import networkx
from markup import labelled

from cognomen import Block
from cognomen.people.passages import passages
from cognomen.people.report import report

FILLER = "Some words that name nobody at all. " * 7


def sizes(page):
    return list(map(len, passages(page)))


def graph_of(pages, folder, max_together=200):
    report(iter(pages), folder / "p.csv", None, graph=folder / "g.graphml", max_together=max_together)
    return networkx.read_graphml(folder / "g.graphml")


def test_a_line_holds_its_people_together(tmp_path):
    page = labelled("[Jane <Doe>]\n[<Doe> J], [<Roe> K], [<Poe> L]. One.\n[<Roe> K] and [J. <Doe>]. Two.")
    edges = graph_of([page], tmp_path).edges(data="weight")
    assert list(edges) == [("d1p1", "d1p2", 2), ("d1p1", "d1p3", 1), ("d1p2", "d1p3", 1)]


def test_a_page_on_one_line_is_not_one_group():
    page = labelled(f"[<Doe> J], [<Roe> K]. {FILLER} [<Poe> L], [<Moe> M]. {FILLER * 2}")
    assert sizes(page) == [2, 2]


def test_a_reference_holds_together_however_long():
    page = labelled(f"[<Doe> J]. {FILLER * 3} In: [<Roe> K]")
    assert sizes(replace(page, blocks=(Block(0, len(page.text), "reference"),))) == [2]


def test_the_graph_keeps_documents_apart_and_text_as_text(tmp_path, capsys):
    awkward = labelled("[Jane <Doe>] and [Kim <Roe>]\n[J. <Doe>], [K. <Roe>]", 'a <&"\x00\ud800')
    graph = graph_of([awkward, labelled("[Jane <Doe>], [Kim <Roe>], [Lee <Poe>]", "b")], tmp_path, max_together=2)
    assert [label for _, label in graph.nodes(data="label")] == ["Jane Doe", "Kim Roe"] * 2 + ["Lee Poe"]
    assert list(graph.edges(data="weight")) == [("d1p1", "d1p2", 2)]
    assert graph.nodes["d1p1"]["document"] == 'a <&"\ufffd\ufffd'
    assert "--max-together" in capsys.readouterr().err
