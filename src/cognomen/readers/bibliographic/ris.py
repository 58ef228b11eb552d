"""RIS, which most databases and reference managers export, and Web of Science's tagged text, which is much like it."""

import re
from collections.abc import Iterator, Mapping, Sequence

import rispy

from cognomen.errors import InputError
from cognomen.readers.bibliographic.credits import credits_in
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, TRANSLATOR, Record
from cognomen.readers.bibliographic.tables import layouts
from cognomen.readers.bibliographic.tagged import described, lines_of, pmid_among

Entry = Mapping[str, Sequence[str]]

_RELATIONS = {"AU": AUTHOR, "A1": AUTHOR, "A2": EDITOR, "ED": EDITOR, "A3": CONTRIBUTOR, "A4": CONTRIBUTOR}
_IN_BOOKS = _RELATIONS | {"A3": EDITOR, "A4": TRANSLATOR}
_BY_TYPE = dict.fromkeys(("BOOK", "CHAP", "EBOOK", "ECHAP"), _IN_BOOKS) | {
    "EDBOOK": _IN_BOOKS | {"AU": EDITOR, "A1": EDITOR}
}
_DESCRIPTION = {"id": "ID AN", "title": "TI T1 BT CT", "date": "PY Y1 DA", "venue": "JF T2 JO JA BT J2 C3"}
_TAGS = [*_RELATIONS, *" ".join(_DESCRIPTION.values()).split(), *"DO DI M3 L3 UR DB DP N1 M2 C2".split()]
_DOI_LINK = r"\S*doi\.org/\S+"
_LOOSE_TAG = re.compile(r"^([A-Z][A-Z\d]) {1,2}-(?:\s|$)")
_A_NAME_A_LINE = ("AF", "AU", "BF", "BA", "BE", "CA", "GP")


def ris_records(text: str) -> Iterator[Record | InputError]:
    lines = (_LOOSE_TAG.sub(r"\1  - ", line) for line in lines_of(text))
    for entry in _entries(lines, rispy.RisParser, _TAGS):
        yield entry if isinstance(entry, InputError) else _record(entry)


def web_of_science_records(text: str) -> Iterator[Record | InputError]:
    """Its tags are the columns of the tab-delimited export, so it is read as that."""
    layout = layouts()["web-of-science"]
    for entry in _entries(lines_of(text), rispy.WokParser, layout.columns):
        if isinstance(entry, InputError):
            yield entry
        else:
            yield layout.record({tag: ("; " if tag in _A_NAME_A_LINE else " ").join(entry[tag]) for tag in entry})


def _record(entry: Entry) -> Record:
    relations = _BY_TYPE.get(str(entry["TY"]), _RELATIONS)
    if entry.get("AU") == entry.get("A1"):  # some exports write both
        relations = {tag: relation for tag, relation in relations.items() if tag != "A1"}
    names = ((name, relation) for tag, relation in relations.items() for name in entry.get(tag, ()))
    credits = [credit for name, relation in names for credit in credits_in(name, relation)]
    fields = [(tag, " ".join(entry[tag])) for tag in _TAGS if tag in entry]
    values = dict(fields)
    # Publishers put a DOI in any of these. In C2, Scopus has the PMID, and EndNote that of PubMed Central.
    links = re.findall(_DOI_LINK, values.get("UR", ""))
    doi = " ".join([*(values.get(tag, "") for tag in ("DO", "DI", "M3", "L3")), *links])
    pmid = values.get("C2", "") if values.get("DB") == "Scopus" else pmid_among(fields, "AN", "DB DP", "N1 M2 UR")
    return Record(credits, doi=doi, pmid=pmid, **described(fields, _DESCRIPTION))


def _entries(lines: Iterator[str], dialect: type[rispy.RisParser], tags: Sequence[str]) -> Iterator[Entry | InputError]:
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
