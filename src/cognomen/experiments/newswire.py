"""Paper 1's Table 2: person tokens in CoNLL-2003, under each combination of labels."""

from dataclasses import replace
from pathlib import Path

from cognomen.corpus import read_labelled
from cognomen.evaluation.scores import evaluate
from cognomen.evaluation.significance import compare
from cognomen.experiments.bench import TITLES, Bench, Variant
from cognomen.experiments.plots import scores_plot
from cognomen.experiments.tables import COMPARISON_COLUMNS, Row, comparison_cells, markdown_table
from cognomen.experiments.workshop import file_digest, open_workshop, read_sets
from cognomen.records import to_line, to_record
from cognomen.training.cognn.neural import Optimiser
from cognomen.training.division import with_parts

DIVIDED = "train.jsonl"
REFERENCE = Variant("bilstm-crf", ("PER",))
# The paper's recall, precision and F1.
TABLE_2 = {
    Variant("crf", ("PER",)): (85.29, 94.75, 89.77),
    Variant("crf", ("FI",)): (85.00, 94.73, 89.60),
    Variant("crf", ("FML",)): (83.66, 93.36, 88.25),
    Variant("crf", ("CoNLL",)): (92.43, 89.96, 91.18),
    Variant("crf", ("FI+CoNLL",)): (92.40, 89.93, 91.14),
    Variant("crf", ("FML+CoNLL",)): (90.19, 89.04, 89.61),
    REFERENCE: (96.25, 96.98, 96.62),
    Variant("bilstm-crf", ("FI",)): (96.32, 96.71, 96.51),
    Variant("bilstm-crf", ("FML",)): (94.74, 95.15, 94.94),
    Variant("bilstm-crf", ("CoNLL",)): (96.43, 96.74, 96.59),
    Variant("bilstm-crf", ("FI+CoNLL",)): (96.54, 96.12, 96.33),
    Variant("bilstm-crf", ("FML+CoNLL",)): (95.17, 94.49, 94.83),
    Variant("cognn", ("PER", "FI")): (94.93, 98.37, 96.62),
    Variant("cognn", ("PER", "FML")): (94.84, 97.57, 96.18),
    Variant("cognn", ("CoNLL", "FI+CoNLL")): (94.99, 98.43, 96.68),
    Variant("cognn", ("CoNLL", "FML+CoNLL")): (94.93, 97.78, 96.33),
}


def reproduce(
    data: Path,
    out: Path,
    *,
    epochs: int,
    optimiser: Optimiser,
    vectors: Path | None = None,
    articles: int | None = None,
) -> None:
    """``articles`` caps the labelled training articles, taken at even steps; vectors still learn from all."""
    sets, test = read_sets(data, [f"conll2003/native/eng.{split}" for split in ("train", "testa", "testb")])
    count = min(articles or len(sets.train), len(sets.train))
    chosen = [sets.train[number * len(sets.train) // count] for number in range(count)]
    settings = {"experiment": "newswire", "epochs": epochs, "optimiser": optimiser, "articles": count}
    settings |= {"vectors": file_digest(vectors)}
    workshop = open_workshop(out, settings, [*sets.train, *sets.dev, *test])
    # The parts are kept, so that all rows learn the same ones even if the bundled model changes before a resume.
    if not (out / DIVIDED).exists():
        workshop.write(DIVIDED, b"".join(to_line(to_record(document)) for document in with_parts(chosen)))
    bench = Bench(
        workshop, replace(sets, train=read_labelled(out / DIVIDED)), epochs, optimiser, vectors, lambda: sets.train
    )

    found = {variant: bench.predict([variant], test) for variant in TABLE_2}
    rates = {"recall": "R", "precision": "P", "f1": "F1"}
    rows = []
    for variant, predicted in found.items():
        score = evaluate(test, predicted).token
        labels = ", ".join(variant.labels)
        row: Row = {"model": TITLES[variant.model], "labels": f"[{labels}]" if variant.model == "cognn" else labels}
        row |= {rate: getattr(score, rate) for rate in rates}
        row |= {f"paper_{rate}": value for rate, value in zip(rates, TABLE_2[variant], strict=True)}
        if variant != REFERENCE:
            row |= comparison_cells(compare(test, predicted, found[REFERENCE])["token"])
        rows.append(row)

    paper = {f"paper_{rate}": f"paper: {heading}" for rate, heading in rates.items()}
    markdown = [
        "# Paper 1 on newswire",
        "The paper's name parts for CoNLL-2003 are not public, so model-labelled ones stand in. "
        "Its figures are printed beside ours as context: this is no replication. "
        f"Models learn from {count} of {len(sets.train)} articles. "
        f"Networks are trained with {optimiser} for at most {epochs} epochs, on "
        + (f"the vectors in {vectors.name}." if vectors else "vectors from the training text, not pretrained ones."),
        "## Table 2",
        "Person tokens of the test set. The tests set each row against Bi-LSTM-CRF on PER.",
        markdown_table(rows, {"model": "model", "labels": "labels", **rates, **COMPARISON_COLUMNS, **paper}),
        "![Token F1 of each row](table-2.png)",
    ]
    names = [f"{row['model']} {row['labels']}" for row in rows]
    plot = scores_plot("token F1", names, *([row[key] for row in rows] for key in ("f1", "paper_f1")))
    workshop.publish(markdown, {"table_2": rows}, {"table-2.png": plot})
