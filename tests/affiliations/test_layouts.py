"""The bundled model and the rules, on invented lists whose names are given."""

import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled, page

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
        f"1 {IDA}, 1 {TOM}, 2 {ANA}\n1 {OSLO} 2 {LEEDS}",
        f"{IDA}, ᵃ {TOM}, ᵃ {ANA} ᵇ\nᵃ {OSLO}; and ᵇ {LEEDS}",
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


@pytest.mark.parametrize(
    ("opening", "role"),
    [
        ("We thank the following dentists for their help with this survey:", "dentists"),
        ("Speech therapists:", "Speech therapists"),
        ("Members of the Nordic Society of Midwives are", None),
        ("The Early Feeding in Older Adults (EFOA) Study Group comprises:", None),
    ],
)
def test_an_opening_gives_its_role_to_all_but_a_groups_name_is_none(opening, role):
    marked = f"{opening} {IDA} ({OSLO}); {TOM} ({OSLO}); {ANA} ({LEEDS})."
    assert (found(marked, "role"), found(marked)) == ([role] * 3, [OSLO, OSLO, LEEDS])


def test_an_office_in_a_committee_is_one_persons():
    marked = f"The members are {IDA}, {TOM}, {ANA} (Chair of the Ethics Board), {IDA} and {TOM}."
    assert found(marked, "role") == [None, None, "Chair of the Ethics Board", None, None]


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


def test_a_note_may_open_with_a_role_and_name_an_institution_after_someone():
    marked = f"{IDA}1, {TOM}2\n1 Senior Lecturer, {LEEDS}\n2 Hospital {ANA}, Lima, Peru"
    assert found(marked) == [LEEDS, "Hospital Ana Paz, Lima, Peru", None]
    assert found(marked, "role")[0] == "Senior Lecturer"


def test_a_journal_is_no_affiliation_where_references_are_not_marked():
    cited = "[<Roe> I], [<Lee> T]. Salt and stroke. Journal of the Aldwick Institute. 2019;12:34-56.\n"
    book = "[<Paz> A]. Aldwick University Press, Leeds.\n"
    marked = f"In Norway ([<Roe>] et al.) it is rare.\n{cited * 3}{book}{cited * 2}\n{ANA} ({LEEDS})"
    assert found(marked) == [None] * 12 + [LEEDS]


def test_a_surname_in_a_sentence_gets_nothing_but_a_listed_mononym_does():
    assert found(f"We used the scale of [<Roe>] and [<Lee>] ({OSLO}).") == [None, None]
    assert found(f"{IDA}, {TOM} and [<Sutarmi>] ({OSLO}).") == [OSLO] * 3


def test_institutions_and_punctuation_in_chinese():
    assert found("北京协和医院：[<王>小明]、[<李>华]；上海瑞金医院：[<张>伟]") == ["北京协和医院"] * 2 + [
        "上海瑞金医院"
    ]


def test_an_affiliation_does_not_reach_over_one_that_is_not_recognised():
    assert found(f"{IDA} (Томская городская), {TOM} ({OSLO}), {ANA} ({LEEDS})")[0] != OSLO


def test_one_persons_address_may_take_several_lines():
    marked = f"{IDA}\nAssociate Professor\nDepartment of Medicine\nUniversity of Aldwick\nida@example.org"
    assert found(marked) + found(marked, "role") == [
        "Department of Medicine, University of Aldwick",
        "Associate Professor",
    ]


def test_a_committee_ends_where_the_sites_begin_unless_it_heads_them():
    sites = f"Norway: {OSLO} ({TOM}; {ANA}).\nEngland: {LEEDS} ({IDA}).\nData monitoring: {TOM}."
    assert found(f"Steering committee: {IDA}, {ANA}.\n{sites}", "role") == [
        *["Steering committee"] * 2,
        *[None] * 3,
        "Data monitoring",
    ]
    assert found(f"Principal investigators\n{sites}", "role")[:3] == ["Principal investigators"] * 3


def test_only_a_section_of_affiliations_speaks_for_another_mention():
    members, again = f"The MARLOWE Group\n{IDA}, {TOM}, {ANA}.\n", f"{OSLO} ({IDA} and {TOM}); {LEEDS} ({TOM})."
    assert found(f"{members}Affiliations\n{again}")[:3] == [OSLO, f"{OSLO}; {LEEDS}", None]
    assert found(f"{members}Participating centres\n{again}")[:3] == [None] * 3


@pytest.mark.parametrize(
    "marked",
    [
        f"{IDA}1,2, {TOM}1\n1{OSLO}\n2{LEEDS}",
        f"{IDA} ({OSLO}; {LEEDS}), {TOM} ({OSLO}).",
        f"{IDA} ({OSLO}, and {LEEDS}); {TOM} ({OSLO}).",
        f"Name\tInstitution\n{IDA}\t{OSLO}; {LEEDS}\n{TOM}\t{OSLO}",
    ],
)
def test_several_affiliations_stay_several(marked):
    document = affiliations(labelled(marked))
    assert list(map(document.affiliations_of, document.names)) == [(OSLO, LEEDS), (OSLO,)]


def test_one_affiliation_stays_one_with_a_semicolon_or_an_and():
    first, second = "Department of Surgery; Aldwick Hospital, Leeds", "Ear Clinic and Eye Hospital, Oslo"
    document = affiliations(labelled(f"{IDA}1, {TOM}2\n1{first}\n2{second}"))
    assert list(map(document.affiliations_of, document.names)) == [(first,), (second,)]


def test_a_note_may_open_with_a_firm_that_bears_a_name():
    marked = f"{IDA}¹, {TOM}², {ANA}³\n¹{OSLO}, ²[F. <Brenner-La Rue>] Ltd, Basel, Switzerland, ³{LEEDS}"
    assert found(marked) == [OSLO, "F. Brenner-La Rue Ltd, Basel, Switzerland", LEEDS, None]


def doubts(marked):
    document = affiliations(labelled(marked))
    return [(document.text[doubt.start : doubt.end], doubt.reason) for doubt in document.doubts or ()]


def test_a_mark_that_leads_nowhere_is_a_doubt_and_a_missing_key_is_one_doubt():
    key = f"\n1{OSLO}\n2{LEEDS}\n3Deceased"
    assert doubts(f"{IDA}1*, {TOM}2,3, {ANA}1{key}") == []
    assert doubts(f"{IDA}1, {TOM}2, {ANA}1,7{key}") == [("Ana Paz", "the affiliation mark 7 leads nowhere")]
    assert doubts(f"{IDA}1, {TOM}2, {ANA}3") == [
        ("Ida Roe1, Tom Lee2, Ana Paz", "3 names have affiliation marks that lead nowhere")
    ]
    assert doubts("As [<Roe>]1, [<Lee>]2 and [<Paz>]3 have shown.") == []


def test_one_person_with_everybodys_affiliations_is_a_doubt():
    key = f"\n1{OSLO}, 3{LEEDS}, 4Sol Institute, Lima, Peru"  # without a 2, the numbers do not count on
    assert ("Ida Roe", "has 3 affiliations, and most of the others none") in doubts(f"{IDA}1, {TOM}3, {ANA}4{key}")


def test_an_empty_cell_inherits_no_role_but_a_merged_one_is_shared():
    header = "<table><tr><th>Name<th>Degrees<th>Role or contribution, e.g. chair or investigator<th>Institution"
    rows = f"<tr><td>Ida Roe<td>MD<td {{}}>Steering Committee<td>{OSLO}<tr><td>Tom Lee<td>{{}}<td>{LEEDS}".format
    plain, merged = rows("", "<td>"), rows('rowspan="2"', "")
    for html, role in ((header + plain, None), (f"<table>{plain}", None), (header + merged, "Steering Committee")):
        names = affiliations(page(html)).names
        assert [(name.role, name.affiliation) for name in names] == [("Steering Committee", OSLO), (role, LEEDS)]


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
