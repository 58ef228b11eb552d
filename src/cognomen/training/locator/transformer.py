"""A published BERT in torch, with a layer that gives log-odds for each word piece, and its way into a bundle."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from cognomen.errors import InputError
from cognomen.training.export import quantised, to_onnx
from cognomen.training.layers import token_mask

_DROPOUT = 0.1
# Our name for each part of a layer, and that in the published weights.
_PARTS = {
    **{part: f"attention.self.{part}" for part in ("query", "key", "value")},
    "merge": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second_norm": "output.LayerNorm",
}


class _Layer(nn.Module):
    def __init__(self, width: int, inner: int, heads: int) -> None:
        super().__init__()
        self.query, self.key, self.value, self.merge = (nn.Linear(width, width) for _ in range(4))
        self.widen, self.narrow = nn.Linear(width, inner), nn.Linear(inner, width)
        self.first_norm, self.second_norm = (nn.LayerNorm(width, eps=1e-12) for _ in range(2))
        self.heads = (heads, width // heads)

    def forward(self, hidden: Tensor, mask: Tensor) -> Tensor:
        query, key, value = (
            part(hidden).reshape(hidden.shape[0], -1, *self.heads).transpose(1, 2)
            for part in (self.query, self.key, self.value)
        )
        attended = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        hidden = self.first_norm(hidden + self.merge(attended))
        normed: Tensor = self.second_norm(hidden + self.narrow(functional.gelu(self.widen(hidden))))
        return normed


class Transformer(nn.Module):
    """The model in a folder, with only the ``rows`` of its word pieces. Only the upper half of its layers learns."""

    def __init__(self, folder: Path, rows: Sequence[int]) -> None:
        super().__init__()
        sizes, published = json.loads((folder / "config.json").read_bytes()), load_file(folder / "model.safetensors")
        width, depth = sizes["hidden_size"], sizes["num_hidden_layers"]
        table, places, kinds = (
            published[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        self.table = nn.Embedding(len(rows), width, _weight=table[list(rows)])
        self.places = nn.Embedding(len(places), width, _weight=places + kinds[0])
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(
            _Layer(width, sizes["intermediate_size"], sizes["num_attention_heads"]) for _ in range(depth)
        )
        self.output = nn.Linear(width, 1)
        sources = {f"layers.{n}.{own}": f"encoder.layer.{n}.{its}" for n in range(depth) for own, its in _PARTS.items()}
        for own, its in {"norm": "embeddings.LayerNorm", **sources}.items():
            self.get_submodule(own).load_state_dict({part: published[f"{its}.{part}"] for part in ("weight", "bias")})
        for fixed in (self.table, self.places, self.norm, self.layers[: depth // 2]):
            fixed.requires_grad_(False)

    def forward(self, pieces: Tensor, lengths: Tensor) -> tuple[Tensor]:
        places = torch.arange(pieces.shape[1], device=pieces.device).clamp(max=self.places.num_embeddings - 1)
        hidden = functional.dropout(self.norm(self.table(pieces) + self.places(places)), _DROPOUT, self.training)
        mask = token_mask(hidden, lengths).transpose(1, 2).unsqueeze(1)
        for layer in self.layers:
            hidden = layer(hidden, mask)
        return (self.output(hidden).squeeze(2),)

    def graph(self) -> bytes:
        example = {"pieces": np.zeros((2, 5), np.int64), "lengths": np.array([5, 3])}
        return quantised(to_onnx(self, example, ["log_odds"]), "MatMul", "Gather")


def published_pieces(folder: Path) -> dict[str, int]:
    try:
        return {piece: row for row, piece in enumerate((folder / "vocab.txt").read_text("utf-8").splitlines())}
    except OSError as error:
        raise InputError("no encoder here; give the folder of all-MiniLM-L6-v2", folder) from error
