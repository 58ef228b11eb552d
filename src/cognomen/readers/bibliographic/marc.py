"""MARC 21: binary, MARCXML, and the mnemonic text of MarcEdit. People and bodies come from the 1XX and 7XX headings."""

import codecs
import io
import logging
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace

import pymarc

from cognomen.errors import InputError
from cognomen.names.relators import relation_of
from cognomen.readers.bibliographic.credits import SUFFIX, credits_in, inverted, organisation, undivided
from cognomen.readers.bibliographic.record import AUTHOR, Credit, Record
from cognomen.readers.bibliographic.tagged import lines_of
from cognomen.readers.xml import Element

logging.getLogger("pymarc").addHandler(logging.NullHandler())  # it logs the flaws that it can overlook

_PEOPLE, _BODIES, _MEETINGS, _UNCONTROLLED = ("100", "700"), ("110", "710"), ("111", "711"), "720"
_FORENAME, _FAMILY = "0", "3"  # a personal heading's first indicator
_RECORD_END, _ESCAPE = b"\x1d", b"\x1b"
_CODING = 9  # the place in the leader
# The punctuation that leads on to the next subfield. A dot after an initial or "Jr" is the word's own.
_CLOSING = re.compile(r"\s?[,;:/=]$|(?<=[^\s.-]{2})(?<!\b[JS]r)(?<![\s.-]\w[\u0300-\u036f])\.$")
_DAMAGED = "a damaged or truncated MARC record; export the file again"


def binary_records(content: bytes, encoding: str | None) -> Iterator[Record | InputError]:
    """Records are cut at their end marks, so that a wrong length costs only its own record."""
    try:
        # In capitals, since pymarc takes "iso8859-1" to mean MARC-8.
        codec = encoding and codecs.lookup(encoding).name.upper()
    except LookupError:
        raise InputError(f"unknown encoding {encoding!r}; name one such as utf-8 or cp1252") from None
    for chunk in filter(None, (chunk.lstrip(b"\r\n\0\x1a ") for chunk in content.split(_RECORD_END))):
        try:
            marc = _decoded(chunk + _RECORD_END, codec)
        except UnicodeError:
            yield InputError(f"damaged, or not valid {encoding or 'UTF-8 or MARC-8'}; name its --encoding")
        except (pymarc.PymarcException, ValueError, IndexError):
            yield InputError(_DAMAGED)
        else:
            yield _record(marc)


def mnemonic_records(text: str) -> Iterator[Record | InputError]:
    for lines in re.split(r"\n(?==LDR)", "\n".join(filter(None, lines_of(text)))):
        try:
            marc = next(pymarc.MARCMakerReader(io.StringIO(lines)))  # type: ignore[arg-type]
        except pymarc.PymarcException:
            yield InputError(_DAMAGED)
            continue
        record = _record(marc)  # type: ignore[arg-type]
        if isinstance(record, Record) and any("{" in credit.text for credit in record.credits):
            record = replace(
                record, doubt="names have mnemonics such as {acute}; convert the file to UTF-8 in MarcEdit"
            )
        yield record


def marcxml_records(root: Element) -> Iterator[Record | InputError]:
    """pymarc's own XML reader would parse the file again, and not know its encoding or named characters."""
    for element in root.iter("{*}record"):
        if element.find("{*}datafield") is None:
            continue  # the wrapper of a harvest or a search
        fields = [pymarc.Field("001", data=element.findtext("{*}controlfield[@tag='001']", ""))]
        for field in element.iterfind("{*}datafield"):
            subfields = [pymarc.Subfield(each.get("code", ""), "".join(each.itertext())) for each in field]
            indicators = pymarc.Indicators(field.get("ind1", " "), field.get("ind2", " "))
            fields.append(pymarc.Field(field.get("tag", ""), indicators, subfields))
        yield _record(pymarc.Record(fields=fields))


def _decoded(chunk: bytes, codec: str | None) -> pymarc.Record:
    with warnings.catch_warnings(action="ignore"):
        if codec:
            return pymarc.Record(chunk[:_CODING] + b" " + chunk[_CODING + 1 :], file_encoding=codec)
        # Many systems write UTF-8 under a leader that says MARC-8.
        is_utf8 = _ESCAPE not in chunk and chunk.decode(errors="ignore").encode() == chunk
        return pymarc.Record(chunk, force_utf8=is_utf8, hide_utf8_warnings=True)


def _record(marc: pymarc.Record) -> Record | InputError:
    def subfields(tags: str, codes: str) -> str:
        return " ".join(value for field in marc.get_fields(*tags.split()) for value in field.get_subfields(*codes))

    if "200" in marc and "245" not in marc:
        return InputError("a UNIMARC record, whose fields mean other things; convert it to MARC 21")
    headings: dict[tuple[str, ...], Credit] = {}  # someone has a heading for each of their works in a collection
    for field in marc.get_fields(*_PEOPLE, *_BODIES, *_MEETINGS, _UNCONTROLLED):
        for credit in _credits(field):
            headings.setdefault((credit.text, *(value.strip(" ,.") for value in field.get_subfields("d", "q"))), credit)
    statement, doubt = subfields("245", "c"), None
    if statement and not headings:
        doubt = f"has no name heading, and its statement of responsibility is not read: {statement!r}"
    identifier = "".join(field.data or "" for field in marc.get_fields("001")[:1])
    title = _CLOSING.sub("", subfields("245", "abnp").strip())
    date, doi = subfields("264 260", "c"), subfields("024", "a")
    return Record(list(headings.values()), identifier, title, date, doi, doubt=doubt)


def _credits(field: pymarc.Field) -> Iterator[Credit]:
    def joined(codes: str) -> str:
        return _CLOSING.sub("", " ".join(" ".join(field.get_subfields(*codes)).split()))

    # In a meeting's heading, $e is a subordinate unit.
    relators = field.get_subfields("j" if field.tag in _MEETINGS else "e") + field.get_subfields("4")
    relation = next(filter(None, map(relation_of, relators)), AUTHOR)
    if field.tag == _UNCONTROLLED:
        yield from credits_in(joined("a"), relation)
    elif field.tag not in _PEOPLE or field.indicator1 == _FAMILY:
        yield organisation(joined("ae" if field.tag in _MEETINGS else "ab"), relation)
    else:
        suffix = re.match(SUFFIX, joined("c"))
        name = f"{joined('a')}, {suffix[0]}" if suffix else joined("a")
        orcid = next((value for value in field.get_subfields("0", "1") if "orcid" in value.lower()), None)
        person = undivided(name, relation) if field.indicator1 == _FORENAME else inverted(name, relation)
        yield replace(person, affiliation=joined("u"), orcid=orcid)
