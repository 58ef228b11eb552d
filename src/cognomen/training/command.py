"""What every recipe does alike when it is run as a command."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from cognomen.corpus.splits import Data, read_data
from cognomen.errors import CognomenError, OutputError
from cognomen.evaluation.scores import evaluate
from cognomen.finder import load
from cognomen.progress import say


def rebuild(train: Callable[..., None], bundled: Path, **further: str) -> None:
    """Be the command that learns a step's model again.

    ``train`` takes the data folder and the bundle's, and then any ``further`` folders, which are given with their help.
    """
    parser = argparse.ArgumentParser(description=f"Learn the model in cognomen/data/{bundled.name} again.")
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    for name, description in further.items():
        parser.add_argument(name, type=Path, help=description)
    parser.add_argument("--output", type=Path, default=bundled, help="another folder to write the model to")
    arguments = parser.parse_args()
    try:
        train(arguments.data, arguments.output, *(getattr(arguments, name) for name in further))
    except CognomenError as error:
        sys.exit(str(error))
    say(f"wrote {arguments.output}")


def train_on_files(
    learn: Callable[[Data, Path], object], train: Sequence[Path], dev: Sequence[Path] | None, out: Path
) -> None:
    """Check the data and the output folder, have ``learn`` write a model there, and report its dev scores."""
    data = read_data(train, dev or [])
    existed = out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out).close()
    except OSError as error:
        raise OutputError(f"cannot write a model here ({error.strerror}); give a folder", out) from error
    try:
        learn(data, out)
    finally:
        if not existed and not any(out.iterdir()):  # the data was refused
            out.rmdir()
    if data.dev:
        finder = load(out)
        levels = evaluate(data.dev, finder.pipe(data.dev)).levels
        shown = [level for level in ("name", "parts") if level in levels and (level == "name" or finder.has_parts)]
        say(", ".join(f"dev {level} F1 {levels[level].f1:.2f}" for level in shown))
    say(f"wrote {out}; use it with --model {out}")
