"""Entries and the headings that govern them. Where no markup says so, they are inferred from how lines alternate."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from cognomen.layout.cards import units_of
from cognomen.layout.source import SHORTEST_TITLE, Source
from cognomen.layout.values import Entry, Line, Section

_STANDING_OUT, _YEAR, _PLAIN = 7, 8, 9  # ranks of inferred headings, below all marked ones
_MOST_DETAILS = 10  # units below a name that can be about it
_LONGEST_NAME = 25  # characters, with what parts it from the next
_LONGEST_NAME_LINE = 120  # characters beside the names; a longer line is a whole reference or paragraph
_MOST_REPEATS = 3  # of a heading's words; more, and they label a field of each card
_DATED = re.compile(r"\b(?:19|20)\d\d\b")


class _Piece(NamedTuple):
    """An entry's lines or, with a ``rank``, a heading."""

    first: int
    stop: int
    is_marked: bool = False
    rank: int = 0


def sections_of(lines: Sequence[Line], source: Source) -> tuple[Section, ...]:
    parts: list[tuple[int, tuple[Line, ...], list[Entry]]] = [(0, (), [])]
    chain: list[tuple[int, Line]] = []
    for first, stop, is_marked, rank in _Reading(lines, source).pieces():
        line, last = lines[first], lines[stop - 1]
        if not rank:
            names = range(line.names.start, last.names.stop)
            parts[-1][2].append(Entry(line.start, last.end, tuple(lines[first:stop]), names, parts[-1][1], is_marked))
            continue
        # Two headings of one rank with nothing between them both govern what follows.
        is_second = not parts[-1][2] and [above for above, _ in chain[-2:]].count(rank) == 1 and chain[-1][0] == rank
        while chain and not is_second and _ends(chain[-1][0], rank):
            chain.pop()
        chain.append((rank, line))
        parts.append((line.start, tuple(heading for _, heading in chain), []))
    ends = [*(start for start, _, _ in parts[1:]), len(source.text)]
    sections = (Section(start, end, above, tuple(own)) for (start, above, own), end in zip(parts, ends, strict=True))
    return tuple(section for section in sections if section.headings or section.entries)


def _ends(rank: int, later: int) -> bool:
    """Whether a later heading ends one of that rank. Any inferred heading ends an inferred year."""
    return later <= rank or rank == _YEAR


class _Reading:
    def __init__(self, lines: Sequence[Line], source: Source) -> None:
        self._lines, self._source = lines, source
        self._units = units_of(lines, source)
        self._firsts = [lines[unit.first] for unit in self._units]
        self._texts = list(map(source.text_of, self._firsts))
        self._names = [lines[unit.stop - 1].names.stop - lines[unit.first].names.start for unit in self._units]
        self._leads = [source.leads_with_a_name(line) for line in self._firsts]
        self._repeats = Counter(self._texts[index] for index, names in enumerate(self._names) if not names)
        self._has_one_title = sum(line.level == 1 for line in lines) == 1

    def pieces(self) -> Iterator[_Piece]:
        index = 0
        while index < len(self._units):
            unit, line, stop = self._units[index], self._firsts[index], index + 1
            if unit.is_closed or line.furniture:
                yield _Piece(unit.first, unit.stop, unit.is_closed)
            elif stop_of_card := self._card_under(index):
                yield self._joined(index, stop := stop_of_card)
            elif line.level:
                yield _Piece(unit.first, unit.stop, rank=line.level)
            else:
                while self._is_loose(stop) and not self._units[stop].opens_list and not self._card_under(stop):
                    stop += 1
                yield from self._alternating(index, stop)
            index = stop

    def _card_under(self, index: int) -> int | None:
        """Where the card ends that a heading opens, if the heading is a name, or a work's title above its authors."""
        line = self._firsts[index]
        if line.level == 1 and self._has_one_title:
            return None
        if line.level and self._leads[index]:
            return self._details_end(index + 1, index)
        is_title = not line.names and line.end - line.start >= SHORTEST_TITLE and self._is_loose(index + 1)
        if is_title and self._names[index + 1] > 1 and (line.level or self._source.is_bold(line)):
            stop = self._details_end(index + 2, index)
            return None if self._is_loose(stop) and self._names[stop] else stop
        return None

    def _details_end(self, start: int, opening: int) -> int:
        """Where the units end that go with an opening one: at the next name, card or heading."""
        limit, level = min(len(self._units), start + _MOST_DETAILS), self._firsts[opening].level
        for index in range(start, limit):
            line, follows_name = self._firsts[index], index == start and self._names[opening]
            heads_names = index + 1 < len(self._units) and self._leads[index + 1]
            if line.level:
                goes_on = follows_name and line.level > level and not line.names and not heads_names
            elif self._names[index]:
                is_same = self._leads[index] and self._names_again(opening, index)
                goes_on = not self._units[index].is_closed and (is_same or not self._leads[index])
            else:
                is_title = not level and self._source.is_bold(line)
                goes_on = not is_title and not (heads_names and not follows_name and self._rank(index) < _PLAIN)
            if not goes_on or line.furniture:
                return index
        return limit

    def _alternating(self, start: int, stop: int) -> Iterator[_Piece]:
        """Loose lines: each name line takes those below it, and the title above if the list is printed so."""
        openers = self._openers(start, stop)
        gaps = [later - one - 1 for one, later in pairwise(openers)]
        usual, widest = (median_low(gaps), max(gaps)) if gaps else (_MOST_DETAILS, 0)
        shift = self._has_titles_first(openers, start, stop)
        opening = {
            opener - shift if opener - shift >= start and not self._names[opener - shift] else opener
            for opener in openers
        }
        years = sum(self._source.is_year(self._firsts[index]) for index in range(start, stop))
        has_year_fields = 3 * years > 2 * len(openers) > 2 and not self._source.is_year(self._firsts[start])
        card = None  # the opening unit of the entry that is being read
        for index in range(start, stop):
            is_extra = card is None or index - card > usual + shift
            rank = 0 if index in opening else self._heading_rank(index, index + 1 in opening, is_extra, usual)
            rank = 0 if rank == _YEAR and has_year_fields else rank
            # Nothing ends the last entry, so it gets no more lines than another has.
            most = widest if gaps and index > openers[-1] else _MOST_DETAILS
            is_detail = (
                card is not None and index - card <= min(most, _MOST_DETAILS) and self._takes_details(card, shift)
            )
            if is_detail and index not in opening and not rank and not (is_extra and self._is_long(index)):
                continue
            if card is not None:
                yield self._joined(card, index)
            card = index if index in opening else None
            if card is None:
                yield _Piece(self._units[index].first, self._units[index].stop, rank=rank)
        if card is not None:
            yield self._joined(card, stop)

    def _openers(self, start: int, stop: int) -> list[int]:
        """The units that open an entry. Among lines that lead with a name, a short one that does not is a remark."""
        named = [index for index in range(start, stop) if self._names[index]]
        mostly_lead = 3 * sum(self._leads[index] for index in named) > len(named)
        openers: list[int] = []
        for index in named:
            is_remark = mostly_lead and not self._leads[index] and not self._is_long(index)
            if not (openers and index - openers[-1] > 1 and (is_remark or self._names_again(openers[-1], index))):
                openers.append(index)
        return openers

    def _has_titles_first(self, openers: Sequence[int], start: int, stop: int) -> bool:
        """Whether authors mostly stand on a line of their own, below a title and above a dated venue."""
        lists = [index for index in openers if self._names[index] > 1 and start < index and not self._is_long(index)]
        votes = 0
        for index in lists:
            above, below = self._texts[index - 1], self._texts[index + 1] if index + 1 < stop else ""
            is_title = not self._names[index - 1] and len(above) >= SHORTEST_TITLE and not _DATED.search(above)
            is_last_line = not below or bool(_DATED.search(f"{self._texts[index]} {below}"))
            votes += is_title and is_last_line
        return 2 * votes > len(lists) and 2 * len(lists) > len(openers)

    def _heading_rank(self, index: int, precedes_opener: bool, is_extra: bool, usual: int) -> int:
        """A line's rank as a heading, or 0. ``is_extra`` says that the entry above has had its usual lines."""
        rank = self._rank(index)
        if rank == _YEAR or rank > _PLAIN:
            return rank if rank == _YEAR else 0
        following = index + 1
        if following == len(self._units):
            return 0
        opens_list = self._units[following].is_closed or self._units[following].opens_list
        heads_names = precedes_opener or (opens_list and self._names[following] > 0)
        heads_heading = self._rank(following) == _YEAR or (
            rank < self._rank(following) == _PLAIN and following + 1 < len(self._units) and self._leads[following + 1]
        )
        if rank == _STANDING_OUT:
            return rank if (is_extra or opens_list) and (heads_names or heads_heading or opens_list) else 0
        is_first = index == 0 or not self._is_loose(index - 1) or self._units[index].opens_list
        return rank if is_extra and (heads_names or heads_heading) and (is_first or opens_list or usual < 2) else 0

    def _rank(self, index: int) -> int:
        """The rank that a unit would have as an inferred heading, or more than any if it cannot be one."""
        unit, line = self._units[index], self._firsts[index]
        if unit.stop - unit.first == 1 and self._is_loose(index):
            if self._source.is_year(line):
                return _YEAR
            if self._source.may_be_a_heading(line) and self._repeats[self._texts[index]] <= _MOST_REPEATS:
                return _STANDING_OUT if self._source.stands_out(line) else _PLAIN
        return _PLAIN + 1

    def _is_loose(self, index: int) -> bool:
        if index >= len(self._units):
            return False
        return not (self._units[index].is_closed or self._firsts[index].level or self._firsts[index].furniture)

    def _takes_details(self, index: int, shift: bool) -> bool:
        return not self._is_long(index) or (shift and not self._names[index])

    def _is_long(self, index: int) -> bool:
        line, spans = self._firsts[index], self._source.spans
        named = spans[line.names[-1]][1] - spans[line.names[0]][0] if line.names else 0
        return line.end - line.start - min(named, _LONGEST_NAME * len(line.names)) > _LONGEST_NAME_LINE

    def _names_again(self, index: int, later: int) -> bool:
        """Whether a unit is one name, with which a later one opens: in short, or in another script."""
        if self._names[index] != 1 or not self._leads[later] or self._is_long(index):
            return False
        name, other = (self._source.name_from(self._firsts[each]) for each in (index, later))
        is_rendering = later == index + 1 and name.isascii() != other.isascii() and max(name + other) > "\u0370"
        is_same = set(other.split()) <= set(name.split()) or (is_rendering and self._firsts[index].level > 0)
        return is_same and 2 * len(name) > len(self._texts[index])

    def _joined(self, start: int, stop: int) -> _Piece:
        return _Piece(self._units[start].first, self._units[stop - 1].stop)
