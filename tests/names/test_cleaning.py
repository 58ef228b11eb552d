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


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('M\\"{u}ller', "Müller"),
        ("{\\v S}imon Bj{\\o}rn", "Šimon Bjørn"),
        ("Mart\\'{\\i}n Wei\\ss{}", "Martín Weiß"),
        ("Fran\\c cois {\\L}ukasz", "François Łukasz"),
        ("Ren&eacute;e O&#39;Neil M&amp;uuml;ller", "Renée O'Neil Müller"),
        ("J.–P.", "J.-P."),
        ("Roe-\n42 burn", "Roeburn"),
    ],
)
def test_escapes_are_decoded(written, meant):
    assert clean(written) == meant
