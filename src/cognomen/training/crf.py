"""A linear-chain CRF that learns from partial labels (the CogNN paper, sections 4.3 and 4.4).

pytorch-crf and crfsuite need one gold tag a token; here the loss sums over every path that the labels allow.
Decoding lives in ``tagging.chain``, whose convention this follows: a sequence starts from and ends in tag 0.
"""

import torch
from torch import Tensor, nn

from cognomen.tagging.schemes import Scheme


class CRF(nn.Module):
    penalties: Tensor

    def __init__(self, scheme: Scheme) -> None:
        super().__init__()
        self.scores = nn.Parameter(torch.zeros(len(scheme.tags), len(scheme.tags)))
        self.register_buffer("penalties", torch.from_numpy(scheme.penalties()), persistent=False)

    def transitions(self) -> Tensor:
        return self.scores + self.penalties

    def forward(self, emissions: Tensor, allowed: Tensor, lengths: Tensor) -> Tensor:
        """Return each row's negative log-likelihood. ``emissions`` and ``allowed`` are (rows, tokens, tags)."""
        both = torch.cat([emissions, emissions.masked_fill(~allowed, -1e4)])
        every, permitted = log_partition(both, self.transitions(), lengths.repeat(2)).chunk(2)
        return (every - permitted).float()


def log_partition(emissions: Tensor, transitions: Tensor, lengths: Tensor) -> Tensor:
    """Return the log-sum over all paths of each row.

    That sum is a product of one matrix a token. Multiplying neighbours pairwise takes log2(tokens) steps, where
    the forward algorithm takes one a token; doubles, rescaled at each step, keep it from underflowing.
    """
    rows, tokens, tags = emissions.shape
    real = torch.arange(tokens, device=emissions.device) < lengths[:, None]
    top = emissions.detach().amax(dim=2, keepdim=True)
    steps = transitions.double().exp()
    identity = torch.eye(tags, dtype=torch.double, device=emissions.device)
    matrices = torch.where(real[:, :, None, None], steps * (emissions - top).double().exp()[:, :, None, :], identity)
    total = (top[:, :, 0].double() * real).sum(dim=1)
    while matrices.shape[1] > 1:
        if matrices.shape[1] % 2:
            matrices = torch.cat([matrices, identity.expand(rows, 1, tags, tags)], dim=1)
        left, right = matrices.unflatten(1, (-1, 2)).unbind(2)
        matrices = left @ right
        scale = matrices.detach().amax(dim=(2, 3), keepdim=True).clamp_min(1e-300)
        matrices = matrices / scale
        total = total + scale.log().sum(dim=(1, 2, 3))
    return total + (matrices[:, 0, 0] @ steps[:, 0]).clamp_min(1e-300).log()
