import gzip
import io
import json
import os
import tarfile
import zipfile

import pytest

from cognomen import InputError, read
from cognomen.readers import Limits, Reading, documents_of, read_bytes, split
from cognomen.readers.items import WholeFile


def read_all(path, limits=None):
    """What a batch reads, which must be what ``read`` does."""
    reading, errors, errors_too = Reading(limits=limits or Limits()), [], []
    items = [item for item, _ in split(str(path), reading.limits)]
    documents = [each for item in items for each in documents_of(item, reading, errors.append)]
    assert documents == list(read(path, on_error=errors_too.append, limits=limits))
    assert list(map(str, errors)) == list(map(str, errors_too))
    return [document.text for document in documents], errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_lines_in_any_encoding_and_under_any_name(tmp_path, encoding):
    (tmp_path / "x.dat").write_bytes('{"text": "Zoë"}\r\n\r\n{"text": "René"}'.encode(encoding))
    assert read_all(tmp_path / "x.dat") == (["Zoë", "René"], [])


def test_an_overlong_line_costs_that_line(tmp_path):
    (tmp_path / "x.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in ("a", "b" * 999, "c")))
    texts, (error,) = read_all(tmp_path / "x.jsonl", Limits(file_mb=0.0001))
    assert (texts, error.place) == (["a", "c"], "line 2")


def test_a_cut_gzip_file_keeps_its_beginning_and_says_so(tmp_path):
    packed = gzip.compress(b"".join(b'{"text": "%d"}\n' % number**3 for number in range(9_000)))
    (tmp_path / "x.jsonl.gz").write_bytes(packed[: len(packed) // 2])
    texts, errors = read_all(tmp_path / "x.jsonl.gz")
    assert len(texts) > 4_000
    assert texts == [str(number**3) for number in range(len(texts))]
    assert "truncated gzip" in errors[-1].cause


def test_a_missing_file_is_an_item_whose_error_names_it(tmp_path):
    path = str(tmp_path / "gone")
    assert list(split(path, Limits())) == [(WholeFile(path, {}), 0)]
    _, (error,) = read_all(path)
    assert (error.source, error.place) == (path, None)


def test_lines_in_memory_are_limited_as_a_whole():
    with pytest.raises(InputError, match="--max-unpacked-mb"):
        list(read_bytes(gzip.compress(b'{"text": "a"}\n' * 999), "upload", limits=Limits(unpacked_mb=0.01)))


def test_skipped_folders_get_a_notice(tmp_path, monkeypatch):
    for folder in ("in/locked", "in/.git", "elsewhere"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "a.txt").write_text("Ida Roe")
    (tmp_path / "in/linked").symlink_to(tmp_path / "elsewhere")
    listed = os.scandir

    def scandir(path):  # permissions do not hold for root
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return listed(path)

    monkeypatch.setattr(os, "scandir", scandir)
    notices = []
    assert list(read(tmp_path / "in", on_notice=notices.append)) == []
    assert [notice.source for notice in notices] == [str(tmp_path / "in" / name) for name in ("linked", "locked")]
    with pytest.warns(UserWarning, match="folder skipped"):
        list(read(tmp_path / "in"))


@pytest.mark.parametrize("content", [b"<p>Ida Roe", b'{"text": "Ida Roe"}', b"PMID- 1\nFAU - Roe, Ida\n"])
def test_an_ignored_column_gets_a_notice(content):
    (document,) = read_bytes(content, "made", column="authors")
    assert "Roe" in document.text
    assert "made: " in str(document.notices[0]) and "--column is ignored" in document.notices[0].cause


def test_a_spreadsheet_saved_as_a_page_has_columns():
    (row,) = read_bytes(b"<table><tr><td>Title<td>Authors<tr><td>On Bo Li<td>Ida Roe", "a.xls", column="authors")
    assert (row.text, row.notices) == ("Ida Roe", ())


def zipped(**members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (zipped(mimetype="application/vnd.oasis.opendocument.text"), "OpenDocument text"),
        (zipped(mimetype="application/epub+zip"), "EPUB"),
        (zipped(**{"ppt/presentation.xml": ""}), "PowerPoint"),
        (zipped(notes="Ida Roe"), "zip archive"),
        (gzip.compress(tarfile.TarInfo("a.xml").tobuf()), "tar archive"),
        (b"% a draft\n\\documentclass{article}", "LaTeX"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xfd7zXZ\0", "xz"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_read_is_refused_by_its_name(content, named):
    with pytest.raises(InputError, match=f"^made: .*{named}.*; "):
        list(read_bytes(content, "made"))


def test_a_page_saved_as_one_file():
    saved = (
        b'From: <a browser>\r\nContent-Type: multipart/related;\r\n\tboundary="x"\r\n\r\n--x\r\n'
        b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        b"<p>Zo=C3=AB R=\r\noe\r\n--x--\r\n"
    )
    for line_end in (b"\r\n", b" \n", b"\r"):
        assert [document.text for document in read_bytes(saved.replace(b"\r\n", line_end), "made")] == ["Zoë Roe"]
    with pytest.raises(InputError, match="truncated MHTML"):
        list(read_bytes(saved[:-12], "made"))


@pytest.mark.parametrize("words", ["@roe (Ida Roe) wrote", "% of Ida Roe's", "AU - Ida Roe", "From: Ida Roe\nTo: Bo"])
def test_prose_that_resembles_a_format_is_text(words):
    assert [document.text for document in read_bytes(words.encode(), "made")] == [words]


@pytest.mark.parametrize("repeats", [1, 20_000, 200_000])
def test_a_gzip_file_of_any_size_is_read_whole_or_refused(repeats):
    packed = gzip.compress(b"Ida Roe " * repeats)
    assert [document.text for document in read_bytes(packed, "made")] == ["Ida Roe " * repeats]
    with pytest.raises(InputError, match="truncated gzip"):
        list(read_bytes(packed[:-3], "made"))
    with pytest.raises(InputError, match="--max-unpacked-mb"):
        list(read_bytes(packed, "made", limits=Limits(unpacked_mb=repeats * 7e-6)))


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.xlsx", "a.xml"])
def test_an_empty_download_is_an_error(name):
    with pytest.raises(InputError, match="an empty file"):
        list(read_bytes(b"", name))


def test_a_table_is_read_out_of_a_code_fence():
    cells = read_bytes(b"```csv\nauthors,year\nIda Roe,2020\n```\n", "a.csv", column="authors")
    assert [cell.text for cell in cells] == ["Ida Roe"]
