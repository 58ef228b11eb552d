"""The grid search of the CogNN paper, A.2. Each finished run stays on disk, so a killed or budgeted search goes on."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path
from typing import Any

from cognomen.corpus.splits import Data
from cognomen.evaluation.scores import evaluate
from cognomen.files import replacing
from cognomen.finder import load
from cognomen.models.bundle import MANIFEST, Bundle, open_bundle, write_bundle
from cognomen.progress import say
from cognomen.training.cognn.recipes import Recipe, train_recipe
from cognomen.training.cognn.settings import NetworkSettings
from cognomen.training.cognn.vectors import Vectors
from cognomen.training.loop import fingerprint

GRID: dict[str, Sequence[float]] = {
    "rate": (0.001, 0.01, 0.1),
    "decay": (0.05, 0.1),
    "units": (50, 100, 200),
    "dropout": (0.2, 0.5),
}
FORMAT_VERSION = 1
RUNS, REPORT = "grid", "grid.json"


def candidates(base: NetworkSettings, grid: Mapping[str, Sequence[float]] = GRID) -> list[NetworkSettings]:
    """Return the grid's settings, those that differ least from ``base`` first, so that a small budget is well spent."""
    points: list[dict[str, Any]] = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    points.sort(key=lambda point: sum(value != getattr(base, name) for name, value in point.items()))
    return [replace(base, **point) for point in points]


def search(recipe: Recipe, chosen: Sequence[NetworkSettings], data: Data, vectors: Vectors, out: Path) -> Bundle:
    """Try the ``chosen`` settings, and make the one with the best name F1 on dev the model in ``out``."""
    inputs = fingerprint([recipe.labels, vectors.words, float(vectors.table.sum())], [*data.train, *data.dev])
    runs = []
    for number, settings in enumerate(chosen, 1):
        point = {name: getattr(settings, name) for name in GRID}
        # A run's folder is named for all that went into it, so no run on other data or settings is ever taken over.
        folder = out / RUNS / fingerprint([inputs, asdict(settings)], [])[:16]
        if not (folder / MANIFEST).exists():
            train_recipe(replace(recipe, settings=settings), data, vectors, folder)
        score = evaluate(data.dev, load(folder).pipe(data.dev)).name.f1
        say(f"run {number}/{len(chosen)}, {', '.join(f'{k} {v}' for k, v in point.items())}: dev F1 {score:.2f}")
        runs.append({**point, "dev_f1": score, "folder": f"{RUNS}/{folder.name}"})
    best = max(runs, key=lambda run: run["dev_f1"])
    with replacing(out / REPORT) as report:
        report.write(json.dumps({"format_version": FORMAT_VERSION, "best": best, "runs": runs}, indent=2).encode())
    winner = open_bundle(out / best["folder"])
    files = {name: winner.read(name) for name in winner.checksums}
    return write_bundle(out, kind=winner.kind, recipe=winner.recipe, settings=winner.settings, files=files)
