"""The output folder, kept so that a run may be cut off at any moment.

A shard counts once its line is in the journal, and that is written after its part file is safely in place. The
journal is the truth: on opening, parts that it does not list are deleted, and ``errors.jsonl`` is written anew.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from cognomen.batch.manifest import MANIFEST, read_manifest
from cognomen.batch.shards import Shard, Stretch
from cognomen.batch.work import Outcome, PartFormat
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.records import to_line

ERRORS = "errors.jsonl"
JOURNAL = "journal"
_LOCK = ".lock"
_PART = re.compile(r"part-\d{6,}\.(?:jsonl|parquet)")
_DRAFT = re.compile(rf"\.(?:{_PART.pattern}|{ERRORS}|{JOURNAL}|{MANIFEST})\.\w+\.tmp")


@dataclass(frozen=True)
class Receipt:
    """A finished shard, as a line of the journal. One without documents has no part file."""

    number: int
    part: str | None
    size: int
    extent: int
    documents: int
    names: int
    skipped: int
    errors: list[dict[str, Any]]
    stretches: list[Stretch]

    def is_intact(self, folder: Path) -> bool:
        return self.part is None or ((path := folder / self.part).is_file() and path.stat().st_size == self.size)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder if need be, and keep other runs out of it. The system frees the lock if this process dies."""
    if folder.is_file():
        raise OutputError(f"{folder}: a file, but a batch writes a folder; give -o a folder's name")
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        foreign = (path for path in folder.iterdir() if not path.name.startswith("."))
        if next(foreign, None) and read_manifest(folder) is None:
            raise OutputError(f"{folder}: holds other files, and no {MANIFEST} of a batch; choose a new folder")
        lock = FileLock(folder / _LOCK)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise OutputError(f"{folder}: another batch is writing here; wait for it, or choose a new folder") from None
    try:
        yield
    finally:
        lock.release()


def read_journal(folder: Path) -> list[Receipt]:
    """Return the finished shards in order. A line that was cut short is passed over, so its shard is done again."""
    receipts: dict[int, Receipt] = {}
    if (folder / JOURNAL).exists():
        with (folder / JOURNAL).open("rb") as lines:
            for line in lines:
                try:
                    entry = json.loads(line)
                    stretches = [Stretch(file, tuple(stamp), *rest) for file, stamp, *rest in entry["stretches"]]
                    receipts[entry["number"]] = Receipt(**entry | {"stretches": stretches})
                except (ValueError, KeyError, TypeError):
                    continue
    return [receipts[number] for number in sorted(receipts)]


class Ledger:
    """Records finished shards in a locked folder, which it first cuts back to the receipts in ``kept``."""

    def __init__(self, folder: Path, format: PartFormat, kept: Sequence[Receipt]) -> None:
        self._folder, self._format = folder, format
        taken = {receipt.number for receipt in kept}
        self.numbers = (number for number in count() if number not in taken)
        self.counts = tally(kept)
        with replacing(folder / JOURNAL) as out:
            out.writelines(to_line(vars(receipt)) for receipt in kept)
        with replacing(folder / ERRORS) as out:
            out.writelines(to_line(error) for receipt in kept for error in receipt.errors)
        parts = {receipt.part for receipt in kept}
        with _writing(folder):
            for path in folder.iterdir():
                if _DRAFT.fullmatch(path.name) or (_PART.fullmatch(path.name) and path.name not in parts):
                    path.unlink()

    def record(self, number: int, shard: Shard, content: bytes, outcome: Outcome) -> None:
        part = f"part-{number:06d}.{self._format}" if outcome.documents else None
        if part:
            with replacing(self._folder / part) as out:
                out.write(content)
        counts = outcome.documents, outcome.names, outcome.skipped
        receipt = Receipt(number, part, len(content), shard.extent, *counts, outcome.errors, shard.stretches)
        self._append(JOURNAL, to_line(vars(receipt)))
        self.counts.update(tally([receipt]))
        if outcome.errors:
            self._append(ERRORS, b"".join(map(to_line, outcome.errors)))

    def _append(self, name: str, content: bytes) -> None:
        with _writing(self._folder / name), (self._folder / name).open("ab") as out:
            out.write(content)
            out.flush()
            os.fsync(out.fileno())


def tally(receipts: Iterable[Receipt]) -> Counter[str]:
    counts = Counter(documents=0, names=0, errors=0, skipped=0, parts=0)
    for each in receipts:
        counts.update(documents=each.documents, names=each.names, errors=len(each.errors), skipped=each.skipped)
        counts["parts"] += each.part is not None
    return counts


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(
            f"{path}: cannot write ({error.strerror or error}); check the folder, its permissions and the free space"
        ) from error
