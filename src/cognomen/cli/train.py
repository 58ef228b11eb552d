"""Train a model on your own labelled documents."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from cognomen.cli.groups import Flags
from cognomen.extras import needs
from cognomen.progress import say
from cognomen.training.cognn.settings import RATES, WIDTH, CrfSettings, GloveSettings, NetworkSettings
from cognomen.training.command import train_on_files
from cognomen.training.svm.dictionaries import build_dictionaries, read_dictionaries, write_dictionaries

GRID_SIZE = 36
Train = Annotated[list[Path], typer.Option(metavar="FILE...", help="Labelled documents to learn from.")]
Dev = Annotated[
    list[Path] | None, typer.Option(metavar="FILE...", help="Labelled documents to choose the best epoch by.")
]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="The model's folder; a killed run resumes here.")
]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same model.")]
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
SvmDev = Annotated[list[Path] | None, typer.Option(metavar="FILE...", help="Labelled documents to report a score on.")]
SvmOutput = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model's folder.")]
Order = Annotated[int, typer.Option(min=0, max=2, help="Neighbours a side: 62, 186 or 310 features.")]
Dictionaries = Annotated[
    Path | None, typer.Option(metavar="FILE", help="From 'train dictionaries'. [default: the packaged ones]")
]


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
    _train_cognn("crf", train, dev, output, labels, fusion, CrfSettings(epochs=epochs), _Tuning(vectors, dimensions))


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
    _train_cognn("bilstm-crf", train, dev, output, labels, fusion, settings, tuning)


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
    _train_cognn("cognn", train, dev, output, labels, None, replace(settings, rescale=not is_literal), tuning)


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


def default(
    train: Train,
    output: Output,
    dev: Dev = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="DIR", help="Fine-tune this model; 'bundled' is the bundled one.")
    ] = None,
    lexicon: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Word lists from which to add synthetic text.")
    ] = None,
    epochs: Annotated[int | None, typer.Option(min=1, metavar="N", help="[default: 20, or 8 with --from]")] = None,
    seed: Seed = 0,
) -> None:
    """The bundled model's recipe: CogNN with dictionaries and the document as evidence."""
    with needs("train"):
        from cognomen.training.default import recipe

    recipe.train_on_files(train, dev or [], output, start=start, lexicon=lexicon, epochs=epochs, seed=seed)
    say(f"wrote {output}; use it with --model {output}")


def svm(
    train: Train,
    output: SvmOutput,
    dev: SvmDev = None,
    order: Order = 2,
    dictionaries: Dictionaries = None,
    max_words: Annotated[int, typer.Option(min=10, metavar="N", help="Learn from a sample of this size.")] = 25_000,
    search_words: Annotated[int, typer.Option(min=10, metavar="N", help="Choose C and gamma on this many.")] = 4_000,
    seed: Seed = 0,
) -> None:
    """The investigator paper's SVM with an RBF kernel."""
    sizes = {"max_words": max_words, "search_words": search_words}
    _train_svm("svm", train, dev, output, dictionaries, order=order, seed=seed, **sizes)


def structural_svm(
    train: Train,
    output: SvmOutput,
    dev: SvmDev = None,
    order: Order = 2,
    dictionaries: Dictionaries = None,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="At most; one is 100 cutting-plane rounds.")] = 50,
    seed: Seed = 0,
) -> None:
    """The investigator paper's structural SVM: a linear sequence model, trained by the 1-slack cutting plane."""
    _train_svm("structural-svm", train, dev, output, dictionaries, order=order, seed=seed, rounds=100 * epochs)


def dictionaries(
    lexicon: Annotated[Path, typer.Argument(metavar="LEXICON", help="A folder of word lists.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A NumPy archive.")],
) -> None:
    """The six dictionaries of the investigator paper's recipes."""
    built = build_dictionaries(lexicon)
    write_dictionaries(built, output)
    say(f"wrote {output}: " + ", ".join(f"{name} {len(words):,}" for name, words in built.items()))


def _train_svm(model: Any, train: Train, dev: SvmDev, output: SvmOutput, words: Dictionaries, **settings: int) -> None:
    with needs("train"):
        from cognomen.training.svm.recipes import SvmSettings, train_recipe

    train_on_files(partial(train_recipe, model, read_dictionaries(words), SvmSettings(**settings)), train, dev, output)


def _train_cognn(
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


COMMANDS = (crf, bilstm_crf, cognn, glove, default, svm, structural_svm, dictionaries)
