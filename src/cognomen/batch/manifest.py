"""``manifest.json``: what a batch's folder holds, and what it must be resumed with."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cognomen import __version__
from cognomen.batch.worker import Job
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.readers.batches import FORMAT, FORMAT_VERSION, MANIFEST


def _options(format: str, reading: Reading, search: Search) -> dict[str, Any]:
    """The choices that shape the results, and that therefore hold for every run into one folder."""
    options = {"format": format} | asdict(reading) | asdict(search)
    return {option: value for option, value in options.items() if option not in ("limits", "one_record")}


def check_resumable(folder: Path, manifest: Mapping[str, Any], job: Job) -> None:
    if manifest["model"].get("fingerprint") != job.fingerprint:
        raise OutputError(
            f"begun with another model ({manifest['model'].get('path')}, "
            f"{str(manifest['model'].get('fingerprint'))[:12]}); resume with that one, or choose a new folder",
            folder,
        )
    before = _options("jsonl", Reading(), Search()) | manifest["options"]
    for option, now in _options(job.format, job.reading, job.search).items():
        if before[option] != (list(now) if isinstance(now, tuple) else now):
            raise OutputError(
                f"begun {_given(option, before[option])}; resume it that way, or choose a new folder", folder
            )


def _given(option: str, value: Any) -> str:
    flag = "--" + option.replace("_", "-")
    if value is None or value is False:
        return f"without {flag}"
    values = value if isinstance(value, list) else [value]
    return "with " + " ".join(flag if each is True else f"{flag} {each}" for each in values)


def write_manifest(folder: Path, job: Job, inputs: list[str], counts: Mapping[str, int], *, complete: bool) -> None:
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "cognomen": __version__,
        "complete": complete,
        "model": {"path": job.model or "bundled", "fingerprint": job.fingerprint},
        "options": _options(job.format, job.reading, job.search),
        "limits": asdict(job.reading.limits) | {"timeout": job.timeout},
        "counts": counts,
        "inputs": inputs,
    }
    with replacing(folder / MANIFEST) as out:
        out.write(json.dumps(manifest, indent=2).encode() + b"\n")
