from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.common import ListOptions
from cognomen.cli.train.options import Seed, Train
from cognomen.extras import needs
from cognomen.progress import say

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
    with needs("train"):
        from cognomen.training.command import train_on_files
        from cognomen.training.svm.dictionaries import read_dictionaries
        from cognomen.training.svm.recipes import SvmSettings, train_recipe

    settings = SvmSettings(order, max_words, search_words, seed=seed)
    train_on_files(partial(train_recipe, "svm", read_dictionaries(dictionaries), settings), train, dev, output)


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
    with needs("train"):
        from cognomen.training.command import train_on_files
        from cognomen.training.svm.dictionaries import read_dictionaries
        from cognomen.training.svm.recipes import SvmSettings, train_recipe

    settings = SvmSettings(order, rounds=100 * epochs, seed=seed)
    train_on_files(
        partial(train_recipe, "structural-svm", read_dictionaries(dictionaries), settings), train, dev, output
    )


def dictionaries(
    lexicon: Annotated[Path, typer.Argument(metavar="LEXICON", help="A folder of word lists.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A NumPy archive.")],
) -> None:
    """The six dictionaries of the investigator paper's recipes."""
    from cognomen.training.svm.dictionaries import build_dictionaries, write_dictionaries

    built = build_dictionaries(lexicon)
    write_dictionaries(built, output)
    say(f"wrote {output}: " + ", ".join(f"{name} {len(words):,}" for name, words in built.items()))


def register(app: typer.Typer) -> None:
    for command in (svm, structural_svm):
        app.command(cls=ListOptions)(command)
    app.command()(dictionaries)
