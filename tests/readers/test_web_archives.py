import gzip
import io

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from cognomen import read
from cognomen.readers import Limits, Reading, documents_of, read_bytes, split
from cognomen.readers.items import Skipped

HTML = {"Content-Type": "text/html"}


def archive(*responses, packed=True):
    """Return a WARC file's content, and the offset at which each response ends."""
    out, ends = io.BytesIO(), []
    writer = WARCWriter(out, gzip=packed)
    writer.write_record(writer.create_warcinfo_record("crawl.warc", {"software": "a test"}))
    for number, (body, headers, *status) in enumerate(responses):
        http = StatusAndHeaders(status[0] if status else "200 OK", list(headers.items()), "HTTP/1.1")
        address = f"https://example.org/{number}"
        writer.write_record(
            writer.create_warc_record(address, "response", io.BytesIO(body), len(body), http_headers=http)
        )
        ends.append(out.tell())
    return out.getvalue(), ends


def read_all(folder, content, limits=None):
    (folder / "crawl").write_bytes(content)
    errors, limits = [], limits or Limits()
    items = [item for item, _ in split(str(folder / "crawl"), limits)]
    documents = [each for item in items for each in documents_of(item, Reading(limits=limits), errors.append)]
    return documents, errors, sum(isinstance(item, Skipped) for item in items)


@pytest.mark.parametrize("packing", ["none", "by record", "whole"])
def test_responses_become_documents(tmp_path, packing):
    packed = gzip.compress(b"<p>Packed")
    content, _ = archive(
        ('<meta charset="latin-1"><p>Dvořák'.encode("iso-8859-2"), {"Content-Type": 'Text/HTML; Charset="ISO-8859-2"'}),
        ("Пётр".encode("koi8-r"), {"Content-Type": "text/plain; charset=koi8-r"}),
        (
            b"%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed),
            HTML | {"Content-Encoding": "gzip", "Transfer-Encoding": "Chunked"},
        ),
        (b"\x89PNG", {"Content-Type": "image/png"}),
        (b"<p>Moved", HTML, "301 Moved Permanently"),
        (b"<p>Undeclared", {}),
        packed=packing == "by record",
    )
    documents, errors, skipped = read_all(tmp_path, gzip.compress(content) if packing == "whole" else content)
    assert [document.text for document in documents] == ["Dvořák", "Пётр", "Packed", "Undeclared"]
    assert documents[1].id == "https://example.org/1"
    assert documents[1].fields["archive"].endswith("crawl")
    assert (errors, skipped) == ([], 2)


@pytest.mark.parametrize("coding", ["br", "zstd", "gzip, br"])
def test_content_encodings(tmp_path, coding):
    content = b"<p>" + b"Ida Roe. " * 50
    for codec in coding.replace("br", "brotli").split(", "):
        content = pa.compress(content, codec, asbytes=True)
    headers = HTML | {"Content-Encoding": coding}
    (document,), (error,), _ = read_all(tmp_path, archive((content, headers), (content[:-3], headers))[0])
    assert document.text.count("Ida Roe") == 50
    assert "cut off" in error.cause


def test_xml_is_read_and_old_word_files_are_refused_by_name(tmp_path):
    article = b"<article><back><p>Ida Roe</p></back></article>"
    responses = [(article, {"Content-Type": kind}) for kind in ("application/xml", "text/xml")]
    documents, (error,), _ = read_all(
        tmp_path, archive(*responses, (b"{\\rtf1", {"Content-Type": "application/msword"}))[0]
    )
    assert [document.text for document in documents] == ["Ida Roe"] * 2
    assert "Rich Text" in error.cause


def test_a_page_that_is_cut_short_gets_a_notice():
    content, _ = archive((b"<p>Ida Roe", HTML), packed=False)
    (document,) = read_bytes(content.replace(b"WARC-Target", b"WARC-Truncated: length\r\nWARC-Target"), "crawl")
    assert "https://example.org/0: the archive holds only part" in str(document.notices[0])
    (document,) = read_bytes(content.replace(b"Ida Roe", b"Ida Roe and Bo Li"), "crawl")
    assert "only part" in document.notices[0].cause


def test_a_file_an_upload_and_a_batch_give_the_same(tmp_path):
    content, _ = archive((b"<p>Ida Roe", HTML), ("Zoë".encode("cp1252"), {"Content-Type": "text/plain"}))
    documents, _, _ = read_all(tmp_path, content)
    assert documents == list(read(tmp_path / "crawl")) == list(read_bytes(content, str(tmp_path / "crawl")))
    assert documents[1].notices[0].source == "https://example.org/1"


def test_a_bad_response_costs_that_response(tmp_path):
    content, _ = archive(
        (gzip.compress(bytes(range(256)) * 9)[:-30], HTML | {"Content-Encoding": "gzip"}),
        (gzip.compress(b"a" * 90_000), HTML | {"Content-Encoding": "gzip"}),
        (b"a" * 2_000, HTML),
        (b"????", HTML | {"Content-Encoding": "zstd"}),
        (b"%PDF-1.7 and no more", {"Content-Type": "application/pdf"}),
        (b"<p>Fine", HTML),
    )
    documents, errors, _ = read_all(tmp_path, content, Limits(file_mb=0.001, unpacked_mb=0.01))
    assert [document.text for document in documents] == ["Fine"]
    assert [error.place for error in errors] == [f"record {number}" for number in range(2, 7)]
    for error, cause in zip(errors, ["cut off", "unpacks to more", "larger than", "zstd", "PDF"], strict=True):
        assert cause in error.cause


@pytest.mark.slow
@pytest.mark.parametrize("packed", [False, True])
def test_an_archive_cut_anywhere_gives_whole_pages_and_an_error(tmp_path, packed):
    texts = ["The first page", "The second page"]
    content, (first, second) = archive(*((text.encode(), HTML) for text in texts), packed=packed)
    # Only the blank lines that end a record can go unmissed.
    for cut in range(first + 1, second - 4):
        documents, errors, _ = read_all(tmp_path, content[:cut])
        assert [document.text for document in documents] in (texts[:1], texts), cut
        assert errors, cut


SOUND, _ = archive((b"<p>One", {"Content-Type": "text/html; charset=koi8-r"}), (b"<p>Two", HTML), packed=False)


@given(st.integers(5, len(SOUND)), st.integers(0, 30), st.sampled_from([b"", b"\xff\x00", b"\r\n\r\n", b": ", b"-9"]))
def test_a_garbled_archive_never_stops_the_run(tmp_path, start, length, filling):
    documents, errors, skipped = read_all(tmp_path, SOUND[:start] + filling + SOUND[start + length :])
    assert documents or errors or skipped


CHUNKED = HTML | {"Transfer-Encoding": "chunked"}


@pytest.mark.parametrize(
    ("response", "is_cut"),
    [
        ((b"<p>Ida Roe", HTML | {"Content-Length": "11"}), True),
        ((b"<p>Ida Roe", HTML | {"Content-Length": "10"}), False),
        ((b"<p>Ida Roe", HTML | {"Content-Range": "bytes 0-9/40"}, "206 Partial Content"), True),
        ((b"<p>Ida Roe", HTML | {"Content-Range": "bytes 30-39/40"}, "206 Partial Content"), True),
        ((b"<p>Ida Roe", HTML | {"Content-Range": "bytes 0-9/10"}, "206 Partial Content"), False),
        ((b"a\r\n<p>Ida Roe\r\n", CHUNKED), True),
        ((b"a\r\n<p>Ida Roe\r\n0\r\nExpires: never\r\n\r\n", CHUNKED), False),
        ((b"<p>Ida Roe", CHUNKED), False),
    ],
)
def test_a_response_shows_by_its_own_headers_that_it_is_cut(response, is_cut):
    (document,) = read_bytes(archive(response)[0], "crawl")
    assert (document.text, bool(document.notices), "truncated" in document.fields) == ("Ida Roe", is_cut, is_cut)


def test_the_first_segment_of_a_record_is_not_the_page():
    content, _ = archive((b"<p>Ida Roe", HTML), packed=False)
    (document,) = read_bytes(content.replace(b"WARC-Target", b"WARC-Segment-Number: 1\r\nWARC-Target"), "crawl")
    assert "only part" in document.notices[0].cause


def test_an_archived_documents_own_keys_are_kept_and_mean_nothing():
    line = b'{"text": "Ida Roe", "date": "1999", "truncated": "no"}'
    (document,) = read_bytes(archive((line, {"Content-Type": "text/plain"}))[0], "crawl")
    assert (document.fields["date"], document.fields["truncated"], document.notices) == ("1999", "no", ())
