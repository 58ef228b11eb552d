"""CSL-JSON and BibTeX: an entry for each document that has names, with a field for each relation to it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import quote

from cognomen.document import Document
from cognomen.records import to_line
from cognomen.writers.exports import AUTHOR, DETAILS, EDITOR, Export, Person, Work, by_group, one_line, people, work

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
_KEY = re.compile(r"(?!document\d+$)[\w:./+-]+", re.ASCII | re.IGNORECASE)
_DIVIDES = re.compile(r",|(?:^| )and(?: |$)|^others$", re.IGNORECASE)
# Classic BibTeX cuts a surname at spaces and hyphens, and takes a piece without an ASCII capital for a particle.
_CUT_SURNAME = re.compile(r" |(?:^|-)[^A-Z-][^-]*-")
_WIDE_INITIAL = re.compile(r"(?<![^ -])[^\x00-\x7f][\u0300-\u036f]*")
_LAST_LATIN = 0x17F  # the end of Latin Extended-A; commands for later letters need packages


class _Entry(NamedTuple):
    about: Work  # whose id is unique, and which has a title
    names: dict[str, list[Person]]  # by field
    details: list[Person]  # those of them who have any


def csl(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    yield b"["
    for number, entry in enumerate(_entries(documents, options, _CSL_FIELDS, "contributor")):
        about = entry.about
        issued = about.year and {"date-parts": [[int(about.year) if about.year.isdecimal() else about.year]]}
        known = {key: value for key, value in (("issued", issued), ("DOI", about.doi), ("PMID", about.pmid)) if value}
        item = _json({"id": about.id, "type": "document", "title": about.title} | known).removesuffix(b"}")
        for field, names in entry.names.items():
            item += b", " + _json(field) + b": " + _json_list(map(_csl_name, names))
        if entry.details:  # a CSL name may have no further keys
            details = ({"name": one.inverted} | _details(one) for one in entry.details)
            item += b', "custom": {"people": ' + _json_list(details) + b"}"
        yield b"," * (number > 0) + b"\n  " + item + b"}"
    yield b"\n]\n"


def bibtex(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    for number, entry in enumerate(_entries(documents, options, _BIBTEX_FIELDS, "collaborator")):
        about = entry.about
        fields = {"title": about.title.translate(_TEX)}
        # Styles print a DOI verbatim, so it is not escaped.
        known = {"year": about.year.translate(_TEX), "doi": quote(about.doi, safe="/:;()<>"), "pmid": quote(about.pmid)}
        fields |= {field: value for field, value in known.items() if value}
        for field, names in entry.names.items():
            fields[field] = _aligned(field, " and", map(_bibtex_name, names))
        for detail in DETAILS:
            values = (f"{one.inverted}: {value}" for one in entry.details if (value := getattr(one, detail)))
            if lines := _aligned(detail, ".", (value.translate(_TEX) for value in values)):
                fields[detail] = lines
        body = ",\n".join(f"  {field} = {{{value}}}" for field, value in fields.items())
        yield ("\n" * (number > 0) + f"@misc{{{about.id},\n{body}\n}}\n").encode()


def _entries(documents: Iterable[Document], options: Export, fields: frozenset[str], other: str) -> Iterator[_Entry]:
    """A group stands before its members, and with ``investigators`` they are the authors.

    A record keeps its key and title; otherwise the key is a number, and the title is the source.
    """
    taken: set[str] = set()
    for number, document in enumerate(documents, 1):
        everyone = people(document, options)
        names: dict[str, list[Person]] = {}
        for group, members in by_group(everyone):
            for one in [Person(last=group, is_organisation=True), *members] if group else members:
                relation = AUTHOR if options.investigators else one.relation
                names.setdefault(relation if relation in fields else other, []).append(one)
        if names:
            about = work(document)
            key = about.id if _KEY.fullmatch(about.id) and about.id.lower() not in taken else f"document{number}"
            taken.add(about.id.lower())
            yield _Entry(
                replace(about, id=key, title=about.title or one_line(document.id)),
                names,
                list(filter(_details, everyone)),
            )


def _details(one: Person) -> dict[str, str]:
    return {detail: value for detail in DETAILS if (value := getattr(one, detail))}


def _json(value: object) -> bytes:
    return to_line(value).rstrip()


def _json_list(values: Iterable[object]) -> bytes:
    return b"[\n    " + b",\n    ".join(map(_json, values)) + b"\n  ]"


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
