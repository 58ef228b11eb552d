import errno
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
from cognomen.batch.run import RunSettings, run_batch
from cognomen.network import folder, outputs
from cognomen.network.building import build_network
from cognomen.pipeline import Search
from cognomen.readers import Reading


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir() if file.is_file()}


def test_the_command_writes_what_python_gives(cli, pages, network, tmp_path):
    done = cli("network", write_corpus(tmp_path / "a.jsonl", pages), tmp_path / "absent.txt", "-o", tmp_path / "out")
    assert done.returncode == 1
    assert "absent.txt" in done.stderr
    assert "6 works and 7 edges from 3 documents" in done.stdout
    network.write(tmp_path / "python")
    differing = contents(tmp_path / "out").items() ^ contents(tmp_path / "python").items()
    assert {name for name, _ in differing} == {
        "pages.csv",
        "network.html",
        "network.json",
    }  # which name the absent file
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "out", "python"]


@pytest.mark.slow
def test_a_batch_gives_the_network_of_its_files(tmp_path):
    (tmp_path / "in.ris").write_text(
        "TY  - JOUR\nAU  - Roeburn, Ida\nAU  - Ash, Al\nTI  - Mud\nDO  - 10.5555/1\nER  - \n"
    )
    inputs = [str(Path(__file__).parents[2] / "examples" / "homepages"), str(tmp_path / "in.ris")]
    run_batch(inputs, tmp_path / "batch", Reading(), Search(), RunSettings(workers=1))
    build_network(inputs).write(tmp_path / "direct")
    build_network(tmp_path / "batch").write(tmp_path / "stored")
    differing = contents(tmp_path / "direct").items() ^ contents(tmp_path / "stored").items()
    assert {name for name, _ in differing} <= {"mentions.jsonl", "network.json"}  # a batch adds each document's file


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
    for table in ("people", "works", "sources", "edges", "links", "members", "pages"):
        assert pq.read_table(tmp_path / "out" / f"{table}.parquet").to_pylist() == getattr(network, table)


def test_users_text_stays_text(tmp_path):
    page = labelled(
        "[Ida <Roe\ud800burn>], [K. <Ash>] (2019) On \x00 ice. Lake Letters 1: 1-9.", '=1+1"</script>\ud800'
    )
    build_network([page]).write(tmp_path / "out")
    assert pd.read_csv(tmp_path / "out" / "sources.csv")["document"][0].startswith("'=1+1")
    assert len(networkx.read_graphml(tmp_path / "out" / "network.graphml").edges) == 1


def test_a_failure_leaves_the_earlier_network_whole(network, pages, tmp_path, monkeypatch):
    network.write(tmp_path / "out")
    earlier = contents(tmp_path / "out")

    def fill_the_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(outputs, "write_page", fill_the_disk)
    for name in ("out", "new"):
        with pytest.raises(OutputError, match="No space left"):
            build_network(pages[:1]).write(tmp_path / name)
    assert contents(tmp_path / "out") == earlier
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_a_kill_leaves_the_earlier_network_whole_and_the_next_run_clears_the_draft(network, pages, tmp_path):
    network.write(tmp_path / "out")
    earlier = contents(tmp_path / "out")
    killed_while_writing = (
        "import signal, sys, cognomen; from cognomen.network import outputs\n"
        "outputs.write_page = lambda *_: signal.raise_signal(signal.SIGKILL)\n"
        "cognomen.build_network(cognomen.read_labelled(sys.argv[1])).write(sys.argv[2])"
    )
    arguments = [write_corpus(tmp_path / "a.jsonl", pages[:1]), tmp_path / "out"]
    killed = subprocess.run([sys.executable, "-c", killed_while_writing, *arguments], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert contents(tmp_path / "out") == earlier
    build_network(pages[:1]).write(tmp_path / "out")
    assert {path.name for path in (tmp_path / "out").iterdir()} == earlier.keys()


@pytest.mark.parametrize("moves", [0, 3, 11, 12, 16])
def test_a_run_that_ends_among_its_moves_mixes_no_networks_and_is_completed(network, pages, tmp_path, moves):
    later, out, replace, done = build_network(pages[:1]), tmp_path / "out", Path.replace, []
    later.write(tmp_path / "later")
    network.write(out)
    old, new = contents(out), contents(tmp_path / "later")

    def replace_a_few(path, target):
        if len(done) == moves:
            raise KeyboardInterrupt
        done.append(replace(path, target))

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace_a_few)
        later.write(out)
    assert contents(out).items() <= old.items() or contents(out).items() <= new.items()
    with pytest.raises(ZeroDivisionError):
        folder.write_folder(out, {"people.csv": lambda _: 1 / 0}, {}, ())
    assert contents(out) == new


def test_the_folder_and_the_user_s_files_stay_where_they_are(network, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lost+found").mkdir()
    Path("people.csv").write_text("mine")
    place = tmp_path.stat().st_ino
    with Path("run.log").open("w") as log:
        network.write(".", "parquet")
        network.write(".", "parquet")
        log.write("done")
    assert (tmp_path.stat().st_ino, Path("people.csv").read_text(), Path("run.log").read_text()) == (
        place,
        "mine",
        "done",
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("people.csv", "mine", "people.csv: no network wrote this"),
        ("links.parquet", "my verdicts", "links.parquet: changed since"),
        ("network.json", '{"nodes": []}', "network.json: no network wrote this"),
        ("network.json", '{"format_version": 2}', "too new"),
    ],
)
def test_a_file_that_is_not_the_network_s_own_is_never_replaced(network, tmp_path, name, content, cause):
    network.write(tmp_path, "parquet")
    (tmp_path / name).write_text(content)
    earlier = contents(tmp_path)
    with pytest.raises(OutputError, match=cause):
        network.write(tmp_path)
    assert contents(tmp_path) == earlier


def test_a_manifest_without_checksums_stands_for_the_files_of_its_format(network, tmp_path):
    (tmp_path / "network.json").write_text('{"format_version": 1, "tables": "csv"}')
    for name in ("edges.csv", "network.html", "notes.csv"):
        (tmp_path / name).write_text("earlier")
    network.write(tmp_path, "parquet")
    assert [name for name, content in contents(tmp_path).items() if content == b"earlier"] == ["notes.csv"]


def test_inputs_and_corrections_are_never_overwritten(network, pages, tmp_path):
    network.write(out := tmp_path / "out")
    with pytest.raises(OutputError, match=r"mentions\.jsonl: this is also an input"):
        build_network(out / "mentions.jsonl").write(out)
    (out / "links.csv").write_text("verdict,name,other_name\nsame,Yi Wang,Yun Wang\n")
    with pytest.raises(OutputError, match=r"links\.csv: this is also an input"):
        build_network(pages, corrections=out / "links.csv").write(out)
    with pytest.raises(OutputError, match="within an input"):
        folder.check_folder(out, (), [str(tmp_path)])


def test_names_without_their_text_are_reported():
    with pytest.warns(UserWarning, match="nothing but names"), pytest.warns(UserWarning, match="no document lists"):
        assert build_network([labelled("[Al <Ash>]  [Bo <Birch>]     \n[Cy <Cedar>]")]).works == []
