from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.investigators import chain
from cognomen.investigators.clauses import clauses
from cognomen.investigators.encoder import UNKNOWN, numbered, word_pieces
from cognomen.investigators.model import Locator, load_locator
from cognomen.investigators.paragraphs import paragraphs
from cognomen.investigators.passages import passages
from cognomen.investigators.wording import PERSON

LINES = [
    "Acknowledgements",
    "Members of the HERON Study Group:",
    "We thank [Ida <Roe>] and [Bo <Lund>] for advice.",
    "[Cy <Amis>]",
    "[Di <Hart>], [Al <Ash>], [Jo <Vik>], [Li <Wen>], [Ed <Orr>].",
    "Steering committee: [Kim <Dunmarrow>] (chair); statistics: [Lars <Obuya>].",
    "The trial was run at many sites " * 20,
]


def clauses_of(text):
    return clauses(paragraphs(labelled(text)))


def test_a_word_is_cut_into_the_longest_known_pieces():
    known = dict.fromkeys(["trial", "tri", "##list", "##lists", "##s"], 0)
    assert list(word_pieces("triallists", known)) == ["trial", "##lists"]
    assert list(word_pieces("trialx", known)) == ["trial"]
    assert list(word_pieces("x", known)) == [UNKNOWN]


def test_a_passage_has_the_heading_and_lead_in_but_no_name():
    (passage,) = passages(clauses_of("\n".join([*LINES[:2], LINES[4]])), [0.5])
    assert " ".join(passage.blocks[0].words).replace(PERSON, "P") == (
        "| acknowledgements | members of the heron study group : | P , P , P … ."
    )


def test_a_long_list_repeats_its_lead_in_in_each_passage():
    found = clauses_of("\n".join([LINES[1], *[LINES[5]] * 30]))
    first, *later = passages(found, [1.0] * len(found))
    assert not first.opening
    assert later
    assert all("heron" in passage.opening for passage in later)


@given(st.lists(st.sampled_from(LINES), max_size=40), st.randoms())
def test_each_clause_that_could_be_a_list_is_read_once_and_has_a_place(lines, random):
    found = clauses_of("\n".join(lines))
    memberships = [random.choice([0.0, 0.5]) for _ in found]
    read = passages(found, memberships)
    numbers = [number for passage in read for block in passage.blocks for number in block.clauses]
    assert numbers == [number for number, membership in enumerate(memberships) if membership]
    assert all(all(numbered(passage, load_locator().encoder.pieces)[1]) for passage in read)


def test_the_encoder_tells_members_from_people_who_are_thanked():
    def log_odds(lead_in):
        (passage,) = passages(clauses_of(f"{lead_in} {LINES[4]}"), [0.5])
        return load_locator().encoder.log_odds(passage)[0]

    assert log_odds("The HERON study group is made up of") > 0 > log_odds("The figures were kindly drawn by")


@pytest.mark.parametrize(("score", "is_read"), [(-20.0, False), (0.0, True), (20.0, False)])
def test_the_encoder_reads_only_what_the_chain_leaves_open(score, is_read):
    found, weights = clauses_of(LINES[4]), score * np.eye(1, len(chain.SCORES), chain.IN_A_LIST)
    against, towards = (
        Locator({"bias": 0}, weights, SimpleNamespace(log_odds=lambda _, x=x: [x]), {}).memberships(found, [{"bias"}])
        for x in (-4.0, 4.0)
    )
    assert (against < towards) == is_read
