import pytest

from cognomen.names.titles import DEGREES, is_degree, titles_start


def test_every_listed_degree_is_one_in_capitals_too():
    assert [degree for degree in DEGREES if not (is_degree(degree) and is_degree(degree.upper()))] == []


@pytest.mark.parametrize("word", ["Ph.D.", "M.Sc", "R.N.", "phd", "Msc"])
def test_a_degree_may_have_dots_or_another_case(word):
    assert is_degree(word)


@pytest.mark.parametrize("word", ["Ma", "Do", "Bao", "be", "Md", "Chair"])
def test_a_name_or_a_word_with_the_letters_of_a_degree_is_none(word):
    assert not is_degree(word)


@pytest.mark.parametrize(
    ("before", "titles"),
    [
        ("Eastby; ", "Prof. Dr. med. "),
        ("led by ", "A/Prof "),
        ("Research Assistant, ", "Dr "),
        ("", "Associate Professor "),
        ("Professor\n", ""),
        ("Eastby, ", ""),
    ],
)
def test_titles_are_those_right_before_the_name(before, titles):
    assert titles_start(f"{before}{titles}Ida Varnum", len(before + titles)) == len(before)
