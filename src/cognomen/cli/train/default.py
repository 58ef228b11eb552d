from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.train.options import Dev, Output, Seed, Train
from cognomen.extras import needs
from cognomen.progress import say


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
        from cognomen.training.default.recipe import train_on_files

    train_on_files(train, dev or [], output, start=start, lexicon=lexicon, epochs=epochs, seed=seed)
    say(f"wrote {output}; use it with --model {output}")
