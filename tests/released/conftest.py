import pytest
from released.observe import unpack


@pytest.fixture
def old(tmp_path):
    """A scratch copy of what release 0.1.0 wrote."""
    return unpack(tmp_path)


@pytest.fixture
def run(cli, old):
    """Run a command among those files, and return its output."""

    def run(*arguments, code=0):
        done = cli(*arguments, cwd=old)
        assert done.returncode == code, done.stderr
        return done.stdout

    return run
