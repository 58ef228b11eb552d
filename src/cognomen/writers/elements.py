"""XML elements that are left out when empty, and an indented file of them, written a record at a time."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from lxml import etree

from cognomen.writers.people import one_line

Element: TypeAlias = etree._Element

INDENT = "  "


def leaf(tag: str, text: str = "", **attributes: str) -> Element | None:
    """An element that holds text, or ``None`` without any. An attribute's ``_`` stands for ``-``."""
    return required(tag, text, **attributes) if text else None


def required(tag: str, text: str = "", **attributes: str) -> Element:
    """An element that the DTD requires, even if there is nothing to put in it."""
    element = etree.Element(tag, {key.replace("_", "-"): value for key, value in attributes.items() if value})
    element.text = one_line(text)
    return element


def branch(tag: str, *children: Element | None, text: str = "", **attributes: str) -> Element | None:
    """An element that holds others, after any ``text``, or ``None`` if there are none."""
    element = required(tag, text, **attributes)
    element.extend(child for child in children if child is not None)
    return element if len(element) else None


def comment(text: str) -> Element | None:
    text = one_line(text).replace("--", "- -").replace("--", "- -")  # twice, for a run of odd length
    return etree.Comment(f" {text} ") if text else None


def xml_file(root: str, records: Iterable[Iterable[Element | None]], doctype: str = "") -> Iterator[bytes]:
    """A chunk for each record, which is a run of the root's children."""
    yield b'<?xml version="1.0" encoding="UTF-8"?>\n'
    yield (f"<!DOCTYPE {root} {doctype}>\n<{root}>" if doctype else f"<{root}>").encode()
    for record in records:
        yield serialised(record, "\n" + INDENT)
    yield f"\n</{root}>\n".encode()


def serialised(elements: Iterable[Element | None], margin: str = "", step: str = INDENT) -> bytes:
    """Each element after the margin, which is a line break and white space; without one, all on one line."""
    lines = margin.replace("\r", "")  # which lxml would escape
    laid_out = (_indented(element, lines, step) if lines else element for element in elements if element is not None)
    text = "".join(lines + etree.tostring(element, encoding="unicode") for element in laid_out)
    return (text.replace("\n", "\r\n") if "\r" in margin else text).encode()


def _indented(element: Element, margin: str, step: str) -> Element:
    """Put each descendant on a line of its own."""
    if len(element):
        element.text = (element.text or "") + margin + step
        for child in element:
            _indented(child, margin + step, step).tail = margin + step
        element[-1].tail = margin
    return element
