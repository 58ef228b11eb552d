"""Name parts for CoNLL data, which has none."""

from collections.abc import Sequence
from dataclasses import replace

from cognomen.document import Document, Name, Part
from cognomen.finder import load
from cognomen.names.words import words
from cognomen.progress import say
from cognomen.tagging.annotations import ENTITIES


def with_parts(documents: Sequence[Document]) -> list[Document]:
    """Divide the undivided names of CoNLL documents with the bundled model, and mark them as model-labelled."""

    def undivided(document: Document) -> list[Name]:
        return [name for name in document.names if not name.parts] if ENTITIES in document.fields else []

    texts = list(dict.fromkeys(name.text for document in documents for name in undivided(document)))
    if not texts:
        return list(documents)
    say(f"parsing {len(texts):,} distinct names with the bundled model: their parts are model-labelled")
    parts = {text: _covering(text, parsed) for text, parsed in zip(texts, load().parse_all(texts), strict=True)}

    def divided(name: Name) -> Name:
        moved = (Part(name.start + start, name.start + end, role) for start, end, role in parts[name.text])
        return replace(name, parts=tuple(moved))

    def labelled(document: Document) -> Document:
        names = tuple(name if name.parts else divided(name) for name in document.names)
        return replace(document, names=names, fields={**document.fields, "parts_labelled_by": "model"})

    return [labelled(document) if undivided(document) else document for document in documents]


def _covering(text: str, parsed: Name | None) -> list[Part]:
    """The parts of a parsed name. The labels say that all of ``text`` is the name, so words left out join it."""
    if parsed is None:
        return []
    spans = words(text)
    before = [Part(start, end, "given") for start, end in spans if end <= parsed.start]
    return [*before, *parsed.parts, *(Part(start, end, "last") for start, end in spans if start >= parsed.end)]
