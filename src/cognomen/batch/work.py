"""The values that pass between the main process and the workers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from cognomen.document import Order
from cognomen.readers.limits import Limits

PartFormat = Literal["jsonl", "parquet"]


@dataclass(frozen=True, kw_only=True)
class Options:
    """The choices that shape the results, and that therefore hold for every run into one folder."""

    format: PartFormat = "jsonl"
    min_confidence: float = 0.0
    column: str | None = None
    encoding: str | None = None
    order: Order | None = None


@dataclass(frozen=True, kw_only=True)
class Job:
    """What a worker must know about one run. Relative paths count from ``directory``."""

    run: str
    directory: str
    model: str | None
    fingerprint: str
    options: Options
    limits: Limits
    timeout: float


@dataclass(frozen=True, slots=True)
class Item:
    """The least work that can fail by itself. ``place`` says where in ``file`` it lies: its line, or its address."""

    file: str
    place: Mapping[str, Any]

    def failure(self, cause: str) -> dict[str, Any]:
        return {"file": self.file, **self.place, "cause": cause}


@dataclass(frozen=True, slots=True)
class WholeFile(Item):
    """A file that the worker opens itself."""


@dataclass(frozen=True, slots=True)
class Line(Item):
    """One line of a JSON Lines file; ``recoded`` if it was turned from UTF-16 into UTF-8 to find its end."""

    content: bytes
    recoded: bool = False


@dataclass(frozen=True, slots=True)
class Page(Item):
    """A response from a web archive, still packed as its HTTP headers say."""

    content: bytes
    extension: str
    charset: str | None
    content_encoding: str | None
    chunked: bool
    fields: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Unreadable(Item):
    """Something that was already found wanting while the input was divided."""

    cause: str


@dataclass(frozen=True, slots=True)
class Skipped(Item):
    """An archived response that is no document: an image, a script, a redirect."""


@dataclass
class Outcome:
    """What became of some items. ``rows`` are JSON lines, or the rows of a Parquet table."""

    rows: list[Any] = field(default_factory=list)
    errors: list[dict[str, Any]] = field(default_factory=list)
    documents: int = 0
    names: int = 0
    skipped: int = 0

    def add(self, other: "Outcome") -> None:
        self.rows += other.rows
        self.errors += other.errors
        self.documents += other.documents
        self.names += other.names
        self.skipped += other.skipped
