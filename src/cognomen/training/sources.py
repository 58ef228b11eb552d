"""What recipes learn from: the corpus's train splits, and the word lists of a lexicon folder (docs/training.md)."""

import csv
import gzip
from collections.abc import Iterator
from pathlib import Path

from cognomen.corpus import read_labelled
from cognomen.document import Document
from cognomen.errors import InputError


def train_split(data: Path, name: str) -> list[Document]:
    """Return a set's train split. ``data`` is the folder that holds corpus/."""
    return read_labelled(data / "corpus" / name / "train.jsonl.gz")


def lines(folder: Path, name: str) -> list[str]:
    """Return the lines of ``NAME.txt.gz``."""
    return [line.strip() for line in _read(folder / f"{name}.txt.gz") if line.strip()]


def table(folder: Path, name: str) -> list[dict[str, str]]:
    """Return the rows of ``NAME.tsv.gz``, by the names in its header."""
    return list(csv.DictReader(_read(folder / f"{name}.tsv.gz"), delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def _read(path: Path) -> Iterator[str]:
    try:
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
            yield from file
    except (OSError, EOFError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: {cause}; give a lexicon folder laid out as in docs/training.md") from error
