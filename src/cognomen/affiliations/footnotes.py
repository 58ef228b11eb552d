"""Affiliations and roles that stand behind a footnote mark: "Ida Roe¹" and, elsewhere, "¹Ward 5, Oslo"."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cognomen.affiliations.passages import MARK, Range, beside_a_name, marks_after
from cognomen.affiliations.phrases import AFFILIATION, ROLE, PhraseTagger
from cognomen.affiliations.values import Findings, Value
from cognomen.affiliations.vocabulary import COUNTRY, INSTITUTION, folded, is_role_word
from cognomen.document import Document

_NOTE = re.compile(rf"(?:^|(?<=[;.,:(\s]))({MARK}) ?[.):]?\s*(?=[^\W\d_])")
_OPENING = re.compile(r"\s*(?:(?:Author )?[Aa]ffiliations?:?\s*|\()?")
_TRAILING = re.compile(r"(?:[\s;,.]|\band\b)*\Z")
_LEAD_IN = re.compile(r"[^:]*:\s*")  # "Present address: "
_CONTACT = re.compile(r"[\s;,.(]+(?:(?:E-?mails?|Tel|Phone|Fax)\b|[\w.+-]+@|https?:)", re.IGNORECASE)
_MARK_OR_RUN = re.compile(rf"(\d+) ?[–-] ?(\d+)|{MARK}")
_AFTER_COMMA = re.compile(r", ([\d, ]*\d)\s*(?:and )?")
_LONGEST_NOTE, _LONGEST_RUN = 600, 20
_WIDEST_GAP = 500  # characters between the names of one list, or the notes of one key
_FARTHEST_KEY = 6000  # characters; a first page may print the abstract in between
_FEWEST_SHARING = 3  # names that show a list to use the key of another; fewer may be citations


class _Note(NamedTuple):
    mark: str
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
    text, names = document.text, document.names
    starts = [name.start for name in names]
    lists: list[dict[int, list[str]]] = []
    previous = -_WIDEST_GAP - 1
    for start, end in lines:
        for index in range(bisect_left(starts, start), bisect_left(starts, end)):
            stop = min([end, *starts[index + 1 : index + 2]])
            after_comma = _AFTER_COMMA.fullmatch(text, names[index].end, stop)  # "Ida Roe, 1 Tom Lee, 2"
            if printed := after_comma[1] if after_comma else marks_after(text, names[index].end):
                if starts[index] - previous > _WIDEST_GAP:
                    lists.append({})
                lists[-1][index], previous = list(_marks(printed)), names[index].end
    return lists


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
    starts = [name.start for name in document.names]
    keys: list[dict[str, _Note]] = []
    previous, at_names = 0, set(starts)
    for line in lines:
        for mark, (start, end) in _notes_in(document.text, line, at_names):
            names_someone = bisect_left(starts, start) < bisect_left(starts, end)
            if (
                names_someone
                or end - start > _LONGEST_NOTE
                or not (values := _values(document.text, start, end, tagger))
            ):
                continue
            if not keys or mark in keys[-1] or start - previous > _WIDEST_GAP:
                keys.append({})
            keys[-1][mark], previous = _Note(mark, (start, end), values), end
    return keys


def _notes_in(text: str, line: Range, at_names: set[int]) -> Iterator[tuple[str, Range]]:
    """Each mark that opens a note, and the note. Within a line, a number must count on, unlike a house number."""
    printed = text[slice(*line)]
    openings: list[re.Match[str]] = []
    expected = 1
    for note in _NOTE.finditer(printed):
        mark, before = _plain(note[1]), printed[max(0, note.start() - 5) : note.start()].rstrip()
        opens_line = _OPENING.fullmatch(printed, 0, note.start()) is not None
        is_next = before.endswith((*";.,:(", "and")) and (not mark.isdigit() or int(mark) == expected)
        if openings and mark.isdigit() and note[0][-1].isspace() != openings[0][0][-1].isspace():
            continue  # spaced otherwise than the line's first mark
        if (opens_line or is_next) and not printed[note.end()].islower() and line[0] + note.end() not in at_names:
            openings.append(note)
            expected = int(mark) + 1 if mark.isdigit() else expected
    for note, end in zip(openings, [*(note.start() for note in openings[1:]), len(printed)], strict=False):
        body = _TRAILING.sub("", printed[note.end() : end])
        yield _plain(note[1]), (line[0] + note.end(), line[0] + note.end() + len(body))


def _values(text: str, start: int, end: int, tagger: PhraseTagger) -> list[Value]:
    """A note that is mostly an affiliation or a role is one as a whole."""
    passage = beside_a_name(text, start, end)
    phrases = tagger.phrases(passage)
    is_plausible = {  # unlike "Deceased" or "Equal contribution"
        AFFILIATION: any(tagger.lexicon.get(folded(word), 0) & (INSTITUTION | COUNTRY) for word in passage.words)
        or "," in text[start:end],
        ROLE: any(map(is_role_word, passage.words)),
    }
    for tag in filter(is_plausible.get, (AFFILIATION, ROLE)):
        tagged = [passage.range_of(phrase.first, phrase.stop) for phrase in phrases if phrase.tag == tag]
        if sum(high - low for low, high in tagged) > (end - start) / 2:
            lead_in = _LEAD_IN.match(text, start, tagged[0][0])
            contact = _CONTACT.search(text, start, end)
            return [
                Value(tag, lead_in.end() if lead_in else start, contact.start() if contact else end, stands_alone=True)
            ]
    return []
