"""The lines around a document's names, as tokens. A name with its title and footnote marks is one token."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from cognomen.document import BlockKind, Document

Range = tuple[int, int]

NAME, LINE_END, TAB = "<name>", "\n", "\t"

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
MARK = (
    rf"(?:[0-9]{{1,3}}(?![0-9])|[{RAISED[:10]}]{{1,3}}|[{RAISED[10:]}]|(?<![^\W\d])[a-z](?![a-z.'’])|[*∗†‡§¶‖#]{{1,3}})"
)
# A number that words follow is no mark: "Roe, 12 patients", "Roe 3rd Medical Faculty".
_MARKS = re.compile(rf"(?: ?|,(?=\S)){MARK}(?: ?[,–-]? ?{MARK})*+(?![^\W{RAISED}]| (?!and\b)[a-z]+[ ,;)])")
_ADDRESS = r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+\w|(?:https?://|www\.)[^\s,;()]+"
# Marks may also follow degrees or an e-mail address: "Roe, MD, PhD1".
_BEFORE_MARKS = re.compile(rf"(?:[,. ]{{1,3}}(?:{_ADDRESS}|[A-Z][a-z.]{{0,5}}[A-Z][A-Za-z.-]{{0,8}})){{0,8}}+,?")
_TITLES = re.compile(
    r"(?:\b(?:A/|Assoc\.? |Ass\.? )?(?:Drs?|Dra|Profs?|Professors?|Pr|Mr|Mrs|Ms|Miss|Sir|Dame|PD|med)\b\.? ?){1,4}\Z"
)
_LONGEST_TITLES = 30
_LETTER = rf"(?:[^\W\d_{RAISED}]|[\u0300-\u036f])"
_TOKEN = re.compile(rf"\t|{_ADDRESS}|{_LETTER}(?:{_LETTER}|['’.‐‑-](?={_LETTER}))*+|\d+|\S")
_LINE = re.compile(r"[^\n\r\f\v]+")
_LONGEST_NEIGHBOUR, _NEIGHBOURS = 400, 3  # characters and lines: a heading above, or an address below
_WRAPPING_WIDTHS = range(50, 140)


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


def passages(document: Document, lines: Sequence[Range]) -> Iterator[Passage]:
    """Each run of lines that have names, or are short and near one that has."""
    starts = [name.start for name in document.names]
    within = [range(bisect_left(starts, start), bisect_left(starts, end)) for start, end in lines]

    def is_wanted(line: int) -> bool:
        start, end = lines[line]
        nearby = within[max(0, line - _NEIGHBOURS) : line + _NEIGHBOURS + 1]
        return bool(within[line]) or (end - start <= _LONGEST_NEIGHBOUR and any(nearby))

    for wanted, run in groupby(range(len(lines)), is_wanted):
        if wanted:
            passage = Passage([], [], {})
            for line in run:
                _add_line(passage, document, *lines[line], within[line])
            yield passage


def beside_a_name(text: str, start: int, end: int) -> Passage:
    """A stretch of text as if it followed a name and a comma."""
    passage = Passage([NAME, ","], [(start, start)] * 2, {})
    _add_words(passage, text, start, end)
    return Passage([*passage.words, LINE_END], [*passage.spans, (end, end)], {})


def marks_after(text: str, position: int) -> str:
    """The footnote marks, such as "1,2*", of the name that ends at a position."""
    further = _BEFORE_MARKS.match(text, position)
    marks = _MARKS.match(text, position)
    if not marks and further and len(further[0]) > 1:
        marks = _MARKS.match(text, further.end())
    return marks[0] if marks else ""


def _add_line(passage: Passage, document: Document, position: int, end: int, names: range) -> None:
    text = document.text
    for index in names:
        name = document.names[index]
        titles = _TITLES.search(text, max(position, name.start - _LONGEST_TITLES), name.start)
        start = titles.start() if titles else name.start
        _add_words(passage, text, position, start)
        position = marks.end() if (marks := _MARKS.match(text, name.end)) else name.end
        passage.names[len(passage.words)] = index
        passage.words.append(NAME)
        passage.spans.append((start, position))
    _add_words(passage, text, position, end)
    passage.words.append(LINE_END)
    passage.spans.append((end, end))


def _add_words(passage: Passage, text: str, start: int, end: int) -> None:
    for token in _TOKEN.finditer(text, start, end):
        passage.words.append(token[0])
        passage.spans.append(token.span())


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


def outside(lines: Sequence[Range], document: Document, *kinds: BlockKind) -> list[Range]:
    """The lines that are in no block of those kinds."""
    blocks = [(block.start, block.end) for block in document.blocks if block.kind in kinds]
    return [line for line in lines if not is_within(line[0], blocks)]


def is_within(offset: int, spans: Sequence[Range]) -> bool:
    """The spans must be in order."""
    index = bisect_left(spans, (offset + 1, 0))
    return index > 0 and offset < spans[index - 1][1]
