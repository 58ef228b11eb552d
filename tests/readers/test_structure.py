"""What readers keep of a source's markup, beside its text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_files import docx, paragraph, run, table

from cognomen.readers import read_bytes


def read(content, name="a.html"):
    (document,) = read_bytes(content if isinstance(content, bytes) else content.encode(), name)
    return document


def texts(document, kind):
    return [document.text[start:end] for start, end, own, _ in document.structure if own == kind]


def levels(document, kind):
    return [(document.text[start:end], level) for start, end, own, level in document.structure if own == kind]


HTML = "<h1>Lab</h1><h3>Staff</h3><ul><li><b>Ida  Roe</b>, <i>chair</i><li>Tom Lee</ul>"
MARKDOWN = "# Lab\n\n### Staff\n\n- **Ida Roe**, *chair*\n- Tom Lee\n"
JATS = """<article><body><sec><title>Lab</title><sec><title>People</title><sec><title>Staff</title><list>
    <list-item><p><bold>Ida Roe</bold>, <italic>chair</italic></p></list-item><list-item><p>Tom Lee</p></list-item>
    </list></sec></sec></sec></body></article>"""
STYLES = "".join(f'<w:style w:styleId="h{n}"><w:name w:val="heading {n}"/></w:style>' for n in (1, 3))
BULLET = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
DOCX = docx(
    paragraph('<w:pPr><w:pStyle w:val="h1"/></w:pPr>', "Lab"),
    paragraph('<w:pPr><w:pStyle w:val="h3"/></w:pPr>', "Staff"),
    paragraph(BULLET, run("Ida ", "<w:b/>"), run("Roe", "<w:b/>"), ", ", run("chair", "<w:i/>")),
    paragraph(BULLET, "Tom Lee"),
    styles=STYLES,
)


@pytest.mark.parametrize(("content", "name"), [(HTML, "a.html"), (MARKDOWN, "a.md"), (JATS, "a.xml"), (DOCX, "a.docx")])
def test_each_format_keeps_heading_levels_items_and_emphasis(content, name):
    document = read(content, name)
    assert {("Lab", 1), ("Staff", 3)} <= set(levels(document, "heading"))
    assert texts(document, "item") == ["Ida Roe, chair", "Tom Lee"]
    assert (texts(document, "bold"), texts(document, "italic")) == (["Ida Roe"], ["chair"])


ROWS = "<tr><td>Oslo</td><td>12</td><td>Ida Roe</td></tr><tr><td></td><td></td><td>Tom Lee</td></tr>"


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (f"<table>{ROWS}</table>", "a.html"),
        (f"<article><body><table>{ROWS}</table></body></article>", "a.xml"),
        ("|Oslo|12|Ida Roe|\n|-|-|-|\n| | |Tom Lee|", "a.md"),
        (docx(table(["Oslo", "12", "Ida Roe"], ["", "", "Tom Lee"])), "a.docx"),
    ],
)
def test_a_cell_keeps_its_column_behind_empty_ones(content, name):
    assert levels(read(content, name), "cell") == [("Oslo", 0), ("12", 1), ("Ida Roe", 2), ("Tom Lee", 2)]


def test_a_merged_cell_is_noted_on_the_rows_that_it_reaches():
    document = read('<table><tr><td>Ida Roe<td rowspan="2">Chair<tr><td>Tom Lee<tr><td>Ana Paz</table>')
    at = document.text.index("Tom")
    assert [element for element in document.structure if element.kind == "spanned"] == [(at, at, "spanned", 1)]


def test_cards_that_are_built_alike_share_a_number():
    card = '<div class="card {}"><div><h3>{}</h3><p>Student</p></div></div>'.format
    document = read(f"<h1>People</h1>{card('odd', 'Ida Roe')}{card('even', 'Tom Lee')}<p>Ward 5<br>Oslo</p>")
    boxes = dict(levels(document, "box"))
    assert boxes["Ida Roe\nStudent"] == boxes["Tom Lee\nStudent"] != boxes["Ward 5\nOslo"]


def test_menus_and_the_pages_footer_are_marked():
    body = "<p>Ida Roe studies the feeding of gulls along the coast of Norway.</p>"
    document = read(
        f'<nav>Home</nav><ul class="menu"><li>News</ul><select><option>2019</select>{body}<footer>©</footer>'
    )
    assert (texts(document, "navigation"), texts(document, "footer")) == (["Home", "News", "2019"], ["©"])
    assert not texts(read(f"<nav>Home{body}"), "navigation")
    assert not texts(read(f"<article>{body}<footer>Tom Lee</footer></article>" * 3), "footer")


def test_a_badge_that_touches_a_title_is_marked_unlike_a_drop_cap():
    document = read("<p><span>ECOL</span>A study of gulls<p><span>G</span>ULLS<p><span>RNA</span>se")
    assert (document.text, texts(document, "badge")) == ("ECOLA study of gulls\nGULLS\nRNAse", ["ECOL"])


def test_a_page_that_a_script_fills_says_so():
    shell = '<h1>Papers</h1><div id="papers">{}</div><script src="papers.js"></script>'.format
    assert "filled by script" in read(shell("")).notices[0].cause
    assert not read(shell("Ida Roe. Gulls. 2019")).notices
    assert not read(shell("") + "<p>Ida Roe. On the feeding of gulls. 2019.</p>" * 10).notices


WORDS = st.lists(st.sampled_from(["Roe", "é", "王", " ", "  ", "\n", "\xa0", "\u3000", "<sup>a</sup>", "<br>"]))


@given(WORDS, WORDS, WORDS, st.sampled_from(["<p>{}</p>", "<pre>{}</pre>", "<table><tr><td>x<td>{}</table>"]))
def test_emphasis_lies_on_its_own_words_whatever_the_white_space(before, within, after, around):
    before, within, after = map("".join, (before, within, after))
    document = read(around.format(f"{before}<b>first{within}last</b>{after}").encode())
    assert document.text == read(around.format(f"{before}first{within}last{after}").encode()).text
    assert texts(document, "bold") == [document.text[document.text.index("first") : document.text.index("last") + 4]]
