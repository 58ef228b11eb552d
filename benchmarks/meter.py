"""The time and peak memory of one cognomen command, as Linux counts them."""

import subprocess
import sys
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small interpreter stands between.
LAUNCHER = """import os, subprocess, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print()
print(os.waitstatus_to_exitcode(status), time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Run(NamedTuple):
    status: int
    seconds: float
    cpu: float
    megabytes: float
    stdout: str
    stderr: str


def metered(*arguments, cwd=None, check=True):
    command = [sys.executable, "-c", LAUNCHER, sys.executable, "-m", "cognomen", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True)
    stdout, _, figures = done.stdout.rstrip().rpartition("\n")
    status, seconds, cpu, kilobytes = map(float, figures.split())
    if check and status:
        sys.exit(f"cognomen {arguments[0]} failed: {done.stderr}")
    return Run(int(status), seconds, cpu, kilobytes / 1024, stdout, done.stderr)
