import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.works.fields import tidied
from cognomen.works.tokens import Vocabulary


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ('"|Do lakes sleep|?" J', "Do lakes sleep?"),
        ("|Ice (a review|). J", "Ice (a review)"),
        ("|Lake Conference (LAKE| 2021), Oslo", "Lake Conference (LAKE 2021)"),
        ("|Lakes (Revised| and much enlarged).", "Lakes"),
        ("»|Eis«: ein Bericht|.", "»Eis«: ein Bericht"),
        ("(|Re)freezing lakes|.", "(Re)freezing lakes"),
        ('"|Lakes that "sleep|"," J', 'Lakes that "sleep"'),
        ("“|Lakes in C|++”", "Lakes in C++"),
        ("「|湖の『冬|』」", "湖の『冬』"),
        ("¿|Duermen los lagos|?", "¿Duermen los lagos?"),
        ("|Ice-\n  covered\nlakes|", "Ice-covered lakes"),
    ],
)
def test_a_title_gets_back_its_own_signs(marked, expected):
    assert tidied(marked.replace("|", ""), marked.index("|"), marked.rindex("|") - 1) == expected


@given(st.text())
def test_tokens_hold_all_of_a_text_but_its_white_space(text):
    tokens = Vocabulary({}, {}).tokens(Document(text))
    assert "".join(text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)) == "".join(
        text.split()
    )
