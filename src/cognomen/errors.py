"""What goes wrong, as values: errors stop an input, and notices say that a result may be incomplete."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from typing import Any


def _line(source: str | None, place: str | None, cause: str) -> str:
    where = ", ".join(filter(None, (source, place)))
    return f"{where}: {cause}" if where else cause


class CognomenError(Exception):
    """Something the user can put right; the command line prints it as one line.

    ``cause`` says what is wrong and the remedy, ``source`` names the file, and ``place`` the line, page or record.
    """

    def __init__(self, cause: str = "", source: str | PathLike[str] | None = None, place: str | None = None) -> None:
        self.cause, self.source, self.place = cause, None if source is None else str(source), place
        super().__init__(_line(self.source, place, cause))


class InputError(CognomenError):
    """A file or string cannot be read as asked."""


class OptionError(InputError):
    """Options that do not go together."""


class ModelError(CognomenError):
    """A model is missing, damaged or unfit for the task."""


class OutputError(CognomenError):
    """A result cannot be written as asked."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the user should know about a result, with the same fields as an error."""

    cause: str
    source: str | None = None
    place: str | None = None

    def __str__(self) -> str:
        return _line(self.source, self.place, self.cause)


# Takes whatever the user must hear of: an input that failed, or a notice.
Report = Callable[[InputError | Notice], None]


def check_version(
    found: Any,
    newest: int,
    what: str,
    source: str | PathLike[str] | None = None,
    error: type[CognomenError] = InputError,
) -> int:
    """Return a stored version number, unless it is no number or newer than this release knows."""
    if not isinstance(found, int):
        raise error(f"{what} {found!r} is no whole number; restore the file from a copy", source)
    if found > newest:
        raise error(f"{what} {found} is too new; upgrade cognomen", source)
    return found
