"""Rows of results as Markdown."""

from collections.abc import Mapping, Sequence
from typing import Any

Row = dict[str, Any]
RATE_COLUMNS = {"recall": "token R", "precision": "token P", "token_f1": "token F1"}
SEED_COLUMNS = {"spread": "±", "seeds": "seeds", "converged": "converged"}
CAVEAT = (
    "The paper's data is not public, so other data stands in. "
    "Its figures are printed beside ours as context: this is no replication."
)


def markdown_table(rows: Sequence[Row], columns: Mapping[str, str]) -> str:
    """Return the values under the keys of ``columns``, headed by its values."""
    lines = [list(columns.values()), ["---"] * len(columns)]
    lines += [[_cell(key, row.get(key)) for key in columns] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(key: str, value: Any) -> str:
    if value is None:
        return ""
    if key == "interval":
        return f"{value[0]:+.2f} to {value[1]:+.2f}"
    if isinstance(value, float):
        return f"{value:+.2f}" if key == "difference" else f"{value:.2f}"
    return str(value)
