import csv
import gzip
import json
import subprocess
import sys

import pytest
from made_files import column, pdf

TEXT = "Members: Renée Lindgren (Oslo),\nPeter K. Okoro (Lagos).\n"
PEOPLE = [("Renée", None, "Lindgren"), ("Peter", "K.", "Okoro")]


def people(done):
    return [
        [(n["first"], n["middle"], n["last"]) for n in json.loads(line)["names"]] for line in done.stdout.splitlines()
    ]


def test_table_from_standard_input(cli):
    done = cli("find", stdin=TEXT.encode())
    assert done.stdout.splitlines()[0] == "<stdin>: 2 names"
    assert done.stdout.splitlines()[3].split()[:6] == ["Peter", "K.", "Okoro", "Peter", "K.", "Okoro"]
    assert (done.returncode, done.stderr) == (0, "")


def test_every_encoding_and_container_gives_the_same_names(cli, tmp_path):
    contents = [TEXT.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    contents += [TEXT.replace("\n", "\r\n").encode(), gzip.compress(TEXT.encode())]
    contents += [json.dumps({"id": "x", "text": TEXT}).encode(encoding) for encoding in ("utf-8", "utf-16")]
    for number, content in enumerate(contents):
        (tmp_path / str(number)).write_bytes(content)
    assert people(cli("find", tmp_path, "-f", "jsonl")) == [PEOPLE] * len(contents)


def test_html_keeps_cells_breaks_and_superscripts_apart(cli):
    page = """<html><style>Ada Lovelace</style><script>"Alan Turing"</script><table>
        <tr><td>Renée Lindgren<sup>a</sup></td><td>Professor</td><tr><td>Peter K. <b>Okoro</b><br>Lecturer</table>"""
    assert people(cli("find", "-f", "jsonl", stdin=page.encode())) == [PEOPLE]


def test_an_empty_file_is_no_error(cli, tmp_path):
    (tmp_path / "empty.txt").touch()
    done = cli("find", tmp_path / "empty.txt", "-f", "jsonl")
    assert (done.returncode, people(done)) == (0, [[]])


def test_each_bad_input_gets_a_line_and_the_rest_are_done(cli, tmp_path):
    files = {
        "binary.txt": bytes(range(256)) * 4,
        "cut.txt.gz": gzip.compress(TEXT.encode())[:-12],
        "lines.jsonl": b'{"id": 1, "text": \n' + json.dumps({"id": 2, "text": TEXT}).encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    done = cli("find", "missing.txt", *files, "-f", "jsonl", cwd=tmp_path)
    assert (done.returncode, people(done)) == (1, [PEOPLE])
    for name, line in zip(["missing.txt", *files], done.stderr.splitlines(), strict=True):
        assert line.startswith(f"cognomen: {name}")


def test_a_damaged_model_is_one_line(cli, tmp_path):
    (tmp_path / "manifest.json").write_text("{")
    done = cli("find", "--model", tmp_path, stdin=b"Ida Roe")
    assert done.returncode == 1
    assert [("manifest.json: damaged" in line) for line in done.stderr.splitlines()] == [True]


@pytest.mark.slow
@pytest.mark.parametrize("format", ["table", "jsonl"])
def test_a_closed_pipe_ends_quietly(format):
    command = [sys.executable, "-m", "cognomen", "find", "-f", format]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        process.stdin.write(TEXT.encode() * 300)
        process.stdin.close()
        assert process.stderr.read() == b""


def test_from_a_pdf_to_medline(cli, tmp_path):
    lines = ["Abstract", "We fed patients early.", "", "We thank Susan Whitaker for typing.", ""]
    lines += ["The TAMARIN Study Group: Maria Kowalski, Oslo;", "Peter K. Andersson, Lagos; David Goldberg, Rome."]
    (tmp_path / "list.pdf").write_bytes(pdf(column(40, 100, lines)))
    (tmp_path / "none.pdf").write_bytes(pdf(column(40, 100, lines[:4])))
    done = cli("find", "list.pdf", "none.pdf", "--investigators", "-o", "out.nbib", cwd=tmp_path)
    written = (tmp_path / "out.nbib").read_text().splitlines()
    assert written[::2] == ["CN  - TAMARIN Study Group", "IR  - Kowalski M", "IR  - Andersson PK", "IR  - Goldberg D"]
    assert done.returncode == 0
    assert ["none.pdf: no investigator list" in line for line in done.stderr.splitlines()] == [True]


def test_a_column_with_its_order_stated_and_its_case_fixed(cli):
    table = b"Id;Author\n7;MCDONALD ROBERT\n8;\n"
    done = cli("find", "--column", "author", "--order", "last-first", "--fix-case", "-f", "csv", stdin=table)
    rows = csv.DictReader(done.stdout.splitlines())
    assert [(row["Id"], row["first"], row["last"]) for row in rows] == [("7", "Robert", "McDonald"), ("8", "", "")]


def test_an_input_is_never_overwritten(cli, tmp_path):
    (tmp_path / "in.txt").write_text(TEXT, "utf-8")
    (tmp_path / "link.txt").symlink_to("in.txt")
    for arguments in (["in.txt", "-o", "link.txt"], [".", "-o", "in.txt"]):
        done = cli("find", *arguments, cwd=tmp_path)
        assert (done.returncode, "never overwritten" in done.stderr) == (1, True)
    assert (tmp_path / "in.txt").read_text("utf-8") == TEXT


def test_an_earlier_output_survives_when_nothing_can_be_read(cli, tmp_path):
    (tmp_path / "out.csv").write_text("earlier")
    done = cli("find", "--max-file-mb", "0.00001", "-o", tmp_path / "out.csv", stdin=TEXT.encode())
    assert (done.returncode, (tmp_path / "out.csv").read_text()) == (1, "earlier")
