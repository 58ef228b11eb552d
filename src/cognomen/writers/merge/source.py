"""An XML file that gains and loses elements, and is otherwise kept byte for byte.

A serialiser would respell quotes, character references, empty elements and line ends. So the file is only parsed for
where its elements lie, which expat tells and lxml does not, and what lxml writes is spliced in there.
"""

import codecs
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from html.entities import html5
from operator import itemgetter
from xml.etree.ElementTree import Element as Node
from xml.etree.ElementTree import TreeBuilder
from xml.parsers import expat

from cognomen.errors import InputError
from cognomen.writers.elements import INDENT, Element, serialised

_MARKED_ENCODINGS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)""")
_TAG = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_ATTRIBUTE = re.compile(rb"""\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""")
_MARGIN = re.compile(rb"\r?\n[ \t]*\Z")
_WIDEST_MARGIN = 400
_DEEPEST = 256  # as for the inputs


@dataclass(slots=True)
class _Place:
    parent: Node | None
    start: int
    closing: int = 0  # where the end tag starts


class Source:
    """``root`` is the file as it was read: changes show only in ``content()``."""

    def __init__(self, content: bytes, name: str) -> None:
        self.name, self._original = name, content
        self.doctype = ""  # its public and system identifiers
        self._places: dict[Node, _Place] = {}
        self._edits: list[tuple[int, int, bytes]] = []
        self._gaining: set[Node] = set()
        self.removed: set[Node] = set()
        self._encoding = _encoding_of(content)
        try:
            self._utf8 = content.decode(self._encoding).encode()
            self.root = self._parse()
        except (UnicodeError, LookupError) as error:
            raise InputError(f"not XML in {self._encoding}; save the record as XML in UTF-8", name) from error
        except expat.ExpatError as error:
            raise InputError(f"not well-formed XML ({error}); merge into the record's XML file", name) from error

    def ancestors(self, node: Node) -> Iterator[Node]:
        while (parent := self._places[node].parent) is not None:
            yield (node := parent)

    def parent(self, node: Node) -> Node:
        return next(self.ancestors(node), node)

    def append(self, parent: Node, elements: Iterable[Element | None], *, after: Collection[str] | None = None) -> None:
        """Add children at the end or, given ``after``, behind the last child with one of those tags, or else first."""
        new = [element for element in elements if element is not None]
        earlier = [child for child in parent if after is None or child.tag in after]
        if not new:
            return
        self._gaining.add(parent)
        opening = self._tag_at(self._places[parent].start)
        is_mixed = any(text and text.strip() for text in (parent.text, *(child.tail for child in parent)))
        if opening[0].endswith(b"/>"):
            inner = b">" + serialised(new) + f"</{parent.tag}>".encode()
            self._edits.append((opening.end() - len(b"/>"), opening.end(), inner))
        elif is_mixed and after is None:  # white space would become part of the text
            self._insert(self._places[parent].closing, serialised(new))
        elif earlier:
            self.beside(earlier[-1], new)
        else:
            self._insert(opening.end(), serialised(new, *self._layout(parent[0])) if len(parent) else serialised(new))

    def beside(self, sibling: Node, elements: Iterable[Element | None], *, before: bool = False) -> None:
        if new := serialised(elements, *self._layout(sibling)):
            start, end = self._span(sibling)
            self._gaining.add(self.parent(sibling))
            self._insert(start if before else end, new)

    def remove(self, node: Node) -> None:
        self.removed.add(node)
        self._edits.append((*self._span(node), b""))

    def put(self, parent: Node, old: Sequence[Node], new: Iterable[Element | None], *, after: Collection[str]) -> None:
        """Put children in the place of the ``old`` ones or, if there are none, where ``append`` would."""
        if old:
            self.beside(old[0], new, before=True)
        else:
            self.append(parent, new, after=after)
        for node in old:
            self.remove(node)

    def is_emptied(self, parent: Node, tag: str) -> bool:
        """Whether all its children with this tag are removed, and it has gained none."""
        return parent not in self._gaining and self.removed.issuperset(parent.findall(tag))

    def remove_attribute(self, node: Node, key: str) -> None:
        opening = self._tag_at(self._places[node].start)
        for attribute in _ATTRIBUTE.finditer(self._utf8, *opening.span()):
            if attribute[1] == key.encode():
                self._edits.append((*attribute.span(), b""))

    def add_attribute(self, node: Node, key: str, value: str) -> None:
        """The value must be one that needs no escaping."""
        opening = self._tag_at(self._places[node].start)
        self._insert(opening.start() + len(opening[0].rstrip(b"/>")), f' {key}="{value}"'.encode())

    def content(self) -> bytes:
        if not self._edits:
            return self._original
        pieces, position = [], 0
        for start, end, new in sorted(self._edits, key=itemgetter(0, 1)):
            if start >= position:  # and not within what is removed
                pieces += [self._utf8[position:start], new]
            position = max(position, end)
        return b"".join([*pieces, self._utf8[position:]]).decode().encode(self._encoding, "xmlcharrefreplace")

    def _span(self, node: Node) -> tuple[int, int]:
        """From the margin before the node to its end."""
        start = self._places[node].start
        opening = self._tag_at(start)
        last = opening if opening[0].endswith(b"/>") else self._tag_at(self._places[node].closing)
        return start - len(self._margin(node)), last.end()

    def _insert(self, position: int, new: bytes) -> None:
        self._edits.append((position, position, new))

    def _tag_at(self, position: int) -> re.Match[bytes]:
        if tag := _TAG.match(self._utf8, position):
            return tag
        raise InputError("its contributors come from an entity; put the entity's text in its place", self.name)

    def _layout(self, node: Node) -> tuple[str, str]:
        """The line break and white space before a node, and by how much they exceed its parent's."""
        margin, outer = self._margin(node), self._margin(self.parent(node))
        return margin, margin.removeprefix(outer) if outer and margin.startswith(outer) else INDENT

    def _margin(self, node: Node) -> str:
        start = self._places[node].start
        margin = _MARGIN.search(self._utf8, max(0, start - _WIDEST_MARGIN), start)
        return margin[0].decode() if margin else ""

    def _parse(self) -> Node:
        """No DTD or external entity is read; the DTDs' named characters are HTML's."""
        builder, parser = TreeBuilder(), expat.ParserCreate("utf-8")
        open_nodes: list[Node] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            if len(open_nodes) == _DEEPEST:
                raise InputError(f"elements are nested over {_DEEPEST} deep; simplify it", self.name)
            node = builder.start(tag, attributes)
            self._places[node] = _Place(open_nodes[-1] if open_nodes else None, parser.CurrentByteIndex)
            open_nodes.append(node)

        def end(tag: str) -> None:
            builder.end(tag)
            self._places[open_nodes.pop()].closing = parser.CurrentByteIndex

        def doctype(root: str, system: str | None, public: str | None, has_subset: bool) -> None:
            self.doctype = f"{public or ''} {system or ''}".strip()

        parser.UseForeignDTD(True)  # so that an undeclared entity is skipped, not an error
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.StartDoctypeDeclHandler, parser.CharacterDataHandler = doctype, builder.data
        parser.SkippedEntityHandler = lambda entity, _: builder.data(html5.get(f"{entity};", ""))
        parser.Parse(self._utf8, True)
        return builder.close()


def children(node: Node, tags: Collection[str]) -> list[Node]:
    return [child for child in node if child.tag in tags]


def text_of(node: Node | None) -> str:
    return "" if node is None else " ".join("".join(node.itertext()).split())


def _encoding_of(content: bytes) -> str:
    """By XML's own rule: a byte-order mark, else the declaration, else UTF-8."""
    for mark, encoding in _MARKED_ENCODINGS.items():
        if content.startswith(mark):
            return encoding
    declared = _DECLARED_ENCODING.match(content)
    return declared[1].decode() if declared else "utf-8"
