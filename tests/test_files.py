"""A limit on the size of files stands in for a full disk."""

import resource
import subprocess
import sys

import pytest

from cognomen import OutputError
from cognomen.files import replacing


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
