"""Layers of the CogNN paper's networks. Tensors are (rows, tokens, width); no layer lets padding reach a real token."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn


def token_mask(like: Tensor, lengths: Tensor) -> Tensor:
    """Return (rows, tokens, 1), true on real tokens."""
    return (torch.arange(like.shape[1], device=like.device) < lengths[:, None]).unsqueeze(2)


class BiLSTM(nn.Module):
    """Two forward LSTMs, one reading each row reversed by its own length.

    Unlike torch's bidirectional LSTM this ignores padding without packed sequences, which ONNX cannot export.
    """

    def __init__(self, *, input_width: int, units: int) -> None:
        super().__init__()
        self.rightwards = nn.LSTM(input_width, units, batch_first=True)
        self.leftwards = nn.LSTM(input_width, units, batch_first=True)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return self._as_one_operator(inputs, lengths)
        rows, tokens = inputs.shape[:2]
        position = torch.arange(tokens, device=inputs.device)
        mirrored = torch.where(position < lengths[:, None], lengths[:, None] - 1 - position, position)
        index = (mirrored + tokens * torch.arange(rows, device=inputs.device)[:, None]).flatten()

        def reverse(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, index).reshape(rows, tokens, values.shape[2])

        return torch.cat([self.rightwards(inputs)[0], reverse(self.leftwards(reverse(inputs))[0])], dim=2)

    def _as_one_operator(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        def stacked(name: str) -> Tensor:
            """Both directions' weights, with the gates in ONNX's order."""
            gates = (lstm.get_parameter(f"{name}_l0").chunk(4) for lstm in (self.rightwards, self.leftwards))
            return torch.stack([torch.cat([into, out, forget, cell]) for into, forget, cell, out in gates])

        bias = torch.cat([stacked("bias_ih"), stacked("bias_hh")], dim=1)
        weights = stacked("weight_ih"), stacked("weight_hh"), bias
        arguments = inputs.transpose(0, 1), *weights, lengths.int(), self.rightwards.hidden_size
        hidden: Tensor = _OnnxLSTM.apply(*arguments)  # type: ignore[no-untyped-call]
        return hidden.permute(2, 0, 1, 3).reshape(inputs.shape[0], -1, 2 * self.rightwards.hidden_size)


class _OnnxLSTM(torch.autograd.Function):
    """Stands for ONNX's bidirectional LSTM, which takes each row's length, while a network is traced for export."""

    @staticmethod
    def forward(_context: Any, inputs: Tensor, *arguments: Any) -> Tensor:
        return inputs.new_zeros(inputs.shape[0], 2, inputs.shape[1], arguments[-1])  # only the shape is traced

    @staticmethod
    def symbolic(graph: Any, *arguments: Any) -> Any:
        return graph.op("LSTM", *arguments[:-1], hidden_size_i=arguments[-1], direction_s="bidirectional")


class CoAttention(nn.Module):
    """One direction of co-attention (section 4.2): ``a = softmax(W_p tanh(W_h H ⊕ (W_h' H' + b)))``.

    Returns ``a_i * h_i`` for each token, as in its Algorithm 1. A softmax over n tokens shrinks every feature by
    1/n; ``rescale`` multiplies by the true length to undo that.
    """

    def __init__(self, *, width: int, attention_width: int, guides: int = 1, rescale: bool = True) -> None:
        super().__init__()
        self.own = nn.Linear(width, attention_width, bias=False)
        self.guides = nn.ModuleList(nn.Linear(width, attention_width) for _ in range(guides))
        self.importance = nn.Linear((1 + guides) * attention_width, 1)
        self.rescale = rescale
        nn.init.zeros_(self.importance.weight)

    def forward(self, hidden: Tensor, others: Sequence[Tensor], lengths: Tensor) -> Tensor:
        projected = [self.own(hidden), *(guide(other) for guide, other in zip(self.guides, others, strict=True))]
        importance = self.importance(torch.cat(projected, dim=2).tanh())
        attention = importance.masked_fill(~token_mask(hidden, lengths), -1e4).squeeze(2).softmax(dim=1)
        if self.rescale:
            attention = attention * lengths[:, None]
        guided: Tensor = attention.unsqueeze(2) * hidden
        return guided
