"""The files that a batch is given, and the shards that their remaining items are grouped into."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cognomen.errors import InputError, Notice
from cognomen.readers import split
from cognomen.readers.batches import ItemRange, Stamp
from cognomen.readers.items import Item, Line, Page, WholeFile
from cognomen.readers.limits import MEGABYTE, Limits
from cognomen.readers.sources import STDIN, files_in


class Source(NamedTuple):
    name: str
    stamp: Stamp

    @property
    def size(self) -> int:
        return self.stamp[0]


@dataclass
class Shard:
    """``input_bytes`` is how much of the files on disk the items account for, which is how progress is measured."""

    items: list[Item] = field(default_factory=list)
    ranges: list[ItemRange] = field(default_factory=list)
    input_bytes: int = 0


def sources_in(inputs: Sequence[str], on_notice: Callable[[Notice], None], *, outside: Path) -> list[Source]:
    """Return each file among the inputs once, however often it is named, but none in the folder ``outside``."""
    output = os.path.realpath(outside) + os.sep
    sources: dict[str, Source] = {}
    for path in inputs:
        if path == STDIN:
            raise InputError("standard input cannot be read again to resume; save it to a file and give that")
        if not Path(path).exists():
            raise InputError("no such file or folder; check the path", path)
        if (os.path.realpath(path) + os.sep).startswith(output):
            raise InputError("lies in the output folder; choose another folder with -o", path)
        for name in files_in(str(Path(path)), on_notice):
            if not (real := os.path.realpath(name)).startswith(output):
                sources.setdefault(real, Source(name, _stamp(name)))
    if not sources:
        raise InputError("holds no files; give a folder that does", inputs[0])
    return list(sources.values())


def _stamp(name: str) -> Stamp:
    try:
        status = Path(name).stat()
    except OSError:  # the worker that opens it will say why
        return 0, 0
    return status.st_size, status.st_mtime_ns


def shard_size(total: int, megabytes: float | None) -> int:
    """Shards of about a second's work keep all workers busy to the end; huge inputs get fewer, larger files."""
    return round(megabytes * MEGABYTE) if megabytes else min(max(total // 2_000, 400_000), 4 * MEGABYTE)


def shards(
    sources: Iterable[Source], done: Mapping[str, Sequence[ItemRange]], size: int, limits: Limits
) -> Iterator[Shard]:
    """Lazily yield shards of about ``size`` bytes that hold every item outside ``done`` once, in order."""
    shard, weight = Shard(), 0
    for source in sources:
        for item, span, input_bytes in _missing(source, done.get(source.name, ()), limits):
            last = shard.ranges[-1] if shard.ranges else None
            if last and (last.file, last.stop) == (span.file, span.start):
                shard.ranges[-1] = span._replace(start=last.start)
            else:
                shard.ranges.append(span)
            shard.items.append(item)
            shard.input_bytes += input_bytes
            weight += _weight(item, source)
            if weight >= size:
                yield shard
                shard, weight = Shard(), 0
    if shard.items:
        yield shard


def _missing(source: Source, done: Sequence[ItemRange], limits: Limits) -> Iterator[tuple[Item, ItemRange, int]]:
    if any(span.final and span.stop == sum(each.stop - each.start for each in done) for span in done):
        return
    ahead = sorted(done, key=lambda span: span.start, reverse=True)
    items = split(source.name, limits)
    number, before, current = 0, 0, next(items, None)
    while current:
        (item, position), current = current, next(items, None)
        position = position if current else source.size
        while ahead and ahead[-1].stop <= number:
            ahead.pop()
        if not ahead or number < ahead[-1].start:
            yield item, ItemRange(source.name, source.stamp, number, number + 1, current is None), position - before
        number, before = number + 1, position


def _weight(item: Item, source: Source) -> int:
    """Bytes of input, and something for the item as such, so that a shard of tiny ones stays short too."""
    if isinstance(item, WholeFile):
        return source.size + 1_000
    return 100 + (len(item.content) if isinstance(item, Line | Page) else 0)
