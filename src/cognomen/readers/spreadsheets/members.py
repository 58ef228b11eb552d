"""The XML members of a zipped workbook, which may be too large to hold as a tree."""

from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from cognomen.readers.xml import Element


def streamed(archive: ZipFile, member: str, *tags: str) -> Iterator[Element]:
    """Yield the elements with these tags, in any namespace, as each ends. One is emptied when the next is asked for."""
    with archive.open(member) as file:
        wanted = [f"{{*}}{tag}" for tag in tags]
        for _, element in etree.iterparse(file, tag=wanted, resolve_entities=False, remove_comments=True):
            yield element
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]
