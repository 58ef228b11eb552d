"""CSL-JSON and BibTeX: an entry for each document that has names, with them as its authors."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from cognomen.document import Document
from cognomen.records import to_line
from cognomen.writers.exports import Options, Person, by_group, one_line, people

_TEX = str.maketrans(
    {character: f"\\{character}" for character in "&%#_$"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "@": "{@}"}
)
_DIVIDES = re.compile(r",|(?:^| )and(?: |$)|^others$", re.IGNORECASE)


def csl(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    yield b"["
    for number, (key, title, authors) in enumerate(_entries(documents, options)):
        item = to_line({"id": key, "type": "document", "title": title}).removesuffix(b"}\n")
        names = b",\n    ".join(to_line(_csl_name(author)).rstrip() for author in authors)
        yield b"," * (number > 0) + b"\n  " + item + b', "author": [\n    ' + names + b"\n  ]}"
    yield b"\n]\n"


def bibtex(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    for number, (key, title, authors) in enumerate(_entries(documents, options)):
        names = " and\n            ".join(map(_bibtex_name, authors))
        entry = f"@misc{{{key},\n  title = {{{title.translate(_TEX)}}},\n  author = {{{names}}}\n}}\n"
        yield ("\n" * (number > 0) + entry).encode()


def _entries(documents: Iterable[Document], options: Options) -> Iterator[tuple[str, str, list[Person | str]]]:
    """Key, title and authors. The title is the source, and a group stands before its members."""
    for number, document in enumerate(documents, 1):
        authors: list[Person | str] = []
        for group, members in by_group(people(document, options)):
            authors += [group, *members] if group else members
        if authors:
            yield f"document{number}", one_line(document.id), authors


def _particles(last: str) -> tuple[str, str]:
    """The lower-case words that open a surname, and the rest, which is never empty."""
    words = last.split()
    count = len(list(takewhile(str.islower, words[:-1])))
    return " ".join(words[:count]), " ".join(words[count:])


def _spaced(given: str) -> str:
    """Some processors take "W.E." for one name."""
    return re.sub(r"\.(?=[^\W\d_])", ". ", given)


def _csl_name(author: Person | str) -> dict[str, str]:
    if isinstance(author, str):
        return {"literal": author}
    particle, family = _particles(author.last)
    parts = {
        "family": family,
        "non-dropping-particle": particle,
        "given": _spaced(author.given),
        "suffix": author.suffix,
    }
    return {key: value for key, value in parts.items() if value}


def _bibtex_name(author: Person | str) -> str:
    if isinstance(author, str):
        return f"{{{author.translate(_TEX)}}}"
    particle, family = _particles(author.last)
    last = f"{_guarded(particle)} {_guarded(family, ' ' in family)}".strip()
    given = _guarded(_spaced(author.given))
    if author.suffix:
        return f"{last}, {_guarded(author.suffix)}, {given or '{}'}"
    return f"{last}, {given}" if given else last


def _guarded(part: str, always: bool = False) -> str:
    """Escaped, and in braces where BibTeX would otherwise divide it."""
    return f"{{{part.translate(_TEX)}}}" if always or _DIVIDES.search(part) else part.translate(_TEX)
