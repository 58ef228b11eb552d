"""The frozen values that flow through cognomen. Gold and predicted names are the same type.

All offsets count code points of ``Document.text``, which is never normalised; ends are exclusive.
"""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

from cognomen.errors import Notice
from cognomen.names.cleaning import clean
from cognomen.structure import Element

Role = Literal["first", "middle", "given", "last", "suffix"]
Order = Literal["given-first", "last-first"]
Kind = Literal["page", "record", "cell"]
BlockKind = Literal["paragraph", "heading", "row", "byline", "reference", "members"]
DoubtKind = Literal["reading", "name", "missed", "member", "left-out", "group", "affiliation", "position", "source"]
Position = Literal[
    "faculty", "postdoc", "phd", "masters", "undergraduate", "student", "staff", "visitor", "collaborator", "member"
]

ROLES: tuple[Role, ...] = get_args(Role)
POSITIONS: tuple[Position, ...] = get_args(Position)
GIVEN_ROLES: tuple[Role, ...] = ("first", "middle", "given")


class Part(NamedTuple):
    """A stretch of a name with one role. ``given`` is for sources that do not divide first from middle."""

    start: int
    end: int
    role: Role


@dataclass(frozen=True, slots=True)
class Name:
    """One mention of a person.

    ``text`` and the offsets are the source's, untouched. ``first``, ``middle``, ``given``, ``last`` and
    ``suffix`` are cleaned, and ``None`` where absent. ``confidence`` is the probability that span and last
    name are both right; labels have none. ``group`` is the study group that the person is listed under, and
    ``membership`` the probability that they are its member. ``role`` is their task there ("chair"), and
    ``relation`` how a bibliographic record lists them ("author", "editor", "investigator"). ``listed_in`` says
    whether the publisher's markup has a member, or only the printed text. ``dates``, ``fuller_form`` and
    ``author_id`` are what a catalogue adds to tell namesakes apart.
    """

    start: int
    end: int
    text: str
    parts: tuple[Part, ...] = ()
    confidence: float | None = None
    group: str | None = None
    membership: float | None = None
    affiliation: str | None = None
    role: str | None = None
    degrees: str | None = None
    orcid: str | None = None
    relation: str | None = None
    listed_in: Literal["markup", "text"] | None = None
    dates: str | None = None
    fuller_form: str | None = None
    author_id: str | None = None

    @property
    def first(self) -> str | None:
        return self._spelling("first")

    @property
    def middle(self) -> str | None:
        return self._spelling("middle")

    @property
    def given(self) -> str | None:
        """First and middle names together."""
        return self._spelling(*GIVEN_ROLES)

    @property
    def last(self) -> str | None:
        """The whole surname, with a particle in front even where it is printed behind ("Roe, Jan van")."""
        words = [self.text[start - self.start : end - self.start] for start, end, role in self.parts if role == "last"]
        if len(words) > 1 and words[-1].islower():
            words.insert(0, words.pop())
        return " ".join(map(clean, words)) or None

    @property
    def suffix(self) -> str | None:
        return self._spelling("suffix")

    def _spelling(self, *roles: Role) -> str | None:
        words = []
        for start, end, role in self.parts:  # a plain loop is the quickest, and an export asks each name three times
            if role in roles:
                words.append(clean(self.text[start - self.start : end - self.start]))
        return " ".join(words) or None


@dataclass(frozen=True, slots=True)
class Organisation:
    """A body that a record or a column of authors lists among its people."""

    start: int
    end: int
    text: str
    relation: str | None = None


@dataclass(frozen=True, slots=True)
class Work:
    """A publication that a document lists. ``authors`` and ``editors`` are indices into the document's names.

    ``with_owner`` says that the entry leaves the page's owner implied, as in "with Ida Roe", and ``owner`` is the index
    of that person, if the page shows who it is.
    """

    start: int
    end: int
    title: str | None = None
    year: int | None = None
    venue: str | None = None
    doi: str | None = None
    authors: tuple[int, ...] = ()
    editors: tuple[int, ...] = ()
    pmid: str | None = None
    with_owner: bool = False
    owner: int | None = None


@dataclass(frozen=True, slots=True)
class Member:
    """Someone whom a page lists as belonging to its group or, if ``former``, as having belonged to it.

    ``position`` is what they are or were in this group, and "member" where that is not known. ``probability`` is that
    of their being listed so, and ``evidence`` the headings and lines that say it; labels have neither. The years are
    those printed for their time in the group.
    """

    name: Name
    position: Position = "member"
    former: bool = False
    probability: float | None = None
    evidence: str | None = None
    from_year: int | None = None
    to_year: int | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    """One quick decision for a person. ``probability`` is that of the result being wrong in this range.

    An ``alternative`` of names takes the place of the names in the range. One of text is their other group,
    affiliation or position. Without any, the person has to look.
    """

    start: int
    end: int
    kind: DoubtKind
    reason: str
    probability: float
    alternative: tuple[Name, ...] | str | None = None


@dataclass(frozen=True, slots=True)
class Block:
    """A stretch of text that the source sets apart: a heading, a paragraph, a table row."""

    start: int
    end: int
    kind: BlockKind = "paragraph"
    page: int | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Column:
    """A spreadsheet's column, shared by the documents of its cells. ``sample`` is spread evenly over those.

    ``separator`` stands between the people of a cell, if the user has stated it.
    """

    title: str
    sample: tuple[str, ...]
    separator: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """A text and what is known about it.

    ``names`` are labels or predictions, ordered and disjoint. ``marked`` are the names that the source's own
    markup divides, which a finder takes over unchanged. ``ignore`` holds ranges that are neither learnt from
    nor scored. ``order`` is outside evidence for how names without a comma or initials are printed.
    ``kind`` is stated by the reader: a bibliographic record, a spreadsheet's cell, or a page of any other text.
    ``fields`` are passed on unread: the other keys of the document's JSON line, and what a reader says of its source.
    ``notices`` say why the names may be incomplete or wrong. If ``fully_marked``, the source lists every person,
    so a finder adds none to ``marked``. ``check`` says whether someone should look over the names of a spreadsheet's
    row or an investigator list, and is ``None`` for other documents. ``column`` is the column that the text is a
    cell of, from which a finder learns the name order, and ``unread`` is what the cell holds beside its names.
    ``structure`` is what the source's markup shows. ``works``, ``roster`` and ``doubts`` are ``None`` until a step has
    looked. ``affiliations`` divides each ``Name.affiliation`` that joins several.
    """

    text: str
    id: str = ""
    names: tuple[Name, ...] = ()
    blocks: tuple[Block, ...] = ()
    marked: tuple[Name, ...] = ()
    ignore: tuple[tuple[int, int], ...] = ()
    order: Order | None = None
    fields: Mapping[str, Any] = field(default_factory=dict, hash=False)
    notices: tuple[Notice, ...] = ()
    organisations: tuple[Organisation, ...] = ()
    fully_marked: bool = False
    check: bool | None = None
    column: Column | None = field(default=None, compare=False, repr=False)
    unread: tuple[str, ...] = ()
    kind: Kind = "page"
    structure: tuple[Element, ...] = field(default=(), repr=False)
    works: tuple[Work, ...] | None = None
    doubts: tuple[Doubt, ...] | None = None
    affiliations: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    roster: tuple[Member, ...] | None = None

    @property
    def row(self) -> Mapping[str, Any] | None:
        """The cells of a spreadsheet's row, by header, if the text is one of them."""
        return self.fields.get("row") if self.kind == "cell" else None

    @property
    def record(self) -> Mapping[str, Any] | None:
        """What a bibliographic record says of its work, if the text is that record's list of people."""
        return self.fields.get("record") if self.kind == "record" else None

    def affiliations_of(self, name: Name) -> tuple[str, ...]:
        """Return a name's affiliations one by one."""
        return self.affiliations.get(name.affiliation, (name.affiliation,)) if name.affiliation else ()

    def members(self) -> list[Member | None]:
        """Return what the roster says of each name, in the order of ``names``."""
        listed = {(member.name.start, member.name.end): member for member in self.roster or ()}
        return [listed.get((name.start, name.end)) for name in self.names]

    def keeping(self, is_wanted: Callable[[Name], bool]) -> "Document":
        """Return the document with only the wanted names, which its works and its roster then point to."""
        kept = [index for index, name in enumerate(self.names) if is_wanted(name)]
        moved = {old: new for new, old in enumerate(kept)}

        def among_kept(work: Work) -> Work:
            authors, editors = (tuple(moved[i] for i in each if i in moved) for each in (work.authors, work.editors))
            owner = None if work.owner is None else moved.get(work.owner)
            return replace(work, authors=authors, editors=editors, owner=owner)

        works = self.works and tuple(map(among_kept, self.works))
        members = self.members()
        roster = self.roster and tuple(filter(None, (members[index] for index in kept)))
        return replace(self, names=tuple(self.names[index] for index in kept), works=works, roster=roster)

    def noting(self, cause: str, place: str | None = None) -> "Document":
        """Return the document with one more notice."""
        return replace(self, notices=(*self.notices, Notice(cause, self.id or None, place)))

    def page_at(self, offset: int) -> int | None:
        """The page, counted from 1, on which an offset of the text is printed, if the source has pages."""
        index = bisect_right(self.blocks, offset, key=lambda block: block.start)
        return self.blocks[index - 1].page if index else None
