"""The networks of the default model. Distinct words are encoded once, and then read in their context.

The attributes' names are the keys of ``weights.npz``, from which released models are fine-tuned: they must stay.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from cognomen.models.default.design import Design
from cognomen.models.default.evidence import GUESSES, LAYOUT_WIDTH, evidence_width
from cognomen.tagging.schemes import BIE, FML
from cognomen.training.crf import CRF
from cognomen.training.layers import BiLSTM, CoAttention, token_mask

_SCHEMES = (BIE, FML)
_DROPOUT = 0.15


class WordEncoder(nn.Module):
    """Mixes a word's symbol embeddings and dense features into one vector, to which a token adds its context.

    The word and its shape share one sum of embeddings, and the affixes another.
    """

    def __init__(
        self, *, rows: int, dense_width: int, context_width: int, symbol_width: int, hidden_width: int, width: int
    ) -> None:
        super().__init__()
        self.table = nn.Parameter(0.05 * torch.randn(rows, symbol_width))
        inputs = 2 * symbol_width + dense_width
        self.hidden = nn.Sequential(nn.Linear(inputs, hidden_width), nn.ReLU()) if hidden_width else nn.Identity()
        self.word_width = hidden_width or inputs
        self.mix = nn.Linear(self.word_width + context_width, width)

    def forward(self, symbols: Tensor, dense: Tensor, table: Tensor | None = None) -> tuple[Tensor]:
        embedded = functional.embedding(symbols, self.table if table is None else table)
        hidden = self.hidden(torch.cat([embedded[:, :2].sum(dim=1), embedded[:, 2:].sum(dim=1), dense], dim=1))
        return (functional.linear(hidden, self.mix.weight[:, : self.word_width], self.mix.bias),)

    def in_context(self, words: Tensor, context: Tensor) -> Tensor:
        return (words + functional.linear(context, self.mix.weight[:, self.word_width :])).relu()


class Scout(nn.Module):
    """Dilated convolutions that guess, cheaply, whether each token is a given name, a last name or neither."""

    def __init__(self, design: Design, *, dense_width: int) -> None:
        super().__init__()
        width = design.widths.scout
        self.words = WordEncoder(
            rows=design.feature_set.embedding_rows,
            dense_width=dense_width,
            context_width=LAYOUT_WIDTH,
            symbol_width=design.widths.scout_symbols,
            hidden_width=design.widths.scout_hidden,
            width=width,
        )
        self.layers = nn.ModuleList(nn.Conv1d(width, width, 3, padding=step, dilation=step) for step in (1, 2, 4))
        self.output = nn.Linear(width, len(GUESSES))

    def logits(self, words: Tensor, context: Tensor, lengths: Tensor) -> Tensor:
        hidden = self.words.in_context(words, context)
        mask = token_mask(hidden, lengths).transpose(1, 2).float()
        hidden = hidden.transpose(1, 2)
        for layer in self.layers:
            hidden = hidden + layer(hidden * mask).relu()
        logits: Tensor = self.output(hidden.transpose(1, 2))
        return logits

    def forward(self, words: Tensor, context: Tensor, lengths: Tensor) -> tuple[Tensor]:
        return (self.logits(words, context, lengths).softmax(dim=2),)


class _CogNN(nn.Module):
    """CogNN (section 4 of its paper) with a BIE and an FML sub-network.

    It departs from the paper in two ways: the sub-networks share a first Bi-LSTM, and since attention hands over
    only one number a token, each also receives the other's hidden vector through a gate.
    """

    def __init__(self, design: Design, *, width: int, shared_units: int, head_units: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(design.widths.word, width)
        self.shared = BiLSTM(input_width=width, units=shared_units)
        self.merge = nn.Linear(2 * shared_units, width)
        self.norm = nn.LayerNorm(width)
        self.lstms = nn.ModuleList(BiLSTM(input_width=width, units=head_units) for _ in _SCHEMES)
        self.attentions = nn.ModuleList(CoAttention(width=2 * head_units, attention_width=8) for _ in _SCHEMES)
        self.gates = nn.Linear(4 * head_units, len(_SCHEMES))
        self.outputs = nn.ModuleList(nn.Linear(4 * head_units, len(scheme.tags)) for scheme in _SCHEMES)

    def scores(self, tokens: Tensor, lengths: Tensor) -> tuple[Tensor, ...]:
        tokens = self.narrow(tokens)
        shared = self.norm(tokens + self.merge(self._dropped(self.shared(self._dropped(tokens), lengths))))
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
        return values * functional.dropout(torch.ones_like(values[:, :1]), _DROPOUT) if self.training else values


class Parser(_CogNN):
    """Reads single names, with the main network's encoded words and CRFs."""

    def __init__(self, design: Design) -> None:
        widths = design.widths
        super().__init__(
            design, width=widths.parser, shared_units=widths.parser_shared_units, head_units=widths.parser_head_units
        )
        self.context = nn.Linear(evidence_width(design), widths.word)

    def forward(self, words: Tensor, context: Tensor, lengths: Tensor) -> tuple[Tensor, ...]:
        return self.scores((words + self.context(context)).relu(), lengths)


class DefaultCogNN(_CogNN):
    """The main network, with a CRF on each head."""

    def __init__(self, design: Design, *, dense_width: int) -> None:
        widths = design.widths
        super().__init__(design, width=widths.shared, shared_units=widths.shared_units, head_units=widths.head_units)
        self.words = WordEncoder(
            rows=design.feature_set.embedding_rows,
            dense_width=dense_width,
            context_width=evidence_width(design),
            symbol_width=widths.symbols,
            hidden_width=widths.hidden,
            width=widths.word,
        )
        self.crfs = nn.ModuleList(CRF(scheme) for scheme in _SCHEMES)
        self.parser = Parser(design) if widths.parser else None

    def forward(self, words: Tensor, context: Tensor, lengths: Tensor) -> tuple[Tensor, ...]:
        return self.scores(self.words.in_context(words, context), lengths)
