"""A model that release 0.1.0 trained predicts as it did."""

import json

import numpy as np
import pytest
from markup import labelled, write_corpus
from released.observe import HERE, MODELS, predictions, raw_scores

import cognomen


@pytest.mark.parametrize("model", MODELS)
def test_names_parts_and_confidences_stay(old, model):
    expected = json.loads((HERE / "expected/names.json").read_bytes())[model]
    assert predictions(old / "models" / model) == {
        call: [[*name, pytest.approx(confidence, abs=2e-3)] for *name, confidence in names]
        for call, names in expected.items()
    }


@pytest.mark.parametrize("model", MODELS)
def test_raw_scores_stay(old, model):
    with np.load(HERE / "expected/scores.npz") as expected:  # in half precision
        np.testing.assert_allclose(raw_scores(old / "models" / model), expected[model], rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("part", ["tokens", "features", "decoder"])
def test_a_model_with_newer_inputs_is_refused(old, model, part):
    path = old / "models" / model / "manifest.json"
    manifest = json.loads(path.read_bytes())
    manifest["settings"][part] = 99
    path.write_text(json.dumps(manifest))
    with pytest.raises(cognomen.ModelError, match=f"{part} 99 is too new"):
        cognomen.load(path.parent)


def test_an_old_default_model_is_fine_tuned_from_what_it_knew(old, run):
    write_corpus(old / "train.jsonl", [labelled("Committee: [Ida <Okoro>], [Lars <Novak>]\n[Ana <Singh>]", "page")])
    run("train", "default", "--from", "models/default", "--train", "train.jsonl", "--epochs", 1, "-o", "tuned")
    text = "Committee: Tilda K. Varnum (chair), Peter Okoro, MD"
    assert [name.last for name in cognomen.load(old / "tuned").find(text)] == ["Varnum", "Okoro"]
