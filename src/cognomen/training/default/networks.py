"""The two networks of the default model. Both take the inputs that ``models.default.tagger.Stream`` makes."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from cognomen.models.default.evidence import EVIDENCE_WIDTH, GUESSES, LAYOUT_WIDTH
from cognomen.models.default.features import EMBEDDING_ROWS
from cognomen.tagging.schemes import BIE, FML
from cognomen.training.crf import CRF
from cognomen.training.layers import BiLSTM, CoAttention, token_mask


class WordEncoder(nn.Module):
    """Mixes a token's symbol embeddings, dense features and context into one vector.

    The word and its shape have embeddings of their own; the four affixes share a sum.
    """

    def __init__(self, *, dense_width: int, context_width: int, symbol_width: int, width: int) -> None:
        super().__init__()
        self.table = nn.Parameter(0.05 * torch.randn(EMBEDDING_ROWS, symbol_width))
        self.mix = nn.Linear(2 * symbol_width + dense_width + context_width, width)

    def forward(self, symbols: Tensor, dense: Tensor, context: Tensor, table: Tensor | None) -> Tensor:
        word, shape, *affixes = functional.embedding(symbols, self.table if table is None else table).unbind(2)
        return self.mix(torch.cat([word + shape, sum(affixes[1:], affixes[0]), dense, context], dim=2)).relu()  # type: ignore[no-any-return]


class Scout(nn.Module):
    """Dilated convolutions that guess, cheaply, whether each token is a given name, a last name or neither."""

    def __init__(self, *, dense_width: int, width: int = 48) -> None:
        super().__init__()
        self.words = WordEncoder(dense_width=dense_width, context_width=LAYOUT_WIDTH, symbol_width=12, width=width)
        self.layers = nn.ModuleList(nn.Conv1d(width, width, 3, padding=step, dilation=step) for step in (1, 2, 4))
        self.output = nn.Linear(width, len(GUESSES))

    def logits(
        self, symbols: Tensor, dense: Tensor, context: Tensor, lengths: Tensor, table: Tensor | None = None
    ) -> Tensor:
        hidden = self.words(symbols, dense, context, table)
        mask = token_mask(hidden, lengths).transpose(1, 2).float()
        hidden = hidden.transpose(1, 2)
        for layer in self.layers:
            hidden = hidden + layer(hidden * mask).relu()
        logits: Tensor = self.output(hidden.transpose(1, 2))
        return logits

    def forward(
        self, symbols: Tensor, dense: Tensor, context: Tensor, lengths: Tensor, table: Tensor | None = None
    ) -> tuple[Tensor]:
        return (self.logits(symbols, dense, context, lengths, table).softmax(dim=2),)


class DefaultCogNN(nn.Module):
    """CogNN (paper 1, section 4) with a BIE and an FML sub-network.

    It departs from the paper in two ways: the sub-networks share a first Bi-LSTM, and since attention hands over
    only one number a token, each also receives the other's hidden vector through a gate.
    """

    def __init__(self, *, dense_width: int, width: int = 128, shared_units: int = 80, units: int = 48) -> None:
        super().__init__()
        schemes = (BIE, FML)
        self.words = WordEncoder(dense_width=dense_width, context_width=EVIDENCE_WIDTH, symbol_width=24, width=160)
        self.narrow = nn.Linear(160, width)
        self.shared = BiLSTM(input_width=width, units=shared_units)
        self.merge = nn.Linear(2 * shared_units, width)
        self.norm = nn.LayerNorm(width)
        self.lstms = nn.ModuleList(BiLSTM(input_width=width, units=units) for _ in schemes)
        self.attentions = nn.ModuleList(CoAttention(width=2 * units, attention_width=8) for _ in schemes)
        self.gates = nn.Linear(4 * units, len(schemes))
        self.outputs = nn.ModuleList(nn.Linear(4 * units, len(scheme.tags)) for scheme in schemes)
        self.crfs = nn.ModuleList(CRF(scheme) for scheme in schemes)

    def forward(
        self, symbols: Tensor, dense: Tensor, context: Tensor, lengths: Tensor, table: Tensor | None = None
    ) -> tuple[Tensor, ...]:
        words = self.narrow(self.words(symbols, dense, context, table))
        shared = self.norm(words + self.merge(self._dropped(self.shared(self._dropped(words), lengths))))
        hidden = [self._dropped(lstm(shared, lengths)) for lstm in self.lstms]
        gates = self.gates(torch.cat(hidden, dim=2)).sigmoid().chunk(2, dim=2)
        return tuple(
            output(torch.cat([attention(own, [other], lengths), gate * other], dim=2))
            for output, attention, gate, own, other in zip(
                self.outputs, self.attentions, gates, hidden, reversed(hidden), strict=True
            )
        )

    def _dropped(self, values: Tensor) -> Tensor:
        # One mask a row: drawing one a token would take a fifth of the training time on a CPU.
        return values * functional.dropout(torch.ones_like(values[:, :1]), 0.15) if self.training else values
