import json
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.options import Model
from cognomen.corpus import read_labelled
from cognomen.errors import InputError
from cognomen.evaluation import report, scores, significance
from cognomen.finder import load


def evaluate(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="Labelled documents.")],
    predicted: Annotated[Path | None, typer.Option(metavar="FILE", help="Score these instead of a model.")] = None,
    model: Model = None,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR|FILE",
            help="Compare with a second model ('bundled' is the bundled one) or file of predictions, "
            "by McNemar's test and a bootstrap.",
        ),
    ] = None,
    errors: Annotated[int, typer.Option(min=0, metavar="N", help="Also print the first N errors in context.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score a model, or a file of predictions, against labelled documents, or compare two."""
    if predicted and model:
        raise typer.BadParameter("give --predicted or --model, not both")
    documents = read_labelled(gold)
    if not documents:
        raise InputError("no labelled documents to score against; give a file that has some", gold)
    texts = {document.id: document.text for document in documents}
    found = read_labelled(predicted, texts=texts) if predicted else list(load(model).pipe(documents))
    result = scores.evaluate(documents, found)
    record, text = report.as_record(result, errors), report.as_text(result, errors)
    if against:
        second = read_labelled(against, texts=texts) if against.is_file() else load(against).pipe(documents)
        comparisons = significance.compare(documents, found, second)
        record["comparison"] = report.comparison_record(comparisons)
        text += "\n\n" + report.comparison_text(comparisons)
    print(json.dumps(record) if as_json else text)
