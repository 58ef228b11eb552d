"""A paper's claims, and verdicts that follow from intervals alone."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from cognomen.evaluation.significance import Measure, Runs, interval_over_seeds, rates
from cognomen.experiments.tables import Row, markdown_table

Verdict = Literal["holds", "does not hold", "not shown"]


class Claim(NamedTuple):
    """Says that in each pair of results the first is higher than the second."""

    text: str
    pairs: Sequence[tuple[str, str]]
    measure: Measure = "f1"


def verdict(intervals: Sequence[tuple[float, float]]) -> Verdict:
    """A claim holds if all its differences are surely positive, and does not if one is surely negative."""
    if all(low > 0 for low, _ in intervals):
        return "holds"
    return "does not hold" if any(high < 0 for _, high in intervals) else "not shown"


def judged(claims: Sequence[Claim], results: Mapping[str, Runs]) -> list[Row]:
    """Return each claim with its verdict and the comparisons behind it."""
    rows = []
    for text, pairs, measure in claims:
        comparisons: list[Row] = [
            {
                "higher": higher,
                "lower": lower,
                "measure": measure,
                "difference": fmean(rates(results[higher], measure)) - fmean(rates(results[lower], measure)),
                "interval": interval_over_seeds(results[higher], results[lower], measure),
            }
            for higher, lower in pairs
        ]
        intervals = [comparison["interval"] for comparison in comparisons]
        rows.append({"claim": text, "verdict": verdict(intervals), "comparisons": comparisons})
    return rows


def claims_section(claims: Sequence[Row]) -> list[str]:
    """Return the Markdown blocks for ``judged`` claims."""
    rows = [
        comparison | (claim if number == 0 else {})
        for claim in claims
        for number, comparison in enumerate(claim["comparisons"])
    ]
    columns = {"claim": "claim", "verdict": "verdict", "higher": "said to be higher", "lower": "than"}
    return [
        "## Claims",
        "A claim holds if all its intervals lie above zero, and does not hold if one lies below. "
        "An interval covers both the choice of test documents and, for networks, the seed.",
        markdown_table(rows, columns | {"measure": "in", "difference": "difference", "interval": "95% interval"}),
    ]
