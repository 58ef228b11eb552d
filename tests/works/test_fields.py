import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.works.fields import doi_in, pmid_in, tidied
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("doi:10.5555/ice.12.", "10.5555/ice.12"),
        ("(https://doi.org/10.5555/S01-23(19)4-5).", "10.5555/S01-23(19)4-5"),
        ("[10.5555/ice], 2019", "10.5555/ice"),
        ("https://example.org/doi/10.5555%2Fice/full?from=list", "10.5555/ice"),
        ("10.5555/(SICI)1-2(1999)3:4<5::AID-X6>3.0.CO;2-Y.", "10.5555/(SICI)1-2(1999)3:4<5::AID-X6>3.0.CO;2-Y"),
        ("DOI：10.5555/ice（査読あり）", "10.5555/ice"),
        ("2018; doi.10.5555/ice. PMID", "10.5555/ice"),
        ("pp. 110.5555/2", None),
    ],
)
def test_a_doi_is_bare(text, expected):
    assert doi_in(text, 0, len(text)) == expected


def test_a_pmid_is_known_by_its_label_or_address():
    texts = ("PMID: 1234567.", "pubmed.ncbi.nlm.nih.gov/1234567/", "e1234567")
    assert [pmid_in(text, 0, len(text)) for text in texts] == ["1234567", "1234567", None]


@given(st.text())
def test_tokens_hold_all_of_a_text_but_its_white_space(text):
    tokens = Vocabulary({}, {}).tokens(Document(text))
    assert "".join(text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)) == "".join(
        text.split()
    )
