"""Labelled text under construction: a list of plain strings, names and ignored stretches."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from cognomen.document import Document, Name, Part, Role
from cognomen.names.scripts import script_of

T = TypeVar("T")


class Printed(NamedTuple):
    """A name as its pieces, each with a role or, between parts, with none. With no role at all it is a bare span."""

    pieces: tuple[tuple[str, Role | None], ...]

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)


class Ignored(NamedTuple):
    text: str


Draft = list[str | Printed | Ignored]


class Sampler(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def one(self, *options: T) -> T:
        """Pick an argument; repeat one to make it likelier."""
        return self.pick(options)


def in_latin(name: Printed) -> bool:
    return script_of(name.text[0]) in ("Latin", None)


def joined(items: Iterable[Draft], separator: str, final: str | None = None) -> Draft:
    """Join drafts, with ``final`` before the last one if given."""
    items = list(items)
    draft: Draft = []
    for number, item in enumerate(items):
        if number:
            draft.append(final if final is not None and number == len(items) - 1 else separator)
        draft += item
    return draft


def to_document(draft: Draft) -> Document:
    names, ignore, texts, position = [], [], [], 0
    for item in draft:
        text = item if isinstance(item, str) else item.text
        if isinstance(item, Ignored):
            ignore.append((position, position + len(text)))
        elif isinstance(item, Printed) and any(map(str.isalpha, text)):  # damage may have erased a name
            parts, start = [], position
            for piece, role in item.pieces:
                if role and piece:
                    parts.append(Part(start, start + len(piece), role))
                start += len(piece)
            names.append(Name(position, start, text, tuple(parts)))
        texts.append(text)
        position += len(text)
    return Document("".join(texts), names=tuple(names), ignore=tuple(ignore))


def to_draft(document: Document) -> Draft:
    """The inverse of ``to_document``, except that an ignored range swallows the names that it touches."""
    text = document.text
    spans: list[tuple[int, int, Name | None]] = []
    marks = [*((name.start, name.end, name) for name in document.names), *((s, e, None) for s, e in document.ignore)]
    for start, end, name in sorted(marks, key=lambda mark: mark[:2]):
        if spans and start < spans[-1][1]:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]), None)
        else:
            spans.append((start, end, name))
    draft: Draft = []
    position = 0
    for start, end, name in spans:
        draft += [text[position:start], Ignored(text[start:end]) if name is None else _printed(text, name)]
        position = end
    return [*draft, text[position:]]


def _printed(text: str, name: Name) -> Printed:
    pieces: list[tuple[str, Role | None]] = []
    position = name.start
    for start, end, role in name.parts:
        pieces += [(text[position:start], None), (text[start:end], role)]
        position = end
    pieces.append((text[position : name.end], None))
    return Printed(tuple(piece for piece in pieces if piece[0]))
