"""Labelled text, and what the network should say of each of its tokens.

References have all their fields marked. Real pages have only their authors, so that most of their tokens may take any
of several labels.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from cognomen.document import Document
from cognomen.tagging.tokens import Ints
from cognomen.works import model
from cognomen.works.model import AUTHOR, BOUNDS, EDITOR, LABELS, OTHER, OUTSIDE, TITLE, VENUE, WORK_START, YEAR
from cognomen.works.tokens import Tokens

UNKNOWN = -1
ANY = frozenset(range(len(LABELS)))
_IN_A_WORK = ANY - {OUTSIDE, model.DATELINE}
_ZONES = {"author": AUTHOR, "editor": EDITOR, "title": TITLE, "venue": VENUE}
_ENDS = {TITLE: (model.TITLE_START, model.TITLE_END), VENUE: (model.VENUE_START, model.VENUE_END)}
_LETTERS = re.compile(r"\w(?:.*\w)?", re.DOTALL)
_IN = re.compile(r"\W*(?:In|in|IN|[Dd]ans|en)\b(?! [Vv]i)")
_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
_EDITORS = re.compile(r"\W*(?:eds?|editors?)\b", re.IGNORECASE)
_REACH = 300  # characters on each side of its authors that may belong to a work
_LONG_LINE = 700  # characters, beyond which a line may hold more than its work
_SHORT_LINE = 50  # characters, within which a line is no reference


class Span(NamedTuple):
    """A range whose tokens have one of ``labels``."""

    start: int
    end: int
    labels: frozenset[int]


@dataclass(frozen=True)
class Example:
    """Text is outside any work until a span says otherwise, and a later span overrides an earlier one.

    Works begin at ``starts``. They may also begin at ``possible_starts``, and wherever a token may have any label.
    """

    document: Document
    spans: Sequence[Span] = ()
    starts: Sequence[int] = ()
    possible_starts: Sequence[int] = ()

    def on_one_line(self) -> "Example":
        """Crawlers often drop line breaks."""
        text = re.sub("[\n\t]", " ", self.document.text)
        return replace(self, document=Document(text, names=self.document.names))

    def replacing(self, start: int, end: int, words: str) -> "Example":
        """The plain text with other words in a range. Names that touch the range are dropped."""

        def moved(offset: int) -> int:
            return offset if offset <= start else max(offset, end) + len(words) - (end - start)

        text, kept = self.document.text, (one for one in self.document.names if one.end <= start or end <= one.start)
        names = tuple(replace(name, start=moved(name.start), end=moved(name.end)) for name in kept)
        spans = [Span(moved(first), moved(last), labels) for first, last, labels in self.spans]
        return Example(Document(text[:start] + words + text[end:], names=names), spans, [*map(moved, self.starts)])

    def targets(self, tokens: Tokens) -> Ints:
        """A row for each token: its allowed labels as bits, then 1, 0 or ``UNKNOWN`` for each of ``BOUNDS``."""
        allowed = np.full(len(tokens.starts), _bits({OUTSIDE}))
        bounds = np.zeros((len(allowed), len(BOUNDS)), np.int64)
        for start, end, labels in self.spans:
            place = tokens.within(start, end)
            allowed[place] = _bits(labels)
            bounds[place] = UNKNOWN if TITLE in labels and len(labels) > 1 else 0
            bounds[place, WORK_START] = UNKNOWN if OUTSIDE in labels and TITLE in labels else 0
            if len(labels) == 1 and (ends := _ENDS.get(min(labels))) and place.start < place.stop:
                bounds[place.start, ends[0]] = bounds[place.stop - 1, ends[1]] = 1
        for offsets, target in ((self.possible_starts, UNKNOWN), (self.starts, 1)):
            bounds[tokens.ends.searchsorted(offsets, "right"), WORK_START] = target
        return np.column_stack([allowed, bounds])


def labelled(text: str, start: int, end: int, label: int) -> Iterator[Span]:
    """The range from its first letter or digit to its last: sources differ on the punctuation around a field."""
    if letters := _LETTERS.search(text, start, end):
        yield Span(*letters.span(), frozenset({label}))


def from_reference(reference: Document) -> Example:
    text = reference.text
    spans = [Span(0, len(text), frozenset({OTHER}))]
    for start, end, zone in reference.fields["zones"]:
        if zone == "date":
            spans += [Span(*year.span(), frozenset({YEAR})) for year in _YEAR.finditer(text, start, end)]
        elif zone in _ZONES:
            opening = _IN.match(text, start, end) if zone == "venue" else None
            spans += labelled(text, opening.end() if opening else start, end, _ZONES[zone])
    return Example(Document(text, names=reference.names), spans, [0])


def from_homepage(page: Document) -> Example:
    """A page whose works are known by their authors. One that names no author may still stand near a year."""
    text, lists = page.text, [[page.names[index] for index in work["authors"]] for work in page.fields["works"]]
    if not lists:
        return Example(page)
    ranges = sorted((names[0].start, names[-1].end) for names in lists)
    spans = [Span(year.start() - _REACH // 2, year.end() + _REACH // 4, ANY) for year in _YEAR.finditer(text)]
    spans += [Span(start - _REACH, end + _REACH, ANY) for start, end in ranges]
    lines = [(text.rfind("\n", 0, start) + 1, f"{text}\n".find("\n", end)) for start, end in ranges]
    starts = []
    for (first, last), (start, end), previous in zip(lines, ranges, [(0, -2), *lines], strict=False):
        if last - first < _LONG_LINE and lines.count((first, last)) == 1:
            follows_a_work = previous[1] + 1 == first and last - end > _SHORT_LINE
            spans.append(Span(first if follows_a_work else start, last, _IN_A_WORK))
            starts += [first] * follows_a_work
    authors = {name.start for names in lists for name in names}
    spans += [Span(name.start, name.end, ANY - {AUTHOR}) for name in page.names if name.start not in authors]
    for names in lists:
        label = frozenset({EDITOR if _EDITORS.match(text, names[-1].end) else AUTHOR})
        spans.append(Span(names[0].start, names[-1].end, label))
    return Example(page, spans, starts, [start for start, _ in ranges])


def from_roster(page: Document) -> Example:
    """A page of people, on which only a long line with a year, or a line beside it, may be part of a work."""
    lines = re.finditer(rf"(?m)^(?=.{{{_SHORT_LINE}}}).*{_YEAR.pattern}.*", page.text)
    return Example(page, [Span(line.start() - _REACH // 2, line.end() + _REACH // 2, ANY) for line in lines])


def _bits(labels: frozenset[int] | set[int]) -> int:
    return sum(1 << label for label in labels)
