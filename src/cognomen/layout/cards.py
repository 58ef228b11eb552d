"""Which lines belong together by markup, bullets or blank lines.

A card is the largest box or item that holds one name line of its kind. One that holds two is a list. Boxes that are
built alike are judged together, so that a section with a single member is no card, and a card without a name is one.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from cognomen.layout.source import BULLET, SHORTEST_TITLE, Source
from cognomen.layout.values import Line

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r|\f")
_LINKS, _PARAGRAPHS, _BULLETS = -1, -2, -3  # patterns, beside those that the reader numbers
_LONGEST_CARD, _LONGEST_LONE_CARD, _LONGEST_BULLET = 60, 12, 6  # lines
_LONGEST_REMARK = 80  # characters of a line such as "Adviser: Ida Roe"
_MOST_REMARKS = 3
_FIRST_UNSPACED = "\u2e80"  # from here on, letters are Chinese, Japanese or Korean


class Unit(NamedTuple):
    """The lines from ``first`` up to ``stop``. One that ``is_closed`` is a whole entry, and others may be joined.

    One that ``opens_list`` is the first within a list, or the first after one.
    """

    first: int
    stop: int
    is_closed: bool
    opens_list: bool


@dataclass(slots=True)
class _Group:
    first: int
    stop: int
    is_item: bool
    pattern: int
    children: list["_Group"] = field(default_factory=list)
    is_list: bool = False


def units_of(lines: Sequence[Line], source: Source) -> list[Unit]:
    """Divide all lines, in order."""
    groups = _nested(_groups(lines, source))
    judge = _Judge(groups, lines, source)
    units: list[Unit] = []
    edges = {edge for group in groups if group.is_list for edge in (group.first, group.stop)}

    def add_lines(stop: int) -> None:
        for index in range(units[-1].stop if units else 0, stop):
            line = lines[index]
            is_whole = line.kind in ("reference", "members") or (line.kind == "row" and bool(line.names))
            units.append(Unit(index, index + 1, is_whole, index in edges))

    for group in groups:
        if units and group.first < units[-1].stop:
            continue
        if (is_card := judge.is_card(group)) or judge.is_remark(group):
            add_lines(group.first)
            units.append(Unit(group.first, group.stop, is_card, group.first in edges))
    add_lines(len(lines))
    return units


def _groups(lines: Sequence[Line], source: Source) -> Iterator[_Group]:
    starts, ends = [line.start for line in lines], [line.end for line in lines]
    for kind in ("item", "box", "link"):
        for start, end, _, pattern in source.elements[kind]:
            first, stop = bisect_right(ends, start), bisect_left(starts, end)
            if stop - first > (kind != "item") and (kind == "item" or stop - first < len(lines)):
                yield _Group(first, stop, kind == "item", _LINKS if kind == "link" else pattern)
    gaps = [] if source.structure else [bisect_left(starts, gap.end()) for gap in _BLANK_LINE.finditer(source.text)]
    yield from (_Group(a, b, False, _PARAGRAPHS) for a, b in pairwise([0, *gaps, len(lines)]) if gaps and b - a > 1)
    if not source.elements["item"]:
        yield from _bulleted(lines, gaps, source)


def _bulleted(lines: Sequence[Line], gaps: Sequence[int], source: Source) -> Iterator[_Group]:
    """An item goes on to the next bullet, if most do."""
    bullets = [index for index, line in enumerate(lines) if not line.level and BULLET.match(source.text, line.start)]
    limits = sorted({*bullets, *gaps, *(index for index, line in enumerate(lines) if line.level), len(lines)})
    stops = [limits[bisect_right(limits, first)] for first in bullets]
    longer = sum(1 < stop - first <= _LONGEST_BULLET for first, stop in zip(bullets, stops, strict=True))
    go_on = 2 * longer > len(bullets)
    for first, stop in zip(bullets, stops, strict=True) if len(bullets) > 1 else ():
        yield _Group(first, stop if go_on and stop - first <= _LONGEST_BULLET else first + 1, True, _BULLETS)


def _nested(groups: Iterator[_Group]) -> list[_Group]:
    """The groups with their children, each before those within it. One that repeats or crosses another is left out."""
    kept: list[_Group] = []
    around: list[_Group] = []
    for group in sorted(groups, key=lambda group: (group.first, -group.stop, not group.is_item)):
        while around and around[-1].stop <= group.first:
            around.pop()
        if around:
            if group.stop > around[-1].stop or (group.first, group.stop) == (around[-1].first, around[-1].stop):
                continue
            around[-1].children.append(group)
        around.append(group)
        kept.append(group)
    return kept


class _Judge:
    def __init__(self, groups: Sequence[_Group], lines: Sequence[Line], source: Source) -> None:
        self._lines, self._source = lines, source
        self._named = [index for index, line in enumerate(lines) if line.names]
        self._headings = [index for index, line in enumerate(lines) if line.level and not line.names]
        second_people = _second_people(lines, source)
        for group in reversed(groups):
            group.is_list = second_people[group.first] < group.stop or self._has_alike_children(group)
        named = [group for group in groups if self._first_name(group) is not None]
        self._singles = Counter(group.pattern for group in named if not group.is_list)
        self._lists = Counter(group.pattern for group in named if group.is_list)
        self._counts = Counter(group.pattern for group in groups)
        # A heading above several people makes a box a section, unless some such heading is as long as a work's title.
        headed = [(group, lines[group.first]) for group in named if self._is_headed(group)]
        titled = {group.pattern for group, heading in headed if heading.end - heading.start >= SHORTEST_TITLE}
        self._sections = {
            group.pattern
            for group, _ in headed
            if group.is_list or (group.pattern not in titled and self._count_of_names(group) > 1)
        }

    def is_card(self, group: _Group) -> bool:
        pattern, name, length = group.pattern, self._first_name(group), group.stop - group.first
        if group.is_list or length > _LONGEST_CARD:
            return False
        is_repeated = self._counts[pattern] > 1 and self._singles[pattern] > self._lists[pattern]
        if name is None:
            is_plain = not group.children and not self._has_heading(group)
            is_usual = is_repeated and 2 * self._singles[pattern] >= self._counts[pattern]
            return (group.is_item and is_plain) or (is_usual and pattern not in self._sections)
        if self._is_headed(group):
            heading, level = self._lines[group.first], self._lines[name].level
            is_section = pattern in self._sections or heading.level < level or self._source.is_year(heading)
            return (is_repeated or group.is_item) and not is_section
        if name > group.first and any(child.is_item and child.first <= name < child.stop for child in group.children):
            return is_repeated and not group.is_item  # unlike an item that heads a list of its own
        first = self._lines[group.first]
        is_labelled = first.end - first.start < SHORTEST_TITLE and self._source.may_be_a_heading(first)
        is_lone_card = length <= _LONGEST_LONE_CARD and not is_labelled and not self._has_heading(group)
        return is_repeated or group.is_item or is_lone_card

    def is_remark(self, group: _Group) -> bool:
        """Whether it is a few lines without a name, which stay together but may belong to the name above."""
        is_small = not group.children and group.stop - group.first <= _LONGEST_BULLET
        return is_small and self._first_name(group) is None and not self._has_heading(group)

    def _first_name(self, group: _Group) -> int | None:
        index = bisect_left(self._named, group.first)
        return self._named[index] if index < len(self._named) and self._named[index] < group.stop else None

    def _count_of_names(self, group: _Group) -> int:
        return self._lines[group.stop - 1].names.stop - self._lines[group.first].names.start

    def _has_heading(self, group: _Group) -> bool:
        return bisect_left(self._headings, group.first) < bisect_left(self._headings, group.stop)

    def _is_headed(self, group: _Group) -> bool:
        line = self._lines[group.first]
        return not line.names and (line.level > 0 or self._source.is_year(line))

    def _has_alike_children(self, group: _Group) -> bool:
        """Whether the group's first name is in a list, or in one of two children with names that are built alike."""
        named = [child for child in group.children if self._first_name(child) is not None]
        if not named or self._first_name(named[0]) != self._first_name(group):
            return False
        return named[0].is_list or any(child.pattern == named[0].pattern for child in named[1:])


def _second_people(lines: Sequence[Line], source: Source) -> list[int]:
    """For each line, the first line by which two name lines of one kind have come since."""
    alike: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    twins = [len(lines)] * len(lines)
    for index, line in enumerate(lines):
        if not line.names:
            continue
        start = source.spans[line.names[0]][0]
        leads, is_remark = source.leads_with_a_name(line), line.end - line.start <= _LONGEST_REMARK
        script = (source.text[start] >= "\u0370") + (source.text[start] >= _FIRST_UNSPACED)
        # The owner's name is often bold in a list of works, and so tells no kind there.
        is_bold = len(line.names) == 1 and is_remark and source.is_within(start, "bold")
        earlier = alike[line.level, script, is_bold] if leads else alike[is_remark,]
        allowed = _MOST_REMARKS if is_remark and not leads else 1
        if leads and earlier and _names_again(lines[earlier[-1]], line, index - earlier[-1], source):
            continue
        if len(earlier) >= allowed:
            twins[earlier[-allowed]] = index
        earlier.append(index)
    return list(accumulate(reversed(twins), min))[::-1]


def _names_again(line: Line, later: Line, distance: int, source: Source) -> bool:
    """Whether a name that stands alone opens a later line too, as in a biography: "Ida Roe", "Ida joined in 2020"."""
    name, other = source.name_from(line), source.name_from(later)
    is_alone = len(line.names) == 1 and 2 * len(name) > line.end - line.start
    return is_alone and distance <= _LONGEST_LONE_CARD and set(other.split()) <= set(name.split())
