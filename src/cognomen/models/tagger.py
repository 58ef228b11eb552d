"""What every model is to the rest of cognomen."""

from collections.abc import Sequence
from typing import Protocol

from cognomen.tagging.decoding import Decoder
from cognomen.tagging.tokens import Batch, Floats, Tokeniser


class Tagger(Protocol):
    """Scores its own tokens; its decoder turns the scores into names. Both may be called from several threads."""

    @property
    def tokeniser(self) -> Tokeniser: ...

    @property
    def decoder(self) -> Decoder: ...

    def score(self, batch: Batch) -> Sequence[Floats]:
        """Return each head's scores, of shape (tokens, tags). A document's scores depend on it alone."""
