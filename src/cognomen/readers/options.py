"""How files become documents."""

from dataclasses import dataclass, field

from cognomen.readers.limits import Limits


@dataclass(frozen=True, kw_only=True)
class Reading:
    """The spreadsheet column with the names, an encoding that overrides any other, and the limits."""

    column: str | None = None
    encoding: str | None = None
    limits: Limits = field(default_factory=Limits)
