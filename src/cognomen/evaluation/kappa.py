"""Agreement between two annotators."""

from collections import Counter
from collections.abc import Hashable, Iterable


def cohens_kappa(pairs: Iterable[tuple[Hashable, Hashable]]) -> float | None:
    """Return (observed − chance agreement) / (1 − chance agreement) for the two labels of each item.

    It is undefined, and ``None``, without items or where both annotators used one and the same label throughout.
    """
    table = Counter(pairs)
    first: Counter[Hashable] = Counter()
    second: Counter[Hashable] = Counter()
    for (a, b), number in table.items():
        first[a] += number
        second[b] += number
    # Both agreements are scaled by total², which keeps the test for zero exact.
    total = table.total()
    observed = total * sum(number for (a, b), number in table.items() if a == b)
    chance = sum(number * second[label] for label, number in first.items())
    return (observed - chance) / (total**2 - chance) if total**2 != chance else None
