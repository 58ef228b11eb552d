"""Members go into a publisher's own file, which otherwise stays as it was."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from exported import JATS, JOURNAL, PUBMED, valid, valid_deposit, written
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from markup import labelled

from cognomen import InputError
from cognomen.files import Upload
from cognomen.writers import Export
from cognomen.writers.merge import Record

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


def opened(record):
    return Record(Upload("record.xml", record if isinstance(record, bytes) else record.encode()))


def merged(record, *documents, **options):
    record = opened(record)
    content = record.merged(documents or [members()], Export(**options))
    *notices, last = record.notices
    return SimpleNamespace(
        content=content, notices=tuple(notices), summary=last.cause, added=int(re.findall(r"\d+", last.cause)[0])
    )


def differences(record, *documents, **options):
    found = opened(record).differences(documents, Export(**options))
    return [(one.kind, one.printed, one.listed) for one in found]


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


def with_orcids(document):
    orcids = {"Ida Roe": "0000-0002-1825-0097", "Sutarmi": "0000-0001-5109-3700"}
    return replace(document, names=tuple(replace(name, orcid=orcids.get(name.text)) for name in document.names))


PEOPLE = st.lists(
    st.sampled_from(
        [
            "[Ida <Roe>]",
            "[I. <Roe>]",
            "[Ivo <Roe>]",
            "[<Sutarmi>]",
            "[<王>小明]",
            "[A&B <O'Lee> {Jr}]",
            "[Roe <Ida>]",
            "[J.-P. <Müller>]",
            "[JP <MULLER>]",
        ]
    ),
    min_size=1,
).map("; ".join)
LISTS = st.lists(
    st.builds(
        members,
        PEOPLE,
        st.sampled_from([GROUP, "MARLOWE Investigators", "R&D <Network>"]),
        affiliation=st.sampled_from(["Oslo", "Lagos & Kano", None]),
        role=st.just("chair"),
        degrees=st.just("MD"),
    ).map(with_orcids),
    min_size=1,
    max_size=3,
)


EACH_FORMAT = pytest.mark.parametrize(
    ("records", "check"),
    [
        (RECORDS[:3], lambda content: valid(content, JATS)),
        (RECORDS[3:5], lambda content: valid(content, PUBMED)),
        (RECORDS[5:], valid_deposit),
    ],
)


@EACH_FORMAT
@settings(max_examples=40)
@given(st.data(), LISTS, LISTS)
def test_a_file_only_gains_stays_valid_and_is_finished_after_one_run(records, check, data, earlier, later):
    record = merged(data.draw(st.sampled_from(records)), *earlier).content
    result = merged(record, *later, affiliations=True)
    check(result.content)
    assert only_gains(record, result.content)
    once = merged(record, later[0], affiliations=True).content
    assert merged(once, later[0], affiliations=True).added == 0


@EACH_FORMAT
@settings(max_examples=40)
@given(st.data(), LISTS, LISTS)
def test_replacing_gives_exactly_the_printed_members_in_a_valid_file(records, check, data, earlier, later):
    *earlier, printed = (
        replace(each, names=tuple(replace(name, group=GROUP) for name in each.names)) for each in (*earlier, later[0])
    )
    record = merged(data.draw(st.sampled_from(records)), *earlier, affiliations=True).content
    content = merged(record, printed, affiliations=True, replace=True).content
    assert len(check(content).xpath("//surname[. != 'Okabe'] | //LastName")) == len(printed.names)
    assert {kind for kind, *_ in differences(content, printed, affiliations=True)} <= {"initials"}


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
    assert listed(result.content) == {GROUP: ["Roe", "Roe", "Muller", "Sainz", "Muller"]}
    assert (result.added, b"John" in result.content) == (2, True)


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


@pytest.mark.parametrize(
    ("there", "other"),
    [
        ("[<李>明]", "[<黎>鸣]"),
        ("[<李>明]", "[<李>明华]"),
        ("[Văn Hùng <Lê>]", "[Văn Hưng <Lê>]"),
        ("[Maria <Rossini>]", "[Mario <Rossini>]"),
        ("[Bo <Wang>]", "[Bo <Wong>]"),
        ("[Ivo <Roe> {Sr}]", "[Ivo <Roe> {Jr}]"),
    ],
)
def test_a_like_name_is_another_person(there, other):
    assert merged(merged(jats(), members(there)).content, members(other)).summary == "added 1 member"


@pytest.mark.parametrize("other", ["[Simon <James>]", "[J. <Simon>]", "[James <Simmon>]"])
def test_one_member_stands_for_one_printed_person(other):
    record = merged(pubmed(), members("[James <Simon>]")).content
    assert merged(record, members(f"{other}, [James <Simon>]")).summary == "added 1 member; 1 was there already"


@pytest.mark.parametrize(
    ("there", "printed"),
    [
        ("[James <Simon>]", "[Simon <James>]"),
        ("[Ida <Lindqvist>]", "[Ida <Lindquist>]"),
        ("[Katharine <Roe>]", "[Katherine <Roe>]"),
        ("[Ming <Li>]", "[<李>明]"),
        ("[Marta <Ibarrola>]", "[Marta <Ibarrola Sainz>]"),
    ],
)
@pytest.mark.parametrize("record", [jats(), pubmed(), deposit()])
def test_a_like_name_is_added_with_a_notice_or_else_corrected(record, there, printed):
    record = merged(record, members(f"{there}, [Ana <Paz>]")).content
    printed = members(f"{printed}, [Ana <Paz>]")
    result = merged(record, printed)
    assert result.summary == "added 1 member; 1 was there already"
    assert result.notices[0].cause.startswith("added, though a like name is there")
    assert [kind for kind, *_ in differences(result.content, printed)] == ["unprinted"]
    assert merged(result.content, printed).content == result.content
    assert listed(merged(record, printed, replace=True).content) == {GROUP: [printed.names[0].last, "Paz"]}


def test_a_repeat_does_not_take_the_entry_of_someone_with_the_same_initial():
    record = merged(jats(), members("[Ivo <Roe>], [I. <Roe>]")).content
    assert [kind for kind, *_ in differences(record, members("[Ivo <Roe>], [Ivo <Roe>]"))] == ["unprinted", "repeat"]


def test_a_repeat_is_one_person_unless_the_affiliations_differ():
    record = merged(pubmed(), members("[Bo <Li>]", affiliation="Xian"), affiliations=True).content
    twice = members("[Bo <Li>], [Bo <Li>]", affiliation="Xian")
    assert merged(record, twice, affiliations=True).notices[0].cause.startswith("printed more than once")
    assert merged(pubmed(), twice, affiliations=True).added == 1
    two = replace(twice, names=(replace(twice.names[0], affiliation="Wuhan"), twice.names[1]))
    content = merged(record, two, affiliations=True).content
    assert etree.XML(content).xpath("//Affiliation/text()") == ["Wuhan", "Xian"]


@pytest.mark.parametrize("record", [jats(), pubmed(), deposit()])
def test_the_differences_are_reported_and_applied_only_on_request(record):
    there = "[Ida <Roe>], [Tom <Muller>], [Marta Ibarrola <Sainz>], [Ada <Quill>], [Kenji <Okoro>], [Ana <Paz>]"
    printed = members("[IDA <ROE>], [Bo <Li>], [Tom <Müller>], [Marta <Ibarrola Sainz>], [Quill <Ada>], [K. <Okoro>]")
    record = merged(record, members(there)).content
    assert differences(record, printed) == [
        ("missing", "Li, Bo", ""),
        ("unprinted", "", "Paz, Ana"),
        ("spelling", "Müller, Tom", "Muller, Tom"),
        ("division", "Ibarrola Sainz, Marta", "Sainz, Marta Ibarrola"),
        ("division", "Ada, Quill", "Quill, Ada"),
        ("initials", "Okoro, K.", "Okoro, Kenji"),
    ]
    assert listed(merged(record, printed).content)[GROUP] == "Roe Li Muller Sainz Quill Ada Okoro Paz".split()
    result = merged(record, printed, replace=True)
    assert listed(result.content) == {GROUP: ["Roe", "Li", "Müller", "Ibarrola Sainz", "Ada", "Okoro"]}
    assert result.summary == "added 1 member, removed 1, corrected 3; 2 were there already"
    assert "removed, as not printed: Paz, Ana" in [notice.cause for notice in result.notices]
    assert merged(record, members(""), replace=True).content == record


def test_a_group_is_known_by_its_members():
    record = merged(jats(), members()).content
    result = merged(record, members("[Ida <Roe>], [Tom J. <Müller>], [Bo <Li>]", "Fjordvik Steering Board"))
    assert listed(result.content) == {GROUP: ["Roe", "Müller", "Li"]}
    assert opened(record).groups == [f"The {GROUP}"]


def test_a_list_that_the_record_has_begun_for_several_groups_is_prolonged():
    begun = "<InvestigatorList><Investigator><LastName>Roe</LastName><ForeName>Ida</ForeName></Investigator>"
    record = pubmed(AUTHOR + AUTHOR.replace("MARLOWE", "TAMARIN"), f"{begun}</InvestigatorList>")
    content = merged(record, members("[Ida <Roe>], [Bo <Li>], [Ana <Paz>]", None)).content
    assert valid(content, PUBMED).xpath("//InvestigatorList[1]//LastName/text()") == ["Roe", "Li", "Paz"]


ORCID = "0000-0002-1825-0097"


@EACH_FORMAT
def test_a_member_gains_what_is_missing_and_keeps_what_is_there(records, check):
    record = merged(records[0], members("[Ida <Roe>]", affiliation="Ward 5, Oslo"), affiliations=True).content
    record = merged(record, members()).content
    printed = members(affiliation="Kano; Lagos")
    printed = replace(
        printed,
        names=(replace(printed.names[0], orcid=ORCID), printed.names[1]),
        affiliations={"Kano; Lagos": ("Kano", "Lagos")},
    )
    result = merged(record, printed, affiliations=True)
    assert result.summary == "added 0 members, completed 2; 2 were there already"
    assert check(result.content).xpath("//aff/text() | //Affiliation/text()") == ["Ward 5, Oslo", "Kano", "Lagos"]
    assert differences(result.content, printed, affiliations=True) == [("affiliation", "Kano; Lagos", "Ward 5, Oslo")]
    replaced = merged(result.content, printed, affiliations=True, replace=True).content
    assert (b"Oslo" in replaced, differences(replaced, printed, affiliations=True)) == (False, [])


def test_only_a_role_that_the_record_states_is_compared():
    record = merged(jats(), members("[Ida <Roe>]", role="chair"), affiliations=True).content
    record, printed = merged(record, members()).content, members(role="nurse")
    assert differences(record, printed, affiliations=True) == [("role", "nurse", "chair")]
    assert merged(record, printed, affiliations=True, replace=True).content == record.replace(b"chair", b"nurse")


def test_members_point_to_an_affiliation_that_the_article_has():
    record = jats(after="<aff id='affiliation1'><label>1</label>Oslo</aff>")
    printed = members(affiliation="Oslo; Kano")
    printed = replace(printed, affiliations={"Oslo; Kano": ("Oslo", "Kano")})
    root = valid(merged(record, printed, affiliations=True).content, JATS)
    assert root.xpath("//xref/@rid") == ["affiliation1", "affiliation2"] * 2
    assert root.xpath("//aff/text()") == ["Kano", "Oslo"]


def test_a_corrected_member_keeps_their_markup_and_one_that_is_referred_to_stays():
    roe = "<contrib id='r'><name><surname>Röe</surname><given-names>Ida</given-names><prefix>Dr</prefix></name><role/>"
    paz = "</contrib><contrib id='p'><string-name>Ana Paz</string-name></contrib>"
    group = f"<contrib><collab>{GROUP}<contrib-group>{roe}{paz}</contrib-group></collab></contrib>"
    record = jats(group, "<aff rid='p'>Oslo</aff>")
    result = merged(record, members("[Ida <Roe>]"), replace=True)
    assert result.content.decode() == record.replace("Röe", "Roe")
    assert "the file refers to them: Ana Paz" in result.notices[-1].cause


TAMARIN = COLLAB.replace("MARLOWE", "TAMARIN")
SEVERAL = f"<set>{jats(BYLINE + TAMARIN)}{jats(title='Late feeding after stroke', doi='10.1000/one.2')}</set>"


@pytest.mark.parametrize(
    ("opening", "group", "position"),
    [
        ("doi:10.1000/one.", None, 0),
        ("https://doi.org/10.1000%2Fone.2", None, 1),
        ("(https://doi.org/10.1000/ONE.2)", None, 1),
        ("doi:10.1000/one.\n2 Members", None, 1),
        ("EARLY FEEDING\nAFTER STROKE", None, 0),
        ("", GROUP, 1),
        ("10.1000/one.2, after 10.1000/one", None, 1),
        ("See also 10.1000/one\ndoi:10.1000/one.2", None, 1),
        ("Late feeding after stroke. Protocol: 10.1000/one", None, 1),
        ("10.1000/one\nLate feeding after stroke", GROUP, 1),
    ],
)
def test_among_several_articles_the_inputs_own_is_taken_and_named(opening, group, position):
    result = merged(SEVERAL, members(f"{opening} [Ida <Roe>]", group))
    articles = etree.XML(result.content)
    assert [index for index, article in enumerate(articles) if article.xpath(".//surname='Roe'")] == [position]
    title, doi = (articles[position].findtext(f".//{tag}") for tag in ("article-title", "article-id"))
    assert result.notices[0].cause == f'list.txt is taken for "{title}" ({doi})'


@pytest.mark.parametrize(("name", "doi"), [("10.1000_one_supplement.pdf", "one"), ("10.1000_one.2.pdf", "one.2")])
def test_a_files_name_may_state_its_article(name, doi):
    assert merged(SEVERAL, members(id=name)).notices[0].cause.endswith(f"(10.1000/{doi})")


@pytest.mark.parametrize(
    ("opening", "group"),
    [("", None), ("10.1000/one.77", None), ("10.1000/one.77", GROUP), ("10.1000/one", "OSPREY Study Group")],
)
def test_several_articles_without_a_clear_match_are_refused(opening, group):
    assert len(opened(SEVERAL).articles) == 2
    with pytest.raises(InputError, match=r"record.xml: it holds 2 articles, and list.txt .* of none of them"):
        merged(SEVERAL, members(f"{opening} [Ida <Roe>]", group))


def test_a_single_article_that_is_plainly_another_is_refused():
    assert "check that this is its record" in merged(jats(), members("10.1000/two [Ida <Roe>]")).notices[0].cause
    with pytest.raises(InputError, match=r"has the DOI 10.1000/two"):
        merged(jats(), members("10.1000/two [Ida <Roe>]", "OSPREY Study Group"))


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
        opened(record)


def test_replacing_one_groups_members_leaves_anothers():
    record = merged(jats(), members(), members("[Bo <Lind>], [Eva <Strand>]", group="PLOVER Network")).content
    result = merged(record, members("[Ida <Roe>]"), replace=True)
    assert listed(result.content) == {GROUP: ["Roe"], "PLOVER Network": ["Lind", "Strand"]}
    assert any(notice.cause.startswith("kept, as their group is not printed: Lind") for notice in result.notices)
