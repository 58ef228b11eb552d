import subprocess
import sys

import pytest

from cognomen import Document
from cognomen.errors import InputError
from cognomen.readers.parquet import read_parquet
from cognomen.writers.parquet import encode, rows_of

THREADS_STARTED = """import os, sys
from cognomen.readers.parquet import read_parquet
before = len(os.listdir("/proc/self/task"))
[document] = read_parquet(sys.stdin.buffer.read())
print(document.id, len(os.listdir("/proc/self/task")) - before)
"""


@pytest.fixture
def part():
    return encode(rows_of(Document("Nothing.", "page"), [], affiliations=False))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_reading_leaves_no_thread_that_could_abort_the_exit(part):
    done = subprocess.run([sys.executable, "-c", THREADS_STARTED], input=part, capture_output=True, check=True)
    assert done.stdout.split() == [b"page", b"0"]


def test_a_part_that_is_cut_short_is_refused(part):
    with pytest.raises(InputError, match="not readable as Parquet"):
        list(read_parquet(part[:-20]))
