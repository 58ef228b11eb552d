"""Make a name's confidence the probability that it is right."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from cognomen.document import Document
from cognomen.evaluation.scores import verdicts
from cognomen.finder import Finder
from cognomen.training.default.mixture import are_single_names

_FEWEST_MISTAKES = 30


def predicted(finder: Finder, documents: Sequence[Document]) -> list[Document]:
    """Return the documents with the finder's names. A set of single names is parsed, as its users would."""
    if not are_single_names(documents):
        return list(finder.pipe(documents))
    names = finder.parse_all(document.text for document in documents)
    return [replace(document, names=(name,) if name else ()) for document, name in zip(documents, names, strict=True)]


def calibrate(finder: Finder, dev: Sequence[Sequence[Document]]) -> tuple[float, float] | None:
    """Return slope and intercept of Platt's map for an uncalibrated finder; each development set weighs the same.

    Returns ``None`` where there are too few right or wrong names to fit it.
    """
    rows = []
    for documents in dev:
        judged = [
            (name.confidence, verdict)
            for gold, found in zip(documents, predicted(finder, documents), strict=True)
            for name, verdict in zip(found.names, verdicts(gold, found.names), strict=True)
            if verdict is not None
        ]
        rows += [(confidence, verdict, 1 / max(len(judged), 500)) for confidence, verdict in judged]
    confidence, right, weight = np.array(rows, float).reshape(-1, 3).T
    if min(right.sum(), (1 - right).sum()) < _FEWEST_MISTAKES:
        return None
    confidence = confidence.clip(1e-5, 1 - 1e-5)
    odds = np.log(confidence / (1 - confidence))[:, None]
    fitted = LogisticRegression(C=100).fit(odds, right, sample_weight=weight / weight.mean())
    return round(float(fitted.coef_[0, 0]), 4), round(float(fitted.intercept_[0]), 4)
