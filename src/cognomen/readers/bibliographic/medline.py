"""MEDLINE text, as PubMed exports it (.nbib).

Biopython's reader gathers the lines by tag, and so loses whose affiliation, ORCID or group each one is.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.readers.bibliographic.credits import abbreviated, divided, inverted, organisation
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, INVESTIGATOR, Credit, Record, with_sole_group
from cognomen.readers.bibliographic.tagged import Field, described, tagged_fields

_TAG = re.compile(r"([A-Z]{2,4}) {0,2}-(?: |$)")
_FULL = {"FAU": AUTHOR, "FED": EDITOR, "FIR": INVESTIGATOR}
_SHORT = {"AU": AUTHOR, "ED": EDITOR, "IR": INVESTIGATOR}
_DESCRIPTION = {"id": "PMID", "title": "TI BTI", "date": "DP", "venue": "JT TA BTI", "pmid": "PMID"}
_DETAILS = ("AD", "IRAD", "AUID")


def medline_records(text: str) -> Iterator[Record]:
    # Only records without a PMID, as cognomen writes them, need the blank line between them.
    starts = "PMID" if re.search("(?m)^PMID-", text) else None
    for fields in tagged_fields(text, _TAG, starts):
        doi = next((value for tag, value in fields if tag in ("LID", "AID") and value.endswith("[doi]")), "")
        yield Record(with_sole_group(_credits(fields)), doi=doi, **described(fields, _DESCRIPTION))


def _credits(fields: Sequence[Field]) -> list[Credit]:
    credits: list[Credit] = []
    group = None  # of the investigators that directly follow its name
    unpaired: Field | None = None  # the last name's line, until the same person's other form has come
    is_within_credit = False
    for tag, value in fields:
        if tag == "CN":
            credits.append(organisation(value, AUTHOR))
            group, unpaired = value, None
        elif tag in _FULL or tag in _SHORT:
            credit = _full(value, _FULL[tag]) if tag in _FULL else abbreviated(value, _SHORT[tag])
            group = group if credit.relation == INVESTIGATOR else None
            if unpaired and _are_one_person(unpaired, (tag, value)):
                credits[-1], unpaired = replace(credits[-1], name=credit.name) if tag in _FULL else credits[-1], None
            else:
                credits.append(replace(credit, group=group))
                unpaired = (tag, value)
        elif tag not in _DETAILS:
            group, is_within_credit = None, False
            continue
        elif is_within_credit:
            credits[-1] = _with_detail(credits[-1], tag, value)
        is_within_credit = is_within_credit or tag not in _DETAILS
    return credits


def _are_one_person(earlier: Field, later: Field) -> bool:
    """The full form usually comes first. Where the short one does, it may be that of someone who has no other."""
    if earlier[0] == f"F{later[0]}":
        return True
    return later[0] == f"F{earlier[0]}" and earlier[1].startswith(later[1].partition(",")[0])


def _full(name: str, relation: str) -> Credit:
    return inverted(name, relation) if "," in name else divided(name, "", "", relation)


def _with_detail(credit: Credit, tag: str, value: str) -> Credit:
    if tag != "AUID":
        return replace(credit, affiliations=(*credit.affiliations, value))
    return replace(credit, orcid=value) if value.upper().startswith("ORCID") else credit
