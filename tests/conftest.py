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

HEAVY_LIBRARIES = {"dask", "distributed", "matplotlib", "pycrfsuite", "scipy", "sklearn", "spacy", "torch"}


class SkipOnHeavyImport:
    """An import hook, so that no test has to declare the libraries that it needs."""

    def find_spec(self, name, *_):
        if name in HEAVY_LIBRARIES:
            pytest.skip(f"needs {name}", allow_module_level=True)


def skip_on_command(event, details):
    """An audit hook. Starting the command takes about a second, which hundreds of tests cannot afford."""
    if event == "subprocess.Popen" and "cognomen" in details[1]:
        pytest.skip("starts the command")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what needs torch, Dask, a browser or the command")


def pytest_configure(config):
    if config.getoption("quick"):
        sys.meta_path.insert(0, SkipOnHeavyImport())
        sys.addaudithook(skip_on_command)


def pytest_runtest_setup(item):
    is_slow = item.get_closest_marker("slow") or "browser" in item.fixturenames or item.path.parent.name == "batch"
    if item.config.getoption("quick") and is_slow:
        pytest.skip("not quick")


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
