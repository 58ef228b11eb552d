"""CSL-JSON, BibTeX and RIS, with a field for each relation that a person has to a work."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import quote

from cognomen.document import Document
from cognomen.records import to_json
from cognomen.writers import Export
from cognomen.writers.bibliography import Entry, Type, entries
from cognomen.writers.people import AUTHOR, DETAILS, EDITOR, Person

# The relations that each format has a field for; any other is a contributor.
_CSL_FIELDS = frozenset(
    """author chair compiler composer curator director editor host illustrator interviewer narrator organizer
    performer producer recipient translator""".split()
)
_BIBTEX_FIELDS = frozenset({AUTHOR, EDITOR, "annotator", "commentator", "translator"})
_TEX = str.maketrans(
    {character: f"\\{character}" for character in "&%#_$"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "@": "{@}"}
)
_DIVIDES = re.compile(r",|(?:^| )and(?: |$)|^others$", re.IGNORECASE)
# Classic BibTeX cuts a surname at spaces and hyphens, and takes a piece without an ASCII capital for a particle.
_CUT_SURNAME = re.compile(r" |(?:^|-)[^A-Z-][^-]*-")
_WIDE_INITIAL = re.compile(r"(?<![^ -])[^\x00-\x7f][\u0300-\u036f]*")
_LAST_LATIN = 0x17F  # the end of Latin Extended-A; commands for later letters need packages


class _Type(NamedTuple):
    """What each format calls a type of work, and BibTeX its venue."""

    csl: str
    ris: str
    bibtex: str
    bibtex_venue: str


_TYPES: dict[Type, _Type] = {
    "article": _Type("article-journal", "JOUR", "article", "journal"),
    "paper": _Type("paper-conference", "CONF", "inproceedings", "booktitle"),
    "chapter": _Type("chapter", "CHAP", "incollection", "booktitle"),
    "book": _Type("book", "BOOK", "book", "series"),
    "other": _Type("document", "GEN", "misc", "howpublished"),
}


def csl(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    yield b"["
    for number, entry in enumerate(entries(documents, options)):
        issued = entry.year and {"date-parts": [[int(entry.year) if entry.year.isdecimal() else entry.year]]}
        fields = {"id": entry.key, "type": _TYPES[entry.type].csl, "title": entry.title, "container-title": entry.venue}
        known = fields | {"issued": issued, "DOI": entry.doi, "PMID": entry.pmid, "note": entry.printed}
        item = to_json({key: value for key, value in known.items() if value}).removesuffix(b"}")
        for field, names in _by_field(entry, _CSL_FIELDS, "contributor").items():
            item += b", " + to_json(field) + b": " + _json_list(map(_csl_name, names))
        if details := [{"name": one.inverted} | _details(one) for one in entry.people if _details(one)]:
            item += b', "custom": {"people": ' + _json_list(details) + b"}"  # a CSL name may have no further keys
        yield b"," * (number > 0) + b"\n  " + item + b"}"
    yield b"\n]\n"


def bibtex(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    for number, entry in enumerate(entries(documents, options)):
        type = _TYPES[entry.type]
        texts = {"title": entry.title, type.bibtex_venue: entry.venue, "year": entry.year}
        fields = {field: text.translate(_TEX) for field, text in texts.items()}
        # Styles print a DOI verbatim, so it is not escaped.
        fields |= {"doi": quote(entry.doi, safe="/:;()<>"), "pmid": quote(entry.pmid)}
        for field, names in _by_field(entry, _BIBTEX_FIELDS, "collaborator").items():
            others = ["others"] * (field == AUTHOR and entry.has_more_authors)
            fields[field] = _aligned(field, " and", [*map(_bibtex_name, names), *others])
        for detail in DETAILS:
            values = (f"{one.inverted}: {value}" for one in entry.people if (value := getattr(one, detail)))
            fields[detail] = _aligned(detail, ".", (value.translate(_TEX) for value in values))
        fields["annote"] = entry.printed.translate(_TEX)  # unlike a note, styles do not print it
        body = ",\n".join(f"  {field} = {{{value}}}" for field, value in fields.items() if value)
        yield ("\n" * (number > 0) + f"@{type.bibtex}{{{entry.key},\n{body}\n}}\n").encode()


def ris(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    for entry in entries(documents, options):
        # Zotero and EndNote take a book's A2 for the editor of its series.
        tags = {AUTHOR: "AU", EDITOR: "A3" if entry.type == "book" else "A2"}
        names = [(tags.get(one.relation, "A4"), _ris_name(one)) for one in entry.people]
        lines = [("TY", _TYPES[entry.type].ris), ("ID", entry.key), *names, ("TI", entry.title), ("T2", entry.venue)]
        lines += [("PY", entry.year), ("DO", entry.doi), ("AN", entry.pmid), ("N1", entry.printed)]
        details = ((key, f"{one.inverted}: {value}") for one in entry.people for key, value in _details(one).items())
        lines += [("AD" if key == "affiliation" else "N1", value) for key, value in details]
        yield ("".join(f"{tag}  - {value}\r\n" for tag, value in lines if value) + "ER  - \r\n\r\n").encode()


def _by_field(entry: Entry, fields: frozenset[str], other: str) -> dict[str, list[Person]]:
    names: dict[str, list[Person]] = {}
    for one in entry.people:
        names.setdefault(one.relation if one.relation in fields else other, []).append(one)
    return names


def _ris_name(one: Person) -> str:
    """Any comma divides a name, so a part's own are left out."""
    parts = (part.replace(",", "") for part in (one.last, _spaced(one.given), one.suffix))
    return ", ".join(parts).rstrip(", ")


def _details(one: Person) -> dict[str, str]:
    return {detail: value for detail in DETAILS if (value := getattr(one, detail))}


def _json_list(values: Iterable[object]) -> bytes:
    return b"[\n    " + b",\n    ".join(map(to_json, values)) + b"\n  ]"


def _particles(last: str) -> tuple[str, str]:
    """The lower-case words that open a surname, and the rest, which is never empty."""
    words = last.split()
    count = len(list(takewhile(str.islower, words[:-1])))
    return " ".join(words[:count]), " ".join(words[count:])


def _spaced(given: str) -> str:
    """Some processors take "W.E." for one name."""
    return re.sub(r"\.(?=[^\W\d_])", ". ", given)


def _csl_name(one: Person) -> dict[str, str]:
    if one.is_organisation:
        return {"literal": one.last}
    particle, family = _particles(one.last)
    parts = {"family": family, "non-dropping-particle": particle, "given": _spaced(one.given), "suffix": one.suffix}
    return {key: value for key, value in parts.items() if value}


def _aligned(field: str, joint: str, values: Iterable[str]) -> str:
    """The values of a BibTeX field, one under the other."""
    return (f"{joint}\n" + " " * len(f"  {field} = {{")).join(values)


def _bibtex_name(one: Person) -> str:
    if one.is_organisation:
        return _guarded(one.last, always=True)
    particle, family = _particles(one.last)
    last = f"{_guarded(particle)} {_guarded(family, always=bool(_CUT_SURNAME.search(family)))}".strip()
    given = _WIDE_INITIAL.sub(_special_character, _guarded(_spaced(one.given)))
    if one.suffix:
        return f"{last}, {_guarded(one.suffix)}, {given or '{}'}"
    return f"{last}, {given}" if given else last


def _guarded(part: str, *, always: bool = False) -> str:
    """Escaped, and in braces where BibTeX would otherwise divide it."""
    return f"{{{part.translate(_TEX)}}}" if always or _DIVIDES.search(part) else part.translate(_TEX)


def _special_character(initial: re.Match[str]) -> str:
    """Classic BibTeX abbreviates a name to its first byte, unless it opens with a command in braces."""
    from pylatexenc.latexencode import unicode_to_latex  # slow to import and seldom needed

    letter = initial[0]
    if letter.lower() == letter.upper():  # a script without capitals has no initials
        return letter
    command = unicode_to_latex(letter, replacement_latex_protection="none", unknown_char_warning=False)
    is_accent = len(letter) == 1 and ord(letter) <= _LAST_LATIN and command.startswith("\\")
    return f"{{{command}}}" if is_accent else f"{{\\relax {letter}}}"
