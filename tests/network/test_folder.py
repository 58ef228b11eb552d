import json
import signal
import subprocess
import sys
from pathlib import Path

import networkx
import pandas as pd
import pytest
from markup import labelled, write_corpus

import cognomen
from cognomen import OutputError
from cognomen.network import folder
from cognomen.network.api import build_network


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


def test_the_command_writes_what_python_gives(cli, pages, network, tmp_path):
    done = cli("network", write_corpus(tmp_path / "a.jsonl", pages), tmp_path / "absent.txt", "-o", tmp_path / "out")
    assert done.returncode == 1
    assert "absent.txt" in done.stderr
    assert "6 works and 7 edges from 3 documents" in done.stdout
    network.write(tmp_path / "python")
    assert contents(tmp_path / "out") == contents(tmp_path / "python")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "out", "python"]


def test_the_files_agree(network, pages, tmp_path):
    network.write(tmp_path / "out")
    people, edges = (pd.read_csv(tmp_path / "out" / f"{table}.csv") for table in ("people", "edges"))
    graph = networkx.read_graphml(tmp_path / "out" / "network.graphml")
    assert dict(graph.nodes(data="label")) == dict(zip(people["person"], people["name"], strict=True))
    assert [graph.edges[edge.source, edge.target]["weight"] for edge in edges.itertuples()] == [*edges["joint_works"]]
    assert [each.names for each in cognomen.read_labelled(tmp_path / "out" / "mentions.jsonl")] == [
        page.names for page in pages
    ]
    names = [name for record in network.mentions() for name in record["names"]]
    assert {name["person"] for name in names} == set(people["person"])
    assert {name["work"] for name in names if "work" in name} == {work["work"] for work in network.works}
    assert json.loads((tmp_path / "out" / "network.json").read_text())["format_version"] == 1


def test_parquet_holds_the_same_rows(network, tmp_path):
    import pyarrow.parquet as pq

    network.write(tmp_path / "out")
    network.write(tmp_path / "out", "parquet")
    assert not list((tmp_path / "out").glob("*.csv"))
    for table in ("people", "works", "sources", "edges", "links"):
        assert pq.read_table(tmp_path / "out" / f"{table}.parquet").to_pylist() == getattr(network, table)


def test_users_text_stays_text(tmp_path):
    page = labelled(
        "[Ida <Roe\ud800burn>], [K. <Ash>] (2019) On \x00 ice. Lake Letters 1: 1-9.", '=1+1"</script>\ud800'
    )
    build_network([page]).write(tmp_path / "out")
    assert pd.read_csv(tmp_path / "out" / "sources.csv")["document"][0].startswith("'=1+1")
    assert len(networkx.read_graphml(tmp_path / "out" / "network.graphml").edges) == 1


@pytest.mark.parametrize("failing", ["write_page", "rename"])
def test_a_failure_leaves_the_earlier_folder_whole(network, pages, tmp_path, monkeypatch, failing):
    network.write(tmp_path / "out")
    (tmp_path / "out" / "corrections.csv").write_text("mine")
    earlier, rename = contents(tmp_path / "out"), Path.rename

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        if failing == "rename":
            patch.setattr(Path, "rename", lambda path, to: interrupt() if path.name == "new" else rename(path, to))
        else:
            patch.setattr(folder, failing, interrupt)
        build_network(pages[:1]).write(tmp_path / "out")
    assert contents(tmp_path / "out") == earlier
    build_network(pages[:1]).write(tmp_path / "out")
    assert contents(tmp_path / "out") != earlier
    assert (tmp_path / "out" / "corrections.csv").read_text() == "mine"


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_a_kill_leaves_the_earlier_folder_whole(cli, network, pages, tmp_path):
    network.write(tmp_path / "out")
    earlier = contents(tmp_path / "out")
    arguments = ["network", write_corpus(tmp_path / "a.jsonl", pages[:1]), "-o", tmp_path / "out"]
    killed_while_writing = (
        "import runpy, signal; from cognomen.network import folder\n"
        "folder.write_page = lambda *_: signal.raise_signal(signal.SIGKILL)\n"
        "runpy.run_module('cognomen', run_name='__main__')"
    )
    assert (
        subprocess.run([sys.executable, "-c", killed_while_writing, *arguments], check=False).returncode
        == -signal.SIGKILL
    )
    assert contents(tmp_path / "out") == earlier
    assert cli(*arguments).returncode == 0
    assert contents(tmp_path / "out") != earlier
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "out"]


def test_only_a_network_is_replaced(network, tmp_path):
    (tmp_path / "people.csv").write_text("mine")
    with pytest.raises(OutputError, match="holds other files"):
        network.write(tmp_path)
    (tmp_path / "network.json").write_text('{"format_version": 2}')
    with pytest.raises(OutputError, match="too new"):
        network.write(tmp_path)


def test_the_folder_may_not_lie_among_the_inputs(tmp_path):
    with pytest.raises(OutputError, match="within an input"):
        folder.check_folder(tmp_path / "out", "csv", [str(tmp_path)])


def test_names_without_their_text_are_reported():
    with pytest.warns(UserWarning, match="nothing but names"), pytest.warns(UserWarning, match="no document lists"):
        assert build_network([labelled("[Al <Ash>]  [Bo <Birch>]     \n[Cy <Cedar>]")]).works == []
