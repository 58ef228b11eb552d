"""EndNote's XML, and the tagged text (.enw) that Google Scholar and many publishers offer for it."""

import re
from collections.abc import Iterator

from cognomen.readers.bibliographic.credits import credits_in
from cognomen.readers.bibliographic.elements import text_at, texts_at
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, Record
from cognomen.readers.bibliographic.tagged import tagged_fields
from cognomen.readers.xml import Element

_TAG = re.compile(r"%(\S)(?: |$)")
_BY_TAG = {"A": AUTHOR, "E": EDITOR, "Y": EDITOR, "?": CONTRIBUTOR}
_BY_ELEMENT = {
    "authors": AUTHOR,
    "secondary-authors": EDITOR,
    "tertiary-authors": EDITOR,
    "subsidiary-authors": CONTRIBUTOR,
}


def tagged_records(text: str) -> Iterator[Record]:
    for fields in tagged_fields(text, _TAG, "0"):
        credits = [credit for tag, name in fields if tag in _BY_TAG for credit in credits_in(name, _BY_TAG[tag])]
        first = dict(reversed(fields))
        yield Record(credits, first.get("M", ""), first.get("T", ""), first.get("D", ""), first.get("R", ""))


def endnote_records(root: Element) -> Iterator[Record]:
    for record in root.iterfind("records/record"):
        credits = [
            credit
            for tag, relation in _BY_ELEMENT.items()
            for name in texts_at(record, f"contributors/{tag}/author")
            for credit in credits_in(name, relation)
        ]
        paths = ("rec-number", "titles/title", "dates/year", "electronic-resource-num")
        yield Record(credits, *(text_at(record, path) for path in paths))
