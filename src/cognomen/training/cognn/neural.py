"""The CogNN paper's networks (sections 4 and 5.1). One is its Bi-LSTM-CRF; several, with co-attention, are CogNN."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from cognomen.document import Document
from cognomen.evaluation.scores import evaluate
from cognomen.finder import Finder
from cognomen.models.cognn.fusion import Head
from cognomen.models.cognn.inputs import CASE_WIDTH, case_vectors, key, line_bounds
from cognomen.models.cognn.tagger import INPUTS, OVERLAP, WINDOW, FusedTagger, NeuralMember
from cognomen.tagging.annotations import Annotation
from cognomen.tagging.schemes import BEGIN, OUTSIDE, SINGLE, Labels, Scheme, label
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints, tokenise
from cognomen.tagging.windows import padded, windows
from cognomen.training.cognn.settings import NetworkSettings
from cognomen.training.cognn.vectors import Vectors
from cognomen.training.crf import CRF
from cognomen.training.export import tensors, to_onnx, torch_network
from cognomen.training.layers import BiLSTM, CoAttention
from cognomen.training.loop import Plan, device, fingerprint, fit

_MOMENTUM = 0.9
_LENGTH_JITTER = 0.15  # so that batches differ between epochs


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


class _Model(nn.Module):
    """The sub-networks on embeddings that are tuned along with them.

    Only words of the training text get a gradient, so only their rows, the first ``seen``, are parameters.
    """

    def __init__(self, annotations: Sequence[Annotation], table: Floats, seen: int, settings: NetworkSettings) -> None:
        super().__init__()
        self.annotations, self.unseen = annotations, table[seen:]
        self.embedding = nn.Embedding.from_pretrained(torch.tensor(table[:seen]), freeze=False)
        self.network = SubNetworks(
            [annotation.scheme for annotation in annotations],
            input_width=table.shape[1] + CASE_WIDTH,
            units=settings.units,
            dropout=settings.dropout,
            rescale=settings.rescale,
        )

    def member(self, rows: dict[str, int]) -> NeuralMember:
        steps = (crf.transitions().detach().cpu().numpy() for crf in self.network.crfs)  # type: ignore[operator]
        table = np.vstack([self.embedding.weight.detach().cpu().numpy(), self.unseen]).astype(np.float16)
        return NeuralMember(tuple(map(Head, self.annotations, steps)), rows, table, torch_network(self.network))


def train_network(
    annotations: Sequence[Annotation],
    train: Sequence[Document],
    dev: Sequence[Document],
    vectors: Vectors,
    settings: NetworkSettings,
    checkpoint: Path,
) -> tuple[NeuralMember, bytes, list[float]]:
    """Train one sub-network for each annotation, jointly, and keep the epoch with the best name F1 on ``dev``.

    Return the member, its ONNX graph and each epoch's F1. It learns from the very windows that it will predict on.
    """
    batch = tokenise(train)
    labels = label(batch)
    allowed = [annotation.allowed(labels) for annotation in annotations]
    entity_of = _entities(labels, allowed)
    starts, lengths, *_ = windows(line_bounds(batch), size=WINDOW, overlap=OVERLAP)
    rows, table, row_of = _embeddings(batch, vectors, settings.seed)
    known = set(vectors.words)
    # Words without a vector are hidden at times, the rarer the more often, so that row 0 learns to stand for them.
    hiding = np.array([False, *(word not in known for word in rows)])[row_of] / (1 + np.bincount(row_of)[row_of])
    cases = case_vectors(batch)[batch.type_of]
    torch.manual_seed(settings.seed)
    model = _Model(annotations, table, int(row_of.max()) + 1, settings).to(device())

    def steps(generator: np.random.Generator) -> list[tuple[Ints, Ints]]:
        shown = np.where(generator.random(len(row_of)) < hiding, 0, row_of)
        # Sentences of like length share a batch, which halves the padding.
        order = np.argsort(lengths * generator.uniform(1 - _LENGTH_JITTER, 1 + _LENGTH_JITTER, len(lengths)))
        groups = [order[first : first + settings.batch] for first in range(0, len(order), settings.batch)]
        return [(shown, groups[n]) for n in generator.permutation(len(groups))]

    def loss(step: tuple[Ints, Ints]) -> Tensor:
        """The sum of the sub-networks' negative log-likelihoods (section 4.4), for the mean sentence."""
        shown, group = step
        index = padded(starts[group], lengths[group])
        given = tensors({"rows": shown[index], "cases": cases[index], "lengths": lengths[group]}, model)
        # Half a name has no legal tags, so it may take any; the neighbouring window holds it whole.
        cut = is_cut(entity_of, starts[group], lengths[group])[:, :, None]
        tags = tensors({str(number): head[index] | cut for number, head in enumerate(allowed)}, model).values()
        scores = model.network(torch.cat([model.embedding(given["rows"]), given["cases"]], dim=2), given["lengths"])
        heads = zip(model.network.crfs, scores, tags, strict=True)
        return torch.cat([crf(own, gold, given["lengths"]) for crf, own, gold in heads]).sum() / len(group)

    def score() -> float:
        return evaluate(dev, Finder(FusedTagger((model.member(rows),))).pipe(dev)).name.f1

    names = [annotation.name for annotation in annotations]
    digest = hashlib.sha256(table.tobytes() + b"".join(map(bytes, allowed))).hexdigest()
    plan = Plan(
        " and ".join(names),
        settings.epochs,
        lambda epoch: settings.rate / (1 + settings.decay * int(epoch)),
        settings.seed,
        checkpoint,
        fingerprint([asdict(settings), INPUTS, names, digest], [*train, *dev]),
        patience=settings.patience,
    )
    optimiser = (
        torch.optim.Adam(model.parameters(), fused=True)
        if settings.optimiser == "adam"
        else torch.optim.SGD(model.parameters(), momentum=_MOMENTUM, fused=True)
    )
    scores = fit(model, optimiser, plan, steps=steps, loss=loss, score=score if dev else None)
    example = {"words": np.zeros((2, 5, table.shape[1] + CASE_WIDTH), np.float32), "lengths": np.array([5, 3])}
    graph = to_onnx(model.network, example, [f"head{number}" for number in range(len(names))])
    return model.member(rows), graph, scores


def _entities(labels: Labels, allowed: Sequence[Bools]) -> Ints:
    """Number the tokens so that those of one name or other entity, and no others, share a number."""
    outside = np.all([tags[:, OUTSIDE] & (tags.sum(axis=1) == 1) for tags in allowed], axis=0)
    opens_name = labels.bie[:, [BEGIN, SINGLE]].any(axis=1)
    return np.cumsum(outside | np.roll(outside, 1) | opens_name | labels.batch.opens_document)


def is_cut(entity_of: Ints, starts: Ints, lengths: Ints) -> Bools:
    """Return, for each token of the padded windows, whether its entity reaches beyond the window."""
    entities = entity_of[padded(starts, lengths)]
    fenced = np.pad(entity_of, 1, constant_values=-1)
    before, after = fenced[starts], fenced[starts + lengths + 1]
    cut: Bools = (entities == before[:, None]) | (entities == after[:, None])
    return cut


def _embeddings(batch: Batch, vectors: Vectors, seed: int) -> tuple[dict[str, int], Floats, Ints]:
    """Return rows by key, the table, and each token's row. Words without a vector start at random (section 5.2)."""
    keys = [key(token) for token in batch.types]
    rows = {word: row for row, word in enumerate(dict.fromkeys([*keys, *vectors.words]), 1)}
    width = vectors.table.shape[1]
    table = (np.random.default_rng(seed).uniform(-1, 1, (len(rows) + 1, width)) * (3 / width) ** 0.5).astype(np.float32)
    table[[rows[word] for word in vectors.words]] = vectors.table
    return rows, table, np.array([rows[word] for word in keys])[batch.type_of]
