"""Laboratory pages: everyone gets what their own card says, and nothing else."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import page

from cognomen.affiliations import affiliations


def found(html):
    return [(name.role, name.affiliation) for name in affiliations(page(html)).names]


@pytest.mark.parametrize(
    "card",
    [
        "<div><h3>{}</h3>{}</div>",
        "<h3>{}</h3>{}",
        "<ul><li><b>{}</b>{}</li></ul>",
        '<div class="card"><img><div><div>{}</div>{}</div></div>',
    ],
)
def test_nobody_gets_a_neighbours_role_or_affiliation(card):
    people = {
        "Ida Roe": "<p>Research Engineer</p><p>Fjordvik University</p>",
        "Tom Lee": "<p>tom@example.org</p>",
        "Ana Paz": "<p>Now: Senior Lecturer, Sol Institute</p>",
    }
    assert found("<h2>Team</h2>" + "".join(card.format(*each) for each in people.items())) == [
        ("Research Engineer", "Fjordvik University"),
        (None, None),
        ("Now: Senior Lecturer", "Sol Institute"),
    ]


def test_a_room_is_neither_role_nor_affiliation():
    card = "<div><h3>{}, Lab Manager</h3><p>Office: 12B Maple House</p><a>Full profile</a></div>".format
    assert found(card("Ida Roe") + card("Tom Lee")) == [("Lab Manager", None)] * 2


def test_a_heading_gives_its_role_to_those_below_it_alone():
    for listing, tag in product(("<div><h3>{}</h3><p>Gulls</p></div>", "<ul><li>{}</li></ul>"), ("h2", "p")):
        html = f"<{tag}>PhD Students</{tag}>{listing * 2}<{tag}>Alumni</{tag}>{listing}"
        assert found(html.format("Ida Roe", "Tom Lee", "Ana Paz")) == [
            ("PhD Students", None),
            ("PhD Students", None),
            (None, None),
        ]


def test_a_plain_heading_ends_at_its_like():
    roles = [role for role, _ in found("<p>PhD students<p>Ida Roe<p>Tom Lee<p>MRes students<p>Ana Paz<p>Kofi Obi")]
    assert [role == "PhD students" for role in roles] == [True, True, False, False]
    assert not any("PhD" in (role or "") for role in roles[2:])


def test_an_adviser_takes_nothing_from_a_card_and_gives_it_nothing():
    card = "<div><h3>{}</h3><p>Graduate Student</p><p>Adviser: Ana Paz, Sol Institute</p></div>".format
    assert found(card("Ida Roe") + card("Tom Lee")) == [("Graduate Student", None), (None, None)] * 2


def test_a_name_in_two_scripts_has_its_card_twice():
    html = "<div><h3>Wei Zhang (张伟)</h3><p>Postdoc</p></div><div><h3>Tom Lee</h3><p>Technician</p></div>"
    assert [role for role, _ in found(html)] == ["Postdoc", "Postdoc", "Technician"]


def test_a_pages_owner_is_what_the_first_sentence_says_and_a_venue_is_nobodys():
    about = "I am a lecturer at Fjordvik University. I wrote my thesis at Sol Institute, with Tom Lee."
    work = "<p><b>On the feeding of gulls in winter</b><br>Ana Paz, Ida Roe<br>Ornis Europe, 2021</p>"
    html = f"<h1>Ida Roe</h1><p>{about}</p><h2>Papers</h2>{work * 2}"
    assert found(html) == [("lecturer", "Fjordvik University"), *[(None, None)] * 5]


TAGS = [f"<{end}{tag}>" for tag in "div p li h1 h3 b table tr td th sup".split() for end in ("", "/")]
WORDS = ["Ida Roe", "Tom Lee", "张伟", "Role", "Site", "Chair", "Sol Institute", "Now: ", "2019", "1", *"(),;. \t"]


@given(st.lists(st.sampled_from([*TAGS, *WORDS * 2]), max_size=40).map("".join))
def test_any_page_gives_only_its_own_words_and_doubts_only_its_names(html):
    document = affiliations(page(f"<p>x</p>{html}"))
    for name in document.names:
        assert all(map(str.strip, document.affiliations_of(name)))
        assert set(f"{name.role or ''}{name.affiliation or ''}") <= set(f"{document.text},; ")
    assert {doubt.start for doubt in document.doubts or ()} <= {name.start for name in document.names}
