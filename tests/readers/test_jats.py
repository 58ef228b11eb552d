import pytest

from cognomen import InputError
from cognomen.readers import read_bytes

DOCTYPE = '<!DOCTYPE article PUBLIC "-//NLM//DTD JATS//EN" "JATS-archivearticle1.dtd">'


def read(xml, encoding="utf-8"):
    (document,) = read_bytes(xml.encode(encoding), "made")
    return document


def name(last, given):
    return f"<name><surname>{last}</surname>\n<given-names>{given}</given-names></name>"


@pytest.mark.parametrize("prolog", [DOCTYPE, "", '\n<?xml version="1.0" encoding="UTF-8"?>'])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_entities_and_any_encoding(prolog, encoding):
    assert read(f"{prolog}<article><back><p>Renée M&uuml;ller &amp; co</p></back></article>", encoding).text == (
        "Renée Müller & co"
    )


def test_marked_names_are_taken_as_marked_and_the_model_reads_the_rest(finder):
    marked = "<string-name><surname>Mary</surname>, <given-names>Smith J.-P.</given-names></string-name>"
    document = read(f"<article><back><p>We thank {marked} and Peter Okoro<xref>1</xref>.</p></back></article>")
    (found,) = finder.pipe([document])
    assert [(n.text, n.first, n.middle, n.last) for n in found.names] == [
        ("Mary, Smith J.-P.", "Smith", "J.-P.", "Mary"),
        ("Peter Okoro", "Peter", None, "Okoro"),
    ]


def test_blocks_and_members_whether_nested_or_listed_apart():
    document = read(f"""<article><front><article-meta><contrib-group>
        <contrib>{name("Quill", "Ada")}<xref ref-type="aff">a</xref></contrib>
        <contrib><collab>for the <italic>ONE</italic> Group<xref>*</xref>
            <contrib-group><contrib>{name("Roe", "Ida")}</contrib></contrib-group></collab></contrib>
        <contrib id="g"><collab>TWO Group</collab></contrib></contrib-group>
        <contrib-group content-type="collab-list"><contrib rid="g">{name("Okoro", "Peter")}</contrib></contrib-group>
        </article-meta></front><back><ref-list><ref><element-citation>
        {name("Okabe", "HT")}{name("Lind", "M")}<source>Trials</source></element-citation></ref></ref-list></back>
        </article>""")
    kinds = {document.text[block.start : block.end]: block.kind for block in document.blocks}
    assert (kinds["Ada Quill ᵃ"], kinds["Ida Roe"], kinds["Okabe HT, Lind M, Trials"]) == (
        "byline",
        "members",
        "reference",
    )
    assert [(n.last, n.group) for n in document.marked[:3]] == [
        ("Quill", None),
        ("Roe", "ONE Group"),
        ("Okoro", "TWO Group"),
    ]


@pytest.mark.parametrize(
    "template",
    [
        '<!DOCTYPE article [<!ENTITY x SYSTEM "{}">]><article><p>&x;</p></article>',
        '<!DOCTYPE article [<!ENTITY % p SYSTEM "{}"> %p;]><article><p>&x;</p></article>',
        '<!DOCTYPE article SYSTEM "{}"><article><p>&x;</p></article>',
    ],
)
def test_other_files_are_never_read(template, tmp_path):
    (tmp_path / "other").write_text('<!ENTITY x "Ida Roe">' if "x SYSTEM" not in template else "Ida Roe")
    with pytest.raises(InputError) as refusal:
        read(template.format((tmp_path / "other").as_uri()))
    assert "Ida Roe" not in str(refusal.value)


def test_refusals():
    laughs = "".join('<!ENTITY e{} "{}">'.format(n + 1, f"&e{n};" * 10) for n in range(10))
    for xml, cause in [
        (f"{DOCTYPE}<article>\n<p>Ida Roe</article>", "malformed XML.*line 2"),
        (f"{DOCTYPE}{'<sec>' * 3000}{'</sec>' * 3000}", "parser's limits"),
        (f'<!DOCTYPE a [<!ENTITY e0 "ha">{laughs}]><a>&e10;</a>', "parser's limits"),
    ]:
        with pytest.raises(InputError, match=cause):
            read(xml)


def test_the_deepest_nesting_that_the_parser_allows_is_read():
    assert read(f"{DOCTYPE}{'<sec>' * 254}<p>Ida Roe</p>{'</sec>' * 254}").text == "Ida Roe"


def article(front="", rest=""):
    return f"<article><front><article-meta>{front}</article-meta></front>{rest}</article>"


def listing(*contribs):
    return f"<contrib-group>{''.join(f'<contrib>{contrib}</contrib>' for contrib in contribs)}</contrib-group>"


def members(xml):
    document = read(xml)
    blocks = [block for block in document.blocks if block.kind == "members"]
    return [(n.last, n.group) for n in document.marked if any(b.start <= n.start < b.end for b in blocks)]


IDA, ADA = name("Roe", "Ida"), name("Quill", "Ada")


@pytest.mark.parametrize(
    ("collab", "group"),
    [
        ("<institution>ONE Network</institution>", "ONE Network"),
        ("the CO<sub>2</sub>T<sup>3</sup> and <abbrev>ONE</abbrev> Group<sup>a</sup>", "CO2T3 and ONE Group"),
        ("ONE Group<aff>Oslo</aff><email>a@b.c</email>", "ONE Group"),
    ],
)
def test_a_groups_name_keeps_its_inline_markup(collab, group):
    assert members(article(listing(f"<collab>{collab}{listing(IDA)}</collab>"))) == [("Roe", group)]


def test_a_group_named_again_heads_its_members_but_one_within_the_byline_does_not():
    group = "<collab>ONE Team</collab>"
    assert members(article(listing(ADA, group) + listing(group) + listing(IDA))) == [("Roe", "ONE Team")]
    assert members(article(listing(ADA) + listing(group) + listing(IDA))) == []


def test_a_sub_article_is_read_but_adds_no_members():
    again = (
        f"<sub-article><front-stub>{listing(f'<collab>Grupo ONE{listing(IDA)}</collab>')}</front-stub></sub-article>"
    )
    xml = article(listing(f"<collab>ONE Group{listing(IDA)}</collab>"), again)
    assert (members(xml), read(xml).text.count("Ida Roe")) == ([("Roe", "ONE Group")], 2)


def test_details_in_the_markup_are_put_on_the_name():
    ida = f"""<contrib-id contrib-id-type="orcid">https://orcid.org/0000-0002-1825-009X</contrib-id>{IDA}
        <degrees>MD</degrees><degrees>PhD</degrees><role>Chair</role><xref ref-type="aff" rid="a b">1,3</xref>"""
    ada = f"{ADA}<aff><institution>Fjord Clinic</institution><country>Norway</country><email>a@b.c</email></aff>"
    affiliations = """<aff id="a"><label>1</label><institution-id>7</institution-id>Oslo</aff>
        <aff id="b"><sup>2</sup>Lagos, and <sup>3</sup>Lyon 2<sup>nd</sup> Ward</aff>"""
    document = read(article(listing(ida, ada, name("Xu", "Bo")) + affiliations))
    assert [(n.affiliation, n.role, n.degrees, n.orcid) for n in document.marked] == [
        ("Oslo; Lyon 2nd Ward", "Chair", "MD, PhD", "0000-0002-1825-009X"),
        ("Fjord Clinic, Norway", None, None, None),
        (None, None, None, None),
    ]


def test_a_lists_only_affiliation_is_everyones():
    xml = article(listing(IDA, ADA).replace("</contrib-group>", "<aff>Oslo</aff></contrib-group>"))
    assert [name.affiliation for name in read(xml).marked] == ["Oslo", "Oslo"]


def test_several_articles_are_several_documents():
    xml = f"<pmc-articleset>{article(listing(IDA))}{article(listing(ADA))}{{}}</pmc-articleset>".format
    texts = [[(one.id, one.text) for one in read_bytes(xml(around).encode(), "a.xml")] for around in ("", "<p>Bo</p>")]
    assert texts[0] == [("a.xml#1", "Ida Roe"), ("a.xml#2", "Ada Quill")]
    assert texts[1] == [*texts[0], ("a.xml", "Bo")]


def test_supplements_and_printed_metadata_stay_visible():
    meta = "<custom-meta><meta-name>{}</meta-name><meta-value>{}</meta-value></custom-meta>".format
    supplement = '<supplementary-material><media xmlns:x="http://www.w3.org/1999/xlink" x:href="members.docx"/>'
    xml = article(
        meta("Data Availability", "Ask Bo.") + meta("status", "live"), f"{supplement}</supplementary-material>"
    )
    assert read(xml).text == "Data Availability\nAsk Bo.\nSupplementary file: members.docx"


def test_a_reference_given_twice_is_read_once():
    forms = f"<mixed-citation>Roe Ida</mixed-citation><element-citation>{IDA}<etal/></element-citation>"
    document = read(article(rest=f"<ref><citation-alternatives>{forms}</citation-alternatives></ref>"))
    assert (document.text, len(document.marked)) == ("Roe Ida, et al", 1)
