"""Documents with names, from wherever they are: a batch's folder, ``find``'s JSON Lines, or unread documents."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from io import BufferedReader
from itertools import groupby
from pathlib import Path
from typing import Any, cast

from cognomen.batch.folder import read_journal
from cognomen.batch.inputs import Source, items_of, lines
from cognomen.batch.manifest import read_manifest
from cognomen.batch.parquet import read_parquet
from cognomen.batch.reading import documents_of
from cognomen.batch.work import Item, Line, Options, WholeFile
from cognomen.columns import with_column_order
from cognomen.document import Document
from cognomen.errors import InputError, ModelError
from cognomen.extras import needs
from cognomen.finder import Finder, load
from cognomen.progress import say
from cognomen.readers.detection import detect
from cognomen.readers.limits import Limits
from cognomen.readers.sources import STDIN, files_in, source_name


def named_documents(
    inputs: Sequence[str],
    *,
    model: Path | None,
    options: Options,
    limits: Limits,
    on_error: Callable[[InputError], None],
) -> Iterator[Document]:
    """Lazily yield each document with its names. The model is run only on those that come without a list of names."""

    @cache
    def finder() -> Finder:
        if not (loaded := load(model)).has_parts:
            raise ModelError(f"{model}: finds names but has no role head to divide them; use a model with FML")
        return loaded

    def is_sure(confidence: float | None) -> bool:
        return confidence is None or confidence >= options.min_confidence

    found = (pair for path in inputs for file in _files(path) for pair in _read(file, options, limits, on_error))
    for has_names, run in groupby(found, key=lambda pair: pair[1]):
        documents = (document for document, _ in run)
        for document in documents if has_names else finder().pipe(with_column_order(documents, finder())):
            yield replace(document, names=tuple(name for name in document.names if is_sure(name.confidence)))


def _files(path: str) -> list[str]:
    manifest = read_manifest(Path(path))
    if manifest is None:
        return list(files_in(path))
    if not manifest.get("complete"):
        say(f"{path}: this batch is unfinished; reading what it has done so far")
    parts = [receipt.part for receipt in read_journal(Path(path)) if receipt.part]
    return [str(Path(path, part)) for part in parts or sorted(file.name for file in Path(path).glob("part-*"))]


def _read(
    file: str, options: Options, limits: Limits, on_error: Callable[[InputError], None]
) -> Iterator[tuple[Document, bool]]:
    def report(failure: dict[str, Any]) -> None:
        place = "".join(f", {key} {failure[key]}" for key in ("line", "record") if key in failure)
        on_error(InputError(f"{source_name(failure['file'])}{place}: {failure['cause']}"))

    if file.endswith(".parquet"):
        try:
            with needs("cluster"):
                yield from ((document, True) for document in read_parquet(Path(file)))
        except InputError as error:
            on_error(error)
        return
    for item in _items(file, limits):
        has_names = isinstance(item, Line) and _has_names(item.content)
        for document in documents_of(item, options, limits, report, labelled=has_names):
            yield document, has_names


def _items(file: str, limits: Limits) -> Iterator[Item]:
    if file != STDIN:
        return (item for item, _ in items_of(Source(file, (0, 0)), limits))
    head = cast(BufferedReader, sys.stdin.buffer).peek()
    if detect(head, file) == "jsonl":
        return lines(sys.stdin.buffer, head, source_name(file), limits)
    return iter([WholeFile(file, {})])


def _has_names(line: bytes) -> bool:
    """Whether a line is cognomen's own output or labelled data, rather than a record with some "names" of its own."""
    try:
        record = json.loads(line)
        return all(isinstance(name, dict) and "start" in name for name in record["names"]) and bool(
            record["names"] or "format_version" in record
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        return False
