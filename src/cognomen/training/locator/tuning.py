"""The pretrained encoder, tuned on the blocks that the chain does not rule out."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from cognomen.investigators import chain, wording
from cognomen.investigators.encoder import Encoder, numbered
from cognomen.investigators.passages import Passage, passages
from cognomen.training.locator.fitting import Sample
from cognomen.training.locator.transformer import Transformer, published_pieces
from cognomen.training.loop import Plan, device, fit

_COMMON_PIECES = 12_000  # the published ones are in order of frequency
_EPOCHS, _RATE, _WARM_UP, _BATCH = 3, 2e-4, 0.3, 8
_FROM_EACH_REAL, _VARIED = 3, 900  # passages an epoch
_SMOOTHING = 0.02


class Reading(NamedTuple):
    """A passage, and whether each of its blocks lists members; None where the labels do not say.

    ``error`` is how far the chain is off at worst.
    """

    passage: Passage
    labels: list[float | None]
    error: float


def readings(sample: Sample, memberships: chain.Array) -> list[Reading]:
    is_member, is_other = ~sample.allowed[:, chain.BEFORE], ~sample.allowed[:, chain.MEMBER]
    is_decided, errors = is_member | is_other, is_member * (1 - memberships) + is_other * memberships

    def reading(passage: Passage) -> Reading:
        decided = [[number for number in block.clauses if is_decided[number]] for block in passage.blocks]
        labels = [float(is_member[numbers].mean()) if numbers else None for numbers in decided]
        return Reading(passage, labels, max(errors[numbers].max(initial=0) for numbers in decided))

    return [one for one in map(reading, passages(sample.clauses, memberships)) if one.error]


def tuned(folder: Path, real: Sequence[Sequence[Reading]], varied: Sequence[Reading]) -> Encoder:
    """Tune the model in a folder on the readings of each real text, and on those of the variations."""
    published = published_pieces(folder)
    kept = [piece for piece, row in published.items() if _is_kept(piece, row)]
    pieces = {piece: row for row, piece in enumerate(kept)}
    torch.manual_seed(0)
    network = Transformer(folder, [published[piece] for piece in kept]).to(device())
    optimiser = torch.optim.AdamW([weight for weight in network.parameters() if weight.requires_grad], fused=True)
    chances = np.sqrt([one.error for one in varied])

    def steps(generator: np.random.Generator) -> list[list[Reading]]:
        """A long list counts for little more than a short one, and a variation the more, the harder it is."""
        drawn = [own[index] for own in real for index in generator.permutation(len(own))[:_FROM_EACH_REAL]]
        chosen = generator.choice(len(varied), min(_VARIED, len(varied)), replace=False, p=chances / chances.sum())
        drawn += [varied[index] for index in chosen]
        drawn.sort(key=lambda one: len(numbered(one.passage, pieces)[0]))
        return [drawn[start : start + _BATCH] for start in generator.permutation(range(0, len(drawn), _BATCH))]

    def rate(epoch: float) -> float:
        return _RATE * min(epoch / _WARM_UP, (_EPOCHS - epoch) / (_EPOCHS - _WARM_UP))

    with TemporaryDirectory() as scratch:
        plan = Plan("encoder", _EPOCHS, rate, 0, Path(scratch) / "checkpoint.pt", "", clip=1.0)
        fit(network, optimiser, plan, steps=steps, loss=lambda batch: _loss(network, pieces, batch))
    return Encoder(pieces, network.graph())


def _is_kept(piece: str, row: int) -> bool:
    """Other words are spelt in pieces."""
    is_wanted = row < _COMMON_PIECES or piece.startswith("##") or wording.cue(piece) is not None
    return is_wanted and (piece.isascii() or piece == "…") and not piece.startswith("[unused")


def _loss(network: Transformer, pieces: Mapping[str, int], batch: Sequence[Reading]) -> Tensor:
    numbers, names = zip(*(numbered(one.passage, pieces) for one in batch), strict=True)
    padded = pad_sequence(list(map(torch.from_numpy, numbers)), batch_first=True).to(device())
    (scores,) = network(padded, torch.tensor(list(map(len, numbers)), device=device()))

    def losses(row: int) -> Iterator[Tensor]:
        for places, label in zip(names[row], batch[row].labels, strict=True):
            if label is not None:
                wanted = scores.new_tensor(_SMOOTHING + label * (1 - 2 * _SMOOTHING))
                yield functional.binary_cross_entropy_with_logits(scores[row, places].mean(), wanted)

    return torch.stack([torch.stack(list(losses(row))).mean() for row in range(len(batch))]).mean()
