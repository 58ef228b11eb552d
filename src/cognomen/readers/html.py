"""The visible text of an HTML page: a line for each block, a tab between table cells."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from cognomen.document import BlockKind, Document
from cognomen.readers.draft import as_document
from cognomen.readers.grid import Cell, resolved, span
from cognomen.readers.html_tags import Meaning, meaning_of
from cognomen.readers.limits import Limits
from cognomen.readers.nesting import VOID, check_nesting
from cognomen.readers.rows import Content, table_lines
from cognomen.readers.runs import Line, Markup, Run, is_blank, text_of
from cognomen.structure import Element

_SELF_CLOSED = re.compile(r"<([A-Za-z][A-Za-z\d]*+)(?:\s[^<>]*+(?<=[\s\"']/)|/)>")
_CELLS = frozenset({"td", "th"})
_ITEMS = frozenset({"a", "span"})  # a style sheet often parts these where the page has no space
_LAST_WORD = re.compile(r"(?<!\w)(?!(?:Mc|Mac|De|Di|Du|La|Le|Van)$)[^\W\d_]{2,}$")
_new = tuple.__new__  # makes a named tuple in a third of the time
_MOST_FOOTERS = 2  # more are those of cards or posts
_MOST_FURNITURE = 2 / 3  # of the text; a larger menu has swallowed the page for want of an end tag
_NEXT_TO_NO_TEXT = 300  # characters
_FILLS = re.compile(r"fetch\(|XMLHttpRequest|innerHTML|\.(?:load|getJSON|ajax|html|append|appendChild)\(")
_BY_SCRIPT = "the page is filled by script, so its content is missing; save it from a browser once it has loaded"


def read_html(html: str, source: str, limits: Limits) -> Document:
    tree = _parsed(html, limits)
    document = as_document(_walked(tree).lines, source)
    furniture = [element for element in document.structure if element.kind in ("navigation", "footer")]
    if false := _false_furniture(furniture, len(document.text)):
        document = replace(document, structure=tuple(each for each in document.structure if each not in false))
    content = len(document.text) - sum(element.end - element.start for element in furniture if element not in false)
    return document.noting(_BY_SCRIPT) if content < _NEXT_TO_NO_TEXT and _awaits_script(tree) else document


def html_tables(html: str, limits: Limits) -> list[list[dict[int, str]]]:
    """The page's tables as a spreadsheet would hold them: cells by column, with a tall cell's text on each row."""
    tables = map(resolved, _walked(_parsed(html, limits)).tables)
    return [[{column: _cell_text(slot.content) for column, slot in row.items()} for row in rows] for rows in tables]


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
        html = _SELF_CLOSED.sub(lambda tag: tag[0] if tag[1].lower() in VOID else f"{tag[0][:-2]}></{tag[1]}>", html)
    check_nesting(html, limits)
    try:
        return LexborHTMLParser(html)
    except SelectolaxError as error:  # any text is HTML, so only memory can fail
        raise MemoryError from error


class _Setting(NamedTuple):
    """How the text within an element is set. ``level`` is a heading's."""

    kind: BlockKind = "paragraph"
    level: int = 1
    raised: bool = False
    preformatted: bool = False


def _walked(tree: LexborHTMLParser) -> "_Page":
    """Every node passes through this loop, so its state is in local variables, and the usual node costs no call."""
    page, node = _Page(), tree.root
    runs, follows_item = page.runs, False
    tag, meaning, setting = "", meaning_of("", {}), _Setting()
    markup: Markup | None = None
    around: list[tuple[LexborNode, str, Meaning, _Setting, Markup | None]] = []  # not recursion: pages nest deeply
    while node is not None or around:
        if node is None:  # the element is over
            if runs and meaning.is_block:
                page.end_line(setting)
            if meaning.is_special:
                page.leave(tag)
            follows_item = tag in _ITEMS
            node, tag, meaning, setting, markup = around.pop()
        elif (text := node.text_content) is not None:
            if follows_item and runs and text:
                text = _touching(runs, text, is_next_item=tag in _ITEMS and not setting.raised)
            if setting.preformatted:
                page.write(text, setting, markup)
            elif runs or not text.isspace():
                runs.append(_new(Run, (text, setting.raised, None, None, markup)))
            follows_item = False
        elif node.is_element_node and (inner := meaning_of(name := node.tag or "", node.attributes)).is_visible:
            if runs and inner.is_block:
                page.end_line(setting)
            around.append((node, tag, meaning, setting, markup))
            tag, meaning = name, inner
            if meaning.changes_setting or setting.raised:
                setting = _within(setting, tag, meaning)
            for kind in meaning.elements:
                markup = Markup(kind, markup, meaning.pattern)
            if meaning.is_special and (text := page.enter(tag, node.attributes)):
                page.write(text, setting, markup)
                follows_item = False
            node = node.first_child
            continue
        node = node.next
    page.end_line(setting)
    return page


@dataclass
class _Table:
    around: list[Line]  # those of the page, or of the cell that the table is in
    rows: list[list[Cell[Content]]] = field(default_factory=list)


class _Page:
    def __init__(self) -> None:
        self.lines: list[Line] = []  # within a cell, the cell's own
        self.tables: list[list[list[Cell[Content]]]] = []
        self.runs: list[Run] = []  # the line so far, and always this very list
        self._cells: list[list[Run]] = []  # what precedes its last tab, in preformatted text
        self._open_tables: list[_Table] = []

    def write(self, text: str, setting: _Setting, markup: Markup | None) -> None:
        if not setting.preformatted:
            return self.runs.append(Run(text, setting.raised, within=markup))
        for number, line in enumerate(text.split("\n")):
            if number:
                self.end_line(setting)
            for column, cell in enumerate(line.split("\t")):
                if column:
                    self._cells.append(self.runs.copy())
                    self.runs.clear()
                self.runs.append(Run(cell, setting.raised, within=markup))

    def end_line(self, setting: _Setting) -> None:
        cells = [*self._cells, self.runs.copy()]
        if (self.runs and self.runs[0].text.strip()) or not all(map(is_blank, cells)):
            self.lines.append(Line(cells, "row" if self._cells else setting.kind, setting.level))
        self._cells.clear()
        self.runs.clear()

    def enter(self, tag: str, attributes: dict[str, str | None]) -> str | None:
        """Open a part of a table, or return the text that an element stands for."""
        if tag == "img":
            return " "
        if tag == "input" and attributes.get("type") in (None, "text"):
            return f" {attributes.get('value') or ''} "
        if tag == "table":
            self._open_tables.append(_Table(self.lines))
        elif tag == "tr" and self._open_tables:
            self._open_tables[-1].rows.append([])
        elif tag in _CELLS and self._open_tables and self._open_tables[-1].rows:
            self.lines = []
            size = span(attributes.get("colspan")), span(attributes.get("rowspan"))
            self._open_tables[-1].rows[-1].append(Cell(self.lines, *size))
        return None

    def leave(self, tag: str) -> None:
        if tag in _CELLS and self._open_tables:
            self.lines = self._open_tables[-1].around
        elif tag == "table":
            table = self._open_tables.pop()
            self.lines = table.around
            self.lines += table_lines(table.rows)
            self.tables.append(table.rows)


def _within(outer: _Setting, tag: str, meaning: Meaning) -> _Setting:
    raised = (outer.raised or meaning.is_raised) and not meaning.is_block
    preformatted = outer.preformatted or tag == "pre"
    return _Setting(meaning.kind or outer.kind, meaning.level or outer.level, raised, preformatted)


def _touching(runs: list[Run], word: str, *, is_next_item: bool) -> str:
    """Return text that touches the link or span before it, with whatever parts the two.

    If that one opens the line and is an acronym, it becomes a badge. One letter is a drop cap.
    """
    before = runs[-1].text
    is_acronym = len(runs) == 1 and len(before) > 1 and before.isupper() and before[-1].isalnum()
    if is_acronym and word[0].isalpha() and not word[0].islower():
        runs[0] = runs[0]._replace(within=Markup("badge", runs[0].within))
    if not (is_next_item and word[0].isupper() and before[-1:].islower() and _LAST_WORD.search(before[-40:])):
        return word
    return f", {word}" if " " in before.strip() and " " in word.strip() else f" {word}"
