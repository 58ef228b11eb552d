"""The output folder, kept so that a run may be cut off at any moment.

A shard counts once its line is in the journal, and that is written after its part file is safely in place. The
journal is the truth: on opening, parts that it does not list are deleted, and the errors and notices are written anew.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from cognomen.batch.shards import Shard
from cognomen.batch.worker import Outcome, PartFormat
from cognomen.errors import Notice, OutputError
from cognomen.files import replacing, writing
from cognomen.readers.batches import ERRORS, JOURNAL, MANIFEST, NOTICES, JournalEntry, read_manifest
from cognomen.records import to_line

_LOCK = ".lock"
_PART = re.compile(r"part-\d{6,}\.(?:jsonl|parquet)")
_DRAFT = re.compile(rf"\.(?:{_PART.pattern}|{ERRORS}|{JOURNAL}|{MANIFEST})\.\w+\.tmp")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder if need be, and keep other runs out of it. The system frees the lock if this process dies."""
    if folder.is_file():
        raise OutputError("a file, but a batch writes a folder; give -o a folder's name", folder)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        foreign = (path for path in folder.iterdir() if not path.name.startswith("."))
        if next(foreign, None) and read_manifest(folder) is None:
            raise OutputError(f"holds other files, and no {MANIFEST} of a batch; choose a new folder", folder)
        lock = FileLock(folder / _LOCK)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise OutputError("another batch is writing here; wait for it, or choose a new folder", folder) from None
    try:
        yield
    finally:
        lock.release()


class FolderWriter:
    """Records finished shards in a locked folder, which it first cuts back to the entries in ``kept``.

    ``notices`` are those about the inputs as a whole, which belong to no shard.
    """

    def __init__(self, folder: Path, format: PartFormat, kept: Sequence[JournalEntry], notices: Sequence[Notice]):
        self._folder, self._format = folder, format
        taken = {entry.number for entry in kept}
        self.numbers = (number for number in count() if number not in taken)
        self.counts = tally(kept)
        self.counts["notices"] += len(notices)
        with replacing(folder / JOURNAL) as out:
            out.writelines(to_line(entry.record()) for entry in kept)
        with replacing(folder / ERRORS) as out:
            out.writelines(to_line(error) for entry in kept for error in entry.errors)
        parts = {entry.part for entry in kept}
        with writing(folder):
            (folder / NOTICES).unlink(missing_ok=True)
            for path in folder.iterdir():
                if _DRAFT.fullmatch(path.name) or (_PART.fullmatch(path.name) and path.name not in parts):
                    path.unlink()
        self._append(NOTICES, [*map(asdict, notices), *(notice for entry in kept for notice in entry.notices)])

    def record(self, number: int, shard: Shard, content: bytes, outcome: Outcome) -> None:
        part = f"part-{number:06d}.{self._format}" if outcome.documents else None
        if part:
            with replacing(self._folder / part) as out:
                out.write(content)
        results = {name: value for name, value in vars(outcome).items() if name != "rows"}
        entry = JournalEntry(
            number=number, part=part, size=len(content), input_bytes=shard.input_bytes, ranges=shard.ranges, **results
        )
        self._append(JOURNAL, [entry.record()])
        self.counts.update(tally([entry]))
        self._append(ERRORS, outcome.errors)
        self._append(NOTICES, outcome.notices)

    def _append(self, name: str, records: Sequence[Any]) -> None:
        if records:
            with writing(self._folder / name), (self._folder / name).open("ab") as out:
                out.writelines(map(to_line, records))
                out.flush()
                os.fsync(out.fileno())


def tally(entries: Iterable[JournalEntry]) -> Counter[str]:
    counts = Counter(documents=0, names=0, errors=0, notices=0, skipped=0, parts=0)
    for each in entries:
        counts.update(documents=each.documents, names=each.names, skipped=each.skipped)
        counts.update(errors=len(each.errors), notices=len(each.notices), parts=int(each.part is not None))
    return counts
