"""The ``crf``, ``bilstm-crf`` and ``cognn`` recipes: which heads a model has, and how they are fused."""

import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from cognomen.corpus.conll_parts import with_parts
from cognomen.corpus.splits import Data
from cognomen.errors import InputError
from cognomen.models.bundle import Bundle, pack_arrays, write_bundle
from cognomen.models.cognn.tagger import INPUTS, KIND, LinearMember, NeuralMember, member_arrays
from cognomen.progress import say
from cognomen.tagging.annotations import ENTITIES, PRODUCT, Annotation, annotation
from cognomen.tagging.schemes import label
from cognomen.tagging.tokens import tokenise
from cognomen.training.cognn.linear import train_crf
from cognomen.training.cognn.settings import WIDTH, CrfSettings, NetworkSettings
from cognomen.training.cognn.vectors import Vectors

Model = Literal["crf", "bilstm-crf", "cognn"]
CHECKPOINTS = "checkpoints"


@dataclass(frozen=True)
class Recipe:
    """A model, and the labels of each member's heads."""

    model: Model
    members: tuple[tuple[Annotation, ...], ...]
    settings: CrfSettings | NetworkSettings

    @property
    def labels(self) -> list[list[str]]:
        return [[head.name for head in heads] for heads in self.members]


def recipe_for(
    model: Model, labels: Sequence[str], fusion: str | None, settings: CrfSettings | NetworkSettings
) -> Recipe:
    """Return the recipe that a user's options mean, or say why they mean none."""
    fusion = fusion or ("in-network" if model == "cognn" else "none")
    usual = {"none": ["BIE"], "early": [PRODUCT], "late": ["BIE", "FML", "FI"], "in-network": ["BIE", "FML"]}[fusion]
    heads = tuple({head.name: head for head in map(annotation, labels or usual)}.values())
    names = {head.name for head in heads}
    if fusion == "early":
        if names not in ({PRODUCT}, {"BIE", "FML", "FI"}):
            raise InputError("early fusion is the product of BIE, FML and FI; leave out --labels")
        heads = (annotation(PRODUCT),)
    elif fusion == "none" and len(heads) > 1:
        raise InputError("several sets of labels need a fusion; add --fusion late, or use the cognn recipe")
    elif fusion != "none" and len(heads) < 2:
        raise InputError(f"{fusion} fusion needs two sets of labels or more; give, say, --labels BIE FML")
    heads = tuple(sorted(heads, key=lambda head: head.needs_parts))  # boundaries lead
    return Recipe(model, tuple((head,) for head in heads) if fusion == "late" else (heads,), settings)


def prepared(recipe: Recipe, data: Data) -> Data:
    """Return the data with what the recipe's labels need, or refuse it. CoNLL's names get their parts here."""
    heads = [head for member in recipe.members for head in member]
    for head in heads:
        if head.needs_entities:
            _check_entities(data, head)
    needy = [head.name for head in heads if head.needs_parts]
    if needy:
        data = Data(with_parts(data.train), data.dev, data.source)
        data.require_parts(f"{needy[0]} labels")
    if not label(tokenise(data.train)).bie[:, 1:].any():
        raise InputError("no labelled name holds a word; fix the offsets", data.source)
    return data


def _check_entities(data: Data, head: Annotation) -> None:
    lists = [document.fields.get(ENTITIES, []) for document in data.train]
    for document, entities in zip(data.train, lists, strict=True):
        if not isinstance(entities, list) or not all(
            isinstance(entity, list) and list(map(type, entity)) == [int, int, str] for entity in entities
        ):
            raise InputError(f'malformed "{ENTITIES}"; write them as [[0, 4, "LOC"]]', data.source, document.id)
    if not any(lists):
        raise InputError(
            f"{head.name} labels need places and organisations too; give CoNLL columns, or choose other --labels",
            data.source,
        )


def train_recipe(recipe: Recipe, data: Data, vectors: Vectors | None, out: Path) -> Bundle:
    """Train on ``prepared`` data and write the bundle. Networks resume from ``out`` after a kill."""
    files, curves = {}, []
    for number, heads in enumerate(recipe.members):
        member: LinearMember | NeuralMember
        if isinstance(recipe.settings, CrfSettings):
            say(f"CRF on {heads[0].name}: up to {recipe.settings.epochs} iterations")
            member = train_crf(heads[0], data.train, vectors, recipe.settings)
        else:
            from cognomen.training.cognn.neural import train_network  # needs torch, unlike the CRF

            checkpoint = out / CHECKPOINTS / f"member-{number}.pt"
            start = vectors or Vectors([], np.zeros((0, WIDTH), np.float32))
            member, graph, scores = train_network(heads, data.train, data.dev, start, recipe.settings, checkpoint)
            files[f"member-{number}.onnx"] = graph
            curves.append([round(score, 2) for score in scores])
        files[f"member-{number}.npz"] = pack_arrays(member_arrays(member))
    settings = {**INPUTS, "members": recipe.labels, "training": asdict(recipe.settings), "dev_f1": curves}
    bundle = write_bundle(out, kind=KIND, recipe=recipe.model, settings=settings, files=files)
    shutil.rmtree(out / CHECKPOINTS, ignore_errors=True)
    return bundle
