"""ORCIDs and databases' author ids, which say who is who better than any name."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cognomen.document import Name

ORCID = "ORCID"
_RESEARCHER_ID = re.compile(r"(?:ResearcherID:)?([A-Z]{1,3}-\d{4}-\d{4})")


class Identifier(NamedTuple):
    """Within a ``scheme`` a person has one value. It is empty where many hold several, as they do ResearcherIDs."""

    scheme: str
    value: str


def identifiers(name: Name) -> Iterator[Identifier]:
    if name.orcid:
        yield Identifier(ORCID, name.orcid.rpartition("/")[2].upper())
    if not (value := name.author_id):
        return
    if researcher := _RESEARCHER_ID.fullmatch(value):
        yield Identifier("", f"ResearcherID:{researcher[1]}")
    elif value.isdigit():
        yield Identifier("Scopus", value)
    elif "://" in value:
        address = value.partition("://")[2].rstrip("/")
        yield Identifier(address.rpartition("/")[0], address)
    elif "::" in value:  # DSpace's key, and its confidence
        yield Identifier("", value.partition("::")[0])
    else:
        yield Identifier(value.rpartition(":")[0], value)


def contradict(these: Collection[Identifier], those: Collection[Identifier]) -> bool:
    """Whether the two have other values in one scheme. One ORCID outranks that, as databases often split a person."""
    agreeing = {each.scheme for each in these if each in those}
    schemes = {each.scheme for each in these} & {each.scheme for each in those}
    return ORCID not in agreeing and bool(schemes - agreeing - {""})
