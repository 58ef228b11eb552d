"""XML elements that are left out when empty, and an indented file of them, written a record at a time."""

import io
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from lxml import etree

from cognomen.writers.exports import one_line

Element: TypeAlias = etree._Element

INDENT = "  "
_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'  # lxml's own has single quotes


def leaf(tag: str, text: str = "", **attributes: str) -> Element | None:
    """An element that holds text, or ``None`` without any. An attribute's ``_`` stands for ``-``."""
    return _element(tag, one_line(text), attributes) if text else None


def required(tag: str, text: str = "", **attributes: str) -> Element:
    """An element that the DTD requires, even if there is nothing to put in it."""
    return _element(tag, one_line(text), attributes)


def branch(tag: str, *children: Element | None, text: str | None = None, **attributes: str) -> Element | None:
    """An element that holds others, after any ``text``, or ``None`` if there are none."""
    element = _element(tag, text, attributes)
    element.extend(child for child in children if child is not None)
    return element if len(element) else None


def comment(text: str) -> Element | None:
    text = one_line(text).replace("--", "- -").replace("--", "- -")  # twice, for a run of odd length
    return etree.Comment(f" {text} ") if text else None


def indented(element: Element, margin: str, step: str = INDENT) -> Element:
    """Put each descendant on a line of its own. ``margin`` is the line break and white space before the element."""
    if len(element):
        element.text = (element.text or "") + margin + step
        for child in element:
            indented(child, margin + step, step).tail = margin + step
        element[-1].tail = margin
    return element


def xml_file(root: str, records: Iterable[Iterable[Element | None]], doctype: str = "") -> Iterator[bytes]:
    """A chunk for each record, which is a run of the root's children."""
    yield _DECLARATION
    written = io.BytesIO()
    with etree.xmlfile(written, encoding="UTF-8", buffered=False) as file:
        if doctype:
            file.write_doctype(f"<!DOCTYPE {root} {doctype}>")
        with file.element(root):
            file.write("\n")
            for record in records:
                for element in record:
                    if element is not None:
                        file.write(INDENT, indented(element, "\n" + INDENT), "\n")
                yield written.getvalue()
                written.seek(0)
                written.truncate()
    yield written.getvalue() + b"\n"


def _element(tag: str, text: str | None, attributes: dict[str, str]) -> Element:
    element = etree.Element(tag, {key.replace("_", "-"): value for key, value in attributes.items() if value})
    element.text = text
    return element
