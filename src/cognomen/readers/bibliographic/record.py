"""A bibliographic record, whatever its format, and the document that it becomes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from cognomen.document import Document, Organisation
from cognomen.errors import InputError, Notice
from cognomen.identifiers import orcid_in, stated_doi, stated_pmid
from cognomen.readers.draft import as_document
from cognomen.readers.runs import Line, Person, Run, text_of

AUTHOR, EDITOR, INVESTIGATOR, TRANSLATOR, CONTRIBUTOR = "author", "editor", "investigator", "translator", "contributor"

YEAR = re.compile(r"(?<!\d)[12]\d{3}")
_AUTHORITY = re.compile(r"(?:(?:\(uri\) ?)?https?://(?:www\.)?([^/]+)/(?:.*/)?|\(([^()]+)\))([^/]+)/?")


@dataclass(frozen=True, slots=True)
class Credit:
    """A person or a body that a record lists. Words of a person's ``name`` that have no part are left to the model.

    ``notice`` is a cause. ``orcid`` may have any text around the number. ``author_id`` is Scopus's
    number, or "scheme:value".
    """

    name: Sequence[Run]
    relation: str
    is_organisation: bool = False
    group: str | None = None
    affiliations: Sequence[str] = ()
    orcid: str | None = None
    author_id: str | None = None
    notice: str | None = None

    @property
    def text(self) -> str:
        return text_of(self.name)


@dataclass(frozen=True, slots=True)
class Record:
    """``date`` and ``doi`` may have any text around the year and the DOI. ``notices`` are their causes."""

    credits: Sequence[Credit]
    _: KW_ONLY
    id: str = ""
    title: str = ""
    date: str = ""
    venue: str = ""
    doi: str = ""
    pmid: str = ""
    notices: Sequence[str] = ()

    @property
    def description(self) -> dict[str, str]:
        """What ``Document.record`` holds: those of id, title, year, venue, doi and pmid that are stated."""
        year = YEAR.search(self.date)
        values = {"id": self.id, "title": self.title, "year": year and year[0], "venue": self.venue}
        values |= {"doi": stated_doi(self.doi), "pmid": stated_pmid(self.pmid)}
        return {key: text for key, value in values.items() if (text := " ".join((value or "").split()))}


def record_documents(records: Iterable[Record | InputError], source: str) -> Iterator[Document | InputError]:
    """Yield a document for each record, known by its own id or else by its number in the file."""
    keys: set[str] = set()
    number = 0
    for number, record in enumerate(records, 1):
        if isinstance(record, InputError):
            yield InputError(record.cause, source, record.place or f"record {number}")
            continue
        key = record.id.strip() or str(number)
        while key in keys:
            key += f"({number})"
        keys.add(key)
        yield _document(record, f"{source}#{key}")
    if not number:
        raise InputError("holds no records; export it again or, if it is plain text, name it .txt")


def with_sole_group(credits: Sequence[Credit]) -> list[Credit]:
    """Put the investigators whose group is not stated under the record's group author, if it has exactly one."""
    groups = {credit.text for credit in credits if credit.is_organisation}
    sole = groups.pop() if len(groups) == 1 else None
    return [replace(each, group=each.group or sole) if each.relation == INVESTIGATOR else each for each in credits]


def author_id(identifiers: Iterable[str]) -> str | None:
    """The first that names its authority, as "(DE-588)118540238" or an address does, in the form "scheme:value"."""
    matches = (_AUTHORITY.fullmatch(each.strip(" .")) for each in identifiers if "orcid" not in each.lower())
    return next((f"{match[1] or match[2]}:{match[3].replace(' ', '')}" for match in matches if match), None)


def with_container(credits: Sequence[Credit], authors: Sequence[Credit]) -> list[Credit]:
    """Add the ``authors`` of the book that a work is in. If the work has its own, they are only its contributors."""
    own = {credit.text for credit in credits if credit.relation == AUTHOR}
    others = (credit for credit in authors if credit.text not in own)
    return [*credits, *(replace(credit, relation=CONTRIBUTOR) if own else credit for credit in others)]


def _document(record: Record, identifier: str) -> Document:
    """The text has a line for each credit and nothing else, so that nobody is found in a title or an address."""
    credits = [credit for credit in record.credits if any(map(str.isalpha, credit.text))]
    document = as_document(map(_line, credits), identifier, record=record.description)
    bodies = ((each, line) for each, line in zip(credits, document.blocks, strict=True) if each.is_organisation)
    notices = filter(None, (*record.notices, *(credit.notice for credit in credits)))
    return replace(
        document,
        organisations=tuple(Organisation(line.start, line.end, each.text, each.relation) for each, line in bodies),
        fully_marked=True,
        structure=(),
        kind="record",
        notices=tuple(map(Notice, dict.fromkeys(notices))),
    )


def _line(credit: Credit) -> Line:
    affiliations, orcid = tuple(filter(None, credit.affiliations)), orcid_in(credit.orcid or "")
    person = Person(credit.group, affiliations, orcid=orcid, relation=credit.relation, author_id=credit.author_id)
    runs = credit.name if credit.is_organisation else [run._replace(person=person) for run in credit.name]
    return Line([runs], "members" if credit.relation == INVESTIGATOR else "byline")
