"""Doubts, the quick decisions that are left to a person: raising, announcing and settling them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from cognomen.document import Document, Doubt, Name, Position
from cognomen.errors import Notice
from cognomen.names.initials import is_initials
from cognomen.names.particles import PARTICLES
from cognomen.tagging.assembly import Word, assemble
from cognomen.terminal import printable

EVEN_ODDS = 0.5  # the probability of a doubt that no model has weighed
_ANNOUNCED = 3  # doubts
_CONTEXT, _LONGEST_QUOTE = 25, 120  # characters
_PLACE = re.compile(r"doubt \d+ of \d+")
_COMMA = re.compile("[,،]")
_WORD = re.compile(r"\S+")


def with_doubts(document: Document, doubts: Iterable[Doubt]) -> Document:
    """Return the document with these doubts, the likeliest mistake first, and the ``check`` and notices that follow.

    A cell gets no notices, since its row says why it is to be checked.
    """
    ordered = tuple(sorted(dict.fromkeys(doubts), key=lambda doubt: (-doubt.probability, doubt.start)))
    notices = other_notices(document)
    if document.kind != "cell":
        notices += tuple(_announced(document, ordered, told={notice.cause for notice in notices}))
    return replace(document, doubts=ordered, check=bool(ordered), notices=notices)


def other_notices(document: Document) -> tuple[Notice, ...]:
    """Return the notices that do not announce a doubt."""
    return tuple(notice for notice in document.notices if not _PLACE.match(notice.place or ""))


def settled(document: Document, doubt: Doubt) -> Document:
    """Return the document with a doubt's alternative taken, and without that doubt."""
    other, names = doubt.alternative, document.names
    if isinstance(other, tuple):
        kept = document.keeping(lambda name: not concerns(doubt, name))
        names = tuple(sorted([*kept.names, *other], key=lambda name: name.start))
        document = replace(kept, works=None) if other else kept  # works point to the names by their number
    elif other is not None and doubt.kind == "position":
        stated = partial(replace, position=cast(Position, other), probability=None, evidence=None)
        document = replace(
            document, roster=tuple(stated(m) if concerns(doubt, m.name) else m for m in document.roster or ())
        )
    elif other is not None and doubt.kind == "group":
        names = tuple(replace(name, group=other or None) if concerns(doubt, name) else name for name in names)
    elif other is not None:
        names = tuple(replace(name, affiliation=other or None) if concerns(doubt, name) else name for name in names)
    return with_doubts(replace(document, names=names), (each for each in document.doubts or () if each != doubt))


def concerns(doubt: Doubt, name: Name) -> bool:
    return doubt.start < name.end and name.start < doubt.end


def reading_doubt(text: str, name: Name, probability: float, *, may_be_turned: bool = True) -> Doubt:
    """Return the doubt of a name that may be misread, with the reading that is most often right in its place.

    That has the other order only if the name ``may_be_turned``.
    """
    probability = round(probability, 3)
    if words := _divided_otherwise(text, _words(name), may_be_turned):
        other = replace(name, parts=assemble(text, name.start, name.end, words).parts, confidence=None)
        return Doubt(name.start, name.end, "reading", f"the surname may be '{other.last}'", probability, (other,))
    if name.given and name.last and _COMMA.search(name.text):
        return Doubt(name.start, name.end, "reading", "perhaps cut or divided wrongly", probability)
    return Doubt(name.start, name.end, "name", "perhaps no person, or not the whole name", probability, ())


def _words(name: Name) -> list[Word]:
    return [
        (name.start + word.start(), name.start + word.end(), role)
        for start, end, role in name.parts
        for word in _WORD.finditer(name.text, start - name.start, end - name.start)
    ]


def _divided_otherwise(text: str, words: Sequence[Word], may_be_turned: bool) -> list[Word] | None:
    """Move the word at the surname's edge across it, or else turn the order round. A comma leaves no such choice."""
    suffixes = [word for word in words if word[2] == "suffix"]
    words = [word for word in words if word[2] != "suffix"]
    if len(words) < 2 or _COMMA.search(text, words[0][0], words[-1][1]):
        return None
    # From here on, the surname is the last ``size`` words.
    is_last_first = words[0][2] == "last"
    words = words[::-1] if is_last_first else words
    spellings, size = [text[start:end] for start, end, _ in words], sum(role == "last" for *_, role in words)
    stems = [len(words) - index for index, word in enumerate(spellings) if word.lower() not in PARTICLES]
    stems = [stem for stem in stems if not is_initials(spellings[-stem])]
    if size > 1 and is_initials(spellings[-size]):
        size -= 1
    elif len(shorter := [stem for stem in stems if stem <= size]) > 1:
        size = shorter[0] - 1
    elif longer := [stem for stem in stems if size < stem < len(words)]:
        size = longer[-1]
    elif len(stems) == len(words) and may_be_turned:
        words, size = words[::-1], 1
    elif (
        is_last_first and len(stems) == 1 and size + 1 < len(words)
    ):  # as in "Serna M. E.", where a second surname is shortened
        size += 1
    else:
        return None
    while size + 1 < len(words) and spellings[-size - 1].lower() in PARTICLES:
        size += 1
    divided: list[Word] = [(start, end, "middle") for start, end, _ in words[:-size]]
    return sorted([*divided, *((start, end, "last") for start, end, _ in words[-size:]), *suffixes])


def _announced(document: Document, doubts: Sequence[Doubt], told: set[str]) -> Iterator[Notice]:
    """The first few, and all that say that the source is not whole."""
    for number, doubt in enumerate(doubts, 1):
        if (number <= _ANNOUNCED or doubt.kind == "source") and doubt.reason not in told:
            page = document.page_at(doubt.start) if doubt.end else None
            place = f"doubt {number} of {len(doubts)}" + (f", page {page}" if page else "")
            quote = f": {_in_context(document.text, doubt)}" if doubt.end else ""
            yield Notice(doubt.reason + quote, document.id or None, place)


def _in_context(text: str, doubt: Doubt) -> str:
    quote = text[doubt.start : doubt.end]
    if len(quote) > _LONGEST_QUOTE:
        half = _LONGEST_QUOTE // 2
        quote = f"{quote[:half].rpartition(' ')[0]} ... {quote[-half:].partition(' ')[2]}"
    before = text[max(0, doubt.start - _CONTEXT) : doubt.start]
    after = text[doubt.end : doubt.end + _CONTEXT]
    # Only whole words are shown.
    before = before.split(maxsplit=1)[-1] if doubt.start > _CONTEXT and before.strip() else before
    after = after.rsplit(maxsplit=1)[0] if len(after) == _CONTEXT and after.strip() else after
    return printable(f"{before}[{quote}]{after}")
