"""The settings of the CogNN paper's models (section 5.1)."""

from dataclasses import dataclass
from typing import Literal

Optimiser = Literal["sgd", "adam"]
RATES: dict[Optimiser, float] = {"sgd": 0.01, "adam": 0.004}
WIDTH = 100  # of the word vectors


@dataclass(frozen=True, kw_only=True)
class NetworkSettings:
    """The paper's values. ``rescale=False`` is its attention read literally, which shrinks features by 1/n."""

    epochs: int = 100
    optimiser: Optimiser = "sgd"
    rate: float = RATES["sgd"]
    decay: float = 0.05
    units: int = 100
    dropout: float = 0.5
    batch: int = 32
    patience: int = 10
    rescale: bool = True
    seed: int = 0


@dataclass(frozen=True, kw_only=True)
class CrfSettings:
    """``epochs`` caps the iterations of L-BFGS; ``penalty`` weighs both the L1 and the L2 norm."""

    epochs: int = 100
    penalty: float = 0.05


@dataclass(frozen=True)
class GloveSettings:
    dimensions: int = WIDTH
    window: int = 15
    min_count: int = 5
    passes: int = 15
    rate: float = 0.05
    seed: int = 0


@dataclass(frozen=True)
class Effort:
    """An experiment's settings before tuning, how many seeds a network gets, and how many settings tuning may try."""

    settings: NetworkSettings
    seeds: int = 3
    budget: int = 1
