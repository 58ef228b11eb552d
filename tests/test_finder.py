from itertools import count, islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

import cognomen
from cognomen import Document

FRAGMENTS = [
    "Ida Roe",
    "Varnum TK",
    "van der Poel, J.-P.",
    "Dr. ",
    ", ",
    "; ",
    " and ",
    "\n",
    "\t",
    "Jr.",
    "😀",
    "(",
    "'s",
    " ",
]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(st.characters(codec=None), max_size=8), max_size=25).map("".join)


def summary(names):
    return [(name.first, name.middle, name.last) for name in names]


def test_finds_and_divides():
    names = cognomen.find("We thank Dr. Tilda K. Varnum (Oslo). 1. Okoro JA, de Lisle M. Early feeding. 2019;4:11.")
    assert summary(names) == [("Tilda", "K.", "Varnum"), ("J", "A", "Okoro"), ("M", None, "de Lisle")]
    assert names[0].given == "Tilda K."


@given(texts)
def test_names_are_exact_ordered_and_disjoint(finder, text):
    names = finder.find(text)
    for name in names:
        assert text[name.start : name.end] == name.text != ""
        edges = [name.start, *(edge for part in name.parts for edge in part[:2]), name.end]
        assert name.parts
        assert edges == sorted(edges)
        assert 0 <= name.confidence <= 1
    assert all(left.end <= right.start for left, right in pairwise(names))


@given(st.lists(texts, max_size=5))
def test_a_documents_names_do_not_depend_on_its_batch(finder, batch):
    for text, document in zip(batch, finder.pipe(batch), strict=True):
        alone = finder.find(text)
        assert [(name.text, name.parts) for name in document.names] == [(name.text, name.parts) for name in alone]
        assert [name.confidence for name in document.names] == pytest.approx([n.confidence for n in alone], abs=1e-4)


@given(texts)
def test_parse_gives_exactly_one_name_where_there_is_a_word(finder, text):
    name = finder.parse(text + " Roe")
    assert (text + " Roe")[name.start : name.end] == name.text
    assert name.parts


def test_parse():
    assert summary([cognomen.parse("van der Berg, J.-P.")]) == [("J.-P.", None, "van der Berg")]
    assert cognomen.parse("Prof. Dr. Tilda Varnum, PhD").text == "Tilda Varnum"
    with pytest.raises(cognomen.InputError, match="no letters"):
        cognomen.parse("1984")


@pytest.mark.parametrize("section", [64_000, 1_001])
def test_no_name_is_lost_or_doubled_where_windows_or_sections_meet(finder, section, monkeypatch):
    monkeypatch.setattr("cognomen.tagging.sections._SECTION", section)
    givens, lasts = (
        ["Maria", "Peter", "Yuki", "Fatima", "Lars"],
        ["Okoro", "Lindgren", "Tanaka", "Moreau", "van Dijk", "Novak", "Singh"],
    )
    people = [f"{givens[n % 5]} {'K. ' * (n % 3 == 0)}{lasts[n % 7]}" for n in range(1500)]
    text = ", ".join(people)
    assert [text[name.parts[0].start : name.end] for name in finder.find(text)] == people


@pytest.mark.parametrize(("separator", "section"), [(", ", 64_000), (", ", 2_003), (" ", 64_000)])
def test_initials_stay_with_their_surname_all_through_a_long_list(finder, separator, section, monkeypatch):
    monkeypatch.setattr("cognomen.tagging.sections._SECTION", section)
    lasts = ["Okoro", "Lindgren", "Tanaka", "Moreau", "Ferreira", "Novak", "Singh"]
    people = [f"{'ABJKMRSTW'[n % 9]}. {lasts[n % 7]}" for n in range(900)]
    assert [name.text for name in finder.find(separator.join(people))] == people


def test_pipe_is_lazy_and_ordered(finder):
    endless = (Document("Thanks to Ida Roe.", str(number)) for number in count())
    assert [document.id for document in islice(finder.pipe(endless), 3)] == ["0", "1", "2"]
    with pytest.raises(TypeError, match="put it in a list"):
        next(finder.pipe("Ida Roe"))


@pytest.mark.parametrize(
    ("order", "lasts"), [("given-first", ["Martin", "Okoro"]), ("last-first", ["Thomas", "Okoro"])]
)
def test_a_stated_order_decides_unless_the_name_shows_its_own(finder, order, lasts):
    (document,) = finder.pipe([Document("Members: Thomas Martin; J. Okoro.", order=order)])
    assert [name.last for name in document.names] == lasts


def test_marked_names_are_taken_as_they_are(finder):
    gold = labelled("Authors: [<Maria> Lindgren], Peter Okoro and Yuki Tanaka.")
    (document,) = finder.pipe([Document(gold.text, marked=gold.names)])
    assert [name.last for name in document.names] == ["Maria", "Okoro", "Tanaka"]


def test_min_confidence_filters(finder):
    text = "Peter Okoro, Maria Lindgren and Rose. Madison told Jordan about Sterling."
    names = finder.find(text)
    best = max(name.confidence for name in names)
    (document,) = finder.pipe([text], min_confidence=best)
    assert list(document.names) == [name for name in names if name.confidence == best] != names


def test_near_misses_bring_up_what_the_names_leave_out(finder):
    (document,) = finder.pipe(["Thanks to Peter Okoro and Maria Lindgren."])
    assert finder.near_misses(document) == []
    assert [name.text for name in finder.near_misses(Document(document.text, names=document.names[:1]))] == [
        "Maria Lindgren"
    ]


@pytest.mark.parametrize(
    ("text", "parts", "given", "last"),
    [
        ("Maria van Lindgren", [], "Maria", "van Lindgren"),
        ("Maria Lindgren", [(6, 14, "last")], "Maria", "Lindgren"),
        ("Maria Lindgren", [(0, 5, "last")], "Lindgren", "Maria"),
        ("Maria Lindgren", [(6, 14, "given")], "Lindgren", "Maria"),
        ("Dr. Okoro, Peter K.", [(4, 9, "last")], "Peter K.", "Okoro"),
    ],
)
def test_partly_marked_names_are_completed(finder, text, parts, given, last):
    parts = tuple(cognomen.Part(3 + start, 3 + end, role) for start, end, role in parts)
    marked = cognomen.Name(3, 3 + len(text), text, parts, relation="editor")
    (document,) = finder.pipe([Document(f"By {text}; Yuki Tanaka", marked=(marked,), fully_marked=True)])
    assert [(name.given, name.last, name.relation) for name in document.names] == [(given, last, "editor")]
