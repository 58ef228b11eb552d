"""Pins the bundled model's raw predictions. After retraining, renew them by running this file."""

import json
from pathlib import Path

import pytest

from cognomen import Document, Name
from cognomen.errors import ModelError
from cognomen.models.bundle import DATA
from cognomen.rosters.mentions import Page
from cognomen.rosters.model import load

PINNED = Path(__file__).with_name("pinned.json")
TEXT = "Students\nIda Roe, MSc (2019-2021), with Per Moe\nKai Loe, assistant, now PhD"
NAMES = tuple(Name(TEXT.index(name), TEXT.index(name) + 7, name) for name in ("Ida Roe", "Per Moe", "Kai Loe"))


def predictions():
    verdicts = load().verdicts(list(Page(Document(TEXT, names=NAMES), load().terms).mentions()))
    return [value for one in verdicts for value in (one.listed, one.former, *one.clues.sum(axis=0).tolist())]


def test_the_model_predicts_as_it_did():
    assert predictions() == pytest.approx(json.loads(PINNED.read_text()), abs=0.002)


def test_another_kind_of_model_is_refused():
    with pytest.raises(ModelError, match="no model of rosters"):
        load(DATA / "model")


if __name__ == "__main__":
    PINNED.write_text(json.dumps([round(value, 3) for value in predictions()]) + "\n")
