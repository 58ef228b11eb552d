"""The tagged text of RefWorks."""

import re
from collections.abc import Iterator

from cognomen.readers.bibliographic.credits import credits_in
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, Record
from cognomen.readers.bibliographic.tagged import described, pmid_among, tagged_fields

_TAG = re.compile(r"([A-Z][A-Z\d])(?: |$)")
_RELATIONS = {"A1": AUTHOR, "A2": EDITOR, "A3": EDITOR, "A4": CONTRIBUTOR, "A5": CONTRIBUTOR, "A6": CONTRIBUTOR}
_DESCRIPTION = {"id": "ID", "title": "T1", "date": "YR FD", "venue": "JF JO T2", "doi": "DO"}


def refworks_records(text: str) -> Iterator[Record]:
    for fields in tagged_fields(text, _TAG, "RT"):
        credits = [credit for tag, name in fields if tag in _RELATIONS for credit in credits_in(name, _RELATIONS[tag])]
        yield Record(credits, pmid=pmid_among(fields, "AN", "DB DS", "NO UL LK"), **described(fields, _DESCRIPTION))
