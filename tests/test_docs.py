"""Run the ``console`` and ``python`` examples of the README and the docs, each page in a scratch folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from released.observe import command_surface

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
SHELL_BLOCK = re.compile(r"^```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)


def page_id(page):
    return str(page.relative_to(ROOT))


def comparable(text):
    """Figures must agree to two decimals; beyond those, confidences differ between processors."""
    return " ".join(re.sub(r"(?<=\b0\.\d\d)\d+", "", text).split())


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=page_id)
def test_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    namespace = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(block, namespace)
            continue
        for example in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            done = subprocess.run(["bash", "-c", command], capture_output=True, encoding="utf-8", timeout=300)
            assert done.returncode == 0, f"{command}\n{done.stderr}"
            printed = comparable(done.stdout + done.stderr)
            for line in shown.splitlines():
                assert line.strip() == "..." or comparable(line) in printed, f"{command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_commands_that_are_not_run_exist_with_their_flags(page):
    commands = command_surface()
    for block in SHELL_BLOCK.findall(page.read_text("utf-8")):
        for line in re.findall(r"\bcognomen [^\n|#&]*", block.replace("\\\n", "")):
            command = max((name for name in commands if f"{line} ".startswith(f"{name} ")), key=len)
            flags = set(re.findall(r"(?<= )--?[a-z][a-z-]*", line)) - {"--help"}
            assert flags <= set(commands[command]["flags"]), line
            assert commands[command]["arguments"] or flags or "--help" in line, line


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
