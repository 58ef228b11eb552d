import csv
import json
from dataclasses import replace
from pathlib import Path

import networkx
import pytest
from markup import labelled, write_corpus

from cognomen import Member, pipeline
from cognomen.batch.run import RunSettings, run_batch
from cognomen.people.report import report
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.readers.sources import fail

PAGE = Path(__file__).parents[2] / "examples" / "homepage.html"


def test_a_page_gives_rows_and_a_graph(cli, tmp_path):
    done = cli("people", PAGE, tmp_path / "absent.html", "-o", tmp_path / "p.csv", "--graph", tmp_path / "g.graphml")
    assert done.returncode == 1
    assert "absent.html" in done.stderr
    rows = {row["name"]: row for row in csv.DictReader((tmp_path / "p.csv").read_text().splitlines())}
    assert [name for name, row in rows.items() if row["owner"] == "true"] == ["Maria J. Lindqvist"]
    assert rows["Susan Whitfield"]["variants"] == "Whitfield S | Susan Whitfield"
    assert rows["Okafor P"]["ambiguous"] == "true"
    graph = networkx.read_graphml(tmp_path / "g.graphml")
    assert graph.edges["d1p1", f"d1p{rows['Susan Whitfield']['person']}"]["weight"] == 2


def test_names_that_are_given_are_taken_as_they_are(cli, tmp_path):
    # No model would find these.
    corpus = write_corpus(tmp_path / "a.jsonl", [labelled("[the <end>] of [t. <end>]", "=1+1"), labelled("Kim Roe")])
    done = cli("people", "-f", "csv", stdin=corpus.read_bytes())
    assert done.stdout.splitlines()[1:] == ["'=1+1,1,the end,,,end,,2,true,false,the end | t. end"]
    assert "input" in cli("people", corpus, "--graph", corpus).stderr


def test_a_person_has_what_any_mention_says_on_request(tmp_path):
    page = labelled("[Ida <Roe>]\n[Bo <Li>]\nby [Ida <Roe>]")
    ida, bo, again = page.names
    names = replace(ida, affiliation="Oslo"), bo, replace(again, affiliation="Kano; Oslo", role="chair")
    roster = Member(ida, "phd", former=True), Member(bo, "staff", former=True), Member(again, "postdoc")
    page = replace(page, names=names, affiliations={"Kano; Oslo": ("Kano", "Oslo")}, roster=roster)

    def written(name, **steps):
        report(iter([page]), tmp_path / name, None, graph=None, max_together=9, **steps)
        return (tmp_path / name).read_text().splitlines()

    rows = csv.DictReader(written("p.csv", affiliations=True, roster=True))
    assert [(row["affiliation"], row["role"], row["position"], row["former"]) for row in rows] == [
        ("Oslo; Kano", "chair", "postdoc", "false"),
        ("", "", "staff", "true"),
    ]
    assert json.loads(written("p.jsonl", roster=True)[1])["former"] is True
    assert written("p.txt", roster=True)[-1].split() == ["Bo", "Li", "1", "former", "staff"]
    assert written("p.csv")[0].endswith(",variants")


@pytest.mark.slow
@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_a_batch_gives_the_same_people_as_its_documents(tmp_path, finder, format):
    (tmp_path / "more.jsonl").write_text('{"text": "Nothing."}\n{"text": "We thank Peter Okafor.", "names": ["x"]}\n')
    inputs = [str(PAGE), str(tmp_path / "more.jsonl")]
    run_batch(inputs, tmp_path / "out", Reading(), Search(), RunSettings(workers=1), format=format)

    def people(paths, finder):
        documents = pipeline.run(paths, Reading(), Search(), finder, fail, keep_names=True)
        report(documents, tmp_path / "p.jsonl", None, graph=tmp_path / "g", max_together=9)
        return list(map(json.loads, (tmp_path / "p.jsonl").read_text().splitlines())), (tmp_path / "g").read_text()

    direct = people(inputs, finder)
    assert direct[0][-1]["mentions"] == [[9, 21]]
    assert people([str(tmp_path / "out")], finder=None) == direct


def test_a_shortened_part_gets_a_notice(cli, tmp_path):
    run_batch([str(PAGE)], tmp_path / "out", Reading(), Search(), RunSettings(workers=1))
    (tmp_path / "out/part-000000.jsonl").write_text("")
    assert "part-000000.jsonl: 0 bytes, but the batch wrote" in cli("people", tmp_path / "out").stderr


def test_works_are_not_left_out_unsaid(cli):
    done = cli("people", PAGE, "--works")
    assert done.returncode == 0
    assert "no place for what --works finds" in done.stderr
