import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stores import doubt, edit_labels, labels_of, make_store

from cognomen import InputError
from cognomen.annotation.comparison import as_record, compare
from cognomen.annotation.merging import merge, read_decisions
from cognomen.annotation.review import summary
from cognomen.annotation.store import Store
from cognomen.corpus import read_labelled

REVIEWED = {"reviewed": True}


@pytest.fixture
def compared(tmp_path):
    make_store(tmp_path / "a", REVIEWED, page="[Ann <Roe>] met [Wei <Lin>] at Mayo Clinic", mine="[Bo <Lund>]")
    make_store(tmp_path / "b", REVIEWED, renamed="[Ann <Roe>] met [<Wei> Lin] at [<Mayo>] Clinic")
    return compare(tmp_path / "a", tmp_path / "b")


def test_disagreements_and_kappas(compared):
    record = as_record(compared)
    assert [(dispute["a"], dispute["b"]) for dispute in record["disputes"]] == [
        (["Wei Lin (Begin_First_Full End_Last_Full)"], ["Wei Lin (Begin_Last_Full End_First_Full)"]),
        ([], ["Mayo (Begin_Last_Full)"]),
    ]
    # Names: 7 of 8 words agree, by chance (2·3 + 2·2 + 4·3) / 64. Forms: 2 of 5, by chance (2·1 + 2·1) / 25.
    assert record["kappa_names"] == pytest.approx((56 - 22) / (64 - 22))
    assert record["kappa_forms"] == pytest.approx((10 - 4) / (25 - 4))
    assert len(record["unpaired"]) == 1


def test_an_open_disagreement_is_ignored_in_gold_until_it_is_decided(compared, tmp_path):
    assert merge(compared, tmp_path / "c", {("page", 12, 19): "b"}) == 1
    mine, page = read_labelled(tmp_path / "c")
    assert ([name.last for name in page.names], page.ignore, mine.id) == (["Roe", "Wei"], ((23, 27),), "mine")
    assert merge(compared, tmp_path / "c", {("page", 12, 19): "a", ("page", 23, 27): "neither"}) == 0
    page = read_labelled(tmp_path / "c")[1]
    assert ([name.last for name in page.names], page.ignore) == (["Roe", "Wei"], ())


def test_merging_spares_the_annotators_stores(compared, tmp_path):
    with pytest.raises(InputError, match="third folder"):
        merge(compared, tmp_path / "b", {})


@pytest.mark.parametrize(
    ("change", "cause"), [({"choice": "c"}, "unknown choice"), ({"choice": "A", "end": 9}, "do not disagree")]
)
def test_unsound_decisions_are_refused(compared, tmp_path, change, cause):
    record = as_record(compared)
    record["disputes"][0] |= change
    (tmp_path / "decisions.json").write_text(json.dumps(record))
    with pytest.raises(InputError, match=cause):
        read_decisions(tmp_path / "decisions.json", compared)


def test_identical_texts_are_paired_by_their_id(tmp_path):
    make_store(tmp_path / "a", **{"list.csv#2": "[Wei <Lin>]", "list.csv#3": "[<Wei> Lin]"})
    make_store(tmp_path / "b", **{"list.csv#3": "[<Wei> Lin]"})
    (pair,) = compare(tmp_path / "a", tmp_path / "b").pairs
    assert (pair.a.id, pair.disputes) == ("list.csv#3", [])


def test_a_removed_document_stays_out_of_a_merge(tmp_path):
    for store in "ab":
        make_store(tmp_path / store, one="[Ann <Roe>]", two="[Bo <Lund>]", three="[Cy <Amis>]")
    Store(tmp_path / "a").discard(["one"])
    comparison = compare(tmp_path / "a", tmp_path / "b")
    assert as_record(comparison)["removed"] == [str(tmp_path / "b/one")]
    merge(comparison, tmp_path / "c", {})
    Store(tmp_path / "c").discard(["two"])
    merge(comparison, tmp_path / "c", {})
    assert [entry.key for (entry,) in Store(tmp_path / "c").uploads()] == ["three"]


def test_membership_and_the_groups_name_are_compared(tmp_path):
    for store, group, members in (("a", "OLD Group", "Roe Lund Amis"), ("b", "NEW Group", "Roe Amis")):

        def join(labels, group=group, members=members):
            for name in labels["names"]:
                name.update(investigator=name["text"] in members, group=group)

        edit_labels(make_store(tmp_path / store, REVIEWED, page="[<Roe>] [<Lund>] [<Amis>]") / "page", join)
    comparison = compare(tmp_path / "a", tmp_path / "b")
    assert [(dispute["a"], dispute["b"]) for dispute in as_record(comparison)["disputes"]] == [
        (["the group is called 'OLD Group'"], ["the group is called 'NEW Group'"]),
        (["Lund (Begin_Last_Full, member of OLD Group)"], ["Lund (Begin_Last_Full, no member)"]),
    ]
    assert merge(comparison, tmp_path / "c", {("page", 0, 0): "b", ("page", 4, 8): "b"}) == 0
    assert [name.group for name in read_labelled(tmp_path / "c")[0].names] == ["NEW Group", None, "NEW Group"]
    assert labels_of(tmp_path / "c/page")["groups"] == {"OLD Group": "NEW Group"}


def test_agreeing_with_the_model_checks_nothing_and_an_open_disagreement_is_not_reviewed(compared, tmp_path):
    doubts = [doubt(0, 7, "name"), doubt(9, 16, "name")]
    make_store(tmp_path / "x", {"doubts": doubts}, page="[Ann <Roe>], [Bo <Lund>]")
    make_store(tmp_path / "y", {"doubts": doubts[:1], "settled": doubts[1:]}, page="[Ann <Roe>], [Bo <Lund>]")
    edit_labels(tmp_path / "y/page", lambda labels: labels["names"][1].update(accepted=True))
    merge(compare(tmp_path / "x", tmp_path / "y"), tmp_path / "z", {})
    merged = Store(tmp_path / "z").entry("page").annotation
    assert ([label.accepted for label in merged.labels], [each.start for each in merged.doubts]) == ([False, True], [0])
    merge(compared, tmp_path / "c", {})
    assert [summary(Store(tmp_path / "c").entry(key))["reviewed"] for key in ("page", "mine")] == [False, True]


def test_neither_affiliation_keeps_the_person(tmp_path):
    for store, place in (("a", "Leeds"), ("b", "York")):
        details = {"investigator": True, "affiliation": place}
        folder = make_store(tmp_path / store, REVIEWED, page="[Ann <Roe>]") / "page"
        edit_labels(folder, lambda labels, details=details: labels["names"][0].update(details))
    merge(compare(tmp_path / "a", tmp_path / "b"), tmp_path / "c", {("page", 0, 7): "neither"})
    assert [(name.text, name.affiliation) for name in read_labelled(tmp_path / "c")[0].names] == [("Ann Roe", None)]


READINGS = st.sampled_from(["Al Bo Cy", "[Al <Bo>] Cy", "Al [Bo <Cy>]", "[<Al> Bo Cy]", "[<Al>] [<Bo>] [<Cy>]"])


@pytest.mark.slow
@given(st.lists(st.tuples(READINGS, READINGS), min_size=1, max_size=4), st.sampled_from("ab"))
def test_siding_with_one_annotator_throughout_gives_their_labels(tmp_path_factory, readings, side):
    root = tmp_path_factory.mktemp("stores")
    for name, pieces in zip("ab", zip(*readings, strict=True), strict=True):
        make_store(root / name, REVIEWED, page=" ".join(pieces))
    comparison = compare(root / "a", root / "b")
    merge(comparison, root / "c", {("page", item.start, item.end): side for item in comparison.pairs[0].disputes})
    assert read_labelled(root / "c") == read_labelled(root / side)
