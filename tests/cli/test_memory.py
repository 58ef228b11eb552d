"""Whichever library runs out of memory, the command says so in one line."""

import sys

import pytest
from selectolax.lexbor import SelectolaxError

from cognomen import cli

pytestmark = pytest.mark.usefixtures("finder")  # which imports ONNX Runtime with its telemetry off


@pytest.mark.parametrize(
    ("target", "error"),
    [
        ("cognomen.readers.formats.decode", MemoryError()),
        ("cognomen.readers.html.LexborHTMLParser", SelectolaxError("Can't parse HTML.")),
        ("onnxruntime.InferenceSession.run", Exception("Status Message: std::bad_alloc")),
        ("onnxruntime.InferenceSession.run", Exception("Failed to allocate memory for requested buffer")),
    ],
)
def test_a_lack_of_memory_is_one_line(target, error, tmp_path, monkeypatch, capsys):
    def fail(*_, **__):
        raise error

    (page := tmp_path / "page.html").write_text("<p>Ida Roeburn</p>")
    monkeypatch.setattr(target, fail)
    monkeypatch.setattr(sys, "argv", ["cognomen", "find", str(page)])
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    with pytest.raises(SystemExit, match="1"):
        cli.main()
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("cognomen: out of memory")
