"""The learnt part: a recurrent network that says of each token what it is, and where works and titles begin."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from cognomen.document import Document
from cognomen.models.bundle import DATA, open_step_bundle
from cognomen.models.runtime import Network, onnx_network
from cognomen.tagging.tokens import Floats, Ints
from cognomen.works.setting import settings_of
from cognomen.works.tokens import Tokens, Vocabulary

BUNDLED = DATA / "works"
KIND = "works"

# A dateline is a year outside any work that dates those below it. "with" opens a list that leaves the owner out.
LABELS = ("outside", "dateline", "other", "author", "editor", "with", "title", "venue", "year")
BOUNDS = ("work start", "title start", "title end", "venue start", "venue end")
OUTSIDE, DATELINE, OTHER, AUTHOR, EDITOR, WITH, TITLE, VENUE, YEAR = range(len(LABELS))
WORK_START, TITLE_START, TITLE_END, VENUE_START, VENUE_END = range(len(BOUNDS))

_WINDOW, _MARGIN = 4096, 128  # tokens; the margins are context only


@dataclass(frozen=True, slots=True)
class Scores:
    """For each token, the probability of each of ``LABELS`` and the log-odds of each of ``BOUNDS``."""

    tokens: Tokens
    labels: Floats
    bounds: Floats


@dataclass(frozen=True)
class Reader:
    """Turns a page into the network's input. ``topics`` matches headings, with a group for each topic."""

    vocabulary: Vocabulary
    topics: re.Pattern[str]

    def read(self, document: Document) -> tuple[Tokens, Ints]:
        tokens = self.vocabulary.tokens(document)
        return tokens, np.hstack([tokens.features[:, :-1], settings_of(document, tokens, self.topics)])


@dataclass(frozen=True)
class Model:
    reader: Reader
    network: Network

    def scores(self, document: Document) -> Scores:
        tokens, features = self.reader.read(document)
        windows = []
        for start in range(0, len(features), _WINDOW):
            before = min(start, _MARGIN)
            (window,) = self.network({"features": features[None, start - before : start + _WINDOW + _MARGIN]})
            windows.append(window[0, before : before + _WINDOW])
        outputs = np.concatenate(windows)
        return Scores(tokens, np.exp(outputs[:, : len(LABELS)]), outputs[:, len(LABELS) :])


@cache
def load(folder: Path = BUNDLED) -> Model:
    bundle = open_step_bundle(folder, KIND)
    arrays = bundle.arrays("vocabulary.npz")
    words, used = (bytes(arrays[name]).decode().split("\n") for name in ("words", "used words"))
    vocabulary = Vocabulary(
        {word: row for row, word in enumerate(words, 1)}, dict(zip(used, arrays["usages"].tolist(), strict=True))
    )
    return Model(Reader(vocabulary, re.compile(bundle.settings["topics"])), onnx_network(bundle.read("network.onnx")))
