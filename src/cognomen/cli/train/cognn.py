from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from cognomen.cli.groups import Flags
from cognomen.cli.train.options import Dev, Output, Seed, Train
from cognomen.extras import needs
from cognomen.progress import say
from cognomen.training.cognn.settings import RATES, WIDTH, CrfSettings, GloveSettings, NetworkSettings
from cognomen.training.command import train_on_files

GRID_SIZE = 36
_SETS = "BIE, FML, FI, PER, CoNLL, FI+CoNLL, FML+CoNLL"
Labels = Annotated[
    list[str] | None, typer.Option(metavar="SET...", help=f"Of {_SETS}. [default: BIE; fused, BIE FML FI]")
]
Heads = Annotated[list[str] | None, typer.Option(metavar="SET...", help=f"Two or three of {_SETS}. [default: BIE FML]")]
Fusion = Annotated[
    Literal["none", "early", "late"],
    typer.Option(help="early: one model on the product of the labels; late: one for each."),
]
Dimensions = Annotated[int, typer.Option(min=1, metavar="N", help="The width of the word vectors.")]


@dataclass(frozen=True)
class _Tuning:
    """Where a model starts from, and how its settings are chosen."""

    vectors: Path | None = None
    dimensions: int = WIDTH
    rate: float | None = None
    grid: bool = False
    budget: int | None = None


_TUNING = Flags(
    _Tuning(),
    vectors=typer.Option(metavar="FILE", help="In GloVe's text format. [default: train on the training text]"),
    dimensions=Dimensions,
    rate=typer.Option(min=1e-6, max=1, help="[default: 0.01, or 0.004 with adam]"),
    grid="Choose rate, decay, units and dropout by grid search on --dev.",
    budget=typer.Option(min=1, metavar="N", help=f"With --grid: try N of the {GRID_SIZE} settings."),
)
_NETWORK = Flags(
    NetworkSettings(),
    epochs=typer.Option(min=1, metavar="N", help="At most; ten without a better dev score end training."),
    optimiser="adam needs fewer epochs than the paper's sgd.",
    decay=typer.Option(min=0, max=10, help="The rate is divided by 1 + decay × epoch."),
    units=typer.Option(min=1, metavar="N", help="Of each LSTM direction."),
    dropout=typer.Option(min=0, max=0.95, help="On the LSTM's output."),
    seed=Seed,
)
_GLOVE = Flags(
    GloveSettings(),
    dimensions=Dimensions,
    window=typer.Option(min=1, metavar="N", help="Tokens to either side."),
    min_count=typer.Option(min=1, metavar="N", help="Rarer words get no vector."),
    passes=typer.Option(min=1, metavar="N", help="Through the co-occurrence matrix."),
    rate=typer.Option(min=1e-6, max=1, help="AdaGrad's initial rate."),
    seed=Seed,
)


def crf(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Labels = None,
    fusion: Fusion = "none",
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="Add these GloVe vectors as features.")] = None,
    dimensions: Dimensions = WIDTH,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="Iterations of L-BFGS, at most.")] = 100,
) -> None:
    """The CogNN paper's baseline: a CRF on word, shape, affix and neighbour features."""
    _train("crf", train, dev, output, labels, fusion, CrfSettings(epochs=epochs), _Tuning(vectors, dimensions))


def bilstm_crf(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Labels = None,
    fusion: Fusion = "none",
    *,
    settings: Annotated[NetworkSettings, _NETWORK],
    tuning: Annotated[_Tuning, _TUNING],
) -> None:
    """The CogNN paper's Bi-LSTM-CRF, on GloVe and a case vector."""
    _train("bilstm-crf", train, dev, output, labels, fusion, settings, tuning)


def cognn(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Heads = None,
    is_literal: Annotated[bool, typer.Option("--literal-attention", help="Leave the softmax unscaled.")] = False,
    *,
    settings: Annotated[NetworkSettings, _NETWORK],
    tuning: Annotated[_Tuning, _TUNING],
) -> None:
    """CogNN, as in its paper: a Bi-LSTM-CRF for each set of labels, joined by co-attention."""
    _train("cognn", train, dev, output, labels, None, replace(settings, rescale=not is_literal), tuning)


def glove(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Files or folders that 'find' can read.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="In GloVe's text format.")],
    settings: Annotated[GloveSettings, _GLOVE],
) -> None:
    """Word vectors for the CogNN paper's recipes, from unlabelled text."""
    with needs("train"):
        from cognomen.training.cognn.glove import write_glove

    write_glove(inputs, output, settings)
    say(f"wrote {output}; use it with --vectors {output}")


def _train(
    model: Literal["crf", "bilstm-crf", "cognn"],
    train: Train,
    dev: Dev,
    output: Output,
    labels: Labels,
    fusion: str | None,
    settings: CrfSettings | NetworkSettings,
    tuning: _Tuning,
) -> None:
    if tuning.budget and not tuning.grid:
        raise typer.BadParameter("--budget limits a grid search; add --grid")
    if tuning.grid and not dev:
        raise typer.BadParameter("--grid needs documents to choose by; add --dev")
    if isinstance(settings, NetworkSettings):
        settings = replace(settings, rate=tuning.rate or RATES[settings.optimiser])
    with needs("train"):
        from cognomen.training.cognn.command import learn
        from cognomen.training.cognn.recipes import recipe_for

        # Also within the block, since torch is imported only once a network needs it.
        recipe, runs = recipe_for(model, labels or [], fusion, settings), tuning.budget or GRID_SIZE * tuning.grid
        learner = partial(learn, recipe, vectors=tuning.vectors, dimensions=tuning.dimensions, grid_runs=runs)
        train_on_files(learner, train, dev, output)
