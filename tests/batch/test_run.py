import gzip
import json
import shutil

import pandas as pd
import pytest

from cognomen import InputError, OutputError
from cognomen.batch.meter import status
from cognomen.batch.run import Settings, run_batch
from cognomen.batch.work import Options
from cognomen.models.bundle import BUNDLED
from cognomen.readers import Limits


def run(bench, *inputs, model=None, options=None, **settings):
    paths = [str(path) for path in inputs or [bench.crawl]]
    return run_batch(paths, bench.out, model, options or Options(), Settings(workers=1, shard_bytes=2000, **settings))


def test_every_document_ends_in_a_part_or_in_the_errors(bench):
    (bench.crawl / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (bench.crawl / "b.jsonl.gz").write_bytes(gzip.compress(b'{"text": "Fine."}\n\n{"text": \n{"id": 4}\n'))
    counts = run(bench, bench.crawl, bench.crawl / "a.jsonl")
    errors = bench.lines("errors.jsonl")
    assert [(error["file"].rpartition("/")[2], error.get("line")) for error in errors] == [
        ("b.jsonl.gz", 3),
        ("b.jsonl.gz", 4),
        ("photo.png", None),
    ]
    assert [error["cause"][:11] for error in errors] == ["broken JSON", 'no "text" s', "a binary fi"]
    identifiers = [record["id"] for record in bench.lines("part-*")]
    assert len(set(identifiers)) == len(identifiers) == counts["documents"] == 68
    assert counts["parts"] > 5
    assert bench.manifest()["counts"] == counts

    before = bench.stamps()
    assert run(bench) == counts
    assert (bench.stamps(), bench.lines("errors.jsonl")) == (before, errors)


def test_changed_new_and_missing_files(bench, capsys):
    run(bench)
    before = bench.stamps()
    (bench.crawl / "page5.html").write_text("<p>Dr. Oliver Brandt has moved in.")
    (bench.crawl / "new.txt").write_text("We thank Martin Sandoval.")
    (bench.out / "part-000001.jsonl").unlink()
    run(bench)
    bench.check_whole()
    messages = capsys.readouterr().err
    assert "page5.html" in messages
    assert "part-000001.jsonl" in messages
    assert bench.stamps()["part-000000.jsonl"] == before["part-000000.jsonl"]

    (bench.crawl / "page0.html").unlink()
    with pytest.raises(InputError, match=r"page0\.html.*--prune"):
        run(bench)
    assert bench.manifest()["complete"]
    run(bench, prune=True)
    bench.check_whole()


def test_failures_are_retried_on_request(bench):
    (bench.crawl / "long.txt").write_text("Nobody is named here. " * 100)
    assert run(bench, limits=Limits(file_mb=0.001))["errors"] == 1
    assert run(bench)["errors"] == 1
    assert run(bench, retry_failed=True)["errors"] == 0
    bench.check_whole()
    assert bench.lines("errors.jsonl") == []


def test_refusals_leave_the_folder_as_it_was(bench):
    bench.out.mkdir()
    (bench.out / "part-000000.jsonl").write_text("someone's own file")
    with pytest.raises(OutputError, match="holds other files"):
        run(bench)
    (bench.out / "part-000000.jsonl").unlink()
    run(bench)
    before = bench.stamps()

    with pytest.raises(OutputError, match=r"begun with --min-confidence 0\.0"):
        run(bench, options=Options(min_confidence=0.5))
    with pytest.raises(OutputError, match="begun without --column"):
        run(bench, options=Options(column="Authors"))
    model = shutil.copytree(BUNDLED, bench.root / "model")
    run(bench, model=model)  # the same model in another place
    manifest = json.loads((model / "manifest.json").read_text())
    manifest["settings"]["calibration"] = [0] * len(manifest["settings"]["calibration"])
    (model / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(OutputError, match="another model"):
        run(bench, model=model)
    for wrong, message in (("-", "standard input"), ("nowhere", "no such file"), (bench.out, "output folder")):
        with pytest.raises(InputError, match=message):
            run(bench, wrong)
    (bench.out / "manifest.json").write_text(json.dumps(bench.manifest() | {"format_version": 2}))
    with pytest.raises(InputError, match="too new"):
        run(bench)
    assert bench.stamps() == before


def test_parquet_has_a_row_per_name_and_one_for_a_document_without(bench):
    bench.out = bench.crawl / "out"  # inside the input, and not read as input
    (bench.crawl / "empty.jsonl").write_text('{"id": "none \\ud800", "text": "Nothing.", "year": 2020}\n')
    options = Options(format="parquet")
    counts = run(bench, options=options)
    assert run(bench, options=options) == counts
    table = pd.concat(map(pd.read_parquet, sorted(bench.out.glob("part-*.parquet"))))
    assert table.document.nunique() == counts["documents"] == 68
    assert table.text.count() == counts["names"] == len(table) - 1
    first = table.iloc[0]
    assert (first["first"], first["last"], first["start"], first["mention"]) == ("Maria", "Lindqvist", 11, 0)
    assert table[table.text.isna()][["document", "fields"]].values.tolist() == [["none ?", '{"year": 2020}']]


def test_json_lines_need_no_extra_and_the_rest_names_it(bench):
    bench.open_gate()
    with (bench.root / "sitecustomize.py").open("a") as site:
        site.write("sys.modules.update(dict.fromkeys(['pyarrow', 'warcio', 'dask', 'distributed']))\n")
    assert bench.run("--workers", 1).returncode == 0
    assert "'cluster' extra" in bench.run("--scheduler", "never://used").messages
    assert "'cluster' extra" in bench.run("--format", "parquet").messages


def test_the_status_gives_rate_and_time_left():
    assert status(1200, 3, 60, read=1_000, unread=90_000) == "1,200 documents, 3 failed, 20/s, 1:30:00 left"
