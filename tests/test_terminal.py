import os
import pty
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.terminal import aligned, escaped

ROW = "Note,Author\n\x1b[31m\x9b岡部\x07,Renée Lindgren\n"


@given(st.text())
def test_only_lines_and_tabs_stay_raw(text):
    assert {character for character in escaped(text) if unicodedata.category(character) == "Cc"} <= {"\n", "\t"}


def test_columns_are_aligned_by_their_width_on_the_screen():
    assert aligned([["name", "n"], ["岡部\n", "1"], ["Ng", ""]]) == "name  n\n岡部  1\nNg\n"


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "岡部"), ("cp1252", r"\u5ca1\u90e8")])
def test_a_terminal_gets_its_own_encoding_and_no_control_characters(encoding, shown):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "cognomen", "find", "--column", "Author", "-f", "csv"]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    subprocess.run(command, input=ROW.encode(), stdout=terminal, env=environment, check=True)
    printed = os.read(screen, 10_000).decode(encoding)
    os.close(screen), os.close(terminal)
    assert shown in printed and "Renée" in printed
    assert not set(printed) & set("\x1b\x9b\x07")
