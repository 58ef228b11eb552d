"""An experiment's folder: the models trained so far, and its results."""

import json
from collections.abc import Callable, Iterable, Mapping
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


class RunFolder:
    """Keeps what is finished, so that a killed experiment goes on where it stopped."""

    def __init__(self, path: Path, settings: Mapping[str, Any], documents: Iterable[Document]) -> None:
        """Begin in a folder, or go on there if it was begun with the same settings and documents."""
        self.path, self._header = path, {"format_version": FORMAT_VERSION, "settings": settings}
        run, file = _json(self._header | {"data": fingerprint(None, documents)}), path / RUN_FILE
        if not file.exists():
            path.mkdir(parents=True, exist_ok=True)
            self.write(RUN_FILE, run)
        try:
            earlier = json.loads(file.read_bytes())
            check_version(earlier["format_version"], FORMAT_VERSION, "format version", file, OutputError)
        except (ValueError, KeyError, TypeError) as error:
            raise OutputError("damaged, or not an experiment's; choose another output folder", file) from error
        if earlier != json.loads(run):
            raise OutputError("left by a run with other data or settings; repeat those, or choose another folder", file)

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
        self.write("results.json", _json({**self._header, **results}))
        self.write("results.md", ("\n\n".join(markdown) + "\n").encode())
        say(f"wrote {self.path / 'results.md'}, with JSON and plots beside it")


def _json(record: Mapping[str, Any]) -> bytes:
    return (json.dumps(record, indent=2) + "\n").encode()
