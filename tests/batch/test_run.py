import gzip
import json
import shutil

import pandas as pd
import pytest

from cognomen import InputError, OutputError
from cognomen.batch.run import RunSettings, run_batch, summary
from cognomen.models.bundle import BUNDLED
from cognomen.pipeline import Search
from cognomen.progress import status
from cognomen.readers import Limits, Reading


def run(crawl, *inputs, model=None, format="jsonl", reading=None, search=None, **settings):
    paths = [str(path) for path in inputs or [crawl.inputs]]
    settings = RunSettings(workers=1, shard_mb=0.002, **settings)
    return run_batch(paths, crawl.out, reading or Reading(), search or Search(), settings, model=model, format=format)


def test_every_document_ends_in_a_part_or_in_the_errors(crawl):
    (crawl.inputs / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (crawl.inputs / "b.jsonl.gz").write_bytes(gzip.compress(b'{"text": "Fine."}\n\n{"text": \n{"id": 4}\n'))
    counts = run(crawl, crawl.inputs, crawl.inputs / "a.jsonl")
    errors = crawl.lines("errors.jsonl")
    assert [(error["file"].rpartition("/")[2], error.get("line")) for error in errors] == [
        ("b.jsonl.gz", 3),
        ("b.jsonl.gz", 4),
        ("photo.png", None),
    ]
    assert [error["cause"][:11] for error in errors] == ["broken JSON", 'no "text" s', "a picture, "]
    identifiers = [record["id"] for record in crawl.lines("part-*")]
    assert len(set(identifiers)) == len(identifiers) == counts["documents"] == 68
    assert counts["parts"] > 5
    assert crawl.manifest()["counts"] == counts

    before = crawl.stamps()
    assert run(crawl) == counts
    assert (crawl.stamps(), crawl.lines("errors.jsonl")) == (before, errors)


def test_changed_new_and_missing_files(crawl, capsys):
    run(crawl)
    before = crawl.stamps()
    (crawl.inputs / "page5.html").write_text("<p>Dr. Oliver Brandt has moved in.")
    (crawl.inputs / "new.txt").write_text("We thank Martin Sandoval.")
    (crawl.out / "part-000001.jsonl").unlink()
    run(crawl)
    crawl.check_whole()
    messages = capsys.readouterr().err
    assert "page5.html" in messages
    assert "part-000001.jsonl" in messages
    assert crawl.stamps()["part-000000.jsonl"] == before["part-000000.jsonl"]

    (crawl.inputs / "page0.html").unlink()
    with pytest.raises(InputError, match=r"page0\.html.*--prune"):
        run(crawl)
    assert crawl.manifest()["complete"]
    run(crawl, prune=True)
    crawl.check_whole()


def test_failures_are_retried_on_request(crawl):
    (crawl.inputs / "long.txt").write_text("Nobody is named here. " * 100)
    assert run(crawl, reading=Reading(limits=Limits(file_mb=0.001)))["errors"] == 1
    assert run(crawl)["errors"] == 1
    assert run(crawl, retry_failed=True)["errors"] == 0
    crawl.check_whole()
    assert crawl.lines("errors.jsonl") == []


def test_refusals_leave_the_folder_as_it_was(crawl):
    crawl.out.mkdir()
    (crawl.out / "part-000000.jsonl").write_text("someone's own file")
    with pytest.raises(OutputError, match="holds other files"):
        run(crawl)
    (crawl.out / "part-000000.jsonl").unlink()
    run(crawl)
    before = crawl.stamps()

    with pytest.raises(OutputError, match=r"begun with --min-confidence 0\.0"):
        run(crawl, search=Search(min_confidence=0.5))
    with pytest.raises(OutputError, match="begun without --column"):
        run(crawl, reading=Reading(column="Authors"))
    model = shutil.copytree(BUNDLED, crawl.root / "model")
    run(crawl, model=model)  # the same model in another place
    manifest = json.loads((model / "manifest.json").read_text())
    manifest["settings"]["calibration"] = [0] * len(manifest["settings"]["calibration"])
    (model / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(OutputError, match="another model"):
        run(crawl, model=model)
    for wrong, message in (("-", "standard input"), ("nowhere", "no such file"), (crawl.out, "output folder")):
        with pytest.raises(InputError, match=message):
            run(crawl, wrong)
    (crawl.out / "manifest.json").write_text(json.dumps(crawl.manifest() | {"format_version": 2}))
    with pytest.raises(InputError, match="too new"):
        run(crawl)
    assert crawl.stamps() == before


def test_parquet_has_a_row_per_name_and_one_for_a_document_without(crawl):
    crawl.out = crawl.inputs / "out"  # inside the input, and not read as input
    (crawl.inputs / "empty.jsonl").write_text('{"id": "none \\ud800", "text": "Nothing.", "year": 2020}\n')
    counts = run(crawl, format="parquet")
    assert run(crawl, format="parquet") == counts
    table = pd.concat(map(pd.read_parquet, sorted(crawl.out.glob("part-*.parquet"))))
    assert table.document.nunique() == counts["documents"] == 68
    assert table.text.count() == counts["names"] == len(table) - 1
    first = table.iloc[0]
    assert (first["first"], first["last"], first["start"], first["mention"]) == ("Maria", "Lindqvist", 11, 0)
    assert table[table.text.isna()][["document", "fields"]].values.tolist() == [["none ?", '{"year": 2020}']]


def test_json_lines_need_no_extra_and_the_rest_names_it(crawl):
    crawl.open_gate()
    with (crawl.root / "sitecustomize.py").open("a") as site:
        site.write("sys.modules.update(dict.fromkeys(['pyarrow', 'warcio', 'dask', 'distributed']))\n")
    assert crawl.run("--workers", 1).returncode == 0
    assert "'cluster' extra" in crawl.run("--scheduler", "never://used").messages
    assert "'cluster' extra" in crawl.run("--format", "parquet").messages


def test_notices_reach_the_parts_the_folder_and_the_summary_and_outlast_a_resume(crawl):
    (crawl.inputs / "linked").symlink_to(crawl.root)
    search = Search(investigators=True)
    counts = run(crawl, search=search)
    skipped, *notices = crawl.lines("notices.jsonl")
    assert skipped["source"].endswith("linked")
    assert notices and notices == [notice for record in crawl.lines("part-*") for notice in record.get("notices", [])]
    assert f"{len(notices) + 1} notices, see notices.jsonl" in summary(crawl.out, counts)
    assert (run(crawl, search=search), crawl.lines("notices.jsonl")) == (counts, [skipped, *notices])
    with pytest.raises(OutputError, match="begun with --investigators;"):
        run(crawl)


def test_a_journal_with_other_fields_keeps_its_parts_and_a_newer_one_is_refused(crawl):
    counts, before = run(crawl), crawl.stamps()

    def rewrite(**changes):
        entries = [
            {key: value for key, value in e.items() if key != "notices"} | changes for e in crawl.lines("journal")
        ]
        (crawl.out / "journal").write_text("".join(json.dumps(entry) + "\n" for entry in entries))

    rewrite(added_later=1)
    assert run(crawl) == counts
    rewrite(format_version=99)
    with pytest.raises(InputError, match="journal format 99 is too new"):
        run(crawl)
    assert crawl.stamps() == before


def test_the_status_gives_the_time_left():
    assert status("1,200 documents", 60, done=1_000, left=90_000) == "1,200 documents, 1:30:00 left"


def test_one_archive_spreads_over_shards(crawl):
    def response(number, status):
        http = f"HTTP/1.1 {status}\r\nContent-Type: text/html\r\n\r\n<p>We thank Peter Okafor.{' ' * 900}"
        head = f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.org/{number}\r\n"
        return f"{head}Content-Length: {len(http)}\r\n\r\n{http}\r\n\r\n".encode()

    statuses = ["200 OK"] * 5 + ["404 Not Found"]
    (crawl.root / "crawl.warc").write_bytes(b"".join(response(*each) for each in enumerate(statuses)))
    counts = run(crawl, crawl.root / "crawl.warc")
    assert counts == {"documents": 5, "names": 5, "errors": 0, "notices": 0, "skipped": 1, "parts": 3}
    assert [record["id"] for record in crawl.lines("part-*")] == [f"https://example.org/{n}" for n in range(5)]
