"""The public surface of release 0.1.0 may grow, but nothing in it may go, move or change its default."""

import json

import pytest
from released import observe

RELEASED = json.loads((observe.HERE / "expected/surface.json").read_bytes())


def breaks(then, now, path=""):
    """Mappings may gain keys and lists may grow at their end, but nothing new may be required."""
    if path.endswith("/required"):
        yield from (f"{path}: {name} is new" for name in now if name not in then)
    elif isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from breaks(value, now[key], f"{path}/{key}") if key in now else [f"{path}/{key} is gone"]
    elif then != (now[: len(then)] if isinstance(then, list) and isinstance(now, list) else now):
        yield f"{path} was {then}, and is {now}"


@pytest.mark.parametrize(
    ("now", "count"),
    [
        ({"columns": ["a", "b", "c"], "default": 1, "required": [], "new": 0}, 0),
        ({"columns": ["a", "c", "b"], "default": 2, "required": ["a", "b"]}, 3),
        ({"columns": ["a"], "required": ["a"]}, 2),
    ],
)
def test_what_counts_as_a_break(now, count):
    assert len(list(breaks({"columns": ["a", "b"], "default": 1, "required": ["a"]}, now))) == count


def test_python():
    assert not list(breaks(RELEASED["python"], observe.python_surface()))


def test_commands():
    assert not list(breaks(RELEASED["commands"], observe.command_surface()))


def test_routes(old):
    assert not list(breaks(RELEASED["http"], observe.http_surface(old / "store")))


def test_exports(old, run):
    assert not list(breaks(RELEASED["exports"], observe.export_surface(run, old)))
