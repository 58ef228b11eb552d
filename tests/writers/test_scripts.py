"""Exports follow each script's own way of writing names."""

import json

import pytest
from exported import JATS, PUBMED, bibtex_entries, medline_records, valid, written
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from markup import labelled

from cognomen import Document, Name, Part

SCRIPTS = ("王李小明华𠮷", "森岡佐々紗英さえ", "김남궁하늘별")


@st.composite
def east_asian_names(draw):
    """A document with one name, family name first, and its last and given name. A model may cut the latter in two."""
    letters = st.sampled_from(draw(st.sampled_from(SCRIPTS)))
    last, first, middle = (draw(st.text(letters, min_size=least, max_size=2)) for least in (1, 1, 0))
    text = last + draw(st.sampled_from(["", " ", "\u3000"])) + first + middle
    cut = len(text) - len(middle)
    parts = [Part(0, len(last), "last"), Part(cut - len(first), cut, "first"), Part(cut, len(text), "middle")]
    name = Name(0, len(text), text, tuple(part for part in parts if part.start < part.end))
    return Document(text, names=(name,)), last, first + middle


@given(east_asian_names(), st.booleans())
def test_no_space_or_initial_is_invented(drawn, fix_case):
    document, last, given_name = drawn
    files = {
        format: written(format, document, fix_case=fix_case)
        for format in ("medline", "pubmed", "pubmed-deposit", "jats", "csl", "bibtex")
    }
    assert medline_records(files["medline"]) == [
        {"FAU": [f"{last}, {given_name}"], "AU": [" ".join(document.text.split())]}
    ]
    for author in (
        valid(files["pubmed"], PUBMED).find(".//Author"),
        etree.XML(files["pubmed-deposit"]).find(".//Author"),
    ):
        assert sorted(part.text for part in author) == sorted([last, given_name])
    name = valid(files["jats"], JATS).find(".//name")
    assert (name.get("name-style"), *(part.text for part in name)) == ("eastern", last, given_name)
    assert json.loads(files["csl"])[0]["author"] == [{"family": last, "given": given_name}]
    (author,) = bibtex_entries(files["bibtex"])[0]["author"]
    assert (author.last, author.first) == ([last], [given_name])


@given(
    st.sampled_from(["محمدعلي", "เกษมสุข", "अनिलकुमार", "דודשרה"]).flatmap(lambda letters: st.text(letters, min_size=2))
)
def test_a_script_without_capitals_has_no_initials(word):
    document = labelled(f"[{word} <{word}>]")
    assert valid(written("pubmed", document), PUBMED).find(".//Initials") is None
    assert medline_records(written("medline", document))[0]["AU"] == [
        f"{document.names[0].last} {document.names[0].given}"
    ]


@pytest.mark.parametrize(
    ("marked", "style", "short"),
    [
        ("[紗英 <森岡>]", "eastern", "森岡 紗英"),
        ("[<森岡> さえ 子]", "eastern", "森岡 さえ 子"),
        ("[アイダ <ローバーン>]", None, "アイダ ローバーン"),
        ("[아이다 <로번>]", None, "아이다 로번"),
        ("[<Zhang> Ruoxuan]", None, "Zhang R"),
    ],
)
def test_only_names_of_the_script_itself_are_eastern(marked, style, short):
    assert valid(written("jats", labelled(marked)), JATS).find(".//name").get("name-style") == style
    assert medline_records(written("medline", labelled(marked)))[0]["AU"] == [short]
