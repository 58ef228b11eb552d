import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled, page

from cognomen.layout import layout_of
from cognomen.records import from_record, to_record

IDA, TOM, ANA = "[Ida <Roe>]", "[Tom <Lee>]", "[Ana <Paz>]"


def printed(document, parts):
    return [document.text[part.start : part.end] for part in parts]


def entries(document):
    """Each entry with names, after the headings that govern it."""
    named = (entry for entry in layout_of(document).entries if entry.names)
    return [
        " > ".join([*printed(document, entry.headings), "|".join(printed(document, entry.lines))]) for entry in named
    ]


MEMBERS = ["Staff > Ida Roe|Technician", "Students > Tom Lee|Gulls", "Students > Ana Paz|Terns"]


@pytest.mark.parametrize(
    "card",
    [
        "<div><h3>{}</h3><p>{}</p></div>",
        '<div class="row"><div class="col"><img><div><div>{}</div><div>{}</div></div></div></div>',
        "<h3>{}</h3><p>{}</p>",
        "<h3>{}</h3><ul><li>{}</li></ul>",
        "<p>{}<br>{}</p>",
        "<p>{}</p><p>{}</p>",
        "<ul><li><b>{}</b><br>{}</li></ul>",
        "<a href='#'><div>{}</div><div>{}</div></a>",
        "<table><tr><td><img></td><td>{}<br>{}</td></tr></table>",
    ],
)
@pytest.mark.parametrize("section", ["{}", "<section>{}</section>"])
def test_a_card_is_one_entry_under_its_heading_however_it_is_built(card, section):
    staff = "<h2>Staff</h2>" + card.format("Ida Roe", "Technician")
    students = "<h2>Students</h2>" + card.format("Tom Lee", "Gulls") + card.format("Ana Paz", "Terns")
    assert entries(page(section.format(staff) + section.format(students))) == MEMBERS


@pytest.mark.parametrize(
    "text",
    [
        f"Staff\n{IDA}\nTechnician\nStudents\n{TOM}\nGulls\n{ANA}\nTerns",
        f"Staff\n\n{IDA}\nTechnician\n\nStudents\n\n{TOM}\nGulls\n\n{ANA}\nTerns\n",
        f"Staff\r\n{IDA}\r\nTechnician\r\n\r\nStudents\r\n{TOM}\r\nGulls\r\n{ANA}\r\nTerns",
    ],
)
def test_plain_text_has_the_same_entries_and_headings(text):
    assert entries(labelled(text)) == MEMBERS


def test_headings_govern_by_rank():
    html = "<h1>Lab</h1><h2>Alumni</h2><h3>Postdocs</h3><p>Ida Roe<h3>Students</h3><p>Tom Lee<h2>Staff</h2><p>Ana Paz"
    assert entries(page(html)) == [
        "Lab > Alumni > Postdocs > Ida Roe",
        "Lab > Alumni > Students > Tom Lee",
        "Lab > Staff > Ana Paz",
    ]


def test_a_box_of_a_short_heading_and_several_people_is_a_section():
    html = "<div><h2>Staff</h2><p>Ida Roe, Tom Lee</p></div><div><h2>Alumni</h2><p>Ana Paz, Kofi Obi</p></div>"
    assert entries(page(html)) == ["Staff > Ida Roe, Tom Lee", "Alumni > Ana Paz, Kofi Obi"]


def test_an_item_heads_the_list_within_it():
    html = "<ul><li>Staff<ul><li>Ida Roe</ul><li>Students<ul><li>Tom Lee<li>Ana Paz</ul></ul>"
    assert entries(page(html)) == ["Staff > Ida Roe", "Students > Tom Lee", "Students > Ana Paz"]


def test_a_card_keeps_its_adviser_its_second_script_and_its_biography():
    first = "<div><h3>Wei Zhang</h3><h3>张伟</h3><p>Adviser: Ida Roe</p></div>"
    second = "<div><h3>Tom Lee</h3><p>Tom Lee joined us.</p></div>"
    assert entries(page(first + second)) == ["Wei Zhang|张伟|Adviser: Ida Roe", "Tom Lee|Tom Lee joined us."]


def test_the_last_card_does_not_take_what_follows_the_list():
    html = "<p>Ida Roe<p>Gulls<p>Tom Lee<p>Terns<p>Aldwick University<p>Last changed in May"
    assert entries(page(html)) == ["Ida Roe|Gulls", "Tom Lee|Terns"]


GULLS, TERNS = "On the feeding of gulls in winter", "Why terns leave the coast early"
WORKS = [f"2021 > {GULLS}|Ida Roe, Tom Lee|Ornis, 2021", f"2019 > {TERNS}|Ana Paz, Ida Roe|Seabirds, 2019"]


@pytest.mark.parametrize(
    "work",
    [
        "<div><h3>{}</h3><div>{}</div><div>{}</div></div>",
        "<ul><li><b>{}</b><br>{}<br>{}</ul>",
        "<h3>{}</h3><p>{}</p><p>{}</p>",
        "<p><b>{}</b></p><p>{}</p><p>{}</p>",
        "<p>{}</p><p>{}</p><p>{}</p>",
    ],
)
def test_a_reference_keeps_the_title_above_its_authors(work):
    first, second = (
        work.format(GULLS, "Ida Roe, Tom Lee", "Ornis, 2021"),
        work.format(TERNS, "Ana Paz, Ida Roe", "Seabirds, 2019"),
    )
    assert entries(page(f"<h2>2021</h2>{first}<h2>2019</h2>{second}")) == WORKS


def test_references_in_plain_text_may_take_several_lines():
    text = f"2021\n{GULLS}\n{IDA}, {TOM}\nOrnis, 2021\n2019\n{TERNS}\n{ANA}, {IDA}\nSeabirds, 2019"
    assert entries(labelled(text)) == WORKS
    numbered = labelled(f"1. {IDA}.\n{GULLS}.\nOrnis.\n2. {ANA}.\n{TERNS}.")
    assert entries(numbered) == [f"1. Ida Roe.|{GULLS}.|Ornis.", f"2. Ana Paz.|{TERNS}."]


def test_furniture_is_told_apart():
    document = page(f"<nav>Ida Roe</nav><p>Tom Lee wrote {GULLS}</p><footer>Ana Paz</footer>")
    assert [entry.furniture for entry in layout_of(document).entries] == ["navigation", None, "footer"]


def test_wrapped_lines_are_joined_and_a_list_of_full_lines_is_not():
    document = labelled("We thank " + ", ".join([f"{IDA} of the Aldwick Royal Infirmary"] * 9) + ".\nReferences")
    wrapped = replace(document, text=textwrap.fill(document.text[:-11], 60) + "\nReferences")
    assert printed(wrapped, layout_of(wrapped).lines) == [wrapped.text[:-11], "References"]
    listed = labelled(f"{IDA}, Department of Surgery, Aldwick Royal Infirmary, Leeds\n" * 6)
    assert len(layout_of(listed).lines) == 6


@pytest.mark.parametrize(
    "gap", [", ", " and ", "; ", " & ", " und ", "、", "1,2, ", "*, and ", " (PI), ", ", MD, PhD, Prof. Dr. ", ",\n"]
)
def test_names_in_one_list_are_a_run(gap):
    assert layout_of(labelled(f"{IDA}{gap}{TOM}. Edited by {ANA}")).runs == (range(2), range(2, 3))


@pytest.mark.parametrize("gap", ["\n", " thanks ", ", Aldwick University, ", " (2019), ", ": ", "\t"])
def test_other_words_end_a_run(gap):
    assert layout_of(labelled(f"{IDA}{gap}{TOM}")).runs == (range(1), range(1, 2))


def test_marks_and_their_notes():
    document = labelled(f"{IDA}1–3*, {TOM}, MD², {ANA}\n¹Ward 5, Oslo; ²[F. <Obi>] Ltd\n³[G. <Obi>] Trust\n*Deceased")
    layout = layout_of(document)
    assert layout.marks[:3] == (("1", "2", "3", "*"), ("2",), ())
    assert [note.mark for note in layout.notes] == ["1", "2", "3", "*"]
    assert printed(document, layout.notes) == ["Ward 5, Oslo", "F. Obi Ltd", "G. Obi Trust", "Deceased"]


def test_a_mark_may_have_four_digits_unlike_a_year():
    layout = layout_of(labelled(f"{IDA}999,1000, {TOM}2019, {ANA} 2019\n999Ward 5\n1000Ward 6\n2019 Annual Meeting"))
    assert layout.marks == (("999", "1000"), ("2019",), ())
    assert [note.mark for note in layout.notes] == ["999", "1000"]


def test_a_numbered_list_of_people_has_no_notes():
    assert layout_of(labelled(f"Members\n1. {IDA}\n2. {TOM}\n3. {ANA}")).notes == ()


def test_cells_have_their_columns_with_or_without_markup():
    for document in page("<table><tr><td><td>Ida Roe<td><td>Oslo</table>"), labelled(f"\t{IDA}\t\t Oslo"):
        layout = layout_of(document)
        cells = layout.cells(layout.lines[0])
        assert (printed(document, cells), [cell.column for cell in cells]) == (["Ida Roe", "Oslo"], [1, 3])


def test_steps_share_one_layout_while_the_names_stay():
    document = labelled(f"{IDA}, {TOM}")
    with_roles = replace(document, names=tuple(replace(name, role="chair") for name in document.names))
    assert layout_of(with_roles) is layout_of(document)
    assert layout_of(replace(document, names=document.names[:1])).runs == (range(1),)


TAGS = "div p li ul h1 h2 h3 b a nav footer table tr td pre".split()
WORDS = ["Ida Roe", "Tom Lee", "张伟", "Staff:", "2019", GULLS, "1. ", ", ", " and ", "¹", "\n", "\n\n", "\t", "<br>"]
PAGES = st.lists(st.sampled_from([*WORDS * 2, *(f"<{end}{tag}>" for tag in TAGS for end in ("", "/"))]), max_size=60)


@given(PAGES.map("".join), st.booleans())
def test_any_page_is_divided_without_gap_or_overlap_and_alike_once_stored(html, is_plain):
    document = page(f"<p>x</p>{html}")
    if is_plain:
        document = replace(document, structure=(), blocks=())
    layout, everyone = layout_of(document), list(range(len(document.names)))
    assert "".join("".join(printed(document, layout.lines)).split()) == "".join(document.text.split())
    assert [index for line in layout.lines for index in line.names] == everyone
    assert [index for run in layout.runs for index in run] == everyone
    assert len(layout.marks) == len(everyone)
    parts = (
        (*section.headings[-1:], *(line for entry in section.entries for line in entry.lines))
        for section in layout.sections
    )
    assert tuple(line for part in parts for line in part) == layout.lines
    assert all(layout.entry_at(entry.start) is entry for entry in layout.entries)
    assert layout_of(from_record(to_record(document))).sections == layout.sections
