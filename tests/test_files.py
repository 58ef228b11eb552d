"""A limit on the size of files stands in for a full disk."""

import resource
import subprocess
import sys

import pytest

from cognomen import OutputError
from cognomen.files import clear_drafts, draft_folder, replacing


@pytest.mark.slow
@pytest.mark.parametrize("name", ["names.xlsx", "names.csv.gz"])
def test_a_full_disk_is_one_line_and_leaves_the_earlier_file(tmp_path, name):
    (tmp_path / name).write_text("earlier")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "cognomen", "find", "-o", tmp_path / name],
        input="We thank Maria Lindqvist for her help.\n" * 300,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        check=False,
    )
    assert (done.returncode, ["cannot write" in line for line in done.stderr.splitlines()]) == (1, [True]), done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.slow
def test_a_checkpoint_on_a_full_disk(tmp_path):
    torch = pytest.importorskip("torch")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        with pytest.raises(OutputError, match="cannot write"), replacing(tmp_path / "checkpoint") as out:
            torch.save({"weights": torch.zeros(100_000)}, out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


KILLED = """
import os, sys
from pathlib import Path
from cognomen.files import draft_folder, replacing
folder = Path(sys.argv[1])
with replacing(folder / "names.csv") as out, draft_folder(folder) as draft:
    (draft / "half").write_text("half")
    os.kill(os.getpid(), 9)
"""


def test_the_next_run_clears_a_killed_runs_drafts_and_nothing_else(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=False)
    assert len(list(tmp_path.iterdir())) == 2
    others = {".names.csv.mine.tmp", ".other.csv.0123abcd.tmp"}
    for name in others:
        (tmp_path / name).touch()
    with replacing(tmp_path / "names.csv"):
        pass
    clear_drafts(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"names.csv", *others}


def test_a_live_runs_drafts_are_kept(tmp_path):
    with replacing(tmp_path / "names.csv") as slow, draft_folder(tmp_path) as folder:
        with replacing(tmp_path / "names.csv") as quick, draft_folder(tmp_path):
            quick.write(b"quick")
        slow.write(b"slow")
        assert folder.is_dir()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["slow"]


def test_a_long_name_in_any_script_has_room_for_its_draft(tmp_path):
    with replacing(path := tmp_path / ("名" * 80 + ".csv")) as out:
        out.write(b"names")
    assert path.read_text() == "names"
