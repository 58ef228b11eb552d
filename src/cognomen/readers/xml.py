"""XML, parsed without reading any other file or address."""

from functools import cache
from html.entities import html5
from typing import Any

from lxml import etree

from cognomen.errors import InputError

Element = etree._Element


def parse_xml(content: bytes, source: str) -> Element:
    """Return the root element, without comments or processing instructions.

    The named characters of the JATS, TEI and XHTML DTDs are known. No DTD or external entity is ever read.
    """
    parser = etree.XMLParser(
        load_dtd=True, no_network=True, resolve_entities="internal", remove_comments=True, remove_pis=True
    )
    parser.resolvers.add(_NamedCharacters())
    try:
        return etree.fromstring(content.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{source}: malformed XML ({error.msg}); mend it, or fetch the file again") from error


class _NamedCharacters(etree.Resolver):  # type: ignore[misc]
    """Answers every request for a DTD with the same declarations."""

    def resolve(self, url: str, public_id: str, context: Any) -> Any:
        return self.resolve_string(_declarations(), context)


@cache
def _declarations() -> str:
    return "".join(
        f'<!ENTITY {name[:-1]} "{"".join(f"&#38;#{ord(character)};" for character in value)}">'
        for name, value in html5.items()
        if name.endswith(";")
    )
