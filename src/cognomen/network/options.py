"""What the user chooses about a network. Importing this is quick, unlike the rest of the package."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

TableFormat = Literal["csv", "parquet"]


@dataclass(frozen=True, kw_only=True)
class Linking:
    """How people are linked. A work with more than ``max_authors`` gives no edges, which grow with their square."""

    min_confidence: float = 0.75
    corrections: Path | None = None
    max_authors: int = 200
    scheduler: str | None = None
