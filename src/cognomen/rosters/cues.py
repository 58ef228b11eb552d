"""Cues: the terms and dates on a page that bear on who is listed, as what, and when."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import compress, count
from typing import Any, NamedTuple

from cognomen.document import Position

# The position that a kind of cue speaks of. Whether it is the person's, here, is for the model to say.
POSITION_OF: dict[str, Position] = {
    "faculty": "faculty", "head": "faculty", "postdoc": "postdoc", "fellow": "postdoc",
    "phd": "phd", "doctorate": "phd", "masters": "masters", "master": "masters",
    "undergraduate": "undergraduate", "bachelor": "undergraduate", "graduate": "student", "student": "student",
    "staff": "staff", "researcher": "staff", "visitor": "visitor", "collaborator": "collaborator",
}  # fmt: skip
YEAR, PERIOD, OPEN_PERIOD = "year", "period", "open period"
# The kinds that tell of position or time. Others are only their context.
TELLING = frozenset((*POSITION_OF, "former", "graduated", "current", "since", "now", YEAR, PERIOD, OPEN_PERIOD))

_UNSPACED = "\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af"  # a token for each character
TOKEN = re.compile(rf"[^\W_{_UNSPACED}]+|[^\s.\-‐'’]")
_YEAR, _MONTH = r"((?:19|20)(?<!\d..)\d\d)(?!\d)", r"(?:0?[1-9]|1[0-2])(?!\d)"
_DATE = re.compile(
    rf"{_YEAR}(?:[./年년-] ?{_MONTH}[月월]?(?:[./-]\d\d(?!\d))?)?[.年년]?度?"
    rf"(?:(?: ?[-–—−~～〜至]+ ?| [a-zà]{{1,3}} )(?:[^\W\d]{{3,9}}\.?,? |{_MONTH}[./])?{_YEAR}"
    r"|[-–~](\d\d)(?!\d)|( ?[-–—−~～〜]+))?"
)
_ACCENT = re.compile("[\u0300-\u036f]")
_SHORTEST_STEM = 3  # letters
_LONGEST_STAY = 15  # years, in a period such as "2019-23"


class Cue(NamedTuple):
    """``term`` is as the model knows it. A date has none, but one year or two."""

    start: int
    end: int
    kind: str
    term: str = ""
    years: tuple[int, ...] = ()


class Terms:
    """Finds terms, given with the kind of each. training/rosters/wording.toml says how they are written."""

    def __init__(self, kinds: Mapping[str, str]) -> None:
        self.kinds = kinds
        self._tree: dict[str, Any] = {}
        self._words: set[str] = set()
        for term in kinds:
            node = self._tree
            for word in re.findall(rf"(?:{TOKEN.pattern})\*?", unaccented(term)):
                node = node.setdefault(word, {})
                self._words.add(word)
            node.setdefault("", term)
        self._stems: dict[str, list[str]] = {}
        for word in sorted(self._words, key=len, reverse=True):
            if word.endswith("*"):
                self._stems.setdefault(word[:_SHORTEST_STEM], []).append(word)
        self._spellings = lru_cache(1 << 16)(self._known_spellings)

    def cues(self, text: str, start: int, end: int) -> list[Cue]:
        """Those in a range of the text, in order."""
        tokens = [*TOKEN.finditer(text, start, end)]
        spellings = [*map(self._spellings, map(re.Match.group, tokens))]
        cues, stop = [*_dates(text, start, end)], 0
        for first in compress(count(), spellings):
            nodes, term, index = [self._tree], "", first
            while nodes and stop <= index < len(tokens):
                nodes = [node[word] for node in nodes for word in spellings[index] if word in node]
                index += 1
                if ending := [node[""] for node in nodes if "" in node]:
                    term, stop = ending[0], index
            if term:
                cues.append(Cue(tokens[first].start(), tokens[stop - 1].end(), self.kinds[term], term))
        return sorted(cues)

    def _known_spellings(self, token: str) -> tuple[str, ...]:
        """The words of terms that match a token, the most exact first."""
        printed = unaccented(token)
        word = printed.lower()
        stems = [stem for stem in self._stems.get(word[:_SHORTEST_STEM], ()) if word.startswith(stem[:-1])]
        return (*filter(self._words.__contains__, dict.fromkeys((printed, word))), *stems)


def unaccented(text: str) -> str:
    return (
        text if text.isascii() else unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    )


def _dates(text: str, start: int, end: int) -> Iterator[Cue]:
    for date in _DATE.finditer(text, start, end):
        first = int(date[1])
        last = int(date[2] or 0) or (first + (int(date[3]) - first) % 100 if date[3] else 0)
        if last >= first and (date[2] or last - first <= _LONGEST_STAY):
            yield Cue(*date.span(), PERIOD, years=(first, last))
        else:
            yield Cue(*date.span(), OPEN_PERIOD if date[4] else YEAR, years=(first,))
