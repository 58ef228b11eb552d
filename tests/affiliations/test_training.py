import numpy as np
import pytest
from markup import labelled
from sklearn.ensemble import HistGradientBoostingClassifier

from cognomen import ModelError
from cognomen.affiliations import affiliations
from cognomen.affiliations.model import Model, load, save
from cognomen.training.affiliations.fitting import as_arrays, fit_scope, fit_tagger
from cognomen.training.affiliations.labels import examples
from cognomen.training.affiliations.synthesis import Material, synthetic_lists

SITE = {"name": "Aldwick Hospital", "city": "Leeds", "country": "England"}
MATERIAL = Material(["Ward 5, Fjordvik Clinic, Oslo"], [SITE], ["Norway", "Peru"], ["Early feeding after stroke"])


def test_the_arrays_predict_what_scikit_learn_does():
    rows = np.random.default_rng(0).integers(-1, 7, (300, 4)).astype(float)
    classifier = HistGradientBoostingClassifier(max_iter=10).fit(rows, rows[:, 0] > rows[:, 2] + 1)
    assert as_arrays(classifier).log_odds(rows) == pytest.approx(classifier.decision_function(rows), abs=1e-4)


@pytest.mark.slow
def test_a_model_learns_from_made_up_lists_and_survives_saving(tmp_path):
    made_up = [example for one in synthetic_lists(MATERIAL, 60, seed=0) for example in examples(one)]
    save(Model(fit_tagger(made_up, {"norway": 8}), fit_scope(made_up, {"norway": 8})), tmp_path / "model.npz")
    document = labelled("[Ida <Roe>] (Aldwick Hospital); [Tom <Lee>] (Leeds, England).")
    names = affiliations(document, load(tmp_path / "model.npz")).names
    assert [name.affiliation for name in names] == ["Aldwick Hospital", "Leeds, England"]


def test_a_damaged_or_newer_model_is_refused(tmp_path):
    (tmp_path / "damaged.npz").write_bytes(b"PK\x03\x04")
    np.savez(tmp_path / "newer.npz", format_version=99)
    with pytest.raises(ModelError, match="missing or damaged"):
        load(tmp_path / "damaged.npz")
    with pytest.raises(ModelError, match="too new"):
        load(tmp_path / "newer.npz")
