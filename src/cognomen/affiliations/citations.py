"""What reads like a reference, where the source marks none: a journal is easily taken for an institution."""

import re
from collections.abc import Sequence

from cognomen.layout import Line

_CITATION = re.compile(
    r"""\bet\ al\b | \b10\.\d{4,5}/ | \bpp\.\ ?\d
    | \((?:19|20)\d\d[a-z]?\)\.?\ [A-Z“"]  # (2019) Title
    | \b(?:19|20)\d\d[a-z]?(?:\.\ [“"]|[;,]\ ?\d+\ ?[:(,])  # 2019. “Title, or 2019;12:
    | \d\)?:\ ?\d+[–−-]\d  # 12: 34-56""",
    re.VERBOSE,
)
_LONGEST_CITATION = 500  # characters
_LONGEST_BREAK, _SHORTEST_RUN = 5, 5  # lines


def without_citations(lines: Sequence[Line], text: str) -> list[Line]:
    """In a long run of references, the few lines that show no sign of being one are left out too."""
    runs: list[list[int]] = []
    for index, line in enumerate(lines):
        if len(_CITATION.findall(text, line.start, line.end)) * _LONGEST_CITATION >= line.end - line.start:
            if not runs or index - runs[-1][-1] > _LONGEST_BREAK:
                runs.append([])
            runs[-1].append(index)
    cited = {index for run in runs for index in (range(run[0], run[-1] + 1) if len(run) >= _SHORTEST_RUN else run)}
    return [line for index, line in enumerate(lines) if index not in cited]
