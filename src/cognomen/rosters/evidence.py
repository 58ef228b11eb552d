"""What the page itself says of a member: the words behind their position, and their years in the group."""

from cognomen.rosters.clues import Clue
from cognomen.rosters.cues import OPEN_PERIOD, PERIOD
from cognomen.rosters.mentions import Mention

_LONGEST_QUOTE, _CONTEXT = 120, 40  # characters
_ELSEWHERE = frozenset(f"{how} {kind}" for how in ("after", "under", "said") for kind in ("now", "earlier"))


def evidence_of(mention: Mention, position: Clue | None, former: bool, text: str) -> str | None:
    """The line that says that they have left, if they have, and that of their position, in the page's order."""
    signs = (clue for kind in ("former", "graduated", PERIOD, "now") for clue in mention.clues if clue.cue.kind == kind)
    clues = filter(None, (position, next(signs, None) if former else None))
    return " | ".join(dict.fromkeys(_quote(clue, text) for clue in sorted(clues))) or None


def years_of(mention: Mention, position: Clue | None, former: bool) -> tuple[int | None, int | None]:
    """The first and last year. A lone year is the last of a former member, unless the page says "since"."""
    dates = [clue for clue in mention.clues if clue.cue.years and _is_of_the_stay(clue, position)]
    if position and (beside := [clue for clue in dates if clue.line == position.line]):
        dates = [clue for clue in beside if clue.cue.start > position.cue.start] or beside
    if not dates:
        return None, None
    cue, features = dates[0].cue, dates[0].features
    if cue.kind == PERIOD:
        return cue.years[0], cue.years[1]
    if "last since" in features or "next since" in features or (cue.kind == OPEN_PERIOD and not former):
        return cue.years[0], None
    return None, cue.years[0] if former else None


def _is_of_the_stay(date: Clue, position: Clue | None) -> bool:
    """Not of a neighbour, of another job, or of something else that a biography tells."""
    if date.features[0].endswith(("a name", "beyond")) or not _ELSEWHERE.isdisjoint(date.features):
        return False
    is_beside = position is not None and abs(date.cue.start - position.cue.end) <= _CONTEXT
    return is_beside or date.line.end - date.line.start <= _LONGEST_QUOTE


def _quote(clue: Clue, text: str) -> str:
    """Of a long line, the whole words around the cue."""
    line, cue = clue.line, clue.cue
    if line.end - line.start <= _LONGEST_QUOTE:
        return " ".join(text[line.start : line.end].split())
    start, end = max(line.start, cue.start - _CONTEXT), min(line.end, cue.end + _CONTEXT)
    start = start if start == line.start else max(start, text.find(" ", start, cue.start))
    end = end if end == line.end or (space := text.rfind(" ", cue.end, end)) < 0 else space
    return " ".join(text[start:end].split())
