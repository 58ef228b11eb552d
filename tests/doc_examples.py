"""Running the ``console`` and ``python`` examples of a page of docs."""

import os
import re
import subprocess
import sys
from pathlib import Path

from released.observe import EXAMPLE


def run_examples(page):
    """Run them in the current folder. Yield each command, the lines shown below it, and all that it printed."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    namespace = {}
    for language, block in EXAMPLE.findall(page.read_text("utf-8")):
        if language == "python":
            exec(block, namespace)
            continue
        for example in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, *shown = example.splitlines()
            done = subprocess.run(
                ["bash", "-c", command], capture_output=True, encoding="utf-8", timeout=300, env=environment
            )
            assert done.returncode == 0, f"{command}\n{done.stderr}"
            yield command, shown, done.stdout + done.stderr
