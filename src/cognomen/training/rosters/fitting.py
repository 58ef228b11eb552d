"""The network, and how it is fitted to labelled mentions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from cognomen.document import POSITIONS
from cognomen.rosters.model import OWN_POSITION, Rows
from cognomen.tagging.tokens import Floats, Ints

_WIDTH, _BATCH, _RATE = 32, 32, 0.01
_FORGOTTEN = 0.15  # the share of features that are hidden, so that none is leant on


class Example(NamedTuple):
    """Mentions from one section. ``targets`` has for each whether it is listed, whether former, and its position."""

    rows: Rows
    targets: Ints
    weight: float


class Network(nn.Module):
    """A mention is summed up from its rows, then set beside its section's mean. One softmax spans all its rows."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.features = nn.EmbeddingBag(features + 1, _WIDTH, mode="sum", padding_idx=0)
        self.features.weight.data *= 0.05
        self.alone, self.among, self.clue = (nn.Linear(2 * _WIDTH, _WIDTH) for _ in range(3))
        self.verdict, self.choice = nn.Linear(_WIDTH, 2), nn.Linear(_WIDTH, 1 + len(POSITIONS))

    def forward(
        self, features: Tensor, widths: Tensor, named: Tensor, heights: Tensor, sections: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Return for each mention the log-odds of being listed and former, and each position's probability."""
        kept = (torch.rand(len(features)) > _FORGOTTEN) / (1 - _FORGOTTEN)
        states = self.features(features, widths.cumsum(0) - widths, kept).relu()
        pooled = torch.segment_reduce(states, "max", lengths=heights)
        alone = self.alone(torch.cat([states[heights.cumsum(0) - heights], pooled], 1)).relu()
        section = torch.segment_reduce(alone, "mean", lengths=sections.bincount())
        mentions = self.among(torch.cat([alone, section[sections]], 1)).relu()
        choices = self.choice(self.clue(torch.cat([states, mentions.repeat_interleave(heights, 0)], 1)).relu())
        logits = choices[:, 1:] + nn.functional.one_hot(named, len(POSITIONS)) * (choices[:, :1] + OWN_POSITION)
        odds = torch.segment_reduce(logits.clamp(-40, 40).exp(), "sum", lengths=heights)
        return self.verdict(mentions), odds / odds.sum(1, keepdim=True)


def fit(examples: Sequence[Example], features: int, steps: int, seed: int) -> dict[str, Floats]:
    """Return a network's weights. Examples are drawn as often as their weights say."""
    torch.set_num_threads(1)  # results depend on the number of threads
    torch.manual_seed(seed)
    network, weights = Network(features), np.array([example.weight for example in examples])
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 30, 1 - step / steps))
    for drawn in np.random.default_rng(seed).choice(len(examples), (steps, _BATCH), p=weights / weights.sum()):
        batch = [examples[index] for index in drawn]
        rows = (one.rows._replace(sections=one.rows.sections + number) for number, one in enumerate(batch))
        verdicts, positions = network(*(torch.from_numpy(np.concatenate(each)) for each in zip(*rows, strict=True)))
        targets = torch.from_numpy(np.concatenate([one.targets for one in batch]))
        errors = nn.functional.binary_cross_entropy_with_logits(verdicts, targets[:, :2].float(), reduction="none")
        surprise = -(positions.gather(1, targets[:, 2:])[:, 0] + 1e-4).log()
        (errors[:, 0] + targets[:, 0] * (errors[:, 1] + surprise)).mean().backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return {name: weight.numpy() for name, weight in network.state_dict().items()}
