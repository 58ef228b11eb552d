from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cognomen.cli.common import ListOptions
from cognomen.cli.train.options import Dev, Output, Seed, Train
from cognomen.extras import needs
from cognomen.progress import say

if TYPE_CHECKING:
    from cognomen.training.cognn.settings import CrfSettings, NetworkSettings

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
Vectors = Annotated[
    Path | None, typer.Option(metavar="FILE", help="In GloVe's text format. [default: train on the training text]")
]
Dimensions = Annotated[int, typer.Option(min=1, metavar="N", help="The width of the word vectors.")]
Epochs = Annotated[int, typer.Option(min=1, metavar="N", help="At most; ten without a better dev score end training.")]
OptimiserName = Annotated[Literal["sgd", "adam"], typer.Option(help="adam needs fewer epochs than the paper's sgd.")]
Rate = Annotated[float | None, typer.Option(min=1e-6, max=1, help="[default: 0.01, or 0.004 with adam]")]
Decay = Annotated[float, typer.Option(min=0, max=10, help="The rate is divided by 1 + decay × epoch.")]
Units = Annotated[int, typer.Option(min=1, metavar="N", help="Of each LSTM direction.")]
Dropout = Annotated[float, typer.Option(min=0, max=0.95, help="On the LSTM's output.")]
Grid = Annotated[bool, typer.Option("--grid", help="Choose rate, decay, units and dropout by grid search on --dev.")]
Budget = Annotated[
    int | None, typer.Option(min=1, metavar="N", help=f"With --grid: try N of the {GRID_SIZE} settings.")
]


def crf(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Labels = None,
    fusion: Fusion = "none",
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="Add these GloVe vectors as features.")] = None,
    dimensions: Dimensions = 100,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="Iterations of L-BFGS, at most.")] = 100,
    seed: Annotated[int, typer.Option(min=0, hidden=True)] = 0,  # without effect, but scripts may pass it
) -> None:
    """The CogNN paper's baseline: a CRF on word, shape, affix and neighbour features."""
    from cognomen.training.cognn.settings import CrfSettings

    _train("crf", labels, fusion, CrfSettings(epochs=epochs), train, dev, output, vectors, dimensions)


def bilstm_crf(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Labels = None,
    fusion: Fusion = "none",
    vectors: Vectors = None,
    dimensions: Dimensions = 100,
    epochs: Epochs = 100,
    optimiser: OptimiserName = "sgd",
    rate: Rate = None,
    decay: Decay = 0.05,
    units: Units = 100,
    dropout: Dropout = 0.5,
    grid: Grid = False,
    budget: Budget = None,
    seed: Seed = 0,
) -> None:
    """The CogNN paper's Bi-LSTM-CRF, on GloVe and a case vector."""
    from cognomen.training.cognn.settings import RATES, NetworkSettings

    settings = NetworkSettings(
        epochs=epochs,
        optimiser=optimiser,
        rate=rate or RATES[optimiser],
        decay=decay,
        units=units,
        dropout=dropout,
        seed=seed,
    )
    runs = _grid_runs(grid, budget, dev)
    _train("bilstm-crf", labels, fusion, settings, train, dev, output, vectors, dimensions, runs)


def cognn(
    train: Train,
    output: Output,
    dev: Dev = None,
    labels: Heads = None,
    vectors: Vectors = None,
    dimensions: Dimensions = 100,
    epochs: Epochs = 100,
    optimiser: OptimiserName = "sgd",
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
    """CogNN, as in its paper: a Bi-LSTM-CRF for each set of labels, joined by co-attention."""
    from cognomen.training.cognn.settings import RATES, NetworkSettings

    settings = NetworkSettings(
        epochs=epochs,
        optimiser=optimiser,
        rate=rate or RATES[optimiser],
        decay=decay,
        units=units,
        dropout=dropout,
        rescale=rescale,
        seed=seed,
    )
    runs = _grid_runs(grid, budget, dev)
    _train("cognn", labels, None, settings, train, dev, output, vectors, dimensions, runs)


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
    settings: "CrfSettings | NetworkSettings",
    train: list[Path],
    dev: list[Path] | None,
    output: Path,
    vectors: Path | None,
    dimensions: int,
    grid_runs: int | None = None,
) -> None:
    with needs("train"):
        from cognomen.training.cognn.command import learn
        from cognomen.training.cognn.recipes import recipe_for
        from cognomen.training.command import train_on_files

        # Also within the block, since torch is imported only once a network needs it.
        recipe = recipe_for(model, labels or [], fusion, settings)
        train_on_files(
            partial(learn, recipe, vectors=vectors, dimensions=dimensions, grid_runs=grid_runs), train, dev, output
        )


def _grid_runs(grid: bool, budget: int | None, dev: list[Path] | None) -> int | None:
    if budget and not grid:
        raise typer.BadParameter("--budget limits a grid search; add --grid")
    if grid and not dev:
        raise typer.BadParameter("--grid needs documents to choose by; add --dev")
    return budget or GRID_SIZE if grid else None


def register(app: typer.Typer) -> None:
    for command in (crf, bilstm_crf, cognn):
        app.command(cls=ListOptions)(command)
    app.command()(glove)
