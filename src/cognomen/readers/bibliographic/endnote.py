"""EndNote's XML, and the tagged text (.enw) that Google Scholar and many publishers offer for it."""

import re
from collections.abc import Iterator, Sequence

from cognomen.readers.bibliographic.credits import credits_in
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, Record
from cognomen.readers.bibliographic.tagged import Field, described, pmid_among, tagged_fields
from cognomen.readers.xml import Element, texts_at

_TAG = re.compile(r"%(\S)(?: |$)")
_RELATIONS = {"A": AUTHOR, "E": EDITOR, "Y": EDITOR, "?": CONTRIBUTOR}
# In these types of reference, EndNote gives the same fields other meanings.
_BY_TYPE = {"Edited Book": {"A": EDITOR}, "Thesis": {"Y": CONTRIBUTOR}}
_DESCRIPTION = {"id": "number M", "title": "T", "date": "D 8", "venue": "J B", "doi": "R U"}
_PATHS = {
    "number": "rec-number",
    "A": "contributors/authors/author",
    "E": "contributors/secondary-authors/author",
    "Y": "contributors/tertiary-authors/author",
    "?": "contributors/subsidiary-authors/author",
    "T": "titles/title",
    "J": "periodical/full-title",
    "B": "titles/secondary-title",
    "D": "dates/year",
    "8": "dates/pub-dates",
    "R": "electronic-resource-num",
    "U": "urls/related-urls/url",
    "M": "accession-num",
    "W": "remote-database-provider",
    "~": "remote-database-name",
    "Z": "notes",
}


def tagged_records(text: str) -> Iterator[Record]:
    # The older form of refer has no type, and a blank line between records.
    return map(_record, tagged_fields(text, _TAG, "0" if re.search("(?:^|[\r\n])%0", text) else None))


def endnote_records(root: Element) -> Iterator[Record]:
    for record in root.iterfind("records/record"):
        types = [("0", each.get("name", "")) for each in record.iterfind("ref-type")]
        yield _record([*types, *((tag, text) for tag, path in _PATHS.items() for text in texts_at(record, path))])


def _record(fields: Sequence[Field]) -> Record:
    relations = _RELATIONS | _BY_TYPE.get(dict(fields).get("0", ""), {})
    credits = [credit for tag, name in fields if tag in relations for credit in credits_in(name, relations[tag])]
    return Record(credits, pmid=pmid_among(fields, "M", "W ~", "Z U"), **described(fields, _DESCRIPTION))
