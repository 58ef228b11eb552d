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
from cognomen.progress import say
from cognomen.readers import Reading
from cognomen.readers.batches import FORMAT, FORMAT_VERSION, MANIFEST


def _options(format: str, reading: Reading, search: Search) -> dict[str, Any]:
    """The choices that shape the results, and that therefore hold for every run into one folder."""
    options = {"format": format} | asdict(reading) | asdict(search)
    return {option: value for option, value in options.items() if option not in ("limits", "one_record")}


def check_resumable(folder: Path, manifest: Mapping[str, Any], job: Job) -> None:
    """Refuse to add results of other options or models to those that the folder has."""
    before = _options("jsonl", Reading(), Search()) | manifest["options"]
    for option, now in _options(job.format, job.reading, job.search).items():
        if before[option] != (list(now) if isinstance(now, tuple) else now):
            raise OutputError(
                f"begun {_given(option, before[option])}; resume it that way, or choose a new folder", folder
            )
    model, release = manifest["model"], manifest.get("cognomen")
    remedy = "or choose a new folder; what this one holds can still be read"
    is_same = model.get("fingerprint") == job.fingerprint
    if not is_same and (job.model or model.get("path") != "bundled"):
        cause = f"begun with another model ({model.get('path')}, {str(model.get('fingerprint'))[:12]})"
        raise OutputError(f"{cause}; resume with that one, {remedy}", folder)
    if not is_same or model.get("steps", {}) != job.step_fingerprints:
        raise OutputError(f"begun with the other models of cognomen {release}; finish it with those, {remedy}", folder)
    if release != __version__:
        say(f"begun with cognomen {release}, whose results are kept; for this release's throughout, use a new folder")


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
        "model": {"path": job.model or "bundled", "fingerprint": job.fingerprint, "steps": job.step_fingerprints},
        "options": _options(job.format, job.reading, job.search),
        "limits": asdict(job.reading.limits) | {"timeout": job.timeout},
        "counts": counts,
        "inputs": inputs,
    }
    with replacing(folder / MANIFEST) as out:
        out.write(json.dumps(manifest, indent=2).encode() + b"\n")
