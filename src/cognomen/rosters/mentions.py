"""A page as the model reads it: each mention of a person, with the cues of its line, its card and its headings."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from cognomen.document import Document, Name
from cognomen.layout import Entry, Line, layout_of
from cognomen.rosters.cues import OPEN_PERIOD, PERIOD, POSITION_OF, YEAR, Cue, Terms
from cognomen.rosters.wording import gap_between, size, wording_of, words_around

_TIMES = frozenset(("former", "graduated", "current", "since", "now", YEAR, PERIOD, OPEN_PERIOD))
# A label is a line that may govern those below it although the layout has it for no heading of theirs.
_LABELS = dict.fromkeys(POSITION_OF, "position") | {"former": "time", "current": "time", "people": "topic"}
_LABELS["other"] = "topic"
_LONGEST_LABEL, _LONGEST_LEAD = 100, 16  # characters
_LINES_ABOVE, _LINES_BELOW, _MOST_CUES, _MOST_CLUES = 3, 10, 8, 20
_INITIAL = re.compile(r"\b[A-ZА-Я]\b")
_YEAR = re.compile(r"(?<![\d–~-])(?<![–~-] )20\d\d(?!\d)")


class Clue(NamedTuple):
    """A cue as it bears on one mention. Its ``place`` is "line", "card", "heading" or "label"."""

    cue: Cue
    line: Line
    place: str
    features: list[str]


class Mention(NamedTuple):
    """One name, or two if it is printed in two scripts. ``section`` numbers the page's sections."""

    names: range
    section: int
    features: list[str]
    clues: list[Clue]


class _Label(NamedTuple):
    line: Line
    standing: str
    section: int


class Page:
    def __init__(self, document: Document, terms: Terms) -> None:
        self._text, self._names, self._layout = document.text, document.names, layout_of(document)
        self.wording = cache(lambda line: wording_of(line, document, self._layout, terms))
        self._numbers = {line.start: number for number, line in enumerate(self._layout.lines)}
        self._headed = {section.headings[-1]: section for section in self._layout.sections if section.headings}
        self._spellings = ["".join(name.text.casefold().split()) for name in document.names]
        self._counts = Counter(self._spellings)
        self._firsts = {spelling: index for index, spelling in reversed([*enumerate(self._spellings)])}
        # Whether a period has ended is judged by the page's other dates, so that results do not change with the day.
        self._year = max(map(int, _YEAR.findall(self._text)), default=0)
        self._labels: dict[tuple[str, bool], _Label] = {}
        self._header: Line | None = None

    def mentions(self) -> Iterator[Mention]:
        """All names, in order."""
        leading = sum(self._leads(line) for line in self._layout.lines)
        headed: set[str] = set()
        topics = {
            _LABELS.get(kind) if kind != "people" else kind for h in self._headed for kind in self.wording(h).kinds
        }
        page = [
            f"page lists {min(size(leading // 2), 3)}",
            *(f"page has {t} {t in topics}" for t in ("people", "position")),
        ]
        for number, section in enumerate(self._layout.sections):
            named = sum(bool(entry.names) for entry in section.entries)
            shared = [*page, f"section lists {min(size(named), 3)}"]
            shared.append(f"headings {min(len(section.headings), 2)}")
            self._header = None
            for heading in section.headings[-1:]:
                positions = self.wording(heading).positions
                shared += ["heading again"] * (not headed.isdisjoint(positions)) + [
                    f"heading marked {heading.level > 0}"
                ]
                shared.append(f"heading says {bool(self.wording(heading).cues)} {bool(heading.names)}")
                headed.update(positions)
                entry = Entry(heading.start, heading.end, (heading,), heading.names, section.headings[:-1], False)
                yield from self._mentions_in(entry, number, [*shared, "is a heading"])
                self._note(heading, "heading", number)
            for entry in section.entries:
                yield from self._mentions_in(entry, number, shared)
                self._note_labels(entry, number)

    def _mentions_in(self, entry: Entry, section: int, shared: list[str]) -> Iterator[Mention]:
        index = entry.names.start
        while index < entry.names.stop:
            line = self._layout.line_at(self._names[index].start)
            names = range(index, index + 1 + (index + 1 in entry.names and self._is_rendered(index, line)))
            features = [*shared, *self._features(names, line, entry)]
            around = [*self._in_line(names, line), *self._in_card(names, line, entry)]
            above = [*self._in_headings(entry), *self._in_labels(entry, section)]
            features += dict.fromkeys(f"{clue.features[0]} has {clue.cue.kind}" for clue in (*around, *above))
            yield Mention(names, section, features, self._weighed(around, above))
            index = names.stop

    def _features(self, names: range, line: Line, entry: Entry) -> list[str]:
        text, name, end = self._text, self._names[names.start], self._names[names[-1]].end
        before, after = words_around(name.start, end, line, text)
        spelling = self._spellings[names.start]
        features = [
            f"name in {line.kind} {min(line.level, 3)} {line.furniture}",
            f"name follows {size(name.start - line.start)}",
            f"name precedes {size(line.end - end)}",
            f"name of line {min(names.start - line.names.start, 2)} of {min(size(len(line.names) - len(names)), 5)}",
            f"name of entry {min(names.start - entry.names.start, 2)} of {min(size(len(entry.names) - len(names)), 4)}",
            f"name's line {size(self._numbers[line.start] - self._numbers[entry.start])}",
            f"entry {entry.is_marked} {size(len(entry.lines))}",
            f"name after word {before}",
            f"name before word {after}",
            f"name printed {size(self._counts[spelling] - 1)} {self._firsts[spelling] == names.start}",
            f"name shaped {len(name.parts) == 1} {bool(_INITIAL.search(name.text))}",
        ]
        features += [f"name is {kind}" for kind in ("bold", "link") if self._layout.is_within(name.start, kind)]
        return features + ["name again"] * self._is_again(names.start) + ["first name"] * (names.start == 0)

    def _in_line(self, names: range, line: Line) -> Iterator[Clue]:
        wording, start, end = self.wording(line), self._names[names.start].start, self._names[names[-1]].end
        middle = bisect_left(wording.cues, start, key=itemgetter(0))
        opening = bisect_left(wording.cues, self._names[line.names.start].start, key=itemgetter(0))
        near = range(max(0, middle - _MOST_CUES // 2), min(len(wording.cues), middle + _MOST_CUES))
        for index in sorted({*range(max(0, opening - _MOST_CUES // 2), opening), *near}):
            cue = wording.cues[index]
            side, gap = ("left", (cue.end, start)) if index < middle else ("right", (end, cue.start))
            others = min(len(self._layout.names_in(*gap)), 2)
            is_nearest = index in (middle - 1, middle)
            place = f"{side} {'past a name' if others else 'beside' if is_nearest else 'further'}"
            place = "opening" if others and index < opening else place
            features = [place, f"{side} past {others}", f"{side} {gap_between(self._text, *gap)}"]
            yield Clue(cue, line, "line", [*features, *wording.features[index], *self._column(cue, line)])

    def _in_card(self, names: range, line: Line, entry: Entry) -> Iterator[Clue]:
        """The lines of the entry, and those after it that are still about nobody else."""
        lines, number = self._layout.lines, self._numbers[line.start]
        for index in range(max(self._numbers[entry.start], number - _LINES_ABOVE), number):
            place = "above with a name" if lines[index].names else "above"
            yield from self._clues(lines[index], "card", [place, f"above {number - index}"])
        said: dict[str, None] = {}
        for index, below in enumerate(lines[number + 1 : number + 1 + _LINES_BELOW], number + 1):
            is_anothers = (
                self._leads(below) and below.names.start not in names and not self._is_again(below.names.start)
            )
            is_heading = below in self._headed
            if is_anothers or below.furniture or (is_heading and (below.level or index > number + 2)):
                return
            place = "beyond" if below.start >= entry.end else "below" if index - number < 3 else "far below"
            place = "taken for a heading" if is_heading else place
            features = [place, f"below {size(index - number)}", *said] + ["card's end"] * (below.end == entry.end)
            previous = lines[index - 1]
            if previous.end - previous.start < 2 * _LONGEST_LEAD:
                features += [f"under {kind}" for kind in self.wording(previous).kinds]
            yield from self._clues(below, "card", features + ["of two"] * (len(line.names) > len(names)))
            if is_heading:
                return
            said |= dict.fromkeys(f"said {kind}" for kind in self.wording(below).kinds)

    def _in_headings(self, entry: Entry) -> Iterator[Clue]:
        nearer = False
        for depth, heading in enumerate(reversed(entry.headings)):
            features = ["outer heading" if depth else "heading", f"heading {depth} {nearer}"]
            features.append(f"heading {heading.level > 0} over {min(len(self._headed[heading].entries), 2)}")
            yield from self._clues(heading, "heading", features)
            nearer = nearer or bool(self.wording(heading).positions)

    def _in_labels(self, entry: Entry, section: int) -> Iterator[Clue]:
        for (topic, _), label in self._labels.items():
            passed = section - label.section
            if label.line in entry.headings or (passed > 1 and (topic == "position" or label.standing != "heading")):
                continue
            if passed and topic == "position" and any(heading.level for heading in entry.headings[-1:]):
                continue
            people = min(size(entry.names.start - label.line.names.stop), 3)
            features = [f"label {label.standing} {min(passed, 2)}", f"label before {people}", f"label {size(passed)}"]
            following = self._names[label.line.names.stop].start
            gap = self._numbers[self._layout.line_at(following).start] - self._numbers[label.line.start]
            features.append(f"label above a name by {size(gap)}")
            for heading in entry.headings[-1:] if label.standing == "heading" else ():
                features.append(f"label's rank {max(-1, min(1, (label.line.level or 7) - (heading.level or 7)))}")
            clues = self._clues(label.line, "label", features)
            yield from (clue for clue in clues if _LABELS.get(clue.cue.kind) == topic)

    def _clues(self, line: Line, place: str, features: list[str]) -> Iterator[Clue]:
        wording = self.wording(line)
        for cue, own in zip(wording.cues[:_MOST_CUES], wording.features, strict=False):
            yield Clue(cue, line, place, [*features, *own])

    def _weighed(self, around: Sequence[Clue], above: Sequence[Clue]) -> list[Clue]:
        """The clues to position and time, with how each stands to the others."""
        own = [clue for clue in around if clue.cue.kind in POSITION_OF or clue.cue.kind in _TIMES][:_MOST_CLUES]
        clues = own + [clue for clue in above if clue.cue.kind in POSITION_OF or clue.cue.kind in _TIMES][:_MOST_CLUES]
        stated = {(clue.place, POSITION_OF.get(clue.cue.kind)) for clue in clues}
        # What the other side says first: the entry for a heading's clue, and the headings for the entry's.
        facing = [next((c for c in side if c.cue.kind in POSITION_OF), None) for side in (own, clues[len(own) :])]
        earlier: Counter[tuple[bool, bool]] = Counter()
        for number, (cue, _, place, features) in enumerate(clues):
            position = POSITION_OF.get(cue.kind)
            series = (number < len(own), position is None)
            features += [f"{features[0]} is {cue.kind}", f"number {min(earlier[series], 3)} {series}"]
            earlier[series] += 1
            if position:
                other = facing[number < len(own)]
                features.append(f"{series[0]} facing {other and other.features[0]}")
                features.append(f"{series[0]} {cue.kind} facing {other and other.cue.kind}")
                echoes = ("line", "card", "heading", "label")
                features += [f"{place} as {echo}" for echo in echoes if echo != place and (echo, position) in stated]
            elif cue.years:
                features.append(f"{cue.kind} ends {max(-3, min(3, cue.years[-1] - self._year))}")
        return clues

    def _column(self, cue: Cue, line: Line) -> list[str]:
        """What the table's header says above a cue."""
        if line.kind != "row" or not self._header:
            return []
        column = next((cell.column for cell in self._layout.cells(line) if cell.end >= cue.end), None)
        cells = [cell for cell in self._layout.cells(self._header) if cell.column == column]
        cues = self.wording(self._header).cues
        return [f"under {c.kind}" for cell in cells for c in cues if cell.start <= c.start < cell.end]

    def _note_labels(self, entry: Entry, number: int) -> None:
        for line in entry.lines:
            if line.kind == "row" and not entry.names:
                self._header = line
            if line.names.stop == entry.names.start:
                self._note(line, "top" if entry.names else "loose", number)
            elif line.level or line.end == entry.end:
                self._note(line, "last", number)

    def _note(self, line: Line, standing: str, section: int) -> None:
        is_short = line.end - line.start <= _LONGEST_LABEL or self._text[line.end - 1] in ":："
        if is_short and not line.names and not line.furniture:
            if "former" in self.wording(line).kinds and standing != "last":
                self._labels.clear()
            for topic in filter(None, map(_LABELS.get, self.wording(line).kinds)):
                if standing != "last":
                    self._labels.pop((topic, True), None)
                self._labels[topic, standing == "last"] = _Label(line, standing, section)

    def _leads(self, line: Line) -> bool:
        """Whether a line opens with a name, as an entry does."""
        if not line.names:
            return False
        lead = self._text[line.start : self._names[line.names.start].start]
        return line.kind == "row" or (len(lead) <= _LONGEST_LEAD and "adviser" not in self.wording(line).kinds[:1])

    def _is_again(self, index: int) -> bool:
        """Whether a name repeats one just before it, perhaps in short."""
        words = set(self._names[index].text.casefold().split())
        return any(
            self._spellings[index] == self._spellings[other] or words <= set(self._names[other].text.casefold().split())
            for other in range(max(0, index - 4), index)
        )

    def _is_rendered(self, index: int, line: Line) -> bool:
        """Whether the next name is the same in another script."""
        name, other = self._names[index : index + 2]
        gap = self._text[name.end : other.start].strip()
        is_near = len(gap) < 3 and (len(line.names) < 3 or gap in ("(", "（", "", "/"))
        return is_near and _is_latin(name) != _is_latin(other)


def _is_latin(name: Name) -> bool:
    return not any("\u0370" <= letter < "\u1e00" or letter >= "\u2e80" for letter in name.text)
