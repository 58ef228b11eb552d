"""Footnote marks, as in "Ida Roe¹", and the notes that they stand for, as in "¹Ward 5, Oslo"."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cognomen.layout.source import Source
from cognomen.layout.values import Line, Note

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
ADDRESS = r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+\w|(?:https?://|www\.)[^\s,;()]+"
_NUMBER = r"(?:[0-9]{1,3}|(?<! )[0-9]{4}|(?!19|20)[0-9]{4})(?![0-9])"  # after a space, it is not a year
_MARK = rf"(?:{_NUMBER}|[{RAISED[:10]}]{{1,4}}|[{RAISED[10:]}]|(?<![^\W\d])[a-z](?![a-z.'’])|[*∗†‡§¶‖#]{{1,3}})"
# A number that words follow is no mark: "Roe, 12 patients", "Roe 3rd Medical Faculty".
MARKS = re.compile(rf"(?: ?|,(?=\S)){_MARK}(?: ?[,–-]? ?{_MARK})*+(?![^\W{RAISED}]| (?!and\b)[a-z]+[ ,;)])")
# Marks may also follow degrees or an e-mail address: "Roe, MD, PhD1".
_BEFORE_MARKS = re.compile(rf"(?:[,. ]{{1,3}}(?:{ADDRESS}|[A-Z][a-z.]{{0,5}}[A-Z][A-Za-z.-]{{0,8}})){{0,8}}+,?")
_MARK_OR_RUN = re.compile(rf"(\d+) ?[–-] ?(\d+)|{_MARK}")
_AFTER_COMMA = re.compile(rf", ({_MARK}(?:[, ]+{_MARK})*+)\s*(?:and )?")
_LEADING = re.compile(rf"(?:^|[\s,;])({_MARK}(?:,{_MARK})*+) ?(?:(?:Dr|Prof)\.? )?\Z")
_NOTE = re.compile(rf"(?:^|(?<=[;.,:(\s]))({_MARK}) ?[.):]?\s*(?=[^\W\d_])")
_OPENING = re.compile(r"\s*(?:(?:Author )?[Aa]ffiliations?:?\s*|\()?")
_TRAILING = re.compile(r"(?:[\s;,.]|\band\b){0,9}\Z")
_LONGEST_MARKS = 30  # characters
_LONGEST_RUN = 20  # of numbers, as in "1-3"


def marks_of(lines: Sequence[Line], source: Source) -> tuple[tuple[str, ...], ...]:
    printed = (marks for line in lines if line.names for marks in _printed(line, source))
    return tuple(tuple(_spelt_out(marks)) if marks else () for marks in printed)


def _printed(line: Line, source: Source) -> Iterator[str]:
    """The marks of each name in a line. They stand before the names if the first of several has one there."""
    text, spans = source.text, source.spans[line.names.start : line.names.stop]
    edges = [line.start, *(edge for span in spans for edge in span), line.end]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if len(spans) > 1 and _LEADING.match(gaps[0]) and not _after(text, spans[-1][1]):
        yield from (marks[1] if (marks := _LEADING.search(gap[-_LONGEST_MARKS:])) else "" for gap in gaps[:-1])
        return
    for (_, end), gap in zip(spans, gaps[1:], strict=True):
        after_comma = _AFTER_COMMA.fullmatch(gap)  # "Ida Roe, 1 Tom Lee, 2"
        yield after_comma[1] if after_comma else _after(text, end)


def _after(text: str, position: int) -> str:
    further = _BEFORE_MARKS.match(text, position)
    marks = MARKS.match(text, position)
    if not marks and further and len(further[0]) > 1:
        marks = MARKS.match(text, further.end())
    return marks[0] if marks else ""


def _spelt_out(printed: str) -> Iterator[str]:
    for mark in _MARK_OR_RUN.finditer(_plain(printed)):
        if mark[1] and int(mark[2]) - int(mark[1]) < _LONGEST_RUN:
            yield from map(str, range(int(mark[1]), int(mark[2]) + 1))
        else:
            yield mark[0]


def _plain(mark: str) -> str:
    return unicodedata.normalize("NFKC", mark).replace("∗", "*")


def notes_of(lines: Sequence[Line], source: Source) -> tuple[Note, ...]:
    at_names = {start for start, _ in source.spans}
    notes: list[Note] = []
    for before, line in pairwise([None, *lines]):
        continues = before is not None and bool(notes) and notes[-1].start >= before.start
        if line and line.kind != "reference":
            notes += _notes_in(line, notes[-1].mark if continues else "", at_names, source.text)
    return tuple(notes)


def _notes_in(line: Line, above: str, at_names: set[int], text: str) -> Iterator[Note]:
    """``above`` is the mark of a note in the line before. Within a line, a number must count on, unlike a house number.

    A mark before a name is that name's, unless it counts on from a note: an institution may be named after someone.
    """
    printed = text[line.start : line.end]
    openings: list[re.Match[str]] = []
    expected, is_in_key = int(above) + 1 if above.isdigit() else 1, bool(above)
    for note in _NOTE.finditer(printed):
        mark, before = _plain(note[1]), printed[max(0, note.start() - 5) : note.start()].rstrip()
        opens_line = note.start() < _LONGEST_MARKS and _OPENING.fullmatch(printed, 0, note.start()) is not None
        is_set_apart = before.endswith((*";.,:(", "and"))
        counts_on = mark.isdigit() and int(mark) == expected
        is_next = counts_on and (is_set_apart or bool(openings)) if mark.isdigit() else is_set_apart
        if openings and mark.isdigit() and note[0][-1].isspace() != openings[0][0][-1].isspace():
            continue  # spaced otherwise than the line's first mark
        if len(mark) == len("2019") and not counts_on:
            continue  # a year or a postal code
        is_names = line.start + note.end() in at_names and not (counts_on and is_in_key)
        if (opens_line or is_next) and not printed[note.end()].islower() and not is_names:
            openings.append(note)
            expected, is_in_key = int(mark) + 1 if mark.isdigit() else expected, True
    for note, end in zip(openings, [*(note.start() for note in openings[1:]), len(printed)], strict=False):
        body = printed[note.end() : end]
        trailing = _TRAILING.search(body, max(0, len(body) - _LONGEST_MARKS))
        start = line.start + note.end()
        yield Note(_plain(note[1]), start, start + (trailing.start() if trailing else len(body)))
