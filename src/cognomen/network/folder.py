"""The network's folder. It is written beside an earlier one, which it replaces only when it is whole."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, get_args

from filelock import FileLock, Timeout

from cognomen.errors import OutputError, check_version
from cognomen.extras import needs
from cognomen.files import replacing
from cognomen.network.options import TableFormat
from cognomen.network.page import write_page
from cognomen.network.tables import TABLES, Row, Table, mention_records
from cognomen.records import to_line
from cognomen.writers.graphml import graphml
from cognomen.writers.sheets import csv_line

FORMAT_VERSION = 1
MANIFEST = "network.json"
_OWN_FILES = {MANIFEST, "mentions.jsonl", "network.graphml", "network.html"} | {
    f"{name}.{format}" for name in TABLES for format in get_args(TableFormat)
}
_ROW_GROUP = 50_000


def check_folder(folder: Path, format: str, inputs: Iterable[str] = ()) -> None:
    """Refuse now what could not be written later: the network takes the place of a network or an empty folder only."""
    if format not in get_args(TableFormat):
        raise OutputError(f"no tables are written as {format!r}; choose csv or parquet")
    if format == "parquet":
        with needs("cluster"):
            import pyarrow  # noqa: F401
    if any(Path(each).is_dir() and folder.resolve().is_relative_to(Path(each).resolve()) for each in inputs):
        raise OutputError("lies within an input, so a rerun would read it; give -o a folder elsewhere", folder)
    if folder.is_file():
        raise OutputError("a file, but a network is a folder; give -o a folder's name", folder)
    if Path.cwd().is_relative_to(folder.resolve()):
        raise OutputError(
            "the current folder cannot be replaced; give -o a new folder, or run this from above it", folder
        )
    if not os.access(next(parent for parent in folder.resolve().parents if parent.is_dir()), os.W_OK):
        raise OutputError("cannot write beside it; check the permissions of the folder above", folder)
    if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
        try:
            version = json.loads((folder / MANIFEST).read_bytes())["format_version"]
        except (OSError, ValueError, KeyError, TypeError):
            raise OutputError(
                f"holds other files, and no {MANIFEST} of a network; choose a new folder", folder
            ) from None
        check_version(version, FORMAT_VERSION, "format version", folder / MANIFEST, OutputError)


def write_folder(database: sqlite3.Connection, folder: Path, format: TableFormat, about: Mapping[str, Any]) -> None:
    """``about`` goes into the manifest."""
    check_folder(folder, format)
    with _replacing_folder(folder.resolve()) as draft:
        with replacing(draft / "mentions.jsonl") as out:
            out.writelines(map(to_line, mention_records(database)))
        for name, table in TABLES.items():
            with replacing(draft / f"{name}.{format}") as out:
                (_write_csv if format == "csv" else _write_parquet)(out, table, table.rows(database))
        with replacing(draft / "network.graphml") as out:
            _write_graph(out, database)
        with replacing(draft / "network.html") as out:
            write_page(out, database, about["max_authors"])
        with replacing(draft / MANIFEST) as out:
            out.write(
                json.dumps({"format_version": FORMAT_VERSION, "tables": format, **about}, indent=2).encode() + b"\n"
            )


@contextmanager
def _replacing_folder(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that then takes the place of ``folder``, with whatever else the user keeps there."""
    staging = folder.with_name(f".{folder.name}.network")
    draft, earlier = staging / "new", staging / "earlier"
    try:
        staging.mkdir(parents=True, exist_ok=True)
        with FileLock(staging / "lock", blocking=False):
            try:
                _tidy(folder, draft, earlier)
                draft.mkdir()
                yield draft
                if folder.exists():
                    ours = {str(folder): _OWN_FILES}
                    shutil.copytree(folder, draft, True, lambda at, _: ours.get(at, ()), dirs_exist_ok=True)
                    folder.rename(earlier)
                draft.rename(folder)
            finally:
                _tidy(folder, draft, earlier)
                shutil.rmtree(staging, ignore_errors=True)
    except Timeout:
        raise OutputError(
            "another network is being written here; wait for it, or choose a new folder", folder
        ) from None
    except OSError as error:
        cause = (
            f"cannot write ({error.strerror or error}); check the folder above it, its permissions and the free space"
        )
        raise OutputError(cause, folder) from error


def _tidy(folder: Path, draft: Path, earlier: Path) -> None:
    """Remove what a run has left. If it ended between its two renames, the earlier folder is put back."""
    if earlier.exists() and not folder.exists():
        earlier.rename(folder)
    for path in (draft, earlier):
        shutil.rmtree(path, ignore_errors=True)


def _write_csv(out: BinaryIO, table: Table, rows: Iterable[Row]) -> None:
    out.write(csv_line(table.columns))
    out.writelines(csv_line(" | ".join(cell) if isinstance(cell, list) else cell for cell in row) for row in rows)


def _write_parquet(out: BinaryIO, table: Table, rows: Iterator[Row]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), list: pa.list_(pa.string())}
    fields = [(name, types[kind]) for name, kind in table.columns.items()]
    schema = pa.schema(fields, metadata={"cognomen.network_version": str(FORMAT_VERSION)})
    with pq.ParquetWriter(out, schema) as writer:
        while group := list(islice(rows, _ROW_GROUP)):
            writer.write_table(pa.table(list(map(list, zip(*group, strict=True))), schema=schema))


def _write_graph(out: BinaryIO, database: sqlite3.Connection) -> None:
    nodes = {"label": str, "works": int, "documents": int, "owner": bool}
    edges = {"weight": float, "first_year": int, "last_year": int}
    with graphml(out, version=FORMAT_VERSION, nodes=nodes, edges=edges) as graph:
        for key, name, *_, documents, own_pages, works, _, _ in TABLES["people"].rows(database):
            graph.add_node(key, label=name, works=works, documents=len(documents), owner=bool(own_pages))
        for source, target, weight, first_year, last_year, _ in TABLES["edges"].rows(database):
            graph.add_edge(source, target, weight=weight, first_year=first_year, last_year=last_year)
