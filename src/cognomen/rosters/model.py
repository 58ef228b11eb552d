"""The learnt part: a small network that says whether a mention is listed and former, and picks its position's clue."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cognomen.document import POSITIONS
from cognomen.models.bundle import DATA, open_step_bundle
from cognomen.rosters.cues import POSITION_OF, Terms
from cognomen.rosters.mentions import Mention
from cognomen.tagging.tokens import Floats, Ints

BUNDLED = DATA / "rosters"
KIND = "rosters"
OWN_POSITION = 4.0  # the log-odds by which, before training, a clue favours the position that it names

_NAMED = {kind: POSITIONS.index(position) for kind, position in POSITION_OF.items()}


class Rows(NamedTuple):
    """A row for each mention, followed by one for each of its clues."""

    features: Ints  # of all rows, end to end; 0 is one that the model does not know
    widths: Ints  # for each row, how many features it has
    named: Ints  # for each row, the position that it names
    heights: Ints  # for each mention, how many rows it has
    sections: Ints  # for each mention, counted from 0 without gaps


class Verdict(NamedTuple):
    """Probabilities. ``clues`` has those of each position, divided among the mention's rows."""

    mention: Mention
    listed: float
    former: float
    clues: Floats


def rows_of(mentions: Sequence[Mention], numbers: Mapping[str, int]) -> Rows:
    bags = [bag for one in mentions for bag in (one.features, *(clue.features for clue in one.clues))]
    kinds = (kind for one in mentions for kind in ("", *(clue.cue.kind for clue in one.clues)))
    return Rows(
        np.fromiter(map(numbers.get, chain.from_iterable(bags), repeat(0)), np.int64),
        np.fromiter(map(len, bags), np.int64),
        np.fromiter(map(_NAMED.get, kinds, repeat(POSITIONS.index("member"))), np.int64),
        np.array([1 + len(one.clues) for one in mentions]),
        np.unique([one.section for one in mentions], return_inverse=True)[1],
    )


@dataclass(frozen=True)
class Model:
    """The mean of several networks, which are as in training/rosters/fitting.py. Their ``weights`` are stacked."""

    terms: Terms
    numbers: Mapping[str, int]
    weights: Mapping[str, Floats]

    def verdicts(self, mentions: Sequence[Mention]) -> list[Verdict]:
        rows = rows_of(mentions, self.numbers)
        verdicts, clues = (each.mean(axis=0) for each in _forward(self.weights, rows))
        return list(map(Verdict, mentions, *verdicts.T.tolist(), np.split(clues, _starts(rows.heights)[1:])))


@cache
def load(folder: Path = BUNDLED) -> Model:
    bundle = open_step_bundle(folder, KIND)
    wording, arrays = json.loads(bundle.read("wording.json")), bundle.arrays("weights.npz")
    numbers = {name: row for row, name in enumerate(wording["features"], 1)}
    return Model(Terms(wording["terms"]), numbers, {name: array.astype("f4") for name, array in arrays.items()})


def _forward(weights: Mapping[str, Floats], rows: Rows) -> tuple[Floats, Floats]:
    """In every array the first axis is that of the networks."""

    def layer(name: str, *inputs: Floats) -> Floats:
        return np.dstack(inputs) @ weights[f"{name}.weight"].mT + weights[f"{name}.bias"][:, None]

    firsts, sizes = _starts(rows.heights), np.bincount(rows.sections)
    states = np.add.reduceat(weights["features.weight"].take(rows.features, 1), _starts(rows.widths), 1).clip(0)
    alone = layer("alone", states[:, firsts], np.maximum.reduceat(states, firsts, 1)).clip(0)
    section = np.add.reduceat(alone, _starts(sizes), 1) / sizes[:, None].astype("f4")
    mentions = layer("among", alone, section[:, rows.sections]).clip(0)
    choices = layer("choice", layer("clue", states, mentions.repeat(rows.heights, 1)).clip(0))
    logits = choices[..., 1:]
    logits[:, np.arange(len(rows.named)), rows.named] += choices[..., 0] + OWN_POSITION
    odds = np.exp(logits.clip(-40, 40))
    totals = np.add.reduceat(odds.sum(axis=2), firsts, 1).repeat(rows.heights, 1)
    verdicts: Floats = np.exp(-np.logaddexp(0, -layer("verdict", mentions)))
    return verdicts, odds / totals[..., None]


def _starts(lengths: Ints) -> Ints:
    starts: Ints = lengths.cumsum() - lengths
    return starts
