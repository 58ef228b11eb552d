"""Who is named with whom, as GraphML. It is written as it is found, so its size is not bounded by memory."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from xml.sax.saxutils import escape

from cognomen.files import replacing
from cognomen.names.cleaning import clean
from cognomen.people.census import Census, ties
from cognomen.progress import say

FORMAT_VERSION = 1
_KEYS = (
    ("graph", "format_version", "int"),
    ("node", "label", "string"),
    ("node", "document", "string"),
    ("node", "person", "int"),
    ("node", "last", "string"),
    ("node", "count", "int"),
    ("node", "owner", "boolean"),
    ("node", "ambiguous", "boolean"),
    ("edge", "weight", "double"),
)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@contextmanager
def graph_writer(path: Path, *, max_together: int) -> Iterator[Callable[[Census], None]]:
    """Yield a function that adds a document's people. Documents share no nodes.

    A passage with more than ``max_together`` people gives no edges, since their number grows with its square.
    """
    numbers = count(1)
    crowds = 0

    def add(census: Census) -> None:
        nonlocal crowds
        prefix = f"d{next(numbers)}p"
        companies = census.companies()
        crowds += sum(len(company) > max_together for company in companies)
        for number, person in enumerate(census.people, 1):
            data = _data(
                label=clean(person.fullest.text),
                document=census.document.id,
                person=number,
                last=person.fullest.last or "",
                count=len(person.mentions),
                owner=person is census.owner,
                ambiguous=person.ambiguous,
            )
            out.write(f'<node id="{prefix}{number}">{data}</node>\n'.encode())
        for (one, other), weight in ties([each for each in companies if len(each) <= max_together]).items():
            ends = f'source="{prefix}{one + 1}" target="{prefix}{other + 1}"'
            out.write(f"<edge {ends}>{_data(weight=weight)}</edge>\n".encode())

    with replacing(path) as out:
        out.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
        for domain, name, kind in _KEYS:
            out.write(f'<key id="{name}" for="{domain}" attr.name="{name}" attr.type="{kind}"/>\n'.encode())
        out.write(f'<graph edgedefault="undirected">{_data(format_version=FORMAT_VERSION)}\n'.encode())
        yield add
        out.write(b"</graph>\n</graphml>\n")
    if crowds:
        say(f"{path}: no edges for {crowds:,} line(s) of over {max_together:,} people; raise --max-together for them")


def _data(**values: str | int | bool) -> str:
    def text(value: str | int | bool) -> str:
        return escape(_NOT_XML.sub("\ufffd", value)) if isinstance(value, str) else str(value).lower()

    return "".join(f'<data key="{key}">{text(value)}</data>' for key, value in values.items())
