"""The CogNN paper's networks (section 4). One is its Bi-LSTM-CRF; two or three, with co-attention, are CogNN."""

from collections.abc import Sequence

from torch import Tensor, nn

from cognomen.tagging.schemes import Scheme
from cognomen.training.crf import CRF
from cognomen.training.layers import BiLSTM, CoAttention


class SubNetworks(nn.Module):
    """A Bi-LSTM and a CRF for each scheme. ``forward`` gives each one's emission scores."""

    def __init__(self, schemes: Sequence[Scheme], *, input_width: int, units: int, dropout: float, rescale: bool):
        super().__init__()
        guides = len(schemes) - 1
        self.encoders = nn.ModuleList(BiLSTM(input_width=input_width, units=units) for _ in schemes)
        self.dropout = nn.Dropout(dropout)
        self.outputs = nn.ModuleList(nn.Linear(2 * units, len(scheme.tags)) for scheme in schemes)
        self.crfs = nn.ModuleList(CRF(scheme) for scheme in schemes)
        self.attentions = nn.ModuleList(
            CoAttention(width=2 * units, attention_width=units // 2 or 1, guides=guides, rescale=rescale)
            for _ in schemes
            if guides
        )

    def forward(self, words: Tensor, lengths: Tensor) -> tuple[Tensor, ...]:
        hidden = [self.dropout(encoder(words, lengths)) for encoder in self.encoders]
        if self.attentions:
            hidden = [
                attention(hidden[own], hidden[:own] + hidden[own + 1 :], lengths)
                for own, attention in enumerate(self.attentions)
            ]
        return tuple(output(states) for output, states in zip(self.outputs, hidden, strict=True))
