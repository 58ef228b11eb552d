"""Affiliations and roles that stand behind a footnote mark: "Ida Roe¹" and, elsewhere, "¹Ward 5, Oslo"."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cognomen.affiliations.lines import Range, names_in
from cognomen.affiliations.passages import MARK, beside_a_name, marks_after
from cognomen.affiliations.phrases import AFFILIATION, ROLE, PhraseTagger
from cognomen.affiliations.values import Findings, Value
from cognomen.affiliations.vocabulary import COUNTRY, INSTITUTION, entry_of, is_role_word
from cognomen.document import Document, Name

_NOTE = re.compile(rf"(?:^|(?<=[;.,:(\s]))({MARK}) ?[.):]?\s*(?=[^\W\d_])")
_OPENING = re.compile(r"\s*(?:(?:Author )?[Aa]ffiliations?:?\s*|\()?")
_TRAILING = re.compile(r"(?:[\s;,.]|\band\b){0,9}\Z")
_LEAD_IN = re.compile(r"[^:,]{0,30}(?:address|affiliation)(?:es|s)?:\s*", re.IGNORECASE)
_CONTACT = re.compile(r"[\s;,.(]+(?:(?:E-?mails?|Tel|Phone|Fax)\b|[\w.+-]+@|https?:)", re.IGNORECASE)
_MARK_OR_RUN = re.compile(rf"(\d+) ?[–-] ?(\d+)|{MARK}")
_AFTER_COMMA = re.compile(rf", ({MARK}(?:[, ]+{MARK})*+)\s*(?:and )?")
_LEADING = re.compile(rf"(?:^|[\s,;])({MARK}(?:,{MARK})*+) ?(?:(?:Dr|Prof)\.? )?\Z")
_LONGEST_NOTE, _LONGEST_MARKS = 600, 30  # characters
_LONGEST_RUN = 20  # of numbers, as in "1-3"
_WIDEST_GAP = 500  # characters between the names of one list, or the notes of one key
_FARTHEST_KEY = 6000  # characters; a first page may print the abstract in between
_FEWEST_SHARING = 3  # names that show a list to use the key of another; fewer may be citations


class _Note(NamedTuple):
    span: Range
    values: list[Value]


def footnoted(document: Document, lines: Sequence[Range], tagger: PhraseTagger) -> Findings:
    """A list of marked names takes the key that follows it, or else the nearest that has all its numbers."""
    findings = Findings()
    lists = _marked_lists(document, lines)
    keys = _keys(document, lines, tagger) if lists else []
    starts = [document.names[min(marks)].start for marks in lists]
    for marks, (start, following) in zip(lists, pairwise([*starts, len(document.text)]), strict=True):
        end = min(following, document.names[max(marks)].end + _FARTHEST_KEY)
        used = {mark for own in marks.values() for mark in own}
        numbers = {mark for mark in used if mark.isdigit()}
        own = [key for key in keys if start < _start(key) < end and used & key.keys()]
        shared = [key for key in keys if numbers and numbers <= key.keys() and len(marks) >= _FEWEST_SHARING]
        key = next(iter(own or sorted(shared, key=lambda key: abs(_start(key) - start))), {})
        findings.claimed += [note.span for note in key.values()]
        for index, own_marks in marks.items():
            findings.values[index] += [value for mark in own_marks if mark in key for value in key[mark].values]
    return findings


def _start(key: dict[str, _Note]) -> int:
    return next(iter(key.values())).span[0]


def _marked_lists(document: Document, lines: Sequence[Range]) -> list[dict[int, list[str]]]:
    """For each run of names that carry marks, the marks by the name's index."""
    names = document.names
    lists: list[dict[int, list[str]]] = []
    previous = -_WIDEST_GAP - 1
    for line in lines:
        indices = names_in(line, document)
        marks = _printed_marks(document.text, line, [names[index] for index in indices])
        for index, printed in zip(indices, marks, strict=True):
            if printed:
                if names[index].start - previous > _WIDEST_GAP:
                    lists.append({})
                lists[-1][index], previous = list(_marks(printed)), names[index].end
    return lists


def _printed_marks(text: str, line: Range, names: Sequence[Name]) -> Iterator[str]:
    """The marks of each name in a line. They stand before the names if the first of several has one there."""
    edges = [line[0], *(edge for name in names for edge in (name.start, name.end)), line[1]]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if len(names) > 1 and _LEADING.match(gaps[0]) and not marks_after(text, names[-1].end):
        yield from (marks[1] if (marks := _LEADING.search(gap[-_LONGEST_MARKS:])) else "" for gap in gaps[:-1])
        return
    for name, gap in zip(names, gaps[1:], strict=True):
        after_comma = _AFTER_COMMA.fullmatch(gap)  # "Ida Roe, 1 Tom Lee, 2"
        yield after_comma[1] if after_comma else marks_after(text, name.end)


def _marks(printed: str) -> Iterator[str]:
    for mark in _MARK_OR_RUN.finditer(_plain(printed)):
        if mark[1] and int(mark[2]) - int(mark[1]) < _LONGEST_RUN:
            yield from map(str, range(int(mark[1]), int(mark[2]) + 1))
        else:
            yield mark[0]


def _plain(mark: str) -> str:
    return unicodedata.normalize("NFKC", mark).replace("∗", "*")


def _keys(document: Document, lines: Sequence[Range], tagger: PhraseTagger) -> list[dict[str, _Note]]:
    """Each run of notes, by their marks."""
    keys: list[dict[str, _Note]] = []
    previous, at_names = 0, {name.start for name in document.names}
    for mark, (start, end) in (note for line in lines for note in _notes_in(document.text, line, at_names)):
        named = sum(len(document.names[index].text) for index in names_in((start, end), document))
        is_about_people = named > (end - start) / 3  # unlike an institution that is named after someone
        if is_about_people or end - start > _LONGEST_NOTE:
            continue
        if values := _values(document.text, start, end, tagger):
            if not keys or mark in keys[-1] or start - previous > _WIDEST_GAP:
                keys.append({})
            keys[-1][mark], previous = _Note((start, end), values), end
    return keys


def _notes_in(text: str, line: Range, at_names: set[int]) -> Iterator[tuple[str, Range]]:
    """Each mark that opens a note, and the note. Within a line, a number must count on, unlike a house number."""
    printed = text[slice(*line)]
    openings: list[re.Match[str]] = []
    expected = 1
    for note in _NOTE.finditer(printed):
        mark, before = _plain(note[1]), printed[max(0, note.start() - 5) : note.start()].rstrip()
        opens_line = _OPENING.fullmatch(printed, 0, note.start()) is not None
        is_set_apart = before.endswith((*";.,:(", "and"))
        is_next = int(mark) == expected and (is_set_apart or bool(openings)) if mark.isdigit() else is_set_apart
        if openings and mark.isdigit() and note[0][-1].isspace() != openings[0][0][-1].isspace():
            continue  # spaced otherwise than the line's first mark
        if (opens_line or is_next) and not printed[note.end()].islower() and line[0] + note.end() not in at_names:
            openings.append(note)
            expected = int(mark) + 1 if mark.isdigit() else expected
    for note, end in zip(openings, [*(note.start() for note in openings[1:]), len(printed)], strict=False):
        body = _TRAILING.sub("", printed[note.end() : end])
        yield _plain(note[1]), (line[0] + note.end(), line[0] + note.end() + len(body))


def _values(text: str, start: int, end: int, tagger: PhraseTagger) -> list[Value]:
    """A note is an affiliation as a whole, after any roles that open it, if the tagger finds that much of it is."""
    if lead_in := _LEAD_IN.match(text, start, end):
        start = lead_in.end()
    if contact := _CONTACT.search(text, start, end):
        end = contact.start()
    passage = beside_a_name(text, start, end)
    phrases = list(tagger.phrases(passage))
    if sum(phrase.stop - phrase.first for phrase in phrases) < len(passage.words) / 3:
        return []
    values = []
    if phrases[0].tag == ROLE and any(map(is_role_word, passage.words[phrases[0].first : phrases[0].stop])):
        values.append(Value(ROLE, *passage.range_of(phrases[0].first, phrases[0].stop)))
        start = passage.spans[phrases[1].first][0] if len(phrases) > 1 else end
    # Unlike "Deceased" or "Equal contribution", an address names an institution or country, or has parts.
    is_known = any(entry_of(word, tagger.lexicon) & (INSTITUTION | COUNTRY) for word in passage.words)
    if any(phrase.tag == AFFILIATION for phrase in phrases) and (is_known or "," in text[start:end]):
        values.append(Value(AFFILIATION, start, end, stands_alone=True))
    return values
