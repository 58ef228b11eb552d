import json
import shutil
from dataclasses import replace

import pytest
from markup import write_corpus
from rosters import newswire as conll
from rosters import rosters

from cognomen.errors import InputError, OutputError
from cognomen.experiments import bench, homepages, investigators, newswire
from cognomen.training.cognn.neural import Settings


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for name in ("homepages", "investigators", "conll2003/native"):
        (folder / name).mkdir(parents=True)
    for seed, (split, native) in enumerate((("train", "train"), ("dev", "testa"), ("test", "testb"))):
        for name in ("homepages", "investigators"):
            write_corpus(folder / name / f"{split}.jsonl", rosters(3, seed))
        (folder / "conll2003" / "native" / f"eng.{native}").write_text(conll(3, seed))
    return folder


@pytest.fixture
def small_networks(monkeypatch):
    monkeypatch.setattr(bench, "Settings", lambda *values, **more: replace(Settings(*values, **more), units=4))


def results(folder, plot):
    assert (folder / plot).read_bytes().startswith(b"\x89PNG")
    assert "no replication" in (folder / "results.md").read_text()
    return json.loads((folder / "results.json").read_text())


def test_homepages_has_every_row_and_goes_on_after_a_kill(data, tmp_path, small_networks, capsys):
    homepages.reproduce(data, tmp_path, epochs=1, optimiser="adam")
    whole = results(tmp_path, "table-1.png")
    assert sum(row["paper_name_f1"] is not None for row in whole["table_1"]) == 17
    assert whole["table_1"][0]["name_f1"] > 90
    assert {row["seed"] for row in whole["seeds"]} == {0, 1, 2, "mean"}
    assert "**[" in whole["figure_6"][0]["output"]

    shutil.rmtree(tmp_path / "models" / "cognn_BIE_FI")
    capsys.readouterr()
    homepages.reproduce(data, tmp_path, epochs=1, optimiser="adam")
    assert capsys.readouterr().err.count("training cognn") == 1
    assert results(tmp_path, "table-1.png") == whole
    with pytest.raises(OutputError, match="other data or settings"):
        homepages.reproduce(data, tmp_path, epochs=2, optimiser="adam")


def test_newswire_has_every_row(data, tmp_path, small_networks):
    newswire.reproduce(data, tmp_path, epochs=1, optimiser="adam")
    rows = results(tmp_path, "table-2.png")["table_2"]
    assert len(rows) == 16
    assert {row["f1"] for row in rows if row["model"] == "CRF"} == {100}


def test_investigators_has_four_tables(data, tmp_path):
    investigators.reproduce(data / "investigators", tmp_path)
    tables = results(tmp_path, "figure-3.png")
    assert [len(tables[f"table_{number}"]) for number in (3, 4, 5, 6)] == [6, 3, 6, 3]
    assert [row["features"] for row in tables["table_4"]] == [62, 186, 310]
    assert tables["table_4"][2]["f1"] > 80


def test_missing_data_and_a_newer_run_are_refused(data, tmp_path):
    with pytest.raises(InputError, match=r"no investigators/train\.jsonl"):
        investigators.reproduce(tmp_path, tmp_path / "out")
    (tmp_path / "run.json").write_text('{"format_version": 99}')
    with pytest.raises(OutputError, match="too new"):
        investigators.reproduce(data, tmp_path)
