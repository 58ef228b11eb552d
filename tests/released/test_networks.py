"""A network folder and corrections that a release wrote still serve."""

import csv

import pytest

pytestmark = pytest.mark.parametrize("release", ["0.2.0"])


def table(path, *columns):
    with path.open(encoding="utf-8-sig", newline="") as rows:
        return sorted([row[column] for column in columns] for row in csv.DictReader(rows))


def contents(folder):
    return {
        "people": table(folder / "people.csv", "person", "name", "variants", "mentions", "works", "coauthors"),
        "works": table(folder / "works.csv", "title", "year", "listings"),
        "edges": table(folder / "edges.csv", "source", "target", "joint_works"),
    }


@pytest.mark.parametrize(("source", "out"), [("pages-jsonl", "network"), ("network/mentions.jsonl", "again")])
def test_the_same_network_is_built_from_its_batch_or_its_mentions(old, run, source, out):
    before = contents(old / "network")
    run("network", source, "--corrections", "corrections.csv", "-o", out)
    assert contents(old / out) == before
