from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.people.folding import fits, fold_name, spelling_of
from cognomen.people.linking import link


def groups(*names):
    people = link(labelled("\n".join(f"[{name}]" for name in names)))
    return [[name.text for name in person.mentions] for person in people]


def test_the_usual_forms_are_one_person():
    (person,) = link(labelled("[J. <Doe>] is Prof. [<Doe>].\n[<Doe> JA]\n[Jane A. <Doe>]\n[J. <Doe>]\nAsk [Jane]."))
    assert person.fullest.text == "Jane A. Doe"
    assert person.variants == ["J. Doe", "Doe", "Doe JA", "Jane A. Doe", "Jane"]
    assert len(person.mentions) == 6
    assert not person.ambiguous


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë <Lindqvist>", "ZOE <LINDQVIST>"),
        ("Jörg <Kröll>", "<Kroell> J"),
        ("Jean-Pierre <Roe>", "<Roe>, J.-P."),
        ("Jean-Pierre <Roe>", "<Roe> JP"),
        ("Weiming <Qiao>", "Wei-Ming <Qiao>"),
        ("Weiming <Qiao>", "<Qiao> WM"),
        ("Wei <Qiao>", "Qiao <Wei>"),
        ("Jan <van der Roe>", "J. <Roe>"),
        ("Jan <van der Roe>", "J. <Vanderroe>"),
        ("Inés <Soler Vidal>", "I. <Soler>"),
        ("Inés Soler <Vidal>", "I. <Soler-Vidal>"),
        ("Mary <O’Keeffe>", "<O'Keeffe> M"),
        ("T. Robin <Poe>", "Robin <Poe>"),
        ("William <Poe>", "Bill <Poe>"),
        ("Bill <Poe>", "W. <Poe>"),
        ("Sam <Poe> {Jr.}", "S. <Poe>"),
        ("<王>伟", "<王> 伟"),
        ("Yuwen <Qiao>", "Y.-W. <Qiao>"),
        ("Inés <Soler Vidal>", "<Vidal> IS"),
    ],
)
def test_linked(one, other):
    assert len(groups(one, other)) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jane <Doe>", "John <Doe>"),
        ("<Doe> JA", "<Doe> JB"),
        ("<Doe> JA", "<Doe> AJ"),
        ("Daniel <Doe>", "Daniela <Doe>"),
        ("Wei <Qiao>", "Wei-Ming <Qiao>"),
        ("Jane <Doe>", "Jane <Roe>"),
        ("Sam <Poe> {Jr.}", "Sam <Poe> {Sr.}"),
        ("Inés <Soler Vidal>", "I. <Soler Ruiz>"),
        ("Jan <van Roe>", "Jan <van Poe>"),
        ("William <Poe>", "B. <Poe>"),
        ("<王>伟", "<汪>伟"),
        ("Yuwen <Qiao>", "Y.-T. <Qiao>"),
        ("<Soler-Vidal> I", "<Vidal> IMF"),
    ],
)
def test_not_linked(one, other):
    assert len(groups(one, other)) == 2


@pytest.mark.parametrize("vague", ["J. <Doe>", "<Doe>", "<Doe> JA"])
def test_a_mention_that_fits_two_people_is_left_apart(vague):
    people = link(labelled(f"[Jane <Doe>]\n[John <Doe>]\n[{vague}]\n[{vague}]"))
    assert [(len(person.mentions), person.ambiguous) for person in people] == [(1, False), (1, False), (2, True)]


def test_of_two_rivals_for_a_person_neither_is_linked():
    assert len(groups("Jane <Doe>", "<Doe> JA", "<Doe> JB")) == 3


def test_the_very_surname_outweighs_a_compound():
    assert ["Ines Soler", "I. Soler"] in groups("Ines <Soler>", "Ivo <Soler Ruiz>", "I. <Soler>")


def test_two_forms_in_one_author_list_are_two_people():
    assert len(link(labelled("[<Qiao> Y], [<Roe> K] and [<Qiao> YH]. A title."))) == 3
    assert len(link(labelled("[<Qiao> Y], [<Roe> K]. A title. [<Qiao> YH]"))) == 2


def test_names_without_parts_are_linked_by_spelling_alone():
    document = labelled("[Jane Doe] [J. Doe] [JANE DOE]")
    people = link(replace(document, names=tuple(replace(name, parts=()) for name in document.names)))
    assert [person.variants for person in people] == [["Jane Doe", "JANE DOE"], ["J. Doe"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Wei <Lin>] ([<林>薇]) and [W. <Lin>]", 1),
        ("[<陳>大文]（[Tommy <Chan>]）", 1),
        ("[<林>薇] / [Wei <Lin>]", 1),
        ("[Wei <Lin>], PhD, [<林>薇]", 1),
        ("[<김>서준] [Seojun <Kim>]", 1),
        ("[Сергей <Ольхин>]\n[Sergey <Olkhin>]", 1),
        ("[<篠崎> 和真]\n[Kazuma <Shinozaki>]\n[<水野> 葵]\n[Aoi <Mizuno>]", 2),
        ("[<篠崎> 和真]\n[<水野> 葵]\n[Rina <Morishita>]", 3),
        ("[<篠崎> 和真], [Rina <Morishita>]", 2),
        ("[<林>薇]\n[Wei <Zhang>]", 2),
        ("[Ida <Roeburn>] ([<林>薇]'s student)", 2),
        ("[Wei <Lin>] ([<林>薇])\n[Wei <Lin>] ([<林>伟])", 2),
    ],
)
def test_two_scripts_side_by_side(text, expected):
    assert len(link(labelled(text))) == expected


@pytest.mark.parametrize(
    ("marked", "shown"),
    [
        ("<篠崎> 和真", "篠崎 和真"),
        ("<篠崎>, 和真", "篠崎 和真"),
        ("<林>薇", "林薇"),
        ("<Pham> Van Minh", "Pham Van Minh"),
        ("<Roeburn>, Ida", "Ida Roeburn"),
        ("<Roeburn> IM", "IM Roeburn"),
    ],
)
def test_a_name_is_shown_in_its_own_order(marked, shown):
    assert str(spelling_of(labelled(f"[{marked}]").names[0])) == shown


GIVEN = ["", "J.", "JA", "J. B.", "Jane", "Jane A.", "John", "Bill", "W.", "William", "A. Jane", "Roe", "-"]
LAST = ["", "<Doe>", "<Roe>", "<Doe-Roe>", "<van Roe>", "<Jane>"]
NAMES = st.lists(st.builds("{} {}".format, st.sampled_from(GIVEN), st.sampled_from(LAST)).map(str.strip).filter(bool))


@given(NAMES, st.randoms())
def test_people_partition_the_names_whatever_their_order(names, random):
    found = groups(*names)
    assert sum(map(len, found)) == len(names)
    if len({name.replace("<", "").replace(">", "") for name in names}) == len(set(names)):
        random.shuffle(names)
        assert sorted(map(sorted, groups(*names))) == sorted(map(sorted, found))


@given(NAMES)
def test_no_person_has_two_forms_that_contradict_each_other(names):
    for person in link(labelled("\n".join(f"[{name}]" for name in names))):
        forms = [form for form in map(fold_name, person.mentions) if not form.is_lone]
        assert all(fits(one, other) for one in forms for other in forms)
