"""Affiliation letters that plain text has glued to surnames: "Ida Roea,b, Bo Lindb".

The letter lies inside a token, where no tagger can reach it. One name cannot show it either; a byline can.
"""

import re
from dataclasses import replace
from itertools import pairwise

from cognomen.document import Name

_MARKS = "abcdefghijk"
_FURTHER_MARK = re.compile(rf"( ?,? ?)([{_MARKS}])(?![\w.'’-])")
_AFFILIATION = re.compile(rf"^([{_MARKS}]) ?[A-Z][a-z]", re.MULTILINE)
_BETWEEN_AUTHORS = re.compile(rf"(?:[\s,;&*∗†‡§\d]|and\b|(?<=,)[{_MARKS}]\b){{0,24}}")


def without_glued_marks(text: str, names: list[Name]) -> list[Name]:
    """Cut the last letter off each name of a byline in which it can only be a mark.

    That is so where every name ends in an early letter of the alphabet, and either one is followed by a later
    letter (",b") or the letters differ and each opens a line further on.
    """
    if len(names) == 1 and not text.startswith(",", names[0].end):
        return names
    if not any(name.text[-1] in _MARKS for name in names):
        return names
    breaks = [n + 1 for n, (a, b) in enumerate(pairwise(names)) if not _BETWEEN_AUTHORS.fullmatch(text, a.end, b.start)]
    mended: list[Name] = []
    for start, end in pairwise([0, *breaks, len(names)]):
        byline = names[start:end]
        mended += map(_shortened, byline) if _is_marked(text, byline) else byline
    return mended


def _is_marked(text: str, byline: list[Name]) -> bool:
    if not all(name.text[-1] in _MARKS and name.text[-3:].isalpha() and len(name.text) > 2 for name in byline):
        return False
    further = [(mark, name.text[-1]) for name in byline if (mark := _FURTHER_MARK.match(text, name.end))]
    if further:  # marks that follow a space, or are out of order, are the only ones
        return all(mark[1] == "," and mark[2] > glued for mark, glued in further)
    marks, end = {name.text[-1] for name in byline}, byline[-1].end
    return len(marks) > 1 and marks <= set(_AFFILIATION.findall(text, end, end + 3000))


def _shortened(name: Name) -> Name:
    parts = tuple(part._replace(end=min(part.end, name.end - 1)) for part in name.parts)
    return replace(name, end=name.end - 1, text=name.text[:-1], parts=parts)
