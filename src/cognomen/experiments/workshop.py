"""An experiment's folder: its data, the models trained so far, and its results."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cognomen.corpus import read_labelled
from cognomen.corpus.splits import Data, read_data
from cognomen.document import Document
from cognomen.errors import InputError, OutputError
from cognomen.files import replacing
from cognomen.models.bundle import MANIFEST, Bundle, open_bundle
from cognomen.progress import say
from cognomen.readers.sources import opened
from cognomen.training.loop import fingerprint

FORMAT_VERSION = 1
RUN_FILE = "run.json"


def find_file(data: Path, name: str) -> Path | None:
    """Return a file, gzipped or not, from ``data`` or ``data/corpus``; ``data`` may also be the set's own folder."""
    places = [data / name, data / "corpus" / name, data / name.partition("/")[2]]
    return next((file for place in places for file in (place, Path(f"{place}.gz")) if file.is_file()), None)


def read_sets(data: Path, names: Sequence[str]) -> tuple[Data, list[Document]]:
    """Return the training and development data, and the test documents, from three files below ``data``."""
    files = []
    for name in names:
        if (file := find_file(data, name)) is None:
            raise InputError(f"{data}: no {name} or {name}.gz here; give the folder that holds it with --data")
        files.append(file)
    read_data(files[:1], files[2:])  # the test set must be as sound, and as unseen, as the development set
    return read_data(files[:1], files[1:2]), read_labelled(files[2])


def file_digest(path: Path | None) -> str | None:
    if path is None:
        return None
    with opened(path) as (stream, _):
        digest = hashlib.sha256()
        while chunk := stream.read(1 << 20):
            digest.update(chunk)
    return digest.hexdigest()


@dataclass(frozen=True)
class Workshop:
    """Keeps what is finished, so that a killed experiment goes on where it stopped. Get one from ``open_workshop``."""

    folder: Path
    settings: Mapping[str, Any]

    def model(self, name: str, train: Callable[[Path], object]) -> Bundle:
        """Return the model of that name; ``train`` writes it to the folder it is given, unless it is there."""
        folder = self.folder / "models" / name
        if not (folder / MANIFEST).exists():
            say(f"training {name}")
            train(folder)
        return open_bundle(folder)

    def write(self, name: str, content: bytes) -> None:
        with replacing(self.folder / name) as out:
            out.write(content)

    def publish(self, markdown: Iterable[str], results: Mapping[str, Any], plots: Mapping[str, bytes]) -> None:
        for name, image in plots.items():
            self.write(name, image)
        record = {"format_version": FORMAT_VERSION, "settings": self.settings, **results}
        self.write("results.json", (json.dumps(record, indent=2) + "\n").encode())
        self.write("results.md", ("\n\n".join(markdown) + "\n").encode())


def open_workshop(folder: Path, settings: Mapping[str, Any], documents: Iterable[Document]) -> Workshop:
    """Begin in a folder, or go on there if it was begun with the same settings and documents."""
    run = {"format_version": FORMAT_VERSION, "settings": settings, "data": fingerprint(None, documents)}
    path, workshop = folder / RUN_FILE, Workshop(folder, settings)
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        workshop.write(RUN_FILE, (json.dumps(run, indent=2) + "\n").encode())
        return workshop
    try:
        earlier = json.loads(path.read_bytes())
        too_new = earlier["format_version"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise OutputError(f"{path}: damaged, or not an experiment's; choose another output folder") from error
    if too_new:
        raise OutputError(f"{path}: format version {earlier['format_version']} is too new; upgrade cognomen")
    if earlier != json.loads(json.dumps(run)):
        raise OutputError(f"{path}: left by a run with other data or settings; repeat those, or choose another folder")
    return workshop
