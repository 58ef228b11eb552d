"""Word documents as they read with all tracked changes accepted: the body, then footnotes and endnotes."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from cognomen.document import BlockKind, Document
from cognomen.readers.draft import LOWER, RAISE, Draft
from cognomen.readers.xml import Element, local_name, parse_xml

# Fallback repeats its sibling for older programs; rt is the reading printed above an East Asian word.
_SKIPPED = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt", "instrText"})
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
_NOTE_MARKS = frozenset({"footnoteReference", "endnoteReference", "sym"})
_STYLE_KINDS: dict[str, BlockKind] = {
    "heading|caption": "heading",
    "^(?:sub)?title|^authors?$": "byline",
    "bibliography|^references?$": "reference",
}
_LONGEST_BOLD_HEADING = 100


def read_docx(archive: ZipFile, main: str, source: str) -> Document:
    names = set(archive.namelist())

    def part(name: str) -> list[Element]:
        return [parse_xml(archive.read(name), source)] if name in names else []

    writing = _Writing([style for styles in part("word/styles.xml") for style in styles.iterfind("{*}style")])
    for root in part(main):
        writing.visit(root)
    for root in (*part("word/footnotes.xml"), *part("word/endnotes.xml")):
        for note in root:
            if _value(note, "id") in writing.cited[local_name(note)]:
                writing.visit(note)
    return writing.draft.document(source)


class _Writing:
    def __init__(self, styles: list[Element]) -> None:
        self.draft = Draft()
        self.cited: dict[str, set[str | None]] = {"footnote": set(), "endnote": set()}
        self._kinds = {_value(style, "styleId"): _style_kind(style) for style in styles}
        self._raised = {_value(style, "styleId") for style in styles if _is_raised(style.find("{*}rPr"))}
        self._carried = ""  # the text before a deleted paragraph mark
        self._boxes: list[Element] = []

    def visit(self, container: Element) -> None:
        for element in _within(container, "p", "tbl"):
            if local_name(element) == "tbl":
                self._table(element)
            else:
                self._paragraph(element)
            boxes, self._boxes = self._boxes, []
            for box in boxes:
                self.visit(box)
        self.draft.add(self._carried)
        self._carried = ""

    def _paragraph(self, paragraph: Element) -> None:
        text, self._carried = self._carried + self._text(paragraph), ""
        if paragraph.find("{*}pPr/{*}rPr/{*}del") is not None:
            self._carried = text
            return
        kind = self._kinds.get(_value(paragraph.find("{*}pPr/{*}pStyle")), "paragraph")
        if kind == "paragraph" and len(text) <= _LONGEST_BOLD_HEADING:
            runs = [run for run in _within(paragraph, "r") if (run.findtext("{*}t") or "").strip()]
            kind = "heading" if all(_is_on(run.find("{*}rPr/{*}b")) for run in runs) else kind
        for line in text.split("\n"):
            if "\t" in line.strip():
                self.draft.add_row(line.split("\t"))
            else:
                self.draft.add(line, kind)

    def _table(self, table: Element) -> None:
        self.draft.end_table()
        for row in _within(table, "tr"):
            if row.find("{*}trPr/{*}del") is not None:
                continue
            cells = list(_within(row, "tc"))
            if any(cell.find("{*}tbl") is not None for cell in cells):  # a table used for layout
                for cell in cells:
                    self.visit(cell)
                continue
            columns: list[list[str]] = []
            for cell in cells:
                lines = "\n".join(self._text(paragraph) for paragraph in _within(cell, "p")).split("\n")
                span = _value(cell.find("{*}tcPr/{*}gridSpan")) or "1"
                columns.append([line for line in lines if line.strip()])
                columns += [[]] * (min(int(span), 100) - 1 if span.isdecimal() else 0)
            # A cell of several lines breaks its row, as in HTML.
            line: list[str] = []
            for column in columns:
                line.append(column[0] if column else "")
                for further in column[1:]:
                    self.draft.add_row(line)
                    line = [""] * (len(line) - 1) + [further]
            self.draft.add_row(line)
        self.draft.end_table()

    def _text(self, paragraph: Element) -> str:
        pieces = []
        for run in _within(paragraph, "r"):
            properties = run.find("{*}rPr")
            if properties is not None and _is_on(properties.find("{*}vanish")):
                continue
            text = ""
            for child in _within(run, "t", "txbxContent", *_CHARACTERS, *_NOTE_MARKS):
                tag = local_name(child)
                if tag == "txbxContent":
                    self._boxes.append(child)
                elif tag.endswith("noteReference"):
                    self.cited[tag.removesuffix("Reference")].add(_value(child, "id"))
                text += (child.text or "").replace("\n", " ") if tag == "t" else _CHARACTERS.get(tag, " ")
            raised = properties is not None and (
                _is_raised(properties) or _value(properties.find("{*}rStyle")) in self._raised
            )
            pieces.append(f"{RAISE}{text}{LOWER}" if raised else text)
        return "".join(pieces)


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, looking through insertions, links and content controls."""
    for child in element:
        tag = local_name(child)
        if tag in tags:
            yield child
        elif tag not in _SKIPPED and not (tag == "sdt" and _is_on(child.find("{*}sdtPr/{*}showingPlcHdr"))):
            yield from _within(child, *tags)


def _value(element: Element | None, attribute: str = "val") -> str | None:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == attribute), None)


def _is_on(switch: Element | None) -> bool:
    return switch is not None and _value(switch) not in ("0", "false", "off")


def _is_raised(properties: Element | None) -> bool:
    return properties is not None and _value(properties.find("{*}vertAlign")) == "superscript"


def _style_kind(style: Element) -> BlockKind:
    name = (_value(style.find("{*}name")) or "").lower()
    outlined: BlockKind = "paragraph" if _value(style.find("{*}pPr/{*}outlineLvl")) in (None, "9") else "heading"
    return next((kind for pattern, kind in _STYLE_KINDS.items() if re.search(pattern, name)), outlined)
