"""A batch's output folder: its manifest, its journal, and the parts that those vouch for (docs/batch.md)."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cognomen.errors import InputError, Notice, check_version
from cognomen.terminal import counted

MANIFEST = "manifest.json"
JOURNAL = "journal"
ERRORS = "errors.jsonl"
NOTICES = "notices.jsonl"
FORMAT = "cognomen-batch"
FORMAT_VERSION = 1
JOURNAL_VERSION = 1

# Size and time of last change, by which a later run knows a file again without reading it.
Stamp = tuple[int, int]


class ItemRange(NamedTuple):
    """The items of a file from number ``start`` up to ``stop``; ``final`` if the file has no more."""

    file: str
    stamp: Stamp
    start: int
    stop: int
    final: bool


@dataclass(frozen=True, kw_only=True)
class JournalEntry:
    """A finished shard. One without documents has no part file. A field that is added needs a default."""

    number: int
    part: str | None
    size: int
    input_bytes: int
    documents: int
    names: int
    skipped: int
    errors: list[dict[str, Any]]
    ranges: list[ItemRange]
    notices: list[dict[str, Any]] = field(default_factory=list)

    def is_intact(self, folder: Path) -> bool:
        return self.part is None or ((path := folder / self.part).is_file() and path.stat().st_size == self.size)

    def record(self) -> dict[str, Any]:
        return {"format_version": JOURNAL_VERSION} | {_KEYS[name]: value for name, value in vars(self).items()}


_KEYS = {name: name for name in JournalEntry.__annotations__} | {"input_bytes": "extent", "ranges": "stretches"}


def read_manifest(folder: Path) -> dict[str, Any] | None:
    """Return a batch's manifest, or ``None`` if the folder holds none that cognomen wrote."""
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        return None
    check_version(manifest.get("format_version"), FORMAT_VERSION, "batch format", path)
    if not all(isinstance(manifest.get(key), dict) for key in ("model", "options")):
        raise InputError("damaged (no model or options); restore it, or run the batch into a new folder", path)
    return manifest


def read_journal(folder: Path) -> list[JournalEntry]:
    """Return the finished shards in order. A line that was cut short is passed over, so its shard is done again."""
    entries: dict[int, JournalEntry] = {}
    path = folder / JOURNAL
    with suppress(FileNotFoundError), path.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                record = json.loads(line)
                check_version(record.get("format_version", 1), JOURNAL_VERSION, "journal format", path)
                values = {name: record[key] for name, key in _KEYS.items() if key in record}
                values["ranges"] = [ItemRange(file, tuple(stamp), *rest) for file, stamp, *rest in values["ranges"]]
                entries[values["number"]] = JournalEntry(**values)
    return [entries[number] for number in sorted(entries)]


def parts_of(folder: Path, manifest: dict[str, Any], on_notice: Callable[[Notice], None]) -> Iterator[str]:
    """Yield a batch's part files in order, with a notice for whatever keeps them from holding all of its input."""
    if not manifest.get("complete"):
        on_notice(Notice("this batch is unfinished; reading what it has done so far", str(folder)))
    entries = read_journal(folder)
    if failed := sum(len(entry.errors) for entry in entries):
        on_notice(Notice(f"{counted(failed, 'input')} of this batch failed; see {ERRORS}", str(folder)))
    for entry in entries:
        if entry.part:
            if (path := folder / entry.part).is_file() and not entry.is_intact(folder):
                cause = f"{path.stat().st_size:,} bytes, but the batch wrote {entry.size:,}; run it again to fix this"
                on_notice(Notice(cause, str(path)))
            yield str(path)
    if not entries:
        yield from sorted(map(str, folder.glob("part-*")))
