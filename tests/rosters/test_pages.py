"""Pages with their true names, in [brackets], so that these tests do not depend on the name model."""

import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document, Doubt, Name, Part, Work
from cognomen.document import POSITIONS
from cognomen.readers import read_bytes
from cognomen.records import from_record, to_record
from cognomen.rosters import NO_MEMBERS, find_roster
from cognomen.rosters.model import Verdict, load

NAME = re.compile(r"\[([^]]+)]")
LAB = """<h1>Our team</h1>
<div><h3>[Ida Roe], PhD</h3><p>Group leader</p><p>Office: 12 Elm Hall</p></div>
<div><h3>[Per Moe], PhD</h3><p>Lab manager since 2021</p><p>Office: 14 Elm Hall</p></div>
<h2>Graduate students</h2>
<div><h3>[Kai Loe]</h3><p>PhD candidate</p><p>Co-advised by Prof. [Una Foe]</p></div>
<div><h3>[Eva Doe]</h3><p>She received her BSc from Aldwick University.</p></div>
<h2>Alumni</h2>
<div><h3>[Max Poe]</h3><p>Postdoc, 2016-2019</p><p>Current position: Lecturer, Fenmoor College, 2022-</p></div>
<div><h3>[Lea Zoe]</h3><p>Current position: Software Engineer, Corvid</p></div>
<h2>News</h2><ul><li>2023: Professor [Tom Coe] gave a talk on lake ice.</li></ul>
<footer>© 2024 [Ida Roe]</footer>"""


def page(source, file="page.html"):
    (document,) = read_bytes(NAME.sub(r"\1", source).encode(), file)
    names, end = [], 0
    for text in NAME.findall(source):
        start = document.text.index(text, end)
        end = start + len(text)
        parts = (Part(start + word.start(), start + word.end(), "last") for word in re.finditer(r"\S+", text))
        names.append(Name(start, end, text, tuple(parts)))
    return find_roster(replace(document, names=tuple(names)))


def listed(document):
    return [f"{member.name.text}: {'former ' * member.former}{member.position}" for member in document.roster]


def test_cards_and_headings_give_the_position_here():
    assert listed(page(LAB)) == [
        "Ida Roe: faculty",
        "Per Moe: staff",
        "Kai Loe: phd",
        "Eva Doe: student",
        "Max Poe: former postdoc",
        "Lea Zoe: former member",
    ]


def test_evidence_and_years_are_the_pages_own():
    assert [(member.evidence, member.from_year, member.to_year) for member in page(LAB).roster] == [
        ("Group leader", None, None),
        ("Lab manager since 2021", 2021, None),
        ("PhD candidate", None, None),
        ("Graduate students", None, None),
        ("Alumni | Postdoc, 2016-2019", 2016, 2019),
        ("Alumni", None, None),
    ]


@pytest.mark.parametrize(
    ("head", "students", "alumni", "names"),
    [
        ("Leitung", "Doktorandinnen", "Ehemalige", "Ida Roe,Per Moe,Kai Loe"),
        ("Responsable", "Doctorants", "Anciens membres", "Ida Roe,Per Moe,Kai Loe"),
        ("Investigadora principal", "Estudiantes de doctorado", "Egresados", "Ida Roe,Per Moe,Kai Loe"),
        ("Coordenação", "Doutorandos", "Egressos", "Ida Roe,Per Moe,Kai Loe"),
        ("Docenti", "Dottorandi", "Ex membri", "Ida Roe,Per Moe,Kai Loe"),
        ("Руководитель", "Аспиранты", "Выпускники", "Ида Роева,Пётр Моев,Кай Лоев"),
        ("Завідувач", "Аспіранти", "Випускники", "Іда Роєва,Петро Моєв,Кай Лоєв"),
        ("教員", "博士後期課程", "卒業生", "霧島 達郎,金森 花,藤川 誠"),
        ("教师", "博士生", "毕业生", "温建波,段浩然,佟佳"),
        ("교수", "박사과정", "졸업생", "임재원,강우현,차수민"),
    ],
)
def test_languages(head, students, alumni, names):
    sections = zip((head, students, alumni), names.split(","), strict=True)
    document = page("".join(f"<h2>{heading}</h2><ul><li>[{name}]</li></ul>" for heading, name in sections))
    assert [entry.split(": ")[1] for entry in listed(document)] == ["faculty", "phd", "former member"]


def test_both_scripts_of_a_name_are_listed():
    document = page("<h1>Members</h1><ul><li>[温建波] ([Jianbo Wen]), Postdoc<li>[佟佳] ([Jia Tong]), Technician</ul>")
    assert listed(document) == ["温建波: postdoc", "Jianbo Wen: postdoc", "佟佳: staff", "Jia Tong: staff"]


def test_plain_text_and_dates_that_have_ended():
    text = "PhD students\n[Ida Roe] (2022-present)\n[Per Moe] (2014-2018)\n\nInterns: [Kai Loe], [Una Foe]"
    expected = ["Ida Roe: phd", "Per Moe: former phd", "Kai Loe: visitor", "Una Foe: visitor"]
    assert listed(page(text, "page.txt")) == expected


def test_a_personal_page_has_no_roster():
    document = page(
        "<h1>[Ida Roe]</h1><p>I am a postdoc at Aldwick University. I got my PhD under [Per Moe].</p>"
        "<h2>Publications</h2><ul><li>[Ida Roe], [Kai Loe]. Ice in lakes. Limnology, 2020."
        "<li>[Una Foe] and [Ida Roe]. What students know of ice. Limnology, 2021.</ul>"
    )
    assert (document.roster, document.notices) == ((), ())


@pytest.mark.parametrize(("heading", "expected"), [("Other", []), ("Postdocs", ["Ida Roe: postdoc"])])
def test_one_among_many_names_is_a_member_only_under_a_position(heading, expected):
    works = "<li>[K. Loe], [U. Foe], [P. Moe]. Ice in lakes. Limnology, 2020." * 12
    document = page(f"<h2>{heading}</h2><ul><li>[Ida Roe], postdoc</ul><h2>Publications</h2><ul>{works}</ul>")
    assert listed(document) == expected


@pytest.mark.parametrize(
    ("chances", "expected", "doubt"),
    [
        ((0.9, 0.1, 0.8), ["Ida Roe: phd"], None),
        ((0.9, 0.1, 0.55), ["Ida Roe: member"], ("the position may be 'phd'", "phd")),
        ((0.9, 0.6, 0.8), ["Ida Roe: former phd"], ("perhaps still a member", None)),
        ((0.6, 0.1, 0.8), ["Ida Roe: phd"], ("perhaps no member", None)),
        ((0.4, 0.1, 0.8), [], ("perhaps a member", None)),
    ],
)
def test_what_is_unsure_is_left_open_or_doubted(chances, expected, doubt):
    is_listed, is_former, is_phd = chances
    clues = np.zeros((2, len(POSITIONS)))
    clues[1, POSITIONS.index("phd")], clues[0, POSITIONS.index("student")] = is_phd, 1 - is_phd
    model = SimpleNamespace(terms=load().terms, verdicts=lambda some: [Verdict(*some, is_listed, is_former, clues)])
    document = find_roster(page("<p>[Ida Roe], PhD</p>"), model)
    assert listed(document) == expected
    assert [(each.reason, each.alternative) for each in document.doubts] == ([doubt] if doubt else [])


def test_a_people_page_without_anyone_is_told_of_once():
    document = find_roster(page("<h1>Lab members</h1><p>Loading, please wait</p>"))
    assert [notice.cause for notice in document.notices] == [NO_MEMBERS]


def test_other_doubts_stay_and_its_own_are_renewed():
    other, stale = Doubt(0, 3, "name", "perhaps no person", 0.4), Doubt(0, 3, "position", "stale", 0.4)
    doubts = find_roster(replace(page(LAB), doubts=(other, stale))).doubts
    assert other in doubts and stale not in doubts


def test_the_authors_of_known_works_are_passed_over():
    document = find_roster(replace(page(LAB), works=(Work(0, 1, authors=(0,), editors=(1,)),)))
    assert listed(document)[0] == "Kai Loe: phd"


def test_records_and_cells_have_no_roster():
    assert find_roster(replace(page(LAB), kind="record")).roster == ()


def test_the_roster_follows_the_names_that_are_kept():
    document = page(LAB).keeping(lambda name: name.text in ("Kai Loe", "Una Foe"))
    assert listed(document) == ["Kai Loe: phd"]
    assert [member and member.position for member in document.members()] == ["phd", None]


PIECES = "[Ida Roe]|[佟佳]|<h2>|</h2>|<li>|<div>|</div>|<br>|<table><tr><td>|<td>|Alumni|PhD|now|2019-|2021|(|:".split(
    "|"
)


@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_page_gives_a_sound_roster_that_can_be_stored(pieces):
    document = page("<p>Lab</p>" + " ".join(pieces))
    assert list(filter(None, document.members())) == list(document.roster)
    for member in document.roster:
        assert 0 < member.probability <= 1
        assert all(quote in " ".join(document.text.split()) for quote in (member.evidence or "").split(" | "))
    assert from_record(to_record(document)).roster == document.roster
    assert from_record(to_record(document), labelled=False).roster is None


def test_blank_text():
    assert find_roster(Document(" ")).roster == ()
