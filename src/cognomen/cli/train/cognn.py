from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from cognomen.cli.common import ListOptions
from cognomen.cli.train.options import Dev, Output, Seed, Train
from cognomen.extras import needs
from cognomen.progress import say


class Fusions(StrEnum):
    none = "none"
    early = "early"
    late = "late"


class Optimisers(StrEnum):
    sgd = "sgd"
    adam = "adam"


_SETS = "BIE, FML, FI, PER, CoNLL, FI+CoNLL, FML+CoNLL"
Labels = Annotated[
    list[str] | None, typer.Option(metavar="SET...", help=f"Of {_SETS}. [default: BIE; fused, BIE FML FI]")
]
Heads = Annotated[list[str] | None, typer.Option(metavar="SET...", help=f"Two or three of {_SETS}. [default: BIE FML]")]
Fusion = Annotated[Fusions, typer.Option(help="early: one model on the product of the labels; late: one for each.")]
Vectors = Annotated[
    Path | None, typer.Option(metavar="FILE", help="In GloVe's text format. [default: train on the training text]")
]
Dimensions = Annotated[int, typer.Option(min=1, metavar="N", help="The width of the word vectors.")]
Epochs = Annotated[int, typer.Option(min=1, metavar="N", help="At most; ten without a better dev score end training.")]
Optimiser = Annotated[Optimisers, typer.Option(help="adam needs fewer epochs than the paper's sgd.")]
Rate = Annotated[float | None, typer.Option(min=1e-6, max=1, help="[default: 0.01, or 0.004 with adam]")]
Decay = Annotated[float, typer.Option(min=0, max=10, help="The rate is divided by 1 + decay × epoch.")]
Units = Annotated[int, typer.Option(min=1, metavar="N", help="Of each LSTM direction.")]
Dropout = Annotated[float, typer.Option(min=0, max=0.95, help="On the LSTM's output.")]
Grid = Annotated[bool, typer.Option("--grid", help="Choose rate, decay, units and dropout by grid search on --dev.")]
Budget = Annotated[int | None, typer.Option(min=1, metavar="N", help="With --grid: try N of the 36 settings.")]


def crf(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Labels = None,
    fusion: Fusion = Fusions.none,
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="Add these GloVe vectors as features.")] = None,
    dimensions: Dimensions = 100,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="Iterations of L-BFGS, at most.")] = 100,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Has no effect: training is deterministic.")] = 0,
) -> None:
    """Paper 1's baseline: a CRF on word, shape, affix and neighbour features."""
    _train("crf", **locals())


def bilstm_crf(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Labels = None,
    fusion: Fusion = Fusions.none,
    vectors: Vectors = None,
    dimensions: Dimensions = 100,
    epochs: Epochs = 100,
    optimiser: Optimiser = Optimisers.sgd,
    rate: Rate = None,
    decay: Decay = 0.05,
    units: Units = 100,
    dropout: Dropout = 0.5,
    grid: Grid = False,
    budget: Budget = None,
    seed: Seed = 0,
) -> None:
    """Paper 1's Bi-LSTM-CRF, on GloVe and a case vector."""
    _train("bilstm-crf", **locals())


def cognn(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Heads = None,
    vectors: Vectors = None,
    dimensions: Dimensions = 100,
    epochs: Epochs = 100,
    optimiser: Optimiser = Optimisers.sgd,
    rate: Rate = None,
    decay: Decay = 0.05,
    units: Units = 100,
    dropout: Dropout = 0.5,
    rescale: Annotated[
        bool, typer.Option(" /--literal-attention", help="Leave the softmax unscaled.", show_default=False)
    ] = True,
    grid: Grid = False,
    budget: Budget = None,
    seed: Seed = 0,
) -> None:
    """Paper 1's CogNN: a Bi-LSTM-CRF for each set of labels, joined by co-attention."""
    _train("cognn", **locals())


def glove(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Files or folders that 'find' can read.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="In GloVe's text format.")],
    dimensions: Dimensions = 100,
    window: Annotated[int, typer.Option(min=1, metavar="N", help="Tokens to either side.")] = 15,
    min_count: Annotated[int, typer.Option(min=1, metavar="N", help="Rarer words get no vector.")] = 5,
    passes: Annotated[int, typer.Option(min=1, metavar="N", help="Through the co-occurrence matrix.")] = 15,
    rate: Annotated[float, typer.Option(min=1e-6, max=1, help="AdaGrad's initial rate.")] = 0.05,
    seed: Seed = 0,
) -> None:
    """Word vectors for paper 1's recipes, from unlabelled text."""
    with needs("train"):
        from cognomen.training.cognn.glove import GloveSettings, train_on_files

    train_on_files(inputs, output, GloveSettings(dimensions, window, min_count, passes, rate, seed))
    say(f"wrote {output}; use it with --vectors {output}")


def _train(model: Literal["crf", "bilstm-crf", "cognn"], *, output: Path, **options: Any) -> None:
    if options.get("budget") and not options["grid"]:
        raise typer.BadParameter("--budget limits a grid search; add --grid")
    if options.get("grid") and not options["dev"]:
        raise typer.BadParameter("--grid needs documents to choose by; add --dev")
    with needs("train"):
        from cognomen.training.cognn.command import train_on_files

    train_on_files(model, out=output, **options)
    say(f"wrote {output}; use it with --model {output}")


def register(app: typer.Typer) -> None:
    for command in (crf, bilstm_crf, cognn):
        app.command(cls=ListOptions)(command)
    app.command()(glove)
