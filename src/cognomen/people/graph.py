"""Who is named with whom in each document, as a graph."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import combinations, count
from pathlib import Path
from typing import Any

from cognomen.document import Document
from cognomen.files import replacing
from cognomen.people.passages import passages
from cognomen.progress import say
from cognomen.writers.graphml import graphml

FORMAT_VERSION = 1
_NODES = {"label": str, "document": str, "person": int, "last": str, "count": int, "owner": bool, "ambiguous": bool}

Rows = list[dict[str, Any]]  # one for each of a document's people


@contextmanager
def graph_writer(path: Path, *, max_together: int) -> Iterator[Callable[[Document, Rows], None]]:
    """Yield a function that adds a document's people. Documents share no nodes.

    A passage with more than ``max_together`` people gives no edges, since their number grows with its square.
    """
    numbers = count(1)
    too_long = 0

    def add(document: Document, rows: Rows) -> None:
        nonlocal too_long
        prefix = f"d{next(numbers)}p"
        for row in rows:
            node = row | {"label": row["name"], "last": row["last"] or ""}
            graph.add_node(f"{prefix}{row['person']}", **{attribute: node[attribute] for attribute in _NODES})
        person_at = {start: row["person"] for row in rows for start, _ in row["mentions"]}
        groups = [sorted({person_at[name.start] for name in names}) for names in passages(document)]
        too_long += sum(len(group) > max_together for group in groups)
        pairs = Counter(pair for group in groups if len(group) <= max_together for pair in combinations(group, 2))
        for (one, other), weight in pairs.items():
            graph.add_edge(f"{prefix}{one}", f"{prefix}{other}", weight=weight)

    with replacing(path) as out, graphml(out, version=FORMAT_VERSION, nodes=_NODES, edges={"weight": float}) as graph:
        yield add
    if too_long:
        say(f"{path}: no edges for {too_long:,} line(s) of over {max_together:,} people; raise --max-together for them")
