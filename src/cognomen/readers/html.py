"""The visible text of an HTML page: a line for each block, a tab between table cells."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from cognomen.document import BlockKind, Document
from cognomen.readers.draft import Draft
from cognomen.readers.grid import Cell, filled, resolved, span
from cognomen.readers.html_tags import Meaning, meaning_of
from cognomen.readers.limits import Limits
from cognomen.readers.nesting import VOID, check_nesting
from cognomen.readers.rows import Content, table_lines
from cognomen.readers.runs import Line, Markup, Run, is_blank, text_of
from cognomen.structure import Element

_SELF_CLOSED = re.compile(
    rf"<(?!(?:{'|'.join(VOID)})[\s/])([a-z][a-z\d]*+)(?:\s[^<>]*+(?<=[\s\"']/)|/)>", re.IGNORECASE
)
_CELLS = frozenset({"td", "th"})
_ITEMS = frozenset({"a", "span"})  # a style sheet often parts these where the page has no space
_LAST_WORD = re.compile(r"(?<!\w)(?!(?:Mc|Mac|De|Di|Du|La|Le|Van)$)[^\W\d_]{2,}$")
_MOST_FOOTERS = 2  # more are those of cards or posts
_MOST_FURNITURE = 2 / 3  # of the text; a larger menu has swallowed the page for want of an end tag
_NEXT_TO_NO_TEXT = 300  # characters
_FILLS = re.compile(r"fetch\(|XMLHttpRequest|innerHTML|\.(?:load|getJSON|ajax|html|append|appendChild)\(")
_BY_SCRIPT = "the page is filled by script, so its content is missing; save it from a browser once it has loaded"


def read_html(html: str, source: str, limits: Limits) -> Document:
    tree, draft = _parsed(html, limits), Draft()
    draft.add_lines(_walked(tree).lines)
    document = draft.document(source)
    furniture = [element for element in document.structure if element.kind in ("navigation", "footer")]
    if false := _false_furniture(furniture, len(document.text)):
        document = replace(document, structure=tuple(each for each in document.structure if each not in false))
    content = len(document.text) - sum(element.end - element.start for element in furniture if element not in false)
    return document.noting(_BY_SCRIPT) if content < _NEXT_TO_NO_TEXT and _awaits_script(tree) else document


def html_tables(html: str, limits: Limits) -> list[list[list[str]]]:
    """The page's tables as a spreadsheet would hold them: rows of cells, with a tall cell's text on each row."""
    tables = _walked(_parsed(html, limits)).tables
    return [[[_cell_text(lines) for lines in filled(slots, [])] for slots in resolved(rows)] for rows in tables]


def _cell_text(lines: Content) -> str:
    return "\n".join(" ".join(map(text_of, line.cells)) for line in lines)


def _false_furniture(furniture: list[Element], length: int) -> set[Element]:
    footers = {element for element in furniture if element.kind == "footer"}
    too_large = {element for element in furniture if element.end - element.start > _MOST_FURNITURE * length}
    return too_large | footers if len(footers) > _MOST_FOOTERS else too_large


def _awaits_script(tree: LexborHTMLParser) -> bool:
    """Whether the page has an empty element that a script can find, and a script that may fill it."""
    scripts = (script for script in tree.css("script") if "src" in script.attributes or _FILLS.search(script.text()))
    mounts = tree.css(":is(div, main, section, ul, ol, tbody)[id]:empty, app-root")
    return bool(mounts) and any(scripts)


def _parsed(html: str, limits: Limits) -> LexborHTMLParser:
    if "/>" in html:  # to an HTML parser, XHTML's <script/> opens a script that swallows the rest of the page
        html = _SELF_CLOSED.sub(lambda tag: f"{tag[0][:-2]}></{tag[1]}>", html)
    check_nesting(html, limits)
    return LexborHTMLParser(html)


def _walked(tree: LexborHTMLParser) -> "_Page":
    page, node = _Page(), tree.root
    entered: list[LexborNode] = []  # a stack, not recursion, since pages nest deeply
    while node is not None or entered:
        if node is None:
            page.leave()
            node = entered.pop().next
        elif (text := node.text_content) is not None:
            page.write(text)
            node = node.next
        elif node.is_element_node and page.enter(node.tag or "", node.attributes):
            entered.append(node)
            node = node.first_child
        else:
            node = node.next
    page.end_line()
    return page


class _Setting(NamedTuple):
    """How the text within an element is set. ``level`` is a heading's."""

    kind: BlockKind = "paragraph"
    level: int = 1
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
        self._runs: list[Run] = []  # the line so far
        self._cells: list[list[Run]] = []  # what precedes its last tab, in preformatted text
        self._open: list[tuple[str, bool, _Setting, Markup | None]] = [("", True, _Setting(), None)]
        self._open_tables: list[_Table] = []
        self._follows_item = False

    def write(self, text: str) -> None:
        tag, _, setting, markup = self._open[-1]
        if self._follows_item:
            self._follows_item = False
            if self._runs and tag in _ITEMS and not setting.raised:
                text = _between_items(self._runs[-1].text, text) + text
        if setting.preformatted:
            self._write_preformatted(text, setting.raised, markup)
        elif self._runs or not text.isspace():
            self._runs.append(Run(text, setting.raised, None, None, markup))

    def _write_preformatted(self, text: str, raised: bool, markup: Markup | None) -> None:
        for number, line in enumerate(text.split("\n")):
            if number:
                self.end_line()
            for column, cell in enumerate(line.split("\t")):
                if column:
                    self._cells.append(self._runs)
                    self._runs = []
                self._runs.append(Run(cell, raised, within=markup))

    def enter(self, tag: str, attributes: dict[str, str | None]) -> bool:
        """Return whether the element is visible. If it is not, it has not been entered."""
        meaning = meaning_of(tag, attributes)
        if not meaning.is_visible:
            return False
        _, _, setting, markup = self._open[-1]
        if meaning.is_block and (self._runs or self._cells):
            self.end_line()
        if meaning.changes_setting or setting.raised:
            setting = _within(setting, tag, meaning)
        for kind in meaning.elements:
            markup = Markup(kind, markup, meaning.pattern)
        self._open.append((tag, meaning.is_block, setting, markup))
        if meaning.is_special:
            self._enter_special(tag, attributes)
        return True

    def _enter_special(self, tag: str, attributes: dict[str, str | None]) -> None:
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
        tag, is_block, _, _ = self._open[-1]
        if is_block and (self._runs or self._cells):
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
        setting, cells = self._open[-1][2], [*self._cells, self._runs]
        if not all(map(is_blank, cells)):
            self.lines.append(Line(cells, "row" if self._cells else setting.kind, setting.level))
        self._cells, self._runs = [], []


def _within(outer: _Setting, tag: str, meaning: Meaning) -> _Setting:
    raised = (outer.raised or meaning.is_raised) and not meaning.is_block
    return _Setting(
        meaning.kind or outer.kind, meaning.level or outer.level, raised, outer.preformatted or tag == "pre"
    )


def _between_items(before: str, after: str) -> str:
    """What parts two links or spans that touch, if one ends a word and the other starts a capitalised one."""
    if not (after[:1].isupper() and before[-1:].islower() and _LAST_WORD.search(before[-40:])):
        return ""
    return ", " if " " in before.strip() and " " in after.strip() else " "
