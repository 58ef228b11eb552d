"""CoNLL columns: a token a line, a blank line after each sentence, and ``-DOCSTART-`` between documents."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cognomen.corpus.forms import ROLE_LABELS
from cognomen.document import Document, Part, Role
from cognomen.errors import InputError
from cognomen.tagging.annotations import ANNOTATIONS, ENTITIES
from cognomen.tagging.assembly import assemble
from cognomen.tagging.schemes import BIE, FI, FML, label
from cognomen.tagging.tokens import tokenise

DOCSTART = "-DOCSTART-"
UNKNOWN = "_"
_ENTITY_TAG = re.compile(r"O|([BIESLU])-(\S+)")
_PERSON = ("PER", "PERS", "PERSON")
_AS_IOBES = {"O": "O", "Begin": "B-PER", "Inside": "I-PER", "End": "E-PER", "Single": "S-PER", UNKNOWN: "O"}


class _Row(NamedTuple):
    """A token with its entity tag and, in the columns that we write ourselves, its role."""

    word: str
    tag: str
    role: Role | None = None
    ignored: bool = False


@dataclass
class _Entity:
    kind: str
    start: int
    end: int
    words: list[Part] = field(default_factory=list)
    closed: bool = False


def conll_documents(lines: Iterable[str], source: str) -> Iterator[tuple[str, Document]]:
    """Yield each document with its place. Its text is the tokens between spaces, a sentence a line.

    The last column is an entity tag in IOB1, IOB2 or IOBES; or the last three are BIE, FML and FI. Without any
    ``-DOCSTART-``, each sentence is a document. Entities other than persons are kept in the field ``entities``.
    """
    articles: list[list[tuple[int, list[_Row]]]] = [[]]
    sentence: list[_Row] = []
    for number, line in enumerate(lines, 1):
        columns = line.split()
        if not columns or columns[0] == DOCSTART:
            sentence = []
            if columns:
                articles.append([])
        elif row := _row(columns):
            if not sentence:
                articles[-1].append((number, sentence))
            sentence.append(row)
        elif sentence or not line.startswith("#"):
            raise InputError(
                "neither a JSON object nor CoNLL columns; a line needs a token and, last, a tag such as O or B-PER",
                source,
                f"line {number}",
            )
    if len(articles) == 1:
        articles = [[sentence] for sentence in articles[0]]
    for count, article in enumerate(filter(None, articles), 1):
        yield f"{source}, line {article[0][0]}", _document([rows for _, rows in article], f"{source}#{count}")


def _row(columns: list[str]) -> _Row | None:
    if len(columns) >= 4:
        bie, fml, fi = columns[-3:]
        if bie in _AS_IOBES and fml in (*FML.tags, UNKNOWN) and fi in (*FI.tags, UNKNOWN):
            return _Row(columns[0], _AS_IOBES[bie], ROLE_LABELS.get(fml), ignored=bie == UNKNOWN)
    return _Row(columns[0], columns[-1]) if len(columns) > 1 and _ENTITY_TAG.fullmatch(columns[-1]) else None


def _document(sentences: list[list[_Row]], identifier: str) -> Document:
    text = "\n".join(" ".join(row.word for row in rows) for rows in sentences)
    entities: list[_Entity] = []
    ignore: list[tuple[int, int]] = []
    start = 0
    for rows in sentences:
        for number, row in enumerate(rows):
            end = start + len(row.word)
            edge, _, kind = row.tag.partition("-")
            if row.ignored:
                ignore.append((ignore.pop()[0] if ignore and ignore[-1][1] == start - 1 else start, end))
            if kind:
                last = entities[-1] if entities and number else None
                if not (last and edge in "IEL" and (last.kind, last.end, last.closed) == (kind, start - 1, False)):
                    entities.append(last := _Entity(kind, start, end))
                last.end, last.closed = end, edge in "ELSU"
                if row.role:
                    last.words.append(Part(start, end, row.role))
            start = end + 1
    names = [assemble(text, one.start, one.end, one.words) for one in entities if one.kind.upper() in _PERSON]
    others = [[entity.start, entity.end, entity.kind] for entity in entities if entity.kind.upper() not in _PERSON]
    return Document(text, identifier, tuple(names), ignore=tuple(ignore), fields={ENTITIES: others})


def conll_columns(document: Document) -> str:
    """Return a document as rows of token, BIE, FML and FI, with ``_`` for what the labels leave open.

    A line of text is a sentence, unless a name runs on.
    """
    batch = tokenise([document])
    labels = label(batch)
    heads = [ANNOTATIONS[scheme.name] for scheme in (BIE, FML, FI)]
    tags = zip(*(np.array([*head.scheme.tags, UNKNOWN])[head.settled(labels)] for head in heads), strict=True)
    lines = [f"{DOCSTART} O O O", ""]
    for number, row in zip(batch.type_of.tolist(), tags, strict=True):
        token = batch.types[number]
        if not token[0].isspace():
            lines.append(" ".join(["".join(token.split()), *row]))
        elif token[0] != "\t" and row[0] != "Inside" and lines[-1]:
            lines.append("")
    return "\n".join(lines).rstrip("\n") + "\n\n"
