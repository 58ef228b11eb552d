"""The learnt parts, and the bundle that holds them."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from cognomen.affiliations.phrases import PhraseTagger
from cognomen.affiliations.scope import CLASSIFIERS, Scope
from cognomen.models.bundle import DATA, open_bundle, pack_arrays, write_bundle

BUNDLED = DATA / "affiliations"
_FEATURES = 2  # their version


@dataclass(frozen=True)
class Model:
    tagger: PhraseTagger
    scope: Scope


@cache
def load(folder: Path = BUNDLED) -> Model:
    bundle = open_bundle(folder)
    bundle.version("features", _FEATURES)
    words, arrays = json.loads(gzip.decompress(bundle.read("words.json.gz"))), bundle.arrays("tagger.npz")
    rows = {feature: row for row, feature in enumerate(words["features"])}
    tagger = PhraseTagger(words["lexicon"], rows, arrays["weights"].astype(np.float32), arrays["transitions"])
    return Model(tagger, Scope({name: gzip.decompress(bundle.read(f"{name}.onnx.gz")) for name in CLASSIFIERS}))


def save(tagger: PhraseTagger, graphs: Mapping[str, bytes], folder: Path) -> None:
    """``graphs`` are the scope's classifiers."""
    words = json.dumps({"lexicon": tagger.lexicon, "features": list(tagger.rows)}, ensure_ascii=False).encode()
    plain = {"words.json": words} | {f"{name}.onnx": graph for name, graph in graphs.items()}
    files = {f"{name}.gz": gzip.compress(content, mtime=0) for name, content in plain.items()}
    files["tagger.npz"] = pack_arrays({"weights": tagger.weights.astype(np.float16), "transitions": tagger.transitions})
    write_bundle(folder, kind="affiliations", recipe="affiliations", settings={"features": _FEATURES}, files=files)
