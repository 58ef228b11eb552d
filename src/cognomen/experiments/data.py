"""Finding and reading an experiment's labelled sets."""

from collections.abc import Sequence
from pathlib import Path

from cognomen.corpus import read_labelled
from cognomen.corpus.splits import Data, read_data
from cognomen.document import Document
from cognomen.errors import InputError


def find_file(data: Path, name: str) -> Path | None:
    """Return a file, gzipped or not, from ``data`` or ``data/corpus``; ``data`` may also be the set's own folder."""
    places = [data / name, data / "corpus" / name, data / name.partition("/")[2]]
    return next((file for place in places for file in (place, Path(f"{place}.gz")) if file.is_file()), None)


def read_sets(data: Path, names: Sequence[str]) -> tuple[Data, list[Document]]:
    """Return the training and development data, and the test documents, from three files below ``data``."""
    files = []
    for name in names:
        if (file := find_file(data, name)) is None:
            raise InputError(f"no {name} or {name}.gz here; give the folder that holds it with --data", data)
        files.append(file)
    read_data(files[:1], files[2:])  # the test set must be as sound, and as unseen, as the development set
    return read_data(files[:1], files[1:2]), read_labelled(files[2])
