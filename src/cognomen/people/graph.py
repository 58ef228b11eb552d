"""Who is named with whom in each document, as a graph."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import combinations, count
from pathlib import Path

from cognomen.files import replacing
from cognomen.names.cleaning import clean
from cognomen.people.summary import Summary
from cognomen.progress import say
from cognomen.writers.graphml import graphml

FORMAT_VERSION = 1
_NODES = {"label": str, "document": str, "person": int, "last": str, "count": int, "owner": bool, "ambiguous": bool}


@contextmanager
def graph_writer(path: Path, *, max_together: int) -> Iterator[Callable[[Summary], None]]:
    """Yield a function that adds a document's people. Documents share no nodes.

    A passage with more than ``max_together`` people gives no edges, since their number grows with its square.
    """
    numbers = count(1)
    too_long = 0

    def add(summary: Summary) -> None:
        nonlocal too_long
        prefix = f"d{next(numbers)}p"
        for number, person in enumerate(summary.people, 1):
            graph.add_node(
                f"{prefix}{number}",
                label=clean(person.fullest.text),
                document=summary.document.id,
                person=number,
                last=person.fullest.last or "",
                count=len(person.mentions),
                owner=person is summary.owner,
                ambiguous=person.ambiguous,
            )
        groups = summary.named_together()
        too_long += sum(len(group) > max_together for group in groups)
        pairs = Counter(pair for group in groups if len(group) <= max_together for pair in combinations(group, 2))
        for (one, other), weight in pairs.items():
            graph.add_edge(f"{prefix}{one + 1}", f"{prefix}{other + 1}", weight=weight)

    with replacing(path) as out, graphml(out, version=FORMAT_VERSION, nodes=_NODES, edges={"weight": float}) as graph:
        yield add
    if too_long:
        say(f"{path}: no edges for {too_long:,} line(s) of over {max_together:,} people; raise --max-together for them")
