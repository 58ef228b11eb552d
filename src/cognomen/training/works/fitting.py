"""The network, and how it is fitted to a stream of labelled tokens."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from cognomen.progress import say
from cognomen.tagging.tokens import Ints
from cognomen.training.default.muon import Muon
from cognomen.training.works.examples import UNKNOWN
from cognomen.works.model import BOUNDS, LABELS
from cognomen.works.setting import SETTINGS
from cognomen.works.tokens import AFFIXES, GAPS, SHAPES, USAGES

_SPELLING, _WIDTH, _HIDDEN = 20, 64, 64
_ROWS, _TOKENS = 16, 144  # of a batch
_RATE = 0.008
_FORGOTTEN = 0.2  # the share of words that are hidden, so that the network also learns to do without them
_DROPOUT = 0.15
_SPELT = 4  # the first columns, which tell a token's letters


class Network(nn.Module):
    """Two bidirectional LSTM layers. Gives the log-probabilities of the labels, then the log-odds of the bounds."""

    def __init__(self, words: int) -> None:
        super().__init__()
        sizes = [SHAPES, USAGES, len(GAPS), *SETTINGS.values()]
        self.offsets = torch.tensor([0, *[words + 1] * (_SPELT - 1), *np.cumsum([0, *sizes[:-1]])])
        self.spelling, self.kinds = nn.Embedding(words + 1 + AFFIXES, _SPELLING), nn.Embedding(sum(sizes), _WIDTH)
        nn.init.normal_(self.spelling.weight, std=0.1)
        nn.init.normal_(self.kinds.weight, std=0.2)
        self.widening = nn.Linear(_SPELLING, _WIDTH)
        self.lstm = nn.LSTM(_WIDTH, _HIDDEN, 2, batch_first=True, dropout=_DROPOUT, bidirectional=True)
        self.output = nn.Linear(2 * _HIDDEN, len(LABELS) + len(BOUNDS))

    def forward(self, features: Tensor) -> Tensor:
        rows = features + self.offsets
        spelling = self._summed(self.spelling, rows[..., :_SPELT])
        tokens = self.widening(spelling) + self._summed(self.kinds, rows[..., _SPELT:])
        scores: Tensor = self.output(self.lstm(tokens)[0])
        return torch.cat([scores[..., : len(LABELS)].log_softmax(-1), scores[..., len(LABELS) :]], -1)

    def _summed(self, table: nn.Embedding, rows: Tensor) -> Tensor:
        if self.training:  # quicker, but it does not export
            sums: Tensor = nn.functional.embedding_bag(rows.flatten(0, 1), table.weight, mode="sum")
            return sums.view(*rows.shape[:2], -1)
        vectors: Tensor = table(rows)
        return vectors.float().sum(-2)


def fit(examples: Sequence[Ints], words: int, steps: int) -> Network:
    """Each example has a row for each token: its features, then its targets. Examples are read end to end."""
    torch.set_num_threads(1)  # results depend on the number of threads
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), Network(words)
    optimiser = Muon(network.parameters(), weight_decay=0.06, precision=torch.float32)
    batches: list[Ints] = []
    losses = []
    for step in range(1, steps + 1):
        for group in optimiser.param_groups:  # a short rise, a plateau, and a long fall
            group["lr"] = _RATE * min(100 * step / steps, 1, 1.6 * (1 - step / steps))
        batches = batches or _shuffled(examples, rng)
        batch = torch.from_numpy(batches.pop().astype(np.int64))
        features, targets = batch[..., : -1 - len(BOUNDS)], batch[..., -1 - len(BOUNDS) :]
        features[..., 0] *= torch.rand(_ROWS, _TOKENS) > _FORGOTTEN
        features[..., 1:_SPELT] *= torch.rand(_ROWS, _TOKENS, _SPELT - 1) > _FORGOTTEN
        loss = _loss(network(features), targets)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 500 == 0:
            say(f"step {step} of {steps}: loss {np.mean(losses[-500:]):.3f}")
    network.spelling.half()  # the bulk of the bundle
    return network.eval()


def _shuffled(examples: Sequence[Ints], rng: np.random.Generator) -> list[Ints]:
    stream = np.concatenate([examples[index] for index in rng.permutation(len(examples))])
    windows = stream[: len(stream) - len(stream) % (_ROWS * _TOKENS)].reshape(-1, _TOKENS, stream.shape[1])
    return list(rng.permutation(windows).reshape(-1, _ROWS, _TOKENS, stream.shape[1]))


def _loss(outputs: Tensor, targets: Tensor) -> Tensor:
    """The allowed labels should share all the probability; a bound counts only where it is known."""
    allowed = (targets[..., :1] >> torch.arange(len(LABELS))) & 1
    labels = -(outputs[..., : len(LABELS)] - 1e4 * (1 - allowed)).logsumexp(-1).mean()
    bounds = targets[..., 1:]
    errors = nn.functional.binary_cross_entropy_with_logits(
        outputs[..., len(LABELS) :], bounds.clamp(min=0).float(), weight=(bounds != UNKNOWN).float()
    )
    return labels + 2 * len(BOUNDS) * errors
