import json
import shutil
from itertools import pairwise, product

import numpy as np
import pytest
from markup import labelled

from cognomen import ModelError
from cognomen.affiliations import affiliations
from cognomen.affiliations.model import BUNDLED, load, save
from cognomen.affiliations.phrases import Lattice
from cognomen.training.affiliations.fitting import fit_scope
from cognomen.training.affiliations.labels import examples
from cognomen.training.affiliations.synthesis import synthetic_lists
from cognomen.training.affiliations.tagger import _expected_steps, fit_tagger
from cognomen.training.affiliations.writing import Material

SITE = {"name": "Aldwick Hospital", "city": "Leeds", "country": "England"}
MATERIAL = Material(["Ward 5, Fjordvik Clinic, Oslo"], [SITE], ["Norway", "Peru"], ["Early feeding after stroke"])


@pytest.mark.slow
def test_a_model_learns_from_made_up_lists_and_survives_saving(tmp_path):
    made_up = [example for one in synthetic_lists(MATERIAL, 80, seed=0) for example in examples(one)]
    save(fit_tagger(made_up, {"norway": 8}), fit_scope(made_up, {"norway": 8}), tmp_path)
    document = labelled("[Ida <Roe>] (Aldwick Hospital); [Tom <Lee>] (Leeds, England).")
    names = affiliations(document, load(tmp_path)).names
    assert [name.affiliation for name in names] == ["Aldwick Hospital", "Leeds, England"]


def test_expected_steps_agree_with_enumeration():
    random = np.random.default_rng(0)
    emissions, transitions = random.normal(size=(5, 4)), random.normal(size=(4, 4))
    steps, total = np.zeros((4, 4)), 0
    for first, second, third in product(range(4), repeat=3):
        tags = [first, second, 0, third, 0]
        pairs = tuple(zip(*pairwise([0, *tags]), strict=True))
        weight = np.exp(emissions[range(5), tags].sum() + transitions[pairs].sum())
        np.add.at(steps, pairs, weight)
        total += weight
    lattice = Lattice(["Oslo", ":", "<name>", "MD", "\n"], emissions, transitions)
    assert _expected_steps(lattice) == pytest.approx(steps / total)


def test_a_damaged_or_newer_model_is_refused(tmp_path):
    damaged, newer = (shutil.copytree(BUNDLED, tmp_path / name) for name in ("damaged", "newer"))
    (damaged / "tagger.npz").write_bytes(b"PK\x03\x04")
    manifest = json.loads((newer / "manifest.json").read_text())
    (newer / "manifest.json").write_text(json.dumps(manifest | {"settings": {"features": 99}}))
    with pytest.raises(ModelError, match="damaged"):
        load(damaged)
    with pytest.raises(ModelError, match="too new"):
        load(newer)
