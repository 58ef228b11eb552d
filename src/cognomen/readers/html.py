"""The visible text of an HTML page: a line for each block, a tab between table cells."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from cognomen.document import BlockKind, Document
from cognomen.readers.draft import LOWER, RAISE, Draft, plain
from cognomen.readers.limits import Limits
from cognomen.readers.nesting import check_nesting

_DECLARED = re.compile(rb"""<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_SKIPPED = frozenset({"head", "iframe", "noscript", "script", "style", "svg", "template", "title"})
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_HEADINGS = frozenset({"caption", "h1", "h2", "h3", "h4", "h5", "h6"})
_CELLS = frozenset({"td", "th"})
_BLOCKS = _HEADINGS | frozenset(
    """address article aside blockquote body br button center dd details dir div dl dt fieldset figcaption
    figure footer form header hr legend li main menu nav ol option p pre section summary table tr ul""".split()
)


def declared_charset(content: bytes) -> str | None:
    """The encoding that a ``meta`` element or an XML declaration names."""
    declared = _DECLARED.search(content, 0, 16384)
    return declared[1].decode() if declared else None


def read_html(html: str, source: str, limits: Limits) -> Document:
    check_nesting(html, limits)
    root = LexborHTMLParser(html).root
    page = _Page()
    # A stack, not recursion, since pages nest deeply. It holds nodes to enter and the tags of elements to leave.
    stack: list[LexborNode | str] = [root] if root else []
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            page.leave(node)
        elif node.tag == "-text":
            page.write(node.text_content or "")
        elif node.is_element_node and _is_visible(node):
            tag, children = node.tag or "", list(node.iter(include_text=True))
            page.enter(tag)
            stack.append(tag)
            stack += reversed(_unwrapped(children) if tag in _CELLS else children)
    page.end_line()
    return page.draft.document(source)


def _is_visible(node: LexborNode) -> bool:
    attributes = node.attributes
    return not (node.tag in _SKIPPED or "hidden" in attributes or _HIDDEN.search(attributes.get("style") or ""))


def _unwrapped(children: list[LexborNode]) -> list[LexborNode]:
    """Word processors put each cell's text in a paragraph, which should not break the row."""
    content = [child for child in children if child.is_element_node or (child.text_content or "").strip()]
    if len(content) == 1 and content[0].tag == "p" and _is_visible(content[0]):
        return list(content[0].iter(include_text=True))
    return children


class _Page:
    def __init__(self) -> None:
        self.draft = Draft()
        self._cells: list[list[str]] = [[]]  # the line so far; the first holds what precedes any cell
        self._kind: BlockKind = "paragraph"
        self._preformatted = 0

    def write(self, text: str) -> None:
        if not self._preformatted:
            self._cells[-1].append(plain(text))
            return
        for number, line in enumerate(plain(text).split("\n")):
            if number:
                self.end_line()
            first, *others = line.split("\t")
            self._cells[-1].append(first)
            self._cells += [[cell] for cell in others]

    def enter(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_line()
            self._preformatted += tag == "pre"
            if tag in _HEADINGS:
                self._kind = "heading"
        elif tag in _CELLS:
            self._cells.append([])
        elif tag in ("sup", "img"):
            self._cells[-1].append(RAISE if tag == "sup" else " ")

    def leave(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_line()
            self._preformatted -= tag == "pre"
            if tag in _HEADINGS:
                self._kind = "paragraph"
            elif tag == "table":
                self.draft.end_table()
        elif tag == "sup":
            self._cells[-1].append(LOWER)

    def end_line(self) -> None:
        if len(self._cells) > 1:
            self.draft.add_row(map("".join, self._cells))
        elif self._cells[0]:
            self.draft.add("".join(self._cells[0]), self._kind)
        self._cells = [[]]
