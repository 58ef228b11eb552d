"""What holds for every name, whatever the model makes of its words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.names.titles import DEGREES

LOOK_ALIKES = [
    "Phil",
    "Justice",
    "Iran",
    "India",
    "Paris",
    "Dean",
    "King",
    "Major",
    "Ma",
    "Do",
    "Ed",
    "June",
    "Hospital",
    "Van",
    "Research",
]
coined = st.from_regex(r"[BKRT][aeiou][klmnrt][aeiou][a-z]{2,4}", fullmatch=True)
words = st.sampled_from(LOOK_ALIKES) | coined
phrases = st.lists(words, min_size=1, max_size=3).map(" ".join)
titles = st.sampled_from(["", "", "Dr. ", "Prof. Dr. rer. soc. ", "Mrs ", "A/Prof "])
degrees = st.sampled_from(["", "", ", PhD", ", M.D., FRACGP", " MSc", " (chair)"])


def syllables(first, last):
    return st.text(st.characters(min_codepoint=ord(first), max_codepoint=ord(last)), min_size=1, max_size=3)


def in_parts(name):
    return " ".join(name.text[start - name.start : end - name.start] for start, end, _ in name.parts)


@given(titles, phrases, st.sampled_from([" ", " F. ", ", "]), phrases, degrees)
def test_parse_drops_no_word_but_a_title_or_degree(finder, title, one, link, other, degree):
    name = finder.parse(title + one + link + other + degree)
    assert " ".join(re.findall(r"\w+", one + link + other)) in " ".join(re.findall(r"\w+", in_parts(name)))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Iran F. Roeburn", "Iran F. Roeburn"),
        ("Univ.-Prof. Dr. med. dent. Heike Brunner, MPH", "Heike Brunner"),
        ("Tilda Varnum, Ph.D., FRACGP", "Tilda Varnum"),
        ("Dr. phil. Phil Judge", "Phil Judge"),
        ("Varnum, MD", "Varnum, MD"),
        ("Varnum, Tilda K. (Tilda Karin), 1883-1930, author.", "Varnum, Tilda K."),
        ("นางสาวสมศรี ใจงาม", "สมศรี ใจงาม"),
        ("王小明教授", "王小明"),
        ("проф. Ёлкина А.Ю.", "Ёлкина А.Ю."),
    ],
)
def test_titles_and_degrees_are_left_out(finder, text, name):
    assert finder.parse(text).text == name


@pytest.mark.parametrize(
    "layout", ["Tilda Varnum {}", "Tilda Varnum, {}", "Varnum, Tilda, {}", "Dr Tilda Varnum {} PhD"]
)
def test_a_degree_is_never_a_part_of_the_name(finder, layout):
    degrees = [degree for degree in DEGREES if degree.isascii()]
    parsed = finder.parse_all(map(layout.format, degrees))
    assert [name.text for name in parsed if (name.given, name.last) != ("Tilda", "Varnum")] == []


@pytest.mark.parametrize(
    ("text", "last"),
    [("Li MA", "Li"), ("Varnum MD", "Varnum"), ("ANA GIL MAS", "GIL MAS"), ("Jean Pierre DUPONT", "DUPONT")],
)
def test_the_model_may_keep_what_is_spelt_like_a_degree(finder, text, last):
    name = finder.parse(text)
    assert (name.text, name.last) == (text, last)


@given(phrases, phrases, st.sampled_from([None, "given-first", "last-first"]))
def test_the_comma_decides(finder, last, given_names, order):
    name = finder.parse(f"{last}, {given_names}", order=order)
    assert (name.last, name.given) == (last, given_names)


@given(
    st.sampled_from(["一龥", "가힣", "ぁゖ", "กฮ"]).flatmap(lambda ends: st.tuples(syllables(*ends), syllables(*ends)))
)
def test_a_space_between_the_parts_is_the_only_place_to_cut(finder, pair):
    name = finder.parse(" ".join(pair))
    assert in_parts(name).split() == list(pair)


@given(st.lists(st.sampled_from(["สม", "ศักดิ์", "เพ็ญ", "ชัย", "น้ำ", "ทิพย์"]), min_size=1, max_size=5).map("".join))
def test_a_thai_word_is_never_cut(finder, word):
    assert in_parts(finder.parse(word)) == word


@given(coined, coined, coined)
def test_a_hyphen_never_divides_a_part(finder, one, other, third):
    assert in_parts(finder.parse(f"{one}-{other} {third}")) == f"{one}-{other} {third}"


@given(coined | st.just("Peter"), coined | st.just("Andersson"))
def test_a_name_turned_round_has_the_confidence_of_its_reading(finder, one, other):
    free = finder.parse(f"{one} {other}")
    for order, last in (("given-first", other), ("last-first", one)):
        held = finder.parse(f"{one} {other}", order=order)
        if free.given and free.last:
            assert held.last == last
        assert held.confidence == free.confidence if held.parts == free.parts else held.confidence < free.confidence


def test_a_column_turned_round_is_doubtful(finder):
    (document,) = finder.pipe([Document("Peter Andersson", order="last-first")])
    assert [(name.last, name.confidence < 0.5) for name in document.names] == [("Peter", True)]


@given(st.sampled_from([("Tamil", "முருகன் செல்வம்"), ("Georgian", "ნინო ბერიძე"), ("Ethiopic", "አበበ በቀለ")]), phrases)
def test_a_script_that_was_not_taught_gives_one_notice(finder, example, around):
    script, text = example
    (document,) = finder.pipe(finder.pipe([Document(f"{around}: {text}, {text}.", "list.txt")]))
    assert [(notice.source, script in notice.cause) for notice in document.notices] == [("list.txt", True)]


def test_taught_scripts_and_formulas_give_no_notice(finder):
    (document,) = finder.pipe(["Ёлкина А.Ю., 王小明, Łukasz Żak: αβ = 𝐀𝐁 ✓ 😀😀"])
    assert document.notices == ()
