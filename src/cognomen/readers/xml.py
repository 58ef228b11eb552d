"""XML, parsed without reading any other file or address, and the tags and texts of its elements."""

import re
from collections.abc import Iterator
from functools import cache
from html.entities import html5
from typing import Any, TypeAlias
from zipfile import ZipFile

from lxml import etree

from cognomen.errors import InputError
from cognomen.readers.decoding import decode
from cognomen.readers.rows import label_key

Element: TypeAlias = etree._Element

_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_NAMED_CHARACTER = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)\w+;")
_PAST_A_LIMIT = re.compile("depth|amplification|huge|too long|limit|loop", re.IGNORECASE)


def parse_xml(content: bytes | str, source: str) -> Element:
    """Return the root element, without comments or processing instructions.

    The named characters of the JATS, TEI and XHTML DTDs are known. No DTD or external entity is ever read.
    """
    text = content if isinstance(content, str) else decode(content, markup=True).text
    if declaration := _DECLARATION.match(text):
        text = "\n" * declaration[0].count("\n") + text[declaration.end() :]
    has_entities = _NAMED_CHARACTER.search(text) is not None
    if has_entities and "<!DOCTYPE" not in text:
        text = f'<!DOCTYPE document SYSTEM "characters">{text}'
    parser = etree.XMLParser(
        load_dtd=has_entities, no_network=True, resolve_entities="internal", remove_comments=True, remove_pis=True
    )
    parser.resolvers.add(_NamedCharacters())
    try:
        return etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        if _PAST_A_LIMIT.search(error.msg):
            cause = f"past the XML parser's limits ({error.msg.split(',')[0]}); simplify it, or save it as text"
        elif re.search(r"<!ENTITY[^>]*(?:SYSTEM|PUBLIC)", text) and "ntity" in error.msg:
            cause = f"uses an external entity, which is never read ({error.msg}); put its text in the file"
        else:
            cause = f"malformed XML ({error.msg}); fix it, or fetch the file again"
        raise InputError(cause, source) from error


def streamed(archive: ZipFile, member: str, *tags: str) -> Iterator[Element]:
    """Yield the elements with these tags, in any namespace, from a member that may be too large to hold as a tree.

    Each comes as it ends, and is emptied when the next is asked for.
    """
    with archive.open(member) as file:
        wanted = [f"{{*}}{tag}" for tag in tags]
        for _, element in etree.iterparse(file, tag=wanted, resolve_entities=False, remove_comments=True):
            yield element
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]


def local_name(element: Element) -> str:
    """The element's tag without its namespace."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def texts_at(element: Element, path: str) -> list[str]:
    """The text of each element on the path that has any, with its inline markup set aside."""
    texts = (" ".join("".join(found.itertext()).split()) for found in element.iterfind(path))
    return [text for text in texts if text]


def text_at(element: Element, *paths: str) -> str:
    """The first text on the first of the paths that has any."""
    return next((text for path in paths for text in texts_at(element, path)), "")


def key_of(element: Element) -> str:
    """The tag without its namespace, case or punctuation."""
    return label_key(local_name(element))


class _NamedCharacters(etree.Resolver):  # type: ignore[misc]
    """Answers every request for a DTD with the same declarations."""

    def resolve(self, url: str, public_id: str, context: Any) -> Any:
        return self.resolve_string(_declarations(), context)


@cache
def _declarations() -> str:
    # Escaped twice, so that "&lt;" expands to a character and not to markup.
    values = {name: "".join(f"&#38;#{ord(character)};" for character in value) for name, value in html5.items()}
    return "".join(f'<!ENTITY {name[:-1]} "{value}">' for name, value in values.items() if name.endswith(";"))
