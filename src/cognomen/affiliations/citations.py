"""What reads like a reference, where the source marks none: a journal is easily taken for an institution."""

import re

from cognomen.layout import Entry, Layout, Line

_CITATION = re.compile(
    r"""\bet\ al\b | \b10\.\d{4,5}/ | \bpp\.\ ?\d
    | \((?:19|20)\d\d[a-z]?\)\.?\ [A-Z“"]  # (2019) Title
    | \b(?:19|20)\d\d[a-z]?(?:\.\ [“"]|[;,]\ ?\d+\ ?[:(,])  # 2019. “Title, or 2019;12:
    | \d\)?:\ ?\d+[–−-]\d  # 12: 34-56""",
    re.VERBOSE,
)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b(?! ?[-–~])")
_SHORTEST_TITLE = 20  # characters
_LONGEST_CITATION = 500  # characters
_LONGEST_BREAK, _SHORTEST_RUN = 5, 5  # lines


def without_citations(layout: Layout, text: str) -> list[Line]:
    """In a long run of references, the few lines that show no sign of being one are left out too."""
    works = {line.start for entry in layout.entries if is_work(entry, text) for line in entry.lines}
    lines = [line for line in layout.lines if line.kind != "reference" and line.start not in works]
    runs: list[list[int]] = []
    for index, line in enumerate(lines):
        if len(_CITATION.findall(text, line.start, line.end)) * _LONGEST_CITATION >= line.end - line.start:
            if not runs or index - runs[-1][-1] > _LONGEST_BREAK:
                runs.append([])
            runs[-1].append(index)
    cited = {index for run in runs for index in (range(run[0], run[-1] + 1) if len(run) >= _SHORTEST_RUN else run)}
    return [line for index, line in enumerate(lines) if index not in cited]


def is_work(entry: Entry, text: str) -> bool:
    """Whether the markup holds together a title, authors on a line below it, and a year after those or above all."""
    title, *below = entry.lines
    authors = next((line for line in below if line.names), None)
    if not (entry.is_marked and authors) or title.names or title.end - title.start < _SHORTEST_TITLE:
        return False
    is_under_a_year = any(_YEAR.fullmatch(text, heading.start, heading.end) for heading in entry.headings)
    return is_under_a_year or _YEAR.search(text, authors.start, entry.end) is not None
