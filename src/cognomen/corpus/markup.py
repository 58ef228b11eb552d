"""Labelled documents from XML in which names are marked up: JATS references and GROBID's TEI training files."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from lxml import etree

from cognomen.document import Document, Name, Part, Role
from cognomen.errors import InputError
from cognomen.progress import say
from cognomen.readers.xml import Element, local_name, parse_xml

_JATS_ROLES: dict[str, Role] = {"surname": "last", "given-names": "given", "suffix": "suffix"}
_TEI_ROLES: dict[str, Role] = {
    **dict.fromkeys(("surname", "lastname", "nameLink"), "last"),
    **dict.fromkeys(("suffix", "genName"), "suffix"),
    "forename": "first",
    "middlename": "middle",
}
_PERSONS = ("name", "string-name", "persName")
_INLINE = ("italic", "bold", "sc", "sup", "sub", "underline", "monospace", "roman", "hi")
# The zones of a GROBID header that may hold names without marking them.
_HEADER_ZONES = ("docAuthor", "reference", "note")
_UNPRINTED = ("contrib-id", "object-id", "pub-id")
_CONTENT = re.compile(r"[^\s,;](?:.*[^\s,;])?", re.DOTALL)
_DOTTED_INITIAL = re.compile(r"\b\w\.")
_WITHIN_A_NAME = re.compile(r"[\s.,\-\u2010]*")


def marked_up_documents(content: bytes, source: str) -> Iterator[tuple[str, Document]]:
    """Yield a document for each stretch whose names are marked, with its place. Those without any are counted.

    In JATS these are references and groups of contributors; in TEI, author zones or a whole header.
    Running text is never taken: its names are not marked, and a model would learn that they are none.
    """
    root: Any = parse_xml(content, source)
    for element in root.iter(etree.Element):
        element.tag = local_name(element)
    documents: list[Document | None]
    if root.tag.lower() in ("tei", "teicorpus"):
        zones = _outermost(root, "author", "editor") or root.xpath("//front[.//docAuthor]")
        documents, labeller = [_rendered(zone, _TEI_ROLES) for zone in zones], "people"
    else:
        zones = _outermost(root, "contrib-group", "ref")
        documents, labeller = [_reference(zone) for zone in zones], "publisher"
    kept = [(zone, one) for zone, one in zip(zones, documents, strict=True) if one and (one.names or one.ignore)]
    if not kept:
        raise InputError(
            "no name is marked up; give JATS with <surname> in references or contributors, "
            "or TEI with <surname> in <author>, as in GROBID's name corpora",
            source,
        )
    if len(kept) < len(zones):
        say(f"{source}: left out {len(zones) - len(kept)} of {len(zones)} passages, whose names are not marked up")
    if not any(document.names for _, document in kept):
        say(f"{source}: its author zones are not divided into persons, so they are marked as ignored")
    for number, (zone, document) in enumerate(kept, 1):
        labelled = replace(document, id=f"{source}#{number}", fields={"labelled_by": labeller})
        yield f"{source}, line {zone.sourceline}", labelled


def _outermost(root: Element, *tags: str) -> list[Element]:
    return [element for element in root.iter(*tags) if next(element.iterancestors(*tags), None) is None]


@dataclass
class _Draft:
    """Text as it is printed, with its names, the parts that belong to no person's element, and what to ignore."""

    roles: Mapping[str, Role]
    text: str = ""
    names: list[Name] = field(default_factory=list)
    loose: list[Part] = field(default_factory=list)
    ignore: list[tuple[int, int]] = field(default_factory=list)

    def write(self, text: str | None) -> None:
        text = re.sub(r"[ \t\r\n]+", " ", text or "")
        if text[:1] in (",", ".", ";"):
            self.text = self.text.rstrip(" ")
        self.text += text.lstrip(" ") if self.text[-1:] in " \n" else text

    def add(self, element: Element, parts: list[Part]) -> None:
        """Write an element; the parts within it go to ``parts``, unless it is a person of its own."""
        if element.tag in _UNPRINTED:
            return
        if element.tag == "lb":
            self.text = self.text.rstrip(" ") + "\n"
        elif element.tag not in _INLINE and self._runs_into(element):
            self.write(" ")
        is_person = element.tag in _PERSONS and parts is self.loose
        start, own = len(self.text), [] if is_person else parts
        marked = self._marked
        self.write("et al." if element.tag == "etal" and not element.text else element.text)
        for child in element.iterchildren(etree.Element):
            self.add(child, [] if element.tag in self.roles else own)
            self.write(child.tail)
        if content := _CONTENT.search(self.text, start):
            if role := self.roles.get(element.tag):
                parts.append(Part(*content.span(), "middle" if element.get("type") == "middle" else role))
            elif is_person:
                self.names.append(_name(self.text, own) if own else Name(*content.span(), content.group()))
            elif element.tag in _HEADER_ZONES and self.roles is _TEI_ROLES and marked == self._marked:
                self.ignore.append(content.span())

    @property
    def _marked(self) -> int:
        return len(self.names) + len(self.loose)

    def _runs_into(self, element: Element) -> bool:
        """Whether the source leaves the space before an element to the typesetter."""
        previous, last = element.getprevious(), self.text[-1:]
        return last.isalpha() or last in "?!" or (previous is not None and not previous.tail and last not in "([-–/")


def _rendered(zone: Element, roles: Mapping[str, Role]) -> Document:
    draft = _Draft(roles)
    draft.add(zone, draft.loose)
    text = draft.text.rstrip()
    names = [*draft.names, *(_name(text, parts) for parts in _grouped(text, draft.loose))]
    return Document(text, names=tuple(sorted(names, key=lambda name: name.start)), ignore=tuple(draft.ignore))


def _grouped(text: str, parts: list[Part]) -> list[list[Part]]:
    """Group parts that no element ties to a person: each person has one surname, with given names on one side."""
    persons: list[list[Part]] = []
    for number, part in enumerate(parts):
        roles = [known.role for known in persons[-1]] if persons else []
        gap = text[parts[number - 1].end : part.start]
        if not roles or not _WITHIN_A_NAME.fullmatch(gap):
            new = True
        elif part.role == "last":
            new = "last" in roles and (roles[-1] != "last" or "," in gap)
        elif part.role in ("first", "given") and "last" in roles:
            given_before = any(role != "last" for role in roles)
            new = given_before and (roles[0] != "last" or "," in gap)
        else:
            new = False
        if new:
            persons.append([])
        persons[-1].append(part)
    return persons


def _name(text: str, parts: list[Part]) -> Name:
    """The name made of these parts. GROBID's initials get their dots, and a second forename is a middle name."""
    mended: list[Part] = []
    for start, end, role in parts:
        end += role in ("first", "middle") and _DOTTED_INITIAL.match(text, end - 1) is not None
        second = role == "first" and any(part.role == "first" for part in mended)
        mended.append(Part(start, end, "middle" if second else role))
    start, end = mended[0].start, mended[-1].end
    return Name(start, end, text[start:end], tuple(mended))


def _reference(zone: Element) -> Document | None:
    """A reference as it is printed or, where only its fields are given, those between spaces."""
    printed, tagged = (next(zone.iter(tag), None) for tag in ("mixed-citation", "element-citation"))
    if printed is None:
        return _rendered(zone if tagged is None else tagged, _JATS_ROLES)
    document = _rendered(printed, _JATS_ROLES)
    if document.names or tagged is None:
        return document
    return _located(_rendered(tagged, _JATS_ROLES), document.text)


def _located(tagged: Document, text: str) -> Document | None:
    """Find tagged names, in order, in the plain reference beside them; ``None`` if one is printed otherwise."""
    names: list[Name] = []
    for name in tagged.names:
        spellings = [(re.findall(r"\w", tagged.text[start:end]), role) for start, end, role in name.parts]
        pieces = [("(" + r"[\W_]{0,3}".join(letters) + ")", role) for letters, role in spellings if letters]
        found = []
        for order in (pieces, [*pieces[1:2], *pieces[:1], *pieces[2:]]):
            pattern = re.compile(r"\b" + r"[\s.,]{1,4}".join(piece for piece, _ in order) + r"\b", re.IGNORECASE)
            if order and (match := pattern.search(text, names[-1].end if names else 0)):
                found.append([Part(*match.span(number), role) for number, (_, role) in enumerate(order, 1)])
        if not found:
            return None
        names.append(_name(text, min(found)))
    return Document(text, names=tuple(names))
