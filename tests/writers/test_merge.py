"""Members go into a publisher's own file, which otherwise stays as it was."""

import re
from dataclasses import replace

import pytest
from exported import JATS, JOURNAL, PUBMED, needs_schemas, valid, valid_deposit, written
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from markup import labelled

from cognomen import InputError
from cognomen.writers.merge import check_record, merge

GROUP = "MARLOWE Trial Group"
BYLINE = "<contrib contrib-type='author'><name><surname>Okabe</surname></name></contrib>"
COLLAB = "<contrib contrib-type='author' id='g'><collab>The <italic>MARLOWE</italic> Trial Group</collab></contrib>"
AUTHOR = f"<Author><CollectiveName>{GROUP}</CollectiveName></Author>"


def members(marked="[Ida <Roe>], [Tom J. <Müller>]", group=GROUP, id="list.txt", **details):
    document = labelled(marked, id)
    return replace(document, names=tuple(replace(name, group=group, **details) for name in document.names))


def jats(contribs=BYLINE + COLLAB, after="", title="Early feeding after stroke", doi="10.1000/one"):
    group = f"<contrib-group>{contribs}</contrib-group>" if contribs else ""
    return (
        f"<article><front><article-meta>\n  <article-id>{doi}</article-id><!-- checked -->\n"
        f"  <title-group><article-title>{title}</article-title></title-group>\n  {group}{after}\n"
        "  <abstract><p>A &#x2013; <![CDATA[b]]> <bold >c</bold><?page 2?></p></abstract>\n"
        "</article-meta></front></article>"
    )


def pubmed(authors=AUTHOR, after=""):
    return (
        '<PubmedArticleSet><PubmedArticle><MedlineCitation Status="MEDLINE"><PMID Version="1">1234567</PMID>'
        '<Article PubModel="Print"><Journal><JournalIssue CitedMedium="Print"><PubDate><Year>2024</Year></PubDate>'
        "</JournalIssue></Journal><ArticleTitle/><Pagination><MedlinePgn/></Pagination>"
        + (f"<AuthorList>{authors}</AuthorList>" if authors else "")
        + '<Language/><PublicationTypeList><PublicationType UI="D1"/></PublicationTypeList></Article>'
        f"<MedlineJournalInfo><MedlineTA/></MedlineJournalInfo>{after}<GeneralNote/>"
        "</MedlineCitation></PubmedArticle></PubmedArticleSet>"
    )


def deposit(authors=f"<AuthorList>{AUTHOR}</AuthorList>"):
    return f"<ArticleSet><Article>{JOURNAL}<Language/>{authors}<PublicationType/></Article></ArticleSet>"


def merged(record, *documents, **options):
    content = record if isinstance(record, bytes) else record.encode()
    return merge(content, documents or [members()], source="record.xml", **options)


def listed(content):
    """Each group's members, as its format ties them to it."""
    root = etree.fromstring(content)
    if root.tag == "ArticleSet":
        assert set(root.xpath("//GroupName/text()")) <= set(root.xpath("//CollectiveName/text()"))
        return {node.findtext("GroupName"): node.xpath("*/LastName/text()") for node in root.iter("Group")}
    if root.tag == "PubmedArticleSet":
        path = "//InvestigatorList[@ID=$key]/*/LastName/text()"
        return {node.text: root.xpath(path, key=node.get("Investigators", "")) for node in root.iter("CollectiveName")}
    names = {node: "".join(node.xpath("text() | italic/text()")).strip() for node in root.iter("collab")}
    return {name.removeprefix("The "): node.xpath(".//surname/text()") for node, name in names.items()}


def only_gains(before, after):
    rest = iter(after)
    return all(byte in rest for byte in before.replace(b"/>", b">"))


RECORDS = [
    *(jats(), jats(BYLINE), jats(""), pubmed(), pubmed("")),
    *(deposit(), deposit("<AuthorList/>"), deposit("")),
]


@pytest.mark.parametrize("record", RECORDS)
def test_members_go_under_the_group_that_is_there_or_a_new_one(record):
    result = merged(record)
    assert listed(result.content) == {GROUP: ["Roe", "Müller"]}
    assert (result.summary, result.notices) == ("added 2 members", ())
    again = merged(result.content)
    assert (again.content, again.summary) == (result.content, "added 0 members; 2 were there already")


PEOPLE = st.lists(
    st.sampled_from(["[Ida <Roe>]", "[I. <Roe>]", "[Ivo <Roe>]", "[<Sutarmi>]", "[<王>小明]", "[A&B <O'Lee> {Jr}]"]),
    min_size=1,
).map("; ".join)
LISTS = st.lists(
    st.builds(
        members,
        PEOPLE,
        st.sampled_from([GROUP, "MARLOWE Investigators", "R&D <Network>"]),
        affiliation=st.just("Oslo"),
        orcid=st.just("0000-0002-1825-0097"),
        role=st.just("chair"),
        degrees=st.just("MD"),
    ),
    min_size=1,
    max_size=3,
)


@pytest.mark.parametrize(
    ("records", "check"),
    [
        (RECORDS[:3], lambda content: valid(content, JATS)),
        (RECORDS[3:5], lambda content: valid(content, PUBMED)),
        pytest.param(RECORDS[5:], valid_deposit, marks=needs_schemas),
    ],
)
@given(st.data(), LISTS, LISTS)
def test_a_file_only_gains_stays_valid_and_is_finished_after_one_run(records, check, data, earlier, later):
    record = merged(data.draw(st.sampled_from(records)), *earlier).content
    result = merged(record, *later, affiliations=True)
    check(result.content)
    assert only_gains(record, result.content)
    assert result.content.count(b"Oslo") == result.added
    assert merged(result.content, *later, affiliations=True).content == result.content


@pytest.mark.parametrize("encoding", ["UTF-8", "utf-8-sig", "ISO-8859-1", "US-ASCII", "UTF-16", "Shift_JIS"])
def test_every_other_byte_stays(encoding):
    prologue = (
        f"<?xml version='1.0' encoding='{encoding.removesuffix('-sig')}'?>\r\n<!DOCTYPE article SYSTEM 'a.dtd'>\r\n"
    )
    record = prologue + jats(title="&Uuml;ber&nbsp;x").replace("\n", "\r\n") + "\r\n<!-- end -->"
    content = merged(record.encode(encoding), members("[Łucja <Müller>]")).content
    before, new, after = re.split("(?<=Trial Group)(.*)(?=</collab>)", content.decode(encoding))
    assert before + after == record
    assert etree.XML(new).xpath("//text()") == ["Müller", "Łucja"]


def test_new_lines_are_laid_out_like_the_files_own():
    def with_tabs(*documents):
        return written("pubmed-deposit", *documents, investigators=True).replace(b"  ", b"\t").replace(b"\n", b"\r\n")

    assert merged(with_tabs(members("[Ida <Roe>]"))).content == with_tabs(members())


@pytest.mark.parametrize("record", [jats(), pubmed(), deposit()])
def test_a_member_in_another_spelling_is_not_doubled(record):
    earlier = merged(record, members("[J <Roe>], [TJ <Muller>], [Marta Ibarrola <Sainz>]")).content
    printed = "[Jane <Roe>], [John <Roe>], [Tom J. <Müller>], [Marta <Ibarrola Sainz>], [Ana <Muller>]"
    result = merged(earlier, members(printed))
    assert listed(result.content) == {GROUP: ["Roe", "Muller", "Sainz", "Roe", "Muller"]}
    assert (result.added, result.present, b"John" in result.content) == (2, 3, True)


def test_a_supplement_does_not_double_the_article_but_a_printed_repeat_is_reported():
    result = merged(jats(), members(), members("[Ida <Roe>], [Ana <Paz>], [Ana <Paz>]"))
    assert listed(result.content) == {GROUP: ["Roe", "Müller", "Paz", "Paz"]}
    assert "Paz, Ana; --unique" in result.notices[0].cause


@pytest.mark.parametrize("printed", [None, "MARLOWE Investigators", "MARLOWE TRIAL GROUP", "Study Group"])
@pytest.mark.parametrize("record", [jats(), pubmed(), deposit()])
def test_the_group_is_known_in_other_words(record, printed):
    assert listed(merged(record, members(group=printed)).content) == {GROUP: ["Roe", "Müller"]}


def test_the_group_is_known_by_its_acronym():
    record = pubmed().replace(GROUP, "Northern Renal Outcomes Trial Research Group")
    assert len(listed(merged(record, members(group="NROT Research Group")).content)) == 1


@pytest.mark.parametrize("record", [jats(), pubmed(), deposit()])
def test_two_groups_stay_two_and_a_nameless_list_must_choose(record):
    result = merged(record, members("[Ana <Paz>]", "TAMARIN Group"), members())
    assert listed(result.content) == {GROUP: ["Roe", "Müller"], "TAMARIN Group": ["Paz"]}
    assert "'TAMARIN Group' is added as a group beside" in result.notices[0].cause
    assert merged(result.content, members(group=None)).added == 0
    with pytest.raises(InputError, match="state theirs with --group"):
        merged(result.content, members("[Bo <Li>]", None))


def test_a_group_that_nothing_names_is_reported():
    result = merged(jats(BYLINE), members(group=None))
    assert listed(result.content) == {"Investigators": ["Roe", "Müller"]}
    assert "--group" in result.notices[0].cause
    signed = jats(BYLINE + f"<on-behalf-of>for the {GROUP}</on-behalf-of>")
    assert listed(merged(signed, members(group=None)).content) == {GROUP: ["Roe", "Müller"]}


KEY = "<contrib-id contrib-id-type='group-author-key'>k1</contrib-id>"
ROE = "<name><surname>Roe</surname><given-names>Ida</given-names></name>"


@pytest.mark.parametrize(
    ("byline", "apart"),
    [
        (COLLAB, f"<contrib-group><contrib contrib-type='author' rid='g'>{ROE}</contrib></contrib-group>"),
        (COLLAB.replace("<collab>", KEY + "<collab>"), f"<contrib-group><contrib>{KEY}{ROE}</contrib></contrib-group>"),
        (BYLINE, f"<contrib-group>{COLLAB}</contrib-group><contrib-group><contrib>{ROE}</contrib></contrib-group>"),
    ],
)
def test_new_members_are_marked_as_the_publisher_marks_its_own(byline, apart):
    result = merged(jats(BYLINE + byline, apart))
    roe, new = valid(result.content, JATS).findall(".//contrib-group")[-1]
    assert (new.attrib, new.findtext("contrib-id")) == (roe.attrib, roe.findtext("contrib-id"))
    assert (result.added, merged(result.content).added) == (1, 0)


def test_a_byline_author_who_is_a_member_is_listed_as_both():
    assert merged(jats(f"<contrib>{ROE}</contrib>{COLLAB}")).added == 2


def test_an_older_pubmed_dtd_keeps_its_one_list():
    doctype = '<!DOCTYPE PubmedArticleSet SYSTEM "pubmed_190101.dtd">'
    content = merged(doctype + pubmed(), members(), members("[Ana <Paz>]", "TAMARIN Group")).content
    content = merged(content, members("[Bo <Li>], [Ida <Roe>]")).content
    (investigators,) = valid(content, "pubmed_190101.dtd").iter("InvestigatorList")
    assert investigators.xpath("*/LastName/text()") == ["Roe", "Müller", "Paz", "Li"]


def test_what_an_old_dtd_lacks_is_left_out_and_reported():
    doctype = '<!DOCTYPE article PUBLIC "-//NLM//DTD Journal Publishing DTD v3.0 20080202//EN" "a.dtd">'
    result = merged(doctype + jats(), members(orcid="0000-0002-1825-0097"), affiliations=True)
    assert b"contrib-id" not in result.content
    assert "too old for a member's orcid" in result.notices[0].cause


SEVERAL = f"<set>{jats(BYLINE)}{jats(title='Late feeding after stroke', doi='10.1000/two')}</set>"


@pytest.mark.parametrize(
    ("opening", "position"),
    [("doi:10.1000/one.", 0), ("EARLY FEEDING\nAFTER STROKE", 0), ("10.1000/one2", 1)],
)
def test_among_several_articles_the_one_that_the_input_names_is_taken(opening, position):
    articles = etree.XML(merged(SEVERAL, members(f"{opening} [Ida <Roe>]")).content)
    assert [index for index, article in enumerate(articles) if article.xpath(".//surname='Roe'")] == [position]


@pytest.mark.parametrize(("opening", "count"), [("", "none"), ("10.1000/one, 10.1000/two", "2")])
def test_several_articles_without_a_clear_match_are_refused(opening, count):
    assert check_record(SEVERAL.encode(), "record.xml") == 2
    with pytest.raises(InputError, match=f"record.xml: it holds 2 articles, and list.txt .* of {count} of them"):
        merged(SEVERAL, members(f"{opening} [Ida <Roe>]", None))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (b"<TEI><text/></TEI>", "its <TEI> holds no JATS article"),
        (b"<html><article>News</article></html>", "its <html> holds no JATS article"),
        (b"PMID- 1234567", "not well-formed XML"),
        (jats().encode()[:-30], "not well-formed XML"),
        (b"%PDF-1.7 \xe2\xe3", "not XML in utf-8"),
        (b"<?xml version='1.0' encoding='none'?><article/>", "not XML in none"),
        (b"<a>" * 300, "nested over 256 deep"),
    ],
)
def test_a_file_of_another_kind_is_refused(record, cause):
    with pytest.raises(InputError, match=f"record.xml: .*{cause}"):
        check_record(record, "record.xml")
