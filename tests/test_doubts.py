from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.document import Doubt, Member
from cognomen.doubts import other_notices, reading_doubt, settled, with_doubts

LIST = labelled("The members of the group are [Ida <Roe>], [Al <Ng>], [Bo <Li>] and [Cy <Poe>], all of them in Oslo.")


def on(name, probability=0.1, kind="name", alternative=()):
    return Doubt(name.start, name.end, kind, "why", probability, alternative)


@pytest.mark.parametrize(
    ("text", "given", "last"),
    [
        ("[Ida Varnum <Roe>]", "Ida", "Varnum Roe"),
        ("[Ida <Varnum Roe>]", "Ida Varnum", "Roe"),
        ("[Ida de Moor <Roe>]", "Ida", "de Moor Roe"),
        ("[Ida <de Moor Roe>]", "Ida de Moor", "Roe"),
        ("[Ida <KT Roe>]", "Ida K T", "Roe"),
        ("[<Roe> Ida]", "Roe", "Ida"),
        ("[Ida <Roe>]", "Roe", "Ida"),
        ("[<Roe Varnum> K]", "Varnum K", "Roe"),
        ("[<Roe> V K]", "K", "Roe V"),
    ],
)
def test_the_other_reading_moves_the_surnames_edge(text, given, last):
    document = labelled(text)
    (name,) = settled(document, reading_doubt(document.text, document.names[0], 0.2)).names
    assert (name.given, name.last) == (given, last)


@pytest.mark.parametrize("text", ["[F. <Roe>]", "[<Roe>]"])
def test_a_name_that_divides_in_one_way_may_be_none(text):
    document = labelled(text)
    assert settled(document, reading_doubt(document.text, document.names[0], 0.2)).names == ()


def test_an_inverted_name_has_no_other_reading():
    document = labelled("[<Roe>, Ida Kay]")
    assert reading_doubt(document.text, document.names[0], 0.2).alternative is None


@given(st.lists(st.sampled_from(["Ida", "K.", "van", "der", "Roe", "JT"]), min_size=1, max_size=5), st.data())
def test_another_reading_keeps_the_text_and_has_both_parts(words, data):
    cut = data.draw(st.integers(0, len(words) - 1))
    document = labelled(f"[{' '.join(words[:cut])} <{' '.join(words[cut:])}>]".replace("[ ", "["))
    for other in reading_doubt(document.text, document.names[0], 0.2).alternative:
        assert other.text == document.names[0].text
        assert other.last and other.given


def test_the_likeliest_come_first_and_the_first_few_are_announced_in_context():
    document = with_doubts(LIST.noting("a page is blank"), map(on, LIST.names, [0.1, 0.4, 0.2, 0.3]))
    assert [doubt.probability for doubt in document.doubts] == [0.4, 0.3, 0.2, 0.1]
    assert [notice.place for notice in document.notices] == [None, "doubt 1 of 4", "doubt 2 of 4", "doubt 3 of 4"]
    assert document.notices[1].cause == "why: the group are Ida Roe, [Al Ng], Bo Li and Cy Poe, all"
    assert other_notices(document) == document.notices[:1]


def test_settling_the_last_doubt_leaves_no_check_and_no_notice():
    doubt = on(LIST.names[1], kind="group", alternative="ONE Group")
    document = settled(with_doubts(LIST, [doubt]), doubt)
    assert [name.group for name in document.names] == [None, "ONE Group", None, None]
    assert (document.doubts, document.check, document.notices) == ((), False, ())


def test_another_position_goes_into_the_roster():
    page = replace(LIST, roster=tuple(Member(name, probability=0.6) for name in LIST.names[:2]))
    page = settled(page, on(LIST.names[1], kind="position", alternative="postdoc"))
    assert (page.names, [member.position for member in page.roster]) == (LIST.names, ["member", "postdoc"])
    assert [member.name for member in settled(page, on(LIST.names[0])).roster] == [LIST.names[1]]


def test_a_cell_gets_no_notices():
    cell = with_doubts(replace(LIST, kind="cell"), [on(LIST.names[0])])
    assert (cell.check, cell.notices) == (True, ())
