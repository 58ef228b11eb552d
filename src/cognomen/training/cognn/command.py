"""The CogNN paper's recipes, with a user's options for vectors and tuning."""

from pathlib import Path

from cognomen.corpus.splits import Data
from cognomen.models.bundle import Bundle
from cognomen.training.cognn.glove import train_glove
from cognomen.training.cognn.recipes import Recipe, prepared, train_recipe
from cognomen.training.cognn.settings import WIDTH, CrfSettings, GloveSettings
from cognomen.training.cognn.vectors import read_vectors


def learn(
    recipe: Recipe,
    data: Data,
    out: Path,
    *,
    vectors: Path | None = None,
    dimensions: int = WIDTH,
    grid_runs: int | None = None,
) -> Bundle:
    """Train a model. Without ``vectors`` a network trains its own; with ``grid_runs`` it tries so many settings."""
    given = read_vectors(vectors, dimensions) if vectors else None
    data = prepared(recipe, data)
    if isinstance(recipe.settings, CrfSettings):
        return train_recipe(recipe, data, given, out)
    given = given or train_glove(data.train, GloveSettings(dimensions, seed=recipe.settings.seed))
    if not grid_runs:
        return train_recipe(recipe, data, given, out)
    from cognomen.training.cognn.grid import candidates, search  # needs torch, unlike the CRF

    return search(recipe, candidates(recipe.settings)[:grid_runs], data, given, out)
