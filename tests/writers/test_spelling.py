import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.names import nlm
from cognomen.names.casing import fixed_given, fixed_last, fixed_suffix


@pytest.mark.parametrize(
    ("printed", "fore_name", "initials"),
    [
        ("Paul E.H.", "Paul E H", "PE"),
        ("J.-P.", "J-P", "JP"),
        ("Ha-neul", "Ha-neul", "HN"),
        ("Shin-ichi", "Shin-ichi", "S"),
        ("Ruoxuan", "Ruoxuan", "R"),
        ("María del Carmen", "María del Carmen", "Mdel C"),
        ("Jan van", "Jan van", "J"),
        ("Émile", "Émile", "É"),
        ("Mohamed el-Walid", "Mohamed el-Walid", "Mel- W"),
        ("ʻIolani", "ʻIolani", "I"),
        ("Иван П.", "Иван П", "ИП"),
        ("เกษม", "เกษม", ""),
        ("", "", ""),
    ],
)
def test_nlm_spelling(printed, fore_name, initials):
    assert (nlm.fore_name(printed), nlm.initials(fore_name)) == (fore_name, initials)


@pytest.mark.parametrize(
    "last", ["McAllory", "O'Neill", "D’Angelo", "van der Berg", "Müller-Lind", "Machado", "Le", "Urrutia y Salcedo"]
)
def test_last_names_in_capitals(last):
    assert fixed_last(last.upper()) == fixed_last(last) == last


@pytest.mark.parametrize("name", ["Anne-Laure", "J.-P.", "Ian", "Li", "J K", "María del Carmen", "Mary JR"])
def test_given_names_in_capitals(name):
    assert fixed_given(name.upper()) == name


def test_other_cases():
    assert [fixed_last(last) for last in ("MacLEOD", "De Santoli", "DeWitt")] == ["MacLeod", "De Santoli", "DeWitt"]
    assert [fixed_suffix(suffix) for suffix in ("JR.", "III", "3RD")] == ["Jr.", "III", "3rd"]


@given(st.lists(st.text("MCAÉVNDE'-.", min_size=1), max_size=4).map(" ".join))
def test_only_the_case_changes(name):
    assert fixed_last(name).upper() == fixed_given(name).upper() == name
