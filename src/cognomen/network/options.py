"""What the user chooses about a network. Importing this is quick, unlike the rest of the package."""

from collections.abc import Iterable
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

    def files(self, inputs: Iterable[str]) -> list[str]:
        """Return all that a run on these inputs reads, in a form that outlasts a change of the current folder."""
        paths = [*inputs, *([str(self.corrections)] if self.corrections else [])]
        return [path if path == "-" else str(Path(path).absolute()) for path in paths]
