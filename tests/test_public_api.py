import subprocess
import sys

import pytest


def test_a_plain_import_reaches_every_step():
    steps = "cognomen.affiliations.affiliations, cognomen.investigators.investigators, cognomen.read_labelled"
    program = f"import cognomen; print(all(map(callable, ({steps}))), hasattr(cognomen, 'absent'))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "False"]


@pytest.mark.slow
def test_the_list_of_commands_imports_none_of_them():
    command = [sys.executable, "-X", "importtime", "-m", "cognomen", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "network" in done.stdout and "numpy" not in done.stderr
