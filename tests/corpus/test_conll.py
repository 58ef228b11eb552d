import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen import Document
from cognomen.corpus import read_labelled
from cognomen.corpus.conll import conll_columns, conll_documents
from cognomen.corpus.conll_parts import with_parts
from cognomen.errors import InputError


def parsed(text):
    return [document for _, document in conll_documents(text.splitlines(), "x")]


@pytest.mark.parametrize(
    "tags", ["I-PER I-PER B-PER O I-LOC", "B-PER I-PER B-PER O B-LOC", "B-PER E-PER S-PER O S-LOC"]
)
def test_reads_iob1_iob2_and_iobes(tags):
    (document,) = parsed("\n".join(map(" NN ".join, zip("Ida Roe Lind of Bern".split(), tags.split(), strict=True))))
    assert [name.text for name in document.names] == ["Ida Roe", "Lind"]
    assert document.fields["entities"] == [[16, 20, "LOC"]]


def test_docstart_parts_documents_and_no_name_crosses_a_sentence():
    documents = parsed("Roe I-PER\n\nLind I-PER\n\n-DOCSTART- O\n\n# O\n")
    assert [(one.text, len(one.names)) for one in documents] == [("Roe\nLind", 2), ("#", 0)]
    assert len(parsed("# a comment\nRoe I-PER\n\nLind I-PER")) == 2


@pytest.mark.parametrize(
    "encode", [str.encode, lambda t: t.encode("utf-16"), lambda t: gzip.compress(t.encode("cp1252"))]
)
def test_a_file_is_known_by_its_content(tmp_path, encode):
    (tmp_path / "data").write_bytes(encode("{\tO\r\nMüller\tB-PER\r\n"))
    assert read_labelled(tmp_path / "data")[0].names[0].text == "Müller"


def test_a_row_without_a_tag_is_refused_with_its_line(tmp_path):
    (tmp_path / "data.conll").write_text("Ida B-PER\nRoe NNP\n")
    with pytest.raises(InputError, match=r"data\.conll, line 2: "):
        read_labelled(tmp_path / "data.conll")


def test_writes_the_three_dimensions():
    assert conll_columns(labelled("By [<Roe>, Ida K]\nend")).split("\n")[2:9] == [
        "By O O O",
        "Roe Begin Last Full",
        ", Inside Link Link",
        "Ida Inside First Full",
        "K End Middle Initial",
        "",
        "end O O O",
    ]


def test_what_is_ignored_stays_ignored():
    (document,) = parsed(conll_columns(Document("by Ida Roe", ignore=((3, 10),))))
    assert (document.names, document.ignore) == ((), ((3, 10),))


@given(st.lists(st.sampled_from(["[Ida <Roe>]", "[<de Lind>, Bo]", "[Eva\n<Varga>]", "and", ";", "\n", "\t", "#"])))
def test_names_survive_writing_and_reading(pieces):
    document = labelled(" ".join(pieces))
    names = [name for one in parsed(conll_columns(document)) for name in one.names]
    assert [(name.given, name.last) for name in names] == [(name.given, name.last) for name in document.names]


def test_derived_parts_cover_the_name_and_are_called_model_labelled():
    (document,) = with_parts(parsed("Dr I-PER\nPeter I-PER\nOkoro I-PER\nleft O"))
    (name,) = document.names
    assert (name.text, name.given, name.last) == ("Dr Peter Okoro", "Dr Peter", "Okoro")
    assert document.fields["parts_labelled_by"] == "model"
