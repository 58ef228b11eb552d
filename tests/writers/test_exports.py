"""Each format is read back by someone else's parser."""

import csv
import gzip
import io
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import bibtexparser
import pytest
from bibtexparser.middlewares import SeparateCoAuthors, SplitNameParts
from Bio import Entrez, Medline
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from markup import labelled
from openpyxl import load_workbook
from selectolax.lexbor import LexborHTMLParser

from cognomen import Document, Name, OutputError, Part, write
from cognomen.readers import read_bytes
from cognomen.writers import FORMATS, format_of

GROUP = "Heart & Lung Group"
AUTHORS = labelled(
    "[Walter E. <van der Hoeckel> {III}], [<Robledo Santa-\nmarta>, Nuria], [J.-P. <Mu¨l\u00adler*>], [Sutarmi]",
    "a.txt",
)
MEMBERS = replace(AUTHORS, names=tuple(replace(name, group=GROUP) for name in AUTHORS.names))
FULL = ["van der Hoeckel, Walter E 3rd", "Robledo Santamarta, Nuria", "Müller, J-P", "Sutarmi"]
SHORT = ["van der Hoeckel WE 3rd", "Robledo Santamarta N", "Müller JP", "Sutarmi"]


def written(format, *documents, **options):
    out = io.BytesIO()
    write(documents, out, format, **options)
    return out.getvalue()


def valid(content, dtd):
    root = etree.fromstring(content)
    shipped(dtd).assertValid(root)
    return root


@cache
def shipped(dtd):
    folder = Path(Entrez.__file__).parent / "DTDs"

    class Flat(etree.Resolver):  # Biopython keeps all the modules in one folder
        def resolve(self, url, public_id, context):
            file = folder / url.rpartition("/")[2]
            return self.resolve_filename(str(file), context) if file.exists() else self.resolve_string(" ", context)

    parser = etree.XMLParser(load_dtd=True, no_network=True, resolve_entities=True)
    parser.resolvers.add(Flat())
    return etree.fromstring(f'<!DOCTYPE a SYSTEM "{dtd}"><a/>', parser).getroottree().docinfo.externalDTD


def bibtex_authors(content):
    library = bibtexparser.parse_string(content.decode(), append_middleware=[SeparateCoAuthors(), SplitNameParts()])
    assert not library.failed_blocks
    return [entry["author"] for entry in library.entries]


def test_medline():
    (members,) = Medline.parse(io.StringIO(written("medline", MEMBERS, investigators=True).decode()))
    assert members == {"CN": [GROUP], "FIR": FULL, "IR": SHORT}
    records = Medline.parse(io.StringIO(written("medline", AUTHORS, Document(""), AUTHORS).decode()))
    assert list(records) == [{"FAU": FULL, "AU": SHORT, "SO": "a.txt"}] * 2


def test_pubmed():
    content = written("pubmed", MEMBERS, Document("none"), MEMBERS, investigators=True)
    root = valid(content, "pubmed_250101.dtd")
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
    valid(content, "JATS-archivearticle1-3-mathml3.dtd")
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


def test_html_marks_the_parts_in_the_text():
    page = LexborHTMLParser(written("html", labelled("<b>[Ida <Roe>] & co")).decode())
    assert [page.css_first(selector).text() for selector in (".text", ".given", ".last")] == [
        "<b>Ida Roe & co",
        "Ida",
        "Roe",
    ]


ROWS = [
    replace(labelled("[Ida <Roe>]; [Peter <Okoro>]", "a#2"), fields={"row": {"last": "=1+1", "n": -5}}),
    Document("", "a#3", fields={"row": {"last": "@x", "n": "-5+1"}}),
    Document("", "b#2", fields={"row": {"+other": "\x0c"}}),
]


def test_csv_keeps_rows_and_columns_and_defuses_formulas():
    rows = list(csv.DictReader(io.StringIO(written("csv", *ROWS).decode())))
    assert [(row["last (input)"], row["n"], row["'+other"], row["last"]) for row in rows] == [
        ("'=1+1", "-5", "", "Roe"),
        ("'=1+1", "-5", "", "Okoro"),
        ("'@x", "'-5+1", "", ""),
        ("", "", " ", ""),
    ]
    assert written("csv", *ROWS, bom=True) == b"\xef\xbb\xbf" + written("csv", *ROWS)


def test_xlsx_keeps_text_as_text_and_cuts_nothing():
    sheet = load_workbook(io.BytesIO(written("xlsx", *ROWS))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2][:2]] == [("=1+1", "s"), (-5, "n")]
    with pytest.raises(OutputError, match="Excel's limits"):
        written("xlsx", Document("", fields={"row": {"long": "x" * 40_000}}))


AWKWARD = st.lists(
    st.sampled_from([*"<>&{}\\%#,\"'=@-\n\r\t\x00\x0c\x1b\x85\ud800\uffff", " and ", "--", "]]>", "é", "x", "X", " "]),
    max_size=8,
).map("".join)


@given(AWKWARD, AWKWARD, AWKWARD)
def test_no_text_breaks_any_format(given_names, last, other):
    text = f"A{given_names} B{last}"
    parts = (Part(0, len(given_names) + 1, "first"), Part(len(given_names) + 2, len(text), "last"))
    document = Document(text + other, other, (Name(0, len(text), text, parts, group=f"G{other}"),))
    files = {format: written(format, document, document, investigators=True) for format in FORMATS}
    assert len(valid(files["pubmed"], "pubmed_250101.dtd").findall(".//Investigator")) == 2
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
