"""What a default model's weights depend on, as its manifest records it. Whatever is absent means the first model's."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from cognomen.models.bundle import Bundle
from cognomen.models.default.features import Features, WordFeatures
from cognomen.models.default.features_1 import FEATURES_1
from cognomen.models.default.features_2 import FEATURES_2
from cognomen.models.default.lexicon import Lexicon
from cognomen.tagging.tokens import TOKENS_1, Batch, Tokeniser
from cognomen.tagging.tokens_2 import TOKENS_2

_TOKENS = {1: TOKENS_1, 2: TOKENS_2}
_FEATURES = {1: FEATURES_1, 2: FEATURES_2}


@dataclass(frozen=True)
class Widths:
    """Of the networks' layers. A ``hidden`` layer works on each word once, however often it occurs; 0 is none.

    The ``parser`` is a narrower CogNN for strings that are known to be one name. Without it the main one reads them.
    """

    scout_symbols: int = 12
    scout_hidden: int = 0
    scout: int = 48
    symbols: int = 24
    hidden: int = 0
    word: int = 160
    shared: int = 128
    shared_units: int = 80
    head_units: int = 48
    parser: int = 0
    parser_shared_units: int = 0
    parser_head_units: int = 0


@dataclass(frozen=True)
class Design:
    """The versions of tokens and features; the widths; and how much of a text CogNN reads.

    It reads ``margin`` tokens to either side of each token that may lie in a name and, unless it ``skips_caseless``
    text too, all that is in a script without capitals.
    After about ``window`` tokens it starts afresh where the next stretch is skipped; by default it never does.
    ``list_ends`` adds to the evidence how each run of names begins and ends.
    """

    tokens: int = 1
    features: int = 1
    widths: Widths = Widths()
    margin: int = 6
    window: int | None = None
    list_ends: bool = False
    scouts_single_names: bool = True
    skips_caseless: bool = False

    @classmethod
    def of(cls, bundle: Bundle) -> Self:
        recorded = {field.name: bundle.settings[field.name] for field in fields(cls) if field.name in bundle.settings}
        for part, known in (("tokens", _TOKENS), ("features", _FEATURES)):
            bundle.version(part, max(known))  # type: ignore[arg-type]
        recorded["widths"] = Widths(**recorded.get("widths", {}))
        return cls(**recorded)

    def settings(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def tokeniser(self) -> Tokeniser:
        return _TOKENS[self.tokens]

    @property
    def feature_set(self) -> Features:
        return _FEATURES[self.features]

    def describe(self, batch: Batch, lexicon: Lexicon) -> WordFeatures:
        return self.feature_set.describe(batch, lexicon)
