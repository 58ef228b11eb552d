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
