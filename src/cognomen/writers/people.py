"""A name as it is exported, in whatever format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from typing import Any

from cognomen.document import Document, Name
from cognomen.errors import OutputError
from cognomen.identifiers import orcid_in
from cognomen.names.casing import fixed_given, fixed_last, fixed_suffix
from cognomen.records import AFFILIATION_KEYS
from cognomen.writers import Export
from cognomen.writers.east_asian import closed_up, is_east_asian, is_family_first

AUTHOR, EDITOR, INVESTIGATOR = "author", "editor", "investigator"
DETAILS = AFFILIATION_KEYS  # what the ``affiliations`` option adds to a name

_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_FOOTNOTE_MARKS = re.compile("[*†‡§¶‖#∗⁎²³¹\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d6a\u1d9c-\u1dbf\u2070-\u207f]+")
_TRAILING_NUMBER = re.compile(r"(?<=[^\W\d])[ ,]*\d[\d ,]*$")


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
    printed: str = ""
    is_eastern: bool = False
    group: str = ""
    relation: str = AUTHOR
    affiliation: str = ""
    affiliations: tuple[str, ...] = ()
    role: str = ""
    degrees: str = ""
    orcid: str = ""
    is_organisation: bool = False

    @property
    def inverted(self) -> str:
        """The name as an index lists it: "Roe, Ida M., Jr."."""
        return ", ".join(filter(None, (self.last, self.given, self.suffix)))


def stated(document: Document) -> dict[str, str]:
    """What the bibliographic record that a document came from says of the work; what is absent is empty."""
    record = document.record or {}
    return {key: one_line(str(record.get(key) or "")) for key in ("id", "title", "year", "doi", "pmid", "venue")}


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
    details: dict[str, Any] = {key: one_line(getattr(name, key) or "") for key in DETAILS if options.affiliations}
    if orcid := details.get("orcid"):
        details["orcid"] = orcid_in(orcid) or orcid.rpartition("orcid.org/")[2]
    group, relation = one_line(name.group or ""), INVESTIGATOR if options.investigators else _relation(name.relation)
    return Person(first, middle, given, last, suffix, printed, is_eastern, group, relation, **details)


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


def _relation(relation: str | None) -> str:
    return one_line(relation or "").lower() or AUTHOR


def _unmarked(part: str) -> str:
    if part.isascii() and part.isalpha():
        return part
    return one_line(_TRAILING_NUMBER.sub("", _FOOTNOTE_MARKS.sub("", part))).strip(", ")
