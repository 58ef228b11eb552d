"""Word vectors, and GloVe's text format: a word and its numbers on each line."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cognomen.errors import InputError
from cognomen.files import replacing
from cognomen.models.cognn.inputs import key
from cognomen.readers.sources import opened
from cognomen.tagging.tokens import Floats
from cognomen.training.cognn.settings import WIDTH


@dataclass(frozen=True)
class Vectors:
    """A row of ``table`` for each of ``words``, which are distinct keys."""

    words: list[str]
    table: Floats

    def required(self, source: str) -> "Vectors":
        """Return the vectors, unless ``source`` gave none."""
        if not self.words:
            raise InputError("no word is frequent enough for a vector; give more text", source)
        return self


def write_vectors(vectors: Vectors, path: Path) -> None:
    line = "%s" + " %.5f" * vectors.table.shape[1] + "\n"
    with replacing(path) as out:
        for word, row in zip(vectors.words, vectors.table, strict=True):
            out.write((line % (word, *row.tolist())).encode())


def read_vectors(path: Path, width: int = WIDTH) -> Vectors:
    """Read a file whose every line has ``width`` numbers. Of words with one key, the first counts."""
    rows: dict[str, Floats] = {}
    with opened(path) as (stream, _):
        for number, line in enumerate(stream, 1):
            fields = (line.removeprefix(b"\xef\xbb\xbf") if number == 1 else line).split()
            if not fields or (number == 1 and fields[0].isdigit() and fields[1:] == [b"%d" % width] and width > 1):
                continue  # word2vec and fastText begin with a line of sizes
            if len(fields) - 1 != width:
                raise InputError(
                    f"{len(fields) - 1} numbers after the word, not {width}; "
                    "give GloVe's text format, and --dimensions if its vectors have another width",
                    path,
                    f"line {number}",
                )
            try:
                row = np.array(list(map(float, fields[1:])))
                if not (np.abs(row) < 1e4).all():
                    raise ValueError(row)
            except ValueError as error:
                raise InputError(
                    "something other than a vector's numbers; fix or remove the line", path, f"line {number}"
                ) from error
            rows.setdefault(key(fields[0].decode(errors="replace")), row.astype(np.float32))
    if not rows:
        raise InputError("no vectors; make some with 'cognomen train glove'", path)
    return Vectors(list(rows), np.stack(list(rows.values())))
