import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from markup import labelled, write_corpus
from rosters import newswire as conll
from rosters import rosters

from cognomen import Document
from cognomen.errors import InputError, OutputError
from cognomen.experiments import homepages, investigators, newswire
from cognomen.experiments.data import read_sets
from cognomen.experiments.run_folder import RunFolder
from cognomen.experiments.trained_models import TrainedModels
from cognomen.experiments.vectors import pretrained
from cognomen.training.cognn.settings import Effort, NetworkSettings
from cognomen.training.cognn.vectors import Vectors

TINY = NetworkSettings(epochs=8, optimiser="adam", rate=0.03, units=4, dropout=0, batch=4, patience=3)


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


def results(folder, plot):
    assert (folder / plot).read_bytes().startswith(b"\x89PNG")
    assert "no replication" in (folder / "results.md").read_text()
    return json.loads((folder / "results.json").read_text())


def test_homepages_has_every_row_and_goes_on_after_a_kill(data, tmp_path, capsys):
    effort = Effort(TINY, seeds=2)
    homepages.reproduce(data, tmp_path, effort)
    whole = results(tmp_path, "table-1.png")
    rows = whole["table_1"]
    assert sum(row["paper_name_f1"] is not None for row in rows) == 17
    assert min(row["name_f1"] for row in rows if "literal" not in row["labels"]) > 70
    assert {(row["model"], len(row["by_seed"])) for row in rows} == {("CRF", 1), ("Bi-LSTM-CRF", 2), ("CogNN", 2)}
    assert any(row.get("converged") for row in rows)
    assert {row["claim"] for row in whole["claims"]} == {claim.text for claim in homepages.CLAIMS}

    shutil.rmtree(next(tmp_path.glob("models/cognn_BIE_FML_rate*seed1")))
    capsys.readouterr()
    homepages.reproduce(data, tmp_path, effort)
    assert capsys.readouterr().err.count("training cognn") == 1
    assert results(tmp_path, "table-1.png") == whole
    with pytest.raises(OutputError, match="other data or settings"):
        homepages.reproduce(data, tmp_path, replace(effort, budget=2))


def test_newswire_has_seeds_where_a_verdict_rests(data, tmp_path):
    (tmp_path / "glove.txt").write_text("".join(f"{word}{f' {n}' * 100}\n" for n, word in enumerate(("left", "for"))))
    newswire.reproduce(
        data, tmp_path, Effort(replace(TINY, rate=0.1, patience=TINY.epochs), seeds=2), tmp_path / "glove.txt"
    )
    whole = results(tmp_path, "table-2.png")
    assert len(whole["table_2"]) == 16
    assert min(row["token_f1"] for row in whole["table_2"]) > 80
    assert [row["labels"] for row in whole["table_2"] if row.get("seeds") == 2] == [
        "PER",
        "FI",
        "CoNLL",
        "[PER, FI], PER head",
    ]
    assert all(words in (tmp_path / "results.md").read_text() for words in ("glove.txt", "have not converged"))


def test_tuning_keeps_the_best_settings_within_its_budget(data, tmp_path):
    sets, _ = read_sets(data, [f"homepages/{split}.jsonl" for split in ("train", "dev", "test")])
    effort = Effort(replace(TINY, epochs=2), budget=2)
    vectors = Vectors(["anna"], np.ones((1, 4), np.float32))
    tuning = TrainedModels(RunFolder(tmp_path, {}, []), sets, vectors, effort, tuned_on="BIE").tuning
    for model in ("CRF", "Bi-LSTM-CRF"):
        rows = [row for row in tuning if row["model"] == model]
        assert len({row["settings"] for row in rows}) == 2
        assert [row["dev_f1"] for row in rows if row["chosen"]] == [max(row["dev_f1"] for row in rows)]


def test_the_passage_is_the_first_line_on_which_models_differ():
    class Finds:
        def __init__(self, marked):
            self.document = labelled(marked)

        def pipe(self, _):
            return iter([self.document])

    right = "[<Roe>, I.]\nby [Bo <Lind>] at Oak Hall"
    finders = {"a": Finds(right), "b": Finds("[<Roe>, I].\nby [Bo <Lind>] at [Oak <Hall>]")}
    assert homepages.disputed_passage([labelled(right)], finders) == {
        "Labels": "by [Bo Lind] at Oak Hall",
        "a": "by [Bo Lind] at Oak Hall",
        "b": "by [Bo Lind] at [Oak Hall]",
    }


def test_a_spacy_models_vectors_keep_their_likeness(tmp_path):
    from spacy.vocab import Vocab

    vocab = Vocab()
    for word, vector in {"Ida": [9, 0, 1], "Eva": [9, 1, 0], "left": [0, 9, 0], "unused": [0, 0, 9]}.items():
        vocab.set_vector(word, np.array(vector, np.float32))
    vocab.to_disk(tmp_path / "vocab")
    vectors = pretrained(tmp_path, [Document("Ida left Eva alone")])
    ida, left, eva = vectors.table
    assert vectors.words == ["ida", "left", "eva"]
    assert ida @ eva > 0 > ida @ left


def test_investigators_has_all_tables(data, tmp_path):
    investigators.reproduce(data / "investigators", tmp_path)
    tables = results(tmp_path, "figure-3.png")
    assert [len(tables[f"table_{number}"]) for number in (2, 3, 4, 5, 6)] == [6, 6, 3, 6, 3]
    counts = {row["count"]: row["test"] for row in tables["table_2"]}
    assert (counts["articles"], counts["names"], counts["last-name words"]) == (3, 36, 36)
    assert [row["features"] for row in tables["table_4"]] == [62, 186, 310]
    assert min(tables[table][2]["f1"] for table in ("table_4", "table_6")) > 80


def test_the_three_kinds_of_error():
    gold = labelled("[Ida <Roe>], [Ana <Gil Paz>], [Eva <de Lind>], [Bo <Lind>] at Oak Hall")
    found = labelled("[Ida <Roe>], [Ana Gil <Paz>], [Eva <de>] Lind, Bo Lind at [Oak <Hall>]")
    assert investigators.error_kinds(gold, found.names) == {
        "under-labelling": 1,
        "over-labelling": 1,
        "mis-chunking": 2,
    }


def test_missing_data_and_a_newer_run_are_refused(data, tmp_path):
    with pytest.raises(InputError, match=r"no investigators/train\.jsonl"):
        investigators.reproduce(tmp_path, tmp_path / "out")
    (tmp_path / "run.json").write_text('{"format_version": 99}')
    with pytest.raises(OutputError, match="too new"):
        investigators.reproduce(data, tmp_path)
