"""Batch folders that a release wrote are still read and resumed."""

import csv
import io
import json

import pytest
from released.comparing import like, records
from released.observe import expected

from cognomen import pipeline
from cognomen.readers import Reading
from cognomen.records import to_record

each_format = pytest.mark.parametrize("format", ["jsonl", "parquet"])
second = pytest.mark.parametrize("release", ["0.2.0"])


def assert_same_people(output, release):
    """Which mentions are one person is worked out anew, and may improve; so only mentions are compared."""
    found, before = (
        sorted((person["document"], mention) for person in people for mention in person["mentions"])
        for people in (records(output), expected(release, "people.jsonl"))
    )
    assert found == before


def read(folder):
    return list(pipeline.run([str(folder)], Reading(), pipeline.Search(), None, print))


@each_format
def test_people_reads_a_batch(run, release, format):
    assert_same_people(run("people", f"batch-{format}", "-f", "jsonl"), release)


@each_format
@pytest.mark.parametrize("finished", [slice(None), slice(0, None, 2), slice(1, None, 2)], ids=["all", "even", "odd"])
def test_a_batch_resumes_and_keeps_its_finished_parts(old, run, release, format, finished):
    folder = old / f"batch-{format}"
    counts = json.loads((folder / "manifest.json").read_bytes())["counts"]
    journal = (folder / "journal").read_text("utf-8").splitlines(keepends=True)[finished]
    (folder / "journal").write_text("".join(journal), "utf-8")
    parts = [folder / entry["part"] for entry in records("".join(journal)) if entry["part"]]
    before = [(part.stat().st_mtime_ns, part.read_bytes()) for part in parts]

    options = ["--model", "models/default", "--workers", 1, "-f", format]
    run("batch", "inputs", *options, "-o", folder.name, code=int(bool(counts["errors"])))
    assert parts and [(part.stat().st_mtime_ns, part.read_bytes()) for part in parts] == before
    after = json.loads((folder / "manifest.json").read_bytes())["counts"]
    assert all(after[key] == counts[key] for key in ("documents", "names", "errors", "skipped"))
    assert_same_people(run("people", folder.name, "-f", "jsonl"), release)


@second
@each_format
@pytest.mark.parametrize("batch", ["batch", "members", "cells"])
def test_every_key_of_a_batch_comes_back(old, batch, format):
    before = [line for part in sorted(old.glob(f"{batch}-jsonl/part-*")) for line in records(part.read_text("utf-8"))]
    found = [json.loads(json.dumps(to_record(each, affiliations=True))) for each in read(old / f"{batch}-{format}")]
    assert like(found, before) == before


@second
@each_format
def test_a_batch_s_documents_have_their_kinds(old, format):
    assert [document.kind for document in read(old / f"batch-{format}")] == ["record", "page", "page"]
    assert {document.kind for document in read(old / f"cells-{format}")} == {"cell"}


@second
@each_format
def test_stored_members_are_exported_with_group_and_affiliation(run, format):
    table = run("find", f"members-{format}", "--investigators", "--affiliations", "-f", "csv")
    members = {row["last"]: row for row in csv.DictReader(io.StringIO(table)) if row["last"]}
    assert len(members) == 8
    assert (members["Okoro"]["group"], members["Okoro"]["affiliation"]) == ("PLOVER Study Group", "Aldwick Institute")


@second
def test_a_batch_of_other_steps_models_is_left_as_it_is(old, cli):
    before = {path: path.read_bytes() for path in old.glob("members-jsonl/*")}
    done = cli("batch", "inputs", "--investigators", "--affiliations", "-o", "members-jsonl", cwd=old)
    assert done.returncode == 1 and "cognomen 0.2.0" in done.stderr and "new folder" in done.stderr
    assert {path: path.read_bytes() for path in before} == before
