"""A paper's claims, and verdicts that follow from intervals alone."""

from collections.abc import Hashable, Mapping, Sequence
from statistics import fmean
from typing import Any, Literal, NamedTuple

from cognomen.evaluation.significance import Measure, Runs, interval_over_seeds, rates
from cognomen.experiments.tables import Row, markdown_table

Verdict = Literal["holds", "does not hold", "not shown"]


class Claim(NamedTuple):
    """Says that in each pair of results the first is higher than the second."""

    text: str
    pairs: Sequence[tuple[Hashable, Hashable]]
    measure: Measure = "f1"


def verdict(low: float, high: float) -> Verdict:
    """Judge a difference that is said to be positive by its interval."""
    if low > 0:
        return "holds"
    return "does not hold" if high < 0 else "not shown"


def judged(claims: Sequence[Claim], results: Mapping[Any, Runs]) -> list[Row]:
    """Return a row with a verdict for each comparison of each claim."""
    rows: list[Row] = []
    for text, pairs, measure in claims:
        for higher, lower in pairs:
            interval = interval_over_seeds(results[higher], results[lower], measure)
            difference = fmean(rates(results[higher], measure)) - fmean(rates(results[lower], measure))
            row = {"claim": text, "higher": str(higher), "lower": str(lower), "measure": measure}
            rows.append(row | {"difference": difference, "interval": interval, "verdict": verdict(*interval)})
    return rows


def claims_section(comparisons: Sequence[Row]) -> list[str]:
    """Return the Markdown blocks for ``judged`` claims."""
    columns = {"claim": "claim", "higher": "said to be higher", "lower": "than", "measure": "in"}
    columns |= {"difference": "difference", "interval": "95% interval", "verdict": "verdict"}
    return [
        "## Claims",
        "A comparison holds if its interval lies above zero, and does not hold if it lies below. "
        "An interval covers both the choice of test documents and, for networks, the seed.",
        markdown_table(comparisons, columns),
    ]
