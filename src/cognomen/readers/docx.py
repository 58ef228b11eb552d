"""Word documents as they read with all tracked changes accepted: the body, then notes, headers and footers."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from zipfile import ZipFile

from cognomen.document import BlockKind, Document
from cognomen.errors import Notice
from cognomen.readers.draft import as_document
from cognomen.readers.grid import Cell, Slot, span
from cognomen.readers.office import WORD_BODY
from cognomen.readers.rows import Content, Table, table_lines
from cognomen.readers.runs import LOWEST_HEADING, Line, Markup, Run, is_blank, split_at, text_of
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
_OUTLINE_LEVELS = {str(level - 1): level for level in range(1, LOWEST_HEADING)}
_BIBLIOGRAPHY_FIELD = re.compile(r"ZOTERO_BIBL|CSL_BIBLIOGRAPHY|EN\.REFLIST|^\s*BIBLIOGRAPHY")
_UNREAD = {
    "altChunk": "an inserted file, which was not read; to include it, open and save the document in Word",
    "subDoc": "a linked subdocument, which was not read; give its file too",
    "OLEObject": "an embedded object, which was not read; if it holds names, paste them in as text",
    "relIds": "a SmartArt diagram, which was not read; if it holds names, paste them in as text",
}
_MARGIN = re.compile(r"word/(?:header|footer)\d*\.xml")
_LONGEST_BOLD_HEADING = 100
_LEAST_RAISE = 4  # half-points; less only adjusts the baseline
_DEEPEST_STYLE = 20  # styles may be based on one another in a ring


def read_docx(content: bytes, source: str) -> Document:
    archive = ZipFile(io.BytesIO(content))
    names = dict.fromkeys(archive.namelist())

    def part(name: str) -> list[Element]:
        return [parse_xml(archive.read(name), source)] if name in names else []

    writing = _Writing([style for styles in part("word/styles.xml") for style in styles.iterfind("{*}style")])
    (body,) = part(next(filter(WORD_BODY.fullmatch, names)))
    lines = writing.lines(body)
    for root in (*part("word/footnotes.xml"), *part("word/endnotes.xml")):
        for note in root:
            if _value(note, "id") in writing.cited[local_name(note)]:
                lines += writing.lines(note)
    margins = (root for name in sorted(filter(_MARGIN.fullmatch, names)) for root in part(name))
    heads = dict.fromkeys(" ".join(map(text_of, line.cells)) for root in margins for line in writing.lines(root))
    lines += [Line([[Run(head)]]) for head in heads if any(map(str.isalpha, head))]  # more than a page number
    return replace(as_document(lines, source), notices=tuple(_unread(body, source)))


def _unread(body: Element, source: str) -> Iterator[Notice]:
    """A notice for each kind of part whose text lies outside the document's own."""
    parts = (part for part in _within(body, *_UNREAD) if not (_value(part, "ProgID") or "").startswith("Equation"))
    return (Notice(f"has {_UNREAD[tag]}", source) for tag in dict.fromkeys(map(local_name, parts)))


class _Format(NamedTuple):
    """How a run is set. ``None`` leaves it to the style."""

    hidden: bool | None = None
    raised: bool | None = None
    bold: bool | None = None
    italic: bool | None = None

    def over(self, style: "_Format") -> "_Format":
        return _Format(*(below if own is None else own for own, below in zip(self, style, strict=True)))


class _Writing:
    def __init__(self, styles: Sequence[Element]) -> None:
        self.cited: dict[str, set[str | None]] = {"footnote": set(), "endnote": set()}
        by_id = {_value(style, "styleId"): style for style in styles}
        self._kinds = {key: _style_kind(style) for key, style in by_id.items()}
        self._lists = {key for key, style in by_id.items() if style.find("{*}pPr/{*}numPr") is not None}
        self._formats = {key: _style_format(style, by_id) for key, style in by_id.items()}
        self._boxes: list[Element] = []
        self._fields: list[str] = []  # the instructions of those that are open; a bibliography's spans paragraphs

    def lines(self, container: Element, within: Markup | None = None) -> list[Line]:
        lines: list[Line] = []
        carried: list[Run] = []  # the text before a deleted paragraph mark
        # A table typed with tabs has as many as look right, so only a row as wide as its header matches it.
        tabbed: dict[int, Table] = defaultdict(Table)
        for element in _within(container, "p", "tbl"):
            if local_name(element) == "tbl":
                lines += table_lines(self._rows(element))
                continue
            runs, kind, level = self._paragraph(element, within)
            if element.find("{*}pPr/{*}rPr/{*}del") is not None:
                carried += runs
            else:
                for line in split_at([*carried, *runs], "\n"):
                    cells = [cell for cell in split_at(line, "\t") if not is_blank(cell)]
                    if len(cells) > 1 and kind != "reference":
                        lines += tabbed[len(cells)].lines(dict(enumerate(Slot([Line([cell])]) for cell in cells)))
                    elif cells:
                        tabbed.clear()
                        lines.append(Line([line], kind, level))
                carried = []
            boxes, self._boxes = self._boxes, []
            lines += [line for box in boxes for line in self.lines(box)]
        return lines if is_blank(carried) else [*lines, Line([carried])]

    def _rows(self, table: Element) -> list[list[Cell[Content]]]:
        rows: list[list[Cell[Content]]] = []
        above: dict[int, tuple[int, int]] = {}  # by column, the row and place of the cell that a merge would prolong
        for row in _within(table, "tr"):
            if row.find("{*}trPr/{*}del") is not None:
                continue
            skipped = _value(row.find("{*}trPr/{*}gridBefore")) or "0"
            column = 0 if skipped == "0" else span(skipped)
            rows.append([])
            within = Markup("box", pattern="row")
            for cell in _within(row, "tc"):
                content = self._cell(cell, Markup("box", within, "cell"))
                width = span(_value(cell.find("{*}tcPr/{*}gridSpan")))
                merge = cell.find("{*}tcPr/{*}vMerge")
                if merge is not None and _value(merge) != "restart" and column in above and not content:
                    top, place = above[column]
                    rows[top][place] = rows[top][place]._replace(height=len(rows) - top)
                else:
                    above[column] = len(rows) - 1, len(rows[-1])
                    rows[-1].append(Cell(content, width, column=column))
                column += width
        return rows

    def _cell(self, cell: Element, within: Markup) -> Content:
        lines = self.lines(cell, within)
        is_header = all(line.kind == "heading" for line in lines)  # bold, as a column's header is
        return [line._replace(kind="paragraph") for line in lines] if is_header else lines

    def _paragraph(self, paragraph: Element, outer: Markup | None) -> tuple[list[Run], BlockKind, int]:
        """Its runs, its kind, and its rank if it is a heading: the lowest for one that is only bold."""
        style = _value(paragraph.find("{*}pPr/{*}pStyle"))
        is_item = style in self._lists or _value(paragraph.find("{*}pPr/{*}numPr/{*}numId")) not in (None, "0")
        kind, level = self._kinds.get(style, ("paragraph", LOWEST_HEADING))
        within = Markup("item" if is_item and kind != "heading" else "box", outer, style or "")
        runs: list[Run] = []
        is_bold, is_reference = True, False
        for element in _within(paragraph, "r", "sup"):
            if local_name(element) == "sup":  # in an equation, which is how some type a footnote mark
                runs += [Run(text.text or "", raised=True, within=within) for text in _within(element, "t")]
                continue
            form = self._format(element, style)
            self._follow_fields(element)
            if not form.hidden:
                markup = Markup("bold", within) if form.bold else within
                markup = Markup("italic", markup) if form.italic else markup
                runs.append(Run(self._text(element), bool(form.raised), within=markup))
                if runs[-1].text.strip():
                    is_bold = is_bold and bool(form.bold)
                    is_reference = is_reference or any(map(_BIBLIOGRAPHY_FIELD.search, self._fields[:1]))
        if kind == "paragraph" and is_reference:
            kind = "reference"
        if kind == "paragraph" and is_bold and sum(len(run.text) for run in runs) <= _LONGEST_BOLD_HEADING:
            kind = "heading"
        return runs, kind, level

    def _format(self, run: Element, paragraph_style: str | None) -> _Format:
        form = self._formats.get(paragraph_style, _Format())
        if (properties := run.find("{*}rPr")) is None:
            return form
        return _own_format(properties).over(self._formats.get(_value(properties.find("{*}rStyle")), form)).over(form)

    def _follow_fields(self, run: Element) -> None:
        for child in run:
            tag = local_name(child)
            if tag == "fldChar" and _value(child, "fldCharType") == "begin":
                self._fields.append("")
            elif tag == "fldChar" and _value(child, "fldCharType") == "end":
                self._fields[-1:] = []
            elif tag == "instrText" and self._fields:
                self._fields[-1] = (self._fields[-1] + (child.text or ""))[:200]

    def _text(self, run: Element) -> str:
        text = ""
        for child in _within(run, "t", "txbxContent", *_CHARACTERS, *_NOTE_MARKS):
            tag = local_name(child)
            if tag == "txbxContent":
                self._boxes.append(child)
            elif tag.endswith("noteReference"):
                self.cited[tag.removesuffix("Reference")].add(_value(child, "id"))
            text += (child.text or "").replace("\n", " ") if tag == "t" else _CHARACTERS.get(tag, " ")
        return text


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, looking through insertions, links and content controls."""
    for child in element:
        tag = local_name(child)
        if tag in tags:
            yield child
        elif tag not in _SKIPPED and not (tag == "sdt" and _switch(child.find("{*}sdtPr/{*}showingPlcHdr"))):
            yield from _within(child, *tags)


def _value(element: Element | None, attribute: str = "val") -> str | None:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == attribute), None)


def _switch(element: Element | None) -> bool | None:
    return None if element is None else _value(element) not in ("0", "false", "off")


def _own_format(properties: Element) -> _Format:
    alignment, position = (_value(properties.find(f"{{*}}{tag}")) for tag in ("vertAlign", "position"))
    raised = None if alignment is None else alignment == "superscript"
    if position and position.isdecimal() and span(position) >= _LEAST_RAISE:
        raised = True
    hidden, bold, italic = (_switch(properties.find(f"{{*}}{tag}")) for tag in ("vanish", "b", "i"))
    return _Format(hidden, raised, bold, italic)


def _style_format(style: Element | None, styles: dict[str | None, Element]) -> _Format:
    form = _Format()
    for _ in range(_DEEPEST_STYLE):
        if style is None:
            break
        if (properties := style.find("{*}rPr")) is not None:
            form = form.over(_own_format(properties))
        style = styles.get(_value(style.find("{*}basedOn")) or "")
    return form


def _style_kind(style: Element) -> tuple[BlockKind, int]:
    """What a paragraph in this style is, and its rank if that is a heading."""
    name, outline = (_value(style.find("{*}name")) or "").lower(), _value(style.find("{*}pPr/{*}outlineLvl"))
    named = re.fullmatch(r"heading ([1-9])", name)
    level = int(named[1]) if named else _OUTLINE_LEVELS.get(outline or "", LOWEST_HEADING)
    outlined: BlockKind = "paragraph" if outline in (None, "9") else "heading"
    kind = next((kind for pattern, kind in _STYLE_KINDS.items() if re.search(pattern, name)), outlined)
    return kind, min(level, LOWEST_HEADING)
