"""A program that follows the last release's docs keeps working."""

import csv
import io
import shutil
import zipfile

import pytest
from doc_examples import run_examples
from released.observe import HERE, commands, expected, routes

LAST = "0.2.0"
DOCUMENTED = expected(LAST, "documented.json")
EXAMPLES = HERE / LAST / "examples.zip"
PAGES = [name for name in zipfile.ZipFile(EXAMPLES).namelist() if name.endswith(".md")]


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_its_examples_run(page, tmp_path, monkeypatch):
    """What they print may change, as models and messages do; what their code asserts may not."""
    shutil.unpack_archive(EXAMPLES, tmp_path)
    monkeypatch.chdir(tmp_path)
    list(run_examples(tmp_path / page))


def lacking(then, now):
    return {key: missing for key, values in then.items() if (missing := set(values) - set(now.get(key, ())))}


def test_its_flags_stay():
    assert not lacking(DOCUMENTED["flags"], commands())


@pytest.mark.slow
def test_its_routes_stay(tmp_path):
    found = routes(tmp_path / "store")
    assert found.keys() >= DOCUMENTED["routes"].keys() and not lacking(DOCUMENTED["routes"], found)


@pytest.mark.parametrize("release", [LAST])
def test_its_columns_stay(run):
    tables = {"find": run("find", "inputs/trial.txt", "--affiliations", "-f", "csv")}
    tables["people"] = run("people", "inputs/trial.txt", "-f", "csv")
    assert not lacking(
        DOCUMENTED["columns"], {key: next(csv.reader(io.StringIO(text))) for key, text in tables.items()}
    )
