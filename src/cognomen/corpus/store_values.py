"""What an annotation store knows about one text, as frozen values. ``store_format`` reads and writes them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from cognomen.document import Block, Document, Doubt, Kind, Name, Organisation
from cognomen.doubts import other_notices
from cognomen.errors import Notice
from cognomen.structure import Element

Span = tuple[int, int]
Choice = Literal["a", "b", "neither"]
Aspect = Literal["reading", "investigator", "group", "affiliation", "role"]

_AS_READ = ("kind", "blocks", "structure", "affiliations", "fields")


@dataclass(frozen=True, slots=True)
class Label:
    """A name, and what people have decided about it.

    ``name.group`` is a key of the annotation's ``groups``. It stays when the person is taken out of the group, and so
    tells which of their mentions stand in its list. ``investigator`` is ``None`` until membership is worked out.
    ``form`` is the form as stored, and ``extra`` holds the keys that this release does not know.
    """

    name: Name
    accepted: bool = False
    investigator: bool | None = None
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    corrected: bool = field(default=False, compare=False)
    form: str | None = field(default=None, compare=False)

    @property
    def start(self) -> int:
        return self.name.start

    @property
    def end(self) -> int:
        return self.name.end


class GroupNames(NamedTuple):
    """Two names for the study group with this key."""

    key: str
    a: str
    b: str


@dataclass(frozen=True, slots=True)
class Dispute:
    """Two readings of a stretch of text, or two names of a study group, and which was chosen.

    They are two annotators', or a ``conflict``: ``a`` was saved first, and ``b`` came from a tab that had not seen it.
    A choice decides only the ``aspects``. ``neither`` is the third choice: for a conflict, what both tabs began with.
    """

    start: int
    end: int
    a: tuple[Label, ...] = ()
    b: tuple[Label, ...] = ()
    choice: Choice | None = None
    conflict: bool = False
    group: GroupNames | None = None
    aspects: tuple[Aspect, ...] = ()
    neither: tuple[Label, ...] = ()


class Row(NamedTuple):
    """A spreadsheet's row: where its cell lies in the table's text, its id without the file's name, and its fields."""

    start: int
    end: int
    place: str
    fields: Mapping[str, Any]


class Origin(NamedTuple):
    """The upload that a document belongs to, its position there, and the options that it was read with."""

    id: str
    position: int
    options: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Annotation:
    """A text with its labels, which are ordered and disjoint. docs/store.md explains each field.

    A spreadsheet is one annotation: its text has a line for each cell, and ``rows`` says where each lies.
    """

    id: str
    text: str
    kind: Kind = "page"
    labels: tuple[Label, ...] = ()
    affiliations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    groups: Mapping[str, str] = field(default_factory=dict)
    disputes: tuple[Dispute, ...] = ()
    ignore: tuple[Span, ...] = ()
    dismissed: tuple[Span, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    settled: tuple[Doubt, ...] = ()
    searched: bool = False
    reviewed: bool = False
    uncertain: bool = False
    comment: str = ""
    blocks: tuple[Block, ...] = ()
    structure: tuple[Element, ...] = ()
    organisations: tuple[Organisation, ...] = ()
    unread: tuple[Span, ...] = ()
    notices: tuple[Notice, ...] = ()
    list_notices: tuple[Notice, ...] = ()
    notices_read: bool = False
    fields: Mapping[str, Any] = field(default_factory=dict)
    rows: tuple[Row, ...] = ()
    annotators: tuple[str, ...] = ()
    source: str | None = None
    original: str | None = None
    origin: Origin | None = None
    changed: tuple[tuple[int, int, float], ...] = ()
    edits: Mapping[str, int] = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, document: Document) -> Self:
        """Return a document's names as labels that nobody has looked at yet."""
        return cls(
            id=document.id,
            text=document.text,
            labels=tuple(map(Label, document.names)),
            doubts=document.doubts or (),
            ignore=document.ignore,
            notices=other_notices(document),
            organisations=document.organisations,
            unread=tuple(_unread_spans(document)),
            **{key: getattr(document, key) for key in _AS_READ},
        )

    @property
    def row(self) -> Mapping[str, Any] | None:
        """The cells of a spreadsheet's row, by title, if the text is one of them."""
        return self.fields.get("row") if self.kind == "cell" else None

    @property
    def is_of_cells(self) -> bool:
        """Whether it is a table, or one of a table's rows."""
        return bool(self.rows) or self.kind == "cell"

    def settling(self, is_settled: Callable[[Doubt], bool]) -> Self:
        """Return the annotation with these of its doubts settled."""
        still_open = tuple(doubt for doubt in self.doubts if not is_settled(doubt))
        return replace(self, doubts=still_open, settled=(*self.settled, *filter(is_settled, self.doubts)))

    @property
    def open_disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.disputes if dispute.choice is None]

    @property
    def is_done(self) -> bool:
        """Whether it is marked as reviewed, and no disagreement is left to settle."""
        return self.reviewed and not self.open_disputes

    @property
    def names_a_group(self) -> bool:
        """Whether the text is evidently about a study group. In another, doubts about members are of no interest."""
        return any(label.investigator and self.group_of(label) for label in self.labels)

    def group_of(self, label: Label) -> str | None:
        """The present name of the study group that a label is a member of."""
        key = label.name.group or ""
        return None if label.investigator is False else self.groups.get(key, key) or None

    def document(self) -> Document:
        """Return the text with its names. Disagreements that nobody has settled are ignored ranges."""
        names = (_in_group(label.name, self.group_of(label)) for label in self.labels)
        disputed = ((dispute.start, dispute.end) for dispute in self.open_disputes if not dispute.group)
        organisations = (each for each in self.organisations if not overlapping(self.labels, each.start, each.end))
        return Document(
            self.text,
            self.id,
            tuple(names),
            ignore=(*self.ignore, *disputed),
            notices=self.notices,
            organisations=tuple(organisations),
            unread=tuple(self.text[slice(*span)] for span in self.unread if not overlapping(self.labels, *span)),
            **{key: getattr(self, key) for key in _AS_READ},
        )


def accepted(labels: Iterable[Label]) -> tuple[Label, ...]:
    return tuple(replace(label, accepted=True) for label in labels)


def in_order(labels: Iterable[Label]) -> tuple[Label, ...]:
    return tuple(sorted(labels, key=lambda label: label.start))


def touching(labels: Sequence[Label], start: int, end: int) -> slice:
    """Return where the labels lie that share a character with ``text[start:end]``."""
    low = bisect_right(labels, start, key=lambda label: label.end)
    return slice(low, bisect_left(labels, end, low, key=lambda label: label.start))


def overlapping(labels: Sequence[Label], start: int, end: int) -> tuple[Label, ...]:
    return tuple(labels[touching(labels, start, end)])


def _unread_spans(document: Document) -> Iterator[Span]:
    """Where each stretch of a cell that was left unread lies: after the one before, and in no name."""
    start = 0
    for stretch in document.unread:
        for at, end in (match.span() for match in re.compile(re.escape(stretch)).finditer(document.text, start)):
            if not any(name.start < end and at < name.end for name in document.names):
                yield at, end
                start = end
                break


def _in_group(name: Name, group: str | None) -> Name:
    return name if name.group == group else replace(name, group=group)
