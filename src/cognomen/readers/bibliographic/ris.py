"""RIS, which most databases and reference managers export."""

import re
from collections.abc import Iterator, Mapping, Sequence

import rispy

from cognomen.errors import InputError
from cognomen.readers.bibliographic.credits import credits_in
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, TRANSLATOR, Record
from cognomen.readers.bibliographic.tagged import lines_of

Entry = Mapping[str, Sequence[str]]

_RELATIONS = {"AU": AUTHOR, "A1": AUTHOR, "A2": EDITOR, "ED": EDITOR, "A3": CONTRIBUTOR, "A4": CONTRIBUTOR}
_IN_BOOKS = _RELATIONS | {"A3": EDITOR, "A4": TRANSLATOR}
_BOOKS = ("BOOK", "CHAP", "EBOOK", "ECHAP", "EDBOOK")
_DESCRIPTION = (("ID", "AN"), ("TI", "T1", "BT", "CT"), ("PY", "Y1", "DA"), ("DO",))
_LOOSE_TAG = re.compile(r"^([A-Z][A-Z\d]) {1,2}-(?:\s|$)")


def ris_records(text: str) -> Iterator[Record | InputError]:
    lines = (_LOOSE_TAG.sub(r"\1  - ", line) for line in lines_of(text))
    tags = [*_RELATIONS, *(tag for tags in _DESCRIPTION for tag in tags)]
    for entry in entries(lines, rispy.RisParser, tags):
        if isinstance(entry, InputError):
            yield entry
            continue
        relations = _IN_BOOKS if entry["TY"] in _BOOKS else _RELATIONS
        if entry.get("AU") == entry.get("A1"):  # some exports write both
            relations = {tag: relation for tag, relation in relations.items() if tag != "A1"}
        names = ((name, relation) for tag, relation in relations.items() for name in entry.get(tag, ()))
        credits = [credit for name, relation in names for credit in credits_in(name, relation)]
        identifier, title, date, doi = (first_of(entry, *tags) for tags in _DESCRIPTION)
        yield Record(credits, identifier, title, date, doi)


def entries(lines: Iterator[str], dialect: type[rispy.RisParser], tags: Sequence[str]) -> Iterator[Entry | InputError]:
    """Yield the lines of each record, by tag, for these tags.

    rispy is given one record at a time, since it drops or merges one that lacks its end without a word.
    """
    parser = dialect(
        mapping={tag: tag for tag in (*tags, dialect.START_TAG)}, list_tags=list(tags), skip_unknown_tags=True
    )
    cut_off = InputError(f"has no {dialect.END_TAG} line, so it may be cut off; export the file again")
    record: list[str] = []
    for line in filter(None, lines):
        tag, _ = parser.parse_line(line)
        if tag == dialect.START_TAG:
            if record:
                yield cut_off
            record = [line]
        elif record and tag == dialect.END_TAG:
            yield from parser.parse_lines(iter([*record, line]))
            record = []
        elif record:
            record.append(line)
        elif tag in tags:  # its start is lost
            record = [f"{dialect.START_TAG}  - ", line]
    if record:
        yield cut_off


def first_of(entry: Entry, *tags: str) -> str:
    """The value of the first of these tags that the record has."""
    return next((" ".join(entry[tag]) for tag in tags if any(entry.get(tag, ()))), "")
