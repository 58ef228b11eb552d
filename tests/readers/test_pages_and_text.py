import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_files import column, docx, paragraph, pdf

from cognomen import InputError, read
from cognomen.readers import Limits, read_bytes


def text(content, name="made", **options):
    (document,) = read_bytes(content, name, **options)
    return document.text


def test_html_blocks():
    page = "<h2>Members</h2><p>M<sup>a</sup> Roe<sup>1,b</sup>and<br>x<table><tr><td><p>a</p><td><td>b</table><pre>c\nd"
    (document,) = read_bytes(page.encode(), "made")
    assert document.text == "Members\nMª Roe 1,ᵇ and\nx\na\tb\nc\nd"
    assert [block.kind for block in document.blocks[:4]] == ["heading", "paragraph", "paragraph", "row"]


def test_markdown():
    source = "---\nauthor: Ada Quill\n---\n# Members\n\n**Ida** _Roe_[^1]\n[Peter Okoro](x.html)\n\n"
    source += "|a|b|\n|---|---|\n|c|d|\n"
    assert text(source.encode()) == "author: Ada Quill\nMembers\nIda Roe 1\nPeter Okoro\na\tb\nc\td"
    assert text(source.encode(), "notes.txt") == source


@pytest.mark.parametrize("name", ["a.txt", "a.html", "a.csv", "a.pdf", "a.docx"])
def test_content_outweighs_the_extension(name):
    contents = [pdf(column(40, 100, ["Ida Roe"])), docx(paragraph("Ida Roe")), b"<!DOCTYPE html><p>Ida Roe"]
    contents.append(b"<article><back><p>Ida Roe</p></back></article>")
    assert {text(packed, name) for content in contents for packed in (content, gzip.compress(content))} == {"Ida Roe"}


def test_limits_refuse_and_can_be_raised(tmp_path):
    deep = b"<div>" * 2100 + b"Ida Roe"
    for content, limits, option in [
        (deep, Limits(), "--max-depth"),
        (deep, Limits(file_mb=0.01), "--max-file-mb"),
        (gzip.compress(deep), Limits(unpacked_mb=0.01), "--max-unpacked-mb"),
    ]:
        (tmp_path / "page").write_bytes(content)
        for documents in (read(tmp_path / "page", limits=limits), read_bytes(content, "page", limits=limits)):
            with pytest.raises(InputError, match=f"page: .*{option}"):
                list(documents)
        assert text(content, limits=Limits(depth=3000)) == "Ida Roe"


@pytest.mark.parametrize("item", ["<p>x", "<li><p>x", "<tr><td><font>x", "<p><a name=y>x<br><img>", "<!--<div>--><p>x"])
def test_omitted_end_tags_are_not_nesting(item):
    assert text(f"<html><table>{item * 200}".encode(), limits=Limits(depth=20)).count("x") == 200


@pytest.mark.parametrize("content", [b'[{"text": "a"}]', b'[\n {\n  "text": "a"\n }\n]', b'{\r\n "text": "a"\r\n}'])
def test_json_that_is_not_in_lines_gets_one_message(content):
    problems = []
    assert list(read_bytes(content, "made.jsonl", on_error=problems.append)) == []
    assert ["save it as JSON Lines" in str(problem) for problem in problems] == [True]


SAMPLES = [pdf(column(40, 100, ["Ida Roe"])), docx(paragraph("Ida Roe")), b"<article><back><p>Ida</p></back></article>"]


@given(st.sampled_from(SAMPLES), st.data())
def test_damage_anywhere_gives_a_document_or_a_message(sample, data):
    position = data.draw(st.integers(0, len(sample)))
    damaged = sample[:position] + data.draw(st.binary(max_size=8)) + sample[position + data.draw(st.integers(0, 8)) :]
    problems = []
    documents = list(read_bytes(damaged, "made", on_error=problems.append))
    assert documents or problems
    assert all(str(problem).startswith("made: ") for problem in problems)


@given(
    st.lists(st.sampled_from(["<tr>", "<td>", "<sup>", "</sup>", "Roe", " Ida ", "\x03", "\x10", "*", "<br>", "J."]))
)
def test_blocks_and_marked_names_lie_within_the_text(pieces):
    (document,) = read_bytes(
        f"<table><tr><td>Surname<td>Forename<tr><td>{''.join(pieces)}".encode(), "a", encoding="utf-8"
    )
    assert "\n".join(document.text[block.start : block.end] for block in document.blocks) == document.text
    assert all(document.text[name.start : name.end] == name.text for name in document.marked)
