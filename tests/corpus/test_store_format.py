from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled
from stores import edit_labels, make_store

from cognomen import Block, InputError
from cognomen.annotation.store import Adder
from cognomen.corpus import read_labelled
from cognomen.corpus.store_format import document_folders, read_entry, to_document, to_labels

FILLER = st.text(st.characters(exclude_characters="[]") | st.sampled_from("\r\n\ufeff\ud800😀"), max_size=12)


@given(st.lists(FILLER, min_size=3, max_size=3))
def test_a_store_holds_all_that_the_corpus_format_does(tmp_path_factory, gaps):
    document = labelled("{}[Jane A. <Doe> {{Jr}}]{}[<Roe>]{}.".format(*gaps), "set/page#1")
    divided, bare = document.names
    document = replace(
        document,
        names=(replace(divided, confidence=0.5, group="G"), replace(bare, parts=())),
        ignore=((len(document.text) - 1, len(document.text)),),
        blocks=(Block(0, 4, "heading", 2),),
        fields={"labelled_by": "publisher", "comment": {"of": ["another", "kind"]}},
    )
    store = tmp_path_factory.mktemp("store")
    assert to_document(read_entry(store / Adder(store).add(document.text, to_labels(document)))) == document


def test_only_reviewed_documents_are_gold(tmp_path):
    make_store(tmp_path, draft="[Ann <Roe>]")
    with pytest.raises(InputError, match="no document is marked as reviewed"):
        read_labelled(tmp_path)
    make_store(tmp_path, {"reviewed": True}, done="[Jane <Doe>]")
    assert [document.id for document in read_labelled(tmp_path)] == ["done"]


def test_the_first_format_version_still_opens(tmp_path):
    (tmp_path / "page").mkdir()
    (tmp_path / "page/text.txt").write_bytes("😀 Doe J\r\nAnn Roe".encode())
    (tmp_path / "page/labels.json").write_text(
        """{"format_version": 1, "reviewed": true, "names": [
          {"text": "Doe J", "start": 2, "end": 7, "form": "Begin_Last_Full End_First_Initial"},
          {"text": "Ann Roe", "start": 9, "end": 16, "parts": [[9, 12, "given"], [13, 16, "last"]]}]}"""
    )
    (document,) = read_labelled(tmp_path)
    assert [(name.given, name.last) for name in document.names] == [("J", "Doe"), ("Ann", "Roe")]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format_version": 2}, "too new; upgrade"),
        ({"reviewed": "no"}, "true or false"),
        ({"names": None}, "must be a list"),
        ({"names": [7]}, "incomplete"),
        ({"names": [{"text": "Jane", "start": "0", "end": 4}]}, "whole number"),
        ({"names": [{"text": "Jane", "start": 1, "end": 5}]}, "'Jane' at 1-5: the text there is 'ane '"),
        ({"names": [{"text": "Jane", "start": 0, "end": 4, "parts": [3]}]}, "malformed"),
        ({"blocks": [[0, 99, "row", None]]}, "outside the text"),
        ({"disputes": [{"start": 0}]}, "malformed"),
    ],
)
def test_unsound_labels_are_refused_with_file_and_cause(tmp_path, changes, cause):
    make_store(tmp_path, {"reviewed": True}, page="[Jane <Doe>]")
    edit_labels(tmp_path / "page", lambda labels: labels.update(changes))
    with pytest.raises(InputError, match=rf"labels\.json: .*{cause}"):
        read_labelled(tmp_path)


def test_rows_keep_their_order(tmp_path):
    make_store(tmp_path, **{f"list.csv#{row}": f"row {row}" for row in (9, 10, 100)})
    assert [folder.name for folder in document_folders(tmp_path)] == ["list-9", "list-10", "list-100"]
