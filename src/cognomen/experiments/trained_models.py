"""The CogNN paper's models for one experiment: tuned, trained once for each seed, and shared by the rows."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, stdev
from typing import NamedTuple

from cognomen.corpus.splits import Data
from cognomen.document import Document
from cognomen.evaluation.scores import evaluate, evaluate_document
from cognomen.evaluation.significance import Runs, rates
from cognomen.experiments.run_folder import RunFolder
from cognomen.experiments.tables import Row, markdown_table
from cognomen.finder import Finder, load
from cognomen.models.bundle import Bundle
from cognomen.models.cognn import tagger
from cognomen.tagging.annotations import ANNOTATIONS
from cognomen.training.cognn.grid import GRID, candidates
from cognomen.training.cognn.recipes import Model, Recipe, prepared, train_recipe
from cognomen.training.cognn.settings import CrfSettings, Effort, NetworkSettings
from cognomen.training.cognn.vectors import Vectors

TITLES = {"crf": "CRF", "bilstm-crf": "Bi-LSTM-CRF", "cognn": "CogNN"}
_PENALTIES = (0.05, 0.01, 0.25, 0.002, 1.0)
_ADAM_STEP = 4  # the paper's rates are for SGD, so Adam's are tried by this factor to either side


class Variant(NamedTuple):
    """A row of a table. Several labels are CogNN's heads, of which ``lead`` gives the names, or else fused late."""

    model: Model
    labels: tuple[str, ...]
    lead: int = 0
    literal: bool = False

    @property
    def label_text(self) -> str:
        if self.model != "cognn":
            return " ∪ ".join(self.labels).replace("x", " × ")
        remark = ", literal attention" if self.literal else ""
        return f"[{', '.join(self.labels)}], {self.labels[self.lead]} head{remark}"

    def __str__(self) -> str:
        return f"{TITLES[self.model]} {self.label_text}"


class TrainedModels:
    """Trains what the folder lacks, with the settings that do best on the labels ``tuned_on``."""

    def __init__(self, folder: RunFolder, data: Data, vectors: Vectors, effort: Effort, *, tuned_on: str) -> None:
        self.folder, self.data, self.vectors, self.effort = folder, data, vectors, effort
        self.tuning = self._tune(tuned_on)

    def _tune(self, labels: str) -> list[Row]:
        """Choose by name F1 on dev, with the CRF and the Bi-LSTM-CRF on ``labels``; return the scores.

        CogNN takes the Bi-LSTM-CRF's settings, as in the paper's section 5.1.
        """
        base, budget, grid = self.effort.settings, self.effort.budget, GRID
        if base.optimiser == "adam":
            grid = GRID | {"rate": (base.rate / _ADAM_STEP, base.rate, base.rate * _ADAM_STEP)}
        networks = list(dict.fromkeys([base, *candidates(base, grid)]))[:budget]
        crfs = [CrfSettings(penalty=penalty) for penalty in _PENALTIES[:budget]]

        def dev_f1(model: Model, settings: CrfSettings | NetworkSettings) -> float:
            finder = load(self._bundle(model, (labels,), settings).folder)
            return evaluate(self.data.dev, finder.pipe(self.data.dev)).name.f1

        crf_scores = {settings: dev_f1("crf", settings) for settings in crfs}
        network_scores = {settings: dev_f1("bilstm-crf", settings) for settings in networks}
        self.crf = max(crfs, key=crf_scores.__getitem__)
        self.network = max(networks, key=network_scores.__getitem__)
        return [
            {"model": title, "settings": _tuned(settings), "dev_f1": f1, "chosen": "yes" if settings == best else ""}
            for title, scores, best in (("CRF", crf_scores, self.crf), ("Bi-LSTM-CRF", network_scores, self.network))
            for settings, f1 in scores.items()
        ]

    def finder(self, variant: Variant, seed: int = 0) -> Finder:
        members = (member for bundle in self._bundles(variant, seed) for member in tagger.load(bundle, 1).members)
        return Finder(tagger.FusedTagger(tuple(members), variant.lead))

    def scored(self, variant: Variant, test: Sequence[Document], seeds: int, level: str) -> tuple[Runs, Row]:
        """Return the counts at the level "token" or "name", and a row with means and that level's spread in F1."""
        is_network = variant.model != "crf"
        used = range(seeds if is_network else 1)  # the CRF is deterministic
        found = (zip(test, self.finder(variant, seed).pipe(test), strict=True) for seed in used)
        runs = [[evaluate_document(gold, predicted.names) for gold, predicted in pairs] for pairs in found]
        token, name = [[one.token for one in run] for run in runs], [[one.name for one in run] for run in runs]
        by_seed = {
            "recall": rates(token, "recall"),
            "precision": rates(token, "precision"),
            "token_f1": rates(token, "f1"),
            "name_f1": rates(name, "f1"),
        }
        row: Row = {"model": TITLES[variant.model], "labels": variant.label_text}
        row |= {key: fmean(values) for key, values in by_seed.items()}
        row |= {"by_seed": by_seed[f"{level}_f1"], "spread": stdev(by_seed[f"{level}_f1"]) if len(used) > 1 else None}
        if is_network:
            row |= {"seeds": seeds, "converged": sum(self._has_converged(variant, seed) for seed in used)}
        return token if level == "token" else name, row

    def _has_converged(self, variant: Variant, seed: int) -> bool:
        return all(len(bundle.settings["dev_f1"][0]) < self.network.epochs for bundle in self._bundles(variant, seed))

    def _bundles(self, variant: Variant, seed: int) -> list[Bundle]:
        settings = self.crf if variant.model == "crf" else replace(self.network, seed=seed, rescale=not variant.literal)
        members = [variant.labels] if variant.model == "cognn" else [(labels,) for labels in variant.labels]
        return [self._bundle(variant.model, labels, settings) for labels in members]

    def _bundle(self, model: Model, labels: tuple[str, ...], settings: CrfSettings | NetworkSettings) -> Bundle:
        recipe = Recipe(model, (tuple(ANNOTATIONS[name] for name in labels),), settings)
        words = [model, *labels, *_tuned(settings).replace(" ", "").split(",")]
        if isinstance(settings, NetworkSettings):
            words += [f"seed{settings.seed}"] if settings.rescale else [f"seed{settings.seed}", "literal"]
        vectors = None if model == "crf" else self.vectors
        return self.folder.model(
            "_".join(words), lambda out: train_recipe(recipe, prepared(recipe, self.data), vectors, out)
        )


def _tuned(settings: CrfSettings | NetworkSettings) -> str:
    names = ["penalty"] if isinstance(settings, CrfSettings) else GRID
    return ", ".join(f"{name} {getattr(settings, name):g}" for name in names)


def training_section(models: TrainedModels, table: Sequence[Row]) -> list[str]:
    """Return the Markdown blocks that say how far the networks were trained and tuned."""
    settings, tuning = models.effort.settings, models.tuning
    blocks = [
        "## Training",
        f"Networks are trained with {settings.optimiser} for at most {settings.epochs} epochs. A run has converged if "
        f"it ended sooner, after {settings.patience} epochs without a better name F1 on the development set. "
        "Tables give the mean over the seeds, and ± is their standard deviation.",
        markdown_table(tuning, {"model": "model", "settings": "settings", "dev_f1": "dev name F1", "chosen": "chosen"}),
    ]
    if any(row["converged"] < row["seeds"] for row in table if "seeds" in row):
        blocks.append("**Some networks have not converged**, so read the verdicts with care, or raise `--epochs`.")
    return blocks
