"""A page as the model reads it: each mention of a person, with the cues of its line, its card and its headings."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from cognomen.document import Document
from cognomen.layout import Entry, Line, layout_of
from cognomen.rosters.clues import MOST_CUES, Clue, Labels, clues_in, weighed
from cognomen.rosters.cues import POSITION_OF, Cue, Terms
from cognomen.rosters.wording import gap_between, size, wording_of, words_around

_LONGEST_LEAD, _LONGEST_TAG = 16, 31  # characters before an entry's name, and of a line such as "Education"
_LINES_ABOVE, _LINES_BELOW = 3, 10
_NOT_LATIN = re.compile("[\u0370-\u1dff\u2e80-\U0010ffff]")
_INITIAL = re.compile(r"\b[A-ZА-Я]\b")
_YEAR = re.compile(r"20(?<![\d–~-]20)(?<![–~-] 20)\d\d(?!\d)")  # one that begins with digits is sought quicker


class Mention(NamedTuple):
    """One name, or two if it is printed in two scripts. ``section`` numbers the page's sections."""

    names: range
    section: int
    features: list[str]
    clues: list[Clue]


class Page:
    """Reads a document once, from top to bottom."""

    def __init__(self, document: Document, terms: Terms) -> None:
        self._text, self._names, self._layout = document.text, document.names, layout_of(document)
        self.wording = cache(partial(wording_of, document=document, layout=self._layout, terms=terms))
        self._cells = cache(self._layout.cells)
        self._numbers = {line.start: number for number, line in enumerate(self._layout.lines)}
        self._headed = {section.headings[-1]: section for section in self._layout.sections if section.headings}
        self._spellings = ["".join(name.text.casefold().split()) for name in document.names]
        self._words = [set(name.text.casefold().split()) for name in document.names]
        self._counts = Counter(self._spellings)
        self._firsts = {spelling: index for index, spelling in reversed([*enumerate(self._spellings)])}
        # Whether a period has ended is judged by the page's other dates, so that results do not change with the day.
        self._year = max(map(int, _YEAR.findall(self._text)), default=0)
        self._credited = {index for work in document.works or () for index in (*work.authors, *work.editors)}
        self._labels = Labels(self._text, self._layout.lines, self.wording)
        self._header: Line | None = None  # of the table that is being read

    def mentions(self) -> Iterator[Mention]:
        """All names in order, but for those of any works that have been found: they are no members, and many."""
        kinds = {kind for heading in self._headed for kind in self.wording(heading).kinds}
        page = [f"page has people {'people' in kinds}", f"page has position {not kinds.isdisjoint(POSITION_OF)}"]
        page.append(f"page lists {min(size(sum(map(self._leads, self._layout.lines)) // 2), 3)}")
        headed: set[str] = set()
        for number, section in enumerate(self._layout.sections):
            named = sum(bool(entry.names) for entry in section.entries)
            shared = [*page, f"section lists {min(size(named), 3)}", f"headings {min(len(section.headings), 2)}"]
            self._header = None
            for heading in section.headings[-1:]:
                cues, _, _, positions = self.wording(heading)
                shared += [f"heading marked {heading.level > 0}", f"heading says {bool(cues)} {bool(heading.names)}"]
                shared += ["heading again"] * (not headed.isdisjoint(positions))
                headed.update(positions)
                entry = Entry(heading.start, heading.end, (heading,), heading.names, section.headings[:-1], False)
                yield from self._mentions_in(entry, number, [*shared, "is a heading"])
                self._labels.note(heading, "heading", number)
            for entry in section.entries:
                yield from self._mentions_in(entry, number, shared)
                self._note_labels(entry, number)

    def _mentions_in(self, entry: Entry, section: int, shared: list[str]) -> Iterator[Mention]:
        names = range(0)
        for line in entry.lines:
            for index in line.names:
                if index in names or index in self._credited:  # ``names`` may have taken it as a rendering
                    continue
                names = range(index, index + 1 + (index + 1 in entry.names and self._is_rendered(index, line)))
                around = [*self._in_line(names, line), *self._in_card(names, line, entry)]
                above = [*self._in_headings(entry), *self._labels.clues(entry, section)]
                seen = dict.fromkeys([f"{clue.features[0]} has {clue.cue.kind}" for clue in around + above])
                features = [*shared, *self._features(names, line, entry), *seen]
                yield Mention(names, section, features, weighed(around, above, self._year))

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
        near = range(max(0, middle - MOST_CUES // 2), min(len(wording.cues), middle + MOST_CUES))
        for index in sorted({*range(max(0, opening - MOST_CUES // 2), opening), *near}):
            cue = wording.cues[index]
            side, gap = ("left", (cue.end, start)) if index < middle else ("right", (end, cue.start))
            others = min(len(self._layout.names_in(*gap)), 2)
            is_nearest = index in (middle - 1, middle)
            place = f"{side} {'past a name' if others else 'beside' if is_nearest else 'further'}"
            place = "opening" if others and index < opening else place
            features = [place]
            if own := wording.features(index):
                features += [f"{side} past {others}", f"{side} {gap_between(self._text, *gap)}", *own]
                features += self._column(cue, line)
            yield Clue(cue, line, "line", features)

    def _in_card(self, names: range, line: Line, entry: Entry) -> Iterator[Clue]:
        """The lines of the entry, and those after it that are still about nobody else."""
        lines, number = self._layout.lines, self._numbers[line.start]
        for index in range(max(self._numbers[entry.start], number - _LINES_ABOVE), number):
            place = "above with a name" if lines[index].names else "above"
            yield from clues_in(lines[index], self.wording(lines[index]), "card", [place, f"above {number - index}"])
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
            if previous.end - previous.start <= _LONGEST_TAG:
                features += [f"under {kind}" for kind in self.wording(previous).kinds]
            features += ["of two"] * (len(line.names) > len(names))
            yield from clues_in(below, self.wording(below), "card", features)
            if is_heading:
                return
            said |= dict.fromkeys(f"said {kind}" for kind in self.wording(below).kinds)

    def _in_headings(self, entry: Entry) -> Iterator[Clue]:
        nearer = False
        for depth, heading in enumerate(reversed(entry.headings)):
            features = ["outer heading" if depth else "heading", f"heading {depth} {nearer}"]
            features.append(f"heading {heading.level > 0} over {min(len(self._headed[heading].entries), 2)}")
            yield from clues_in(heading, self.wording(heading), "heading", features)
            nearer = nearer or bool(self.wording(heading).positions)

    def _column(self, cue: Cue, line: Line) -> list[str]:
        """What the table's header says above a cue."""
        if line.kind != "row" or not self._header:
            return []
        cells = self._cells(line)
        column = cells[min(bisect_left(cells, cue.end, key=itemgetter(1)), len(cells) - 1)].column
        titles = self._cells(self._header)
        index, cues = bisect_left(titles, column, key=itemgetter(2)), self.wording(self._header).cues
        start, end, _ = next((cell for cell in titles[index : index + 1] if cell.column == column), (0, 0, 0))
        first, stop = (bisect_left(cues, edge, key=itemgetter(0)) for edge in (start, end))
        return [f"under {each.kind}" for each in cues[first : min(stop, first + MOST_CUES)]]

    def _note_labels(self, entry: Entry, number: int) -> None:
        for line in entry.lines:
            if line.kind == "row" and not entry.names:
                self._header = line
            if line.names.stop == entry.names.start:
                self._labels.note(line, "top" if entry.names else "loose", number)
            elif line.level or line.end == entry.end:
                self._labels.note(line, "last", number)

    def _leads(self, line: Line) -> bool:
        """Whether a line opens with a name, as an entry does."""
        if not line.names:
            return False
        lead = self._names[line.names.start].start - line.start
        is_first = lead == 0 or (lead <= _LONGEST_LEAD and "adviser" not in self.wording(line).kinds[:1])
        return is_first or line.kind == "row"

    def _is_again(self, index: int) -> bool:
        """Whether a name repeats one just before it, perhaps in short."""
        earlier = slice(max(0, index - 4), index)
        return self._spellings[index] in self._spellings[earlier] or any(
            map(self._words[index].issubset, self._words[earlier])
        )

    def _is_rendered(self, index: int, line: Line) -> bool:
        """Whether the next name is the same in another script."""
        name, other = self._names[index : index + 2]
        gap = self._text[name.end : other.start].strip()
        is_near = len(gap) < 3 and (len(line.names) < 3 or gap in ("(", "（", "", "/"))
        return is_near and bool(_NOT_LATIN.search(name.text)) != bool(_NOT_LATIN.search(other.text))
