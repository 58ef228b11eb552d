"""The bundled model and the rules, on invented lists whose names are given."""

import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen import Block
from cognomen.affiliations import affiliations

OSLO, LEEDS = "Fjordvik University Hospital, Oslo", "Department of Surgery, Aldwick Royal Infirmary, Leeds"
IDA, TOM, ANA = "[Ida <Roe>]", "[Tom <Lee>]", "[Ana <Paz>]"


def found(marked, field="affiliation"):
    return [getattr(name, field) for name in affiliations(labelled(marked)).names]


@pytest.mark.parametrize(
    "marked",
    [
        f"{IDA} and {TOM} ({OSLO}); {ANA} ({LEEDS}).",
        f"{IDA}, {TOM}, {OSLO}; {ANA}, {LEEDS}.",
        f"The MARLOWE Investigators: {OSLO}: Dr {IDA}, Prof. {TOM}. {LEEDS}: {ANA}.",
        f"{OSLO} ({IDA}, {TOM}); {LEEDS} ({ANA})",
        f"{OSLO} (12 patients)—{IDA}, {TOM}; {LEEDS} (7 patients)—{ANA}.",
        f"Collaborators\n{OSLO}\n{IDA}\n{TOM}\n\n{LEEDS}\n{ANA}",
        f"{IDA}, {TOM}\r\n{OSLO}\r\n{ANA}\r\n{LEEDS}\r\n",
        f"{IDA}\t{OSLO}\n{TOM}\t{OSLO}\n{ANA}\t{LEEDS}",
        f"Name\tPatients\tSite\n{IDA}\t12\t{OSLO}\n{TOM}\t3\t{OSLO}\n{ANA}\t40\t{LEEDS}",
        f"Site\tInvestigator\n{OSLO}\t{IDA}\n{TOM}\n{LEEDS}\t{ANA}",
        f"Site\tInvestigator\tNo.\n{OSLO}\t{IDA}\t1\n{TOM}\t2\n{LEEDS}\t{ANA}\t3",
        f"Site\tInvestigator\n{OSLO}\t{IDA}\n\t{TOM}\n{LEEDS}\t{ANA}",
        f"{IDA}1, {TOM}1*, {ANA}2\n1{OSLO}; 2{LEEDS}.\n*Deceased",
        f"{IDA} 2 , {TOM} 2 and {ANA} 1\n1. {LEEDS}\n2. {OSLO}",
        f"{IDA},¹ {TOM},¹ {ANA}². ¹{OSLO}, and ²{LEEDS}",
        f"{IDA}, 1 {TOM}, 1 {ANA} 2\nAffiliations: 1 {OSLO}. 2 {LEEDS}.",
        f"{IDA} ᵃ, {TOM} ᵃ, {ANA} ᵇ\na {OSLO}\nb {LEEDS}",
        f"{IDA}, MD, PhD1; {TOM} 1 tom@example.org; {ANA}, R.N.,2\n1{OSLO}\n2Present address: {LEEDS}. Email: a@b.no",
        f"{IDA}†, {TOM}†, {ANA}‡\n†{OSLO}\n‡{LEEDS}",
    ],
)
def test_each_layout_gives_everyone_their_own_affiliation(marked):
    assert found(marked) == [OSLO, OSLO, LEEDS]


def test_a_country_heading_is_added_last():
    marked = f"Norway: {IDA} (Oslo), {TOM} (Bergen). Spain: {ANA} (Madrid)."
    assert found(marked) == ["Oslo, Norway", "Bergen, Norway", "Madrid, Spain"]


def test_roles_and_degrees():
    marked = f"Steering Committee: {IDA}, M.D., Ph.D. (chair), {TOM}, MSc.\nStudy nurses: {ANA}, RN ({OSLO})."
    assert found(marked, "role") == ["Steering Committee; chair", "Steering Committee", "Study nurses"]
    assert found(marked, "degrees") == ["M.D., Ph.D.", "MSc", "RN"]
    assert found(marked) == [None, None, OSLO]


def test_a_state_is_no_degree():
    assert found(f"{IDA}, MD, Baltimore, MD; {TOM}, Boston, MA", "degrees") == ["MD", None]


def test_a_header_says_what_each_column_is():
    marked = (
        f"Country\tCentre\tName\tRole\tDegree\nNorway\tNordlys\t{IDA}\tKeeps the keys\tcand.med.\nPeru\tSol\t{ANA}\t–\t"
    )
    assert found(marked) == ["Nordlys, Norway", "Sol, Peru"]
    assert found(marked, "role") == ["Keeps the keys", None]
    assert found(marked, "degrees") == ["cand.med.", None]


def test_the_title_of_a_column_of_names_is_their_role():
    marked = f"Site\tPrincipal investigator\tStudy nurses\n{OSLO}\t{IDA}\t{TOM}, {ANA}"
    assert found(marked, "role") == ["Principal investigator", "Study nurses", "Study nurses"]
    assert found(marked) == [OSLO] * 3


def test_several_marks_give_several_affiliations_and_a_role():
    third = "Sol Institute, 4 Calle Mayor, Lima, Peru"
    marked = f"{IDA}1–3, {TOM}1,3*, {ANA}\n1{OSLO}, 2{LEEDS}, 3{third}\n*Principal investigator"
    assert found(marked) == [f"{OSLO}; {LEEDS}; {third}", f"{OSLO}; {third}", None]
    assert found(marked, "role") == [None, "Principal investigator", None]


def test_each_list_takes_its_own_key_and_none_takes_a_key_that_lacks_its_numbers():
    prose = "\n" + "The trial ran for two years. " * 30 + "\n"
    byline = f"{IDA}1, {TOM}2\n1{OSLO}\n2{LEEDS}{prose}"
    assert found(f"{byline}{ANA}1\n1{LEEDS}") == [OSLO, LEEDS, LEEDS]
    assert found(f"{byline}{ANA}2, {TOM}2, {IDA}1") == [OSLO, LEEDS, LEEDS, LEEDS, OSLO]
    assert found(f"{byline}{ANA}2, {TOM}7, {IDA}1") == [OSLO, LEEDS, None, None, None]
    assert found(f"{byline}As {ANA}2 has shown.") == [OSLO, LEEDS, None]


def test_degrees_may_carry_marks():
    assert found(f"{IDA}, MD1; {TOM}, RN, BSN2; {ANA}3", "degrees") == ["MD", "RN, BSN", None]


def test_a_byline_takes_the_one_address_below_it_and_not_the_publishers():
    page = f"Aldwick University Press\nEarly feeding after stroke in older adults\n{IDA}, {TOM}\n{OSLO}\n"
    assert found(f"{page}Abstract") == [OSLO, OSLO]
    assert found(f"{page}{LEEDS}\nAbstract") == [None, None]


def test_a_funder_is_nobodys_affiliation():
    assert found(f"This work was funded by the Aldwick Heart Foundation. We thank {IDA} and {TOM}.") == [None, None]


def test_lines_that_were_wrapped_read_as_one():
    marked = "; ".join([f"{IDA} and {TOM} ({OSLO}); {ANA} ({LEEDS})"] * 4)
    document = labelled(marked)
    wrapped = replace(document, text=textwrap.fill(document.text, 70))
    assert [name.affiliation for name in affiliations(wrapped).names] == [OSLO, OSLO, LEEDS] * 4


def test_the_markups_values_stay_and_references_get_none():
    document = labelled(f"{IDA}, MD ({OSLO})\n{TOM} ({LEEDS})")
    ida, tom = document.names
    blocks = (Block(0, tom.start - 1), Block(tom.start, len(document.text), "reference"))
    document = replace(document, names=(replace(ida, affiliation="Ward 5"), tom), blocks=blocks)
    assert [(name.affiliation, name.degrees) for name in affiliations(document).names] == [
        ("Ward 5", "MD"),
        (None, None),
    ]


PIECES = [IDA, "[<Roe>,\nI.]", OSLO, "Chair", "MD", "Site", "Name", "Dr ", *"12¹ᵃa*†(),.;:– \t\n\r\f\x00\u0301王"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_keeps_its_names_and_gives_only_its_own_words(marked):
    document = labelled(marked)
    names = affiliations(document).names
    assert tuple(replace(name, affiliation=None, role=None, degrees=None) for name in names) == document.names
    for value in (value for name in names for value in (name.affiliation, name.role, name.degrees)):
        assert value is None or (
            value and {letter for letter in value if letter.isascii()} <= set(document.text + ",; ")
        )
