import pytest

from cognomen.names.suffixes import standard_suffix


@pytest.mark.parametrize(("printed", "standard"), [("Jnr.", "Jr"), ("SENIOR", "Sr"), ("III", "3rd"), ("2nd", "2nd")])
def test_each_suffix_has_one_standard_spelling(printed, standard):
    assert standard_suffix(printed) == standard
