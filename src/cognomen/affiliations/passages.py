"""The lines around a document's names, as tokens. A name with its title and footnote marks is one token."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cognomen.document import Document
from cognomen.layout import Line, Range
from cognomen.layout.marks import ADDRESS, MARKS, RAISED
from cognomen.names.titles import titles_start

NAME, LINE_END, TAB = "<name>", "\n", "\t"

_LETTER = rf"(?:[^\W\d_{RAISED}]|[\u0300-\u036f])"
_TOKEN = re.compile(rf"\t|{ADDRESS}|{_LETTER}(?:{_LETTER}|['’.‐‑-](?={_LETTER}))*+|\d+(?:(?:st|nd|rd|th)\b)?|\S")
_PLAIN_PUNCTUATION = dict(zip("、，،；؛：（）。", ",,,;;:().", strict=True))
_BLANK = re.compile(r"\s*")
_LONGEST_NEIGHBOUR, _NEIGHBOURS = 400, 3  # characters and lines: a heading above, or an address below


@dataclass(frozen=True, slots=True)
class Passage:
    """``words`` are the tokens' text, or ``NAME``. ``names`` gives the index in the document for each such token."""

    words: list[str]
    spans: list[Range]
    names: dict[int, int]

    def range_of(self, first: int, stop: int) -> Range:
        """Where the tokens stand in the text, with the dot that closes "Ph.D."."""
        has_dot = "." in self.words[stop - 1] and self.words[stop] == "."
        return self.spans[first][0], self.spans[stop if has_dot else stop - 1][1]

    def holder_of(self, token: int) -> int | None:
        """The index of the name that stands right before a token, punctuation aside."""
        token -= 1
        while token > 0 and self.words[token] in (",", "(", ".", TAB):
            token -= 1
        return self.names.get(token)


def passages(document: Document, lines: Sequence[Line]) -> Iterator[Passage]:
    """Each run of lines that have names, or are short and near one that has."""
    runs: list[list[Line]] = []
    for index, line in enumerate(lines):
        nearby = lines[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1]
        if line.names or (line.end - line.start <= _LONGEST_NEIGHBOUR and any(near.names for near in nearby)):
            if not runs or not _BLANK.fullmatch(document.text, runs[-1][-1].end, line.start):
                runs.append([])
            runs[-1].append(line)
    return (passage_of(document, run) for run in runs if any(line.names for line in run))


def passage_of(document: Document, lines: Sequence[Line]) -> Passage:
    passage = Passage([], [], {})
    for line in lines:
        _add_line(passage, document, line)
    return passage


def beside_a_name(text: str, start: int, end: int) -> Passage:
    """A stretch of text as if it followed a name and a comma."""
    passage = Passage([NAME, ","], [(start, start)] * 2, {})
    _add_words(passage, text, start, end)
    return Passage([*passage.words, LINE_END], [*passage.spans, (end, end)], {})


def label_of(text: str, start: int, end: int) -> Passage:
    """A stretch of text as if it were the line above a name."""
    passage = Passage([], [], {})
    _add_words(passage, text, start, end)
    return Passage([*passage.words, LINE_END, NAME, LINE_END], [*passage.spans, *[(end, end)] * 3], {})


def _add_line(passage: Passage, document: Document, line: Line) -> None:
    text, position = document.text, line.start
    for index in line.names:
        name = document.names[index]
        start = max(position, titles_start(text, name.start))
        start = name.start if text[start - 1 : start] == "-" else start  # as in "Notre-Dame"
        _add_words(passage, text, position, start)
        position = marks.end() if (marks := MARKS.match(text, name.end)) else name.end
        passage.names[len(passage.words)] = index
        passage.words.append(NAME)
        passage.spans.append((start, position))
    _add_words(passage, text, position, line.end)
    passage.words.append(LINE_END)
    passage.spans.append((line.end, line.end))


def _add_words(passage: Passage, text: str, start: int, end: int) -> None:
    for token in _TOKEN.finditer(text, start, end):
        passage.words.append(_PLAIN_PUNCTUATION.get(token[0], token[0]))
        passage.spans.append(token.span())
