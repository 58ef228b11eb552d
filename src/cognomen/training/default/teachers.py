"""Labels for text that has none, from earlier models. What they do not all see alike is ignored, not learnt."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cognomen.document import Document, Name
from cognomen.models.tagger import Tagger
from cognomen.tagging.assembly import shifted
from cognomen.tagging.tokens import tokenise

Range = tuple[int, int]
_SURE = 0.8
_BATCH = 200  # documents
_PEOPLE = ("author", "editor", "translator")
# Before a capital, a name may be only that of a thing, and all teachers share the fault: "Ida Roe Hall".
_GOES_ON = re.compile(r" [A-Z][a-z]")
_CAPITALISED = re.compile(r"(?<![\w'’-])(?!In\b|Ed)[^\W\d_a-z]\w*")


def agreed(texts: Sequence[str], teachers: Sequence[Tagger]) -> list[Document]:
    """Return the texts with the names of which all teachers are sure; their other names and near misses are ignored."""
    documents = []
    for text, *opinions in zip(texts, *(_opinions(texts, teacher) for teacher in teachers), strict=True):
        sure = ({replace(n, confidence=None) for n in names if (n.confidence or 0) >= _SURE} for names in opinions)
        names = {name for name in set.intersection(*sure) if not _GOES_ON.match(text, name.end)}
        doubted = {(n.start, n.end) for own in opinions for n in own} - {(name.start, name.end) for name in names}
        documents.append(_labelled(text, names, doubted))
    return documents


def zoned(references: Sequence[Document], teachers: Sequence[Tagger]) -> list[Document]:
    """Label references whose ``zones`` tell where their authors and editors stand.

    The teachers read those zones alone, so no name runs on into a title. A capitalised word there that is in no
    name is ignored. People whom the other zones mention are taken from the whole reference.
    """
    zones = [[(start, end) for start, end, kind in d.fields["zones"] if kind in _PEOPLE] for d in references]
    lists = iter(
        agreed([d.text[start:end] for d, own in zip(references, zones, strict=True) for start, end in own], teachers)
    )
    documents = []
    for whole, own in zip(agreed([d.text for d in references], teachers), zones, strict=True):
        names = [name for name in whole.names if not _touches((name.start, name.end), own)]
        doubted = [span for span in whole.ignore if not _touches(span, own)]
        for (start, end), zone in zip(own, lists, strict=False):
            names += [shifted(name, start) for name in zone.names]
            spans = [(name.start, name.end) for name in zone.names]
            if zone.ignore or not all(_touches(word.span(), spans) for word in _CAPITALISED.finditer(zone.text)):
                doubted.append((start, end))
        documents.append(_labelled(whole.text, names, doubted))
    return documents


def _opinions(texts: Sequence[str], teacher: Tagger) -> Iterable[list[Name]]:
    for start in range(0, len(texts), _BATCH):
        batch = tokenise(list(map(Document, texts[start : start + _BATCH])), teacher.tokeniser)
        yield from teacher.decoder.decode(batch, teacher.score(batch), eager=True)


def _labelled(text: str, names: Iterable[Name], doubted: Iterable[Range]) -> Document:
    ignore = tuple(sorted(doubted))
    kept = (name for name in names if not _touches((name.start, name.end), ignore))
    return Document(text, names=tuple(sorted(kept, key=lambda name: name.start)), ignore=ignore)


def _touches(span: Range, others: Iterable[Range]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)
