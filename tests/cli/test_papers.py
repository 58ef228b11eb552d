import json
import subprocess
import sys

import pytest
from markup import labelled, write_corpus
from rosters import UNSEEN, newswire, rosters
from typer.testing import CliRunner

from cognomen.cli import app
from cognomen.corpus import read_labelled
from cognomen.errors import CognomenError

RECIPES = ["crf", "bilstm-crf", "cognn", "svm", "structural-svm"]
GOOD = '{"id": "a", "text": "by Ida Roe", "names": [{"start": 3, "end": 10, "parts": [[7, 10, "last"]]}]}\n'
CORE_ONLY = """
import sys
sys.modules.update(dict.fromkeys(["torch", "sklearn", "scipy", "pycrfsuite", "onnx", "matplotlib"]))
import cognomen
for model in sys.argv[2:]:
    print(len(cognomen.load(model).find(sys.argv[1])))
"""


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_every_recipe_gives_a_model_that_needs_the_core_install_alone(tmp_path):
    train, dev = (write_corpus(tmp_path / f"{n}.jsonl", rosters(count, n)) for n, count in enumerate((12, 2)))
    assert run("train", "glove", train, "-o", tmp_path / "v.txt", "--dimensions", 8, "--passes", 1).exit_code == 0
    neural = ["--vectors", tmp_path / "v.txt", "--dimensions", 8, "--units", 8, "--optimiser", "adam", "--rate", 0.05]
    for recipe in RECIPES:
        options = (neural if recipe in ("bilstm-crf", "cognn") else []) + ([] if recipe == "svm" else ["--epochs", 12])
        done = run("train", recipe, "--train", train, "--dev", dev, "-o", tmp_path / recipe, *options)
        assert "dev name F1" in done.stderr
    command = [sys.executable, "-c", CORE_ONLY, UNSEEN, *(tmp_path / recipe for recipe in RECIPES)]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.split() == ["2"] * 5


@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.parametrize(
    ("train", "message"),
    [
        (
            '\n{"text": "Ida Roe", "names": [{"start": 0, "end": 5}, {"start": 4, "end": 7}]}',
            "train, line 2: .*overlap",
        ),
        ('{"text": "Roe", "names": [{"start": 0, "end": 9}]}', "train, line 1: .*does not lie within"),
        ("", "train: no labelled documents"),
        ("\n" + GOOD, "dev, line 1: .*also training data .*train, line 2"),
    ],
)
def test_unsound_data_is_refused_before_training(tmp_path, recipe, train, message):
    (tmp_path / "train").write_text(train)
    (tmp_path / "dev").write_text(GOOD)
    with pytest.raises(CognomenError, match=message):
        run("train", recipe, "--train", tmp_path / "train", "--dev", tmp_path / "dev", "-o", tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_vectors_of_the_wrong_width_and_a_file_for_a_folder_are_refused(tmp_path):
    (tmp_path / "train").write_text(GOOD)
    (tmp_path / "v.txt").write_text("roe 1 2 3")
    command = ["train", "cognn", "--train", tmp_path / "train", "--vectors", tmp_path / "v.txt", "-o"]
    with pytest.raises(CognomenError, match=r"v\.txt, line 1: 3 numbers after the word, not 100"):
        run(*command, tmp_path / "model")
    with pytest.raises(CognomenError, match="cannot write a model here"):
        run(*command, tmp_path / "train")


def test_convert_reports_a_bad_file_and_does_the_rest(tmp_path):
    (tmp_path / "news.conll").write_text(newswire(2))
    (tmp_path / "notes.txt").write_text("plain words")
    done = run("convert", tmp_path, "--parts", "-o", tmp_path / "out.jsonl.gz")
    assert (done.exit_code, "notes.txt, line 1" in done.stderr) == (1, True)
    assert [sum(bool(name.parts) for name in one.names) for one in read_labelled(tmp_path / "out.jsonl.gz")] == [4, 4]
    assert " End Last Full\n" in run("convert", tmp_path / "out.jsonl.gz", "-f", "conll").stdout


def test_evaluate_compares_two_sets_of_predictions(tmp_path):
    gold = write_corpus(tmp_path / "gold.jsonl", [labelled("[Ida <Roe>], [Bo <Lind>]", str(n)) for n in range(6)])
    half = write_corpus(tmp_path / "half.jsonl", [labelled("[Ida <Roe>], Bo Lind", str(n)) for n in range(6)])
    command = ["evaluate", gold, "--predicted", gold, "--against", half]
    name = json.loads(run(*command, "--json").stdout)["comparison"]["name"]
    assert (name["only_first"], name["only_second"], name["interval"]) == (6, 0, [33.33, 33.33])
    assert name["mcnemar_p"] == pytest.approx(1 / 32)
    assert "+33.33 to +33.33" in run(*command).stdout
