import json
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from markup import labelled, write_corpus
from rosters import UNSEEN, newswire, rosters

import cognomen
from cognomen.errors import InputError, ModelError
from cognomen.models.bundle import open_bundle
from cognomen.models.cognn.tagger import NeuralMember, onnx_network
from cognomen.tagging.annotations import ANNOTATIONS
from cognomen.tagging.tokens import tokenise
from cognomen.training import loop
from cognomen.training.cognn import grid
from cognomen.training.cognn.command import learn
from cognomen.training.cognn.neural import is_cut, train_network
from cognomen.training.cognn.recipes import recipe_for
from cognomen.training.cognn.settings import CrfSettings, NetworkSettings
from cognomen.training.cognn.vectors import Vectors
from cognomen.training.command import train_on_files

QUICK = {"epochs": 6, "optimiser": "adam", "rate": 0.05, "units": 8, "dimensions": 8, "dropout": 0.0}
NAMES = ["Laura Novak", "Peter K. Silva"]


def train_model(model, train, dev, out, labels=(), fusion=None, vectors=None, dimensions=100, grid_runs=None, **more):
    recipe = recipe_for(model, labels, fusion, CrfSettings() if model == "crf" else NetworkSettings(**more))
    train_on_files(partial(learn, recipe, vectors=vectors, dimensions=dimensions, grid_runs=grid_runs), train, dev, out)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    return [write_corpus(folder / "train.jsonl", rosters(24))], [write_corpus(folder / "dev.jsonl", rosters(3, 1))]


@pytest.mark.parametrize(
    ("model", "options", "has_parts"),
    [
        ("crf", {}, False),
        ("crf", {"labels": ["fml"]}, True),
        ("crf", {"labels": ["FI"]}, False),
        ("crf", {"fusion": "early"}, True),
        ("crf", {"fusion": "late"}, True),
        ("bilstm-crf", {}, False),
        ("bilstm-crf", {"fusion": "early"}, True),
        ("bilstm-crf", {"fusion": "late", "labels": ["FML", "FI"]}, True),
        ("cognn", {}, True),
        ("cognn", {"labels": ["BIE", "FML", "FI"]}, True),
    ],
)
def test_trains_saves_reloads_and_predicts(files, tmp_path, model, options, has_parts):
    train_model(model, *files, tmp_path, **({} if model == "crf" else QUICK), **options)
    finder = cognomen.load(tmp_path)
    found = finder.find(UNSEEN)
    assert [name.text for name in found] == NAMES
    assert finder.find(" ") == finder.find("; ;") == []
    assert not (tmp_path / "checkpoints").exists()
    if has_parts:
        assert (found[1].first, found[1].middle, found[1].last) == ("Peter", "K.", "Silva")
        assert finder.parse("Anna Varga").last == "Varga"
    else:
        assert found[1].parts == ()
        with pytest.raises(ModelError, match="FML"):
            finder.parse("Anna Varga")


@pytest.mark.parametrize("labels", ["PER", "CoNLL", "FI+CoNLL", "FML+CoNLL"])
def test_learns_from_conll_columns(tmp_path, labels):
    (tmp_path / "train.conll").write_text(newswire(8))
    train_model("crf", [tmp_path / "train.conll"], [], tmp_path / "model", labels=[labels])
    (name,) = cognomen.load(tmp_path / "model").find("Maria Okoro left Lima for Acme .")
    assert (name.text, name.last) == ("Maria Okoro", "Okoro" if "FML" in labels else None)


def test_the_crf_knows_an_unseen_word_by_its_vector(tmp_path):
    people, things = ["aba", "ebe", "ibi", "obo"], ["aca", "ece", "ici", "oco"]
    documents = [labelled(f"see [<{word}>] now") for word in people] + [labelled(f"see {word} now") for word in things]
    lines = [f"{word} 1 0" for word in (*people, "xyz")] + [f"{word} 0 1" for word in (*things, "zyx")]
    (tmp_path / "vectors.txt").write_text("\n".join(lines))
    train = [write_corpus(tmp_path / "train.jsonl", documents * 3)]
    train_model("crf", train, [], tmp_path / "model", vectors=tmp_path / "vectors.txt", dimensions=2)
    finder = cognomen.load(tmp_path / "model")
    assert (len(finder.find("see xyz now")), len(finder.find("see zyx now"))) == (1, 0)


def test_the_exported_network_scores_as_torch_does_whatever_shares_its_batch(tmp_path):
    heads = [ANNOTATIONS["BIE"], ANNOTATIONS["FI"]]
    vectors = Vectors(["anna"], np.ones((1, 4), np.float32))
    member, graph, _ = train_network(
        heads, rosters(4), [], vectors, NetworkSettings(epochs=2, units=4, rate=0.1), tmp_path / "c.pt"
    )
    exported = NeuralMember(member.heads, member.rows, member.table, onnx_network(graph))
    documents = [*rosters(1, 5), cognomen.Document("Anna Varga, " * 90)]
    alone = exported.score(tokenise(documents[:1]))
    for ours, theirs, own in zip(
        exported.score(tokenise(documents)), member.score(tokenise(documents)), alone, strict=True
    ):
        np.testing.assert_allclose(ours, theirs, atol=1e-4)
        np.testing.assert_allclose(ours[: len(own)], own, atol=1e-4)


def test_only_a_name_that_a_window_cuts_is_left_open():
    entity_of = np.array([1, 1, 2, 3, 3, 3, 4, 5, 5])
    cut = is_cut(entity_of, np.array([0, 1, 4]), np.array([5, 5, 5]))
    assert cut.astype(int).tolist() == [[0, 0, 0, 1, 1], [1, 0, 0, 0, 0], [1, 1, 0, 0, 0]]


def test_a_list_that_is_longer_than_a_window_is_learnt(tmp_path):
    people = [f"[<{last}>, {given}]" for given in ("Ida", "Bo", "Eva", "Jan") for last in ("Roe", "Lind", "Paz")]
    train = [write_corpus(tmp_path / "train.jsonl", [labelled(", ".join(people[n:] * 9), str(n)) for n in range(8)])]
    train_model("bilstm-crf", train, [], tmp_path / "model", **QUICK | {"epochs": 12})
    assert [name.text for name in cognomen.load(tmp_path / "model").find("Paz, Eva, " * 50)] == ["Paz, Eva"] * 50


def test_the_crf_trains_without_torch(files, tmp_path):
    program = "import sys; sys.modules['torch'] = None; from cognomen.cli import main; main()"
    arguments = ["train", "crf", "--train", *files[0], "--epochs", "2", "-o", tmp_path]
    subprocess.run([sys.executable, "-c", program, *arguments], check=True)


def test_a_killed_run_ends_with_the_same_model(files, tmp_path, monkeypatch):
    options = QUICK | {"epochs": 2, "dropout": 0.5}
    train_model("bilstm-crf", *files, tmp_path / "whole", **options)

    def kill(message):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "say", kill)
        train_model("bilstm-crf", *files, tmp_path / "broken", **options)
    assert (tmp_path / "broken" / "checkpoints").exists()
    train_model("bilstm-crf", *files, tmp_path / "broken", **options)
    assert open_bundle(tmp_path / "broken").fingerprint == open_bundle(tmp_path / "whole").fingerprint


def test_the_grid_is_the_papers_and_begins_with_its_choice():
    settings = grid.candidates(NetworkSettings())
    assert len(set(settings)) == 36
    assert settings[0] == NetworkSettings()


def test_a_grid_search_goes_on_where_its_budget_ended_and_keeps_the_best(files, tmp_path):
    options = {"epochs": 1, "dimensions": 4, "units": 50}
    train_model("bilstm-crf", *files, tmp_path, grid_runs=1, **options)
    (first,) = (tmp_path / "grid").glob("*/manifest.json")
    written = first.stat().st_mtime_ns
    train_model("bilstm-crf", *files, tmp_path, grid_runs=3, **options)
    report = json.loads((tmp_path / "grid.json").read_text())
    assert first.stat().st_mtime_ns == written
    assert len(report["runs"]) == 3
    assert report["best"]["dev_f1"] == max(run["dev_f1"] for run in report["runs"])
    assert open_bundle(tmp_path).fingerprint == open_bundle(tmp_path / report["best"]["folder"]).fingerprint


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        ("crf", {"labels": ["BIO"]}, "no such labels"),
        ("crf", {"labels": ["BIE", "FI"]}, "need a fusion"),
        ("crf", {"labels": ["BIE", "FI"], "fusion": "early"}, "product of"),
        ("cognn", {"labels": ["BIE", "bie"]}, "two sets"),
        ("crf", {"labels": ["CoNLL"]}, "train.jsonl: CoNLL labels need places"),
    ],
)
def test_refuses_labels_that_make_no_model(files, tmp_path, model, options, message):
    with pytest.raises(InputError, match=message):
        train_model(model, *files, tmp_path / "model", **options)
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize(
    ("extra", "labels", "message"),
    [("", "FML", "no name is divided"), (', "entities": [{"start": 0}]', "CoNLL", 'malformed "entities"')],
)
def test_refuses_data_that_lacks_what_the_labels_need(tmp_path, extra, labels, message):
    (tmp_path / "spans.jsonl").write_text(f'{{"text": "Ida Roe", "names": [{{"start": 0, "end": 7}}]{extra}}}')
    with pytest.raises(InputError, match=f"spans.jsonl.*{message}"):
        train_model("crf", [tmp_path / "spans.jsonl"], [], tmp_path / "model", labels=[labels])
