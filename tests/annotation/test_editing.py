from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.annotation.aspects import differences
from cognomen.annotation.editing import Change, Edit, edited
from cognomen.annotation.review import received, shown
from cognomen.annotation.words import words_of
from cognomen.corpus.store_values import Annotation, GroupNames
from cognomen.names.words import words

START = Annotation.of(labelled("[Ann <Roe>], [Bo <Lund>], [Cy <Amis>]"))
SWAPPED = Annotation.of(labelled("[<Ann> Roe], [<Bo> Lund], [<Cy> Amis]")).labels
ANN, BO, CY = START.labels


def change(tab, number, before, after):
    return Edit(tab=tab, number=number, names=[Change(tuple(before), tuple(after))])


@given(st.permutations([change("a", 1, [ANN], []), change("b", 1, [BO], SWAPPED[1:2]), change("c", 1, [CY], [])]))
def test_edits_of_different_names_merge_in_any_order_and_take_effect_once(edits):
    merged = edited(START, [*edits, *edits])
    assert (merged.labels, merged.disputes) == (SWAPPED[1:2], ())


def test_edits_whose_confirmation_was_lost_are_no_conflict():
    edits = [change("a", 1, [ANN], SWAPPED[:1]), change("a", 2, SWAPPED[:1], [])]
    merged = edited(edited(START, edits), edits)
    assert (merged.labels, merged.disputes) == ((BO, CY), ())


def test_different_things_about_one_name_merge():
    member = replace(ANN, investigator=True, name=replace(ANN.name, role="chair"))
    merged = edited(START, [change("a", 1, [ANN], [member]), change("b", 1, [ANN], SWAPPED[:1])]).labels[0]
    assert (merged.name.last, merged.investigator, merged.name.role) == ("Ann", True, "chair")


def test_a_conflict_keeps_both_readings_and_follows_the_later_tab():
    accepted = replace(SWAPPED[0], accepted=True)
    edits = [change("a", 1, [ANN], []), change("b", 1, [ANN], SWAPPED[:1]), change("b", 2, SWAPPED[:1], [accepted])]
    merged = edited(START, [*edits, change("b", 3, [CY], [])])
    (conflict,) = merged.open_disputes
    assert (merged.labels, conflict.a, conflict.b) == ((BO,), (), (accepted,))


def at(label, affiliation):
    return replace(label, name=replace(label.name, affiliation=affiliation))


def test_a_conflict_is_about_one_aspect_and_the_rest_of_the_edit_takes_effect():
    edits = [change("a", 1, [ANN], [at(ANN, "Leeds")]), change("b", 1, [ANN], [at(SWAPPED[0], "York")])]
    merged = edited(START, edits)
    (conflict,) = merged.open_disputes
    assert (merged.labels[0], conflict.aspects, conflict.neither) == (at(SWAPPED[0], "Leeds"), ("affiliation",), (ANN,))
    assert not edited(merged, [change("b", 2, [at(SWAPPED[0], "York")], SWAPPED[:1])]).open_disputes


@given(st.permutations([0, 1]))
def test_a_split_and_an_affiliation_merge(order):
    halves = Annotation.of(labelled("[<Ann>] [<Roe>]")).labels
    edits = [change("a", 1, [ANN], halves), change("b", 1, [ANN], [at(ANN, "Leeds")])]
    merged = edited(START, [edits[index] for index in order])
    assert (merged.labels[:2], merged.disputes) == (tuple(at(half, "Leeds") for half in halves), ())


def test_a_name_of_a_spreadsheet_is_not_disputed_as_a_member():
    assert differences((ANN,), (replace(SWAPPED[0], investigator=False),)) == ["reading"]


def test_two_names_for_a_group_conflict_and_two_comments_are_both_kept():
    edits = [
        Edit(tab=tab, number=number, groups={"G": Change("G", tab)} if number == 1 else {}, comment=Change(*comment))
        for tab, number, comment in (("a", 1, ("", "mine")), ("b", 1, ("", "you")), ("b", 2, ("you", "yours")))
    ]
    merged = edited(START, edits)
    assert (merged.groups, merged.disputes[0].group) == ({"G": "a"}, GroupNames("G", "a", "b"))
    assert merged.comment == "mine\nyours"


def test_a_name_comes_back_from_the_page_with_all_that_it_does_not_show():
    label = replace(ANN, name=replace(ANN.name, orcid="0000", confidence=0.5), extra={"id": 2**63 + 1, "role": 3})
    assert received(shown(label), START.text) == label


@pytest.mark.parametrize("text", ["McDonaldSmith", "J.-P. van Ro-\nek", "王小岚", "佐藤 ゆき", "JosÃ© O'Dowda"])
def test_the_page_gets_the_words_that_a_form_counts(text):
    annotation = Annotation.of(labelled(f"[<{text}>]'s"))
    assert [start for start, _, _ in words_of(annotation) if start < len(text)] == [start for start, _ in words(text)]


def test_words_with_roles_are_assembled_into_parts():
    text = "van Roe HT, J. Jr."
    parts = [[0, 3, "last"], [4, 7, "last"], [8, 10, "first"], [12, 14, "middle"], [15, 18, "suffix"]]
    name = received({"start": 0, "end": 18, "parts": parts, "by_word": True}, text).name
    assert [text[start:end] for start, end, _ in name.parts] == ["van Roe", "H", "T", "J.", "Jr."]
    assert (name.first, name.middle) == ("H", "T J.")
