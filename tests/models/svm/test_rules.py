import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.models.svm.rules import RuleDecoder, after_rules
from cognomen.models.svm.words import words_of
from cognomen.tagging.tokens import tokenise


def decoded(text, classes, *, one_name=False):
    batch = tokenise([Document(text)], one_name=one_name)
    scores = np.zeros((len(batch), 3), np.float32)
    scores[words_of(batch).firsts, ["OFL".index(letter) for letter in classes]] = 1
    return RuleDecoder().decode(batch, [scores])[0]


@pytest.mark.parametrize(
    ("text", "classes", "expected"),
    [
        ("Ida Maria van Roe", "FFLL", [("Ida Maria", "van Roe")]),
        ("Roe, Lind", "LL", [(None, "Roe"), (None, "Lind")]),
        ("Ida, Bo Lind", "FFL", [("Bo", "Lind")]),
        ("Ida and Roe", "FOL", [(None, "Roe")]),
        ("Roe Ida", "LF", [("Ida", "Roe")]),
        ("Roe; Ida", "LF", [(None, "Roe")]),
        ("Ida\nRoe", "FL", [(None, "Roe")]),
        ("H.R. Lind, Ida. Roe", "FLFL", [("H. R.", "Lind"), (None, "Roe")]),
        ("Ida Roe Bo Lind", "FLFL", [("Ida", "Roe"), ("Bo", "Lind")]),
        ("Ida Roe Bo", "FLF", [("Ida", "Roe")]),
        ("Ida Roe Bo, Varga Eva", "FLFLF", [("Bo", "Roe"), ("Eva", "Varga")]),
        ("Roe Bo Lind, Eva Varga", "LFLFL", [(None, "Roe"), ("Bo", "Lind"), ("Eva", "Varga")]),
    ],
)
def test_the_three_rules(text, classes, expected):
    assert [(name.given, name.last) for name in decoded(text, classes)] == expected


def test_an_isolated_first_name_becomes_other():
    words = words_of(tokenise([Document("Ida, Bo Lind")]))
    assert after_rules(words, np.array([1, 1, 2])).tolist() == [0, 1, 2]


@given(st.text("AAb.,\n -1", max_size=20), st.booleans(), st.data())
def test_every_name_has_a_last_name_and_none_overlap(text, one_name, data):
    size = len(words_of(tokenise([Document(text)])))
    found = decoded(text, data.draw(st.text("OFL", min_size=size, max_size=size)), one_name=one_name)
    edges = [edge for name in found for edge in (name.start, name.end)]
    assert edges == sorted(edges)
    assert all(name.last for name in found)
    assert not one_name or len(found) == any(map(str.isalpha, text))
