"""Documents in, documents with names out."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cognomen.columns import with_order
from cognomen.document import Document, Name, Order, Part
from cognomen.errors import InputError, ModelError
from cognomen.models.bundle import open_bundle
from cognomen.models.loading import load_tagger
from cognomen.models.tagger import Tagger
from cognomen.tagging.marked import completed, is_divided, to_parse
from cognomen.tagging.tokens import tokenise

_BATCH_CHARACTERS = 400_000
_BATCH_DOCUMENTS = 2_000
_SECTION = 64_000
_OVERLAP = 500


class Finder:
    """Finds and divides names with one model. Get one from :func:`load`; threads may share it."""

    def __init__(self, tagger: Tagger, label: str = "the model") -> None:
        self._tagger = tagger
        self._label = label

    @property
    def has_parts(self) -> bool:
        """Whether the model divides names; one trained on boundaries alone does not."""
        return self._tagger.decoder.has_parts

    def find(self, text: str) -> list[Name]:
        """Return the names in a text, ordered and disjoint."""
        return list(next(self.pipe([text])).names)

    def pipe(self, inputs: Iterable[str | Document], *, min_confidence: float = 0.0) -> Iterator[Document]:
        """Lazily yield a document with its names for each input, in order.

        Names that a document already has are replaced. Those in its ``marked`` are kept, and divided where the
        markup has not done so.
        """
        for batch in _batches(inputs):
            documents = with_order(batch, self._decode)
            for document, found, marked in zip(
                documents, self._decode(documents), self._marked(documents), strict=True
            ):
                names = [name for name in found if name.confidence is None or name.confidence >= min_confidence]
                if marked:
                    names = sorted([*marked, *_apart(names, marked)], key=lambda name: name.start)
                yield replace(document, names=tuple(names))

    def near_misses(self, document: Document) -> list[Name]:
        """Return what the model nearly took for a name, outside ``document.names``, with its low confidence."""
        return _apart(self._decode([document], eager=True)[0], document.names)

    def parse(self, name: str, *, order: Order | None = None) -> Name:
        """Divide a string that is known to be one name. Titles and degrees around it are left out."""
        (parsed,) = self.parse_all([name], order=order)
        if parsed is None:
            raise InputError(f"{name!r}: no letters, so no name; give one person's name")
        return parsed

    def parse_all(self, names: Iterable[str], *, order: Order | None = None) -> Iterator[Name | None]:
        """Like :meth:`parse` for many strings, in batches; one without any word gives ``None``."""
        if not self.has_parts:
            raise ModelError("finds names but was not trained to divide them; use a model with FML labels", self._label)
        for documents in _batches(names):
            for found in self._tag([replace(document, order=order) for document in documents], one_name=True):
                yield found[0] if found else None

    def _marked(self, documents: Sequence[Document]) -> list[list[Name]]:
        """Return each document's marked names, with the parts that their markup lacks."""
        if not self.has_parts:
            return [list(document.marked) for document in documents]
        undivided = [to_parse(name, d.order) for d in documents for name in d.marked if not is_divided(name)]
        parsed = (next(iter(found), None) for batch in _batches(undivided) for found in self._tag(batch, one_name=True))
        return [[name if is_divided(name) else completed(name, next(parsed)) for name in d.marked] for d in documents]

    def _decode(self, documents: Sequence[Document], *, eager: bool = False) -> list[list[Name]]:
        texts = ["" if document.fully_marked else document.text for document in documents]
        short = [Document(t, order=d.order) for t, d in zip(texts, documents, strict=True) if len(t) <= _SECTION]
        found = iter(self._tag(short, eager=eager))
        return [
            next(found) if len(text) <= _SECTION else self._by_section(document, eager=eager)
            for text, document in zip(texts, documents, strict=True)
        ]

    def _by_section(self, document: Document, *, eager: bool) -> list[Name]:
        """Read a very long text in overlapping sections, so that memory does not grow with it."""
        names: list[Name] = []
        for start in range(0, len(document.text), _SECTION):
            offset, end = _seam(document.text, start - _OVERLAP), _seam(document.text, start + _SECTION + 2 * _OVERLAP)
            section = Document(document.text[offset:end], order=document.order)
            earliest = max(start, names[-1].end if names else 0)
            found = (_shifted(name, offset) for name in self._tag([section], eager=eager)[0])
            names += [name for name in found if earliest <= name.start < start + _SECTION]
        return names

    def _tag(self, documents: Sequence[Document], *, one_name: bool = False, eager: bool = False) -> list[list[Name]]:
        batch = tokenise(documents, self._tagger.tokeniser, one_name=one_name)
        if not len(batch):
            return [[] for _ in documents]
        return self._tagger.decoder.decode(batch, self._tagger.score(batch), eager=eager)


def load(model: str | Path | None = None, threads: int = 1) -> Finder:
    """Return a finder for a model's folder, by default the bundled one, that uses at most ``threads`` threads."""
    bundle = open_bundle(model)
    return Finder(load_tagger(bundle, threads=threads), str(bundle.folder))


def _seam(text: str, position: int) -> int:
    """Return a place shortly before ``position`` that is unlikely to lie inside a name.

    A list that began with half a name would be misread to its end: "Doe, J. Roe, K. Poe" holds "Doe, J.".
    """
    if not 0 < position < len(text):
        return max(0, position)
    separators = (text.rfind(mark, max(0, position - _OVERLAP), position) for mark in "\n;, ")
    return next((found + 1 for found in separators if found >= 0), position)


def _batches(inputs: Iterable[str | Document]) -> Iterator[list[Document]]:
    if isinstance(inputs, str):
        raise TypeError("expected several texts but got one string; put it in a list")
    batch: list[Document] = []
    size = 0
    for item in inputs:
        if not isinstance(item, str | Document):
            raise TypeError(f"expected a str or a Document but got {type(item).__name__}")
        batch.append(Document(item) if isinstance(item, str) else item)
        size += len(batch[-1].text)
        if size >= _BATCH_CHARACTERS or len(batch) >= _BATCH_DOCUMENTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _shifted(name: Name, offset: int) -> Name:
    parts = tuple(Part(start + offset, end + offset, role) for start, end, role in name.parts)
    return replace(name, start=name.start + offset, end=name.end + offset, parts=parts)


def _apart(names: Iterable[Name], others: Sequence[Name]) -> list[Name]:
    """The names that share no character with any of ``others``, which are ordered and disjoint."""
    ends = [other.end for other in others]
    following = ((name, bisect_right(ends, name.start)) for name in names)
    return [name for name, index in following if index == len(others) or others[index].start >= name.end]
