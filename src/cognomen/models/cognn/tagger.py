"""The CogNN paper's models. A bundle holds one member, or several for late fusion; each has one or more heads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cognomen.models.bundle import Bundle
from cognomen.models.cognn.fusion import FusionDecoder, Head
from cognomen.models.cognn.inputs import NEIGHBOURS, attributes, case_vectors, key, line_bounds
from cognomen.models.runtime import Network, onnx_network
from cognomen.tagging.annotations import ANNOTATIONS, Annotation
from cognomen.tagging.tokens import TOKENS_1, Batch, Floats, Ints
from cognomen.tagging.windows import neighbours, score_windows

KIND = "paper-1"
# What a new bundle records of its inputs. An older bundle records nothing, and has these values.
WINDOW, OVERLAP = 64, 12
INPUTS = {"tokens": 1, "features": 1, "window": WINDOW, "overlap": OVERLAP}


@dataclass(frozen=True)
class NeuralMember:
    """Bi-LSTM-CRF or CogNN. ``rows`` index ``table`` by key; its row 0 serves all other words."""

    heads: tuple[Head, ...]
    rows: Mapping[str, int]
    table: NDArray[Any]
    network: Network
    window: int = WINDOW
    overlap: int = OVERLAP

    def score(self, batch: Batch) -> list[Floats]:
        words = np.hstack([self.table[[self.rows.get(key(token), 0) for token in batch.types]], case_vectors(batch)])

        def run(index: Ints, lengths: Ints) -> Sequence[Floats]:
            return self.network({"words": words[batch.type_of[index]], "lengths": lengths})

        widths = [len(head.annotation.tags) for head in self.heads]
        return score_windows(run, line_bounds(batch), widths, size=self.window, overlap=self.overlap)


@dataclass(frozen=True)
class LinearMember:
    """The CRF. ``rows`` index ``table`` by attribute; its row 0 is all zeros."""

    heads: tuple[Head, ...]
    rows: Mapping[str, int]
    table: NDArray[Any]

    def score(self, batch: Batch) -> list[Floats]:
        bounds = line_bounds(batch)
        scores = np.zeros((len(batch), self.table.shape[1]), np.float32)
        for offset in NEIGHBOURS:
            rows = [[self.rows.get(name, 0) for name in attributes(token, offset)] for token in (*batch.types, None)]
            starts = np.cumsum([0, *map(len, rows[:-1])])
            by_type = np.add.reduceat(self.table[[row for own in rows for row in own]], starts)
            scores += by_type[neighbours(batch.type_of, bounds, offset, len(batch.types))]
        return [scores]


@dataclass(frozen=True)
class FusedTagger:
    """Members side by side. Several are fused late; the heads of a single one follow its ``lead`` head."""

    members: tuple[NeuralMember | LinearMember, ...]
    lead: int = 0
    tokeniser = TOKENS_1

    @property
    def decoder(self) -> FusionDecoder:
        heads = tuple(head for member in self.members for head in member.heads)
        return FusionDecoder(heads, late=len(self.members) > 1, lead=self.lead)

    def score(self, batch: Batch) -> list[Floats]:
        return [scores for member in self.members for scores in member.score(batch)]


def member_arrays(member: NeuralMember | LinearMember) -> dict[str, NDArray[Any]]:
    """Return what ``load`` expects in a member's archive. The member's ``rows`` must count up from 1."""
    arrays = {f"transitions.{number}": head.transitions for number, head in enumerate(member.heads)}
    return {"keys": np.frombuffer("\n".join(member.rows).encode(), np.uint8), "table": member.table, **arrays}


def load(bundle: Bundle, threads: int) -> FusedTagger:
    for part in ("tokens", "features"):
        bundle.version(part)
    window, overlap = int(bundle.settings.get("window", WINDOW)), int(bundle.settings.get("overlap", OVERLAP))
    members: list[NeuralMember | LinearMember] = []
    for number, labels in enumerate(bundle.settings["members"]):
        arrays = bundle.arrays(f"member-{number}.npz")
        heads = tuple(_head(name, arrays[f"transitions.{n}"]) for n, name in enumerate(labels))
        rows = {word: row for row, word in enumerate(arrays["keys"].tobytes().decode().split("\n"), 1)}
        if (graph := f"member-{number}.onnx") in bundle.checksums:
            network = onnx_network(bundle.read(graph), threads=threads)
            members.append(NeuralMember(heads, rows, arrays["table"], network, window, overlap))
        else:
            members.append(LinearMember(heads, rows, arrays["table"]))
    return FusedTagger(tuple(members))


def _head(labels: str, transitions: Floats) -> Head:
    """An older model lacks the tags that were added since."""
    return Head(Annotation(labels, ANNOTATIONS[labels].tags[: len(transitions)]), transitions)
