"""The lines around a document's names, as tokens. A name with its title and footnote marks is one token."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cognomen.affiliations.lines import Range, names_in
from cognomen.document import Document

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


def passages(document: Document, lines: Sequence[Range]) -> Iterator[Passage]:
    """Each run of lines that have names, or are short and near one that has."""
    within = [names_in(line, document) for line in lines]

    def is_wanted(line: int) -> bool:
        start, end = lines[line]
        nearby = within[max(0, line - _NEIGHBOURS) : line + _NEIGHBOURS + 1]
        return bool(within[line]) or (end - start <= _LONGEST_NEIGHBOUR and any(nearby))

    runs: list[list[int]] = []
    for line in filter(is_wanted, range(len(lines))):
        if not runs or not _BLANK.fullmatch(document.text, lines[runs[-1][-1]][1], lines[line][0]):
            runs.append([])
        runs[-1].append(line)
    for run in runs:
        if any(within[line] for line in run):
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
        passage.words.append(_PLAIN_PUNCTUATION.get(token[0], token[0]))
        passage.spans.append(token.span())
