"""Stores and batch folders that release 0.1.0 wrote are still read, changed and resumed."""

import json
from operator import itemgetter

import pytest
from released.observe import HERE

FORMATS = ["jsonl", "parquet"]


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def spans(documents):
    return {each["id"]: [[n["start"], n["end"], n["parts"]] for n in each["names"]] for each in documents}


def like(found, expected):
    """Drop the keys that were added since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: like(found[key], inner) for key, inner in expected.items() if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(like, found, expected))
    return found


def assert_same_people(output):
    found, expected = (
        sorted(records(text), key=itemgetter("document", "person"))
        for text in (output, (HERE / "expected/people.jsonl").read_text("utf-8"))
    )
    for person in expected:
        del person["owner"]  # a guess from the page's text, which Parquet parts do not hold
    assert like(found, expected) == expected


def test_a_store_is_valid_and_holds_the_same_names(run):
    run("annotate", "validate", "store")
    expected = records((HERE / "expected/store.jsonl").read_text("utf-8"))
    assert spans(records(run("convert", "store", "-f", "jsonl"))) == spans(expected)


def test_changing_a_store_loses_nothing(old, run):
    paths = sorted(old.glob("store/*/labels.json"))
    expected = [json.loads(path.read_bytes()) | {"uncertain": True} for path in paths]
    run("annotate", "mark", "store", "--uncertain")
    assert like([json.loads(path.read_bytes()) for path in paths], expected) == expected
    assert "0 added, 1 already there" in run("annotate", "init", "store", "inputs/notes.txt", "--labels", "none")


@pytest.mark.parametrize("format", FORMATS)
def test_people_reads_a_batch(run, format):
    assert_same_people(run("people", f"batch-{format}", "-f", "jsonl"))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("finished", [slice(None), slice(0, None, 2), slice(1, None, 2)], ids=["all", "even", "odd"])
def test_a_batch_resumes_and_keeps_its_finished_parts(old, run, format, finished):
    folder = old / f"batch-{format}"
    counts = json.loads((folder / "manifest.json").read_bytes())["counts"]
    journal = (folder / "journal").read_text("utf-8").splitlines(keepends=True)[finished]
    (folder / "journal").write_text("".join(journal), "utf-8")
    parts = [folder / entry["part"] for entry in records("".join(journal)) if entry["part"]]
    before = [(part.stat().st_mtime_ns, part.read_bytes()) for part in parts]

    # The exit code is for the inputs' one broken line.
    run("batch", "inputs", "--model", "models/default", "--workers", 1, "-f", format, "-o", folder.name, code=1)
    assert parts and [(part.stat().st_mtime_ns, part.read_bytes()) for part in parts] == before
    after = json.loads((folder / "manifest.json").read_bytes())["counts"]
    assert all(after[key] == counts[key] for key in ("documents", "names", "errors", "skipped"))
    assert_same_people(run("people", folder.name, "-f", "jsonl"))
