"""Telling which document or row of one collection is which of another."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def partners(ours: Sequence[Item], theirs: Sequence[Item], *keys: Callable[[Item], Hashable]) -> list[int | None]:
    """Return for each of our items the index of its partner among theirs, or ``None``.

    Items with the same key are partners. The keys are tried in turn, the strictest first, and equals pair in order.
    """
    found: list[int | None] = [None] * len(ours)
    for key in keys:
        taken = set(found)
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, item in enumerate(theirs):
            if index not in taken:
                waiting[key(item)].append(index)
        for index, item in enumerate(ours):
            if found[index] is None and (equals := waiting.get(key(item))):
                found[index] = equals.popleft()
    return found
