"""Paper 1's recipes, from a user's files and options."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cognomen.training.cognn.glove import GloveSettings, train_glove
from cognomen.training.cognn.grid import search
from cognomen.training.cognn.neural import RATES, Settings
from cognomen.training.cognn.recipes import Model, prepared, recipe_for, train_recipe
from cognomen.training.cognn.vectors import WIDTH, read_vectors
from cognomen.training.command import training


def train_on_files(
    model: Model,
    train: Sequence[Path],
    dev: Sequence[Path] | None,
    out: Path,
    *,
    labels: Sequence[str] | None = None,
    fusion: str | None = None,
    vectors: Path | None = None,
    dimensions: int = WIDTH,
    grid: bool = False,
    budget: int | None = None,
    rate: float | None = None,
    **options: Any,
) -> None:
    """Train a model; ``options`` are further fields of ``Settings``. Whatever is unsound is refused first."""
    settings = Settings(rate=rate or RATES[options.get("optimiser", "sgd")], **options)
    recipe = recipe_for(model, labels or [], fusion, settings)
    with training(train, dev, out) as data:
        given = read_vectors(vectors, dimensions) if vectors else None
        data = prepared(recipe, data)
        if model == "crf":
            train_recipe(recipe, data, given, out)
            return
        given = given or train_glove(data.train, GloveSettings(dimensions, seed=settings.seed))
        if grid:
            search(recipe, data, given, out, budget)
        else:
            train_recipe(recipe, data, given, out)
