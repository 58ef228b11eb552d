"""Muon (Jordan and others, 2024): momentum whose update for each weight matrix is made orthogonal.

torch's own Muon always computes in bfloat16, which is slow on processors without it, and cannot take the embeddings and
biases along.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn


class Muon(torch.optim.AdamW):
    """Muon for the hidden weight matrices and AdamW for the rest, at one learning rate."""

    def __init__(self, parameters: Iterable[nn.Parameter], *, weight_decay: float, precision: torch.dtype) -> None:
        self._precision = precision
        matrices: list[nn.Parameter] = []
        others: list[nn.Parameter] = []
        for parameter in parameters:
            is_hidden = parameter.ndim > 1 and 16 < len(parameter) < 2000 and parameter[0].numel() > 16
            (matrices if is_hidden else others).append(parameter)
        groups = [{"params": others}, {"params": matrices}]
        super().__init__(groups, betas=(0.9, 0.98), weight_decay=weight_decay, fused=True)

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        group = self.param_groups[1]
        for matrix in (matrix for matrix in group["params"] if matrix.grad is not None):
            gradient, matrix.grad = matrix.grad, None  # AdamW passes over what has no gradient
            state = self.state[matrix]
            if not state:
                state.update(step=torch.zeros(()), momentum=torch.zeros_like(matrix))
            state["momentum"].lerp_(gradient, 0.05)
            update = _orthogonal(gradient.lerp(state["momentum"], 0.95).flatten(1).to(self._precision))
            size = 0.2 * max(update.shape) ** 0.5  # about that of an AdamW update
            matrix.mul_(1 - group["lr"] * group["weight_decay"]).sub_(
                update.reshape_as(matrix), alpha=group["lr"] * size
            )
        super().step()


def _orthogonal(matrix: Tensor) -> Tensor:
    """Push all singular values towards 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix
