"""Training and development data, refused before training starts if it cannot give an honest result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from cognomen.corpus import locate_labelled
from cognomen.document import Document
from cognomen.errors import InputError

_SHORTEST_COPY = 200  # shorter texts, such as one name, recur by chance


@dataclass(frozen=True)
class Splits:
    """The documents of each training file and each development file, by path."""

    train: dict[str, list[Document]]
    dev: dict[str, list[Document]]


@dataclass(frozen=True)
class Data:
    """All training and all development documents. ``source`` names the training files, for messages."""

    train: Sequence[Document]
    dev: Sequence[Document]
    source: str = "the training data"

    def require_parts(self, purpose: str) -> None:
        if not any(name.parts for document in self.train for name in document.names):
            raise InputError(f"no name is divided into parts, which {purpose} need; label some parts", self.source)


def read_data(train: Sequence[str | Path], dev: Sequence[str | Path]) -> Data:
    splits = read_splits(train, dev)
    return Data(list(chain(*splits.train.values())), list(chain(*splits.dev.values())), ", ".join(splits.train))


def read_splits(train: Sequence[str | Path], dev: Sequence[str | Path]) -> Splits:
    splits = Splits({}, {})
    by_id: dict[tuple[str, str], str] = {}
    by_text: dict[str, str] = {}
    for path in train:
        documents = splits.train[str(path)] = []
        for place, document in locate_labelled(path):
            documents.append(document)
            by_id[document.id, document.text] = place
            if len(document.text) >= _SHORTEST_COPY:
                by_text[document.text] = place
    for path in dev:
        documents = splits.dev[str(path)] = []
        for place, document in locate_labelled(path):
            documents.append(document)
            if twin := by_id.get((document.id, document.text)) or by_text.get(document.text):
                raise InputError(f"this document is also training data ({twin}); keep it in one split only", place)
    for files, purpose in ((splits.train, "learn from"), (splits.dev, "score against")):
        for path, documents in files.items():
            if not documents:
                raise InputError(f"no labelled documents to {purpose}; add some, or leave it out", path)
        if files and not any(document.names for documents in files.values() for document in documents):
            raise InputError(f"no labelled names to {purpose}; label some first", ", ".join(files))
    return splits
