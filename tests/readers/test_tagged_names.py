import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.readers import read_bytes


def read(xml):
    (document,) = read_bytes(f'<?xml version="1.0"?><root>{xml}</root>'.encode(), "a.xml")
    return document


def marked(xml):
    return [(name.given, name.last, name.suffix) for name in read(xml).marked if name.confidence == 1]


@pytest.mark.parametrize(
    "xml",
    [
        "<person_name><given_name>Ida M.</given_name><surname>van Roe</surname><suffix>Jr</suffix></person_name>",
        '<a xmlns:c="c"><c:given-name>Ida M.</c:given-name><c:surname>van Roe</c:surname><c:suffix>Jr</c:suffix></a>',
        "<personname><firstname>Ida</firstname><othername>M.</othername><surname>van Roe</surname>"
        "<lineage>Jr</lineage></personname>",
        "<persName><forename>Ida</forename> <forename>M.</forename><nameLink>van</nameLink><surname>Roe</surname>"
        "<genName>Jr</genName></persName>",
        "<Autor><Nachname>van Roe</Nachname><Vorname>Ida M.</Vorname><Suffix>Jr</Suffix><Ort>Bonn</Ort></Autor>",
        "<creator><creatorName>van Roe, Ida</creatorName><givenName>Ida M.</givenName><initials>IM</initials>"
        "<familyName>van Roe</familyName><suffix>Jr</suffix></creator>",
        "<string-name><prefix>Dr</prefix> <surname>van Roe<sup>a</sup></surname>, <given-names>Ida M.</given-names>, "
        "<suffix>Jr</suffix>, <degrees>MD</degrees></string-name>",
    ],
)
def test_a_whole_name_in_any_vocabulary(xml):
    assert marked(xml) == [("Ida M.", "van Roe", "Jr")]
    assert read(xml).text.count("Roe") == 1


@pytest.mark.parametrize(
    "xml",
    [
        "<a><surname>Roe</surname>, <forename>Ida</forename> and <forename>Bo</forename> <surname>Xu</surname></a>",
        "<a><surname>Roe</surname><forename>Ida</forename><surname>Xu</surname><forename>Bo</forename></a>",
        "<persName><given>Ida</given> <family>Roe</family>, <given>Bo</given> <family>Xu</family></persName>",
    ],
)
def test_two_people_in_one_element_stay_two(xml):
    assert marked(xml) == [("Ida", "Roe", None), ("Bo", "Xu", None)]


@pytest.mark.parametrize(
    ("xml", "text", "parts"),
    [
        ("<string-name>Ida <surname>Roe</surname></string-name>", "Ida Roe", [("Roe", "last")]),
        ("<string-name><surname>Roe</surname>, I. M.</string-name>", "Roe, I. M.", [("Roe", "last")]),
        ("<string-name>Bo Xu <suffix>Jr</suffix></string-name>", "Bo Xu Jr", [("Jr", "suffix")]),
        ("<persName>Ida Roe</persName>", "Ida Roe", []),
        ("<a><etunimi>Ida</etunimi><surname>Roe</surname><city>Oslo</city></a>", "Ida Roe", [("Roe", "last")]),
        (
            "<a><given>Ida</given><infix>van</infix><family>Roe</family></a>",
            "Ida van Roe",
            [("Ida", "given"), ("Roe", "last")],
        ),
    ],
)
def test_a_partly_tagged_name_keeps_its_text_and_is_left_to_the_model(xml, text, parts, finder):
    document = read(xml)
    (name,) = document.marked
    assert (name.text, name.confidence) == (text, None)
    assert [(document.text[start:end], role) for start, end, role in name.parts] == parts
    (found,) = next(finder.pipe([document])).names
    assert found.given and found.last and found.text == text


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ("<plant><family>Rosaceae</family><genus>Rosa</genus></plant>", "Rosaceae Rosa"),
        ("<pages><first>1</first><last>9</last></pages>", "1 9"),
        ("<p>We thank Ida <surname>Roe</surname> warmly.</p>", "We thank Ida Roe warmly."),
        ("<string-name>Ida Roe and Bo Xu</string-name>", "Ida Roe and Bo Xu"),
        ("<henkilo><etu>Ida</etu><suku>Roe</suku></henkilo>", "Ida\tRoe"),
        ("<history><annotation>By Ida Roe.</annotation></history>", "By Ida Roe."),
    ],
)
def test_what_is_no_whole_name_is_only_text(xml, text):
    assert (read(xml).text, read(xml).marked) == (text, ())


def test_the_eastern_style_puts_the_surname_first():
    assert marked('<string-name name-style="eastern">Varga Dénes</string-name>') == [("Dénes", "Varga", None)]


def test_of_a_names_forms_the_latin_and_primary_one_is_read():
    forms = "<name><surname>林</surname><given-names>明</given-names></name><string-name>Minnie Lin</string-name>"
    forms += '<name specific-use="primary"><surname>Lin</surname><given-names>Ming</given-names></name>'
    assert read(f"<name-alternatives>{forms}</name-alternatives>").text == "Ming Lin"


def test_crossrefs_affiliation_and_orcid():
    (name,) = read("""<person_name><given_name>Ida</given_name><surname>Roe</surname><affiliation>Oslo</affiliation>
        <ORCID>https://orcid.org/0000-0002-1825-0097</ORCID></person_name>""").marked
    assert (name.text, name.affiliation, name.orcid) == ("Ida Roe", "Oslo", "0000-0002-1825-0097")


TAGS = st.sampled_from("surname given-names suffix string-name name contrib collab aff p x sup table tr td ref".split())
TREES = st.recursive(
    st.sampled_from(["Q", "Q Q", " ", ", ", " and ", ""]),
    lambda inner: st.builds(lambda tag, children: f"<{tag}>{''.join(children)}</{tag}>", TAGS, st.lists(inner)),
)


@given(TREES)
def test_no_text_is_lost_and_names_lie_apart_within_it(xml):
    document = read(xml)
    assert document.text.count("Q") == xml.count("Q")
    assert all(document.text[name.start : name.end] == name.text for name in document.marked)
    assert all(one.end <= other.start for one, other in zip(document.marked, document.marked[1:], strict=False))
