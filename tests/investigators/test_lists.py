from dataclasses import replace
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.investigators import MEMBER, investigators, located

FRONT = (
    "Early feeding after stroke: a randomised trial of the Northern MARLOWE Study Group\n"
    "[Ada <Quill>], [Ben <Quill>] and [Cy <Quill>]\nAbstract\nWe fed patients early.\nAcknowledgements\n"
)
BACK = (
    "\nReferences\n1. [<Cited> A], [<Cited> B], [<Cited> C], for the OTHER Study Group. Feeding. Trials. 2019;4:11-8."
)
LIST = "[Ida <Roe>] (Oslo), Dr. [Peter K. <Okoro>], MD, and [Renée <Lindgren>]"
OTHERS = "[Al <Other>], [Bo <Other>], [Cy <Other>] and [Di <Other>]"
MEMBERS = ["Roe", "Okoro", "Lindgren"]


def members(text):
    return investigators(labelled(text)).names


@pytest.mark.parametrize(
    ("text", "group"),
    [
        (f"The TAMARIN Study Group: {LIST}.", "TAMARIN Study Group"),
        (f"Members of the TAMARIN trial team are as follows. {LIST}. We thank {OTHERS}.", "TAMARIN trial team"),
        (
            f"Appendix A: the TAMARIN Investigators\nSteering committee\n{LIST}\nFunding: {OTHERS}",
            "TAMARIN Investigators",
        ),
        (f"We thank {OTHERS} for advice, and the following investigators: {LIST}.", None),
        (f"We thank the study investigators {LIST} for their work and {OTHERS} for typing.", None),
        (f"The following centres recruited patients:\nNorway: {LIST}.\n{OTHERS} wrote the paper.", None),
        (f"Collaborators: {LIST}. Medical writing: {OTHERS}.", None),
        (
            f"We thank the safety board ({OTHERS}).\nThe Marlowe Trial Group comprises {LIST}.",
            "Marlowe Trial Group",
        ),
        (f"TAMARIN Study Group\nWe are grateful to all the patients.\nNorway: {LIST}", "TAMARIN Study Group"),
    ],
)
def test_a_list_is_found_with_its_group(text, group):
    assert [(name.last, name.group) for name in members(FRONT + text + BACK)] == [(last, group) for last in MEMBERS]


@pytest.mark.parametrize(
    "text",
    [
        f"We thank {OTHERS} for technical help.",
        f"The investigators thank {OTHERS}.",
        f"We thank the study investigators and our steering committee ({OTHERS}).",
        f"We thank the following people:\n{OTHERS}\n{OTHERS}\n{OTHERS}\n{OTHERS}",
        f"Author contributions\nPrincipal investigators: {OTHERS}. Drafting: {OTHERS}.",
        f"Members of the TAMARIN Study Group are listed in the online appendix. {OTHERS} analysed the data.",
        f"Study group\nPatients were seen by {OTHERS}.",
    ],
)
def test_authors_and_people_who_are_thanked_or_cited_are_no_list(text):
    assert members(FRONT + text + BACK) == ()


def test_a_list_after_the_references():
    assert [name.last for name in members(f"{FRONT}{BACK}\nTAMARIN Study Group\n{LIST}")] == MEMBERS


def test_a_cited_group_opens_no_list():
    cited = f"\n2. OTHER Study Group: {OTHERS} (2004) Feeding.\nTask Force on Feeding ({OTHERS}). Oslo, 2011.\n{OTHERS}"
    assert members(FRONT + BACK + cited) == ()


def test_wrapped_text_with_a_wide_table():
    prose = fill("We fed the patients early and then weighed them on every single day of their stay. " * 20, 70)
    prose += "\n" + "-" * 200
    thanks = f"We are grateful to all the patients and nurses, and to the Independent\nData Board: {OTHERS}."
    text = f"{FRONT}{prose}\n\nTAMARIN Study Group: {LIST}.\n\n{thanks}"
    assert [name.last for name in members(text)] == MEMBERS


def test_two_groups_and_a_person_in_both():
    names = members(f"{FRONT}The ONE Study Group: {LIST}.\nUK Investigators: [Al <Ng>]\nThe TWO Study Group: {LIST}.")
    assert [name.group for name in names] == ["ONE Study Group"] * 4 + ["TWO Study Group"] * 3


@pytest.mark.parametrize(
    ("between", "group"),
    [
        (", on behalf of the ", "TAMARIN Study Group"),
        (", PhD 2 ; ", "24-Hour Feeding Consortium"),
        (", representing the ", "TAMARIN Study Group"),
        (", as the writing committee of the ", "TAMARIN Study Group"),
    ],
)
def test_the_byline_names_a_group_that_the_list_does_not(between, group):
    front = FRONT.replace("[Cy <Quill>]", f"[Cy <Quill>]{between}{group}")
    assert [name.group for name in members(f"{front}Investigators: {LIST}")] == [group] * 3


def test_a_funder_above_the_list_is_not_its_group():
    text = f"{FRONT}The trial was paid for by the Orbis Medical Group. Investigators: {LIST}"
    assert [name.group for name in members(text)] == [None] * 3


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "[Ida <Roe>]\r\n[Peter <Okoro>]\r\n\r\n[Renée <Lindgren>]\r\n",
        "Norway: [Ida <Roe>]. Steering committee: [Peter <Okoro>].\nSite investigators: [Renée <Lindgren>].",
        f"We thank the patients, their families and all of the following\ninvestigators: {LIST}. We thank\n{OTHERS}.",
    ],
)
def test_a_pasted_list(text):
    assert [name.last for name in members(text)] == MEMBERS


@pytest.mark.parametrize("mark", ["{}", " {}", "7,{}", "²⁰³¹"])
def test_footnote_marks_that_look_like_years(mark):
    listed = ", ".join(f"[Ida <Roe{letter}>]{mark.format(1990 + n)}" for n, letter in enumerate("abcdefghijklmnop"))
    assert len(members(f"{FRONT}Members of the TAMARIN Study Group\n{listed}{BACK}")) == 16


SIX = f"{LIST}, [Al <Ng>], [Bo <Li>] and [Cy <Poe>]"
SIGNED = FRONT.replace("[Cy <Quill>]", "[Cy <Quill>], for the TAMARIN Investigators†")


@pytest.mark.parametrize(
    "text",
    [
        f"{SIGNED}We thank {OTHERS}.\nAppendix\n{SIX}.{BACK}",
        f"{FRONT}The investigators are listed in the Appendix.{BACK}\nAPPENDIX\n{SIX}.",
        SIGNED.replace("†", "\n1") + f"We thank {OTHERS}.\nNotes\n1\n{SIX}.",
        SIGNED.replace("Abstract", f"†{SIX}.\nAbstract"),
        SIGNED.replace("Acknowledgements", f"† {SIX}\nMethods\nWe weighed them.\nAcknowledgements"),
    ],
)
def test_a_list_without_a_lead_in_where_the_article_refers_to_it(text):
    assert [name.last for name in members(text)] == [*MEMBERS, "Ng", "Li", "Poe"]


def test_contributions_below_the_list_are_not_in_it():
    tasks = "".join(f"\n{task}: {OTHERS}." for task in ("Study design", "Investigation", "Data curation", "Validation"))
    text = f"{FRONT}The TAMARIN Study Group:\nSteering committee: {LIST}.\nAuthor contributions{tasks}{BACK}"
    assert [name.last for name in members(text)] == MEMBERS


def test_a_company_has_no_members():
    assert members(f"{FRONT}Reprints\nThe Moorside Group Ltd\n[Al <Ng>]\nSales\n[Bo <Li>]\nSales") == ()


@pytest.mark.parametrize("part", ["Biobank team", "Radiology review group", "Ethics Committee", "Oakfield Group, Inc."])
def test_a_part_of_the_group_is_not_the_group(part):
    names = members(f"{FRONT}OLIVO Co-investigators\n{LIST}.\n{part}\n{OTHERS}.")
    assert {name.group for name in names} == {"OLIVO Co-investigators"}


def test_an_eponym_in_a_members_footnote_is_no_member():
    text = "[Ida <Roe>]¹, [Peter <Okoro>]², [Renée <Lindgren>]²\n¹Moor Hospital, Leeds; ²[K. <Varnum>] Pharma, Basel"
    assert [name.last for name in members(text)] == MEMBERS


def test_a_homepage_is_no_list():
    page = "[Ada <Quill>]\nStudents\n[Al <Ng>], PhD student\nPublications\n[<Quill> A] (2021) Lakes. Limnol 12: 1-9."
    assert members(page) == ()


def test_pasted_thanks_or_references_are_no_list():
    assert members(f"We thank {OTHERS}.") == members(BACK.removeprefix("\nReferences\n")) == ()


@pytest.mark.parametrize(
    ("thanks", "lead_in", "group"),
    [
        ("Agradecemos a {} la revisión.", "Forman parte del Grupo de Estudio OLIVO:", "Grupo de Estudio OLIVO"),
        ("Agradecemos a {} pela revisão.", "Integrantes do Grupo de Estudo OLIVO:", "Grupo de Estudo OLIVO"),
        ("Nous remercions {} pour la relecture.", "Liste des membres du groupe OLIVO :", "groupe OLIVO"),
        ("Wir bedanken uns bei {}.", "Weitere Mitglieder der OLIVO-Studiengruppe:", "OLIVO-Studiengruppe"),
        ("Si ringrazia {} per la revisione.", "Altri membri del Gruppo di Studio OLIVO:", "Gruppo di Studio OLIVO"),
        ("WE THANK {}.", "WE WOULD LIKE TO ACKNOWLEDGE THE OLIVO STUDY GROUP:", "OLIVO STUDY GROUP"),
    ],
)
def test_other_languages_and_capitals(thanks, lead_in, group):
    names = members(f"{FRONT}{thanks.format(OTHERS)}\n{lead_in} {LIST}.{BACK}")
    assert [(name.last, name.group) for name in names] == [(last, group) for last in MEMBERS]


def test_references_without_a_heading_do_not_go_on_with_the_list():
    cited = "".join(f"\n{n}. {OTHERS}. Feeding after stroke. Trials. 20{n}9;{n + 3}:11-8." for n in range(3)) * 5
    assert [name.last for name in members(f"{FRONT}The TAMARIN Study Group: {LIST}.{cited}")] == MEMBERS


def test_the_publisher_is_no_group():
    front = FRONT.replace("Abstract", "Published by the Heron Publishing Group\nHeron Publishing Group\nAbstract")
    assert [name.group for name in members(f"{front}Investigators: {LIST}")] == [None] * 3


PIECES = [
    "[Ida <Roe>]",
    "[Al\n<Ng>]",
    "\n",
    ". ",
    ": ",
    ", ",
    "We thank ",
    "ONE Study Group",
    "References",
    "\ue000",
    "\ue001",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_members_are_some_of_the_names_in_their_order(text):
    document = labelled(text)
    kept = [replace(name, group=None, membership=None, listed_in=None) for name in investigators(document).names]
    assert kept == [name for name in document.names if name in kept]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_name_has_a_membership_that_agrees_with_the_list(text):
    document = labelled(text)
    names = located(document).names
    assert [name.start for name in names] == [name.start for name in document.names]
    assert all(0 <= name.membership < 1 for name in names)
    assert tuple(name for name in names if name.membership >= MEMBER) == investigators(document).names
