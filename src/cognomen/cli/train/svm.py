from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from cognomen.cli.train.options import Seed, Train
from cognomen.extras import needs
from cognomen.progress import say
from cognomen.training.command import train_on_files
from cognomen.training.svm.dictionaries import build_dictionaries, read_dictionaries, write_dictionaries

Dev = Annotated[list[Path] | None, typer.Option(metavar="FILE...", help="Labelled documents to report a score on.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model's folder.")]
Order = Annotated[int, typer.Option(min=0, max=2, help="Neighbours a side: 62, 186 or 310 features.")]
Dictionaries = Annotated[
    Path | None, typer.Option(metavar="FILE", help="From 'train dictionaries'. [default: the packaged ones]")
]


def svm(
    train: Train,
    output: Output,
    dev: Dev = None,
    order: Order = 2,
    dictionaries: Dictionaries = None,
    max_words: Annotated[int, typer.Option(min=10, metavar="N", help="Learn from a sample of this size.")] = 25_000,
    search_words: Annotated[int, typer.Option(min=10, metavar="N", help="Choose C and gamma on this many.")] = 4_000,
    seed: Seed = 0,
) -> None:
    """The investigator paper's SVM with an RBF kernel."""
    sizes = {"max_words": max_words, "search_words": search_words}
    _train("svm", train, dev, output, dictionaries, order=order, seed=seed, **sizes)


def structural_svm(
    train: Train,
    output: Output,
    dev: Dev = None,
    order: Order = 2,
    dictionaries: Dictionaries = None,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="At most; one is 100 cutting-plane rounds.")] = 50,
    seed: Seed = 0,
) -> None:
    """The investigator paper's structural SVM: a linear sequence model, trained by the 1-slack cutting plane."""
    _train("structural-svm", train, dev, output, dictionaries, order=order, seed=seed, rounds=100 * epochs)


def dictionaries(
    lexicon: Annotated[Path, typer.Argument(metavar="LEXICON", help="A folder of word lists.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A NumPy archive.")],
) -> None:
    """The six dictionaries of the investigator paper's recipes."""
    built = build_dictionaries(lexicon)
    write_dictionaries(built, output)
    say(f"wrote {output}: " + ", ".join(f"{name} {len(words):,}" for name, words in built.items()))


def _train(model: Any, train: Train, dev: Dev, output: Output, words: Dictionaries, **settings: int) -> None:
    with needs("train"):
        from cognomen.training.svm.recipes import SvmSettings, train_recipe

    train_on_files(partial(train_recipe, model, read_dictionaries(words), SvmSettings(**settings)), train, dev, output)
