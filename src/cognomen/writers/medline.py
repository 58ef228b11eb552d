"""MEDLINE text (.nbib): a record for each document that has names."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from cognomen.document import Document
from cognomen.names import nlm
from cognomen.names.suffixes import standard_suffix
from cognomen.writers import Export
from cognomen.writers.east_asian import is_east_asian
from cognomen.writers.people import (
    AUTHOR,
    EDITOR,
    INVESTIGATOR,
    Person,
    by_group,
    one_line,
    people,
    stated,
    with_anyone,
)
from cognomen.writers.pubmed import note

# The tags of the full name, the short name and the affiliation.
_TAGS = {AUTHOR: ("FAU", "AU", "AD"), EDITOR: ("FED", "ED", "AD"), INVESTIGATOR: ("FIR", "IR", "IRAD")}


def medline(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    """Where there are several documents, each record closes with its source."""
    rest = iter(documents)
    opening = list(islice(rest, 2))
    for number, document in enumerate(with_anyone(chain(opening, rest))):
        about = stated(document)
        doi = about["doi"] and f"{about['doi']} [doi]"
        fields = [("PMID", about["pmid"]), ("DP", about["year"]), ("TI", about["title"]), ("LID", doi)]
        for group, members in by_group(people(document, options)):
            if ("CN", group) not in fields:
                fields.append(("CN", group))
            fields += [field for one in members for field in _fields(one)]
        if len(opening) > 1:
            fields.append(("SO", document.id))
        lines = (f"{tag:4}- {line}\n" for tag, value in fields if (line := one_line(value)))
        yield ("\n" * (number > 0) + "".join(lines)).encode()


def _fields(one: Person) -> list[tuple[str, str]]:
    if one.relation not in _TAGS or (one.is_organisation and one.relation == EDITOR):
        return [("GN", note(one))]
    if one.is_organisation:
        return [("CN", one.last)]
    full, short, affiliation = _TAGS[one.relation]
    fore_name, suffix = nlm.fore_name(one.given), standard_suffix(one.suffix)
    return [
        (full, f"{one.last}{',' if fore_name else ''} {fore_name} {suffix}"),
        (short, f"{_short(one, fore_name)} {suffix}"),
        ("AUID", one.orcid and f"ORCID: {one.orcid}"),
        *((affiliation, each) for each in one.affiliations),
    ]


def _short(one: Person, fore_name: str) -> str:
    """Last name and initials. In a script that has no initials, the given name stays whole."""
    if fore_name and is_east_asian(one.last + one.given):
        if not one.is_eastern:
            return one.printed
        if " " not in one.printed:
            return one.last + one.given
    return f"{one.last} {nlm.initials(fore_name) or fore_name}"
