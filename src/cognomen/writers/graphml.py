"""An undirected graph as GraphML. It is written as it is found, so its size is not bounded by memory."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO

from lxml import etree

Value = str | int | float | bool | None
_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_TYPES = {str: "string", int: "int", float: "double", bool: "boolean"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Graph:
    """Takes nodes and edges in any order. An attribute that is ``None`` is left out."""

    def __init__(self, xml: Any) -> None:
        self._xml = xml

    def add_node(self, key: str, **attributes: Value) -> None:
        self._xml.write(_element("node", {"id": key}, attributes))

    def add_edge(self, source: str, target: str, **attributes: Value) -> None:
        self._xml.write(_element("edge", {"source": source, "target": target}, attributes))


@contextmanager
def graphml(out: BinaryIO, *, version: int, nodes: Mapping[str, type], edges: Mapping[str, type]) -> Iterator[Graph]:
    """Yield a graph that writes to ``out``. ``nodes`` and ``edges`` declare each attribute's name and type."""
    declared: dict[str, Mapping[str, type]] = {"graph": {"format_version": int}, "node": nodes, "edge": edges}
    with etree.xmlfile(out, encoding="UTF-8") as xml:
        xml.write_declaration()
        # Declared as a plain attribute, the namespace is not repeated on every element.
        with xml.element("graphml", xmlns=_NAMESPACE):
            xml.write("\n")
            for domain, attributes in declared.items():
                for name, kind in attributes.items():
                    key = {"id": name, "for": domain, "attr.name": name, "attr.type": _TYPES[kind]}
                    xml.write(_element("key", key, {}))
            with xml.element("graph", edgedefault="undirected"):
                with xml.element("data", key="format_version"):
                    xml.write(str(version))
                xml.write("\n")
                yield Graph(xml)
            xml.write("\n")
    out.write(b"\n")


def _element(tag: str, identity: dict[str, str], attributes: Mapping[str, Value]) -> Any:
    element = etree.Element(tag, identity)
    for name, value in attributes.items():
        if value is not None:
            text = _NOT_XML.sub("\ufffd", value) if isinstance(value, str) else str(value).lower()
            etree.SubElement(element, "data", key=name).text = text
    element.tail = "\n"
    return element
