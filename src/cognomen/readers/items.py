"""The pieces that input is split into. Each can be sent to another process, be read there, and fail by itself."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cognomen.document import Document
from cognomen.errors import InputError, Notice

# A file of many records can have an error in one, and documents after it.
Outcome = Document | InputError


@dataclass(frozen=True, slots=True)
class Item:
    """``place`` says where in ``file`` the item lies: its line, or its record and address."""

    file: str
    place: Mapping[str, Any]

    @property
    def where(self) -> str | None:
        """The place in words, such as "line 3"."""
        return next((f"{key} {self.place[key]}" for key in ("line", "record") if key in self.place), None)

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.where)

    def failure(self, cause: str) -> dict[str, Any]:
        """The line of a batch's ``errors.jsonl``."""
        return {"file": self.file, **self.place, "cause": cause}


class WholeFile(Item):
    """A file that is not opened until it is read."""


@dataclass(frozen=True, slots=True)
class Content(Item):
    """All of a file, decompressed."""

    content: bytes


@dataclass(frozen=True, slots=True)
class Line(Item):
    """One line of a JSON Lines file; ``recoded`` if it was turned from UTF-16 into UTF-8 to find its end."""

    content: bytes
    recoded: bool = False


@dataclass(frozen=True, slots=True)
class Page(Item):
    """A response from a web archive, still compressed as its HTTP headers say.

    ``archived`` is the crawler's date, and ``truncated`` how the archive shows that it has only part of the page.
    """

    content: bytes
    extension: str
    charset: str | None
    content_encoding: str | None
    chunked: bool
    archived: str | None
    truncated: str | None


@dataclass(frozen=True, slots=True)
class Unreadable(Item):
    """Something that was already found wanting while the input was split."""

    cause: str


class Skipped(Item):
    """An archived response that is no document: an image, a script, a redirect."""


def noting_first(outcomes: Iterable[Outcome], notice: Notice | None) -> Iterator[Outcome]:
    """Put a notice about a whole file on its first document."""
    for outcome in outcomes:
        if notice and isinstance(outcome, Document):
            outcome, notice = replace(outcome, notices=(notice, *outcome.notices)), None
        yield outcome
