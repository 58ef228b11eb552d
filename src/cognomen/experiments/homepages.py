"""Paper 1's Table 1 and Figure 6, and whether co-attention beats two separate networks."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from cognomen.document import Document
from cognomen.evaluation.scores import evaluate
from cognomen.evaluation.significance import compare
from cognomen.experiments.bench import TITLES, Bench, Variant
from cognomen.experiments.plots import scores_plot
from cognomen.experiments.tables import CAVEAT, COMPARISON_COLUMNS, Row, comparison_cells, markdown_table
from cognomen.experiments.workshop import file_digest, find_file, open_workshop, read_sets
from cognomen.progress import say
from cognomen.readers import read
from cognomen.tagging.annotations import PRODUCT
from cognomen.training.cognn.neural import Optimiser

SEEDS = (0, 1, 2)
BEST_PAIR = ("BIE", "FI")


class Entry(NamedTuple):
    """A row of Table 1 with the paper's token and name F1. Several variants are fused late."""

    fusion: str
    variants: tuple[Variant, ...]
    paper_token: float | None = None
    paper_name: float | None = None
    lead: int = 0

    @property
    def labels(self) -> str:
        first = self.variants[0]
        if first.model != "cognn":
            return " ∪ ".join(variant.labels[0] for variant in self.variants).replace("x", " × ")
        return f"[{', '.join(first.labels)}], {first.labels[self.lead]} head" + ", literal attention" * first.literal


def _crf(labels: str) -> tuple[Variant, ...]:
    return (Variant("crf", (labels,)),)


def _separate(*labels: str, seed: int = 0) -> tuple[Variant, ...]:
    return tuple(Variant("bilstm-crf", (name,), seed) for name in labels)


def _cognn(*labels: str, seed: int = 0, literal: bool = False) -> tuple[Variant, ...]:
    return (Variant("cognn", labels, seed, literal),)


REFERENCE = Entry("in-network", _cognn(*BEST_PAIR), 92.95, 85.85)
TABLE_1 = (
    Entry("none", _crf("BIE"), 77.04, 41.15),
    Entry("none", _crf("FML"), 74.08, 54.98),
    Entry("none", _crf("FI"), 74.57, 50.32),
    Entry("none", _separate("BIE"), 88.79, 80.89),
    Entry("none", _separate("FML"), 86.03, 82.11),
    Entry("none", _separate("FI"), 87.72, 81.71),
    Entry("early", _separate(PRODUCT), 72.84, 62.65),
    Entry("late", _separate("BIE", "FML"), None, 83.12),
    Entry("late", _separate("BIE", "FI"), None, 83.08),
    Entry("late", _separate("FML", "FI"), None, 83.29),
    Entry("late", _separate("BIE", "FML", "FI"), None, 83.45),
    Entry("in-network", _cognn("BIE", "FML"), 89.88, 84.26),
    Entry("in-network", _cognn("BIE", "FML"), 86.75, 84.30, lead=1),
    REFERENCE,
    Entry("in-network", _cognn(*BEST_PAIR), 88.00, 85.92, lead=1),
    Entry("in-network", _cognn("FML", "FI"), 86.64, 83.50),
    Entry("in-network", _cognn("FML", "FI"), 87.45, 83.47, lead=1),
    Entry("in-network", _cognn("BIE", "FML", "FI")),
    Entry("in-network", _cognn(*BEST_PAIR, literal=True)),
)
# Built like the paper's passage, with invented people.
PASSAGE = (
    "Proceedings of the Nordic Academy of Natural Sciences\n"
    "Varga T, Okonedo-Lisle M, Brandvold K, Imura Y, Sahni R, Dekkers P, Ashworth L, Ferreira do Vale C\n"
    "Enhancers and silencers: A tug of war over Y-linked genes."
)


def reproduce(data: Path, out: Path, *, epochs: int, optimiser: Optimiser, vectors: Path | None = None) -> None:
    sets, test = read_sets(data, [f"homepages/{split}.jsonl" for split in ("train", "dev", "test")])
    plain = None if vectors else find_file(data, "unlabelled/homepages.jsonl")
    if not vectors and not plain:
        say(f"{data}: no unlabelled/homepages.jsonl, so the vectors are trained on the training text")
    settings = {"experiment": "homepages", "epochs": epochs, "optimiser": optimiser}
    settings |= {"vectors": file_digest(vectors), "unlabelled": file_digest(plain)}
    workshop = open_workshop(out, settings, [*sets.train, *sets.dev, *test])
    bench = Bench(workshop, sets, epochs, optimiser, vectors, lambda: read(plain) if plain else sets.train)

    table, seeds, curves, passage = _table(bench, test), _seeds(bench, test), _curves(bench), _passage(bench)
    rates = {"token_recall": "token R", "token_precision": "token P", "token_f1": "token F1", "name_f1": "name F1"}
    paper = {"paper_token_f1": "paper: token F1", "paper_name_f1": "paper: name F1"}
    versus = {"against": "against", "seed": "seed", "cognn": "CogNN", "separate": "separate"}
    markdown = [
        "# Paper 1 on homepages",
        f"{CAVEAT} Networks are trained with {optimiser} for at most {epochs} epochs, and scored on {len(test)} pages.",
        "## Table 1",
        f"The tests set each row's name F1 against CogNN {REFERENCE.labels}. The last two rows are not in the paper.",
        markdown_table(
            table, {"fusion": "fusion", "model": "model", "labels": "labels", **rates, **COMPARISON_COLUMNS, **paper}
        ),
        "![Name F1 of each row](table-1.png)",
        "## Co-attention against two separate networks",
        "Name F1 of CogNN [BIE, FI] and of separate Bi-LSTM-CRFs on the same labels.",
        markdown_table(seeds, versus | COMPARISON_COLUMNS),
        "## Optimisers",
        "Development name F1 of Bi-LSTM-CRF on BIE, after each epoch.",
        "\n".join(f"- {name}: {', '.join(f'{score:.1f}' for score in curve)}" for name, curve in curves.items()),
        "## Figure 6",
        "An invented passage, whose second line is eight names. What a model finds is bold, each name in brackets.",
        markdown_table(passage, {"model": "model", "output": "output"}),
    ]
    labels = [f"{row['model']} {row['labels']}" for row in table]
    plot = scores_plot("name F1", labels, *([row[key] for row in table] for key in ("name_f1", "paper_name_f1")))
    results = {"table_1": table, "seeds": seeds, "optimisers": curves, "figure_6": passage}
    workshop.publish(markdown, results, {"table-1.png": plot})


def _table(bench: Bench, test: Sequence[Document]) -> list[Row]:
    found = {entry: bench.predict(entry.variants, test, entry.lead) for entry in TABLE_1}
    rows = []
    for entry, predicted in found.items():
        result = evaluate(test, predicted)
        row: Row = {"fusion": entry.fusion, "model": TITLES[entry.variants[0].model], "labels": entry.labels}
        row |= {f"token_{rate}": getattr(result.token, rate) for rate in ("recall", "precision", "f1")}
        row |= {"name_f1": result.name.f1, "paper_token_f1": entry.paper_token, "paper_name_f1": entry.paper_name}
        if entry != REFERENCE:
            row |= comparison_cells(compare(test, predicted, found[REFERENCE])["name"])
        rows.append(row)
    return rows


def _seeds(bench: Bench, test: Sequence[Document]) -> list[Row]:
    """Each of CogNN's heads against a network of its own, and the leading head against both fused late."""
    rows: list[Row] = []
    for against, labels, lead in (("BIE alone", ["BIE"], 0), ("FI alone", ["FI"], 1), ("BIE ∪ FI", BEST_PAIR, 0)):
        own = []
        for seed in SEEDS:
            joint = bench.predict(_cognn(*BEST_PAIR, seed=seed), test, lead)
            result = compare(test, joint, bench.predict(_separate(*labels, seed=seed), test))["name"]
            scores = {"cognn": result.first.f1, "separate": result.second.f1}
            own.append({"against": against, "seed": seed, **scores, **comparison_cells(result)})
        means = {key: fmean(row[key] for row in own) for key in ("cognn", "separate", "difference")}
        rows += [*own, {"against": against, "seed": "mean", **means}]
    return rows


def _curves(bench: Bench) -> dict[str, list[float]]:
    """Show whether the paper's SGD converges within the cap."""
    optimisers: tuple[Optimiser, ...] = ("sgd", "adam")
    variants = {n: Variant("bilstm-crf", ("BIE",), optimiser=None if n == bench.optimiser else n) for n in optimisers}
    return {name: bench.bundle(variant).settings["dev_f1"][0] for name, variant in variants.items()}


def _passage(bench: Bench) -> list[Row]:
    rows = []
    for variants in (_crf("BIE"), _separate("BIE"), _cognn(*BEST_PAIR)):
        text = PASSAGE
        for name in reversed(bench.predict(variants, [Document(PASSAGE)])[0].names):
            text = f"{text[: name.start]}**[{name.text}]**{text[name.end :]}"
        model = f"{TITLES[variants[0].model]} ({', '.join(variants[0].labels)})"
        rows.append({"model": model, "output": text.replace("\n", "<br>")})
    return rows
