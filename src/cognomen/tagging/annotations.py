"""What a head can be trained to tell: the "Annotations" columns of the CogNN paper's Tables 1 and 2."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cognomen.errors import InputError
from cognomen.names.abbreviation import is_abbreviated
from cognomen.tagging.schemes import BEGIN, BIE, FI, FML, LAST, LINK, OUTSIDE, SINGLE, Labels, Scheme
from cognomen.tagging.tokens import Batch, Bools, Ints

PRODUCT = "BIExFMLxFI"
ENTITIES = "entities"  # the field in which a document from CoNLL columns keeps [start, end, type] of other entities
ENTITY_TYPES = ("LOC", "ORG", "MISC")
_WORD_ROLES = ("First", "Middle", "Last", "Suffix")


class Tag(NamedTuple):
    """A tag and what it says of a token in each dimension. Where it names nothing, anything goes."""

    name: str
    positions: tuple[str, ...] = ()
    role: str | None = None
    length: str | None = None

    @property
    def in_name(self) -> bool:
        return bool(self.positions or self.role or self.length)

    @property
    def opens_name(self) -> bool:
        return "Begin" in self.positions or "Single" in self.positions


@dataclass(frozen=True)
class Annotation:
    """One head's tags, of which the first is "O"."""

    name: str
    tags: tuple[Tag, ...]

    @property
    def scheme(self) -> Scheme:
        forbidden = frozenset((a.name, b.name) for a in self.tags for b in self.tags if not _may_follow(a, b))
        return Scheme(self.name, tuple(tag.name for tag in self.tags), forbidden)

    @property
    def has_roles(self) -> bool:
        return any(tag.role for tag in self.tags)

    @property
    def needs_parts(self) -> bool:
        return any(tag.role or tag.length for tag in self.tags)

    @property
    def needs_entities(self) -> bool:
        return any(not tag.in_name for tag in self.tags[1:])

    @property
    def in_name(self) -> Bools:
        return np.array([tag.in_name for tag in self.tags])

    @property
    def roles(self) -> Ints:
        """The FML tag that each tag implies."""
        return np.array([FML.tags.index(tag.role or "O") for tag in self.tags])

    def allowed(self, labels: Labels) -> Bools:
        """Return, for each token and tag, whether the labels allow it."""
        outside, named = labels.bie[:, OUTSIDE], labels.bie[:, OUTSIDE + 1 :].any(axis=1)
        fi = full_or_initial(labels)
        entities = entity_tags(labels.batch) if self.needs_entities else np.full(len(outside), "O")
        columns = []
        for tag in self.tags:
            column = named.copy() if tag.in_name else outside & (named | (entities == tag.name))
            if tag.positions:
                column &= labels.bie[:, [BIE.tags.index(position) for position in tag.positions]].any(axis=1)
            if tag.role:
                column &= labels.fml[:, FML.tags.index(tag.role)]
            if tag.length:
                column &= fi[:, FI.tags.index(tag.length)]
            columns.append(column)
        return np.column_stack(columns)

    def settled(self, labels: Labels) -> Ints:
        """Return one tag a token, for learners that need full labels; -1 where the labels leave it open.

        An undivided given name's first word is First, and the rest are Middle.
        """
        first, middle = FML.tags.index("First"), FML.tags.index("Middle")
        fml = labels.fml.copy()
        fml[fml[:, middle] & (fml.sum(axis=1) == 2), first] = False
        allowed = self.allowed(Labels(labels.bie, fml, labels.batch))
        return np.where(allowed.sum(axis=1) == 1, allowed.argmax(axis=1), -1)


def full_or_initial(labels: Labels) -> Bools:
    """Return, for each token and FI tag, whether the labels allow it. That follows from its role and spelling."""
    batch, fml = labels.batch, labels.fml
    name_of = np.cumsum(labels.bie[:, [BEGIN, SINGLE]].any(axis=1))
    in_capitals = np.array([token.isupper() for token in batch.types], bool)[batch.type_of]
    surname_in_capitals = ~np.isin(name_of, name_of[fml[:, LAST] & ~in_capitals])
    allowed = np.zeros((len(batch), len(FI.tags)), bool)
    allowed[:, OUTSIDE], allowed[:, FI.tags.index("Link")] = fml[:, OUTSIDE], fml[:, LINK]
    for role in _WORD_ROLES:
        for token in np.flatnonzero(fml[:, FML.tags.index(role)]).tolist():
            word = batch.types[batch.type_of[token]]
            is_short = is_abbreviated(word, role.lower(), surname_in_capitals=surname_in_capitals[token])
            allowed[token, FI.tags.index("Initial" if is_short else "Full")] = True
    allowed[labels.bie.all(axis=1)] = True  # an ignored range
    return allowed


def entity_tags(batch: Batch) -> NDArray[np.object_]:
    """Return each token's IOB2 tag among the entities that are no persons."""
    tags = np.full(len(batch), "O", object)
    for number, document in enumerate(batch.documents):
        low, high = batch.bounds[number : number + 2]
        for start, end, kind in document.fields.get(ENTITIES, ()):
            first, stop = low + np.searchsorted(batch.starts[low:high], [start, end])
            if kind in ENTITY_TYPES and first < stop:
                tags[first:stop] = [f"B-{kind}", *[f"I-{kind}"] * (stop - first - 1)]
    return tags


def _may_follow(before: Tag, after: Tag) -> bool:
    if after.name.startswith("I-"):
        return before.name[2:] == after.name[2:]
    unfinished = before.positions in (("Begin",), ("Inside",))
    return unfinished == (after.positions in (("Inside",), ("End",)))


_O = Tag("O")
_FML = tuple(Tag(role, role=role) for role in FML.tags[1:])
_FI = tuple(Tag(length, length=length) for length in FI.tags[1:])
_PER = (Tag("B-PER", ("Begin", "Single")), Tag("I-PER", ("Inside", "End")))
_OTHERS = tuple(Tag(f"{edge}-{kind}") for kind in ENTITY_TYPES for edge in "BI")
_FORMS = [*((role, "Full") for role in _WORD_ROLES), ("First", "Initial"), ("Middle", "Initial")]
_PRODUCT = (
    *(Tag(f"{place}_{role}_{length}", (place,), role, length) for place in BIE.tags[1:] for role, length in _FORMS),
    Tag("Inside_Link", ("Inside",), "Link", "Link"),
    # New tags go at the end: a model that was trained without them has scores for the earlier ones only.
    *(Tag(f"{place}_Last_Initial", (place,), "Last", "Initial") for place in BIE.tags[1:]),
)

ANNOTATIONS = {
    name: Annotation(name, (_O, *tags))
    for name, tags in {
        "BIE": tuple(Tag(position, (position,)) for position in BIE.tags[1:]),
        "FML": _FML,
        "FI": _FI,
        PRODUCT: _PRODUCT,
        "PER": _PER,
        "CoNLL": _PER + _OTHERS,
        "FI+CoNLL": _FI + _OTHERS,
        "FML+CoNLL": _FML + _OTHERS,
    }.items()
}


def annotation(name: str) -> Annotation:
    """Return the annotation of that name, in any case."""
    for known in ANNOTATIONS.values():
        if known.name.lower() == name.lower():
            return known
    raise InputError(f"{name!r}: no such labels; choose from {', '.join(ANNOTATIONS)}")
