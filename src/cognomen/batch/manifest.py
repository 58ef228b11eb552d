"""``manifest.json``: what a batch's folder holds, and what it must be resumed with."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cognomen import __version__
from cognomen.batch.work import Job, Options
from cognomen.errors import InputError, OutputError
from cognomen.files import replacing

MANIFEST = "manifest.json"
FORMAT = "cognomen-batch"
FORMAT_VERSION = 1


def read_manifest(folder: Path) -> dict[str, Any] | None:
    """Return a batch's manifest, or ``None`` if the folder holds none that cognomen wrote."""
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        return None
    version = manifest.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(f"{path}: batch format {version} is too new; upgrade cognomen")
    if not all(isinstance(manifest.get(key), dict) for key in ("model", "options")):
        raise InputError(f"{path}: damaged (no model or options); restore it, or run the batch into a new folder")
    return manifest


def check_resumable(folder: Path, manifest: Mapping[str, Any], job: Job) -> None:
    if manifest["model"].get("fingerprint") != job.fingerprint:
        raise OutputError(
            f"{folder}: begun with another model ({manifest['model'].get('path')}, "
            f"{str(manifest['model'].get('fingerprint'))[:12]}); resume with that one, or choose a new folder"
        )
    before = asdict(Options()) | manifest["options"]
    for option, now in asdict(job.options).items():
        if before[option] != now:
            flag = "--" + option.replace("_", "-")
            was = f"without {flag}" if before[option] is None else f"with {flag} {before[option]}"
            raise OutputError(f"{folder}: begun {was}; resume it that way, or choose a new folder")


def write_manifest(folder: Path, job: Job, inputs: list[str], counts: Mapping[str, int], *, complete: bool) -> None:
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "cognomen": __version__,
        "complete": complete,
        "model": {"path": job.model or "bundled", "fingerprint": job.fingerprint},
        "options": asdict(job.options),
        "limits": asdict(job.limits) | {"timeout": job.timeout},
        "counts": counts,
        "inputs": inputs,
    }
    with replacing(folder / MANIFEST) as out:
        out.write(json.dumps(manifest, indent=2).encode() + b"\n")
