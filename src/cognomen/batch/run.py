"""One run of a batch: decide what is still to do, have it done, and record it."""

import codecs
import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from time import monotonic

from cognomen.batch.executors import Executor, Pending, cores, dask_executor, local_executor
from cognomen.batch.folder import FolderWriter, locked, tally
from cognomen.batch.manifest import check_resumable, write_manifest
from cognomen.batch.shards import Shard, Source, shard_size, shards, sources_in
from cognomen.batch.worker import Job, Outcome, PartFormat
from cognomen.errors import CognomenError, InputError, Notice
from cognomen.extras import needs
from cognomen.models.bundle import open_bundle
from cognomen.pipeline import Search
from cognomen.progress import progress, say
from cognomen.readers import Reading
from cognomen.readers.batches import ERRORS, NOTICES, ItemRange, JournalEntry, read_journal, read_manifest
from cognomen.terminal import counted, printable

_POLL_SECONDS = 2


@dataclass(frozen=True, kw_only=True)
class RunSettings:
    """How to go about one run. These, and the limits, may differ from one run into a folder to the next."""

    workers: int | None = None
    scheduler: str | None = None
    timeout: float = 120
    shard_mb: float | None = None
    retry_failed: bool = False
    prune: bool = False


def run_batch(
    inputs: Sequence[str],
    folder: Path,
    reading: Reading,
    search: Search,
    settings: RunSettings,
    *,
    model: Path | None = None,
    format: PartFormat = "jsonl",
) -> Mapping[str, int]:
    """Bring ``folder`` up to date with the inputs, and return the counts of all that it then holds."""
    search.check()
    if format == "parquet":
        with needs("cluster"):
            import pyarrow  # noqa: F401
    try:
        codecs.lookup(reading.encoding or "utf-8")
    except LookupError:  # or every document would fail, in a folder that is then bound to this mistake
        raise InputError(f"unknown encoding {reading.encoding!r}; name one such as utf-8 or cp1250") from None
    job = Job(
        run=secrets.token_hex(8),
        directory=str(Path.cwd()),
        model=str(model) if model else None,
        fingerprint=open_bundle(model).fingerprint,
        step_fingerprints=search.fingerprints(),
        format=format,
        reading=reading,
        search=search,
        timeout=settings.timeout,
    )
    notices: list[Notice] = []
    sources = sources_in(inputs, notices.append, outside=folder)
    with locked(folder):
        if manifest := read_manifest(folder):
            check_resumable(folder, manifest, job)
        kept = _still_valid(folder, sources, settings) if manifest else []
        write_manifest(folder, job, list(inputs), tally(kept), complete=False)
        writer = FolderWriter(folder, format, kept, notices)
        try:
            _do_missing(job, settings, sources, kept, writer)
        except BaseException:
            with suppress(CognomenError):  # a full disk may be the very reason
                write_manifest(folder, job, list(inputs), writer.counts, complete=False)
            raise
        write_manifest(folder, job, list(inputs), writer.counts, complete=True)
    return writer.counts


def _still_valid(folder: Path, sources: Sequence[Source], settings: RunSettings) -> list[JournalEntry]:
    """The finished shards whose inputs are as they were and whose part is still there."""
    entries = read_journal(folder)
    stamps = {source.name: source.stamp for source in sources}
    stale = {each.file for entry in entries for each in entry.ranges if stamps.get(each.file) != each.stamp}
    # A mistyped command must not cost a day's results.
    if (gone := sorted(stale - stamps.keys())) and not settings.prune:
        raise InputError(
            f"holds results for {_some(gone)}, not among these inputs; "
            "give the same paths as before, or add --prune to drop those results",
            folder,
        )
    if changed := sorted(stale & stamps.keys()):
        say(f"changed since the last run, and done again: {_some(changed)}")
    if broken := [entry.part or "" for entry in entries if not entry.is_intact(folder)]:
        say(f"missing or altered, and written again: {_some(broken)}")
    spoilt = set(broken)
    kept = [
        entry
        for entry in entries
        if entry.part not in spoilt
        and stale.isdisjoint(span.file for span in entry.ranges)
        and not (settings.retry_failed and entry.errors)
    ]
    say(f"resuming: {tally(kept)['documents']:,} documents are done already")
    return kept


def _some(files: Sequence[str]) -> str:
    return printable(files[0]) + (f" and {len(files) - 1:,} more" if len(files) > 1 else "")


def _do_missing(
    job: Job, settings: RunSettings, sources: Sequence[Source], kept: Sequence[JournalEntry], writer: FolderWriter
) -> None:
    done: dict[str, list[ItemRange]] = defaultdict(list)
    for span in chain.from_iterable(entry.ranges for entry in kept):
        done[span.file].append(span)
    total = sum(source.size for source in sources)
    missing = shards(sources, done, shard_size(total, settings.shard_mb), job.reading.limits)
    scheduler, before = settings.scheduler, writer.counts.copy()

    def describe(seconds: float) -> str:
        documents, errors = (writer.counts[key] - before[key] for key in ("documents", "errors"))
        return f"{counted(documents, 'document')}, {errors:,} failed, {documents / seconds:,.0f}/s"

    with (
        dask_executor(job, scheduler) if scheduler else local_executor(job, settings.workers or cores()) as executor,
        progress("batch", total, start=sum(entry.input_bytes for entry in kept), describe=describe) as advance,
    ):
        for number, shard, content, outcome in _finished(executor, zip(writer.numbers, missing, strict=False)):
            writer.record(number, shard, content, outcome)
            advance(shard.input_bytes)


def _finished(executor: Executor, numbered: Iterator[tuple[int, Shard]]) -> Iterator[tuple[int, Shard, bytes, Outcome]]:
    """Keep two shards for each worker in the executor's hands, so that none waits and memory stays bounded."""
    running: dict[Pending, tuple[int, Shard]] = {}
    window, asked = 0, float("-inf")
    while True:
        if monotonic() - asked >= _POLL_SECONDS:
            window, asked = 2 * max(executor.size(), 1), monotonic()
        for number, shard in islice(numbered, max(window - len(running), 0)):
            running[executor.submit(shard.items)] = number, shard
        if not running:
            return
        for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
            try:
                content, outcome = future.result()
            except CognomenError:
                raise
            except Exception as error:
                # Inputs cannot cause this: the scheduler is gone, or its workers keep dying or lack cognomen.
                cause = f"{type(error).__name__}: {str(error)[:200]}"
                raise CognomenError(
                    f"the workers could not run a shard ({cause}); check that the cluster is up and has this "
                    "version of cognomen, and give the same command again to resume"
                ) from error
            yield *running.pop(future), content, outcome


def summary(folder: Path, counts: Mapping[str, int]) -> str:
    line = f"{printable(str(folder))}: {counted(counts['documents'], 'document')}, {counted(counts['names'], 'name')}"
    if counts["skipped"]:
        line += f"; {counted(counts['skipped'], 'archived response')} skipped as no document"
    if counts["notices"]:
        line += f"; {counted(counts['notices'], 'notice')}, see {NOTICES}"
    return line + (f"; {counts['errors']:,} failed, see {ERRORS}" if counts["errors"] else "")
