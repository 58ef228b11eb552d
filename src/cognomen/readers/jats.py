"""JATS articles, and as far as their text goes any other XML. Names that the markup divides are taken as marked."""

import re

from cognomen.document import BlockKind, Document, Role
from cognomen.readers.draft import LOWER, RAISE, Draft, as_name, as_part, tidy
from cognomen.readers.xml import Element, local_name

_SKIPPED = frozenset(
    """alt-text article-categories article-id contrib-id counts custom-meta-group history institution-id issn
    journal-id object-id processing-meta pub-date tex-math annotation Initials""".split()
)
_STYLES = frozenset("b bold i italic monospace named-content roman sans-serif sc styled-content sub underline".split())
_ONE_LINE = frozenset(
    """aff article-title contrib corresp element-citation citation mixed-citation nlm-citation p ref td term
    th title Author Investigator""".split()
)
_BLOCKS = frozenset(
    """aff boxed-text break caption contrib contrib-group def-list disp-quote fig fn list list-item p sec
    supplementary-material table table-wrap title""".split()
)
_ROLES: dict[str, Role] = {
    **{"surname": "last", "given-names": "given", "suffix": "suffix", "forename": "given"},
    **{"LastName": "last", "ForeName": "given", "FirstName": "given", "MiddleName": "middle", "Suffix": "suffix"},
}
_KINDS: dict[str, BlockKind] = {
    **{"ref": "reference", "product": "reference", "title": "heading", "contrib-group": "byline"},
    **{"title-group": "byline", "journal-meta": "byline", "AuthorList": "byline", "aff": "byline"},
    **{"InvestigatorList": "members", "GroupList": "members"},
}
_UNTITLED = {"abstract": "Abstract", "ack": "Acknowledgements", "ref-list": "References", "fn-group": "Notes"}
_GROUPS = ("collab", "collab-wrap")
_MEMBERS = re.compile("collab|investigator|non-?byline|member|group-author", re.IGNORECASE)


def read_jats(root: Element, source: str) -> Document:
    article = _Article(root)
    article.visit(root, "paragraph")
    article.end_line("paragraph")
    return article.draft.document(source)


class _Article:
    """Walks the tree by recursion, which the parser's own limit of 256 levels makes safe."""

    def __init__(self, root: Element) -> None:
        self.draft = Draft()
        self._line: list[str] = []
        self._group: str | None = None
        self._in_cell = False
        self._groups: dict[str, str] = {}  # each group's name, by whatever its members may refer to it with
        for collab in root.iter(*(f"{{*}}{tag}" for tag in _GROUPS)):
            holder = collab.getparent()
            if holder is not None and local_name(holder) == "contrib":
                for key in (collab.get("id"), holder.get("id"), _group_key(holder)):
                    self._groups[key or ""] = _group_name(collab)
        self._groups.pop("", None)

    def visit(self, element: Element, kind: BlockKind, *, running: bool = False) -> None:
        """``running`` says that the element stands within a line of text."""
        tag = local_name(element)
        if tag in _SKIPPED:
            return
        if any(local_name(child) in _ROLES for child in element) and tag not in _BLOCKS:
            self._line.append(_person(element, surname_first=kind == "reference"))
            if not running:
                self.end_line(kind)
        elif tag == "sup" or (tag == "xref" and element.get("ref-type") in ("aff", "fn", "corresp", "table-fn")):
            self._line += [RAISE, *element.itertext(), LOWER]
        elif tag in ("name-alternatives", "alternatives") and len(element):
            tables = (child for child in element if local_name(child) == "table")
            self.visit(next(tables, element[0]), kind, running=running)
        elif tag == "tr" and not self._in_cell:
            self._row(element, kind)
        elif running and tag not in _BLOCKS:
            self._children(element, kind, running=True)
        else:
            self._block(element, tag, kind)

    def end_line(self, kind: BlockKind) -> None:
        if self._in_cell:
            self._line.append(" ")
        else:
            self.draft.add("".join(self._line), kind, group=self._group)
            self._line = []

    def _block(self, element: Element, tag: str, outer: BlockKind) -> None:
        self.end_line(outer)
        kind, outer_group = outer if outer in ("members", "reference") else _KINDS.get(tag, outer), self._group
        if tag == "contrib" and self._is_member(element):
            kind, self._group = "members", self._group_of(element)
        if tag in _UNTITLED and element.find("{*}title") is None:
            self.draft.add(_UNTITLED[tag], "heading")
        has_text = (element.text or "").strip() or any((child.tail or "").strip() for child in element)
        self._children(element, kind, running=tag in _ONE_LINE or bool(has_text))
        self.end_line(kind)
        self._group = outer_group
        if tag == "table":
            self.draft.end_table()

    def _children(self, element: Element, kind: BlockKind, *, running: bool) -> None:
        self._line.append(element.text or "")
        for child in element:
            self.visit(child, kind, running=running)
            following = child.getnext()
            if (child.tail or "").strip() or following is None or not running:
                self._line.append(child.tail or "")
            else:
                self._line.append(_between(local_name(child), local_name(following)) or child.tail or "")

    def _row(self, row: Element, kind: BlockKind) -> None:
        self.end_line(kind)
        cells, self._in_cell = [], True
        for cell in row:
            self._children(cell, kind, running=True)
            span = cell.get("colspan", "1")
            cells += ["".join(self._line), *[""] * (min(int(span), 100) - 1 if span.isdecimal() else 0)]
            self._line = []
        self._in_cell = False
        self.draft.add_row(cells)

    def _is_member(self, contrib: Element) -> bool:
        if any(local_name(child) in _GROUPS for child in contrib):
            return False
        holder = contrib.getparent()
        types = f"{contrib.get('contrib-type')} {'' if holder is None else holder.get('content-type')}"
        nested = any(local_name(ancestor) in _GROUPS for ancestor in contrib.iterancestors())
        return nested or _MEMBERS.search(types) is not None

    def _group_of(self, contrib: Element) -> str | None:
        for ancestor in contrib.iterancestors():
            if local_name(ancestor) in _GROUPS:
                return _group_name(ancestor) or None
        keys = [*contrib.get("rid", "").split(), _group_key(contrib), *(child.get("rid") for child in contrib)]
        return next((self._groups[key] for key in keys if key in self._groups), None)


def _between(tag: str, following: str) -> str:
    """What print would put between two elements that touch, such as the names in a reference."""
    if {tag, following} & (_STYLES | _BLOCKS | _SKIPPED | {"sup", "xref"}) or tag.startswith("m"):
        return ""
    return " " if tag == "label" else ", "


def _person(name: Element, *, surname_first: bool) -> str:
    parts = [(role, tidy("".join(_unraised(child)))) for child in name if (role := _ROLES.get(local_name(child)))]
    order = ["last", "given", "middle", "suffix"] if surname_first else ["given", "middle", "last", "suffix"]
    printed = any((text or "").strip() for text in (name.text, *(child.tail for child in name)))
    if not printed:
        parts.sort(key=lambda part: order.index(part[0]))
        return as_name(" ".join(as_part(text, role) for role, text in parts if text))
    pieces, marked = [name.text or ""], iter(parts)
    for child in name:  # a string-name keeps its own order and punctuation
        role, text = next(marked) if local_name(child) in _ROLES else (None, "".join(child.itertext()))
        pieces += [as_part(text, role) if role else text, child.tail or " "]
    return as_name("".join(pieces))


def _unraised(element: Element) -> list[str]:
    """The element's text without footnote marks or nested members."""
    pieces = [element.text or ""]
    for child in element:
        text = "".join(_unraised(child))
        if local_name(child) in _STYLES | {"collab-name"} or (pieces[-1].endswith("M") and text in ("a", "c")):
            pieces.append(text)
        pieces.append(child.tail or "")
    return pieces


def _group_name(collab: Element) -> str:
    name = tidy("".join(_unraised(collab))).rstrip("*†‡ ,.;:")
    return re.sub(r"^(?:(?:and|for|on behalf of) )*(?:the )?", "", name, flags=re.IGNORECASE)


def _group_key(contrib: Element) -> str | None:
    key: str | None = contrib.findtext("{*}contrib-id[@contrib-id-type='group-author-key']")
    return key
