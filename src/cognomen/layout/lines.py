"""A document's lines as they were meant: one that ends only for want of room goes on in the next."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import cast

from cognomen.document import BlockKind
from cognomen.layout.source import BULLET, Source
from cognomen.layout.values import Furniture, Line

_LINE = re.compile(r"\S(?:[^\n\r\f\v\x85\u2028\u2029]*\S)?")
_ADJACENT = re.compile(r"[ \xa0]*(?:\r\n|[\n\r])[ \xa0]*")
_RUNS_ON = re.compile(r"(?:[,&，、]|\b(?:and|of|the|for|to|in|by|at|Dr\.?|Prof\.?))\Z")
_SENTENCE_END = re.compile(r"(?:[^\W_]{3}|\d|[)\]”\"])[.!?]\Z")
_ENDS_IN_A_PROPER_NOUN = re.compile(r"(?<!\w)[^\Wa-z]\w*+\)?\Z")
_SMALL_WORD = re.compile(r"[a-z]+(?:[ ,.;)]|: (?!\S*[@/]))")  # but not a field such as "email: ..."
_TITLE = re.compile(r"[^\W\d_a-z][^\W\d_]+(?: [^\W\d_]+)?")
_ENDING = 30  # characters in which those patterns are looked for
_WIDTHS = range(50, 140)  # at which programs wrap text
_SHORTEST_FULL_LINE = 40
_RAG = 3  # characters by which the longest lines may exceed the usual width
_NEARLY_FULL = 0.8  # of the width; in a proportional font, full lines differ in length


def lines_of(source: Source) -> tuple[Line, ...]:
    printed = list(_printed(source))
    width = 0 if source.structure else _wrapping_width(printed, source.text)
    walls = {edge for kind in ("item", "box") for element in source.elements[kind] for edge in element[:2]}
    lines = printed[:1]
    for before, line in pairwise(printed):
        names = range(lines[-1].names.start, line.names.stop)
        breaks_a_name = names.start < line.names.start and source.spans[line.names.start - 1][1] > before.end
        is_walled = before.end in walls or line.start in walls
        if breaks_a_name or (not is_walled and _goes_on(before, line, width, source)):
            lines[-1] = lines[-1]._replace(end=line.end, names=names)
        else:
            lines.append(line)
    return tuple(lines)


def _printed(source: Source) -> Iterator[Line]:
    marked = {
        element.start: element
        for kind in ("row", "heading", "byline", "reference", "members")
        for element in source.elements[kind]
    }
    furniture: list[Furniture] = [kind for kind in ("navigation", "footer") if source.elements[kind]]
    block, named = None, 0
    for match in _LINE.finditer(source.text):
        start, end = match.span()
        block = marked.get(start) or (block if block and start < block.end else None)
        names = range(named, named := source.names_in(start, end).stop)
        margin = next((kind for kind in furniture if source.is_within(start, kind)), None) if furniture else None
        kind, level = (block.kind, block.level) if block else ("paragraph", 0)
        yield Line(start, end, names, cast(BlockKind, kind), level, margin)


def _goes_on(before: Line, line: Line, width: int, source: Source) -> bool:
    text = source.text
    if before.kind != "paragraph" or line.kind != "paragraph":
        return False
    ending = text[max(before.start, before.end - _ENDING) : before.end]
    if not _RUNS_ON.search(ending[-len(" Prof.") :]):
        if source.structure or before.end - before.start < _SHORTEST_FULL_LINE or _SENTENCE_END.search(ending):
            return False
        opens_with_a_name = bool(line.names) and source.spans[line.names[0]][0] == line.start
        is_next_item = opens_with_a_name and _ENDS_IN_A_PROPER_NOUN.search(ending)
        is_full = width and (_is_full(before, line, width, text) or before.end - before.start > _NEARLY_FULL * width)
        is_title = not line.names and _TITLE.fullmatch(text, line.start, line.end)
        if not (_SMALL_WORD.match(text, line.start) or (is_full and not is_next_item and not is_title)):
            return False
    is_adjacent = _ADJACENT.fullmatch(text, before.end, line.start) is not None
    return is_adjacent and not BULLET.match(text, line.start) and text.find("\t", before.start, line.end) < 0


def _wrapping_width(printed: Sequence[Line], text: str) -> int:
    """The width at which plain text was wrapped, or 0. In a long text, a few wide tables do not count."""
    long = [(one, other) for one, other in pairwise(printed) if one.end - one.start > _SHORTEST_FULL_LINE]
    lengths = sorted(line.end - line.start for line, _ in long)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    if width not in _WIDTHS:
        return 0
    full = sum(_is_full(line, following, width - _RAG, text) for line, following in long)
    run_on = sum(_SMALL_WORD.match(text, following.start) is not None for _, following in long)
    return width if full > max(1, len(long) / 2) or run_on > max(1, len(long) / 4) else 0


def _is_full(line: Line, following: Line, width: int, text: str) -> bool:
    """Whether the next word would not have fitted."""
    word = text[following.start : min(following.end, following.start + width)].split(maxsplit=1)[0]
    return line.end - line.start + len(word) >= width
