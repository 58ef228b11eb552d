import pytest
from made_files import docx, paragraph, run, table

from cognomen import InputError
from cognomen.readers import Limits, read_bytes
from cognomen.readers.office import OLD_OFFICE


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
