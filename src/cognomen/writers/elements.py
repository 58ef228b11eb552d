"""Indented XML, written a record at a time."""

from collections.abc import Iterable, Iterator
from html import escape

from cognomen.writers.exports import one_line

Lines = list[str]


def leaf(tag: str, text: str = "", *, required: bool = False, **attributes: str) -> Lines:
    """An element that holds text. Without any it is left out, unless it is ``required``."""
    if not (text or required):
        return []
    return [f"<{_opening(tag, attributes)}>{escape(one_line(text), quote=False)}</{tag}>"]


def branch(tag: str, *children: Lines, **attributes: str) -> Lines:
    """An element that holds others, or nothing at all if they are all left out."""
    inner = [f"  {line}" for child in children for line in child]
    return [f"<{_opening(tag, attributes)}>", *inner, f"</{tag}>"] if inner else []


def comment(text: str) -> Lines:
    return [f"<!-- {one_line(text).replace('--', '- -').replace('--', '- -')} -->"] if one_line(text) else []


def xml_file(root: str, records: Iterable[Lines], doctype: str = "") -> Iterator[bytes]:
    declared = f"<!DOCTYPE {root} {doctype}>\n" if doctype else ""
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n{declared}<{root}>\n'.encode()
    for record in records:
        yield "".join(f"  {line}\n" for line in record).encode()
    yield f"</{root}>\n".encode()


def _opening(tag: str, attributes: dict[str, str]) -> str:
    pairs = (f'{key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items() if value)
    return " ".join([tag, *pairs])
