import io
import zipfile

import pytest
from made_files import WORD, docx, paragraph, run, table

from cognomen import InputError
from cognomen.readers import Limits, read_bytes

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read(*body, **parts):
    (document,) = read_bytes(docx(*body, **parts), "no extension")
    return document


def test_tracked_changes_are_accepted():
    changed = paragraph("Renée ", f"<w:del>{run('Berg')}</w:del>", f"<w:ins>{run('Lind')}</w:ins>", "gren")
    moved = paragraph(f"<w:moveFrom>{run('Ida Roe')}</w:moveFrom>", f"<w:moveTo>{run('Peter Okoro')}</w:moveTo>")
    merged = paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", "Kenji ") + paragraph("Okabe")
    row = table(["Ida Roe"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>")
    assert read(changed, moved, merged, row).text == "Renée Lindgren\nPeter Okoro\nKenji Okabe"


def test_content_controls_are_read_but_not_their_prompts_or_hidden_text():
    control = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>".format
    body = [control("", paragraph("Ida ", control("", run("Roe")))), control("<w:showingPlcHdr/>", paragraph("Type"))]
    assert read(*body, paragraph(run("Peter Okoro", "<w:vanish/>"))).text == "Ida Roe"


def test_footnotes_follow_the_body_and_marks_stay_apart():
    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(text)}</w:footnote>' for n, text in enumerate(["cut", "Died."]))
    raised = run("b", '<w:vertAlign w:val="superscript"/>')
    body = paragraph("Ida Roe", '<w:r><w:footnoteReference w:id="1"/></w:r>', "and Peter Okoro", raised)
    assert read(body, footnotes=notes).text == "Ida Roe and Peter Okoro ᵇ\nDied."


def test_a_text_box_is_read_once():
    box = f"<w:txbxContent>{paragraph('Ida Roe')}</w:txbxContent>"
    drawing = f'<w:r><m:AlternateContent xmlns:m="m"><m:Choice>{box}</m:Choice><m:Fallback>{box}</m:Fallback>'
    assert read(paragraph("See", f"{drawing}</m:AlternateContent></w:r>")).text == "See\nIda Roe"


def test_a_bold_line_is_a_heading():
    document = read(paragraph(run("Members", "<w:b/>")), paragraph(run("Chair: ", "<w:b/>"), "Ida Roe"))
    assert [block.kind for block in document.blocks] == ["heading", "paragraph"]


def test_neighbouring_name_columns_make_one_person():
    first = table(["Site", "Surname", "Forename(s)"], ["", "van der Berg*", "Dr Anne Marie"], ["Oslo", "", ""])
    second = table(["*First Name and Middle Initial(s)", "*Last Name", "Suffix"], ["Peter K.", "Okoro", "Jr"])
    document = read(first, second, table(["Lagos", "Nigeria", "Africa"]))
    assert [(name.first, name.middle, name.last, name.suffix) for name in document.marked] == [
        ("Anne", "Marie", "van der Berg", None),
        ("Peter", "K.", "Okoro", "Jr"),
    ]
    assert all(document.text[name.start : name.end] == name.text for name in document.marked)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (docx(paragraph("Ida Roe"))[:-40], "truncated"),
        (docx("<w:p>"), "malformed XML"),
        (docx(paragraph("x" * 2_000_000)), "--max-unpacked-mb"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), "old binary Word.*save it as .docx"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted.*without the password"),
        (b"{\\rtf1 Ida Roe}", "Rich Text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, cause):
    with pytest.raises(InputError, match=f"^a.docx: .*{cause}"):
        list(read_bytes(content, "a.docx", limits=Limits(unpacked_mb=1)))


def with_part(name, xml, *body):
    content = io.BytesIO(docx(*body))
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr(f"word/{name}.xml", f"<w:part {WORD}>{xml}</w:part>")
    (document,) = read_bytes(content.getvalue(), "a.docx")
    return document


def test_styles_hide_text_unless_the_run_says_otherwise():
    styles = '<w:style w:styleId="a"><w:basedOn w:val="b"/><w:rPr><w:vanish/></w:rPr></w:style>'
    styles += '<w:style w:styleId="b"><w:basedOn w:val="a"/></w:style>'
    shown = run("Ida Roe", '<w:rStyle w:val="b"/><w:vanish w:val="0"/>')
    body = (
        paragraph(shown, run("Bo Xu", '<w:rStyle w:val="b"/>')),
        paragraph('<w:pPr><w:pStyle w:val="a"/></w:pPr>', "x"),
    )
    assert with_part("styles", styles, *body).text == "Ida Roe"


@pytest.mark.parametrize(
    "mark",
    [
        run("a", '<w:position w:val="8"/>'),
        '<m:oMath xmlns:m="m"><m:sSup><m:e/><m:sup><m:r><m:t>a</m:t></m:r></m:sup></m:sSup></m:oMath>',
    ],
)
def test_marks_raised_by_hand_or_in_an_equation_stay_apart(mark):
    assert read(paragraph("Ida Roe", mark)).text == "Ida Roe ᵃ"


def test_an_unread_part_gets_a_notice():
    embedded = '<w:r><w:object><o:OLEObject xmlns:o="o" ProgID="{}"/></w:object></w:r>'.format
    document = read(paragraph("Ida Roe", embedded("Excel.Sheet.12")), "<w:altChunk/><w:altChunk/>")
    assert [notice.cause.split(",")[0] for notice in document.notices] == [
        "has an embedded object",
        "has an inserted file",
    ]
    assert read(paragraph("Ida Roe", embedded("Equation.3"))).notices == ()


def test_a_reference_managers_bibliography_is_known_without_a_heading():
    sign = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    opening = f"{sign('begin')}<w:r><w:instrText> ADDIN ZOTERO_BIBL </w:instrText></w:r>{sign('separate')}"
    document = read(
        paragraph(opening, "Roe I."), paragraph("2.", "<w:r><w:tab/></w:r>", "Xu B."), paragraph(sign("end"), "x")
    )
    assert [block.kind for block in document.blocks] == ["reference", "reference", "paragraph"]


def test_a_header_follows_the_body_without_its_page_number():
    header = paragraph("Chair: Bo Xu") + paragraph("7")
    assert with_part("header1", header, paragraph("Ida Roe")).text == "Ida Roe\nChair: Bo Xu"


def test_a_table_typed_with_any_number_of_tabs():
    rows = ["Site\t\tForename\tSurname\tRole", "Copenhagen\tIda\tRoe\tNurse", "\t\tPeter\tOkoro\tChair"]
    document = read(*(paragraph(run(row.replace("\t", "</w:t><w:tab/><w:t>"))) for row in rows))
    assert [(name.first, name.last) for name in document.marked] == [("Ida", "Roe")]
