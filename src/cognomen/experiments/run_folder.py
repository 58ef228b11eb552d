"""An experiment's folder: the models trained so far, and its results."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cognomen.document import Document
from cognomen.errors import OutputError, check_version
from cognomen.files import replacing
from cognomen.models.bundle import MANIFEST, Bundle, open_bundle
from cognomen.progress import say
from cognomen.training.loop import fingerprint

FORMAT_VERSION = 2
RUN_FILE = "run.json"


@dataclass(frozen=True)
class RunFolder:
    """Keeps what is finished, so that a killed experiment goes on where it stopped."""

    path: Path
    settings: Mapping[str, Any]

    def model(self, name: str, train: Callable[[Path], object]) -> Bundle:
        """Return the model of that name; ``train`` writes it to the folder it is given, unless it is there."""
        folder = self.path / "models" / name
        if not (folder / MANIFEST).exists():
            say(f"training {name}")
            train(folder)
        return open_bundle(folder)

    def write(self, name: str, content: bytes) -> None:
        with replacing(self.path / name) as out:
            out.write(content)

    def publish(self, markdown: Iterable[str], results: Mapping[str, Any], plots: Mapping[str, bytes]) -> None:
        for name, image in plots.items():
            self.write(name, image)
        record = {"format_version": FORMAT_VERSION, "settings": self.settings, **results}
        self.write("results.json", (json.dumps(record, indent=2) + "\n").encode())
        self.write("results.md", ("\n\n".join(markdown) + "\n").encode())


def open_run_folder(folder: Path, settings: Mapping[str, Any], documents: Iterable[Document]) -> RunFolder:
    """Begin in a folder, or go on there if it was begun with the same settings and documents."""
    run = {"format_version": FORMAT_VERSION, "settings": settings, "data": fingerprint(None, documents)}
    path, opened = folder / RUN_FILE, RunFolder(folder, settings)
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        opened.write(RUN_FILE, (json.dumps(run, indent=2) + "\n").encode())
        return opened
    try:
        earlier = json.loads(path.read_bytes())
        check_version(earlier["format_version"], FORMAT_VERSION, "format version", path, OutputError)
    except (ValueError, KeyError, TypeError) as error:
        raise OutputError("damaged, or not an experiment's; choose another output folder", path) from error
    if earlier != json.loads(json.dumps(run)):
        raise OutputError("left by a run with other data or settings; repeat those, or choose another folder", path)
    return opened
