"""The files that a network is written as."""

import sqlite3
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import BinaryIO, Literal, get_args

from cognomen.errors import OutputError
from cognomen.extras import needs
from cognomen.network.folder import FORMAT_VERSION
from cognomen.network.page import write_page
from cognomen.network.tables import TABLES, Table, mention_records
from cognomen.records import to_line
from cognomen.writers.graphml import graphml
from cognomen.writers.sheets import csv_line

TableFormat = Literal["csv", "parquet"]
_ROW_GROUP = 50_000


def outputs(format: str) -> dict[str, Callable[[sqlite3.Connection, BinaryIO], None]]:
    """Return each file's name and writer, or raise now if the tables cannot be written in this format."""
    if format not in get_args(TableFormat):
        raise OutputError(f"no tables are written as {format!r}; choose csv or parquet")
    if format == "parquet":
        with needs("cluster"):
            import pyarrow  # noqa: F401
    write_table = _write_csv if format == "csv" else _write_parquet
    return {
        "mentions.jsonl": _write_mentions,
        **{f"{name}.{format}": partial(write_table, table) for name, table in TABLES.items()},
        "network.graphml": _write_graph,
        "vosviewer.json": _write_vosviewer,
        "network.html": write_page,
    }


def _write_mentions(database: sqlite3.Connection, out: BinaryIO) -> None:
    out.writelines(map(to_line, mention_records(database)))


def _write_csv(table: Table, database: sqlite3.Connection, out: BinaryIO) -> None:
    out.write(csv_line(table.columns(database)))
    for row in table.rows(database):
        out.write(csv_line(" | ".join(cell) if isinstance(cell, list) else cell for cell in row.values()))


def _write_parquet(table: Table, database: sqlite3.Connection, out: BinaryIO) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_(), list: pa.list_(pa.string())}
    fields = [(name, types[kind]) for name, kind in table.columns(database).items()]
    schema = pa.schema(fields, metadata={"cognomen.network_version": str(FORMAT_VERSION)})
    rows = table.rows(database)
    with pq.ParquetWriter(out, schema) as writer:
        while group := list(islice(rows, _ROW_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def _write_graph(database: sqlite3.Connection, out: BinaryIO) -> None:
    nodes = {"label": str, "works": int, "documents": int, "owner": bool}
    edges = {"weight": float, "first_year": int, "last_year": int, "fractional_weight": float}
    with graphml(out, version=FORMAT_VERSION, nodes=nodes, edges=edges) as graph:
        for row in TABLES["people"].rows(database):
            documents, is_owner = len(row["documents"]), bool(row["own_pages"])
            graph.add_node(row["person"], label=row["name"], works=row["works"], documents=documents, owner=is_owner)
        for row in TABLES["edges"].rows(database):
            row["weight"] = row["joint_works"]
            graph.add_edge(row["source"], row["target"], **{name: row[name] for name in edges})


def _write_vosviewer(database: sqlite3.Connection, out: BinaryIO) -> None:
    """The JSON format of app.vosviewer.com/docs/file-types/json-file-type. Ids count from 1, as 0 means none there."""
    authors = database.execute(
        """SELECT json_object('id', person + 1, 'label', coalesce(name, ''), 'weights', json_object('Works', count(*)))
        FROM authors JOIN people USING (person) GROUP BY person"""
    )
    edges = database.execute(
        """SELECT json_object('source_id', source + 1, 'target_id', target + 1, 'strength', round(fraction, 6))
        FROM edges"""
    )
    for opening, values in ((b'{"network": {"items": [', authors), (b'], "links": [', edges)):
        out.write(opening)
        out.writelines(f"{',' if number else ''}\n{value}".encode() for number, (value,) in enumerate(values))
    out.write(b"]}}\n")
