"""Training and development data, refused before training starts if it cannot give an honest result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from cognomen.corpus import locate_labelled
from cognomen.document import Document
from cognomen.errors import InputError

Files = dict[str, list[Document]]  # by path

_SHORTEST_COPY = 200  # shorter texts, such as one name, recur by chance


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
    learnt, scored = read_splits(train, dev)
    return Data(list(chain(*learnt.values())), list(chain(*scored.values())), ", ".join(learnt))


def read_splits(train: Sequence[str | Path], dev: Sequence[str | Path]) -> tuple[Files, Files]:
    """Return the documents of each training file and of each development file."""
    located = [{str(path): list(locate_labelled(path)) for path in paths} for paths in (train, dev)]
    seen = {_identity(document): place for place, document in chain(*located[0].values())}
    for place, document in chain(*located[1].values()):
        if twin := seen.get(_identity(document)):
            raise InputError(f"this document is also training data ({twin}); keep it in one split only", place)
    learnt, scored = ({path: [document for _, document in own] for path, own in files.items()} for files in located)
    for files, purpose in ((learnt, "learn from"), (scored, "score against")):
        for path, documents in files.items():
            if not documents:
                raise InputError(f"no labelled documents to {purpose}; add some, or leave it out", path)
        if files and not any(document.names for documents in files.values() for document in documents):
            raise InputError(f"no labelled names to {purpose}; label some first", ", ".join(files))
    return learnt, scored


def _identity(document: Document) -> tuple[str, ...]:
    return (document.text,) if len(document.text) >= _SHORTEST_COPY else (document.id, document.text)
