"""An undirected graph as GraphML. It is written as it is found, so its size is not bounded by memory.

Its few elements are written as strings, which takes a third of the time that lxml needs for a million edges.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import BinaryIO
from xml.sax.saxutils import escape

Value = str | int | float | bool | None
_TYPES = {str: "string", int: "int", float: "double", bool: "boolean"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Graph:
    """Takes nodes and edges in any order. Keys hold only letters, digits and hyphens. ``None`` is left out."""

    def __init__(self, out: BinaryIO) -> None:
        self._out = out

    def add_node(self, key: str, **attributes: Value) -> None:
        self._out.write(f'<node id="{key}">{_data(attributes)}</node>\n'.encode())

    def add_edge(self, source: str, target: str, **attributes: Value) -> None:
        self._out.write(f'<edge source="{source}" target="{target}">{_data(attributes)}</edge>\n'.encode())


@contextmanager
def graphml(out: BinaryIO, *, version: int, nodes: Mapping[str, type], edges: Mapping[str, type]) -> Iterator[Graph]:
    """Yield a graph that writes to ``out``. ``nodes`` and ``edges`` declare each attribute's name and type."""
    out.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    declared: dict[str, Mapping[str, type]] = {"graph": {"format_version": int}, "node": nodes, "edge": edges}
    for domain, attributes in declared.items():
        for name, kind in attributes.items():
            out.write(f'<key id="{name}" for="{domain}" attr.name="{name}" attr.type="{_TYPES[kind]}"/>\n'.encode())
    out.write(f'<graph edgedefault="undirected">{_data({"format_version": version})}\n'.encode())
    yield Graph(out)
    out.write(b"</graph>\n</graphml>\n")


def _data(attributes: Mapping[str, Value]) -> str:
    return "".join(
        [f'<data key="{key}">{_text(value)}</data>' for key, value in attributes.items() if value is not None]
    )


def _text(value: Value) -> str:
    return escape(_NOT_XML.sub("\ufffd", value), {"\r": "&#13;"}) if isinstance(value, str) else str(value).lower()
