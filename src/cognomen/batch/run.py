"""One run of a batch: decide what is still to do, have it done, and record it."""

import codecs
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from time import monotonic

from cognomen.batch.executors import Pending, Pool, cores, dask_pool, local_pool
from cognomen.batch.folder import ERRORS, Ledger, Receipt, locked, read_journal, tally
from cognomen.batch.inputs import Source, sources_in
from cognomen.batch.manifest import check_resumable, read_manifest, write_manifest
from cognomen.batch.meter import meter
from cognomen.batch.shards import Shard, Stretch, default_size, shards
from cognomen.batch.work import Job, Options, Outcome
from cognomen.errors import CognomenError, InputError
from cognomen.extras import needs
from cognomen.models.bundle import open_bundle
from cognomen.progress import say
from cognomen.readers.limits import Limits
from cognomen.writers.table import printable

_POLL_SECONDS = 2


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to go about one run. Unlike ``Options``, these may differ from one run into a folder to the next."""

    workers: int | None = None
    scheduler: str | None = None
    limits: Limits = Limits()  # noqa: RUF009 (frozen)
    timeout: float = 120
    shard_bytes: int | None = None
    retry_failed: bool = False
    prune: bool = False


def run_batch(
    inputs: Sequence[str], folder: Path, model: Path | None, options: Options, settings: Settings
) -> Mapping[str, int]:
    """Bring ``folder`` up to date with the inputs, and return the counts of all that it then holds."""
    if options.format == "parquet":
        with needs("cluster"):
            import pyarrow  # noqa: F401
    try:
        codecs.lookup(options.encoding or "utf-8")
    except LookupError:  # or every document would fail, in a folder that is then bound to this mistake
        raise InputError(f"unknown encoding {options.encoding!r}; name one such as utf-8 or cp1250") from None
    job = Job(
        run=secrets.token_hex(8),
        directory=str(Path.cwd()),
        model=str(model) if model else None,
        fingerprint=open_bundle(model).fingerprint,
        options=options,
        limits=settings.limits,
        timeout=settings.timeout,
    )
    sources = sources_in(inputs, outside=folder)
    with locked(folder):
        if manifest := read_manifest(folder):
            check_resumable(folder, manifest, job)
        kept = _still_valid(folder, sources, settings) if manifest else []
        write_manifest(folder, job, list(inputs), tally(kept), complete=False)
        ledger = Ledger(folder, options.format, kept)
        try:
            _do_missing(job, settings, sources, kept, ledger)
        except BaseException:
            with suppress(CognomenError):  # a full disk may be the very reason
                write_manifest(folder, job, list(inputs), ledger.counts, complete=False)
            raise
        write_manifest(folder, job, list(inputs), ledger.counts, complete=True)
    return ledger.counts


def _still_valid(folder: Path, sources: Sequence[Source], settings: Settings) -> list[Receipt]:
    """The finished shards whose inputs are as they were and whose part is still there."""
    receipts = read_journal(folder)
    stamps = {source.name: source.stamp for source in sources}
    stale = {each.file for receipt in receipts for each in receipt.stretches if stamps.get(each.file) != each.stamp}
    # A mistyped command must not cost a day's results.
    if (gone := sorted(stale - stamps.keys())) and not settings.prune:
        raise InputError(
            f"{folder}: holds results for {_some(gone)}, not among these inputs; "
            "give the same paths as before, or add --prune to drop those results"
        )
    if changed := sorted(stale & stamps.keys()):
        say(f"changed since the last run, and done again: {_some(changed)}")
    if broken := [receipt.part or "" for receipt in receipts if not receipt.is_intact(folder)]:
        say(f"missing or altered, and written again: {_some(broken)}")
    spoilt = set(broken)
    kept = [
        receipt
        for receipt in receipts
        if receipt.part not in spoilt
        and stale.isdisjoint(stretch.file for stretch in receipt.stretches)
        and not (settings.retry_failed and receipt.errors)
    ]
    say(f"resuming: {tally(kept)['documents']:,} documents are done already")
    return kept


def _some(files: Sequence[str]) -> str:
    return printable(files[0]) + (f" and {len(files) - 1:,} more" if len(files) > 1 else "")


def _do_missing(
    job: Job, settings: Settings, sources: Sequence[Source], kept: Sequence[Receipt], ledger: Ledger
) -> None:
    done: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in chain.from_iterable(receipt.stretches for receipt in kept):
        done[stretch.file].append(stretch)
    total = sum(source.size for source in sources)
    missing = shards(sources, done, settings.shard_bytes or default_size(total), job.limits)
    where = dask_pool(job, settings.scheduler) if settings.scheduler else local_pool(job, settings.workers or cores())
    with where as pool, meter(total, sum(receipt.extent for receipt in kept)) as advance:

        def record(number: int, shard: Shard, content: bytes, outcome: Outcome) -> None:
            ledger.record(number, shard, content, outcome)
            advance(shard.extent, outcome.documents, len(outcome.errors))

        _drive(pool, zip(ledger.numbers, missing, strict=False), record)


def _drive(
    pool: Pool, numbered: Iterator[tuple[int, Shard]], record: Callable[[int, Shard, bytes, Outcome], None]
) -> None:
    """Keep two shards for each worker in the executor's hands, so that none waits and memory stays bounded."""
    running: dict[Pending, tuple[int, Shard]] = {}
    window, asked = 0, float("-inf")
    while True:
        if monotonic() - asked >= _POLL_SECONDS:
            window, asked = 2 * max(pool.size(), 1), monotonic()
        for number, shard in islice(numbered, max(window - len(running), 0)):
            running[pool.submit(shard.items)] = number, shard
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
                    f"the pool could not run a shard ({cause}); check that the cluster is up and has this "
                    "version of cognomen, and give the same command again to resume"
                ) from error
            record(*running.pop(future), content, outcome)


def summary(folder: Path, counts: Mapping[str, int]) -> str:
    line = f"{printable(str(folder))}: {_counted(counts['documents'], 'document')}, {_counted(counts['names'], 'name')}"
    if counts["skipped"]:
        line += f"; {_counted(counts['skipped'], 'archived response')} skipped as no document"
    return line + (f"; {counts['errors']:,} failed, see {ERRORS}" if counts["errors"] else "")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
