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
from cognomen.identifiers import labelled_orcid
from cognomen.names.relators import stated_relation
from cognomen.readers.bibliographic.credits import SUFFIX, credits_in, inverted, organisation, undivided
from cognomen.readers.bibliographic.mnemonics import without_mnemonics
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, TRANSLATOR, Credit, Record, author_id
from cognomen.readers.bibliographic.tagged import lines_of
from cognomen.readers.xml import Element

logging.getLogger("pymarc").addHandler(logging.NullHandler())  # it logs the flaws that it can overlook

_PEOPLE, _BODIES, _MEETINGS, _UNCONTROLLED = ("100", "700"), ("110", "710"), ("111", "711"), "720"
_FORENAME, _FAMILY = "0", "3"  # a personal heading's first indicator
_PART, _PUBLICATION = "2", "1"  # the second indicators of a 7XX for a work within this one, and of a 264
_FIELD_END, _RECORD_END, _ESCAPE = b"\x1e", b"\x1d", b"\x1b"
_LEADER, _CODING, _BASE_ADDRESS = 24, 9, slice(12, 17)  # its length, and places in it
_ENTRY = re.compile(rb"...(....)(.....)")  # of the directory: a field's tag, length and start
# The punctuation that leads on to the next subfield. A dot after an initial or "Jr" is the word's own.
_CLOSING = re.compile(r"\s?[,;:/=]$|(?<=[^\s.-]{2})(?<!\b[JS]r)(?<![\s.-]\w[\u0300-\u036f])\.$")
# How a statement of responsibility brings in people. The first that fits decides.
_STATED = {
    AUTHOR: re.compile(r"\b(?:written|authors?)\b", re.I),
    EDITOR: re.compile(r"\b(?:edited|editors?|eds?\.|hrsg|herausgegeben|édité|sous la direction|a cura)(?!\w)", re.I),
    TRANSLATOR: re.compile(r"\b(?:translated|translat(?:ion|ors?)|übersetzt|traduit|traducción)\b", re.I),
    "illustrator": re.compile(r"\b(?:illustrated|illustrat(?:ions|ors?)|illustriert|illustré)\b", re.I),
    CONTRIBUTOR: re.compile(r"\b(?:foreword|preface|introduction|afterword)\b", re.I),
}
_CLOSING_RELATOR = re.compile(r", (?:editors?|eds?|translators?|illustrators?)\W*$")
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
    text = "\n".join(filter(None, lines_of(text))).replace("=000  ", "=LDR  ")
    for lines in filter(None, re.split(r"\n(?==LDR)" if "=LDR" in text else r"\n(?==001)", text)):
        try:
            marc = next(pymarc.MARCMakerReader(io.StringIO(without_mnemonics(lines))))  # type: ignore[arg-type]
        except pymarc.PymarcException:
            yield InputError(_DAMAGED)
            continue
        record = _record(marc)  # type: ignore[arg-type]
        if isinstance(record, Record) and any("{" in credit.text for credit in record.credits):
            notice = "a name has a mnemonic in braces that is not known; convert the file to UTF-8 in MarcEdit"
            record = replace(record, notices=[*record.notices, notice])
        yield record


def marcxml_records(root: Element) -> Iterator[Record | InputError]:
    """pymarc's own XML reader would parse the file again, and not know its encoding or named characters."""
    for element in root.iter("{*}record"):
        if element.find("{*}datafield") is None:
            continue  # the wrapper of a harvest or a search
        fields = [
            pymarc.Field(tag, data=element.findtext(f"{{*}}controlfield[@tag='{tag}']", "")) for tag in ("001", "008")
        ]
        for field in element.iterfind("{*}datafield"):
            subfields = [pymarc.Subfield(each.get("code", ""), "".join(each.itertext())) for each in field]
            indicators = pymarc.Indicators(field.get("ind1", " "), field.get("ind2", " "))
            fields.append(pymarc.Field(field.get("tag", ""), indicators, subfields))
        yield _record(pymarc.Record(fields=fields))


def _decoded(chunk: bytes, codec: str | None) -> pymarc.Record:
    base = int(chunk[_BASE_ADDRESS])
    ends = (base + int(start) + int(length) for length, start in _ENTRY.findall(chunk, _LEADER, base))
    if any(chunk[end - 1] not in _FIELD_END + _RECORD_END for end in ends):  # pymarc would cut the names short
        raise ValueError("the directory does not fit the fields, as after an edit or a change of encoding")
    with warnings.catch_warnings(action="ignore"):
        if codec:
            return pymarc.Record(chunk[:_CODING] + b" " + chunk[_CODING + 1 :], file_encoding=codec)
        # Many systems write UTF-8 under a leader that says MARC-8.
        is_utf8 = _ESCAPE not in chunk and chunk.decode(errors="ignore").encode() == chunk
        return pymarc.Record(chunk, force_utf8=is_utf8, hide_utf8_warnings=True)


def _record(marc: pymarc.Record) -> Record | InputError:
    def subfields(tags: str, codes: str, source: str | None = None) -> str:
        fields = (field for field in marc.get_fields(*tags.split()) if source in (None, field.get("2", "").lower()))
        return " ".join(value.strip() for field in fields for value in field.get_subfields(*codes))

    def control(tag: str) -> str:
        return "".join(field.data or "" for field in marc.get_fields(tag)[:1])

    if "200" in marc and "245" not in marc:
        return InputError("a UNIMARC record, whose fields mean other things; convert it to MARC 21")
    statement = subfields("245", "c")
    headings: dict[tuple[str, ...], Credit] = {}  # someone has a heading for each of their works in a collection
    fields = marc.get_fields(*_PEOPLE, *_BODIES, *_MEETINGS, _UNCONTROLLED)
    for field in sorted(fields, key=_names_a_work):
        for credit in _credits(field, statement):
            headings.setdefault((credit.text, *(value.strip(" ,.") for value in field.get_subfields("d", "q"))), credit)
    unread = f"has no name heading, and its statement of responsibility is not read: {statement!r}"
    published = (field for field in marc.get_fields("264") if field.indicator2 == _PUBLICATION)
    dates = [*(field.get("c", "") for field in published), subfields("260", "c"), control("008")[7:11]]
    return Record(
        list(headings.values()),
        id=control("001"),
        title=_CLOSING.sub("", subfields("245", "abnp")).replace("{dollar}", "$"),
        date=" ".join([*dates, subfields("264", "c")]),
        venue=_CLOSING.sub("", next((field.get("t", "") for field in marc.get_fields("773")), "").strip()),
        doi=" ".join([subfields("024", "a"), *(link for link in _own_links(marc) if "doi.org/" in link)]),
        pmid=subfields("024", "a", source="pmid"),
        notices=[unread] if statement and not headings else [],
    )


def _own_links(marc: pymarc.Record) -> list[str]:
    return [link for field in marc.get_fields("856") if field.indicator2 in "01" for link in field.get_subfields("u")]


def _names_a_work(field: pymarc.Field) -> bool:
    """An added entry with a title is that of another work: a part of this one, or one that it is only related to."""
    return field.tag.startswith("7") and bool(field.get_subfields("t", "k"))


def _relation(field: pymarc.Field, statement: str) -> str | None:
    """``None`` for someone who made only a related work."""
    if _names_a_work(field):
        is_part = field.indicator2 == _PART or re.match("(?i)contain(?:s|er)|contient|enthält", field.get("i", ""))
        return CONTRIBUTOR if is_part else None
    # In a meeting's heading, $e is a subordinate unit.
    stated = stated_relation(field.get_subfields("4"), field.get_subfields("j" if field.tag in _MEETINGS else "e"))
    if stated or field.get("i"):
        return stated
    if field.get("5"):  # about one library's copy, such as its donor
        return CONTRIBUTOR
    return _in_statement(field.get("a", "").partition(",")[0].strip(" ."), statement) if field.tag == "700" else AUTHOR


def _in_statement(surname: str, statement: str) -> str:
    """Older records have no relators, but "Ida Roe ; edited by Jonas Vik" says as much."""
    for clause in statement.split(";") if surname else ():
        if name := re.search(rf"(?<!\w){re.escape(surname)}(?!\w)", clause):
            # "Ida Roe, editor" has the word behind the name.
            words = clause if _CLOSING_RELATOR.search(clause) else clause[: name.start()].rpartition(" with ")[2]
            return next((relation for relation, sign in _STATED.items() if sign.search(words)), AUTHOR)
    return AUTHOR


def _credits(field: pymarc.Field, statement: str) -> Iterator[Credit]:
    def joined(codes: str) -> str:
        return _CLOSING.sub("", " ".join(" ".join(field.get_subfields(*codes)).split()))

    relation = _relation(field, statement)
    if not relation:
        return
    if field.tag == _UNCONTROLLED:
        yield from credits_in(joined("a"), relation)
    elif field.tag not in _PEOPLE or field.indicator1 == _FAMILY:
        yield organisation(joined("ae" if field.tag in _MEETINGS else "ab"), relation)
    else:
        suffix = re.match(SUFFIX, joined("c"))
        name = f"{joined('a')}, {suffix[0]}" if suffix else joined("a")
        links = [] if _names_a_work(field) else field.get_subfields("0", "1")  # else they are the work's
        person = undivided(name, relation) if field.indicator1 == _FORENAME else inverted(name, relation)
        yield replace(person, affiliations=[joined("u")], orcid=labelled_orcid(links), author_id=author_id(links))
