"""Packing the items that are still to do into shards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cognomen.batch.inputs import Source, Stamp, items_of
from cognomen.batch.work import Item, Line, Page, WholeFile
from cognomen.readers.limits import MEGABYTE, Limits


class Stretch(NamedTuple):
    """The items of a file from number ``start`` up to ``stop``; ``final`` if the file has no more."""

    file: str
    stamp: Stamp
    start: int
    stop: int
    final: bool


@dataclass
class Shard:
    """``extent`` is how many bytes on disk the items account for, which is how progress is measured."""

    items: list[Item] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    extent: int = 0


def default_size(total: int) -> int:
    """Shards of about a second's work keep all workers busy to the end; huge inputs get fewer, larger files."""
    return min(max(total // 2_000, 400_000), 4 * MEGABYTE)


def shards(
    sources: Iterable[Source], done: Mapping[str, Sequence[Stretch]], size: int, limits: Limits
) -> Iterator[Shard]:
    """Lazily yield shards of about ``size`` bytes that hold every item outside ``done`` once, in order."""
    shard, weight = Shard(), 0
    for source in sources:
        for item, stretch, extent in _missing(source, done.get(source.name, ()), limits):
            last = shard.stretches[-1] if shard.stretches else None
            if last and (last.file, last.stop) == (stretch.file, stretch.start):
                shard.stretches[-1] = stretch._replace(start=last.start)
            else:
                shard.stretches.append(stretch)
            shard.items.append(item)
            shard.extent += extent
            weight += _weight(item, source)
            if weight >= size:
                yield shard
                shard, weight = Shard(), 0
    if shard.items:
        yield shard


def _missing(source: Source, done: Sequence[Stretch], limits: Limits) -> Iterator[tuple[Item, Stretch, int]]:
    if any(stretch.final and stretch.stop == sum(each.stop - each.start for each in done) for stretch in done):
        return
    ahead = sorted(done, key=lambda stretch: stretch.start, reverse=True)
    items = items_of(source, limits)
    number, before, current = 0, 0, next(items, None)
    while current:
        (item, position), current = current, next(items, None)
        position = position if current else source.size
        while ahead and ahead[-1].stop <= number:
            ahead.pop()
        if not ahead or number < ahead[-1].start:
            yield item, Stretch(source.name, source.stamp, number, number + 1, current is None), position - before
        number, before = number + 1, position


def _weight(item: Item, source: Source) -> int:
    """Bytes of input, and something for the item as such, so that a shard of tiny ones stays short too."""
    if isinstance(item, WholeFile):
        return source.size + 1_000
    return 100 + (len(item.content) if isinstance(item, Line | Page) else 0)
