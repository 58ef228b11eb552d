"""How files become documents."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cognomen.errors import OptionError
from cognomen.readers.limits import Limits


@dataclass(frozen=True, kw_only=True)
class Reading:
    """Which columns of a spreadsheet have the names and what separates those, an overriding encoding, the limits.

    Without a ``header``, a spreadsheet's columns are "column 1", "column 2" and so on. With ``refuse_tables``, one that
    is no known export and has no ``column`` named is an error, and not a text.
    """

    column: str | Sequence[str] | None = None
    separator: str | None = None
    encoding: str | None = None
    limits: Limits = field(default_factory=Limits)
    header: bool = True
    refuse_tables: bool = False

    def __post_init__(self) -> None:
        if self.separator and not self.column:
            raise OptionError("--separator is about the cells of a spreadsheet's column; add --column")
        # One spelling for each meaning, so that stored options compare equal.
        object.__setattr__(self, "column", self.columns if len(self.columns) > 1 else next(iter(self.columns), None))

    @property
    def columns(self) -> tuple[str, ...]:
        titles = [self.column] if isinstance(self.column, str) else self.column or ()
        return tuple(dict.fromkeys(filter(None, titles)))
