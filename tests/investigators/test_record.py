from dataclasses import replace

import pytest
from markup import labelled

from cognomen.investigators import investigators
from cognomen.readers import read_bytes

FRONT = (
    "Early feeding\n[Ada <Quill>], for the TAMARIN Study Group\nAbstract\nWe fed patients early.\nAcknowledgements\n"
)
LIST = "[Ida <Roe>] (Oslo), [Peter <Okoro>] (Lagos) and [Renée <Lindgren>] (Lund)"
NAME = "<name><surname>{}</surname><given-names>{}</given-names></name>".format


def marked_and_printed(marked, printed):
    contribs = "".join(f"<contrib>{NAME(*name)}</contrib>" for name in marked)
    xml = f"""<article><front><contrib-group><contrib>{NAME("Quill", "Ada")}</contrib><contrib><collab>ONE Group
        <contrib-group>{contribs}</contrib-group></collab></contrib></contrib-group></front>
        <back><ack><p>ONE Group members: {", ".join(NAME(*name) for name in printed)}</p></ack></back></article>"""
    (document,) = read_bytes(xml.encode(), "made")
    return replace(document, names=document.marked)


def causes(document):
    return " | ".join(notice.cause for notice in document.notices)


def test_members_given_as_markup_and_again_in_print_count_once():
    found = investigators(marked_and_printed([("Roe", "Ida")], [("Roe", "I."), ("Okoro", "P."), ("Ng", "Al")]))
    assert [(name.text, name.listed_in) for name in found.names] == [
        ("Ida Roe", "markup"),
        ("P. Okoro", "text"),
        ("Al Ng", "text"),
    ]
    assert {name.group for name in found.names} == {"ONE Group"}
    assert found.names[0].membership == 1
    assert found.check
    assert "printed but not marked up: Group members: I. Roe, [P. Okoro, Al Ng]" in causes(found)


def test_a_printed_namesake_is_not_taken_for_the_marked_member():
    found = investigators(marked_and_printed([("Wang", "Jing")], [("Wang", "Jing"), ("Wang", "Jun"), ("Wang", "J.")]))
    assert [name.text for name in found.names] == ["Jing Wang", "Jun Wang"]


def test_a_marked_member_gains_the_printed_affiliation():
    document = marked_and_printed([("Roe", "Ida")], [("Ng", "Al"), ("Okoro", "P."), ("Roe", "Ida")])
    document = replace(document, names=(*document.names[:-1], replace(document.names[-1], affiliation="Oslo")))
    assert investigators(document).names[0].affiliation == "Oslo"


def test_marked_only_says_how_many_it_leaves_out():
    document = marked_and_printed([("Roe", "Ida")], [("Roe", "I."), ("Okoro", "P."), ("Ng", "Al")])
    found = investigators(document, marked_only=True)
    assert [name.text for name in found.names] == ["Ida Roe"]
    assert "left out 2 printed members" in causes(found)


def test_a_table_in_an_article_without_prose():
    rows = "".join(f"<tr><td>Oslo</td><td>{NAME(last, 'Ida')}</td></tr>" for last in ("Roe", "Okoro"))
    xml = f"""<article><front><contrib-group><contrib>{NAME("Quill", "Ada")}</contrib></contrib-group></front>
        <back><sec><title>ONE Study Group members</title><table>{rows}</table></sec></back></article>"""
    (document,) = read_bytes(xml.encode(), "made")
    assert [name.last for name in investigators(replace(document, names=document.marked)).names] == ["Roe", "Okoro"]


def test_a_bibliographic_records_authors_are_no_members():
    assert investigators(replace(labelled(LIST), fully_marked=True)).names == ()


def test_unique_keeps_a_member_once_in_each_group():
    text = f"{FRONT}The ONE Study Group: {LIST}, [RENEE <LINDGREN>], [R. <Lindgren>].\nThe TWO Study Group: {LIST}."
    names = investigators(labelled(text), unique=True).names
    assert [name.given for name in names] == ["Ida", "Peter", "Renée", "R.", "Ida", "Peter", "Renée"]


def test_a_stated_group_replaces_the_printed_ones_and_says_so():
    text = f"{FRONT}The ONE Study Group: {LIST}.\nThe TWO Study Group: {LIST}."
    found = investigators(labelled(text), group="Both", unique=True)
    assert [name.group for name in found.names] == ["Both"] * 3
    assert "ONE Study Group; TWO Study Group" in causes(found)


@pytest.mark.parametrize(
    "pointer",
    [
        "A complete list of the investigators is provided in the Supplementary Appendix.",
        "The members of the group are listed at www.example.org/tamarin.",
        "S1 Text\nList of the TAMARIN collaborators.",
        "La lista de miembros figura en el material suplementario.",
    ],
)
def test_an_article_that_points_to_a_supplement_says_so(pointer):
    found = investigators(labelled(FRONT + pointer))
    assert found.check
    assert "points to a supplement" in causes(found)
    assert pointer.rpartition("\n")[2].rstrip(".") in causes(found)


def test_the_articles_own_appendix_is_no_supplement():
    text = f"{FRONT}The investigators are listed in the appendix.\nAppendix\nThe TAMARIN Study Group: {LIST}."
    assert investigators(labelled(text)).notices == ()


def test_a_group_author_without_members_is_noticed():
    assert "TAMARIN Study Group is an author, but no members" in causes(investigators(labelled(FRONT)))


def test_a_supplement_gives_the_members_and_the_article_the_group():
    article = labelled(f"{FRONT}The investigators are listed in the online supplement.", "article")
    found = investigators(article, labelled("Table S1\nNo people."), labelled(f"Investigators\n{LIST}"))
    assert (found.id, found.notices) == ("article", ())
    assert [(name.last, name.group) for name in found.names] == [
        (last, "TAMARIN Study Group") for last in ("Roe", "Okoro", "Lindgren")
    ]
    assert all(found.text[name.start : name.end] == name.text for name in found.names)


def test_an_earlier_result_stays_as_it_is():
    found = investigators(marked_and_printed([("Roe", "Ida")], [("Roe", "I."), ("Okoro", "P."), ("Ng", "Al")]))
    assert investigators(replace(found, blocks=(), marked=())) == replace(found, blocks=(), marked=())


def test_two_articles_that_are_taken_for_one_say_so():
    one, other = (replace(labelled(f"{FRONT}TAMARIN Study Group: {LIST}."), id=name) for name in ("a.xml", "b.xml"))
    assert "the members of a.xml and b.xml are taken for one article's" in causes(investigators(one, other))
    assert "taken for one" not in causes(investigators(labelled(FRONT), other))


@pytest.mark.parametrize(
    ("byline", "second", "groups"),
    [
        (
            "the OSPREY Trial Team and the OSPREY Parent, Nurse and Teacher Panel Group",
            "Members of the OSPREY Parent, Nurse, and Teacher Panel Group are:",
            ["OSPREY Trial Team", "OSPREY Parent, Nurse, and Teacher Panel Group"],
        ),
        (
            "the OSPREY Imaging Committee",
            "We acknowledge the work of the OSPREY study group. Investigators:",
            ["OSPREY Imaging Committee", "OSPREY study group"],
        ),
    ],
)
def test_two_groups_of_one_study_stay_two(byline, second, groups):
    front = FRONT.replace("the TAMARIN Study Group", byline)
    found = investigators(
        labelled(f"{front}Members of the {groups[0]}: {LIST}.\n{second} [Al <Ng>], [Bo <Li>], [Cy <Poe>].")
    )
    assert [name.group for name in found.names] == 3 * groups[:1] + 3 * groups[1:]
