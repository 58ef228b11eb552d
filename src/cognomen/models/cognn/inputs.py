"""What the CogNN paper's models see: lines for sentences, a token's key and case vector, and the CRF's attributes."""

import numpy as np

from cognomen.tagging.spelling import fold, shape
from cognomen.tagging.tokens import Batch, Floats, Ints

CASE_WIDTH = 3
NEIGHBOURS = (-2, -1, 0, 1, 2)


def line_bounds(batch: Batch) -> Ints:
    """Return the token bounds of all lines, each with its line break. They stand in for sentences (A.2)."""
    breaks = np.array([token[0].isspace() and token[0] != "\t" for token in batch.types], bool)
    return np.union1d(batch.bounds, np.flatnonzero(breaks[batch.type_of]) + 1)


def key(token: str) -> str:
    """Return the spelling under which a token has a vector: ASCII, lower case, without spaces."""
    folded = fold(token).lower()
    return {"\n": "<line>", "\t": "<tab>"}.get(folded) or "_".join(folded.split()) or "*"


def case_vector(token: str) -> tuple[bool, bool, bool]:
    """Whether the first character, all letters and any letter are in upper case (section 4.1)."""
    return token[0].isupper(), token.isupper(), any(map(str.isupper, token))


def case_vectors(batch: Batch) -> Floats:
    return np.array([case_vector(token) for token in batch.types], np.float32).reshape(-1, CASE_WIDTH)


def attributes(token: str | None, offset: int) -> list[str]:
    """Return what the CRF learns from a token that stands ``offset`` places away; ``None`` lies beyond the line."""
    if token is None:
        return [f"{offset}:edge"]
    word = key(token)
    own = [f"word={word}", f"shape={'_'.join(shape(token, fold(token)).split())}"]
    if abs(offset) < 2:
        own.append("case=" + "".join(str(int(bit)) for bit in case_vector(token)))
    if offset == 0 and word.isalpha():
        own += [f"{end}={affix}" for n in (2, 3) for end, affix in (("prefix", word[:n]), ("suffix", word[-n:]))]
    return [f"{offset}:{attribute}" for attribute in own]
