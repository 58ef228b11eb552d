"""Run the papers' comparisons on your own copy of the data."""

from pathlib import Path
from typing import Annotated

import typer

from cognomen.extras import needs
from cognomen.progress import say
from cognomen.training.cognn.settings import RATES, NetworkSettings, Optimiser

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the labelled sets.")]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="For models and results; a killed run resumes here.")
]
Epochs = Annotated[int, typer.Option(min=1, metavar="N", help="Train each network for this many at most.")]
OptimiserName = Annotated[Optimiser, typer.Option(help="For all networks alike; the paper's is sgd.")]
Vectors = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="100-dimensional GloVe vectors, or a spaCy model's folder. [default: train]"),
]
Seeds = Annotated[int, typer.Option(min=2, metavar="N", help="Train each network that a verdict rests on so often.")]
Budget = Annotated[int, typer.Option(min=1, metavar="N", help="Try so many settings on the development set.")]


def homepages(
    data: Data,
    output: Output,
    epochs: Epochs = 60,
    optimiser: OptimiserName = "adam",
    vectors: Vectors = None,
    seeds: Seeds = 3,
    budget: Budget = 1,
) -> None:
    """The CogNN paper's Table 1 and Figure 6: every model and fusion strategy on academic homepages."""
    with needs("train"):
        from cognomen.experiments.homepages import reproduce
        from cognomen.experiments.trained_models import Effort

    settings = NetworkSettings(epochs=epochs, optimiser=optimiser, rate=RATES[optimiser])
    reproduce(data, output, Effort(settings, seeds, budget), vectors)
    _report(output)


def newswire(
    data: Data,
    output: Output,
    epochs: Epochs = 60,
    optimiser: OptimiserName = "adam",
    vectors: Vectors = None,
    articles: Annotated[int | None, typer.Option(min=1, metavar="N", help="Train on this many. [default: all]")] = None,
    seeds: Seeds = 3,
    budget: Budget = 1,
) -> None:
    """The CogNN paper's Table 2: every combination of labels on CoNLL-2003."""
    with needs("train"):
        from cognomen.experiments.newswire import reproduce
        from cognomen.experiments.trained_models import Effort

    settings = NetworkSettings(epochs=epochs, optimiser=optimiser, rate=RATES[optimiser])
    reproduce(data, output, Effort(settings, seeds, budget), vectors, articles)
    _report(output)


def investigators(data: Data, output: Output) -> None:
    """The investigator paper's Tables 2 to 6 and Figure 3: SVM and structural SVM with each order of context."""
    with needs("train"):
        from cognomen.experiments.investigators import reproduce

    reproduce(data, output)
    _report(output)


def _report(output: Path) -> None:
    say(f"wrote {output / 'results.md'}, with JSON and plots beside it")


COMMANDS = (homepages, newswire, investigators)
