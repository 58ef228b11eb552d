"""Run the papers' comparisons on your own copy of the data."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.groups import Flags
from cognomen.extras import needs
from cognomen.training.cognn.settings import RATES, Effort, NetworkSettings

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the labelled sets.")]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="For models and results; a killed run resumes here.")
]
Vectors = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="100-dimensional GloVe vectors, or a spaCy model's folder. [default: train]"),
]
_EFFORT = Flags(
    Effort(usual := NetworkSettings(epochs=60, optimiser="adam")),
    settings=Flags(
        usual,
        epochs=typer.Option(min=1, metavar="N", help="Train each network for this many at most."),
        optimiser="For all networks alike; the paper's is sgd.",
    ),
    seeds=typer.Option(min=2, metavar="N", help="Train each network that a verdict rests on so often."),
    budget=typer.Option(min=1, metavar="N", help="Try so many settings on the development set."),
)


def homepages(data: Data, output: Output, effort: Annotated[Effort, _EFFORT], vectors: Vectors = None) -> None:
    """The CogNN paper's Table 1 and Figure 6: every model and fusion strategy on academic homepages."""
    with needs("train"):
        from cognomen.experiments.homepages import reproduce

    reproduce(data, output, _at_usual_rate(effort), vectors)


def newswire(
    data: Data,
    output: Output,
    effort: Annotated[Effort, _EFFORT],
    vectors: Vectors = None,
    articles: Annotated[int | None, typer.Option(min=1, metavar="N", help="Train on this many. [default: all]")] = None,
) -> None:
    """The CogNN paper's Table 2: every combination of labels on CoNLL-2003."""
    with needs("train"):
        from cognomen.experiments.newswire import reproduce

    reproduce(data, output, _at_usual_rate(effort), vectors, articles)


def investigators(data: Data, output: Output) -> None:
    """The investigator paper's Tables 2 to 6 and Figure 3: SVM and structural SVM with each order of context."""
    with needs("train"):
        from cognomen.experiments.investigators import reproduce

    reproduce(data, output)


def _at_usual_rate(effort: Effort) -> Effort:
    return replace(effort, settings=replace(effort.settings, rate=RATES[effort.settings.optimiser]))


COMMANDS = (homepages, newswire, investigators)
