from dataclasses import replace
from types import SimpleNamespace

import pytest
from markup import labelled

from cognomen import Name
from cognomen.investigators.doubts import near_misses, with_doubts

FOUR = "[Ida <Roe>], [Al <Ng>], [Bo <Li>], [Cy <Poe>]"


def judged(text, memberships, confidence=0.99):
    document = labelled(text)
    names = (
        replace(name, membership=value, listed_in="text" if value >= 0.5 else None, confidence=confidence)
        for name, value in zip(document.names, memberships, strict=True)
    )
    return with_doubts(replace(document, names=tuple(names)))


def test_a_clear_list_is_sure():
    document = judged(FOUR, [0.99, 0.99, 0.99, 0.01])
    assert (document.check, document.notices) == (False, ())


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (judged(FOUR, [0.99, 0.99, 0.99, 0.55]), "perhaps no members: Cy Poe"),
        (judged(FOUR, [0.99, 0.99, 0.4, 0.4]), "left out, but perhaps members: Bo Li; Cy Poe"),
        (judged("[Ida <Roe>]", [0.99], confidence=0.4), "perhaps misread: Ida Roe"),
        (judged(f"{FOUR}, Kahau Vegas, [Di <Yu>]", [0.99] * 5), "in the list, but not read as names: Kahau Vegas"),
    ],
)
def test_each_doubt_names_the_people(document, reason):
    assert document.check
    assert [notice.cause for notice in document.notices] == [f"check the list; {reason}"]


def test_a_near_miss_spans_neighbouring_names():
    document = judged(FOUR, [0.99, 0.4, 0.4, 0.01])
    assert [document.text[start:end] for start, end in near_misses(document)] == ["Al Ng, Bo Li"]


def test_a_member_is_not_said_to_be_left_out_where_the_byline_has_them_too():
    assert not judged(f"[Ida <Roe>], {FOUR}", [0.3, 0.99, 0.99, 0.99, 0.99]).check


@pytest.mark.parametrize(
    ("gap", "confidence", "is_told"),
    [(", MD, ", 0.4, True), (", MD, ", 0.05, False), (". Thanks" * 20 + " to ", 0.4, False)],
)
def test_what_was_nearly_read_as_a_name_in_the_list_is_quoted(gap, confidence, is_told):
    document = judged(f"{FOUR}{gap}E. Varnum, Moor Hospital", [0.99] * 4)
    start = document.text.index("E. Varnum")
    finder = SimpleNamespace(near_misses=lambda _: [Name(start, start + 9, "E. Varnum", (), confidence)])
    causes = [notice.cause for notice in with_doubts(document, finder).notices]
    assert causes == ["check the list; in the list, but not read as names: E. Varnum"] * is_told


def test_a_faint_list_is_told_only_where_there_is_no_other():
    six = f"{FOUR}, [Di <Yu>], [Ed <Orr>]"
    (notice,) = judged(six, [0.05] * 6).notices
    assert "left out, but perhaps members: Ida Roe" in notice.cause
    assert not judged(six, [0.01] * 6).check
    assert not judged(six, [0.99, *[0.05] * 5]).check
