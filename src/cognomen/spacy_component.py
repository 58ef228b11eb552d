"""cognomen as a spaCy component: ``nlp.add_pipe("cognomen")`` (docs/pipelines.md)."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import filter_spans

from cognomen.document import Name
from cognomen.finder import load
from cognomen.records import name_record

_LABEL = "PERSON"


class Component:
    """Puts each name into ``doc.spans[spans_key]``, and into ``doc.ents`` where no entity is in the way."""

    def __init__(self, model: str | None, spans_key: str, set_ents: bool, min_confidence: float) -> None:
        self._settings = model, spans_key, set_ents, min_confidence
        self._finder = load(model)
        # These hold plain dictionaries, which survive Doc.to_bytes and nlp.pipe(n_process=...).
        for holder in (Doc, Span):
            if not holder.has_extension("cognomen"):
                holder.set_extension("cognomen", default=None)

    def __reduce__(self) -> tuple[Any, ...]:
        # ONNX Runtime's sessions cannot be pickled, so a spawned process loads its own.
        return Component, self._settings

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        min_confidence = self._settings[-1]
        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            found = self._finder.pipe((doc.text for doc in batch), min_confidence=min_confidence)
            for doc, document in zip(batch, found, strict=True):
                yield self._annotated(doc, document.names)

    def _annotated(self, doc: Doc, names: Iterable[Name]) -> Doc:
        _, spans_key, set_ents, _ = self._settings
        records: list[dict[str, Any]] = [name_record(name) | {"given": name.given} for name in names]
        spans: dict[tuple[int, int], Span] = {}
        for record in records:
            # spaCy's tokens may be wider than a name ("Doe1,2"); the record keeps the exact offsets.
            span = doc.char_span(record["start"], record["end"], label=_LABEL, alignment_mode="expand")
            if span and (span.start, span.end) not in spans:
                span._.cognomen = record
                spans[span.start, span.end] = span
        doc._.cognomen = records
        doc.spans[spans_key] = SpanGroup(doc, name=spans_key, spans=spans.values())
        if set_ents:
            free = [span for span in spans.values() if not any(token.ent_iob_ in ("B", "I") for token in span)]
            doc.set_ents(filter_spans(free), default="unmodified")
        return doc


@Language.factory(
    "cognomen",
    default_config={"model": None, "spans_key": "cognomen", "set_ents": True, "min_confidence": 0.0},
    assigns=["doc.spans", "doc.ents"],
)
def make_component(
    nlp: Language, name: str, model: str | None, spans_key: str, set_ents: bool, min_confidence: float
) -> Component:
    return Component(model, spans_key, set_ents, min_confidence)
