"""Agreement between two annotators."""

from collections import Counter
from collections.abc import Hashable, Sequence


def cohens_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """Return (observed − chance agreement) / (1 − chance agreement) for the two labels of each item.

    It is undefined, and ``None``, without items or where both annotators used one and the same label throughout.
    """
    first, second = (Counter(pair[side] for pair in pairs) for side in (0, 1))
    # Both agreements are scaled by the square of the items, which keeps the test for zero exact.
    whole, observed = len(pairs) ** 2, len(pairs) * sum(a == b for a, b in pairs)
    chance = sum(number * second[label] for label, number in first.items())
    return (observed - chance) / (whole - chance) if whole != chance else None
