import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled, write_corpus

from cognomen import InputError
from cognomen.corpus import read_labelled
from cognomen.corpus.splits import read_splits
from cognomen.document import ROLES, Name, Part
from cognomen.records import from_record, name_record, to_line, to_record


@given(st.text().filter(lambda text: "[" not in text))
def test_a_document_survives_a_line_of_json(prefix):
    document = labelled(prefix + "\ud800 [<Roe>, Ida {Jr}]", "one")
    line = to_line(to_record(document)).decode()
    assert len(line.splitlines()) == 1
    assert from_record(json.loads(line)) == document


@given(st.lists(st.tuples(st.sampled_from(["Roe", "van", "J.", "Zoe\u0308", "\u200b"]), st.sampled_from(ROLES))))
def test_a_record_spells_each_part_as_its_name_does(words):
    text, parts = "", []
    for word, role in words:
        parts.append(Part(7 + len(text), 7 + len(text) + len(word), role))
        text += f"{word} "
    name = Name(7, 7 + len(text), text, tuple(parts))
    assert all(name_record(name)[key] == getattr(name, key) for key in ("first", "middle", "last", "suffix"))


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([{"start": 0, "end": 99}], "does not lie within the text"),
        ([{"start": 0, "end": 5}, {"start": 4, "end": 7}], "overlap"),
        ([{"start": 0, "end": 3, "parts": [[4, 7, "last"]]}], "does not lie within its name"),
        ([{"start": 0, "end": 3, "parts": [[0, 3, "family"]]}], "unknown role"),
        (["Ida"], "malformed"),
        (None, 'no "names" list'),
    ],
)
def test_unsound_labels_are_refused_with_file_and_line(tmp_path, names, cause):
    path = tmp_path / "bad.jsonl"
    path.write_text('{"text": "", "names": []}\n' + json.dumps({"text": "Ida Roe", "names": names}))
    with pytest.raises(InputError, match=f"bad.jsonl, line 2: .*{cause}"):
        read_labelled(path)


def test_splits_must_be_apart_and_hold_names(tmp_path):
    train = write_corpus(tmp_path / "train.jsonl", [labelled("[Bo <Lind>]", "a"), labelled("[Ida <Roe>]", "b")])
    dev = write_corpus(tmp_path / "dev.jsonl", [labelled("[Ida <Roe>]", "b")])
    with pytest.raises(InputError, match=r"dev.jsonl, line 1: .*train.jsonl, line 2"):
        read_splits([train], [dev])
    with pytest.raises(InputError, match=r"empty.jsonl: no labelled documents"):
        read_splits([write_corpus(tmp_path / "empty.jsonl", [])], [dev])
    with pytest.raises(InputError, match="no labelled names"):
        read_splits([write_corpus(tmp_path / "blank.jsonl", [labelled("Nobody")])], [dev])
