"""The shard function, and the work that it has a supervised process do."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any, Literal

from cognomen.errors import InputError, ModelError
from cognomen.finder import Finder, load
from cognomen.isolation import WorkerLost, WorkerPool
from cognomen.models.bundle import open_bundle
from cognomen.people.passages import passages
from cognomen.pipeline import Search
from cognomen.readers import Reading, documents_of
from cognomen.readers.items import Item, Skipped
from cognomen.records import to_line, to_record
from cognomen.writers import parquet

PartFormat = Literal["jsonl", "parquet"]


@dataclass(frozen=True, kw_only=True)
class Job:
    """What a worker must know about one run. Relative paths count from ``directory``."""

    run: str
    directory: str
    model: str | None
    fingerprint: str
    step_fingerprints: dict[str, str]
    format: PartFormat
    reading: Reading
    search: Search
    timeout: float


@dataclass
class Outcome:
    """What became of some items. ``rows`` are JSON lines, or the rows of a Parquet table."""

    rows: list[Any] = field(default_factory=list)
    errors: list[dict[str, Any]] = field(default_factory=list)
    notices: list[dict[str, Any]] = field(default_factory=list)
    documents: int = 0
    names: int = 0
    skipped: int = 0

    def add(self, other: "Outcome") -> None:
        for name, value in vars(other).items():
            vars(self)[name] += value


_pools: dict[str, WorkerPool[Finder]] = {}


def workers_of(job: Job) -> WorkerPool[Finder]:
    """The job's workers in this process."""
    return _pools.setdefault(job.run, WorkerPool(partial(_load, job), job.directory))


def stop_workers(job: Job) -> None:
    workers_of(job).close()


def run_shard(job: Job, items: Sequence[Item]) -> tuple[bytes, Outcome]:
    """Return a shard's part file and its outcome. This only waits, in a thread of the main process or of Dask.

    If the worker crashes or overruns, each item gets a try by itself, so only an item that fails alone is blamed.
    """
    workers = workers_of(job)
    try:
        outcome = workers.run(partial(_work, job, items), job.timeout)
    except WorkerLost:
        outcome = Outcome()
        for item in items:
            try:
                outcome.add(workers.run(partial(_work, job, [item]), job.timeout))
            except WorkerLost as lost:
                outcome.errors.append(item.failure(str(lost)))
    content = parquet.encode(outcome.rows) if job.format == "parquet" else b"".join(outcome.rows)
    return content, replace(outcome, rows=[])


def _load(job: Job) -> Finder:
    bundle = open_bundle(job.model)
    if (bundle.fingerprint, job.search.fingerprints()) != (job.fingerprint, job.step_fingerprints):
        raise ModelError("a worker has another model there; install the same on every machine", bundle.folder)
    return load(job.model)


def _work(job: Job, items: Sequence[Item], finder: Finder) -> Outcome:
    outcome = Outcome(skipped=sum(isinstance(item, Skipped) for item in items))

    def fail(item: Item, error: InputError) -> None:
        within = error.place if error.place != item.where else None
        outcome.errors.append(item.failure(f"{within}: {error.cause}" if within else error.cause))

    documents = (document for item in items for document in documents_of(item, job.reading, partial(fail, item)))
    for document in job.search.over(documents, finder):
        if job.format == "parquet":
            outcome.rows += parquet.rows_of(document, passages(document), affiliations=job.search.affiliations)
        else:
            outcome.rows.append(to_line(to_record(document, affiliations=job.search.affiliations)))
        outcome.notices += map(asdict, document.notices)
        outcome.documents += 1
        outcome.names += len(document.names)
    return outcome
