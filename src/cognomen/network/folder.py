"""The network's folder, in which only the files that an earlier network wrote are ever replaced or removed.

The folder itself is never moved, so it may be a mount point, and the user's own files in it are not touched. The new
files are written in a hidden draft within it, and take the old ones' place when all of them are whole.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from cognomen.errors import OutputError, check_version
from cognomen.files import writing
from cognomen.readers.sources import refuse_overwriting

FORMAT_VERSION = 1
MANIFEST = "network.json"
_STAGING = ".network.draft"
# What release 0.2.0 wrote. Its manifest does not list its files.
_FIRST_FILES = ("mentions.jsonl", "network.graphml", "network.html")
_FIRST_TABLES = ("people", "works", "sources", "edges", "links")

Writer = Callable[[BinaryIO], object]


def check_folder(folder: Path, names: Collection[str], inputs: Collection[str]) -> None:
    """Raise ``OutputError`` unless files of these names can be written without the loss of anything of the user's."""
    if any(Path(each).is_dir() and folder.resolve().is_relative_to(Path(each).resolve()) for each in inputs):
        raise OutputError("lies within an input, so a rerun would read it; give -o a folder elsewhere", folder)
    nearest = next(path for path in (folder.resolve(), *folder.resolve().parents) if path.exists())
    if not nearest.is_dir():
        raise OutputError("a file, but a network is a folder; give -o a folder's name", nearest)
    if not os.access(nearest, os.W_OK):
        raise OutputError("cannot write in this folder; check its permissions", nearest)
    with writing(folder):
        earlier = _earlier_files(folder)
        present = [folder / name for name in sorted({*names, *earlier}) if os.path.lexists(folder / name)]
        refuse_overwriting(present, inputs)
        for path in present:
            if path.name not in earlier:
                raise OutputError("no network wrote this file; move it, or choose a new folder", path)
            if not path.is_file() or earlier[path.name] not in (None, _checksum(path)):
                raise OutputError("changed since the network wrote it; move it, or choose a new folder", path)


def write_folder(folder: Path, files: Mapping[str, Writer], about: Mapping[str, Any], inputs: Collection[str]) -> None:
    """Write the files, and a manifest that holds ``about`` and their checksums."""
    check_folder(folder, files, inputs)
    with writing(folder), _staging(folder) as staging:
        (draft := staging / "draft").mkdir()
        for name, write in files.items():
            _write(draft / name, write)
        checksums = {name: _checksum(draft / name) for name in files}
        manifest = json.dumps({"format_version": FORMAT_VERSION, **about, "files": checksums}, indent=2)
        _write(draft / MANIFEST, lambda out: out.write(f"{manifest}\n".encode()))
        check_folder(folder, files, ())  # writing can take minutes
        draft.rename(staging / "whole")


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """Yield a hidden folder for this run alone. What a killed run left there is settled first."""
    staging, is_new = folder / _STAGING, not folder.exists()
    staging.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(staging / "lock", timeout=0):
            _settle(staging)
            try:
                yield staging
            finally:
                _settle(staging)
                shutil.rmtree(staging, ignore_errors=True)
    except Timeout:
        raise OutputError("another network is being written here; wait, or choose a new folder", folder) from None
    finally:
        with suppress(OSError):
            if is_new:
                folder.rmdir()  # only if it is empty


def _settle(staging: Path) -> None:
    """Put a whole draft in place, and discard any other. If this is cut short, another call completes it.

    All old files leave before any new one comes, so the folder never holds tables of two networks.
    """
    folder, whole, discarded = staging.parent, staging / "whole", staging / "draft"
    if (whole / MANIFEST).exists():
        discarded.mkdir(exist_ok=True)
        for name in _earlier_files(folder):
            with suppress(FileNotFoundError):
                (folder / name).replace(discarded / name)  # at once, whereas deleting a large file takes a while
        (whole / MANIFEST).replace(folder / MANIFEST)
    for path in list(whole.glob("*")):
        path.replace(folder / path.name)
    for path in (whole, discarded):
        shutil.rmtree(path, ignore_errors=True)


def _earlier_files(folder: Path) -> dict[str, str | None]:
    """The files that the folder's network wrote beside its manifest, each with its checksum if that is known."""
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    try:
        manifest = json.loads(path.read_bytes())
        check_version(manifest["format_version"], FORMAT_VERSION, "format version", path, OutputError)
        unlisted = (*_FIRST_FILES, *(f"{table}.{manifest['tables']}" for table in _FIRST_TABLES))
        files = dict(manifest.get("files") or dict.fromkeys(unlisted))
        return {name: checksum for name, checksum in files.items() if name == Path(name).name}
    except (OSError, ValueError, KeyError, TypeError):
        raise OutputError("no network wrote this file; move it, or choose a new folder", path) from None


def _write(path: Path, write: Writer) -> None:
    with path.open("xb") as out:
        write(out)
        out.flush()
        os.fsync(out.fileno())


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
