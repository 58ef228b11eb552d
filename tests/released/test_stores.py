"""Annotation stores that a release wrote are still read and changed."""

import json
from operator import itemgetter

import pytest
from released.comparing import like, records
from released.observe import expected

each_store = pytest.mark.parametrize(("release", "store"), [("0.1.0", "store"), ("0.2.0", "anna"), ("0.2.0", "merged")])


@each_store
def test_a_store_is_valid_and_holds_the_same_names(run, release, store):
    run("annotate", "validate", store)
    found, before = records(run("convert", store, "-f", "jsonl")), expected(release, f"{store}.jsonl")
    found, before = (sorted(documents, key=itemgetter("id")) for documents in (found, before))
    assert like(found, before) == before


@each_store
def test_changing_a_store_loses_nothing(old, run, store):
    paths = sorted(old.glob(f"{store}/*/labels.json"))
    before = [json.loads(path.read_bytes()) | {"comment": "seen"} for path in paths]
    for labels in before:
        del labels["format_version"]
        if ranges := labels.pop("to_check", None):
            labels["doubts"] = [{"start": start, "end": end} for start, end in ranges]
    run("annotate", "mark", store, "--comment", "seen")
    assert like([json.loads(path.read_bytes()) for path in paths], before) == before


@pytest.mark.parametrize(
    ("release", "arguments"),
    [("0.1.0", ["store", "inputs/notes.txt"]), ("0.2.0", ["anna", "loans.csv", "--column", "Authors"])],
)
def test_what_a_store_has_is_not_added_again(run, arguments):
    assert ": 0 added, " in run("annotate", "init", *arguments, "--labels", "none")
