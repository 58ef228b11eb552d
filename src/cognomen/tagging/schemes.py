"""The CogNN paper's three label dimensions (section 3), and which tags the labels allow for each token.

Labels may be partial: ``given`` allows First and Middle, a span without parts allows any role, and an ignored
range allows everything.
"""

from dataclasses import dataclass

import numpy as np

from cognomen.document import Name
from cognomen.tagging.chain import IMPOSSIBLE
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints


@dataclass(frozen=True)
class Scheme:
    """A set of tags, of which the first means "outside", and the steps between them that cannot occur."""

    name: str
    tags: tuple[str, ...]
    forbidden: frozenset[tuple[str, str]] = frozenset()

    def penalties(self) -> Floats:
        """Return what to add to a matrix of transition scores, indexed (from, to)."""
        return np.array([[IMPOSSIBLE * ((a, b) in self.forbidden) for b in self.tags] for a in self.tags], np.float32)


# The paper has no tag for a name of one token; Single fills the gap.
_POSITIONS = ("O", "Begin", "Inside", "End", "Single")
BIE = Scheme(
    "BIE",
    _POSITIONS,
    frozenset((a, b) for a in _POSITIONS for b in _POSITIONS if (a in ("Begin", "Inside")) != (b in ("Inside", "End"))),
)
# Link is whatever lies inside a name without being a part of it: a comma, an initial's dot, a title.
FML = Scheme("FML", ("O", "First", "Middle", "Last", "Suffix", "Link"))
FI = Scheme("FI", ("O", "Full", "Initial", "Link"))

OUTSIDE, BEGIN, INSIDE, END, SINGLE = range(5)
FIRST, MIDDLE, LAST, SUFFIX, LINK = range(1, 6)
_ROLE_TAGS = {"first": FIRST, "middle": MIDDLE, "last": LAST, "suffix": SUFFIX}


@dataclass(frozen=True)
class Labels:
    """For each token and tag, whether the labels allow it."""

    bie: Bools
    fml: Bools
    batch: Batch


def label(batch: Batch) -> Labels:
    """Align the names of a batch's documents with its tokens. A name runs from its first word to its last."""
    # Sets of tags are bit masks here, in plain lists, which is several times faster than small array operations.
    bie, fml = [1 << OUTSIDE] * len(batch), [1 << OUTSIDE] * len(batch)
    is_word, starts, ends = batch.is_word.tolist(), batch.starts.tolist(), batch.ends.tolist()
    for number, document in enumerate(batch.documents):
        free = _token_ranges(batch, number, list(document.ignore))
        taken = range(0)
        spans = _token_ranges(batch, number, [(name.start, name.end) for name in document.names])
        for name, tokens in zip(document.names, spans, strict=True):
            words = [token for token in tokens if is_word[token]]
            if not words:
                continue
            span = range(words[0], words[-1] + 1)
            if span.start < taken.stop:  # two names share a token, so neither can be tagged
                free.append(range(taken.start, span.stop))
            taken = span
            for token in span:
                bie[token], fml[token] = 1 << INSIDE, 1 << LINK
            bie[span[0]], bie[span[-1]] = 1 << BEGIN, 1 << (END if len(span) > 1 else SINGLE)
            roles = _roles(name, [(starts[word], ends[word]) for word in words])
            for word, allowed in zip(words, roles, strict=True):
                fml[word] = allowed
        for tokens in free:
            for token in tokens:
                bie[token] = fml[token] = -1
    return Labels(_unpacked(bie, BIE), _unpacked(fml, FML), batch)


def _token_ranges(batch: Batch, number: int, ranges: list[tuple[int, int]]) -> list[range]:
    """The tokens that share a character with each range of one document's text."""
    if not ranges:
        return []
    low, high = batch.bounds[number : number + 2]
    edges: Ints = np.array(ranges)
    firsts = low + np.searchsorted(batch.ends[low:high], edges[:, 0], side="right")
    stops = low + np.searchsorted(batch.starts[low:high], edges[:, 1])
    return list(map(range, firsts.tolist(), stops.tolist()))


def _roles(name: Name, words: list[tuple[int, int]]) -> list[int]:
    if not name.parts:
        any_role = 1 << FIRST | 1 << MIDDLE | 1 << LAST
        return [any_role | (n > 0) << SUFFIX | (0 < n < len(words) - 1) << LINK for n in range(len(words))]
    allowed = []
    seen_given = False
    for start, end in words:
        role = next((part.role for part in name.parts if part.start < end and start < part.end), None)
        if role == "given":
            allowed.append(1 << FIRST | seen_given << MIDDLE)
        else:
            allowed.append(1 << (_ROLE_TAGS[role] if role else LINK))
        seen_given |= role in ("given", "first")
    return allowed


def _unpacked(masks: list[int], scheme: Scheme) -> Bools:
    return (np.array(masks, np.int64)[:, None] >> np.arange(len(scheme.tags)) & 1).astype(bool)
