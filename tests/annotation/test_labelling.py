import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled
from stores import edit_labels, labels_of, make_store

from cognomen import InputError
from cognomen.annotation.counts import count
from cognomen.annotation.labelling import group_label, index, mask
from cognomen.annotation.validation import problems
from cognomen.corpus.store_format import read_entries

LAST_INITIAL = "Begin_Last_Full End_First_Initial"


def test_index_finds_whole_words_across_any_white_space():
    text = "Li, Lima, Li-Na, Li's, Li2; Doe\n J"
    assert [start for start, _ in index(text, "Li")] == [0, 17, 23]
    assert len(index(text, "Li", within_words=True)) == 5
    assert index(text, "Doe J") == [(28, 34)]


@given(st.lists(st.sampled_from(["Doe", "Doer", "a.*", "😀", "Roe-Doe"]), max_size=12))
def test_index_finds_each_word_as_often_as_it_stands(words):
    text = " ".join(words)
    assert [text[start:end] for start, end in index(text, "Doe")] == [word for word in words if word == "Doe"]


def test_mask_leaves_what_is_not_labelled():
    assert mask(labelled("[Jane <Doe>], Ann Roe, [<Li>]")) == "ANNOTATED, Ann Roe, ANNOTATED"


def test_a_group_is_labelled_everywhere_but_inside_longer_names(tmp_path):
    make_store(tmp_path, {"publications": [1]}, one="Doe J, [<Joon-gi>] L, [<van Doe> J]", two="By Doe J.")
    edit_labels(tmp_path / "one", lambda labels: labels["names"][0].update(orcid="0000"))
    outcomes = group_label(tmp_path, ["Doe J", "Joon-gi L"], LAST_INITIAL)
    assert [(outcome.labelled, len(outcome.passed_over)) for outcome in outcomes.values()] == [(2, 1), (1, 0)]
    labels = labels_of(tmp_path / "one")
    assert [name["text"] for name in labels["names"]] == ["Doe J", "Joon-gi L", "van Doe J"]
    assert (labels["publications"], labels["names"][1]["orcid"]) == ([1], "0000")
    assert not [problem for folder in ("one", "two") for problem in problems(tmp_path / folder)]


def test_one_name_that_does_not_fit_changes_nothing(tmp_path):
    make_store(tmp_path, page="Doe J and Ann B Roe")
    with pytest.raises(InputError, match="Ann B Roe"):
        group_label(tmp_path, ["Doe J", "Ann B Roe"], LAST_INITIAL)
    assert labels_of(tmp_path / "page")["names"] == []


def test_validation_reports_every_problem_with_its_position(tmp_path):
    make_store(tmp_path, page="[Ann <Roe>] [Bo <Lund>] [Cy <Amis>] [Di <Hart>] [Ed <Munn>]")

    def damage(labels):
        moved, illegal, contrary, bare, doubled = labels["names"]
        moved["start"] += 1
        illegal["form"] = "End_Last_Full Begin_First_Full"
        contrary["form"] = "Begin_Last_Full End_First_Full"
        bare.update(form=None, parts=None)
        labels["names"].append(doubled)

    edit_labels(tmp_path / "page", damage)
    expected = ["1-7: the text there", "8-15: 'End_", "16-23: the form is", "24-31: no form", "32-39: overlaps"]
    for problem, piece in zip(problems(tmp_path / "page"), expected, strict=True):
        assert problem.source == str(tmp_path / "page/labels.json") and piece in problem.cause


def test_counts_tell_names_from_positions(tmp_path):
    make_store(
        tmp_path, {"fields": {"url": "https://a.example/x"}}, one="[<Doe> J] [<Doe> J] [Ann <Roe>]", two="[<Doe> J]"
    )
    make_store(tmp_path, {"fields": {"institute": "B"}, "uncertain": True}, three="nobody")
    expected = {
        "documents": 3,
        "uncertain": 1,
        "institutes": 2,
        "documents_per_institute": 1.5,
        "standard_deviation": 0.5,
        "positions": 4,
        "names": 3,
        "contain_initial": 2,
        "begin_with_last_name": 2,
        "begin_with_first_name": 1,
    }
    counts = count(read_entries(tmp_path))
    assert {key: counts[key] for key in expected} == expected
