"""What a line says, whoever it is said of: its cues, each with the features of its place in the line."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from cognomen.document import Document
from cognomen.layout import Layout, Line
from cognomen.rosters.cues import POSITION_OF, TELLING, TOKEN, Cue, Terms, unaccented

_SIZES = (0, 1, 2, 4, 8, 16, 32, 64, 128, 256)
_REACH = 400  # characters that are read at a line's start, and after each name
_NEIGHBOURS = 6  # cues on each side that bear on one
_SIGNS = frozenset(",;:.()/|\t，、；：。（）")


class Wording(NamedTuple):
    cues: list[Cue]
    features: Callable[[int], list[str]]  # of a cue, by its index; only one that is telling has any
    kinds: tuple[str, ...]
    positions: tuple[str, ...]


size = partial(bisect_left, _SIZES)  # the class of a count or a length


def wording_of(line: Line, document: Document, layout: Layout, terms: Terms) -> Wording:
    text, names = document.text, document.names[line.names.start : line.names.stop]
    edges = [line.start, *(edge for name in names for edge in (name.start, name.end)), line.end]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    cues = [cue for start, end in gaps if end > start for cue in terms.cues(text, start, min(end, start + _REACH))]
    kinds = tuple(dict.fromkeys([cue.kind for cue in cues]))
    if TELLING.isdisjoint(kinds):
        return Wording(cues, lambda _: [], kinds, ())
    length, known = line.end - line.start, sum(cue.end - cue.start for cue in cues) + sum(len(n.text) for n in names)
    shared = [f"line {size(length)}", f"unread {size(length - known)}", f"line is {line.kind} {bool(names)}"]
    shared += [f"line is {kind}" for kind in ("bold", "link") if layout.is_within(line.start, kind)]
    shared += [f"line ends {text[line.end - 1]}"] * (text[line.end - 1] in _SIGNS)

    @cache  # of a page on one line, few cues are ever asked for
    def features(index: int) -> list[str]:
        cue = cues[index]
        return [*shared, *_own_features(cue, line, text), *_among(cues, index, text)] if cue.kind in TELLING else []

    return Wording(cues, features, kinds, tuple(dict.fromkeys(POSITION_OF[k] for k in kinds if k in POSITION_OF)))


def gap_between(text: str, start: int, end: int) -> str:
    """How two things on a line are parted: by a space, a sign, a short word or more."""
    if end - start > 24:
        return "far"
    gap = text[start:end].strip(" .\xa0")
    if any(map(str.isalnum, gap)):
        return "word" if len(gap) < 5 else "words"
    return unaccented(gap[-1:])


def words_around(start: int, end: int, line: Line, text: str) -> tuple[str, str]:
    """The tokens before and after a range, within its line."""
    before = TOKEN.findall(text, max(line.start, start - 16), start)
    after = TOKEN.search(text, end, min(line.end, end + 16))
    return _known_as(before[-1] if before else ""), _known_as(after[0] if after else "")


def _known_as(token: str) -> str:
    return "0" if token.isdecimal() else "A" if token[:1].isupper() else token


def _own_features(cue: Cue, line: Line, text: str) -> list[str]:
    printed, (before, after) = text[cue.start : cue.end], words_around(cue.start, cue.end, line, text)
    lead = text[max(line.start, cue.start - _REACH) : cue.start]
    features = [f"is {cue.kind}", f"term {cue.term}", f"word before {before}", f"word after {after}"]
    features += ["plural"] * printed.endswith(("s", "S", "ы", "и")) + ["small"] * printed.islower()
    features += ["bracketed"] * (lead.count("(") + lead.count("（") > lead.count(")") + lead.count("）"))
    return [*features, f"column {size(len(lead) // 8)}"]


def _among(cues: list[Cue], index: int, text: str) -> list[str]:
    cue, features = cues[index], []
    before, after = cues[max(0, index - _NEIGHBOURS) : index], cues[index + 1 : index + 1 + _NEIGHBOURS]
    for last in before[-1:]:
        features += [f"last {last.kind}", f"last {last.kind} {gap_between(text, last.end, cue.start)}"]
    for later in after[:1]:
        features += [f"next {later.kind}", f"next {later.kind} {gap_between(text, cue.end, later.start)}"]
    features += dict.fromkeys([f"after {each.kind}" for each in before] + [f"before {each.kind}" for each in after])
    rivals = {POSITION_OF.get(each.kind) for each in before + after} - {None, "student", POSITION_OF.get(cue.kind)}
    return [*features, f"rivals {min(len(rivals), 2)}"]
