from dataclasses import replace
from types import SimpleNamespace

import pytest
from markup import labelled

from cognomen import Name
from cognomen.document import Doubt
from cognomen.doubts import settled, with_doubts
from cognomen.investigators import investigators, is_about_the_list, located
from cognomen.investigators.doubts import doubts_of
from cognomen.investigators.model import load_locator

FOUR = "[Ida <Roe>], [Al <Ng>], [Bo <Li>], [Cy <Poe>]"
ARTICLE = f"Early feeding\n[Ada <Quill>]\nAbstract\nWe fed patients.\nThe TAMARIN Study Group: {FOUR}."


def judged(text, memberships, confidence=0.99, finder=None):
    document = labelled(text)
    names = (
        replace(name, membership=value, listed_in="text" if value >= 0.5 else None, confidence=confidence)
        for name, value in zip(document.names, memberships, strict=True)
    )
    document = replace(document, names=tuple(names))
    return with_doubts(document, doubts_of(document, finder))


def raised(document):
    return [(doubt.kind, document.text[doubt.start : doubt.end]) for doubt in document.doubts]


@pytest.mark.parametrize(
    ("document", "doubts"),
    [
        (judged(FOUR, [0.99, 0.99, 0.99, 0.01]), []),
        (judged(FOUR, [0.99, 0.99, 0.6, 0.55]), [("member", "Bo Li, Cy Poe")]),
        (judged(FOUR, [0.9, 0.99, 0.9, 0.9]), [("member", "Ida Roe, Al Ng, Bo Li, Cy Poe")]),
        (judged(FOUR, [0.99, 0.4, 0.4, 0.01]), [("left-out", "Al Ng, Bo Li")]),
        (judged(FOUR, [0.7, 0.7, 0.4, 0.4]), [("left-out", "Bo Li, Cy Poe"), ("member", "Ida Roe, Al Ng")]),
        (judged(f"[Ida <Roe>], {FOUR}", [0.3, 0.99, 0.99, 0.99, 0.99]), []),
        (judged("[Ida <Roe>]", [0.99], confidence=0.4), [("reading", "Ida Roe")]),
        (judged("[Ida <Roe>], [<Ng>]; [Bo <KT Li>]", [0.99] * 3), [("name", "Ng"), ("reading", "Bo KT Li")]),
        (judged(f"{FOUR}, Tilda Varnum, [Di <Yu>]", [0.99] * 5), [("missed", "Tilda Varnum")]),
    ],
)
def test_each_doubt_is_one_decision(document, doubts):
    assert raised(document) == doubts
    assert document.check == bool(doubts)


def test_a_faint_list_is_a_doubt_if_it_is_long_and_one_key_takes_it_in():
    assert not judged(FOUR, [0.03] * 4).check
    document = judged(", ".join([FOUR] * 4), [0.03] * 16)
    (doubt,) = document.doubts
    assert [name.listed_in for name in settled(replace(document, names=()), doubt).names] == ["text"] * 16


def test_a_name_that_is_sure_by_itself_is_doubted_for_being_one(finder):
    assert raised(judged("[Susan <Whitaker>]", [0.99], confidence=0.6, finder=finder)) == [("name", "Susan Whitaker")]


def test_the_halves_of_a_name_are_one_doubt(finder):
    document = judged(f"{FOUR}, [<Varnum>], [<Tilda>]", [0.99] * 6, finder=finder)
    (doubt,) = document.doubts
    name = settled(document, doubt).names[-1]
    assert (name.given, name.last, name.listed_in) == ("Tilda", "Varnum", "text")


@pytest.mark.parametrize(
    ("gap", "confidence", "in_list"),
    [(", MD, ", 0.4, [True]), (", MD, ", 0.05, []), (". Thanks" * 20 + " to ", 0.4, [False])],
)
def test_what_was_nearly_read_as_a_name_is_a_doubt(gap, confidence, in_list):
    start = len(labelled(FOUR + gap).text)
    finder = SimpleNamespace(near_misses=lambda _: [Name(start, start + 9, "E. Varnum", (), confidence)])
    document = judged(f"{FOUR}{gap}E. Varnum, Moor Hospital", [0.99] * 4, finder=finder)
    assert [is_about_the_list(doubt, document.names) for doubt in document.doubts] == in_list


def test_only_the_lists_doubts_stay_with_the_members():
    article = labelled(ARTICLE)
    author, member, *others = (replace(name, confidence=0.99) for name in article.names)
    earlier = [Doubt(name.start, name.end, "affiliation", "its mark leads nowhere", 0.3) for name in (author, member)]
    article = with_doubts(replace(article, names=(replace(author, confidence=0.5), member, *others)), earlier)
    assert raised(investigators(article)) == [("affiliation", "Ida Roe")]
    assert ("reading", "Ada Quill") in raised(located(article))


def test_an_unsure_group_is_one_doubt_with_the_next_likeliest():
    locator = replace(
        load_locator(),
        group_weights={"in the byline, and like one above False": 9.0, "the pattern finds the same": 9.5},
    )
    article = labelled(ARTICLE.replace("[Ada <Quill>]", "[Ada <Quill>], for the OLIVO Consortium"))
    found = investigators(article, locator=locator)
    assert raised(found) == [("group", "Ida Roe, Al Ng, Bo Li, Cy Poe")]
    assert {name.group for name in settled(found, found.doubts[0]).names} == {"OLIVO Consortium"}
    assert not investigators(article, group="ONE Group", locator=locator).check


@pytest.mark.parametrize(
    ("signed", "alternatives"),
    [("TAMARIN Investigators", []), ("Nordic TAMARIN Study Group", ["Nordic TAMARIN Study Group"])],
)
def test_a_group_that_the_byline_names_otherwise_is_a_doubt(signed, alternatives):
    found = investigators(labelled(ARTICLE.replace("[Ada <Quill>]", f"[Ada <Quill>], for the {signed}")))
    assert found.names[0].group == "TAMARIN Study Group"
    assert [doubt.alternative for doubt in found.doubts if doubt.kind == "group"] == alternatives


def test_a_supplements_doubts_move_with_its_text():
    supplement = labelled(f"Investigators\n{FOUR}")
    name = supplement.names[1]
    supplement = with_doubts(supplement, [Doubt(name.start, name.end, "affiliation", "why", 0.3)])
    assert raised(investigators(labelled("Abstract\nWe fed patients."), supplement)) == [("affiliation", "Al Ng")]


def test_a_notice_on_the_file_is_a_doubt_and_is_told_once():
    found = investigators(labelled(ARTICLE).noting("page 3 has no text"))
    assert [doubt.kind for doubt in found.doubts] == ["source"]
    assert [notice.cause for notice in found.notices] == ["page 3 has no text"]
