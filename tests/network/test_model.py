"""Pins the bundled model's raw predictions. After retraining, renew them by running this file."""

import json
from pathlib import Path

import numpy as np
import pytest

from cognomen.errors import ModelError
from cognomen.network.evidence import FEATURES
from cognomen.network.model import frequencies, pair_scorer

PINNED = Path(__file__).with_name("pinned.json")


def predictions():
    rows = np.arange(12 * len(FEATURES)).reshape(12, -1) * 7 % 11 / 5
    rarities = [frequencies().surname_rarity(word) for word in ("wang", "smith", "roeburn")]
    return [*pair_scorer(FEATURES)(rows.tolist()).tolist(), *rarities, frequencies().given_rarity("wei")]


def test_the_model_predicts_as_it_did():
    assert predictions() == pytest.approx(json.loads(PINNED.read_text()), abs=1e-4)


def test_a_model_of_other_features_is_refused():
    with pytest.raises(ModelError, match="other features"):
        pair_scorer(FEATURES[1:])


if __name__ == "__main__":
    PINNED.write_text(json.dumps([round(value, 5) for value in predictions()]) + "\n")
