import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.corpus.forms import form_of, positions, roles_in, with_form


@pytest.mark.parametrize(
    ("marked", "form"),
    [
        ("[Jane <Doe>]", "Begin_First_Full End_Last_Full"),
        ("[<Doe> J]", "Begin_Last_Full End_First_Initial"),
        ("[<Joon-gi> L]", "Begin_Last_Full End_First_Initial"),
        ("[<O'Keeffe>, J.-P.]", "Begin_Last_Full End_First_Initial"),
        (
            "[Ann B. <van Roe> {Jr.}]",
            "Begin_First_Full Inside_Middle_Initial Inside_Last_Full Inside_Last_Full End_Suffix_Full",
        ),
        ("[Jane <D.>]", "Begin_First_Full End_Last_Initial"),
        ("[ANN <LI>]", "Begin_First_Full End_Last_Full"),
        ("[<Doe>]", "Begin_Last_Full"),
    ],
)
def test_a_form_follows_from_the_parts(marked, form):
    assert form_of(labelled(f"by {marked}").names[0]) == form


def test_a_form_divides_initials_and_may_begin_with_a_middle_name():
    name = with_form("Doe JA", "Begin_Last_Full End_First_Initial", 10)
    assert (name.start, name.first, name.middle, name.last) == (10, "J", "A", "Doe")
    assert with_form("Ray Doe", "Begin_Middle_Full End_Last_Full").middle == "Ray"


@pytest.mark.parametrize(
    "form", ["", "Begin_First", "End_Last_Full", "Begin_Last_Full Begin_First_Full", "Begin_Nick_Full"]
)
def test_illegal_forms_are_refused(form):
    with pytest.raises(ValueError, match="no legal form"):
        roles_in(form)


def test_a_form_must_fit_the_name():
    with pytest.raises(ValueError, match="3 word"):
        with_form("Jane A Doe", "Begin_First_Full End_Last_Full")
    with pytest.raises(ValueError, match="Begin_First_Full End_Last_Full"):
        with_form("Jane Doe", "Begin_First_Initial End_Last_Full")


WORDS = st.sampled_from(
    [("Ana", "Full"), ("Joon-gi", "Full"), ("O'Dell", "Full"), ("Émile", "Full"), ("K.", "Initial")]
)


@given(st.lists(st.tuples(WORDS, st.sampled_from(["First", "Middle", "Last"])), min_size=1, max_size=5))
def test_every_legal_form_survives_the_way_through_parts(words):
    labels = zip(positions(len(words)), words, strict=True)
    form = " ".join(f"{position}_{role}_{length}" for position, ((_, length), role) in labels)
    assert form_of(with_form(" ".join(word for (word, _), _ in words), form)) == form
