"""From tagged tokens to a ``Name``: words become parts, initials are divided and get their dots back."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from cognomen.document import Name, Part, Role
from cognomen.names.initials import is_initials
from cognomen.names.suffixes import ABBREVIATIONS

_WITHIN_A_PART = re.compile(r"[\s.'’‘\-\u2010\u2011\u00ad\u200b-\u200f`´¨]*")
_JOINED = re.compile(r"|\.? ?[\-\u2010\u2011'’] ?|[\-\u2010\u2011]\r?\n *")
_GOES_ON = re.compile(r"[,;:)]|\s*(?:&|and\b|et al|\()")
Word = tuple[int, int, Role]


def assemble(text: str, start: int, end: int, words: Sequence[Word] = (), confidence: float | None = None) -> Name:
    """Return the name at ``text[start:end]``, given the role of each of its words, in order.

    Given names always come out divided: the first word or initial is ``first`` and the rest ``middle``, unless
    the words say that a first name runs on. Without words the name has no parts.
    """
    parts: list[Part] = []
    seen_given = previous_in_full = False
    for word_start, word_end, role in words:
        previous = parts[-1] if parts else None
        if role in ("last", "suffix"):
            if previous and previous.role == role and _WITHIN_A_PART.fullmatch(text, previous.end, word_start):
                word_start = parts.pop().start
            parts.append(Part(word_start, word_end, role))
            continue
        word = text[word_start:word_end]
        # The surname's case matters only to a word in capitals.
        among_capitals = (
            len(word) > 2 and word.isupper() and all(text[s:e].isupper() for s, e, r in words if r == "last")
        )
        in_full = not is_initials(word, among_capitals=among_capitals)
        runs_on = role == "first" and in_full and previous_in_full
        if (
            previous
            and previous.role in ("first", "middle")
            and (
                ((in_full or previous.end < word_start) and _JOINED.fullmatch(text, previous.end, word_start))
                or (runs_on and previous.role == "first" and text[previous.end : word_start].isspace())
            )
        ):
            parts[-1] = Part(previous.start, word_end, previous.role)
        else:
            for piece_end in () if in_full or len(word) == 1 else _initial_starts(word, word_start)[1:]:
                parts.append(Part(word_start, piece_end, "middle" if seen_given else "first"))
                word_start, seen_given = piece_end, True
            parts.append(Part(word_start, word_end, "middle" if seen_given else "first"))
            seen_given = True
        previous_in_full = in_full
    if parts and "." in text[start : end + 1]:
        for number, part in enumerate(parts):
            if text.startswith(".", part.end) and _owns_dot(text, part, start, end):
                parts[number] = Part(part.start, part.end + 1, part.role)
        end = max(end, parts[-1].end)
    return Name(start, end, text[start:end], tuple(parts), confidence)


def shifted(name: Name, offset: int) -> Name:
    """Return the name as it lies in a text that has ``offset`` more characters before it."""
    parts = tuple(Part(start + offset, end + offset, role) for start, end, role in name.parts)
    return replace(name, start=name.start + offset, end=name.end + offset, parts=parts)


def _initial_starts(word: str, offset: int) -> list[int]:
    """Where each initial of "JA" or "JA-P" starts; a hyphen binds two letters into one initial."""
    return [
        offset + i
        for i, letter in enumerate(word)
        if i == 0 or (letter.isupper() and unicodedata.category(word[i - 1])[0] in "LM")
    ]


def _owns_dot(text: str, part: Part, start: int, end: int) -> bool:
    """Whether the dot after a part marks an abbreviation, rather than closing a sentence or an undotted list."""
    word = text[part.start : part.end]
    if part.role == "suffix":
        return word.lower() in ABBREVIATIONS
    if part.end < end:
        return part.role != "last" or (word[-2:-1] == " " and word[-1].isupper())  # "Gil P., Ana"
    if part.role == "last" or not is_initials(word):
        return False
    name = text[start:end]
    return "." in name or "," in name or part.end + 1 == len(text) or _GOES_ON.match(text, part.end + 1) is not None
