import csv
import json
from pathlib import Path

import networkx
import pytest
from markup import labelled, write_corpus

from cognomen import pipeline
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
    assert [name for name, row in rows.items() if row["owner"] == "True"] == ["Maria J. Lindqvist"]
    assert rows["Susan Whitfield"]["variants"] == "Whitfield S | Susan Whitfield"
    assert rows["Okafor P"]["ambiguous"] == "True"
    graph = networkx.read_graphml(tmp_path / "g.graphml")
    assert graph.edges["d1p1", f"d1p{rows['Susan Whitfield']['person']}"]["weight"] == 2


def test_names_that_are_given_are_taken_as_they_are(cli, tmp_path):
    # No model would find these.
    corpus = write_corpus(tmp_path / "a.jsonl", [labelled("[the <end>] of [t. <end>]", "=1+1"), labelled("Kim Roe")])
    done = cli("people", "-f", "csv", stdin=corpus.read_bytes())
    assert done.stdout.splitlines()[1:] == ["'=1+1,1,the end,,,end,,2,True,False,the end | t. end"]
    assert "input" in cli("people", corpus, "--graph", corpus).stderr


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
