"""Pins the bundled model's raw predictions. After retraining, renew them by running this file."""

import json
from pathlib import Path

import numpy as np
import pytest

from cognomen import Document, Name, Part
from cognomen.errors import ModelError
from cognomen.models.bundle import DATA
from cognomen.works.model import load

PINNED = Path(__file__).with_name("pinned.json")
PAGE = Document(
    "Papers\n2019\nIda Roe. Ice in lakes. Limnology 3.", names=(Name(12, 19, "Ida Roe", (Part(12, 19, "last"),)),)
)


def predictions():
    scores = load().scores(PAGE)
    return np.hstack([scores.labels, 1 / (1 + np.exp(-scores.bounds))]).ravel().tolist()


def test_the_model_predicts_as_it_did():
    # Processors round the network's eight-bit products differently.
    assert predictions() == pytest.approx(json.loads(PINNED.read_text()), abs=0.02)


def test_another_kind_of_model_is_refused():
    with pytest.raises(ModelError, match="no model of works"):
        load(DATA / "model")


if __name__ == "__main__":
    PINNED.write_text(json.dumps([round(value, 3) for value in predictions()]) + "\n")
