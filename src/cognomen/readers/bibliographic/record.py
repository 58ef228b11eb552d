"""A bibliographic record, whatever its format, and the document that it becomes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cognomen.document import Document, Organisation
from cognomen.errors import InputError, Notice
from cognomen.readers.draft import Draft
from cognomen.readers.runs import Person, Run, text_of

AUTHOR, EDITOR, INVESTIGATOR, TRANSLATOR, CONTRIBUTOR = "author", "editor", "investigator", "translator", "contributor"

_YEAR = re.compile(r"(?<!\d)[12]\d{3}")
_DOI = re.compile(r"10\.\d{4,}/\S+")
_ORCID = re.compile(r"\b(\d{4})[- ]?(\d{4})[- ]?(\d{4})[- ]?(\d{3}[\dX])\b")


@dataclass(frozen=True, slots=True)
class Credit:
    """A person or a body that a record lists. Words of a person's ``name`` that have no part are left to the model.

    ``doubt`` is a notice's cause. ``orcid`` may have any text around the number.
    """

    name: Sequence[Run]
    relation: str
    is_organisation: bool = False
    group: str | None = None
    affiliation: str | None = None
    orcid: str | None = None
    doubt: str | None = None

    @property
    def text(self) -> str:
        return text_of(self.name)


@dataclass(frozen=True, slots=True)
class Record:
    """``date`` and ``doi`` may have any text around the year and the DOI. ``doubt`` is a notice's cause."""

    credits: Sequence[Credit]
    id: str = ""
    title: str = ""
    date: str = ""
    doi: str = ""
    pmid: str = ""
    doubt: str | None = None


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


def _document(record: Record, identifier: str) -> Document:
    """The text has a line for each credit and nothing else, so that nobody is found in a title or an address."""
    credits = [credit for credit in record.credits if any(map(str.isalpha, credit.text))]
    draft = Draft()
    for credit in credits:
        orcid = _ORCID.search(credit.orcid or "")
        person = Person(
            credit.group,
            (credit.affiliation,) if credit.affiliation else (),
            orcid="-".join(orcid.groups()) if orcid else None,
        )
        runs = credit.name if credit.is_organisation else [run._replace(person=person) for run in credit.name]
        draft.add(runs, "members" if credit.relation == INVESTIGATOR else "byline")
    document = draft.document(identifier, record=_description(record))
    lines = list(zip(credits, document.blocks, strict=True))
    people = (credit for credit in credits if not credit.is_organisation)
    doubts = filter(None, (record.doubt, *(credit.doubt for credit in credits)))
    return replace(
        document,
        marked=tuple(replace(name, relation=each.relation) for name, each in zip(document.marked, people, strict=True)),
        organisations=tuple(
            Organisation(line.start, line.end, each.text, each.relation) for each, line in lines if each.is_organisation
        ),
        fully_marked=True,
        structure=(),
        kind="record",
        notices=tuple(map(Notice, dict.fromkeys(doubts))),
    )


def _description(record: Record) -> dict[str, str]:
    year, doi = _YEAR.search(record.date), _DOI.search(record.doi)
    values = {"id": record.id, "title": record.title, "year": year and year[0], "doi": doi and doi[0]}
    return {key: " ".join(value.split()) for key, value in (values | {"pmid": record.pmid}).items() if value}
