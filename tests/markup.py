"""Labelled documents written inline: ``[Jane <Doe>]`` is a name whose last name is Doe."""

import re
from dataclasses import replace

from cognomen import Document, Name, Part
from cognomen.readers import read_bytes
from cognomen.records import to_line, to_record

PEOPLE = ("Ida Roe", "Tom Lee", "Ana Paz", "Kofi Obi", "张伟", "Wei Zhang")


def labelled(marked, id=""):
    """Inside square brackets, <...> is the last name, {...} a suffix, and any other run of words is given."""
    text, names = "", []
    for number, piece in enumerate(re.split(r"\[(.*?)\]", marked, flags=re.DOTALL)):
        if number % 2 == 0:
            text += piece
            continue
        start, parts = len(text), []
        for bit in re.split(r"(<.*?>|\{.*?\})", piece, flags=re.DOTALL):
            role = {"<": "last", "{": "suffix"}.get(bit[:1], "given")
            bit = bit if role == "given" else bit[1:-1]
            if word := re.search(r"[^\s,](?:.*[^\s,])?", bit, flags=re.DOTALL):
                parts.append(Part(len(text) + word.start(), len(text) + word.end(), role))
            text += bit
        names.append(Name(start, len(text), text[start:], tuple(parts)))
    return Document(text, id, tuple(names))


def write_corpus(path, documents):
    path.write_bytes(b"".join(to_line(to_record(document)) for document in documents))
    return path


def page(html, *people):
    """Read HTML, and label each place where one of the people is printed."""
    (document,) = read_bytes(html.encode(), "a.html", encoding="utf-8")
    found = re.finditer("|".join(map(re.escape, people or PEOPLE)), document.text)
    return replace(document, names=tuple(Name(*name.span(), name[0]) for name in found))
