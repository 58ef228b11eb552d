"""XML and YAML with fields for names."""

import pytest
from recorded import ORCID, credited, only, outcomes, texts

DC = 'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:t="http://purl.org/dc/terms/"'
FIELDS = """<dc:title>On Bo Li</dc:title><dc:creator>Roe, Ida</dc:creator><t:creator>Roe, Ida</t:creator>
<dc:contributor>Vik, Jonas</dc:contributor><t:issued>1999</t:issued>"""
DSPACE = [
    ("contributor", "other", "Vik, Jonas"),
    ("contributor", "author", "Roe, Ida"),
    ("date", "accessioned", "2020-01-01T00:00:00Z"),
    ("date", "issued", "1999"),
    ("title", "alternative", "Li"),
    ("title", "none", "On Bo Li"),
]


def harvested(metadata):
    header = "<header><identifier>oai:1</identifier></header>"
    return f"<OAI-PMH><ListRecords><record>{header}<metadata>{metadata}</metadata></record></ListRecords></OAI-PMH>"


def dspace(field):
    return "".join(field.format(*each) for each in DSPACE)


@pytest.mark.parametrize(
    "content",
    [
        f"<anything {DC}>{FIELDS}</anything>",
        harvested(f"<qualifieddc {DC}>{FIELDS}</qualifieddc>"),
        f"""<RDF {DC}><Description><dc:title>On Bo Li</dc:title><dc:date>1999</dc:date><dc:creator><Seq><li>Roe, Ida
        </li></Seq></dc:creator><dc:contributor><Person><name>Vik, Jonas</name></Person></dc:contributor></Description>
        </RDF>""",
        "<dublin_core>" + dspace('<dcvalue element="{}" qualifier="{}">{}</dcvalue>') + "</dublin_core>",
        harvested("<dim>" + dspace('<field element="{}" qualifier="{}">{}</field>') + "</dim>"),
        harvested(
            '<element name="dc">'
            + dspace(
                '<element name="{}"><element name="{}"><element name="en"><field name="value">{}</field></element>'
                "</element></element>"
            )
            + "</element>"
        ),
    ],
)
def test_dublin_core_in_any_wrapper(content):
    document = only(content)
    assert (credited(document), document.notices) == ([("author", "Roe, Ida"), ("contributor", "Vik, Jonas")], ())
    assert document.record.items() >= {"title": "On Bo Li", "year": "1999"}.items()
    assert document.id == ("made#oai:1" if "OAI" in content else "made#1")


@pytest.mark.parametrize(
    ("dates", "year"),
    [
        (["2021-02-03T04:05:06Z", "2021-02-03T04:05:06Z", "2022-01"], "2022"),
        (["info:eu-repo/date/embargoEnd/1990-01-01", "2004", "1999-05-01"], "1999"),
        (["1999-01-01T08:00:00Z"], "1999"),
        (["2021-02-03T04:05:06Z", "2021-02-03T04:05:07Z"], None),
    ],
)
def test_a_deposit_is_not_the_publication(dates, year):
    assert only(harvested(f"<dc>{''.join(f'<date>{date}</date>' for date in dates)}</dc>")).record.get("year") == year


def test_an_article_that_carries_a_record_of_itself_is_still_an_article():
    document = only(f"<response {DC}><head>{FIELDS}</head><para>We thank Peter Okoro.</para></response>")
    assert (document.kind, document.notices) == ("page", ()) and "Peter Okoro" in document.text


def test_crossref():
    (book, chapter), _ = outcomes(
        f"""<doi_batch><head><depositor><depositor_name>Bo Li</depositor_name></depositor></head><body><book>
        <book_metadata><contributors><person_name contributor_role="editor"><given_name>Jonas</given_name>
        <surname>Vik</surname></person_name></contributors><titles><title>Fens</title></titles>
        <publication_date><year>1999</year></publication_date></book_metadata>
        <content_item><contributors><organization contributor_role="author">Blue Heron</organization>
        <person_name contributor_role="author"><given_name>Ida</given_name><surname>Roe</surname><suffix>Jr</suffix>
        <affiliations><institution><institution_name>Oslo</institution_name><institution_id>x</institution_id>
        </institution></affiliations><ORCID>https://orcid.org/{ORCID}</ORCID><alt-name><name><surname>Rø</surname></name>
        </alt-name></person_name></contributors><titles><title>Moss</title></titles><doi_data><doi>10.5555/m</doi>
        </doi_data><citation_list><citation><author>Okoro</author><doi>10.5555/o</doi></citation></citation_list>
        </content_item></book></body></doi_batch>"""
    )
    assert credited(book) == [("editor", "Vik, Jonas")]
    assert credited(chapter) == [("author", "Roe, Ida, Jr"), ("author", "Blue Heron")]
    assert (chapter.marked[0].affiliation, chapter.marked[0].orcid) == ("Oslo", ORCID)
    assert chapter.record == {"id": "10.5555/m", "title": "Moss", "year": "1999", "venue": "Fens", "doi": "10.5555/m"}


def test_datacite():
    document = only(
        f"""<resource xmlns="http://datacite.org/schema/kernel-4">
        <identifier identifierType="DOI">10.5555/m</identifier>
        <creators><creator><creatorName>Ida Roe</creatorName><givenName>Ida</givenName><familyName>Roe</familyName>
        <nameIdentifier nameIdentifierScheme="ISNI">0000 0001 2146 438X</nameIdentifier>
        <nameIdentifier nameIdentifierScheme="ORCID">{ORCID}</nameIdentifier></creator>
        <creator><creatorName>Vik, J.</creatorName><familyName>Vik</familyName></creator>
        <creator><creatorName nameType="Organizational">Peter Okoro</creatorName></creator></creators>
        <titles><title titleType="Subtitle">More</title><title>Moss</title></titles>
        <publicationYear>1999</publicationYear>
        <contributors><contributor contributorType="ContactPerson"><contributorName>Roe, Ida</contributorName>
        </contributor>
        <contributor contributorType="Editor"><contributorName>Li, Bo</contributorName></contributor></contributors>
        <relatedItems><relatedItem><creators><creator><creatorName>Aa, Ed</creatorName></creator></creators>
        </relatedItem></relatedItems></resource>"""
    )
    people = [("author", "Roe, Ida"), ("author", "Vik, J."), ("editor", "Li, Bo")]
    assert (credited(document), len(document.marked)) == ([*people, ("author", "Peter Okoro")], 3)
    assert (document.marked[0].orcid, document.record["title"], document.record["year"]) == (ORCID, "Moss", "1999")


def test_inspire():
    document = only(
        f"""<collaborationauthorlist xmlns:f="f" xmlns:c="c"><c:collaborations><c:collaboration><f:name>HERON</f:name>
        </c:collaboration></c:collaborations><c:organizations><f:Organization id="o"><f:name>Oslo</f:name>
        </f:Organization></c:organizations><c:authors><f:Person><f:name>Ida Roe</f:name><f:givenName>Ida</f:givenName>
        <f:familyName>Roe</f:familyName><c:authorNamePaper>I. Roe</c:authorNamePaper><c:authorAffiliations>
        <c:authorAffiliation organizationid="o"/></c:authorAffiliations><c:authorids><c:authorid source="INSPIRE">
        INSPIRE-00000012</c:authorid><c:authorid source="ORCID">{ORCID}</c:authorid></c:authorids></f:Person>
        <f:Person><f:givenName/><f:familyName>Vik</f:familyName><c:authorNamePaper>J. Vik</c:authorNamePaper>
        <c:authorids><c:authorid source="INSPIRE">INSPIRE-00000000</c:authorid></c:authorids></f:Person></c:authors>
        </collaborationauthorlist>"""
    )
    assert [(name.text, name.affiliation, name.orcid, name.author_id) for name in document.marked] == [
        ("Roe, Ida", "Oslo", ORCID, "INSPIRE:00000012"),
        ("J. Vik", None, None, None),
    ]
    assert [body.text for body in document.organisations] == ["HERON"]


CFF = f"""# Written by hand
title: Bo Li's mosses
cff-version: 1.2.0
date-released: 1999-03-04
identifiers: [{{type: url, value: x}}, {{type: doi, value: 10.5555/m}}]
authors: &all
  - &ida {{family-names: Roe, name-particle: van, given-names: Ida, name-suffix: Jr., orcid: "https://orcid.org/{ORCID}"}}
  - family-names: No
    given-names: Null
  - name: Blue Heron
contact: [*ida]
preferred-citation: {{title: Moss, journal: Fen Notes, authors: *all}}
"""


@pytest.mark.parametrize("name", ["CITATION.cff", "piped"])
def test_citation_cff(name):
    (software, article), _ = outcomes(CFF, name)
    expected = [("author", "van Roe, Ida, Jr."), ("author", "No, Null"), ("author", "Blue Heron")]
    assert (credited(software), credited(article), software.notices) == (expected, expected, ())
    assert software.record == {"title": "Bo Li's mosses", "year": "1999", "doi": "10.5555/m"}
    assert (software.marked[0].orcid, article.record["venue"]) == (ORCID, "Fen Notes")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("authors: [Ida Roe\ntitle: x", "malformed YAML"),
        ("authors: &a [{name: *a}]", "aliases"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("[" * 600, "nested"),
    ],
    ids=["broken", "circular", "doubling", "deep"],
)
def test_unsound_yaml_is_refused(content, cause):
    documents, (error,) = outcomes(content, "CITATION.cff")
    assert not documents and cause in error.cause


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", "<list><book><author>Roe, Ida</author><editor>Vik, Jonas</editor><title>Bo Li</title></book></list>"),
        (
            "a.xml",
            """<feed><entry><title>Bo Li</title><author><name>Roe, Ida</name><email>a@b</email></author>
            <editors><person last="Vik" first="Jonas"/></editors></entry></feed>""",
        ),
        (
            "a.xml",
            """<eprint><title>Bo Li</title><creators><item><name><family>Roe</family><given>Ida</given></name></item>
            </creators><editors><item><name><given>Jonas</given><family>Vik</family></name></item></editors></eprint>""",
        ),
        (
            "a.xml",
            """<Source><Title>Bo Li</Title><Author><Author><NameList><Person><Last>Roe</Last><First>Ida</First></Person>
            </NameList></Author><Editor><NameList><Person><Last>Vik</Last><First>Jonas</First></Person></NameList>
            </Editor></Author></Source>""",
        ),
        ("a.yml", "- title: Bo Li\n  author:\n  - {family: Roe, given: Ida}\n  editor: Vik, Jonas\n"),
    ],
)
def test_works_in_a_vocabulary_that_is_not_known(name, content):
    document = only(content, name)
    assert (credited(document), document.record["title"]) == (
        [("author", "Roe, Ida"), ("editor", "Vik, Jonas")],
        "Bo Li",
    )
    assert "names come only from its fields" in document.notices[0].cause


@pytest.mark.parametrize(
    ("name", "content", "marked"),
    [
        ("a.xml", "<staff><one><fullName>Ida Roe</fullName></one></staff>", []),
        (
            "a.xml",
            "<report><title>x</title><author>Li</author><c><forename>Ida</forename><surname>Roe</surname></c></report>",
            ["Ida Roe"],
        ),
        ("a.yaml", "- last_name: Roe\n  first_name: Ida\n", ["Ida Roe"]),
        ("a.yml", "- name: Ida Roe\n  room: 7\n", []),
        ("a.yml", "author: {{ site.owner }} [\n", []),
    ],
)
def test_other_fields_for_names_are_not_read_as_prose_without_a_word(name, content, marked):
    document = only(content, name)
    assert (document.kind, texts(document)) == ("page", marked)
    assert "has fields for names" in document.notices[0].cause


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", "title: Moss\nauthors: Ida Roe, Jonas Vik"),
        ("a.yml", "title: Moss\nauthors: Ida Roe and Jonas Vik"),
        ("a.yml", "title: Moss\nauthors: [Ida Roe, {name: Jonas Vik}]"),
        ("a.xml", "<work><title>Moss</title><authors><name>Ida Roe</name><name>Jonas Vik</name></authors></work>"),
    ],
)
def test_one_field_for_all_authors(name, content):
    assert texts(only(content, name)) == ["Ida Roe", "Jonas Vik"]


def test_yaml_without_such_fields_is_text():
    document = only("thanks: Ida Roe\n", "a.yml")
    assert (document.text, document.notices) == ("thanks: Ida Roe\n", ())
