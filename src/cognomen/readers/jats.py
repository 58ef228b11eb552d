"""JATS articles, and XML of any other vocabulary: TEI, DocBook, Crossref, Elsevier and those that we do not know."""

from collections.abc import Iterator
from itertools import chain

from cognomen.document import BlockKind, Document
from cognomen.readers.contributors import Contributors
from cognomen.readers.draft import as_document
from cognomen.readers.grid import Cell, span
from cognomen.readers.rows import Content, table_lines
from cognomen.readers.runs import LOWEST_HEADING, Line, Markup, Person, Run, is_blank
from cognomen.readers.tagged_names import holds_names, preferred, with_names
from cognomen.readers.xml import Element, local_name
from cognomen.structure import ElementKind

_ARTICLES = frozenset("article Article TEI journal_article conference_paper posted_content".split())
_JATS = ("{*}front", "{*}back", "{*}article-meta", "{*}contrib-group", "{*}sec", "{*}ref-list")
_MATHML = "{http://www.w3.org/1998/Math/MathML}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_UNPRINTED_IN_JATS = frozenset(
    """alt-text article-categories article-id contrib-id counts history institution-id issn journal-id object-id
    processing-meta pub-date tex-math annotation""".split()
)
_STYLES = frozenset(
    """b bold emphasis hi i italic monospace named-content roman sans-serif sc small-caps styled-content sub subscript
    underline""".split()
)
_RAISED = frozenset({"sup", "superscript"})
_NOTES = frozenset({"aff", "author-notes", "corresp", "fn", "table-fn"})  # what a raised cross-reference points to
_ONE_LINE = frozenset(
    """aff article-title contrib corresp element-citation citation mixed-citation nlm-citation p ref term title
    affiliation bibl biblStruct bib-reference biblioentry para""".split()
)
_BLOCKS = frozenset(
    """aff boxed-text break caption contrib contrib-group def-list disp-quote fig fn list list-item p sec
    supplementary-material table table-wrap title br footnote item listitem para""".split()
)
_ALTERNATIVES = frozenset(f"{form}-alternatives" for form in ("aff", "citation", "collab", "name"))
_ROWS = frozenset({"tr", "row"})
_ROW_GROUPS = frozenset({"thead", "tbody", "tfoot"})
_KINDS: dict[str, BlockKind] = {
    **dict.fromkeys("ref product listBibl bib-reference biblioentry bibliomixed citation_list".split(), "reference"),
    **dict.fromkeys("contrib-group title-group journal-meta aff AuthorList teiHeader".split(), "byline"),
    **dict.fromkeys("author-group authorgroup contributors".split(), "byline"),
    **dict.fromkeys("title section-title".split(), "heading"),
}
_STRUCTURE: dict[str, ElementKind] = {
    **dict.fromkeys("list-item def-item item listitem ref bibl biblStruct bib-reference biblioentry".split(), "item"),
    **dict.fromkeys("boxed-text fn footnote list def-list p para table-wrap contrib".split(), "box"),
    **dict.fromkeys(("bold", "b"), "bold"),
    **dict.fromkeys(("italic", "i", "emphasis"), "italic"),
    **dict.fromkeys(("ext-link", "uri"), "link"),
}
_TITLES = frozenset({"title", "section-title", "head"})
_UNTITLED = {"abstract": "Abstract", "ack": "Acknowledgements", "ref-list": "References", "fn-group": "Notes"}
_LONGEST_FIELD = 80


def read_jats(root: Element, source: str) -> Iterator[Document]:
    """Yield one document, or one for each of several articles and a last one for any text around them."""
    articles = list(_articles(root))
    if len(articles) < 2:
        yield _document(root, source)
        return
    for number, article in enumerate(articles, 1):
        yield _document(article, f"{source}#{number}")
        article.clear(keep_tail=True)
    if (around := _document(root, source)).text:
        yield around


def _document(article: Element, source: str) -> Document:
    walk = _Walk(article)
    walk.visit(article, "paragraph")
    walk.end_line("paragraph")
    return as_document(walk.lines, source)


def _articles(element: Element) -> Iterator[Element]:
    if local_name(element) in _ARTICLES:
        yield element
    else:
        for child in element:
            yield from _articles(child)


class _Walk:
    """Walks the tree by recursion, which the parser's own limit of 256 levels makes safe."""

    def __init__(self, article: Element) -> None:
        self.lines: list[Line] = []
        self._runs: list[Run] = []
        self._within: Markup | None = None
        self._level = 0  # how many of the open elements have a title
        self._contributors = Contributors(article)
        self._is_jats = next(article.iter(*_JATS), None) is not None and local_name(article) != "TEI"

    def visit(self, element: Element, kind: BlockKind, *, running: bool = False) -> None:
        """``running`` says that the element stands within a line of text."""
        tag = local_name(element)
        if self._is_unprinted(element, tag):
            return
        outer = self._within
        if tag in _STRUCTURE:
            self._within = Markup(_STRUCTURE[tag], outer, tag)
        if _is_raised(element, tag):
            self._write("".join(element.itertext()) or " ", raised=True)
        elif tag in _ALTERNATIVES and len(element):
            self.visit(preferred(element), kind, running=running)
        elif tag == "alternatives" and len(element):
            self.visit(max(element, key=self._worth), kind, running=running)
        elif tag == "etal" and not element.text and not len(element):
            self._write("et al")
        elif tag == "lb":
            self._write("" if element.get("break") == "no" else " ")
        elif running and tag not in _BLOCKS:
            self._content(element, kind, running=True)
        else:
            self._block(element, tag, kind)
        self._within = outer

    def end_line(self, kind: BlockKind) -> None:
        if not is_blank(self._runs):
            self.lines.append(Line([self._runs], kind, self._rank()))
        self._runs = []

    def _write(self, text: str, *, raised: bool = False) -> None:
        self._runs.append(Run(text, raised, None, None, self._within))

    def _rank(self) -> int:
        return min(max(self._level, 1), LOWEST_HEADING)

    def _is_unprinted(self, element: Element, tag: str) -> bool:
        if tag == "custom-meta":  # "Data Availability" is printed; "pmc-status-live" is not
            return " " not in element.findtext("{*}meta-name", "").strip()
        return self._is_jats and tag in _UNPRINTED_IN_JATS

    def _worth(self, form: Element) -> tuple[bool, bool]:
        tag = local_name(form)
        return tag == "table", not self._is_unprinted(form, tag) and any(map(str.strip, form.itertext()))

    def _block(self, element: Element, tag: str, outer: BlockKind) -> None:
        self.end_line(outer)
        kind = self._kind(element, tag, outer)
        # A figure's title is in its caption, and a list's or a box's is its own: each ranks below the section's.
        is_titled = tag in _UNTITLED or any(local_name(child) in _TITLES for child in element[:3])
        self._level += is_titled
        if tag in _UNTITLED and element.find("{*}title") is None:
            self.lines.append(Line([[Run(_UNTITLED[tag])]], "heading", self._rank()))
        if any(local_name(child) in _ROWS | _ROW_GROUPS for child in element):
            self._table(element, kind)
        elif not self._is_jats and _is_record(element):
            self.lines += table_lines([[Cell(self._cell(field, kind)) for field in element]])
        else:
            self._content(element, kind, running=tag in _ONE_LINE or _has_own_text(element))
        self.end_line(kind)
        self._level -= is_titled
        if tag == "supplementary-material":
            files = dict.fromkeys(filter(None, (inner.get(_LINK) for inner in element.iter())))
            self.lines += [Line([[Run(f"Supplementary file: {file}")]], kind) for file in files]

    def _kind(self, element: Element, tag: str, outer: BlockKind) -> BlockKind:
        if self._contributors.is_member(element):
            return "members"
        if outer == "members":  # only the line with the name is the member's, not their address or biography
            return "byline"
        if tag == "head" and not self._is_jats and (element.text or "").strip():
            return "heading"
        return outer if outer == "reference" else _KINDS.get(tag, outer)

    def _content(self, element: Element, kind: BlockKind, *, running: bool) -> None:
        if holds_names(element):
            person = Person() if kind == "reference" else self._contributors.person(element)
            for piece in with_names(element, person, surname_first=kind == "reference"):
                if isinstance(piece, Run):
                    self._runs.append(piece._replace(within=self._within))
                else:
                    self.visit(piece, kind, running=True)
            return
        is_bare_link = not element.text and not len(element) and local_name(element) in ("ext-link", "uri")
        self._write(element.get(_LINK, "") if is_bare_link else element.text or "")
        for child in element:
            self.visit(child, kind, running=running)
            tail, following = child.tail or "", child.getnext()
            if running and following is not None and not tail.strip():
                tail = self._between(child, following) or tail
            if tail:
                self._write(tail)

    def _between(self, element: Element, following: Element) -> str:
        """What print would put between two elements that touch, such as the names in a reference."""
        for one in (element, following):
            tag = local_name(one)
            if tag in _STYLES or tag in _BLOCKS or tag in _RAISED or tag in ("xref", "x", "lb"):
                return ""
            if one.tag.startswith(_MATHML) or self._is_unprinted(one, tag):
                return ""
        written = next((run.text.rstrip() for run in reversed(self._runs[-8:]) if run.text.strip()), ",")
        return " " if local_name(element) == "label" or written.endswith((",", ";", ":")) else ", "

    def _table(self, table: Element, kind: BlockKind) -> None:
        """Reads the XHTML and CALS models, and TEI's. A caption, or any other child, comes first."""
        columns = {spec.get("colname"): number for number, spec in enumerate(table.iterfind("{*}colspec"))}
        rows: list[Element] = []
        self._write(table.text or "")
        for child in chain.from_iterable(c if local_name(c) in _ROW_GROUPS else [c] for c in table):
            if local_name(child) in _ROWS and len(child):
                rows.append(child)
            else:
                self.visit(child, kind)
            self._write(child.tail or "")
        self.end_line(kind)
        cells: list[list[Cell[Content]]] = []
        outer = self._within
        for row in rows:
            self._within = Markup("box", outer, "row")
            if holds_names(row) or _has_own_text(row):  # as in a database's export, where tags name the fields
                cells.append([Cell(self._cell(row, kind))])
            else:
                cells.append([_placed(cell, self._cell(cell, kind), columns) for cell in row])
        self._within = outer
        self.lines += table_lines(cells)

    def _cell(self, cell: Element, kind: BlockKind) -> Content:
        outer, self.lines = self.lines, []
        self._content(cell, kind, running=True)
        self.end_line(kind)
        content, self.lines = self.lines, outer
        return content


def _is_raised(element: Element, tag: str) -> bool:
    if tag == "xref":
        return element.get("ref-type") in _NOTES or local_name(element.getparent()) == "contrib"
    return tag in _RAISED or (tag == "hi" and element.get("rend", "").startswith("sup"))


def _has_own_text(element: Element) -> bool:
    return bool((element.text or "").strip()) or any((child.tail or "").strip() for child in element)


def _is_record(element: Element) -> bool:
    """Whether the element holds only short fields, each with its own tag. Two of them may be one name."""
    if len(element) < 2 or len({child.tag for child in element}) < len(element) or holds_names(element):
        return False
    return not _has_own_text(element) and not any(
        len(child) or len(child.text or "") > _LONGEST_FIELD or local_name(child) in _BLOCKS for child in element
    )


def _placed(cell: Element, content: Content, columns: dict[str | None, int]) -> Cell[Content]:
    """``columns`` are those of a CALS table, by name."""
    first, last = (columns.get(name) if name else None for name in (cell.get("namest"), cell.get("nameend")))
    width = span(cell.get("colspan") or cell.get("cols")) if first is None or last is None else last - first + 1
    more = cell.get("morerows", "0")
    height = span(cell.get("rowspan") or cell.get("rows")) if more == "0" else span(more) + 1
    return Cell(content, max(width, 1), height, columns.get(cell.get("colname", ""), first))
