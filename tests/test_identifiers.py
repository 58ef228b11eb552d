import pytest

from cognomen.identifiers import doi_in, orcid_in, pmid_in, stated_doi, stated_pmid

SICI = "10.5555/(SICI)1-2(1999)3:4<5::AID-X6>3.0.CO;2-Y"


@pytest.mark.parametrize("doi_of", [doi_in, stated_doi])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("doi:10.5555/ice.12.", "10.5555/ice.12"),
        ("(https://doi.org/10.5555/S01-23(19)4-5).", "10.5555/S01-23(19)4-5"),
        ("[10.5555/ice], 2019", "10.5555/ice"),
        ("<https://doi.org/10.5555%2Fice>", "10.5555/ice"),
        (f"{SICI}.", SICI),
        ("2018; doi.10.5555/ice. PMID", "10.5555/ice"),
        ("pp. 110.5555/2", None),
    ],
)
def test_a_doi_is_bare(doi_of, text, expected):
    assert doi_of(text) == expected


@pytest.mark.parametrize(
    "text", ["https://example.org/doi/10.5555%2Fice/full?from=list", "DOI：10.5555/ice（査読あり）"]
)
def test_running_text_adds_nothing_to_a_doi(text):
    assert doi_in(text) == "10.5555/ice"


@pytest.mark.parametrize("doi", ["10.5555/göl.2", "10.5555/r&d,4", "10.5555/ice.pdf"])
def test_a_stated_doi_keeps_all_of_its_characters(doi):
    assert stated_doi(doi) == doi


def test_a_pmid_is_known_by_its_label_its_address_or_its_field():
    texts = ("PMID: 1234567.", "pubmed.ncbi.nlm.nih.gov/1234567/", "e1234567")
    assert list(map(pmid_in, texts)) == ["1234567", "1234567", None]
    assert list(map(stated_pmid, ("pmid 42", "42.0", "PMC42"))) == ["42", "42", None]


@pytest.mark.parametrize("text", ["https://orcid.org/0000-0002-1694-233X", "0000 0002 1694 233x", "000000021694233X"])
def test_an_orcid_has_one_spelling(text):
    assert orcid_in(text) == "0000-0002-1694-233X"
