"""What every writer shares: its options, and a name as it is exported."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import groupby
from operator import itemgetter

from cognomen.document import Document, Name
from cognomen.errors import OptionError, OutputError
from cognomen.files import Upload
from cognomen.names.casing import fixed_given, fixed_last, fixed_suffix
from cognomen.records import AFFILIATION_KEYS
from cognomen.writers.east_asian import closed_up, is_east_asian, is_family_first

AUTHOR, EDITOR, INVESTIGATOR = "author", "editor", "investigator"
DETAILS = AFFILIATION_KEYS  # what the ``affiliations`` option adds to a name

_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_FOOTNOTE_MARKS = re.compile("[*†‡§¶‖#∗⁎²³¹\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d6a\u1d9c-\u1dbf\u2070-\u207f]+")
_TRAILING_NUMBER = re.compile(r"(?<=[^\W\d])[ ,]*\d[\d ,]*$")
_ORCID_ADDRESS = re.compile(r"^(?:https?://)?(?:www\.)?orcid\.org/", re.IGNORECASE)


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    """How documents are written: in a ``format``, by default that of the extension, or ``into`` a record.

    ``investigators`` writes the names as a study group's members rather than as authors. ``affiliations`` adds each
    name's affiliation, role, degrees and ORCID, where the format has a place for them. ``fix_case`` repairs names
    printed in capitals. ``bom`` opens a CSV file with the byte-order mark that Excel needs. ``join`` gives a
    spreadsheet one row for each document, with its people joined by that separator. ``works`` gives a
    bibliography an entry for each of the documents' works, and ``roster`` gives a table each member's position.
    ``replace`` makes the members of ``into`` exactly the documents' names. With a record to ``compare``, what is
    written is how its members differ from them.
    """

    format: str | None = None
    investigators: bool = False
    affiliations: bool = False
    works: bool = False
    roster: bool = False
    fix_case: bool = False
    bom: bool = False
    join: str | None = None
    into: Upload | None = None
    replace: bool = False
    compare: Upload | None = None

    def __post_init__(self) -> None:
        if self.into and (self.format or self.join):
            raise OptionError("--into keeps the format of its own file; leave out --format and --join")
        if self.compare and (self.into or self.replace or self.join):
            raise OptionError("--compare only reports differences; leave out --into, --replace and --join")


@dataclass(frozen=True, slots=True)
class Person:
    """A name's parts and details, each cleaned and on one line; one that is absent is empty.

    An organisation's whole name is ``last``. ``is_eastern`` says that the name is written in Chinese, Japanese or
    Korean and has its family name first. ``affiliations`` has one by one what ``affiliation`` joins.
    """

    first: str = ""
    middle: str = ""
    given: str = ""
    last: str = ""
    suffix: str = ""
    group: str = ""
    relation: str = AUTHOR
    affiliation: str = ""
    affiliations: tuple[str, ...] = ()
    role: str = ""
    degrees: str = ""
    orcid: str = ""
    printed: str = ""
    is_eastern: bool = False
    is_organisation: bool = False

    @property
    def inverted(self) -> str:
        """The name as an index lists it: "Roe, Ida M., Jr."."""
        return ", ".join(filter(None, (self.last, self.given, self.suffix)))


@dataclass(frozen=True, slots=True)
class Work:
    """What the bibliographic record that a document came from says of the work; one that is absent is empty."""

    id: str = ""
    title: str = ""
    year: str = ""
    doi: str = ""
    pmid: str = ""
    venue: str = ""


def work(document: Document) -> Work:
    stated = document.record or {}
    return Work(*(one_line(str(stated.get(field.name) or "")) for field in fields(Work)))


def one_line(text: str) -> str:
    """Return the text without line breaks or any character that XML or a spreadsheet forbids."""
    return " ".join(_UNWRITABLE.sub(" ", text).split())


def person(name: Name, options: Export) -> Person:
    undivided = any(part.role == "given" for part in name.parts)
    first, _, middle = (name.given or "").partition(" ") if undivided else (name.first, "", name.middle)
    first, middle, last, suffix = (_unmarked(part or "") for part in (first, middle, name.last, name.suffix))
    if options.fix_case:
        first, middle, last, suffix = fixed_given(first), fixed_given(middle), fixed_last(last), fixed_suffix(suffix)
    given, printed = f"{first} {middle}".strip(), _unmarked(name.text)
    is_eastern = False
    if is_east_asian(last + given):
        first, middle, given, last = (closed_up(part, printed) for part in (first, middle, given, last))
        is_eastern = bool(given and last) and is_family_first(name)
    details = {key: one_line(getattr(name, key) or "") for key in DETAILS if options.affiliations}
    return Person(
        first,
        middle,
        given,
        last,
        suffix,
        group=one_line(name.group or ""),
        relation=INVESTIGATOR if options.investigators else _relation(name.relation),
        affiliation=details.get("affiliation", ""),
        role=details.get("role", ""),
        degrees=details.get("degrees", ""),
        orcid=_ORCID_ADDRESS.sub("", details.get("orcid", "")),
        printed=printed,
        is_eastern=is_eastern,
    )


def people(document: Document, options: Export) -> list[Person]:
    """The document's people and organisations in printed order, for a format that needs a last name."""
    found = [(name.start, _with_last_name(name, document, options)) for name in document.names]
    groups = {one.group for _, one in found}  # each is written with its members
    for body in document.organisations:
        if (text := one_line(body.text)) and text not in groups:
            found.append((body.start, Person(last=text, relation=_relation(body.relation), is_organisation=True)))
    return [one for _, one in sorted(found, key=itemgetter(0))]


def with_anyone(documents: Iterable[Document]) -> Iterator[Document]:
    """Those documents that have a person or an organisation."""
    return (document for document in documents if document.names or document.organisations)


def by_group(persons: Sequence[Person]) -> Iterator[tuple[str, list[Person]]]:
    """Each run of people under one group, in printed order."""
    return ((group, list(members)) for group, members in groupby(persons, lambda one: one.group))


def _with_last_name(name: Name, document: Document, options: Export) -> Person:
    """A person's only name serves as their last name."""
    if not name.parts:
        raise OutputError(
            f"this format needs divided names, and {name.text!r} has no parts; "
            "use a model with a role head (FML), or write table, jsonl, csv, xlsx or html",
            document.id or "text",
        )
    one = person(name, options)
    if one.affiliation:
        one = replace(one, affiliations=tuple(filter(None, map(one_line, document.affiliations_of(name)))))
    return one if one.last else replace(one, first="", middle="", given="", last=one.given or one_line(name.text))


def _relation(stated: str | None) -> str:
    return one_line(stated or "").lower() or AUTHOR


def _unmarked(part: str) -> str:
    if part.isascii() and part.isalpha():
        return part
    return one_line(_TRAILING_NUMBER.sub("", _FOOTNOTE_MARKS.sub("", part))).strip(", ")
