import pytest
from released.observe import unpack


@pytest.fixture(params=["0.1.0", "0.2.0"])
def release(request):
    """A test that is about one release names it with ``parametrize``."""
    return request.param


@pytest.fixture
def old(release, tmp_path):
    """A scratch copy of what the release wrote."""
    return unpack(release, tmp_path)


@pytest.fixture
def run(cli, old):
    """Run a command among those files, and return its output."""

    def run(*arguments, code=0):
        done = cli(*arguments, cwd=old)
        assert done.returncode == code, done.stderr
        return done.stdout

    return run
