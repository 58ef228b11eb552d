from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import typer

from cognomen.cli.common import ListOptions
from cognomen.cli.groups import option_group, with_option_groups
from cognomen.cli.train.options import Dev, Output, Seed, Train
from cognomen.extras import needs
from cognomen.progress import say
from cognomen.training.cognn.settings import RATES, CrfSettings, NetworkSettings, Optimiser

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
_PAPER = NetworkSettings()


class _Data(NamedTuple):
    train: list[Path]
    dev: list[Path] | None
    output: Path
    dimensions: int


class _Network(NamedTuple):
    settings: NetworkSettings
    vectors: Path | None
    grid_runs: int | None


@option_group
def _data(train: Train, output: Output, dev: Dev = None, dimensions: Dimensions = 100) -> _Data:
    return _Data(train, dev, output, dimensions)


@option_group
def _network(
    vectors: Annotated[
        Path | None, typer.Option(metavar="FILE", help="In GloVe's text format. [default: train on the training text]")
    ] = None,
    epochs: Annotated[
        int, typer.Option(min=1, metavar="N", help="At most; ten without a better dev score end training.")
    ] = _PAPER.epochs,
    optimiser: Annotated[
        Optimiser, typer.Option(help="adam needs fewer epochs than the paper's sgd.")
    ] = _PAPER.optimiser,
    rate: Annotated[float | None, typer.Option(min=1e-6, max=1, help="[default: 0.01, or 0.004 with adam]")] = None,
    decay: Annotated[
        float, typer.Option(min=0, max=10, help="The rate is divided by 1 + decay × epoch.")
    ] = _PAPER.decay,
    units: Annotated[int, typer.Option(min=1, metavar="N", help="Of each LSTM direction.")] = _PAPER.units,
    dropout: Annotated[float, typer.Option(min=0, max=0.95, help="On the LSTM's output.")] = _PAPER.dropout,
    grid: Annotated[
        bool, typer.Option("--grid", help="Choose rate, decay, units and dropout by grid search on --dev.")
    ] = False,
    budget: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=f"With --grid: try N of the {GRID_SIZE} settings.")
    ] = None,
    seed: Seed = 0,
) -> _Network:
    if budget and not grid:
        raise typer.BadParameter("--budget limits a grid search; add --grid")
    rate = rate or RATES[optimiser]
    settings = NetworkSettings(
        epochs=epochs, optimiser=optimiser, rate=rate, decay=decay, units=units, dropout=dropout, seed=seed
    )
    return _Network(settings, vectors, budget or GRID_SIZE if grid else None)


@with_option_groups
def crf(
    data: _Data,
    labels: Labels = None,
    fusion: Fusion = "none",
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="Add these GloVe vectors as features.")] = None,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="Iterations of L-BFGS, at most.")] = 100,
) -> None:
    """The CogNN paper's baseline: a CRF on word, shape, affix and neighbour features."""
    _train("crf", labels, fusion, data, CrfSettings(epochs=epochs), vectors)


@with_option_groups
def bilstm_crf(data: _Data, *, labels: Labels = None, fusion: Fusion = "none", network: _Network) -> None:
    """The CogNN paper's Bi-LSTM-CRF, on GloVe and a case vector."""
    _train("bilstm-crf", labels, fusion, data, *network)


@with_option_groups
def cognn(
    data: _Data,
    *,
    labels: Heads = None,
    rescale: Annotated[
        bool, typer.Option(" /--literal-attention", help="Leave the softmax unscaled.", show_default=False)
    ] = True,
    network: _Network,
) -> None:
    """CogNN, as in its paper: a Bi-LSTM-CRF for each set of labels, joined by co-attention."""
    _train("cognn", labels, None, data, replace(network.settings, rescale=rescale), network.vectors, network.grid_runs)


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
    """Word vectors for the CogNN paper's recipes, from unlabelled text."""
    with needs("train"):
        from cognomen.training.cognn.glove import GloveSettings, write_glove

    write_glove(inputs, output, GloveSettings(dimensions, window, min_count, passes, rate, seed))
    say(f"wrote {output}; use it with --vectors {output}")


def _train(
    model: Literal["crf", "bilstm-crf", "cognn"],
    labels: list[str] | None,
    fusion: str | None,
    data: _Data,
    settings: CrfSettings | NetworkSettings,
    vectors: Path | None,
    grid_runs: int | None = None,
) -> None:
    if grid_runs and not data.dev:
        raise typer.BadParameter("--grid needs documents to choose by; add --dev")
    with needs("train"):
        from cognomen.training.cognn.command import learn
        from cognomen.training.cognn.recipes import recipe_for
        from cognomen.training.command import train_on_files

        # Also within the block, since torch is imported only once a network needs it.
        recipe = recipe_for(model, labels or [], fusion, settings)
        learner = partial(learn, recipe, vectors=vectors, dimensions=data.dimensions, grid_runs=grid_runs)
        train_on_files(learner, data.train, data.dev, data.output)


def register(app: typer.Typer) -> None:
    for command in (crf, bilstm_crf, cognn):
        app.command(cls=ListOptions)(command)
    app.command()(glove)
