"""Fitting the trees that decide whose a phrase is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from skl2onnx import to_onnx
from sklearn.ensemble import HistGradientBoostingClassifier

from cognomen.affiliations.arrangement import BACK, FORWARD, Arrangement
from cognomen.affiliations.phrases import AFFILIATION, ROLE, Phrase, PhraseTagger
from cognomen.affiliations.scope import NOWHERE
from cognomen.affiliations.vocabulary import Lexicon
from cognomen.training.affiliations.labels import Example
from cognomen.training.default.synthesis.draft import Sampler

_OMITTED, _CUT, _INVENTED = 0.07, 0.15, 0.03
_CUT_AT = frozenset({"-", "–", "—", ".", "/", "and"})
_PLAIN_STEPS = 0.2  # the share that is kept of steps over a mere comma, which teach little
_OPSET = 17  # as the networks have; the oldest ONNX Runtime that we declare lacks the newest
_TREES = {
    "max_iter": 300,
    "learning_rate": 0.07,
    "max_leaf_nodes": 16,
    "max_depth": 7,
    "min_samples_leaf": 15,
    "max_features": 0.2,
    "l2_regularization": 1.0,
}


def as_tagged(example: Example, tagger: PhraseTagger) -> Example:
    """The example with the phrases that a tagger finds, each with the owners of the true one that it overlaps most.

    The scope must cope with phrases that are cut otherwise, and reject those that are none.
    """
    true = {token: phrase for phrase in example.owners for token in range(phrase.first, phrase.stop)}
    owners: dict[Phrase, set[int]] = {}
    for phrase in tagger.phrases(example.passage):
        overlapped = Counter(true[token] for token in range(phrase.first, phrase.stop) if token in true)
        owners[phrase] = example.owners[overlapped.most_common(1)[0][0]] if overlapped else set()
    return replace(example, owners=owners)


def with_mistakes(example: Example, sampler: Sampler) -> Example:
    """Err as a tagger does: leave out a few phrases, cut a few in two, and take a capitalised word for one."""
    words = example.passage.words
    owners: dict[Phrase, set[int]] = {}
    for phrase, names in example.owners.items():
        cuts = [token for token in range(phrase.first + 1, phrase.stop - 1) if words[token] in _CUT_AT]
        if cuts and sampler.chance(_CUT):
            cut = sampler.pick(cuts)
            owners |= {phrase._replace(stop=cut): names, phrase._replace(first=cut + 1): names}
        elif not sampler.chance(_OMITTED):
            owners[phrase] = names
    taken = {token for phrase in example.owners for token in range(phrase.first, phrase.stop)}
    for token, word in enumerate(words):
        if word[0].isupper() and token not in taken and sampler.chance(_INVENTED):
            owners[Phrase(token, token + 1, sampler.one(AFFILIATION, ROLE))] = set()
    return replace(example, owners=owners)


def fit_scope(examples: Sequence[Example], lexicon: Lexicon) -> dict[str, bytes]:
    """Return the graph of each classifier.

    A phrase gives a row for its direction, and one for each step up to the first name that it does not reach.
    """
    direction_rows, faced, step_rows, reached = [], [], [], []
    sampler = Sampler(0)
    for example in examples:
        arrangement = Arrangement(example.passage, sorted(example.owners), lexicon)
        owners = [example.owners[phrase] for phrase in arrangement.phrases]
        directions = [_direction(arrangement, index, names) for index, names in enumerate(owners)]
        direction_rows += arrangement.direction_features()
        faced += directions
        for index, direction in enumerate(directions):
            if direction != NOWHERE and (nearest := arrangement.nearest_name(index, direction)) is not None:
                for position in range(
                    nearest + direction, len(arrangement.names) if direction == FORWARD else -1, direction
                ):
                    name, last = arrangement.names[position], arrangement.names[position - direction]
                    is_plain = example.passage.words[min(name, last) + 1 : max(name, last)] == [","]
                    if not is_plain or sampler.chance(_PLAIN_STEPS):
                        step_rows.append(arrangement.reach_features(index, position, directions))
                        reached.append(name in owners[index])
                    if name not in owners[index]:
                        break
    back, forward = (_fit_trees(direction_rows, [way == wanted for way in faced]) for wanted in (BACK, FORWARD))
    return {"back": back, "forward": forward, "reach": _fit_trees(step_rows, reached)}


def _direction(arrangement: Arrangement, index: int, owners: set[int]) -> int:
    for direction in (FORWARD, BACK):
        position = arrangement.nearest_name(index, direction)
        if position is not None and arrangement.names[position] in owners:
            return direction
    return NOWHERE


def _fit_trees(rows: Sequence[Sequence[float]], labels: Sequence[bool]) -> bytes:
    table = np.array(rows, np.float32)
    trees = HistGradientBoostingClassifier(**_TREES, early_stopping=False, random_state=0)
    trees.fit(table, np.array(labels, np.int64))
    options = {"zipmap": False, "raw_scores": True}
    graph = to_onnx(trees, table[:1], name="trees", options=options, target_opset=_OPSET)
    return bytes(graph.SerializeToString())
