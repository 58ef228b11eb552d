import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.names.cleaning import clean


@pytest.mark.parametrize(
    ("damaged", "expected"),
    [
        ("Wester-\nholm", "Westerholm"),
        ("Ortega-\r\nLund", "Ortega-Lund"),
        ("van\u00a0den\nBriel", "van den Briel"),
        ("Tor\u00adsten\u200b", "Torsten"),
        ("Re\u0301mi", "Rémi"),
        ("G¨unther Th´er`ese Gon¸calo", "Günther Thérèse Gonçalo"),
        ("Andre´s", "Andrés"),
        ("O´Ahern", "O’Ahern"),
        ("MÃ¼nzer", "Münzer"),
        ("Griﬃn", "Griffin"),
        ("JOÃO", "JOÃO"),
    ],
)
def test_examples(damaged, expected):
    assert clean(damaged) == expected


@given(st.text())
def test_the_result_is_one_trimmed_line(text):
    assert clean(text) == " ".join(clean(text).split())
