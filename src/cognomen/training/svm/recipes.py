"""The ``svm`` and ``structural-svm`` recipes."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from cognomen.corpus.conll_parts import with_parts
from cognomen.corpus.splits import Data
from cognomen.errors import InputError
from cognomen.models.bundle import Bundle, pack_arrays, write_bundle
from cognomen.models.svm.features import Dictionaries, dictionary_arrays
from cognomen.models.svm.tagger import INPUTS, KERNEL_KIND, LINEAR_KIND
from cognomen.progress import say
from cognomen.training.svm import structural, svm
from cognomen.training.svm.cutting_plane import ROUNDS
from cognomen.training.svm.samples import samples_of

Model = Literal["svm", "structural-svm"]


@dataclass(frozen=True)
class SvmSettings:
    """RBF training is at least quadratic, so the SVM learns from ``max_words`` and searches on ``search_words``."""

    order: int = 2
    max_words: int = 25_000
    search_words: int = 4_000
    rounds: int = ROUNDS
    seed: int = 0


def train_recipe(model: Model, dictionaries: Dictionaries, settings: SvmSettings, data: Data, out: Path) -> Bundle:
    """Choose the parameters by cross-validation on the training data, train, and write the bundle."""
    data = Data(with_parts(data.train), data.dev, data.source)
    data.require_parts("the classes First Name and Last Name")
    samples = samples_of(data.train, dictionaries, settings.order, settings.seed)
    if len(np.unique(samples.classes)) < 2:
        raise InputError("all labelled words are of one class; add first names, last names and others", data.source)
    if model == "svm":
        if len(samples) > settings.max_words:
            say(f"learning from {settings.max_words:,} of {len(samples):,} words; --max-words changes that")
        c, gamma = svm.search(svm.subsample(samples, settings.search_words, settings.seed))
        machine = svm.export(svm.fit(svm.subsample(samples, settings.max_words, settings.seed), c, gamma))
        kind, chosen, arrays = KERNEL_KIND, {"C": c, "gamma": gamma}, machine.arrays()
    else:
        c = structural.search(samples, settings.rounds)
        emissions, transitions = structural.fit(samples, c, settings.rounds)
        arrays = {"emissions": emissions, "transitions": transitions.astype(np.float32)}
        kind, chosen = LINEAR_KIND, {"C": c}
    files = {"weights.npz": pack_arrays(arrays), "dictionaries.npz": pack_arrays(dictionary_arrays(dictionaries))}
    manifest = {**INPUTS, "order": settings.order, "chosen": chosen, "training": asdict(settings)}
    return write_bundle(out, kind=kind, recipe=model, settings=manifest, files=files)
