"""The document as evidence, which the investigator paper (section 5) leaves as future work.

A quick first pass guesses each token's role. One page repeats its names and one list keeps its pattern, so the
guesses for the *other* tokens with the same word, or in the same surroundings, tell the main network much.
The same guesses show which stretches hold no name and can be skipped.
"""

import numpy as np

from cognomen.models.default.design import Design
from cognomen.models.default.features import SHAPE, WordFeatures
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints

GUESSES = ("other", "given", "last")
LAYOUT_WIDTH = 2
_EVIDENCE_WIDTH = LAYOUT_WIDTH + 1 + 4 * len(GUESSES) + 2
_LIST_ENDS_WIDTH = 5
_POSSIBLE = 0.03  # the least chance of lying in a name at which a token is read
_SURELY_OTHER = 0.8
_CLOSING_A_LIST = frozenset(":;()")
_MIX = 1_000_003


def evidence_width(design: Design) -> int:
    return _EVIDENCE_WIDTH + _LIST_ENDS_WIDTH * design.list_ends


def layout(batch: Batch) -> Floats:
    """Per token: whether it touches the one before, and whether its document is known to be one name."""
    columns = np.empty((len(batch), LAYOUT_WIDTH), np.float32)
    columns[:, 0], columns[:, 1] = batch.is_glued, batch.one_name
    return columns


def with_evidence(
    batch: Batch, words: WordFeatures, guesses: Floats, design: Design, required: Bools | bool
) -> tuple[Ints, Floats]:
    """Return the tokens near a possible or ``required`` name, and ``evidence_width`` numbers for each."""
    key = words.key[words.row_of]
    same_word = _pooled(key, batch.owner, guesses)
    possible = (guesses[:, 0] <= 1 - _POSSIBLE) | (same_word[:, 1:].sum(axis=1) > 0.25)
    if not design.skips_caseless:
        possible |= words.caseless[words.row_of]
    kept = np.flatnonzero(_near(possible | batch.one_name | required, batch, design.margin))

    owner, guesses, key = batch.owner[kept], guesses[kept], key[kept]
    after_gap = (np.diff(kept, prepend=-1) > 1) & (np.diff(owner, prepend=-1) == 0)
    # Punctuation's shape is the sign itself, so a run of shapes is a list's pattern.
    shapes = words.symbols[words.row_of[kept], SHAPE]

    patterns = [
        _surroundings(shapes, owner, -1, 0, 1),
        _surroundings(shapes, owner, -3, -2, -1, 0, 1, 2),
        _surroundings(key, owner, -1) * _MIX + shapes,
    ]
    in_full = np.fromiter((len(word) > 3 or not word.isupper() for word in batch.types), bool)[batch.type_of[kept]]
    columns = [
        layout(batch)[kept],
        after_gap,
        same_word[kept],
        *(_pooled(pattern, owner, guesses) for pattern in patterns),
        _order(guesses * in_full[:, None], owner),
    ]
    if design.list_ends:
        columns.append(_list_ends(batch, kept, guesses, in_full, after_gap))
    return kept, np.column_stack(columns).astype(np.float32)


def _list_ends(batch: Batch, kept: Ints, guesses: Floats, in_full: Bools, after_gap: Bools) -> Floats:
    """Describe to each word of a run of names the run's first and last word, and its length.

    In "Doe J Roe K ... Poe L" only the two ends tell which surname an initial belongs to, however far away they are.
    """
    is_word = batch.is_word[kept]
    in_name = is_word & (guesses[:, 0] < _SURELY_OTHER)
    closes = np.fromiter(map(_CLOSING_A_LIST.__contains__, batch.types), bool)[batch.type_of[kept]]
    words = np.flatnonzero(in_name)
    runs = ((is_word & ~in_name) | closes | after_gap | (np.diff(batch.owner[kept], prepend=-1) > 0)).cumsum()[words]
    first, stop = np.searchsorted(runs, runs), np.searchsorted(runs, runs, side="right")
    described = np.column_stack([np.where(in_full, -1, 1), guesses[:, 1] - guesses[:, 2]])
    ends = np.zeros((len(kept), _LIST_ENDS_WIDTH), np.float32)
    ends[words] = np.column_stack(
        [described[words[first]], described[words[stop - 1]], np.minimum(stop - first, 16) / 16]
    )
    return ends


def _near(possible: Bools, batch: Batch, margin: int) -> Bools:
    """Which tokens lie within ``margin`` of a possible name in their own document."""
    before = np.concatenate([[0], possible.cumsum()])
    position = np.arange(len(batch))
    low = np.maximum(position - margin, batch.bounds[batch.owner])
    high = np.minimum(position + margin + 1, batch.bounds[batch.owner + 1])
    near: Bools = before[high] > before[low]
    return near


def _surroundings(values: Ints, owner: Ints, *steps: int) -> Ints:
    """Hash the values that lie the given steps away, taking 0 beyond the document's ends."""
    mixed = np.zeros_like(values)
    for step in steps:
        other = np.arange(len(values)) + step
        clipped = other.clip(0, len(values) - 1)
        mixed = mixed * _MIX + values[clipped] * ((other == clipped) & (owner[clipped] == owner))
    return mixed


def _pooled(keys: Ints, owner: Ints, guesses: Floats) -> Floats:
    """The mean guess for the document's other tokens with the same key, shrunk towards 0 where they are few."""
    _, group, size = np.unique((owner << 40) | (keys & (2**40 - 1)), return_inverse=True, return_counts=True)
    totals = np.stack([np.bincount(group, column) for column in guesses.T], axis=1)
    pooled: Floats = ((totals[group] - guesses) / size[group, None]).astype(np.float32)
    return pooled


def _order(guesses: Floats, owner: Ints) -> Floats:
    """The shares of the document's neighbouring words that read given-then-last and last-then-given."""
    pairs = guesses[:-1, 1:] * guesses[1:, :0:-1] * (owner[:-1] == owner[1:])[:, None]
    totals = np.stack([np.bincount(owner[:-1], column, owner.max(initial=0) + 1) for column in pairs.T], axis=1)
    shares: Floats = (totals / (totals.sum(axis=1, keepdims=True) + 2))[owner].astype(np.float32)
    return shares
