"""Paper 2's Tables 3 to 6 and Figure 3, and whether context closes the gap between SVM and structural SVM."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cognomen.document import Document
from cognomen.evaluation.scores import evaluate
from cognomen.evaluation.significance import compare
from cognomen.experiments.plots import context_plot
from cognomen.experiments.tables import CAVEAT, COMPARISON_COLUMNS, Row, comparison_cells, markdown_table
from cognomen.experiments.workshop import open_workshop, read_sets
from cognomen.finder import Finder
from cognomen.models.svm import tagger as svm_tagger
from cognomen.models.svm.features import FEATURES, ORDERS
from cognomen.models.svm.rules import after_rules
from cognomen.models.svm.words import FIRST_NAME, LAST_NAME, OTHER, words_of
from cognomen.tagging.schemes import label
from cognomen.tagging.tokens import tokenise
from cognomen.training.svm.dictionaries import read_dictionaries
from cognomen.training.svm.recipes import Model, Settings, train_recipe

STAGES = ("before", "after")
_CLASSES = {"first": FIRST_NAME, "last": LAST_NAME, "other": OTHER}


class Method(NamedTuple):
    """A model, the number of its first table, and the paper's figures by order: overall accuracies, and F-measure."""

    model: Model
    title: str
    table: int
    before: tuple[float, ...]
    after: tuple[float, ...]
    f1: tuple[float, ...]


METHODS = (
    Method("svm", "SVM", 3, (85.82, 93.89, 95.10), (87.69, 94.68, 95.60), (78.09, 88.45, 91.37)),
    Method("structural-svm", "structural SVM", 5, (92.06, 94.02, 94.13), (92.75, 94.67, 94.61), (86.24, 89.40, 90.07)),
)


def reproduce(data: Path, out: Path) -> None:
    sets, test = read_sets(data, [f"investigators/{split}.jsonl" for split in ("train", "dev", "test")])
    workshop = open_workshop(out, {"experiment": "investigators"}, [*sets.train, *test])
    dictionaries = read_dictionaries()
    tables: dict[int, list[Row]] = {}
    found: dict[int, list[list[Document]]] = {order: [] for order in ORDERS}
    for method in METHODS:
        by_word: list[Row] = []
        by_name = tables[method.table + 1] = []
        for order in ORDERS:
            train = partial(train_recipe, method.model, sets, dictionaries, Settings(order))
            bundle = workshop.model(f"{method.model}_order{order}", train)
            tagger, row = svm_tagger.load(bundle, 1), {"order": order, "features": (2 * order + 1) * len(FEATURES)}
            for stage, scores in zip(STAGES, _accuracies(tagger, test), strict=True):
                by_word.append({"stage": stage, **row, **scores, "paper": getattr(method, stage)[order]})
            found[order].append(list(Finder(tagger).pipe(test)))
            parts = evaluate(test, found[order][-1]).parts
            chosen = ", ".join(f"{name} {value:g}" for name, value in bundle.settings["chosen"].items())
            rates = {"precision": parts.precision, "recall": parts.recall, "f1": parts.f1}
            by_name.append({**row, **rates, "paper": method.f1[order], "chosen": chosen})
        tables[method.table] = sorted(by_word, key=lambda row: STAGES.index(row["stage"]))
    gaps = [
        {"order": order, **comparison_cells(result), "paper": METHODS[0].f1[order] - METHODS[1].f1[order]}
        for order in ORDERS
        if (result := compare(test, *found[order]).get("parts"))
    ]
    results = {**{f"table_{number}": tables[number] for number in sorted(tables)}, "gap": gaps}
    workshop.publish(_markdown(tables, gaps, len(test)), results, {"figure-3.png": _figure(tables)})


def _accuracies(tagger: svm_tagger.WordTagger, test: Sequence[Document]) -> list[dict[str, float]]:
    """The paper's accuracy by class, which is recall, and overall; before post-processing and after."""
    batch = tokenise(test)
    words = words_of(batch)
    gold, raw = words.classes(label(batch)), tagger.decoder.classes(words, tagger.score(batch)[0])
    groups = {**{name: gold == number for name, number in _CLASSES.items()}, "overall": gold >= 0}
    return [
        {name: float(100 * np.sum((classes == gold) & own) / max(own.sum(), 1)) for name, own in groups.items()}
        for classes in (raw, after_rules(words, raw))
    ]


def _markdown(tables: dict[int, list[Row]], gaps: list[Row], documents: int) -> list[str]:
    context = {"order": "order", "features": "features"}
    classes = {"first": "First Name", "last": "Last Name", "other": "Other", "overall": "overall"}
    rates = {"precision": "precision", "recall": "recall", "f1": "F1", "paper": "paper: F1", "chosen": "chosen"}
    blocks = ["# Paper 2 on investigator lists", f"{CAVEAT} Models are scored on {documents} lists."]
    for method in METHODS:
        blocks += [
            f"## Table {method.table}: accuracy by word, {method.title}",
            markdown_table(
                tables[method.table], {"stage": "post-processing", **context, **classes, "paper": "paper: overall"}
            ),
            f"## Table {method.table + 1}: whole names with their parts, {method.title}",
            markdown_table(tables[method.table + 1], context | rates),
        ]
    return [
        *blocks,
        "## The gap",
        "Parts F1 of the SVM less that of the structural SVM.",
        markdown_table(gaps, {"order": "order", **COMPARISON_COLUMNS, "paper": "paper: difference"}),
        "## Figure 3",
        "![Scores by order of context](figure-3.png)",
    ]


def _figure(tables: dict[int, list[Row]]) -> bytes:
    def series(rows: list[Row], key: str) -> tuple[list[float], list[float]]:
        return [row[key] for row in rows], [row["paper"] for row in rows]

    panels = {
        f"Accuracy by word, {stage} post-processing": {
            method.title: series([row for row in tables[method.table] if row["stage"] == stage], "overall")
            for method in METHODS
        }
        for stage in STAGES
    }
    panels["F1 of whole names with their parts"] = {m.title: series(tables[m.table + 1], "f1") for m in METHODS}
    return context_plot(panels)
