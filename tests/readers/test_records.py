import json

import pymarc
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recorded import ORCID, credited, only, outcomes, texts

import cognomen
from cognomen import InputError
from cognomen.readers import read_bytes

TITLE = "What Harriet Oakes told Jonas Vik"
AUTHORS = [("author", "Røed", "Ida M.", None), ("author", "van der Aa", "Walter", "Jr.")]
BODY, EDITOR = "Heath and Moor Study Group", ("editor", "Okoro", "Peter", None)


def marc(*fields, utf8=True):
    """Each field is its tag and indicators, and then subfields that open with their code."""
    made = [
        pymarc.Field(tag[:3], pymarc.Indicators(*tag[3:].ljust(2)), [pymarc.Subfield(s[0], s[1:]) for s in subfields])
        for tag, *subfields in fields
    ]
    return pymarc.Record(fields=[pymarc.Field("001", data="r1"), *made], force_utf8=utf8)


MARC = marc(
    ("1001", "aRøed, Ida M.", "q(Ida Marie),", "d1901-1980,", "eauthor."),
    ("24510", f"a{TITLE} /", "cby Ida Røed."),
    ("264 1", "c©2019."),
    ("6001", "aOakes, Harriet."),
    ("7001", "aAa, Walter van der,", "cJr."),
    ("7001", "aRøed, Ida M.", "q(Ida Marie),", "d1901-1980.", "tLetters."),
    ("7102", f"a{BODY}."),
    ("7001", "aOkoro, Peter.", "4edt"),
)
CSL = {
    "id": "r1",
    "title": TITLE,
    "issued": {"date-parts": [[2019, 3]]},
    "author": [
        {"family": "Røed", "given": "Ida M."},
        {"family": "Aa", "non-dropping-particle": "van der", "given": "Walter", "suffix": "Jr."},
        {"literal": BODY},
    ],
    "editor": [{"family": "Okoro", "given": "Peter"}],
}
TEXTS = {
    "medline": f"""PMID- r1\nDP  - 2019 Mar\nTI  - What Harriet Oakes\n      told Jonas Vik
FAU - Røed, Ida M.\nAU  - Røed IM\nAD  - Anna Berg Hospital, Oslo.\nFAU - van der Aa, Walter Jr.
AU  - van der Aa W Jr\nCN  - {BODY}\nFED - Okoro, Peter\nED  - Okoro P\nFPS - Oakes, Harriet\n""",
    "pubmed": f"""<PubmedArticleSet><PubmedBookArticle><BookDocument><PMID>r1</PMID>
<ArticleTitle>What <i>Harriet Oakes</i> told Jonas Vik</ArticleTitle><PubDate><Year>2019</Year></PubDate><AuthorList>
<Author><LastName>Røed</LastName><ForeName>Ida M.</ForeName><Initials>IM</Initials></Author>
<Author ValidYN="N"><LastName>Roed</LastName></Author>
<Author><LastName>van der Aa</LastName><ForeName>Walter</ForeName><Suffix>Jr.</Suffix></Author>
<Author><CollectiveName>{BODY}</CollectiveName></Author></AuthorList><AuthorList Type="editors">
<Author><LastName>Okoro</LastName><ForeName>Peter</ForeName></Author></AuthorList>
</BookDocument></PubmedBookArticle></PubmedArticleSet>""",
    "ris": f"""Provider: a database\n\nTY  - JOUR\nID  - r1\nT1  - What Harriet Oakes\ntold Jonas Vik\nY1  - 2019/03//
AU  - Røed, Ida M.\nAU - van der Aa, Walter, Jr.\nAU  - {BODY}\nAD  - Anna Berg Hospital\nA2  - Okoro, Peter
ER  -\n""",
    "bibtex": f"""% Encoding: UTF-8\n@String{{ida = "R{{\\o}}ed, Ida M."}}\n@Book{{r1, Title = {{{{{TITLE}}}}},
year = 2019,
AUTHOR = ida # " and van der Aa, Jr., Walter AND
 {{{BODY}}} and others", editor = {{family=Okoro, given=Peter}}}}\n""",
    "web-of-science": f"""FN An export\nVR 1.0\nPT J\nAU Roed, IM\n   van der Aa, W\nAF Røed, Ida M.
   van der Aa, Walter, Jr.\nCA {BODY}\nBE Okoro, Peter\nTI What Harriet Oakes\n   told Jonas Vik
CR Vik J, 1999, NATURE\nPY 2019\nUT r1\nER\n\nEF\n""",
    "web-of-science-table": f"""PT\tAU\tBE\tAF\tCA\tTI\tPY\tUT
J\tRoed, IM; van der Aa, W\tOkoro, Peter\tRøed, Ida M.; van der Aa, Walter, Jr.\t{BODY}\t{TITLE}\t2019\tr1\t\n""",
    "endnote": f"""%0 Book\n%M r1\n%T {TITLE}\n%D 2019\n%A Røed, Ida M.\n%A van der Aa Jr., Walter\n%A {BODY},
%E Okoro, Peter\n""",
    "refworks": f"""RT Book, Whole\nID r1\nA1 Røed,Ida M.\nA1 van der Aa,Walter,Jr.\nA1 {BODY}\nT1 {TITLE}\nYR 2019
A2 Okoro,Peter\n""",
    "endnote-xml": f"""<xml><records><record><rec-number>r1</rec-number><contributors><authors>
<author><style>Røed, Ida M.</style></author><author>van der Aa, Walter, Jr.</author><author>{BODY},</author></authors>
<secondary-authors><author>Okoro, Peter</author></secondary-authors></contributors>
<titles><title>{TITLE}</title></titles><dates><year>2019</year></dates></record></records></xml>""",
    "mods": f"""<mods xmlns="http://www.loc.gov/mods/v3" ID="r1"><titleInfo><title>{TITLE}</title></titleInfo>
<name type="personal"><namePart type="given">Ida M.</namePart><namePart type="family">Røed</namePart></name>
<name type="personal"><namePart>van der Aa, Walter, Jr.</namePart><namePart type="date">1950-</namePart></name>
<name type="corporate"><namePart>{BODY}</namePart></name><originInfo><dateIssued>2019</dateIssued></originInfo>
<name><namePart>Okoro, Peter</namePart><role><roleTerm>edt</roleTerm></role></name>
<subject><name><namePart>Oakes, Harriet</namePart></name></subject></mods>""",
    "csl": json.dumps([CSL], indent=1, ensure_ascii=False),
    "marc-text": str(MARC),
    "marcxml": f"<collection>{pymarc.record_to_xml(MARC, namespace=True).decode()}</collection>",
}
FILES = {format: text.encode() for format, text in TEXTS.items()} | {"marc": MARC.as_marc()}


def people(document):
    return [(name.relation, name.last, name.given, name.suffix) for name in document.marked]


def ris(*names):
    (document,), _ = outcomes("TY  - JOUR\n" + "".join(f"AU  - {name}\n" for name in names) + "ER  - \n")
    return document


@pytest.mark.parametrize("format", FILES)
def test_a_record_is_a_document_of_its_people_alone(format):
    (document,) = cognomen.load().pipe(read_bytes(FILES[format], "export"))
    assert people(document) == [*AUTHORS, EDITOR]
    assert (document.id, document.names, document.notices) == ("export#r1", document.marked, ())
    assert document.fields["record"].items() >= {"id": "r1", "title": TITLE, "year": "2019"}.items()
    (body,) = document.organisations
    assert (document.text[body.start : body.end], body.text, body.relation) == (BODY, BODY, "author")


@pytest.mark.parametrize("format", TEXTS)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1252", "\n\n")])
def test_however_it_is_saved(format, encoding, line_end):
    content = TEXTS[format].replace("\n", line_end).encode(encoding)
    (document,), errors = outcomes(content, "export.txt", encoding=None if "utf" in encoding else encoding)
    assert (people(document), errors) == ([*AUTHORS, EDITOR], [])


@pytest.mark.parametrize("format", ["medline", "ris", "bibtex", "web-of-science", "endnote"])
def test_pasted_through_a_word_processor(format):
    start, rest = TEXTS[format][:60], TEXTS[format][60:]
    (document,), _ = outcomes(start + rest.replace(" - ", " – ").replace(" ", "\xa0"))
    assert people(document) == [*AUTHORS, EDITOR]


@pytest.mark.parametrize("format", ["medline", "ris", "bibtex", "web-of-science", "endnote", "marc-text", "marc"])
def test_joined_exports_keep_every_record_under_an_id_of_its_own(format):
    joint = b"\n" if format == "marc" else b"\xef\xbb\xbf"
    documents, errors = outcomes(joint.join([FILES[format]] * 2))
    assert ([document.id for document in documents], errors) == (["made#r1", "made#r1(2)"], [])
    assert people(documents[1]) == [*AUTHORS, EDITOR]


@pytest.mark.parametrize(
    ("format", "cut", "place"),
    [("ris", b"ER  -", "record 1"), ("bibtex", b"}}\n", "line 3"), ("marc", b"Okoro", "record 1")],
)
def test_a_broken_record_costs_that_record(format, cut, place):
    head, _, tail = FILES[format].rpartition(cut)
    documents, (error,) = outcomes(head + b"\n" + tail + FILES[format])
    assert ([people(document) for document in documents], error.place) == ([[*AUTHORS, EDITOR]], place)


@pytest.mark.parametrize("name", ["a.bib", "a.ris", "a.nbib"])
def test_a_file_without_records_says_so(name):
    with pytest.raises(InputError, match="holds no records"):
        list(read_bytes(b"We thank Ida Roe.", name))


def test_medline_gives_each_person_their_own_details():
    (document,), _ = outcomes(
        "PMID- 1\nAU  - Roe IM\nAD  - Oslo.\nFAU - Okoro, Peter\nAU  - Okoro P\nAUID- ORCID: 0000000218250097\n"
        "AD  - Lagos,\n      Nigeria.\nAD  - Accra.\nAU  - Ivanov II\nCN  - HERON Group\nLA  - eng\nAD  - Nowhere\n"
        "IR  - Vik J\nFIR - Vik, Jonas\nIRAD- Bergen\nIR  - Vik J\nFIR - Vik, Jonas\n"
    )
    assert [(name.text, name.affiliation, name.orcid, name.group) for name in document.marked] == [
        ("Roe, IM", "Oslo.", None, None),
        ("Okoro, Peter", "Lagos, Nigeria.; Accra.", "0000-0002-1825-0097", None),
        ("Ivanov, II", None, None, None),
        ("Vik, Jonas", "Bergen", None, "HERON Group"),
        ("Vik, Jonas", None, None, "HERON Group"),
    ]


def test_of_several_groups_only_the_stated_one_is_an_investigators():
    (text,), _ = outcomes("PMID- 1\nCN  - A Group\nFIR - Roe, Ida\nCN  - B Group\nLA  - eng\nFIR - Vik, Jonas\n")
    (xml,), _ = outcomes(
        """<PubmedArticle><MedlineCitation><AuthorList><Author><CollectiveName Investigators="a">A Group
        </CollectiveName></Author><Author><CollectiveName>B Group</CollectiveName></Author></AuthorList>
        <InvestigatorList ID="a"><Investigator><LastName>Roe</LastName><Initials>IM</Initials></Investigator>
        </InvestigatorList><InvestigatorList><Investigator><LastName>Vik</LastName></Investigator></InvestigatorList>
        </MedlineCitation></PubmedArticle>"""
    )
    assert [[name.group for name in document.marked] for document in (text, xml)] == [["A Group", None]] * 2
    assert (xml.marked[0].first, xml.marked[0].middle) == ("I", "M")


def test_a_name_that_the_record_does_not_divide_is_parsed_as_one():
    (document,) = cognomen.load().pipe([ris("Peter Okoro", "Roe IM", "Sutarmi")])
    assert [(name.relation, name.last) for name in document.names] == [
        ("author", last) for last in ("Okoro", "Roe", "Sutarmi")
    ]


def test_all_before_closing_initials_is_the_last_name():
    assert [(name.last, name.given) for name in ris("Tan Hoe L.-P.", "Roe I. M.").marked] == [
        ("Tan Hoe", "L.-P."),
        ("Roe", "I. M."),
    ]


def test_what_else_stands_in_a_field_for_one_name():
    document = ris(
        "Roe, Ida (Ida Marie), 1901-1980", "Vik, Jonas, V; Board, Bo", "et al.", "[No author name available]"
    )
    assert [name.text for name in document.marked] == ["Roe, Ida", "Vik, Jonas V", "Board, Bo"]
    bodies = ["University of Tarn, Eastfield", "IEEE", "Mothers for Lungs", "Tarn Water Board"]
    document = ris(*bodies, "Blue Heron,")
    assert ([body.text for body in document.organisations], document.marked) == ([*bodies, "Blue Heron"], ())


def test_commas_between_people_get_a_notice():
    document = ris("Ida Roe, Peter Okoro, Jonas Vik")
    assert [name.text for name in document.marked] == ["Ida Roe", "Peter Okoro", "Jonas Vik"]
    assert "read as 3" in document.notices[0].cause


@pytest.mark.parametrize(
    "field",
    [
        """['Røed, Ida', "O'Hara, Bo"]""",
        """[u'R\\xf8ed, Ida', u'O\\'Hara, Bo']""",
        """["R\\u00f8ed, Ida","O'Hara, Bo"]""",
        "Røed, Ida||O'Hara, Bo",
        "R&oslash;ed, Ida; O&#39;Hara, Bo",
        "Røed, Ida (Oslo; Bergen); O'Hara, Bo",
    ],
)
def test_a_list_that_a_script_put_into_one_field(field):
    document = ris(field)
    assert (texts(document), document.notices) == (["Røed, Ida", "O'Hara, Bo"], ())


@pytest.mark.parametrize(
    ("field", "lasts"),
    [
        ("Roe IM, Vik J", ["Roe", "Vik"]),
        ("Roe, I.M., Jr., van Vik, J.-P., Li, B.", ["Roe", "van Vik", "Li"]),
        ("Roe I.M., Vik J.", ["Roe", "Vik"]),
        ("I. M. Roe, J. Vik", ["Roe", "Vik"]),
        ("Roe, Ida M.", ["Roe"]),
        ("Ida Roe, FRCP", ["Roe"]),
        ("Roe, MD", ["Roe"]),
    ],
)
def test_commas_between_abbreviated_names(field, lasts, finder):
    (document,) = finder.pipe([ris(field)])
    assert ([name.last for name in document.names], document.notices) == (lasts, ())


def test_an_initial_may_be_a_second_surnames():
    document = ris("Robledo S., Nuria C.")
    assert texts(document) == ["Robledo S., Nuria C."] and "read as one" in document.notices[0].cause
    assert "read as 2" in ris("Roe I, Vik J").notices[0].cause


def test_what_a_field_for_one_name_states_of_its_bearer():
    document = ris("Roe, Ida (ed.)", "Vik, Jonas, translator", f"Li, Bo (https://orcid.org/{ORCID})", "Aa, Edwin (Ed)")
    assert [name.relation for name in document.marked] == ["editor", "translator", "author", "author"]
    assert (texts(document)[:3], document.marked[2].orcid) == (["Roe, Ida", "Vik, Jonas", "Li, Bo"], ORCID)


WORK = {"title": "Moss", "year": "1999", "venue": "Fen Notes", "doi": "10.5555/a(1)2", "pmid": "42"}
DOI = WORK["doi"]
DESCRIBED = {
    "medline": f"PMID- 42\nDP  - 1999\nTI  - Moss\nLID - {DOI} [doi]\nTA  - Fen N\nJT  - Fen Notes\n",
    "pubmed": f"""<PubmedArticle><MedlineCitation><PMID>42</PMID><Article><Journal><PubDate><Year>1999</Year></PubDate>
<Title>Fen Notes</Title></Journal><ArticleTitle>Moss</ArticleTitle><ELocationID EIdType="doi">{DOI}</ELocationID>
</Article></MedlineCitation></PubmedArticle>""",
    "ris-scopus": f"TY  - JOUR\nTI  - Moss\nT2  - Fen Notes\nPY  - 1999\nDO  - {DOI}\nC2  - 42\nDB  - Scopus\nER  - ",
    "ris-endnote": """TY  - JOUR\nTI  - Moss\nJO  - Fen Notes\nY2  - 2024\nDA  - 1999/03\nAN  - 42\nC2  - PMC7
DP  - NLM\nUR  - https://doi.org/10.5555/a%281%292\nER  - """,
    "bibtex": f"@article{{a, title={{Moss}}, date={{1999-03}}, journaltitle={{Fen Notes}}, doi={{{DOI}}}, pmid=42}}",
    "biblatex": f"""@article{{a, title="Moss", year=1999, booktitle="Fen Notes", url="https://doi.org/{DOI}",
eprint="42", eprinttype="pubmed"}}""",
    "web-of-science": f"PT J\nTI Moss\nSO Fen\n   Notes\nEA DEC 1999\nDI {DOI}\nPM 42\nER\n",
    "endnote": f"%0 Journal Article\n%T Moss\n%J Fen Notes\n%D 1999\n%R doi:{DOI}.\n%Z PMID: 42\n",
    "endnote-xml": f"""<xml><records><record><titles><title>Moss</title><secondary-title>Fen Notes</secondary-title>
</titles><dates><year>1999</year></dates><accession-num>42</accession-num><remote-database-name>PubMed
</remote-database-name><electronic-resource-num>{DOI}</electronic-resource-num></record></records></xml>""",
    "refworks": f"RT Journal Article\nJF Fen Notes\nDO {DOI}\nAN 42\nDB MEDLINE\nVO 3\nT1 Moss\nYR 1999\n",
    "csl": json.dumps(
        [CSL | {"title": "Moss", "issued": {"raw": "1999"}, "container-title": "Fen Notes", "DOI": DOI, "PMID": 42}]
    ),
    "mods": f"""<mods><titleInfo type="translated"><title>Moos</title></titleInfo><titleInfo><title>Moss</title>
</titleInfo><relatedItem type="otherVersion"><originInfo><dateIssued>1950</dateIssued></originInfo></relatedItem>
<relatedItem type="host"><titleInfo><title>Fen Notes</title></titleInfo><part><date>1999</date></part></relatedItem>
<identifier type="doi">{DOI}</identifier><identifier type="pmid">42</identifier></mods>""",
    "marc": marc(
        ("0247", f"a{DOI}", "2doi"),
        ("0247", "a42", "2pmid"),
        ("245", "aMoss."),
        ("264 4", "c©1997"),
        ("264 1", "c[1999]"),
        ("773", "tFen Notes."),
    ).as_marc(),
}


@pytest.mark.parametrize("format", DESCRIBED)
def test_what_a_record_says_of_its_work(format):
    assert only(DESCRIBED[format]).record.items() >= WORK.items()


def test_an_accession_number_is_a_pmid_only_in_pubmed():
    assert "pmid" not in only("TY  - JOUR\nAN  - 2004123\nDB  - Embase\nC2  - 77\nER  - ").record


@pytest.mark.parametrize(
    "content",
    [
        "@inbook{a, author = {Roe, Ida}, bookauthor = {Vik, Jonas and Roe, Ida}}",
        json.dumps([{"author": ["Roe, Ida"], "container-author": [{"family": "Vik", "given": "Jonas"}]}]),
        "PT S\nAF Roe, Ida\nBF Vik, Jonas\nTI Moss\nER\n",
        """<mods><name><namePart>Roe, Ida</namePart></name><relatedItem type="host"><name><namePart>Vik, Jonas
        </namePart></name></relatedItem></mods>""",
        "%0 Thesis\n%A Roe, Ida\n%Y Vik, Jonas\n",
    ],
)
def test_the_author_of_a_book_is_no_author_of_anothers_part_of_it(content):
    assert credited(only(content)) == [("author", "Roe, Ida"), ("contributor", "Vik, Jonas")]


@pytest.mark.parametrize("content", ["TY  - EDBOOK\nAU  - Roe, Ida\nER  - ", "%0 Edited Book\n%A Roe, Ida\n"])
def test_an_edited_books_first_names_are_its_editors(content):
    assert credited(only(content)) == [("editor", "Roe, Ida")]


@pytest.mark.parametrize(
    "content",
    [
        "RT Journal Article\nJF Fen Notes\nAB On Jonas Vik\nand others.\nVO 3\nA1 Roe, Ida\n",
        "Refworks Export Tagged Format\n\nTag legend\nRT=Reference Type\nA1=Authors\n*\n\nRT Book\nA1 Roe, Ida\n",
        "Search: moss\nSaved today\n\nPMID- 1\nFAU - Roe, Ida\nTI  - On Jonas Vik\n",
        "A note.\n" * 12 + "TY  - JOUR\nAU  - Roe, Ida\nER  - \n",
        "%A Roe, Ida\n%T On Jonas Vik\n%D 1999\n",
        "FN An export\nPT J\nAF Roe, Ida\nTI On Jonas Vik\nER\n",
        "=001  7\n=100  1\\$aRoe, Ida\n=245  10$aOn Jonas Vik\n",
        "This file was created with JabRef.\nEncoding: UTF-8\n\n@book{a, author = {Roe, Ida}}",
    ],
)
def test_records_are_known_however_they_open(content):
    assert credited(only(content, "export.txt")) == [("author", "Roe, Ida")]


def test_tagged_records_of_another_kind_are_told_of():
    assert "bibliographic records" in only("Record #1\nID: 7\nAU: Roe I\nTI: Moss\n", "a.txt").notices[0].cause
    prose = only("RT Hall spoke first.\nThen Ida Roe did.\nA1 was the road she took.\n", "a.txt")
    assert (prose.kind, prose.notices) == ("page", ())


def test_crossrefs_json():
    authors = [{"given": "Ida", "family": "Roe", "ORCID": f"http://orcid.org/{ORCID}"}, {"name": "Blue Heron"}]
    document = only(json.dumps({"status": "ok", "message": {"title": ["Moss"], "author": authors}}, indent=1))
    assert credited(document) == [("author", "Roe, Ida"), ("author", "Blue Heron")]
    assert (document.record, document.marked[0].orcid) == ({"title": "Moss"}, ORCID)


@pytest.mark.parametrize(
    ("subfields", "relation"),
    [
        (["eszerző", "4aut"], "author"),
        (["eauthor", "4edt"], "editor"),
        (["4ill", "4http://id.loc.gov/vocabulary/relators/aut"], "author"),
        (["eHerausgeberIn"], "editor"),
        (["etraducteur.", "4zzz"], "translator"),
        (["eed. and tr."], "editor"),
        (["ecalligrapher."], "calligrapher"),
        (["5DLC"], "contributor"),
        (["iContainer of (work):", "tMoss."], "contributor"),
        (["iSequel to (work):", "tMoss.", "4aut"], None),
        (["iContinuation of:", "tMoss."], None),
        (["tMoss."], None),
        (["iBased on a work by:"], None),
    ],
)
def test_marc_says_what_someone_did(subfields, relation):
    document = only(marc(("245", "aFens"), ("7001", "aVik, Jonas,", *subfields)).as_marc())
    assert credited(document) == ([(relation, "Vik, Jonas")] if relation else [])


@pytest.mark.parametrize(
    ("statement", "relations"),
    [
        ("Ida Roe ; edited by Jonas Vik.", ["author", "editor"]),
        ("Ida Roe, translated by Jonas Vik.", ["author", "translator"]),
        ("Ida Roe and Jonas Vik, editors.", ["editor", "editor"]),
        ("edited by Ida Roe, with a preface by Jonas Vik.", ["editor", "contributor"]),
        ("written and illustrated by Ida Roe and Jonas Vik.", ["author", "author"]),
    ],
)
def test_without_relators_the_statement_of_responsibility_tells(statement, relations):
    document = only(
        marc(("245", "aFens /", f"c{statement}"), ("7001", "aRoe, Ida."), ("7001", "aVik, Jonas.")).as_marc()
    )
    assert [name.relation for name in document.marked] == relations


def test_a_code_outranks_a_term_in_mods():
    roles = '<role><roleTerm type="text">szerkesztő</roleTerm><roleTerm type="code">edt</roleTerm></role>'
    assert credited(only(f"<mods><name><namePart>Roe, Ida</namePart>{roles}</name></mods>")) == [("editor", "Roe, Ida")]


def test_a_catalogues_numbers_for_people():
    roe = ("1001", "aRoe, Ida", "0(DE-588)1234X", f"1https://orcid.org/{ORCID}")
    document = only(marc(roe, ("7001", "aVik, Jonas", "0https://id.loc.gov/authorities/names/n123")).as_marc())
    assert [(name.author_id, name.orcid) for name in document.marked] == [
        ("DE-588:1234X", ORCID),
        ("id.loc.gov:n123", None),
    ]


def test_marcedits_mnemonics():
    heading = "=LDR  00000nam  2200000   4500\n=100  1\\$a{}\n".format
    document = only(heading("Dvo{caron}r{acute}ak-{Ostrok}st, Ren{eacute}e"))
    assert (texts(document), document.notices) == (["Dvořák-Øst, Renée"], ())
    assert "mnemonic" in only(heading("Ro{zzz}e, Ida")).notices[0].cause


def test_marc_in_each_encoding():
    plain = marc(("1001", "aRen##e, Ida"), ("245", "aA title"), utf8=False).as_marc()
    plain = plain[:9] + b" " + plain[10:]
    for letter, encoding in [(b"\xe2e", None), ("é".encode(), None), ("é".encode(), "utf-8")]:
        (document,), _ = outcomes(plain.replace(b"##", letter), encoding=encoding)
        assert document.marked[0].last == "Renée"
    (document,), _ = outcomes(plain.replace(b"##", b"\xe9\xe9"), encoding="latin-1")
    assert document.marked[0].last == "Renéée"


def test_marc_that_cannot_be_read_by_its_headings():
    (document,), _ = outcomes(marc(("245", "aA title /", "cby Ida Roe.")).as_marc())
    assert "by Ida Roe" in document.notices[0].cause
    _, (error,) = outcomes(marc(("200", "aUn titre"), ("700", "aRoe", "bIda")).as_marc())
    assert "UNIMARC" in error.cause


@pytest.mark.parametrize("name", ["made", "made.md", "made.json"])
@pytest.mark.parametrize("format", TEXTS)
def test_records_are_read_out_of_a_code_fence(format, name):
    fenced = only(f"\n```{format}\r\n{TEXTS[format]}\r\n```\n", name)
    assert (people(fenced), fenced.notices) == (people(only(TEXTS[format])), ())


@pytest.mark.parametrize("name", ["made", "made.md"])
@pytest.mark.parametrize("format", ["csl", "bibtex"])
def test_records_among_prose_get_a_notice(format, name):
    (notice,) = only(f"Here they are:\n\n```\n{TEXTS[format]}\n```\n", name).notices
    assert "searched as prose" in notice.cause


def test_other_code_in_a_fence_is_text():
    document = only("```\nprint('Ida Roe')\n```", "made.md")
    assert (document.text, document.notices) == ("print('Ida Roe')", ())


@pytest.mark.parametrize(
    ("field", "is_noted"),
    [("Ida Roe, Jonas Vik", True), ("Ida Roe / Jonas Vik", True), ("Ibarrola Sainz, Marta Elena", False)],
)
def test_two_people_in_a_field_for_one_get_a_notice(field, is_noted, finder):
    (document,) = finder.pipe(finder.pipe([ris(field)]))
    assert len(document.names) == 1
    assert [field in notice.cause for notice in document.notices] == [True] * is_noted


@pytest.mark.parametrize("format", ["medline", "pubmed", "bibtex", "csl"])
def test_our_own_exports_are_read_back(format, tmp_path):
    (document,) = cognomen.load().pipe([ris("Røed, Ida", "van der Aa, Walter, Jr", BODY)])
    cognomen.write([document] * 2, tmp_path / "out", format)
    again = list(cognomen.read(tmp_path / "out"))
    assert [people(each) for each in again] == [people(document)] * 2
    assert [body.text for body in again[1].organisations] == [BODY]


FILLINGS = [
    b"",
    b"\n",
    b",",
    b"{",
    b"}",
    b"\\",
    b"\x1d",
    b"\x1e",
    b"\x1f",
    b"\xc2\x85",
    b"\xff",
    b"$",
    b" - ",
    b"9",
    b'"',
]


@given(st.sampled_from(sorted(FILES)), st.data())
def test_damage_anywhere_gives_sound_documents_or_a_message(format, data):
    sample = FILES[format]
    start, length = data.draw(st.integers(0, len(sample))), data.draw(st.integers(0, 12))
    documents, errors = outcomes(sample[:start] + data.draw(st.sampled_from(FILLINGS)) + sample[start + length :])
    assert documents or errors
    assert all(error.source == "made" and ";" in error.cause for error in errors)
    for document in documents:
        spans = (*document.marked, *document.organisations)
        assert all(document.text[span.start : span.end] == span.text for span in spans)


def test_binary_marc_that_was_edited_as_text_is_refused_and_not_cut_short():
    record = marc(("1001", "aO'Hara, Peter"), ("7001", "aVik, Jonas")).as_marc()
    (kept,), (error,) = outcomes(record.replace(b"'", "’".encode()) + record)
    assert kept.text == "O'Hara, Peter\nVik, Jonas"
    assert (error.place, "damaged" in error.cause) == ("record 1", True)
