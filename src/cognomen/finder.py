"""Documents in, documents with names out."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial, reduce
from pathlib import Path

from cognomen.columns import read_cells
from cognomen.document import Document, Name, Order
from cognomen.errors import InputError, ModelError, Notice
from cognomen.models.bundle import open_bundle
from cognomen.models.loading import load_tagger
from cognomen.models.tagger import Tagger
from cognomen.names.scripts import other_scripts
from cognomen.tagging.marked import completed, is_divided, may_be_several, to_parse
from cognomen.tagging.sections import sections, stitched
from cognomen.tagging.tokens import tokenise

_BATCH_CHARACTERS = 500_000
_BATCH_DOCUMENTS = 2_000
_QUOTED = 20  # characters of a text that a notice shows
_SEVERAL = "{!r} was read as one name, but looks like several; if it is, give each a field of their own"


class Finder:
    """Finds and divides names with one model. Get one from :func:`load`; threads may share it."""

    def __init__(self, tagger: Tagger, label: str = "the model", scripts: Collection[str] = ("Latin",)) -> None:
        self._tagger = tagger
        self._label = label
        self._scripts = scripts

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
        for batch in map(self._noting_several, _batches(inputs)):
            for (document, found), marked in zip(self._found(batch), self._marked(batch), strict=True):
                names = [n for n in found if n.confidence is None or n.confidence >= min_confidence]
                if marked:
                    names = sorted([*marked, *_apart(names, marked)], key=lambda name: name.start)
                yield replace(document, names=tuple(names), notices=self._notices(document), works=None, roster=None)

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
            ordered = [replace(document, order=order) for document in documents] if order else documents
            for found in self._tag(ordered, one_name=True):
                yield found[0] if found else None

    def _found(self, documents: Sequence[Document]) -> Iterator[tuple[Document, Sequence[Name]]]:
        """A spreadsheet's cell is read in the light of its column, and any other document on its own."""
        parse = partial(self._tag, one_name=True) if self.has_parts else None
        cells = iter(read_cells([d for d in documents if d.column], self._decode, parse))
        found = iter(self._decode([d for d in documents if not d.column]))
        return ((cell := next(cells), cell.names) if d.column else (d, next(found)) for d in documents)

    def _notices(self, document: Document) -> tuple[Notice, ...]:
        """Return the document's notices, with one for each script in it that the model was not taught."""
        firsts: dict[str, str] = {}
        for word, script in other_scripts("" if document.fully_marked else document.text, self._scripts):
            firsts.setdefault(script, word[:_QUOTED])
        causes = (
            f"the model was not taught {script} script, as in '{word}'; look for missed names in such text"
            for script, word in firsts.items()
        )
        return tuple(dict.fromkeys((*document.notices, *(Notice(cause, document.id or None) for cause in causes))))

    def _noting_several(self, documents: Sequence[Document]) -> list[Document]:
        """A record's field for one name is trusted, but gets a notice if the model finds several people in it."""
        long = {name.text for d in documents if d.kind == "record" for name in d.marked if may_be_several(name)}
        found = zip(fields := sorted(long), self._decode([Document(field) for field in fields]), strict=True)
        several = {field for field, names in found if sum(bool(name.given and name.last) for name in names) > 1}
        causes = ([_SEVERAL.format(name.text) for name in d.marked if name.text in several] for d in documents)
        return [reduce(Document.noting, own, document) for document, own in zip(documents, causes, strict=True)]

    def _marked(self, documents: Sequence[Document]) -> list[list[Name]]:
        """Return each document's marked names, with the parts that their markup lacks."""
        if not self.has_parts:
            return [list(document.marked) for document in documents]
        undivided = [to_parse(name, d.order) for d in documents for name in d.marked if not is_divided(name)]
        parsed = (next(iter(found), None) for batch in _batches(undivided) for found in self._tag(batch, one_name=True))
        return [[name if is_divided(name) else completed(name, next(parsed)) for name in d.marked] for d in documents]

    def _decode(self, documents: Sequence[Document], *, eager: bool = False) -> list[list[Name]]:
        ranges = [[] if document.fully_marked else sections(document.text) for document in documents]
        texts = (
            Document(d.text[start:end], order=d.order)
            for d, own in zip(documents, ranges, strict=True)
            for start, end in own
        )
        found = (names for batch in _batches(texts) for names in self._tag(batch, eager=eager))
        return [stitched([(start, next(found)) for start, _ in own]) for own in ranges]

    def _tag(self, documents: Sequence[Document], *, one_name: bool = False, eager: bool = False) -> list[list[Name]]:
        batch = tokenise(documents, self._tagger.tokeniser, one_name=one_name)
        if not len(batch):
            return [[] for _ in documents]
        return self._tagger.decoder.decode(batch, self._tagger.score(batch), eager=eager)


def load(model: str | Path | None = None, threads: int = 1) -> Finder:
    """Return a finder for a model's folder, by default the bundled one, that uses at most ``threads`` threads."""
    bundle = open_bundle(model)
    return Finder(load_tagger(bundle, threads=threads), str(bundle.folder), bundle.scripts)


_bundled = cache(load)


def find(text: str) -> list[Name]:
    """Return the names in a text, found by the bundled model. For many texts use ``load().pipe``."""
    return _bundled().find(text)


def parse(name: str, *, order: Order | None = None) -> Name:
    """Parse a string that is known to be one name, with the bundled model."""
    return _bundled().parse(name, order=order)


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


def _apart(names: Iterable[Name], others: Sequence[Name]) -> list[Name]:
    """The names that share no character with any of ``others``, which are ordered and disjoint."""
    ends = [other.end for other in others]
    following = ((name, bisect_right(ends, name.start)) for name in names)
    return [name for name, index in following if index == len(others) or others[index].start >= name.end]
