import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_files import docx, paragraph

from cognomen.readers import Limits, read_bytes
from cognomen.readers.grid import Cell, resolved, span
from cognomen.readers.html import html_tables

SIZES = st.lists(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 3)), max_size=5), max_size=6)


@given(SIZES)
def test_each_cell_takes_the_first_free_column_and_reaches_down_its_height(sizes):
    rows = [[Cell((y, x), width, height) for x, (width, height) in enumerate(row)] for y, row in enumerate(sizes)]
    grid, covered = list(resolved(rows)), set()
    for y, row in enumerate(rows):
        column = 0
        for cell in row:
            while (y, column) in covered:
                column += 1
            reached = range(y, min(y + cell.height, len(rows)))
            area = {(below, column + right) for below in reached for right in range(cell.width)}
            if area & covered:
                return  # overlapping cells have no right place
            assert [grid[below][column] for below in reached] == [(cell.content, below > y) for below in reached]
            covered |= area
            column += cell.width


@pytest.mark.parametrize(("attribute", "number"), [(" 3 ", 3), (None, 1), ("0", 1), ("-2", 1), ("2%", 1), ("²", 1)])
def test_spans_as_they_are_typed(attribute, number):
    assert span(attribute) == number


def test_a_cell_with_its_own_column_ends_the_span_above_it():
    rows = [[Cell("a", height=4)], [Cell("b", column=2)], [Cell("c", column=0)], []]
    contents = [{column: slot.content for column, slot in slots.items()} for slots in resolved(rows)]
    assert contents == [{0: "a"}, {0: "a", 2: "b"}, {0: "c"}, {}]


def test_a_pages_tables_as_sheets():
    page = "<p>x<table><tr><td rowspan=2>a<td colspan=2>b<br>c<td>d<tr><td>e</table>"
    assert html_tables(page, Limits()) == [[{0: "a", 1: "b\nc", 3: "d"}, {0: "a", 1: "e"}]]


def word_table(*rows):
    def cell(text, properties=""):
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text)}</w:tc>"

    cells = ("".join(cell(*one) if isinstance(one, tuple) else cell(one) for one in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


XHTML = """<table><thead><tr><th colspan="2">Site</th><th>First name</th><th>Surname</th><th>Role</th></tr></thead>
    <tbody><tr><td rowspan="2">NO</td><td>Oslo</td><td>Ida</td><td>Roe</td><td>Nurse</td></tr>
    <tr><td>Moss</td><td>Peter</td><td>Okoro</td><td>Chair</td></tr></tbody></table>"""
TEI = XHTML.replace("span=", "s=").replace("tr>", "row>").replace("td", "cell")
CALS = (
    XHTML.replace('colspan="2"', 'namest="a" nameend="b"')
    .replace('rowspan="2"', 'morerows="1"')
    .replace("<table>", '<table><tgroup><colspec colname="a"/><colspec colname="b"/>')
    .replace("</table>", "</tgroup></table>")
)
HEADER = [("Site", '<w:gridSpan w:val="2"/>'), "First name", "Surname", "Role"]
FIRST, SECOND = ["Oslo", "Ida", "Roe", "Nurse"], ["Moss", "Peter", "Okoro", "Chair"]
MERGED = word_table(HEADER, [("NO", '<w:vMerge w:val="restart"/>'), *FIRST], [("", "<w:vMerge/>"), *SECOND])
INDENTED = word_table(HEADER, ["NO", *FIRST], SECOND).replace(
    "Nurse</w:t></w:r></w:p></w:tc></w:tr><w:tr>",
    'Nurse</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr>',
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", XHTML.encode()),
        ("jats.xml", f"<article><back>{XHTML}</back></article>".encode()),
        ("tei.xml", f"<TEI>{TEI}</TEI>".encode()),
        ("docbook.xml", f"<book>{CALS}</book>".encode()),
        ("merged.docx", docx(MERGED)),
        ("indented.docx", docx(INDENTED)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_format_gives_the_same_table(name, content):
    (document,) = read_bytes(content, name)
    assert document.text == "Site\tFirst name\tSurname\tRole\nNO\tOslo\tIda\tRoe\tNurse\nMoss\tPeter\tOkoro\tChair"
    assert [(name.first, name.last) for name in document.marked] == [("Ida", "Roe"), ("Peter", "Okoro")]


@pytest.mark.parametrize(
    ("rows", "people"),
    [
        ("<th>Surname<th>Forename<tr><td rowspan=2>Roe<td>Ida<tr><td>Peter", ["Ida Roe", "Peter Roe"]),
        ("<th>Surname<th>Forename<th>Role<tr><td rowspan=2>Roe<td rowspan=2>Ida<td>a<tr><td>b", ["Ida Roe"]),
        ("<th>Surname<th>Forename<tr><td>Roe<br>Okoro<td>Ida<br>Peter", ["Ida Roe", "Peter Okoro"]),
        ("<th>Surname<th>Forename<tr><td>Roe<td>Ida<br>Peter", []),
        ("<th>Surname<th>Forename<tr><td colspan=2>Steering committee<tr><td>Roe<td>Ida", ["Ida Roe"]),
        ("<th>First<br>name<th>Initials<th>Surname<sup>a</sup><tr><td>Ida<td>IM<td>Roe<sup>b</sup>", ["Ida Roe"]),
        ("<th rowspan=2>Site<th colspan=2>Name<tr><th>First<th>Last<tr><td>Oslo<td>Ida<td>Roe", ["Ida Roe"]),
        ("<th>First<th>Last<th>First<th>Last<tr><td>Ida<td>Roe<td>Peter<td>Okoro", ["Ida Roe", "Peter Okoro"]),
        ("<th>First<th>Last<tr><td>Ida<td>Roe</table><table><tr><td>Oslo<td>Norway", ["Ida Roe"]),
    ],
)
def test_name_columns(rows, people):
    (document,) = read_bytes(f"<table><tr>{rows}</table>".encode(), "a.html")
    assert [f"{name.given} {name.last}" for name in document.marked] == people
