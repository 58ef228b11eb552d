"""Each format is read back by someone else's parser."""

import csv
import gzip
import io
import json
import re
from dataclasses import replace

import pytest
from Bio import Entrez, Medline
from exported import (
    JATS,
    PUBMED,
    bibtex_entries,
    medline_records,
    valid,
    valid_csl,
    valid_deposit,
    written,
)
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from markup import labelled
from openpyxl import load_workbook
from selectolax.lexbor import LexborHTMLParser

from cognomen import Document, Name, Organisation, OutputError, Part, write
from cognomen.readers import read_bytes
from cognomen.writers import FORMATS, format_of
from cognomen.writers.people import DETAILS

GROUP = "Heart & Lung Group"
AUTHORS = labelled(
    "[Walter E. <van der Hoeckel> {III}], [<Robledo Santa-\nmarta>, Nuria], [J.-P. <Mu¨l\u00adler*>], [Sutarmi]",
    "a.txt",
)
MEMBERS = replace(AUTHORS, names=tuple(replace(name, group=GROUP) for name in AUTHORS.names))
FULL = ["van der Hoeckel, Walter E 3rd", "Robledo Santamarta, Nuria", "Müller, J-P", "Sutarmi"]
SHORT = ["van der Hoeckel WE 3rd", "Robledo Santamarta N", "Müller JP", "Sutarmi"]


def bibtex_authors(content):
    return [entry["author"] for entry in bibtex_entries(content)]


def test_medline():
    (members,) = Medline.parse(io.StringIO(written("medline", MEMBERS, investigators=True).decode()))
    assert members == {"CN": [GROUP], "FIR": FULL, "IR": SHORT}
    records = Medline.parse(io.StringIO(written("medline", AUTHORS, Document(""), AUTHORS).decode()))
    assert list(records) == [{"FAU": FULL, "AU": SHORT, "SO": "a.txt"}] * 2


def test_pubmed():
    content = written("pubmed", MEMBERS, Document("none"), MEMBERS, investigators=True)
    root = valid(content, PUBMED)
    assert [[part.text for part in one] for one in root.find(".//InvestigatorList")] == [
        ["van der Hoeckel", "Walter E", "WE", "3rd"],
        ["Robledo Santamarta", "Nuria", "N"],
        ["Müller", "J-P", "JP"],
        ["Sutarmi"],
    ]
    assert root.xpath("//CollectiveName/@Investigators") == root.xpath("//InvestigatorList/@ID") == ["g1", "g2"]
    (article,) = Entrez.read(io.BytesIO(written("pubmed", AUTHORS)))["PubmedArticle"]
    assert article["MedlineCitation"]["Article"]["AuthorList"][2]["LastName"] == "Müller"


@pytest.mark.parametrize(("document", "group"), [(MEMBERS, GROUP), (AUTHORS, "Investigators")])
def test_a_deposit_has_its_group_among_the_authors(document, group):
    (article,) = etree.fromstring(written("pubmed-deposit", document, investigators=True)).iter("Article")
    assert article.findtext("AuthorList/Author/CollectiveName") == article.findtext(".//GroupName") == group
    first, *_, last = article.iter("IndividualName")
    assert [part.text for part in first] == ["Walter E", "van der Hoeckel", "III"]
    assert last.find("FirstName").get("EmptyYN") == "Y"


def test_jats_is_valid_and_reads_back():
    content = written("jats", MEMBERS, investigators=True)
    valid(content, JATS)
    (document,) = read_bytes(content, "out.xml")
    assert [(name.last, name.given, name.group) for name in document.marked[::2]] == [
        ("van der Hoeckel", "Walter E.", GROUP),
        ("Müller", "J.-P.", GROUP),
    ]


def test_csl():
    (item,) = json.loads(written("csl", MEMBERS))
    assert item["author"] == [
        {"literal": GROUP},
        {"family": "Hoeckel", "non-dropping-particle": "van der", "given": "Walter E.", "suffix": "III"},
        {"family": "Robledo Santamarta", "given": "Nuria"},
        {"family": "Müller", "given": "J.-P."},
        {"family": "Sutarmi"},
    ]


def test_bibtex():
    (authors,) = bibtex_authors(written("bibtex", MEMBERS))
    assert [(name.first, name.von, name.last, name.jr) for name in authors] == [
        ([], [], ["{Heart \\& Lung Group}"], []),
        (["Walter", "E."], ["van", "der"], ["Hoeckel"], ["III"]),
        (["Nuria"], [], ["{Robledo Santamarta}"], []),
        (["J.-P."], [], ["Müller"], []),
        ([], [], ["Sutarmi"], []),
    ]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[Åse <Østergaard>]", r"Østergaard, {\r{A}}se"),
        ("[J.-É. Ø. <Roe>]", r"Roe, J.-{\'E}. {\O}."),
        ("[Иван <Роев>]", r"Роев, {\relax И}ван"),
        ("[Hind <al-Mazrouki>]", "{al-Mazrouki}, Hind"),
        ("[Zoë <Álvarez-Roe>]", "{Álvarez-Roe}, Zoë"),
        ("[Ida <Roe-Álvarez>]", "Roe-Álvarez, Ida"),
    ],
)
def test_classic_bibtex_can_abbreviate_and_divide_every_name(marked, expected):
    assert f"author = {{{expected}}}" in written("bibtex", labelled(marked)).decode()


def test_no_documents_give_valid_files():
    assert valid(written("pubmed"), PUBMED).find(".//AuthorList") is None
    assert len(valid(written("jats"), JATS)) == 0
    assert json.loads(written("csl")) == []


ORCID = "0000-0002-1825-0097"
_IDA = replace(MEMBERS.names[0], affiliation="Ward 5, Oslo", role="chair", degrees="MD", orcid=ORCID)
DETAILED = replace(MEMBERS, names=(_IDA, *MEMBERS.names[1:]))


@pytest.mark.parametrize("format", sorted(FORMATS.keys() - {"xlsx"}))
def test_details_are_written_only_on_request(format):
    assert not re.search("Oslo|chair|MD", written(format, DETAILED, investigators=True).decode())
    content = written(format, DETAILED, investigators=True, affiliations=True).decode()
    assert content.count("Ward 5, Oslo") == (2 if format == "jsonl" else 1)  # joined, and one by one
    assert content.count(ORCID) == 1
    assert ("chair" in content) == (not format.startswith(("medline", "pubmed")))


def test_details_stand_in_each_formats_own_fields():
    files = {format: written(format, DETAILED, investigators=True, affiliations=True) for format in FORMATS}
    assert f"WE 3rd\nAUID- ORCID: {ORCID}\nIRAD- Ward 5, Oslo\nFIR" in files["medline"].decode()
    assert medline_records(written("medline", DETAILED, affiliations=True))[0]["AD"] == ["Ward 5, Oslo"]
    for one in (
        valid(files["pubmed"], PUBMED).find(".//Investigator"),
        etree.XML(files["pubmed-deposit"]).find(".//IndividualName"),
    ):
        assert one.findtext("AffiliationInfo/Affiliation") == "Ward 5, Oslo"
        assert one.findtext("Identifier[@Source='ORCID']") == ORCID
    contrib = valid(files["jats"], JATS).find(".//collab//contrib")
    stated = [contrib.findtext(tag) for tag in ("contrib-id", "degrees", "role")]
    assert stated == [f"https://orcid.org/{ORCID}", "MD", "chair"]


def test_several_affiliations_stay_several_and_jats_has_each_once():
    names = tuple(replace(name, affiliation="Oslo; Kano") for name in MEMBERS.names[:2])
    document = replace(MEMBERS, names=names, affiliations={"Oslo; Kano": ("Oslo", "Kano")})
    files = {one: written(one, document, document, investigators=True, affiliations=True) for one in FORMATS}
    assert files["medline"].count(b"IRAD- Oslo\nIRAD- Kano\n") == 4
    for root in (valid(files["pubmed"], PUBMED), valid_deposit(files["pubmed-deposit"])):
        assert root.xpath("//AffiliationInfo/Affiliation/text()") == ["Oslo", "Kano"] * 4
    for root in valid(files["jats"], JATS).findall("contrib-group"):
        affs = {aff.get("id"): aff.text for aff in root.iter("aff")}
        assert ([affs[rid] for rid in root.xpath(".//xref/@rid")], len(affs)) == (["Oslo", "Kano"] * 2, 2)


def record(*relations):
    """Ida Roe, an organisation, and then Tom Lee and Ana Paz, as far as there are relations for them."""
    document = labelled("[Ida <Roe>]; Food and Drug Agency; [Tom <Lee>]; [Ana <Paz>]")
    names = tuple(replace(name, relation=relation) for name, relation in zip(document.names, relations, strict=False))
    return replace(document, names=names, organisations=(Organisation(9, 29, "Food and Drug Agency", relations[0]),))


def test_an_organisation_stays_one_in_its_place():
    document, agency = record("author", None), "Food and Drug Agency"
    assert json.loads(written("csl", document))[0]["author"][1] == {"literal": agency}
    assert [name.last for name in bibtex_authors(written("bibtex", document))[0]] == [
        ["Roe"],
        [f"{{{agency}}}"],
        ["Lee"],
    ]
    assert f"Roe I\nCN  - {agency}\nFAU - Lee" in written("medline", document).decode()
    assert valid(written("jats", document), JATS).findtext(".//contrib[2]/collab") == agency
    assert valid(written("pubmed", document), PUBMED).findtext(".//Author[2]/CollectiveName") == agency
    assert etree.XML(written("pubmed-deposit", document)).findtext(".//Author[2]/CollectiveName") == agency


@pytest.mark.parametrize("format", ["table", "medline", "pubmed", "pubmed-deposit", "jats", "csl", "bibtex"])
def test_an_organisation_is_written_without_people_and_a_group_once(format):
    assert b"Food and Drug Agency" in written(format, replace(record("author"), names=()))
    twice = replace(MEMBERS, organisations=(Organisation(0, 1, GROUP),))
    assert format == "table" or written(format, twice) == written(format, MEMBERS)


def test_editors_and_translators_are_no_authors():
    document = record("author", "editor", "translator")
    (medline,) = medline_records(written("medline", document))
    assert [medline[tag] for tag in ("FAU", "FED", "GN")] == [["Roe, Ida"], ["Lee, Tom"], ["translator: Paz, Ana"]]
    (item,), (entry,) = json.loads(written("csl", document)), bibtex_entries(written("bibtex", document))
    assert [item[field][0]["family"] for field in ("author", "editor", "translator")] == ["Roe", "Lee", "Paz"]
    assert [entry[field][0].last for field in ("author", "editor", "translator")] == [["Roe"], ["Lee"], ["Paz"]]
    types = valid(written("jats", document), JATS).xpath("//@contrib-type")
    assert types == ["author", "author", "editor", "translator"]
    pubmed = valid(written("pubmed", document), PUBMED)
    assert pubmed.xpath("//LastName/text() | //GeneralNote/text()") == [
        "Roe",
        "editor: Lee, Tom",
        "translator: Paz, Ana",
    ]
    deposit = written("pubmed-deposit", document)
    assert etree.XML(deposit).xpath("//LastName/text()") == ["Roe"]
    assert b"<!-- editor: Lee, Tom -->" in deposit


def test_a_record_keeps_its_editors_and_investigators_apart():
    pubmed = valid(written("pubmed", record("editor", "editor", "investigator")), PUBMED)
    assert pubmed.xpath("//AuthorList[@Type='editors']//LastName/text()") == ["Roe", "Lee"]
    assert pubmed.xpath("//Investigator/LastName/text()") == ["Paz"]


WORK = {"id": "roe:2021", "title": "Salt & stroke", "year": "2021", "doi": "10.1000/a_b", "pmid": "123"}
RECORD = replace(AUTHORS, kind="record", fields={"record": WORK})


def test_a_record_keeps_its_title_and_identifiers():
    (medline,) = medline_records(written("medline", RECORD))
    assert [medline[tag] for tag in ("PMID", "DP", "TI", "LID")] == ["123", "2021", WORK["title"], "10.1000/a_b [doi]"]
    pubmed = valid(written("pubmed", RECORD), PUBMED)
    assert pubmed.xpath("(//PMID | //Year | //ArticleTitle | //ELocationID)/text()") == [
        "123",
        "2021",
        WORK["title"],
        WORK["doi"],
    ]
    item, _ = json.loads(written("csl", RECORD, RECORD))
    assert [item[key] for key in ("id", "title", "DOI", "issued")] == [
        "roe:2021",
        WORK["title"],
        WORK["doi"],
        {"date-parts": [[2021]]},
    ]
    first, second = bibtex_entries(written("bibtex", RECORD, RECORD))
    assert (first.key, second.key, first["title"], first["doi"]) == (
        "roe:2021",
        "document2",
        r"Salt \& stroke",
        WORK["doi"],
    )


@pytest.mark.parametrize("investigators", [False, True])
def test_deposit_and_csl_are_valid(investigators):
    documents = (
        RECORD,
        DETAILED,
        record("author", "editor", "investigator"),
        record("editor", "illustrator", "binder"),
    )
    valid_deposit(written("pubmed-deposit", *documents, investigators=investigators, affiliations=True))
    valid_csl(written("csl", *documents, investigators=investigators, affiliations=True))


def test_html_marks_the_parts_in_the_text():
    page = LexborHTMLParser(written("html", labelled("<b>[Ida <Roe>] & co")).decode())
    assert [page.css_first(selector).text() for selector in (".text", ".given", ".last")] == [
        "<b>Ida Roe & co",
        "Ida",
        "Roe",
    ]


def test_only_spreadsheets_join_names():
    with pytest.raises(OutputError, match="write csv or xlsx"):
        written("medline", AUTHORS, join="; ")


AWKWARD = st.lists(
    st.sampled_from([*"<>&{}\\%#,\"'=@-\n\r\t\x00\x0c\x1b\x85\ud800\uffff", " and ", "--", "]]>", "é", "x", "X", " "]),
    max_size=8,
).map("".join)


@pytest.mark.slow
@given(AWKWARD, AWKWARD, AWKWARD)
def test_no_text_breaks_any_format(given_names, last, other):
    text = f"A{given_names} B{last}"
    parts = (Part(0, len(given_names) + 1, "first"), Part(len(given_names) + 2, len(text), "last"))
    details = dict.fromkeys(DETAILS, other)
    document = Document(
        text + other,
        other,
        (Name(0, len(text), text, parts, group=f"G{other}", **details),),
        kind="record",
        fields={"record": dict.fromkeys(WORK, other)},
    )
    files = {format: written(format, document, document, investigators=True, affiliations=True) for format in FORMATS}
    assert len(valid(files["pubmed"], PUBMED).findall(".//Investigator")) == 2
    assert len(etree.fromstring(files["pubmed-deposit"]).findall(".//IndividualName")) == 2
    assert len(etree.fromstring(files["jats"]).findall(".//name")) == 2
    assert [len(record["FIR"]) for record in Medline.parse(io.StringIO(files["medline"].decode()))] == [1, 1]
    assert [len(authors) for authors in bibtex_authors(files["bibtex"])] == [2, 2]
    assert [len(item["author"]) for item in json.loads(files["csl"])] == [2, 2]
    assert len(LexborHTMLParser(files["html"].decode()).css(".text .last")) == 2
    cells = [cell for row in csv.reader(io.StringIO(files["csv"].decode(), newline="")) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert all(cell.data_type != "f" for row in load_workbook(io.BytesIO(files["xlsx"])).active for cell in row)


def test_undivided_names_are_refused_and_the_earlier_file_stays(tmp_path):
    (tmp_path / "a.nbib").write_text("earlier")
    with pytest.raises(OutputError, match="needs divided names"):
        write([AUTHORS, Document("Ida Roe", names=(Name(0, 7, "Ida Roe"),))], tmp_path / "a.nbib")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_the_extension_picks_the_format(tmp_path):
    assert [format_of(f"a{format.extension.upper()}") for format in FORMATS.values()] == list(FORMATS)
    write([AUTHORS], tmp_path / "a.bib.gz")
    assert gzip.decompress((tmp_path / "a.bib.gz").read_bytes()) == written("bibtex", AUTHORS)
