"""Clues: cues as they bear on one person, and the lines above that may govern an entry as headings do."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cognomen.layout import Entry, Line
from cognomen.rosters.cues import POSITION_OF, TELLING, Cue
from cognomen.rosters.wording import Wording, size

MOST_CUES = 8  # of one line
_MOST_CLUES = 20  # of an entry, and of the lines above it
_TOPICS = dict.fromkeys(POSITION_OF, "position") | {"former": "time", "current": "time"}
_TOPICS |= {"people": "matter", "other": "matter"}
_LONGEST_LABEL = 100  # characters
_UNRANKED = 7


class Clue(NamedTuple):
    """``place`` is "line", "card", "heading" or "label". The first of the ``features`` says more closely where."""

    cue: Cue
    line: Line
    place: str
    features: list[str]


def clues_in(line: Line, wording: Wording, place: str, features: Sequence[str]) -> list[Clue]:
    cues = enumerate(wording.cues[:MOST_CUES])
    return [Clue(cue, line, place, [*features, *wording.features(index)]) for index, cue in cues]


def weighed(around: Sequence[Clue], above: Sequence[Clue], year: int) -> list[Clue]:
    """The clues to position and time, each with how it stands to the others. ``year`` is the page's latest."""
    sides = [[clue for clue in side if clue.cue.kind in TELLING][:_MOST_CLUES] for side in (above, around)]
    stated = {(clue.place, POSITION_OF.get(clue.cue.kind)) for side in sides for clue in side}
    for is_own, side in zip((False, True), sides, strict=True):
        facing = next((clue for clue in sides[not is_own] if clue.cue.kind in POSITION_OF), None)
        earlier = {False: 0, True: 0}
        for cue, _, place, features in side:
            position = POSITION_OF.get(cue.kind)
            features += [
                f"{features[0]} is {cue.kind}",
                f"number {min(earlier[not position], 3)} {is_own, not position}",
            ]
            earlier[not position] += 1
            if position:
                features.append(f"{is_own} facing {facing and facing.features[0]}")
                features.append(f"{is_own} {cue.kind} facing {facing and facing.cue.kind}")
                echoes = ("line", "card", "heading", "label")
                features += [f"{place} as {echo}" for echo in echoes if echo != place and (echo, position) in stated]
            elif cue.years:
                features.append(f"{cue.kind} ends {max(-3, min(3, cue.years[-1] - year))}")
    return sides[True] + sides[False]


class Labels:
    """The latest lines that may govern those below, though the layout has them for no heading of theirs.

    Such a line ``stands`` as an earlier "heading", "loose", at the "top" of an entry, or "last" in one.
    """

    def __init__(self, text: str, lines: Sequence[Line], wording: Callable[[Line], Wording]) -> None:
        self._text, self._wording = text, wording
        self._latest: dict[tuple[str, bool], tuple[Line, str, int]] = {}
        self._gaps, gap = {}, 0  # lines from each to the next with a name
        for line in reversed(lines):
            self._gaps[line.start] = gap = 0 if line.names else gap + 1

    def note(self, line: Line, stands: str, section: int) -> None:
        is_short = line.end - line.start <= _LONGEST_LABEL or self._text[line.end - 1] in ":："
        if not is_short or line.names or line.furniture:
            return
        kinds = self._wording(line).kinds
        if "former" in kinds and stands != "last":
            self._latest.clear()
        for topic in filter(None, map(_TOPICS.get, kinds)):
            if stands != "last":
                self._latest.pop((topic, True), None)
            self._latest[topic, stands == "last"] = line, stands, section

    def clues(self, entry: Entry, section: int) -> Iterator[Clue]:
        level = entry.headings[-1].level if entry.headings else 0
        for (topic, _), (line, stands, own_section) in self._latest.items():
            passed = section - own_section
            has_lapsed = passed > (not level) if topic == "position" else passed > 1 and stands != "heading"
            if has_lapsed or line in entry.headings:
                continue
            people = min(size(entry.names.start - line.names.stop), 3)
            features = [f"label {stands} {min(passed, 2)}", f"label before {people}", f"label {size(passed)}"]
            features.append(f"label above a name by {size(self._gaps[line.start])}")
            if stands == "heading" and entry.headings:
                features.append(f"label's rank {max(-1, min(1, (line.level or _UNRANKED) - (level or _UNRANKED)))}")
            clues = clues_in(line, self._wording(line), "label", features)
            yield from (clue for clue in clues if _TOPICS.get(clue.cue.kind) == topic)
