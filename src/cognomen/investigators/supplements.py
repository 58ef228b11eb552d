"""An article that points to a supplement for its list, and the files of one article as one record."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from cognomen.document import Block, Document, Doubt, Name
from cognomen.tagging.assembly import shifted

_BETWEEN = "\n\n"
_OUTSIDE = (
    r"supplements?\b|supplementa\w+ (?!(?-i:[A-Z])\w+ (?-i:[A-Z]))|supporting information"
    r"|additional (?:data )?file|online|web ?(?:site|appendix)|e-?appendix"
    r"|ESM\b|S\d+ (?:text|file|appendix|table|ack)|(?:text|file|appendix|table) S\d|https?:|www\."
    r"|suplementa|supplément|zusatzmaterial"
)
_PLACES = {True: re.compile(rf"(?i)\b(?:{_OUTSIDE})"), False: re.compile(rf"(?i)\b(?:{_OUTSIDE}|appendix)")}
_MEMBERS = (
    r"(?:investigators|collaborators|members(?:hip)?|group authors?|participating (?:cent(?:re|er)s|sites)"
    r"|investigadores|miembros|membros|membres|investigateurs|mitglieder|membri)"
)
_POINTER = re.compile(
    rf"(?i)\b(?:list(?:ing|[ae])?|names|elenco) (?:[^\s.]+ ){{0,12}}?{_MEMBERS}\b"
    rf"|\b{_MEMBERS}\b[^.\n]{{0,120}}?\b(?:listed|named|see|(?:found|provided|given|shown|appears?) (?:in|at|as|on))"
    r"(?:line)?\b"
)
_OWN_PLACE = re.compile(r"(?P<appendix>[Aa](?:pp?[eé]ndi|nn?ex|nhang))|(?P<thanks>[Aa]cknowledg)")
_CAPTION = re.compile(r"(?im)^(?:additional file \d+|S\d+ \w+|\w+ S\d+|supplementary \w+ \d+)\W+(?:\w+ ){0,2}\Z")
_REACH = 200  # characters
_SENTENCE = re.compile(r"(?:[^.\n]|\.(?=\S)){0,200}")


def pointer_to_supplement(text: str, *, has_list: bool) -> tuple[int, int] | None:
    """The range of the words with which a text says that members are listed elsewhere.

    Where the text ``has_list`` itself, a plain "appendix" is taken to be that one.
    """
    for pointer in _POINTER.finditer(text):
        above = text[max(0, pointer.start() - _REACH) : pointer.start()]
        opening = above.rpartition("\n")[2].rpartition(". ")[2]
        rest = _SENTENCE.match(text, pointer.end())
        sentence = opening + pointer[0] + (rest[0] if rest else "")
        if _PLACES[has_list].search(sentence) or _CAPTION.search(above):
            return pointer.start() - len(opening), rest.end() if rest else pointer.end()
    return None


def sections_pointed_to(lines: Iterable[str]) -> set[str]:
    """The article's own sections in which it says that the members are listed."""
    short = (line for line in lines if len(line) <= 2 * _REACH)
    return {place.lastgroup or "" for line in short if (place := _OWN_PLACE.search(line)) and _POINTER.search(line)}


def joined(documents: Sequence[Document]) -> Document:
    """Return the first document with the text, names and notices of the others appended."""
    return reduce(_appended, documents)


def _appended(record: Document, supplement: Document) -> Document:
    offset = len(record.text) + len(_BETWEEN)

    def moved(name: Name) -> Name:
        return shifted(name, offset)

    def moved_doubt(doubt: Doubt) -> Doubt:
        other = tuple(map(moved, doubt.alternative)) if isinstance(doubt.alternative, tuple) else doubt.alternative
        return replace(doubt, start=doubt.start + offset, end=doubt.end + offset, alternative=other)

    # Without a block of its own, plain text would seem to be on the last page of the file before it.
    blocks = supplement.blocks or (Block(0, len(supplement.text)),)
    return replace(
        record,
        text=record.text + _BETWEEN + supplement.text,
        names=(*record.names, *map(moved, supplement.names)),
        marked=(*record.marked, *map(moved, supplement.marked)),
        blocks=(*record.blocks, *(replace(b, start=b.start + offset, end=b.end + offset) for b in blocks)),
        organisations=(
            *record.organisations,
            *(replace(o, start=o.start + offset, end=o.end + offset) for o in supplement.organisations),
        ),
        notices=(*record.notices, *supplement.notices),
        doubts=(*(record.doubts or ()), *map(moved_doubt, supplement.doubts or ())),
        structure=(
            *record.structure,
            *(e._replace(start=e.start + offset, end=e.end + offset) for e in supplement.structure),
        ),
        affiliations={**record.affiliations, **supplement.affiliations},
    )
