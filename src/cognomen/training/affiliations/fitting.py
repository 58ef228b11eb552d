"""Fitting the phrase tagger and the trees, and turning them into plain arrays."""

import random
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pycrfsuite
from sklearn.ensemble import HistGradientBoostingClassifier

from cognomen.affiliations.layout import BACK, FORWARD, Layout
from cognomen.affiliations.phrases import OUTSIDE, TAGS, PhraseTagger, features
from cognomen.affiliations.scope import NOWHERE, Scope
from cognomen.affiliations.trees import Trees
from cognomen.affiliations.vocabulary import Lexicon
from cognomen.training.affiliations.labels import Example

_OMITTED = 0.07
_CRF = {"c1": 0.1, "c2": 1.0, "max_iterations": 70, "feature.minfreq": 2, "feature.possible_transitions": True}
_TREES = {
    "max_iter": 160,
    "max_leaf_nodes": 16,
    "max_depth": 7,
    "min_samples_leaf": 15,
    "max_features": 0.3,
    "l2_regularization": 1.0,
}


def fit_tagger(examples: Sequence[Example], lexicon: Lexicon) -> PhraseTagger:
    numbers: dict[str, int] = {}  # CRFsuite's dump of a model garbles features with white space
    trainer = pycrfsuite.Trainer(params=_CRF, verbose=False)
    for example in examples:
        tokens = features(example.passage.words, lexicon)
        trainer.append([[str(numbers.setdefault(key, len(numbers))) for key in keys] for keys in tokens], example.tags)
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "model")
        trainer.train(path)
        with (tagger := pycrfsuite.Tagger()).open(path):
            learnt = tagger.info()
    keys = list(numbers)
    rows = {key: row for row, key in enumerate(sorted({keys[int(number)] for number, _ in learnt.state_features}))}
    weights, transitions = np.zeros((len(rows), len(TAGS)), np.float32), np.zeros((len(TAGS), len(TAGS)), np.float32)
    for (number, tag), weight in learnt.state_features.items():
        weights[rows[keys[int(number)]], TAGS.index(tag)] = weight
    for (tag, following), weight in learnt.transitions.items():
        transitions[TAGS.index(tag), TAGS.index(following)] = weight
    return PhraseTagger(lexicon, rows, weights, transitions)


def with_mistakes(example: Example, tagger: PhraseTagger) -> Example:
    """Add, as nobody's, the phrases that a tagger finds where there is none; the scope must learn to reject such."""
    found = tagger.phrases(example.passage)
    false = (phrase for phrase in found if set(example.tags[phrase.first : phrase.stop]) == {OUTSIDE})
    return replace(example, owners=example.owners | {phrase: set() for phrase in false})


def with_omissions(example: Example, chance: random.Random) -> Example:
    """Leave a few phrases untagged; the scope must learn that another's does not reach over them."""
    kept = {phrase: names for phrase, names in example.owners.items() if chance.random() > _OMITTED}
    return replace(example, owners=kept)


def fit_scope(examples: Sequence[Example], lexicon: Lexicon) -> Scope:
    """Each phrase gives a row for its direction, and one for each step up to the first name that it does not reach."""
    direction_rows, faced, step_rows, reached = [], [], [], []
    for example in examples:
        layout = Layout(example.passage, sorted(example.owners), lexicon)
        owners = [example.owners[phrase] for phrase in layout.phrases]
        directions = [_direction(layout, index, names) for index, names in enumerate(owners)]
        direction_rows += layout.direction_features()
        faced += directions
        for index, direction in enumerate(directions):
            if direction != NOWHERE and (nearest := layout.nearest_name(index, direction)) is not None:
                for position in range(
                    nearest + direction, len(layout.names) if direction == FORWARD else -1, direction
                ):
                    step_rows.append(layout.reach_features(index, position, directions))
                    reached.append(layout.names[position] in owners[index])
                    if not reached[-1]:
                        break
    back, forward = (_fit_trees(direction_rows, [way == wanted for way in faced]) for wanted in (BACK, FORWARD))
    return Scope(back, forward, _fit_trees(step_rows, reached))


def _direction(layout: Layout, index: int, owners: set[int]) -> int:
    for direction in (FORWARD, BACK):
        position = layout.nearest_name(index, direction)
        if position is not None and layout.names[position] in owners:
            return direction
    return NOWHERE


def _fit_trees(rows: Sequence[Sequence[float]], labels: Sequence[bool]) -> Trees:
    return as_arrays(HistGradientBoostingClassifier(**_TREES, early_stopping=False, random_state=0).fit(rows, labels))


def as_arrays(classifier: HistGradientBoostingClassifier) -> Trees:
    """scikit-learn has no public view of these trees, so a test holds the arrays to its predictions."""
    trees = [predictor.nodes for (predictor,) in classifier._predictors]
    sizes = [len(tree) for tree in trees]
    roots = np.cumsum(sizes) - sizes
    nodes, offsets = np.concatenate(trees), np.repeat(roots, sizes)
    is_leaf = nodes["is_leaf"].astype(bool)
    left, right = (np.where(is_leaf, np.arange(len(nodes)), nodes[side] + offsets) for side in ("left", "right"))
    value = np.where(is_leaf, nodes["value"] + classifier._baseline_prediction.item() / len(trees), 0)
    threshold = nodes["num_threshold"].astype(np.float32)
    return Trees(roots, nodes["feature_idx"].astype(np.int64), threshold, left, right, value.astype(np.float32))
