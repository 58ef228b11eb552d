import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

import cognomen

os.environ.setdefault("OMP_NUM_THREADS", "1")
settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

SLOW_FIXTURES = {"browser", "cli"}  # each starts a process, which takes about a second


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def finder():
    return cognomen.load()


@pytest.fixture(scope="session")
def cli():
    """Run the real command; its output comes back as text."""

    def run(*arguments, stdin=b"", cwd=None):
        command = [sys.executable, "-m", "cognomen", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, cwd=cwd, timeout=600, check=False)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
