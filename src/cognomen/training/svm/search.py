"""Grid search that widens its grid until the best point lies inside."""

from collections.abc import Callable, Sequence
from itertools import product

from cognomen.progress import progress

Point = tuple[float, ...]


def best_point(words_right: Callable[[Point], int], axes: Sequence[Sequence[float]]) -> tuple[Point, int]:
    """Return the best point with its score; of equals, the first tried. Each axis is a rising geometric series."""
    grid = [list(axis) for axis in axes]
    scores: dict[Point, int] = {}
    while untried := [point for point in product(*grid) if point not in scores]:
        with progress("grid search", len(untried)) as advance:
            for point in untried:
                scores[point] = words_right(point)
                advance(1)
        best = max(scores, key=scores.__getitem__)
        for axis, value in zip(grid, best, strict=True):
            step = axis[1] / axis[0]
            if value == axis[0]:
                axis.insert(0, value / step)
            elif value == axis[-1]:
                axis.append(value * step)
    return best, scores[best]
