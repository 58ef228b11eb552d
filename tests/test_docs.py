"""Run the ``console`` and ``python`` examples of the README and the docs, each page in a scratch folder."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from doc_examples import run_examples
from released.observe import EXAMPLE
from typer.main import get_command

from cognomen.cli import app

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
SHELL_BLOCK = re.compile(r"^```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)


def page_id(page):
    return str(page.relative_to(ROOT))


def comparable(text):
    """Confidences are masked, since they change with every model."""
    return " ".join(re.sub(r"\b(0\.\d\d+|1\.0+)\b", "P", text).split())


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8"))], ids=page_id)
def test_examples_print_what_is_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for command, shown, printed in run_examples(page):
        for line in shown:
            assert line.strip() == "..." or comparable(line) in comparable(printed), f"{command}\n{printed}"


def parse(line):
    """Take a command line apart as the command does, without running it. Any mistake in it raises."""
    command, arguments = get_command(app), shlex.split(line)[1:]
    while hasattr(command, "get_command"):
        command = command.get_command(None, arguments.pop(0))
    command.make_context("cognomen", arguments)


@pytest.mark.parametrize("line", ["cognomen fnid a.txt", "cognomen find a.txt --colour", "cognomen batch crawl/"])
def test_a_wrong_command_line_is_noticed(line):
    with pytest.raises(Exception, match=r"NoneType|colour|[Mm]issing"):
        parse(line)


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_commands_that_are_not_run_would_be_accepted(page):
    for block in SHELL_BLOCK.findall(page.read_text("utf-8")):
        for line in re.findall(r"\bcognomen [^\n|#&>]*", block.replace("\\\n", "")):
            parse(line)


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
