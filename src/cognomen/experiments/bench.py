"""Paper 1's models for an experiment, each trained once and shared by all the rows that use it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cognomen.corpus.splits import Data
from cognomen.document import Document
from cognomen.experiments.workshop import Workshop
from cognomen.finder import Finder
from cognomen.models.bundle import Bundle
from cognomen.models.cognn import tagger as cognn_tagger
from cognomen.tagging.annotations import ANNOTATIONS
from cognomen.training.cognn.glove import GloveSettings, train_glove
from cognomen.training.cognn.linear import ITERATIONS
from cognomen.training.cognn.neural import RATES, Optimiser, Settings
from cognomen.training.cognn.recipes import Model, Recipe, prepared, train_recipe
from cognomen.training.cognn.vectors import Vectors, read_vectors, write_vectors

TITLES = {"crf": "CRF", "bilstm-crf": "Bi-LSTM-CRF", "cognn": "CogNN"}


@dataclass(frozen=True)
class Variant:
    """One trained model. ``optimiser`` overrides the experiment's."""

    model: Model
    labels: tuple[str, ...]
    seed: int = 0
    literal: bool = False
    optimiser: Optimiser | None = None

    @property
    def name(self) -> str:
        marks = [f"seed{self.seed}" if self.seed else "", "literal" if self.literal else "", self.optimiser]
        return "_".join(filter(None, [self.model, *self.labels, *marks]))


@dataclass(frozen=True)
class Bench:
    """``plain`` gives the text to train vectors on, where there is no ``vectors_file``."""

    workshop: Workshop
    data: Data
    epochs: int
    optimiser: Optimiser
    vectors_file: Path | None
    plain: Callable[[], Iterable[Document]]

    @cached_property
    def vectors(self) -> Vectors:
        file = self.vectors_file or self.workshop.folder / "vectors.txt"
        if not self.vectors_file and not file.exists():
            write_vectors(train_glove(self.plain(), GloveSettings()).required(self.data.source), file)
        return read_vectors(file)

    def bundle(self, variant: Variant) -> Bundle:
        def train(folder: Path) -> None:
            optimiser = variant.optimiser or self.optimiser
            settings = Settings(
                self.epochs, optimiser, RATES[optimiser], rescale=not variant.literal, seed=variant.seed
            )
            if variant.model == "crf":
                settings = replace(settings, epochs=ITERATIONS)
            recipe = Recipe(variant.model, (tuple(ANNOTATIONS[name] for name in variant.labels),), settings)
            train_recipe(recipe, prepared(recipe, self.data), None if variant.model == "crf" else self.vectors, folder)

        return self.workshop.model(variant.name, train)

    def predict(self, variants: Sequence[Variant], documents: Sequence[Document], lead: int = 0) -> list[Document]:
        """Return what one model finds by its ``lead`` head, or what several find when fused late."""
        members = tuple(member for variant in variants for member in cognn_tagger.load(self.bundle(variant), 1).members)
        return list(Finder(cognn_tagger.FusedTagger(members, lead)).pipe(documents))
