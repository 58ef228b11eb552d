"""A model that a release trained scores text as it did, finds the same names, and can be fine-tuned."""

import json

import numpy as np
import pytest
from markup import labelled, write_corpus
from released.observe import HERE, expected, predictions, raw_scores

import cognomen

FIRST = ["default", "cognn", "fused-crf", "product-crf", "svm", "structural-svm"]
MODELS = [*(("0.1.0", each) for each in FIRST), ("0.2.0", "default")]
each_model = pytest.mark.parametrize(("release", "model"), MODELS)


@pytest.mark.parametrize(("release", "model"), [each for each in MODELS if each != ("0.1.0", "default")])
def test_names_parts_and_confidences_stay(old, release, model):
    assert predictions(old / "models" / model) == {
        call: [[*name, pytest.approx(confidence, abs=2e-3)] for *name, confidence in names]
        for call, names in expected(release, "names.json")[model].items()
    }


@pytest.mark.parametrize("release", ["0.1.0"])
def test_the_first_default_model_reads_plain_text_as_it_did_under_its_own_decoder(old, release):
    then, now = expected(release, "names.json")["default"], predictions(old / "models/default")
    plain = [call for call in then if call.startswith(("find 0,", "find 1,", "find 6,", "parse Dr.", "parse Okabe"))]
    assert [[name[:3] for name in now[call]] for call in plain] == [[name[:3] for name in then[call]] for call in plain]
    assert len(plain) == 15


@each_model
def test_raw_scores_stay(old, release, model):
    with np.load(HERE / release / "expected/scores.npz") as scores:  # in half precision
        np.testing.assert_allclose(raw_scores(old / "models" / model), scores[model], rtol=1e-3, atol=1e-3)


@each_model
@pytest.mark.parametrize("part", ["tokens", "features"])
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
