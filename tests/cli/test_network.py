import csv

from markup import labelled, write_corpus
from typer.testing import CliRunner

from cognomen.cli import app


def test_the_notices_of_many_pages_are_counted_and_left_to_their_table(tmp_path):
    pages = [labelled(f"Page {number} thanks [Ida <Roe>].", f"p{number}").noting("cut short") for number in range(8)]
    corpus = write_corpus(tmp_path / "a.jsonl", pages)
    done = CliRunner().invoke(app, ["network", str(corpus), "-o", str(tmp_path / "out")], catch_exceptions=False)
    assert done.stderr.count("cut short") == 5
    assert "3 more notices about documents; see" in done.stderr
    assert "no document lists a work" in done.stderr  # which the table lacks
    with (tmp_path / "out/pages.csv").open() as table:
        assert ["cut short" in row["notices"] for row in csv.DictReader(table)] == [True] * 8
