"""Which mentions stand together: in one reference or line, and in one list of names."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence

from cognomen.document import Document, Name

# A longer line is a paragraph, or a whole page that lost its line breaks; a title's length of text divides it.
_LONG_LINE = 600
_TITLE = 40
_LINE_END = re.compile("\r\n|[\n\r\f\v\x85\u2028\u2029]")
_SEPARATOR = re.compile(r"[ \xa0.,;*#†‡\d]{0,6}(?:(?:and|&) ?)?")


def passages(document: Document) -> list[list[Name]]:
    """Return the document's names, in order, grouped by the reference or else the line that they stand in."""
    breaks = [0, *(match.end() for match in _LINE_END.finditer(document.text)), len(document.text)]
    references = sorted((block.start, block.end) for block in document.blocks if block.kind == "reference")

    def reference(name: Name) -> int | None:
        index = bisect_right(references, name.start, key=lambda span: span[0]) - 1
        return index if index >= 0 and name.start < references[index][1] else None

    def together(before: Name, after: Name) -> bool:
        if (here := reference(before), there := reference(after)) != (None, None):
            return here == there
        line = bisect_right(breaks, before.end - 1)
        if after.start >= breaks[line]:
            return False
        return breaks[line] - breaks[line - 1] <= _LONG_LINE or after.start - before.end < _TITLE

    return list(_runs(document.names, together))


def lists(document: Document) -> list[list[Name]]:
    """Return each run of two or more names with only commas, "and" or footnote marks between them."""
    runs = _runs(document.names, lambda before, after: _SEPARATOR.fullmatch(document.text, before.end, after.start))
    return [run for run in runs if len(run) > 1]


def _runs(names: Sequence[Name], together: Callable[[Name, Name], object]) -> Iterator[list[Name]]:
    run: list[Name] = []
    for name in names:
        if run and not together(run[-1], name):
            yield run
            run = []
        run.append(name)
    if run:
        yield run
