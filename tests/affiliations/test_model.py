"""Pins the bundled model's raw predictions. After retraining, renew them by running this file."""

import json
from pathlib import Path

import pytest

from cognomen import Document, Name
from cognomen.affiliations.arrangement import FORWARD, Arrangement
from cognomen.affiliations.model import load
from cognomen.affiliations.passages import passages
from cognomen.layout import layout_of

PINNED = Path(__file__).with_name("pinned.json")
TEXT = "Steering Committee: Ida Roe, MD (chair), Tom Lee (Aldwick Hospital, Leeds).\nNorway: Ana Paz, Kofi Obi"


def predictions():
    names = [
        Name(TEXT.index(name), TEXT.index(name) + len(name), name)
        for name in ("Ida Roe", "Tom Lee", "Ana Paz", "Kofi Obi")
    ]
    document, model = Document(TEXT, names=tuple(names)), load()
    (passage,) = passages(document, layout_of(document).lines)
    phrases = model.tagger.phrases(passage)
    arrangement = Arrangement(passage, list(phrases), model.tagger.lexicon)
    facing = arrangement.direction_features()
    steps = [arrangement.reach_features(0, position, [FORWARD] * len(facing)) for position in (1, 2, 3)]
    odds = (model.scope.log_odds(*each) for each in (("back", facing), ("forward", facing), ("reach", steps)))
    return [*phrases.values(), *(float(value) for each in odds for value in each)]


def test_the_model_predicts_as_it_did():
    assert predictions() == pytest.approx(json.loads(PINNED.read_text()), abs=1e-3)


if __name__ == "__main__":
    PINNED.write_text(json.dumps([round(value, 4) for value in predictions()]) + "\n")
