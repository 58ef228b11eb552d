from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.train.cognn import Optimisers
from cognomen.extras import needs
from cognomen.progress import say

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the labelled sets.")]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="For models and results; a killed run resumes here.")
]
Epochs = Annotated[int, typer.Option(min=1, metavar="N", help="Train each network for this many at most.")]
Optimiser = Annotated[Optimisers, typer.Option(help="For all networks alike; the paper's is sgd.")]
Vectors = Annotated[Path | None, typer.Option(metavar="FILE", help="100-dimensional GloVe vectors. [default: train]")]


def homepages(
    data: Data, output: Output, epochs: Epochs = 12, optimiser: Optimiser = Optimisers.adam, vectors: Vectors = None
) -> None:
    """Paper 1's Table 1 and Figure 6: every model and fusion strategy on academic homepages."""
    with needs("train"):
        from cognomen.experiments.homepages import reproduce

    reproduce(data, output, epochs=epochs, optimiser=optimiser.value, vectors=vectors)
    _report(output)


def newswire(
    data: Data,
    output: Output,
    epochs: Epochs = 5,
    optimiser: Optimiser = Optimisers.adam,
    vectors: Vectors = None,
    articles: Annotated[int | None, typer.Option(min=1, metavar="N", help="Train on this many. [default: all]")] = None,
) -> None:
    """Paper 1's Table 2: every combination of labels on CoNLL-2003."""
    with needs("train"):
        from cognomen.experiments.newswire import reproduce

    reproduce(data, output, epochs=epochs, optimiser=optimiser.value, vectors=vectors, articles=articles)
    _report(output)


def investigators(data: Data, output: Output) -> None:
    """Paper 2's Tables 3 to 6 and Figure 3: SVM and structural SVM with each order of context."""
    with needs("train"):
        from cognomen.experiments.investigators import reproduce

    reproduce(data, output)
    _report(output)


def _report(output: Path) -> None:
    say(f"wrote {output / 'results.md'}, with JSON and plots beside it")


def register(app: typer.Typer) -> None:
    experiments = typer.Typer(no_args_is_help=True, help="Run the papers' comparisons on your own copy of the data.")
    for command in (homepages, newswire, investigators):
        experiments.command()(command)
    app.add_typer(experiments, name="reproduce")
