"""The learnt parts, and the one file of arrays that holds them."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from cognomen.affiliations.phrases import PhraseTagger
from cognomen.affiliations.scope import Scope
from cognomen.affiliations.trees import Trees
from cognomen.errors import ModelError, check_version
from cognomen.files import replacing

BUNDLED = Path(__file__).parents[1] / "data" / "affiliations.npz"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Model:
    tagger: PhraseTagger
    scope: Scope


@cache
def load(path: Path = BUNDLED) -> Model:
    try:
        with np.load(path) as file:
            arrays = dict(file)
    except (OSError, ValueError, BadZipFile) as error:
        raise ModelError("the affiliation model is missing or damaged; reinstall cognomen", path) from error
    check_version(int(arrays["format_version"]), FORMAT_VERSION, "format version", path, ModelError)
    lexicon = dict(zip(_unpacked(arrays["words"]), arrays["entries"].tolist(), strict=True))
    rows = {feature: row for row, feature in enumerate(_unpacked(arrays["features"]))}
    tagger = PhraseTagger(lexicon, rows, arrays["weights"].astype(np.float32), arrays["transitions"])
    trees = (Trees(*(arrays[f"{part.name}.{field.name}"] for field in fields(Trees))) for part in fields(Scope))
    return Model(tagger, Scope(*trees))


def save(model: Model, path: Path) -> None:
    tagger = model.tagger
    arrays: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "words": _packed(list(tagger.lexicon)),
        "entries": np.array(list(tagger.lexicon.values()), np.uint8),
        "features": _packed(list(tagger.rows)),
        "weights": tagger.weights.astype(np.float16),
        "transitions": tagger.transitions,
    }
    for part, trees in vars(model.scope).items():
        arrays |= {f"{part}.{field}": array for field, array in vars(trees).items()}
    with replacing(path) as file:
        np.savez_compressed(file, **arrays)


def _packed(strings: list[str]) -> Any:
    return np.frombuffer("\0".join(strings).encode(), np.uint8)


def _unpacked(array: Any) -> list[str]:
    return bytes(array).decode().split("\0")
