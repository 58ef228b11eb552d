"""The investigator paper's Tables 2 to 6, Figure 3 and kinds of error, and its claims."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cognomen.document import Document, Name
from cognomen.evaluation.scores import Score, evaluate_document, mentions
from cognomen.evaluation.significance import Runs
from cognomen.experiments.claims import Claim, claims_section, judged
from cognomen.experiments.data import read_sets
from cognomen.experiments.plots import context_plot
from cognomen.experiments.run_folder import RunFolder
from cognomen.experiments.tables import CAVEAT, Row, markdown_table
from cognomen.finder import Finder
from cognomen.models.svm import tagger as svm_tagger
from cognomen.models.svm.features import FEATURES, ORDERS
from cognomen.models.svm.rules import after_rules
from cognomen.models.svm.words import FIRST_NAME, LAST_NAME, OTHER, words_of
from cognomen.tagging.schemes import label
from cognomen.tagging.tokens import Bools, tokenise
from cognomen.training.svm.dictionaries import read_dictionaries
from cognomen.training.svm.recipes import Model, SvmSettings, train_recipe

STAGES = ("before", "after")
_CLASSES = {"first": FIRST_NAME, "last": LAST_NAME, "other": OTHER}
ERRORS = ("under-labelling", "over-labelling", "mis-chunking")
SEARCH_WORDS = 10_000
# The paper's Table 2, for training and test.
_PAPER_COUNTS = {
    "articles": (100, 270),
    "words": (22_077, 74_864),
    "first-name words": (5_393, 19_013),
    "last-name words": (5_308, 17_560),
    "other words": (11_376, 38_291),
    "names": (4_607, 16_570),
}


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
CLAIMS = [
    Claim("Without context, the structural SVM beats the SVM", [("structural SVM, order 0", "SVM, order 0")]),
    Claim("Context helps the SVM", [("SVM, order 1", "SVM, order 0"), ("SVM, order 2", "SVM, order 1")]),
    Claim("With two neighbours a side, the SVM leads", [("SVM, order 2", "structural SVM, order 2")]),
    Claim(
        "Post-processing raises the accuracy by word",
        [
            (f"{m.title}, order {n}, words after", f"{m.title}, order {n}, words before")
            for m in METHODS
            for n in ORDERS
        ],
        "recall",
    ),
    Claim(
        "Mis-chunking is the most common kind of error",
        [(f"{m.title}, order 2, mis-chunking", f"{m.title}, order 2, {kind}") for m in METHODS for kind in ERRORS[:2]],
        "recall",
    ),
]


def reproduce(data: Path, out: Path) -> None:
    sets, test = read_sets(data, [f"investigators/{split}.jsonl" for split in ("train", "dev", "test")])
    folder = RunFolder(out, {"experiment": "investigators"}, [*sets.train, *test])
    dictionaries = read_dictionaries()
    tables: dict[int, list[Row]] = {2: _data_counts(sets.train, test)}
    errors: list[Row] = []
    results: dict[str, Runs] = {}
    for method in METHODS:
        by_word: list[Row] = []
        by_name = tables[method.table + 1] = []
        for order in ORDERS:
            settings, title = SvmSettings(order, search_words=SEARCH_WORDS), f"{method.title}, order {order}"
            train = partial(train_recipe, method.model, dictionaries, settings, sets)
            bundle = folder.model(f"{method.model}_order{order}", train)
            tagger, row = svm_tagger.load(bundle, 1), {"order": order, "features": (2 * order + 1) * len(FEATURES)}
            for stage, scores in _word_scores(tagger, test).items():
                accuracies = {group: sum(each, Score()).recall for group, each in scores.items()}
                by_word.append({"stage": stage, **row, **accuracies, "paper": getattr(method, stage)[order]})
                results[f"{title}, words {stage}"] = [scores["overall"]]

            pairs = [(gold, found.names) for gold, found in zip(test, Finder(tagger).pipe(test), strict=True)]
            results[title] = [[evaluate_document(*pair).parts for pair in pairs]]
            parts = sum(results[title][0], Score())
            chosen = ", ".join(f"{name} {value:g}" for name, value in bundle.settings["chosen"].items())
            rates = {"precision": parts.precision, "recall": parts.recall, "f1": parts.f1}
            by_name.append({**row, **rates, "paper": method.f1[order], "chosen": chosen})

            counts = [error_kinds(*pair) for pair in pairs]
            errors.append({"model": title} | {kind: sum(count[kind] for count in counts) for kind in ERRORS})
            results |= {f"{title}, {kind}": [[Score(each[kind], each.total()) for each in counts]] for kind in ERRORS}
        tables[method.table] = sorted(by_word, key=lambda row: STAGES.index(row["stage"]))
    claims = judged(CLAIMS, results)
    record = {"claims": claims, **{f"table_{number}": tables[number] for number in sorted(tables)}, "errors": errors}
    folder.publish(_markdown(claims, tables, errors, len(test)), record, {"figure-3.png": _figure(tables)})


def error_kinds(gold: Document, names: Sequence[Name]) -> Counter[str]:
    """Count the three kinds of the paper's section 4.4: a name wholly missed, wholly made up, or wrongly cut."""
    wanted, found = ([mention for mention in mentions(gold, side) if mention] for side in (gold.names, names))
    wanted_letters, found_letters = ({letter for name in side for letter in name.span} for side in (wanted, found))
    right = {(name.span, name.last) for name in found}
    kinds = Counter("over-labelling" for name in found if name.span.isdisjoint(wanted_letters))
    for name in wanted:
        if name.span.isdisjoint(found_letters):
            kinds["under-labelling"] += 1
        elif (name.span, name.last) not in right:
            kinds["mis-chunking"] += 1
    return kinds


def _data_counts(train: Sequence[Document], test: Sequence[Document]) -> list[Row]:
    def counts(documents: Sequence[Document]) -> list[int]:
        batch = tokenise(documents)
        classes = words_of(batch).classes(label(batch))
        by_class = [int((classes == number).sum()) for number in _CLASSES.values()]
        articles = {document.id.partition("#")[0] for document in documents}
        return [len(articles), sum(by_class), *by_class, sum(len(document.names) for document in documents)]

    return [
        {"count": what, "train": in_train, "test": in_test, "paper_train": paper[0], "paper_test": paper[1]}
        for (what, paper), in_train, in_test in zip(_PAPER_COUNTS.items(), counts(train), counts(test), strict=True)
    ]


def _word_scores(tagger: svm_tagger.WordTagger, test: Sequence[Document]) -> dict[str, dict[str, list[Score]]]:
    """Each document's right words, by stage and class. The paper's accuracy is their recall."""
    batch = tokenise(test)
    words = words_of(batch)
    gold, raw = words.classes(label(batch)), tagger.decoder.classes(words, tagger.score(batch)[0])
    groups = {**{name: gold == number for name, number in _CLASSES.items()}, "overall": gold >= 0}

    def by_document(right: Bools, counted: Bools) -> list[Score]:
        spans = (slice(*edges) for edges in pairwise(words.bounds))
        return [Score(int(np.sum(right[span] & counted[span])), int(counted[span].sum())) for span in spans]

    return {
        stage: {name: by_document(classes == gold, counted) for name, counted in groups.items()}
        for stage, classes in zip(STAGES, (raw, after_rules(words, raw)), strict=True)
    }


def _markdown(claims: list[Row], tables: dict[int, list[Row]], errors: list[Row], documents: int) -> list[str]:
    context = {"order": "order", "features": "features"}
    classes = {"first": "First Name", "last": "Last Name", "other": "Other", "overall": "overall"}
    rates = {"precision": "precision", "recall": "recall", "f1": "F1", "paper": "paper: F1", "chosen": "chosen"}
    counts = {"count": "", "train": "train", "test": "test", "paper_train": "paper: train", "paper_test": "paper: test"}
    blocks = [
        "# The investigator paper on investigator lists",
        f"{CAVEAT} Models are scored on {documents} lists.",
        *claims_section(claims),
        "F1 is of whole names with their parts. Recall stands for the share of words right, or of all errors.",
        "## Table 2: the data",
        markdown_table(tables[2], counts),
    ]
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
        "## Kinds of error",
        "Names that were wholly missed, wholly made up, or found with the wrong ends or last name.",
        markdown_table(errors, {name: name for name in ("model", *ERRORS)}),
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
