"""The visible text of an HTML page: a line for each block, a tab between table cells."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from cognomen.document import BlockKind, Document
from cognomen.readers.draft import Draft
from cognomen.readers.grid import Cell, filled, resolved, span
from cognomen.readers.limits import Limits
from cognomen.readers.nesting import VOID, check_nesting
from cognomen.readers.rows import Content, table_lines
from cognomen.readers.runs import Line, Run, is_blank, text_of

_SELF_CLOSED = re.compile(r"<([a-z][a-z\d]*+)(?:\s[^<>]*+(?<=[\s\"']/)|/)>", re.IGNORECASE)
_SKIPPED = frozenset("desc head iframe metadata noscript rp rt script style template title".split())
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_REFERENCES = re.compile(r"(?<!\S)(?:doc-biblio(?:graphy|entry)|bibliography|csl-entry|ref-list|references)(?!\S)")
_HEADINGS = frozenset({"caption", "h1", "h2", "h3", "h4", "h5", "h6"})
_CELLS = frozenset({"td", "th"})
_BLOCKS = _HEADINGS | frozenset(
    """address article aside blockquote body br button center dd details dir div dl dt fieldset figcaption figure
    footer form header hr legend li main menu nav ol option p pre section summary table td text th tr ul""".split()
)
_ITEMS = frozenset({"a", "span"})  # a style sheet often parts these where the page has no space
_LAST_WORD = re.compile(r"(?<!\w)(?!(?:Mc|Mac|De|Di|Du|La|Le|Van)$)[^\W\d_]{2,}$")


def read_html(html: str, source: str, limits: Limits) -> Document:
    draft = Draft()
    draft.add_lines(_walked(html, limits).lines)
    return draft.document(source)


def html_tables(html: str, limits: Limits) -> list[list[list[str]]]:
    """The page's tables as a spreadsheet would hold them: rows of cells, with a tall cell's text on each row."""
    tables = _walked(html, limits).tables
    return [[[_cell_text(lines) for lines in filled(slots, [])] for slots in resolved(rows)] for rows in tables]


def _cell_text(lines: Content) -> str:
    return "\n".join(" ".join(map(text_of, line.cells)) for line in lines)


def _walked(html: str, limits: Limits) -> "_Page":
    # To an HTML parser, XHTML's <script/> opens a script that swallows the rest of the page.
    html = _SELF_CLOSED.sub(lambda tag: tag[0] if tag[1].lower() in VOID else f"{tag[0][:-2]}></{tag[1]}>", html)
    check_nesting(html, limits)
    root = LexborHTMLParser(html).root
    page = _Page()
    # A stack, not recursion, since pages nest deeply. It holds the nodes to enter, and None for an element's end.
    stack: list[LexborNode | None] = [root] if root else []
    while stack:
        node = stack.pop()
        if node is None:
            page.leave()
        elif node.tag == "-text":
            page.write(node.text_content or "")
        elif node.is_element_node and _is_visible(tag := node.tag or "", attributes := node.attributes):
            page.enter(tag, attributes)
            stack.append(None)
            stack += reversed(list(node.iter(include_text=True)))
    page.end_line()
    return page


def _is_visible(tag: str, attributes: dict[str, str | None]) -> bool:
    is_hidden = attributes.get("hidden", "until-found") != "until-found"  # that value only folds a section
    return not (tag in _SKIPPED or is_hidden or _HIDDEN.search(attributes.get("style") or ""))


class _Open(NamedTuple):
    """An element that has been entered, and how the text within it is set."""

    tag: str = ""
    kind: BlockKind = "paragraph"
    raised: bool = False
    preformatted: bool = False


@dataclass
class _Table:
    around: list[Line]  # those of the page, or of the cell that the table is in
    rows: list[list[Cell[Content]]] = field(default_factory=list)


class _Page:
    def __init__(self) -> None:
        self.lines: list[Line] = []  # within a cell, the cell's own
        self.tables: list[list[list[Cell[Content]]]] = []
        self._cells: list[list[Run]] = [[]]  # the line so far; only preformatted text has several
        self._open = [_Open()]
        self._open_tables: list[_Table] = []
        self._follows_item = False

    def write(self, text: str) -> None:
        within = self._open[-1]
        if self._follows_item and self._cells[-1] and within.tag in _ITEMS and not within.raised:
            text = _between_items(self._cells[-1][-1].text, text) + text
        self._follows_item = False
        if not within.preformatted:
            self._cells[-1].append(Run(text, within.raised))
            return
        for number, line in enumerate(text.split("\n")):
            if number:
                self.end_line()
            first, *others = line.split("\t")
            self._cells[-1].append(Run(first, within.raised))
            self._cells += [[Run(cell, within.raised)] for cell in others]

    def enter(self, tag: str, attributes: dict[str, str | None]) -> None:
        _, kind, raised, preformatted = self._open[-1]
        if tag in _BLOCKS:
            self.end_line()
            if tag in _HEADINGS:
                kind = "heading"
            elif _REFERENCES.search(f"{attributes.get('role')} {attributes.get('class')}"):
                kind = "reference"
        raised = raised or tag == "sup" or _RAISED.search(attributes.get("style") or "") is not None
        self._open.append(_Open(tag, kind, raised and tag not in _BLOCKS, preformatted or tag == "pre"))
        if tag == "img":
            self.write(" ")
        elif tag == "input" and attributes.get("type") in (None, "text"):
            self.write(f" {attributes.get('value') or ''} ")
        elif tag == "table":
            self._open_tables.append(_Table(self.lines))
        elif tag == "tr" and self._open_tables:
            self._open_tables[-1].rows.append([])
        elif tag in _CELLS and self._open_tables and self._open_tables[-1].rows:
            self.lines = []
            size = span(attributes.get("colspan")), span(attributes.get("rowspan"))
            self._open_tables[-1].rows[-1].append(Cell(self.lines, *size))

    def leave(self) -> None:
        tag = self._open[-1].tag
        if tag in _BLOCKS:
            self.end_line()
        self._open.pop()
        self._follows_item = tag in _ITEMS
        if tag in _CELLS and self._open_tables:
            self.lines = self._open_tables[-1].around
        elif tag == "table":
            table = self._open_tables.pop()
            self.lines = table.around
            self.lines += table_lines(table.rows)
            self.tables.append(table.rows)

    def end_line(self) -> None:
        if not all(map(is_blank, self._cells)):
            self.lines.append(Line(self._cells, "row" if len(self._cells) > 1 else self._open[-1].kind))
        self._cells = [[]]


def _between_items(before: str, after: str) -> str:
    """What parts two links or spans that touch, if one ends a word and the other starts a capitalised one."""
    if not (after[:1].isupper() and before[-1:].islower() and _LAST_WORD.search(before[-40:])):
        return ""
    return ", " if " " in before.strip() and " " in after.strip() else " "
