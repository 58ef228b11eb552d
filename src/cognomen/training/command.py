"""What the papers' recipes do alike when they are run on files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from cognomen.corpus.splits import Data, read_data
from cognomen.errors import OutputError
from cognomen.evaluation.scores import evaluate
from cognomen.finder import load
from cognomen.progress import say


@contextmanager
def training(train: Sequence[Path], dev: Sequence[Path] | None, out: Path) -> Iterator[Data]:
    """Check the data and the output folder first; once the block has written a model there, report its dev scores."""
    data = read_data(train, dev or [])
    existed = out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out).close()
    except OSError as error:
        raise OutputError(f"{out}: cannot write a model here ({error.strerror}); give a folder") from error
    try:
        yield data
    finally:
        if not existed and not any(out.iterdir()):  # the data was refused
            out.rmdir()
    if data.dev:
        finder = load(out)
        levels = evaluate(data.dev, finder.pipe(data.dev)).levels
        shown = [level for level in ("name", "parts") if level in levels and (level == "name" or finder.has_parts)]
        say(", ".join(f"dev {level} F1 {levels[level].f1:.2f}" for level in shown))
