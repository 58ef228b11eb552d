import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.readers import read_bytes


def read(page):
    (document,) = read_bytes(page.encode(), "a.html", encoding="utf-8")
    return document


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<a>Ida Roe</a><a>Peter Okoro</a><span>Bo Xu</span>", "Ida Roe, Peter Okoro, Bo Xu"),
        ("<span>Ida</span><span>Roe</span>", "Ida Roe"),
        ("<span>Ida Mc</span><span>Allory</span>, <span>P</span><span>eter</span>", "Ida McAllory, Peter"),
        ('Ida Roe<span style="vertical-align: super">a</span>', "Ida Roe ᵃ"),
        ('<head><title/><script src="a/b.js" /></head><p>Ida<br/>Roe<sup/>s', "Ida\nRoes"),
        ("<svg><title>Chart</title><text>Ida Roe</text><text>Peter Okoro</text></svg>", "Ida Roe\nPeter Okoro"),
        ('Chair:<input value="Ida Roe"><input type="hidden" value="Bo Xu">', "Chair: Ida Roe"),
        ('<p hidden="until-found">Ida Roe<p hidden>Peter Okoro', "Ida Roe"),
        ("<ruby>森<rp>(</rp><rt>もり</rt><rp>)</rp></ruby>岡", "森岡"),
        ("<table><caption>c</caption><tr><td><h1>a</h1><td><table><tr><td>b<td>d</table></table>", "c\na\nb\td"),
    ],
)
def test_visible_text(page, text):
    assert read(page).text == text


def test_references_are_known_without_a_heading():
    document = read('<p>Thanks.<section role="doc-bibliography"><p>Roe I.</section><div class="a csl-entry">Xu B.')
    assert [block.kind for block in document.blocks] == ["paragraph", "reference", "reference"]


TAGS = "<table> </table> <tr> <td> </td> <th~rowspan=2> <td~colspan=2> <caption> <p> <br> <h2> <pre> <sup> </sup> <a>"


@given(st.lists(st.sampled_from([*TAGS.split(), "7", "7", "7", "<svg>", "<tr><td>First<td>Last<tr>"])))
def test_no_text_is_lost_or_repeated(pieces):
    assert read("<html>" + "".join(pieces).replace("~", " ")).text.count("7") == pieces.count("7")
