"""The model bundle: a folder of a JSON manifest, ONNX graphs and NumPy archives. Nothing in it is pickled."""

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from cognomen.errors import ModelError, check_version
from cognomen.files import replacing

FORMAT = "cognomen-model"
FORMAT_VERSION = 2
MANIFEST = "manifest.json"
DATA = Path(__file__).parent.parent / "data"  # a folder for each bundled model
BUNDLED = DATA / "model"
_REMEDY = "copy, install or train the model again"


@dataclass(frozen=True)
class Bundle:
    """An opened bundle. ``kind`` selects the code that runs it; ``recipe`` says how it was trained."""

    folder: Path
    kind: str
    recipe: str
    settings: Mapping[str, Any]
    checksums: Mapping[str, str]

    @property
    def fingerprint(self) -> str:
        """Equal for bundles with the same files and settings, wherever they lie."""
        return _sha256(json.dumps([self.kind, self.settings, self.checksums], sort_keys=True).encode())

    @property
    def scripts(self) -> Sequence[str]:
        """The scripts whose names the model was taught."""
        return tuple(self.settings.get("scripts", ["Latin"]))

    def version(self, part: Literal["tokens", "features"], newest: int = 1) -> int:
        """Return which version of its kind's tokens or features the model was trained for; by default 1."""
        return check_version(self.settings.get(part, 1), newest, part, self.folder / MANIFEST, ModelError)

    def read(self, name: str) -> bytes:
        """Return a file's content, checked against the manifest."""
        path = self.folder / name
        try:
            content = path.read_bytes()
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}; {_REMEDY}") from error
        if _sha256(content) != self.checksums.get(name):
            raise ModelError(f"{path}: damaged (its checksum differs from the manifest's); {_REMEDY}")
        return content

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        with np.load(io.BytesIO(self.read(name)), allow_pickle=False) as archive:
            return dict(archive)


def open_bundle(model: str | Path | None = None) -> Bundle:
    """Open a bundle's folder; ``None`` and ``"bundled"`` mean the model inside the package."""
    folder = BUNDLED if model is None or str(model) == "bundled" else Path(model)
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] != FORMAT:
            raise ValueError(manifest["format"])
        check_version(manifest["format_version"], FORMAT_VERSION, "model format", path, ModelError)
        return Bundle(folder, manifest["kind"], manifest["recipe"], dict(manifest["settings"]), dict(manifest["files"]))
    except OSError as error:
        raise ModelError(
            f"{folder}: no model here ({MANIFEST}: {error.strerror}); give a folder that 'cognomen train' wrote"
        ) from error
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{path}: damaged, or not a cognomen manifest; {_REMEDY}") from error


def open_step_bundle(folder: Path, kind: str) -> Bundle:
    """Open the model of a step that follows the finding of names."""
    bundle = open_bundle(folder)
    if bundle.kind != kind:
        raise ModelError(f"this is no model of {kind}; install cognomen again", folder)
    bundle.version("features")
    return bundle


def write_bundle(
    folder: Path, *, kind: str, recipe: str, settings: Mapping[str, Any], files: Mapping[str, bytes]
) -> Bundle:
    """Write a bundle, the manifest last, so that an interrupted write is noticed on loading."""
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "kind": kind,
        "recipe": recipe,
        "settings": settings,
        "files": {name: _sha256(content) for name, content in files.items()},
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {**files, MANIFEST: (json.dumps(manifest, indent=2) + "\n").encode()}.items():
        with replacing(folder / name) as out:
            out.write(content)
    return open_bundle(folder.absolute())


def pack_arrays(arrays: Mapping[str, NDArray[Any]]) -> bytes:
    """Return a compressed ``.npz`` archive without timestamps, so that equal arrays give equal bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, array in arrays.items():
            member = io.BytesIO()
            np.save(member, array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
