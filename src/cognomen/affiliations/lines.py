"""A document's lines as they were meant, and which of them may say something about a person."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from cognomen.document import BlockKind, Document

Range = tuple[int, int]

_LINE = re.compile(r"[^\n\r\f\v]+")
_WRAPPING_WIDTHS = range(50, 140)
_CITATION = re.compile(
    r"""\bet\ al\b | \b10\.\d{4,5}/ | \bpp\.\ ?\d
    | \((?:19|20)\d\d[a-z]?\)\.?\ [A-Z“"]  # (2019) Title
    | \b(?:19|20)\d\d[a-z]?(?:\.\ [“"]|[;,]\ ?\d+\ ?[:(,])  # 2019. “Title, or 2019;12:
    | \d\)?:\ ?\d+[–−-]\d  # 12: 34-56""",
    re.VERBOSE,
)
_LONGEST_CITATION = 500  # characters
_LONGEST_BREAK, _SHORTEST_RUN = 5, 5  # lines


def lines_of(document: Document) -> list[Range]:
    """The lines, but for references. One that ends inside a name, or only for want of room, goes on in the next."""
    text = document.text
    printed = [line for line in _LINE.finditer(text) if not line[0].isspace()]
    width = max((len(line[0]) for line in printed), default=0)
    is_full = [
        text.count("\n", line.end(), following.start()) == 1 and len(line[0]) + len(following[0].split()[0]) >= width
        for line, following in pairwise(printed)
    ]
    is_wrapped = not document.blocks and width in _WRAPPING_WIDTHS and sum(is_full) > max(2, len(is_full) / 2)
    spans = [(name.start, name.end) for name in document.names]
    lines = [line.span() for line in printed[:1]]
    for line, follows_full in zip(printed[1:], is_full, strict=True):
        if (is_wrapped and follows_full) or is_within(lines[-1][1], spans):
            lines[-1] = (lines[-1][0], line.end())
        else:
            lines.append(line.span())
    return outside(lines, document, "reference")


def without_citations(lines: Sequence[Range], text: str) -> list[Range]:
    """Leave out what reads like a reference, for sources that mark none: a journal is easily taken for an institution.

    In a long run of such lines, the few that show no sign of it are references too.
    """
    runs: list[list[int]] = []
    for index, (start, end) in enumerate(lines):
        if len(_CITATION.findall(text, start, end)) * _LONGEST_CITATION >= end - start:
            if not runs or index - runs[-1][-1] > _LONGEST_BREAK:
                runs.append([])
            runs[-1].append(index)
    cited = {index for run in runs for index in (range(run[0], run[-1] + 1) if len(run) >= _SHORTEST_RUN else run)}
    return [line for index, line in enumerate(lines) if index not in cited]


def outside(lines: Sequence[Range], document: Document, *kinds: BlockKind) -> list[Range]:
    """The lines that are in no block of those kinds."""
    blocks = [(block.start, block.end) for block in document.blocks if block.kind in kinds]
    return [line for line in lines if not is_within(line[0], blocks)]


def names_in(span: Range, document: Document) -> range:
    """The indices of the names that start within a range of the text."""
    first, stop = (bisect_left(document.names, offset, key=attrgetter("start")) for offset in span)
    return range(first, stop)


def is_within(offset: int, spans: Sequence[Range]) -> bool:
    """The spans must be in order."""
    index = bisect_left(spans, (offset + 1, 0))
    return index > 0 and offset < spans[index - 1][1]
