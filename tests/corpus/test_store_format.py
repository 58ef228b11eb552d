import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled
from stores import add, doubt, edit_labels, labels_of, make_store, make_table

from cognomen import Block, InputError
from cognomen.corpus import read_labelled
from cognomen.corpus.store_format import files_of, read_entries, read_entry
from cognomen.corpus.store_tables import divided, joined
from cognomen.corpus.store_values import Annotation
from cognomen.document import Doubt
from cognomen.structure import Element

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
        unread=(".",),
        kind="record",
        structure=(Element(0, 4, "heading", 2),),
        affiliations={"A; B": ("A", "B")},
        fields={"labelled_by": "publisher", "comment": {"of": ["another", "kind"]}},
    )
    store = tmp_path_factory.mktemp("store")
    assert read_entry(store / add(store, [Annotation.of(document)])[0]).annotation.document() == document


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
        ({"format_version": 4}, "too new; upgrade"),
        ({"reviewed": "no"}, "true or false"),
        ({"names": None}, "must be a list"),
        ({"names": [7]}, "incomplete"),
        ({"names": [{"text": "Jane", "start": "0", "end": 4}]}, "whole number"),
        ({"names": [{"text": "Jane", "start": 1, "end": 5}]}, "'Jane' at 1-5: the text there is 'ane '"),
        ({"names": [{"text": "Jane", "start": 0, "end": 4, "parts": [3]}]}, "malformed"),
        ({"blocks": [[0, 99, "row", None]]}, "outside the text"),
        ({"disputes": [{"start": 0}]}, "malformed"),
        ({"doubts": [doubt(0, 99, "name")]}, "outside the text"),
        ({"settled": [doubt(0, 4, "whim")]}, "malformed"),
        ({"format_version": 2, "groups": {"A": 1}}, "must be a string"),
        ({"format_version": 2, "upload": {"id": "x"}}, "whole number"),
        ({"format_version": 2, "notices": ["x"]}, "malformed"),
    ],
)
def test_unsound_labels_are_refused_with_file_and_cause(tmp_path, changes, cause):
    make_store(tmp_path, {"reviewed": True}, page="[Jane <Doe>]")
    edit_labels(tmp_path / "page", lambda labels: labels.update(changes))
    with pytest.raises(InputError, match=rf"labels\.json: .*{cause}"):
        read_labelled(tmp_path)


def test_keys_that_version_1_left_to_the_user_are_still_theirs(tmp_path):
    make_store(tmp_path, {"format_version": 1, "table": "Table 2", "groups": [1]}, page="[Jane <Doe>]")
    edit_labels(tmp_path / "page", lambda labels: labels["names"][0].update(role=7, membership="paid"))
    labels = json.loads(files_of(read_entry(tmp_path / "page").annotation)["labels.json"])
    assert (labels["table (version 1)"], labels["groups (version 1)"]) == ("Table 2", [1])
    assert labels["names"] == labels_of(tmp_path / "page")["names"]


def test_keys_that_version_2_left_to_the_user_are_still_theirs(tmp_path):
    make_store(tmp_path, page="[Jane <Doe>]")
    edit_labels(tmp_path / "page", lambda labels: labels.update(format_version=2, kind="obituary", structure=7))
    labels = json.loads(files_of(read_entry(tmp_path / "page").annotation)["labels.json"])
    assert (labels["kind"], labels["kind (version 2)"], labels["structure (version 2)"]) == ("page", "obituary", 7)


def test_the_rows_of_a_version_1_store_keep_their_order_whatever_their_folders_are_called(tmp_path):
    for folder, number in (("a", 100), ("b", 9), ("c", 10)):
        original = "original.csv" if folder == "b" else "../b/original.csv"
        make_store(tmp_path, {"id": f"list.csv#{number}", "original": original}, **{folder: f"row {number}"})
    assert [entry.text for entry in read_entries(tmp_path)] == ["row 9", "row 10", "row 100"]


CELLS = st.sampled_from(["", "😀 [Ann <Roe>]", "[<Li>];\n[Bo <Lund>]", "nobody", "[<Li>]"])


@given(st.lists(CELLS, min_size=1, max_size=6))
def test_a_table_gives_back_its_rows(cells):
    rows = [Annotation.of(labelled(cell, f"list.csv#{number}")) for number, cell in enumerate(cells)]
    rows = [replace(row, kind="cell", fields={"row": {"id": row.id}}, searched=True) for row in rows]
    rows = [
        replace(row, doubts=(Doubt(0, len(row.text), "reading", "why", 0.5, row.document().names),)) for row in rows
    ]
    assert divided(joined("list.csv", rows)) == rows


def test_a_reviewed_table_is_gold_row_by_row_and_no_name_may_cross_rows(tmp_path):
    folder = tmp_path / make_table(tmp_path, "list.csv", ["[Ann <Roe>]", "", "[Bo <Lund>]"])
    edit_labels(folder, lambda labels: labels.update(reviewed=True))
    rows = read_labelled(tmp_path)
    assert [(row.id, [name.text for name in row.names]) for row in rows] == [
        ("list.csv#2", ["Ann Roe"]),
        ("list.csv#3", []),
        ("list.csv#4", ["Bo Lund"]),
    ]
    edit_labels(folder, lambda labels: labels.update(names=[{"text": "Roe\n\nBo", "start": 4, "end": 11}]))
    with pytest.raises(InputError, match="runs into the next row"):
        read_labelled(tmp_path)
