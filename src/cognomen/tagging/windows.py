"""Cut token streams of any length into padded windows for a network, and stitch its scores together again."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from cognomen.tagging.tokens import Bools, Floats, Ints

_GROUP_TOKENS = 2048  # few enough for a network's values to stay in the processor's cache


def groups(lengths: Ints, tokens: int, likeness: float = 0.7) -> Iterator[Ints]:
    """Yield indices of sequences of like length, each group padding to about ``tokens`` tokens at most.

    A group's shortest is about ``likeness`` times as long as its longest, or longer.
    """
    order = np.argsort(-lengths, kind="stable")
    falling = -lengths[order]
    first = 0
    while first < len(order):
        longest = -int(falling[first])
        similar = int(np.searchsorted(falling, -(likeness * longest - 4), side="right"))
        last = min(first + max(1, tokens // longest), similar)
        yield order[first:last]
        first = last


def padded(starts: Ints, lengths: Ints) -> Ints:
    """Return token indices, a row for each sequence; short rows repeat their last token."""
    index: Ints = starts[:, None] + np.minimum(np.arange(lengths.max()), lengths[:, None] - 1)
    return index


def windows(bounds: Ints, *, size: int, overlap: int) -> tuple[Ints, Ints, Ints, Ints]:
    """Return each window's start and length, and the start and end of the tokens that it alone answers for."""
    sizes = np.diff(bounds)
    counts = -(-sizes // size)
    sequence = np.repeat(np.arange(len(sizes)), counts)
    number = np.arange(len(sequence)) - (counts.cumsum() - counts)[sequence]
    own_start, own_end = (bounds[sequence] + sizes[sequence] * n // counts[sequence] for n in (number, number + 1))
    starts = np.maximum(own_start - overlap, bounds[sequence])
    lengths = np.minimum(own_end + overlap, bounds[sequence + 1]) - starts
    return starts, lengths, own_start, own_end


def score_windows(
    run: Callable[[Ints, Ints], Sequence[Floats]], bounds: Ints, widths: Sequence[int], *, size: int, overlap: int
) -> list[Floats]:
    """Score the sequences between ``bounds``; ``run`` maps padded token indices and lengths to scores by head.

    Every token takes its scores from exactly one window, in which it has at least ``overlap`` tokens of context
    on either side. Names are decoded afterwards, so none is cut where windows meet.
    """
    if (
        len(bounds) == 2 and 0 < bounds[1] <= size
    ):  # one short text, for which the rest would take longer than the network
        return [scores[0] for scores in run(np.arange(bounds[1])[None], bounds[1:])]
    starts, lengths, own_start, own_end = windows(bounds, size=size, overlap=overlap)
    scores = [np.empty((bounds[-1], width), np.float32) for width in widths]
    for group in groups(lengths, _GROUP_TOKENS, likeness=0.92):
        index = padded(starts[group], lengths[group])
        position = starts[group, None] + np.arange(index.shape[1])
        own = (position >= own_start[group, None]) & (position < own_end[group, None])
        for whole, part in zip(scores, run(index, lengths[group]), strict=True):
            whole[position[own]] = part[own]
    return scores


def cut_windows(bounds: Ints, outside: Bools, size: int, generator: "np.random.Generator") -> tuple[Ints, Ints]:
    """Return starts and lengths of windows of about ``size`` tokens at most, cut only next to a token outside names."""
    cuts = np.flatnonzero(outside) + 1
    edges = [0]
    for start, end in pairwise(bounds.tolist()):
        reach = start + int(generator.integers(size // 3, size))
        while end - edges[-1] > size:
            at = int(np.searchsorted(cuts, reach, side="right")) - 1
            at += at < 0 or cuts[at] <= edges[-1]
            if at >= len(cuts) or cuts[at] >= end:
                break
            edges.append(int(cuts[at]))
            reach = edges[-1] + size
        if end > edges[-1]:
            edges.append(end)
    return np.array(edges[:-1], np.int64), np.diff(edges)


def neighbours(values: Ints, bounds: Ints, offset: int, missing: int) -> Ints:
    """Return the value ``offset`` places from each one, or ``missing`` where that lies beyond its sequence."""
    sequence = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
    at = np.arange(len(values)) + offset
    inside = (at >= bounds[sequence]) & (at < bounds[sequence + 1])
    return np.where(inside, values[at.clip(0, max(len(values) - 1, 0))], missing)
