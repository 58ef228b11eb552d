"""Affiliations and roles that stand behind a footnote mark: "Ida Roe¹" and, elsewhere, "¹Ward 5, Oslo"."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cognomen.affiliations.doubts import dangling
from cognomen.affiliations.passages import beside_a_name
from cognomen.affiliations.phrases import AFFILIATION, ROLE, PhraseTagger
from cognomen.affiliations.values import Findings, Value
from cognomen.affiliations.vocabulary import COUNTRY, INSTITUTION, entry_of, is_role_word
from cognomen.document import Document
from cognomen.layout import Layout, Note

_LEAD_IN = re.compile(r"[^:,]{0,30}(?:address|affiliation)(?:es|s)?:\s*", re.IGNORECASE)
_CONTACT = re.compile(r"[\s;,.(]+(?:(?:E-?mails?|Tel|Phone|Fax)\b|[\w.+-]+@|https?:)", re.IGNORECASE)
_LONGEST_NOTE = 600  # characters
_WIDEST_GAP = 500  # characters between the names of one list, or the notes of one key
_FARTHEST_KEY = 6000  # characters; a first page may print the abstract in between
_FEWEST_SHARING = 3  # names that show a list to use the key of another; fewer may be citations


class _Key(NamedTuple):
    """A run of notes, and what each mark stands for."""

    notes: list[Note]
    values: dict[str, list[Value]]


def footnoted(document: Document, layout: Layout, tagger: PhraseTagger) -> Findings:
    """A list of marked names takes the key that follows it, or else the nearest that has all its numbers."""
    findings = Findings()
    lists = _marked_lists(document, layout)
    keys = _keys(document, layout, tagger) if lists else []
    starts = [document.names[marked[0]].start for marked in lists]
    for marked, (start, following) in zip(lists, pairwise([*starts, len(document.text)]), strict=True):
        end = min(following, document.names[marked[-1]].end + _FARTHEST_KEY)
        used = {mark for index in marked for mark in layout.marks[index]}
        numbers = {mark for mark in used if mark.isdigit()}
        own = [key for key in keys if start < key.notes[0].start < end and used & key.values.keys()]
        shared = [key for key in keys if numbers and numbers <= key.values.keys() and len(marked) >= _FEWEST_SHARING]
        key = next(iter(own or sorted(shared, key=lambda key: abs(key.notes[0].start - start))), _Key([], {}))
        findings.claimed += [(note.start, note.end) for note in key.notes]
        for index in marked:
            findings.values[index] += [value for mark in layout.marks[index] for value in key.values.get(mark, ())]
        # A sign may stand for anything, and a note that is no affiliation still explains its mark.
        below = layout.notes[
            slice(*(bisect_left(layout.notes, at, key=lambda note: note.start) for at in (start, end)))
        ]
        explained = {note.mark for note in (*key.notes, *below)}
        missing = [
            [mark for mark in layout.marks[index] if mark.isalnum() and mark not in explained] for index in marked
        ]
        findings.doubts += dangling(document, marked, missing)
    return findings


def _marked_lists(document: Document, layout: Layout) -> list[list[int]]:
    """The indices of each run of names that carry marks."""
    lists: list[list[int]] = []
    for index in (index for line in layout.lines if line.kind != "reference" for index in line.names):
        if layout.marks[index]:
            if not lists or document.names[index].start - document.names[lists[-1][-1]].end > _WIDEST_GAP:
                lists.append([])
            lists[-1].append(index)
    return lists


def _keys(document: Document, layout: Layout, tagger: PhraseTagger) -> list[_Key]:
    keys: list[_Key] = []
    for note in layout.notes:
        mark, start, end = note
        if end - start > _LONGEST_NOTE or _is_about_people(note, document, layout, tagger):
            continue
        if values := list(_values(document.text, start, end, tagger)):
            if not keys or mark in keys[-1].values or start - keys[-1].notes[-1].end > _WIDEST_GAP:
                keys.append(_Key([], {}))
            keys[-1].notes.append(note)
            keys[-1].values[mark] = values
    return keys


def _is_about_people(note: Note, document: Document, layout: Layout, tagger: PhraseTagger) -> bool:
    """Unlike an institution that is named after someone: "F. Roe Ltd", "Hospital Ana Paz"."""
    names = [document.names[index] for index in layout.names_in(note.start, note.end)]
    if sum(len(name.text) for name in names) <= (note.end - note.start) / 3:
        return False
    beside = (
        document.text[note.start : names[0].start].split()[-1:],
        document.text[names[0].end : note.end].split()[:1],
    )
    return not any(entry_of(word.rstrip(",."), tagger.lexicon) & INSTITUTION for side in beside for word in side)


def _values(text: str, start: int, end: int, tagger: PhraseTagger) -> Iterator[Value]:
    """A note is an affiliation as a whole, after any roles that open it, if the tagger finds that much of it is."""
    if lead_in := _LEAD_IN.match(text, start, end):
        start = lead_in.end()
    if contact := _CONTACT.search(text, start, end):
        end = contact.start()
    passage = beside_a_name(text, start, end)
    phrases = list(tagger.phrases(passage))
    if sum(phrase.stop - phrase.first for phrase in phrases) < len(passage.words) / 3:
        return
    if phrases[0].tag == ROLE and any(map(is_role_word, passage.words[phrases[0].first : phrases[0].stop])):
        yield Value(ROLE, *passage.range_of(phrases[0].first, phrases[0].stop))
        start = passage.spans[phrases[1].first][0] if len(phrases) > 1 else end
    # Unlike "Deceased" or "Equal contribution", an address names an institution or country, or has parts.
    is_known = any(entry_of(word, tagger.lexicon) & (INSTITUTION | COUNTRY) for word in passage.words)
    if any(phrase.tag == AFFILIATION for phrase in phrases) and (is_known or "," in text[start:end]):
        yield Value(AFFILIATION, start, end, stands_alone=True)
