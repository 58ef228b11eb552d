import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.names.initials import is_initials
from cognomen.names.repair import INVISIBLE
from cognomen.tagging.spelling import fold
from cognomen.tagging.tokens import tokenise


def tokens(text):
    batch = tokenise([Document(text)])
    return [batch.types[number] for number in batch.type_of]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Doe, J.A.", ["Doe", ",", "J", ".", "A", "."]),
        ("J.-P. O'Rahilly-Voss", ["J.-P", ".", "O'Rahilly-Voss"]),
        ("Tilda Varnum's lab", ["Tilda", "Varnum", "'s", "lab"]),
        ("Varnum12, Okoro² Ruizᵇ", ["Varnum", "12", ",", "Okoro", "²", "Ruiz", "ᵇ"]),
        ("Wester-\r\nholm\r\nnext\tcell", ["Wester-\r\nholm", "\r\n", "next", "\t", "cell"]),
        ("Re\u0301mi G¨unther Ã‰lodie", ["Re\u0301mi", "G¨unther", "Ã‰lodie"]),
        ("\u200bTor\u00adsten\u200b", ["Tor\u00adsten"]),
        (
            "tilda.varnum@example.org, https://example.org/~tv.",
            ["tilda.varnum@example.org", ",", "https://example.org/~tv", "."],
        ),
        ("VarnumProfessor McIvor PDFOkoro", ["Varnum", "Professor", "McIvor", "PDF", "Okoro"]),
    ],
)
def test_examples(text, expected):
    assert tokens(text) == expected


@given(st.lists(st.text(st.characters(codec=None)), max_size=4))
def test_tokens_are_exact_slices_and_only_blanks_lie_between(texts):
    batch = tokenise([Document(text) for text in texts])
    for number, text in enumerate(texts):
        position, gaps = 0, ""
        for index in range(*batch.bounds[number : number + 2]):
            assert position <= batch.starts[index] < batch.ends[index]
            assert text[batch.starts[index] : batch.ends[index]] == batch.types[batch.type_of[index]]
            gaps += text[position : batch.starts[index]]
            position = batch.ends[index]
        assert re.fullmatch(rf"[\s{INVISIBLE}]*", gaps + text[position:])
    assert all(fold(token).isascii() and fold(token) for token in batch.types)


def test_initials_are_told_from_short_names():
    assert all(map(is_initials, ["J", "JA", "PEH", "J.-P", "H-j", "É"]))
    assert not any(map(is_initials, ["Jo", "Ann", "YUKI", "Li-Na", "明"]))
    assert not is_initials("ANN", among_capitals=True)
