import pytest
from made_files import PICTURE, column, pdf, text_at

from cognomen import InputError
from cognomen.readers import Limits, read_bytes

LEFT = [
    "Members: Renée Lindgren, Oslo; Peter",
    "Okoro, Lagos; Marta Ibarrola, Bilbao;",
    "Tendai Mukwashi, Harare; Sanne Meulen-",
]
RIGHT = [
    "hof, Utrecht; Kenji Okabe, Osaka; Anne-",
    "Laure Duvernois, Lyon; Walter Hoeckel,",
    "Bonn; Nuria Robledo, Madrid; and Karl",
]
JOINED = (
    "Members: Renée Lindgren, Oslo; Peter Okoro, Lagos; Marta Ibarrola, Bilbao; Tendai Mukwashi, Harare; Sanne "
    "Meulenhof, Utrecht; Kenji Okabe, Osaka; Anne-Laure Duvernois, Lyon; Walter Hoeckel, Bonn; Nuria Robledo, "
    "Madrid; and Karl"
)


def read(*pages, **options):
    (document,) = read_bytes(pdf(*pages), "made", **options)
    return document


@pytest.mark.parametrize("drawn", ["by column", "right first", "by row"])
def test_columns_are_read_in_turn_however_they_were_drawn(drawn):
    left, right = column(40, 100, LEFT), column(310, 100, RIGHT)
    rows = [command for row in zip(left, right, strict=True) for command in row]
    title = text_at(40, 60, "A title that runs right across both columns of the page", 14)
    document = read([title, *{"by column": left + right, "right first": right + left, "by row": rows}[drawn]])
    assert document.text.splitlines()[1:] == [JOINED]
    assert [block.kind for block in document.blocks] == ["heading", "paragraph"]


def test_a_name_runs_over_a_page_and_past_the_running_heads():
    def page(number, lines):
        return [text_at(40, 30, "Quill et al. Trials 2020"), *column(40, 100, lines), text_at(290, 810, str(number))]

    document = read(page(1, LEFT + RIGHT), page(2, ["Achtenberg, Graz.", "", "Funding: none."]))
    assert document.text == f"Quill et al. Trials 2020\n{JOINED} Achtenberg, Graz.\nFunding: none."
    assert [document.page_at(document.text.index(word)) for word in ("Karl", "Achtenberg")] == [1, 2]


def test_a_name_a_line_stays_so():
    names = ["Renée Lindgren", "Marta Ibarrola", "Walter Hoeckel"]
    assert read(column(40, 100, names)).text.splitlines() == names


def test_a_table_is_read_by_row_and_its_name_columns_are_joined():
    rows = [("Surname", "Forename", "City"), ("Lindgren", "Renée", "Oslo"), ("Okoro", "Peter", "Lagos")]
    cells = [text_at(40 + 150 * x, 100 + 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    assert [(name.last, name.first) for name in read(cells).marked] == [row[:2] for row in rows[1:]]


def test_detached_accents_are_attached_and_superscripts_set_apart():
    line = [text_at(40, 100, "Jos"), text_at(58, 100, "´"), text_at(58, 100, "e Mu"), text_at(76, 100, "¨")]
    line += [text_at(82, 100, "ller"), text_at(106, 96, "a", 6)]
    assert read(line).text == "José Müller ᵃ"


def test_a_page_turned_on_its_side_is_read():
    assert read([b"0 1 -1 0 842 0 cm\n", *column(40, 400, LEFT[:2])]).text == " ".join(LEFT[:2])


def test_pages_without_text_are_reported_and_the_rest_are_read():
    problems = []
    document = read(
        column(40, 100, LEFT[:1]), [PICTURE], [PICTURE, text_at(290, 810, "3")], [], on_error=problems.append
    )
    assert document.text.startswith(LEFT[0])
    assert document.fields == {"blank_pages": [4]}
    assert [notice.place for notice in document.notices] == ["page 4"]
    assert ["pages 2-3" in str(problem) and "OCR" in str(problem) for problem in problems] == [True]


LOCK = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <%s> /U <%s> >> /ID [<00> <00>]" % (b"ab" * 32, b"cd" * 32)


@pytest.mark.parametrize(
    ("content", "limits", "cause"),
    [
        (pdf([PICTURE]), Limits(), "needs OCR"),
        (pdf([]), Limits(), "needs OCR"),
        (pdf(column(40, 100, LEFT))[:-150], Limits(), "truncated"),
        (b"%PDF-1.4 nothing %%EOF", Limits(), "damaged"),
        (pdf(column(40, 100, LEFT), trailer=LOCK), Limits(), "encrypted"),
        (pdf([], [], []), Limits(pages=2), "3 pages.*--max-pages"),
        (pdf([b" " * 2_000_000]), Limits(unpacked_mb=1), "--max-unpacked-mb"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, limits, cause):
    with pytest.raises(InputError, match=f"^a.pdf: .*{cause}"):
        list(read_bytes(content, "a.pdf", limits=limits))


@pytest.mark.parametrize(("every", "x"), [(1, 10), (1, 400), (5, 10)])
def test_line_numbers_are_set_aside(every, x):
    lines = (LEFT + RIGHT) * 4
    numbers = [text_at(x, 100 + 12 * row, str(row + 11)) for row in range(len(lines)) if (row + 11) % every == 0]
    assert read([*column(40, 100, lines), *numbers]).text == " ".join([JOINED] * 4)


def test_numbered_references_keep_their_numbers_and_their_hanging_lines():
    labels = [text_at(40, 100 + 24 * row, f"{row + 1}.") for row in range(4)]
    lines = ["Roe I, Okoro P, Ibarrola M, Hoeckel W.", "E., Xu B. Trials 2020"] * 4
    assert read([*labels, *column(70, 100, lines)]).text.splitlines() == [
        f"{number}. {lines[0]} {lines[1]}" for number in range(1, 5)
    ]


def test_references_below_both_columns_are_not_spliced_into_them():
    references = [f"{number}. Roe I, Okoro P. Trials of it." for number in range(1, 5)]
    text = [*column(40, 100, LEFT), *column(310, 100, RIGHT)]
    document = read([*text, *column(40, 170, references[:2]), *column(310, 170, references[2:])])
    assert document.text.splitlines() == [JOINED, *references]


def test_a_paragraph_goes_on_past_a_footnote():
    document = read(
        [
            *column(40, 100, LEFT),
            text_at(40, 160, "* Deceased.", 7),
            *column(310, 100, RIGHT),
            text_at(310, 136, "Graz."),
        ]
    )
    assert document.text.splitlines() == [f"{JOINED} Graz.", "* Deceased."]


def test_an_empty_cell_does_not_shift_the_name_columns():
    rows = [("Site", "Forename", "Surname", "Role"), ("Oslo", "Ida", "Roe", "Nurse"), ("", "Peter", "Okoro", "Chair")]
    cells = [text_at(40 + 90 * x, 100 + 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    assert [(name.first, name.last) for name in read(cells).marked] == [("Ida", "Roe"), ("Peter", "Okoro")]


def test_letters_set_apart_are_words_again():
    assert read([b"3 Tc\n", text_at(40, 100, "IDA ROE AND PETER OKORO")]).text == "IDA ROE AND PETER OKORO"


def test_an_orcid_icon_neither_joins_a_name_nor_breaks_its_line():
    line = [
        text_at(40, 100, "Ida Roe"),
        text_at(83, 99, "iD", 4),
        text_at(97, 96, "1", 6),
        text_at(101, 100, ", Bo Xu"),
    ]
    assert read(line).text == "Ida Roe 1 , Bo Xu"


def test_a_small_hyphen_on_the_line_is_no_superscript():
    assert read([text_at(40, 100, "Roe"), text_at(58, 100, "-", 4), text_at(60.4, 100, "Okoro")]).text == "Roe-Okoro"


def test_an_accent_that_the_font_does_not_name_gets_a_notice():
    def accented(accent):
        content = pdf([text_at(40, 100, "Ida Muller"), text_at(70, 100, f"{accent}    .")])
        widths = b"/FirstChar 1 /LastChar 128 /Widths [%s] /Encoding" % (b"600 " * 128)
        return next(read_bytes(content.replace(b"/Encoding", widths), "a.pdf"))

    known, unknown = accented("€"), accented("\x01")
    assert (known.text, known.notices) == ("Ida Müller.", ())
    assert (unknown.text, [notice.place for notice in unknown.notices]) == ("Ida Muller.", ["page 1"])


def test_a_filled_form_field_is_read():
    field = b"<< /Subtype /Widget /FT /Tx /T (a) /V (Ida Roe) /Rect [100 738 300 752] /DA (/F1 10 Tf) /F 4 >>"
    content = pdf([text_at(40, 100, "Chair:")]).replace(b"/MediaBox", b"/Annots [9 0 R] /MediaBox")
    content = content.replace(b"/Catalog", b"/Catalog /AcroForm << /Fields [9 0 R] /DR << /Font << /F1 3 0 R >> >> >>")
    (document,) = read_bytes(content.replace(b"xref\n0", b"9 0 obj\n%s\nendobj\nxref\n0" % field), "a.pdf")
    assert document.text.split() == ["Chair:", "Ida", "Roe"]


def test_wrapped_cells_are_whole_again():
    rows = [
        [["First name and", "middle initial"], ["Last name"], ["Institution"], ["Role"]],
        [["Ida M."], ["van der", "Meulenhof"], ["Oslo Harbour", "Hospital"], ["Nurse"]],
        [["Peter"], ["Okoro"], ["Lagos"], ["Chair"]],
    ]
    cells = [
        line
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        for line in column(40 + 100 * x, 100 + 30 * y, cell)
    ]
    document = read(cells)
    assert document.text.splitlines()[1] == "Ida M.\tvan der Meulenhof\tOslo Harbour Hospital\tNurse"
    assert [(name.given, name.last) for name in document.marked] == [
        ("Ida M.", "van der Meulenhof"),
        ("Peter", "Okoro"),
    ]


def test_a_long_entry_of_a_list_does_not_run_into_the_next():
    entries = [
        "Ida Roe, Oslo",
        "Peter Okoro, Lagos University Hospital",
        "Bo Xu, Xian",
        "Kenji Okabe, Osaka",
        "Ada Quill",
    ]
    assert read(column(40, 100, entries)).text.splitlines() == entries


def test_a_tables_first_row_is_no_running_head():
    def page(first):
        return [text_at(40, 60, first), text_at(200, 60, "Oslo Hospital"), *column(40, 100, LEFT)]

    text = read(page("Ida Roe"), page("Bo Xu")).text
    assert "Ida Roe" in text and "Bo Xu" in text


@pytest.mark.parametrize("size", [10, 12])
def test_a_byline_on_several_pages_is_no_running_head(size):
    bylines = ["Bo Xu and Ada Quill", "Kenji Okabe", "Bo Xu and Ada Quill"]
    pages = ([text_at(40, 70, byline, size), *column(40, 110, RIGHT[1:])] for byline in bylines)
    assert read(*pages).text.splitlines()[::2] == bylines


@pytest.mark.parametrize(("top", "gap"), [(100, []), (100, [""]), (760, [])])
def test_a_lists_last_line_is_no_running_foot(top, gap):
    monitor = "Monitor of the study: Nuria Robledo"
    sites = (["Oslo", "Ida Roe", "Bo Xu"], ["Lagos", "Peter Okoro", "Ada Quill"], ["Osaka", "Kenji Okabe", "Ana Paz"])
    assert read(*(column(40, top, [*site, *gap, monitor]) for site in sites)).text.count(monitor) == 3


def test_small_print_right_below_the_text_is_a_running_foot():
    def page(lines):
        return [*column(40, 760, lines), text_at(40, 796, "Printed for Ada Quill", 7)]

    assert read(page(LEFT), page(RIGHT)).text.splitlines() == ["Printed for Ada Quill", JOINED]


def elements(document, *kinds):
    return [(document.text[one.start : one.end], one.level) for one in document.structure if one.kind in kinds]


def test_headings_rank_by_their_size():
    headings = [("Thaw", 20, False), ("Members", 14, False), ("Norway", 10, True), ("Funding", 14, True)]
    page = [text_at(40, 100 + 90 * n, *heading) for n, heading in enumerate(headings)]
    page += [line for n in range(4) for line in column(40, 125 + 90 * n, LEFT[:2])]
    assert elements(read(page), "heading") == [("Thaw", 1), ("Members", 2), ("Norway", 6), ("Funding", 2)]


@pytest.mark.parametrize(("font", "kinds"), [(b"Courier-Bold", ["bold"]), (b"Courier-BoldOblique", ["bold", "italic"])])
def test_emphasis_within_a_paragraph_is_one_element_over_a_line_break(font, kinds):
    first = [text_at(40, 100, "Ida Roe, Peter Okoro, Bo Xu."), text_at(214, 100, "Steering", bold=True)]
    second = [text_at(40, 112, "committee:", bold=True), text_at(106, 112, "Ada Quill.")]
    (document,) = read_bytes(pdf(first + second).replace(b"Courier-Bold", font), "a.pdf")
    found = [(one.kind, document.text[one.start : one.end]) for one in document.structure if one.kind != "box"]
    assert found == [(kind, "Steering committee:") for kind in kinds]


def test_any_tables_cells_keep_their_columns_past_an_empty_one():
    rows = [("Name", "Role", "Site"), ("Ida Roe", "", "Oslo"), ("Bo Xu", "Chair", "")]
    cells = [text_at(40 + 90 * x, 100 + 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    assert elements(read(cells), "cell") == [(cell, x) for row in rows for x, cell in enumerate(row) if cell]


def test_damage_within_a_page_gets_a_notice():
    whole = pdf(column(40, 100, LEFT), column(40, 100, RIGHT))
    place = whole.rindex(b"\nendstream") - 40
    (document,) = read_bytes(whole[:place] + b"\xff" * 8 + whole[place + 8 :], "a.pdf", on_error=[].append)
    assert "Lindgren" in document.text and "Robledo" not in document.text
    assert any("damaged" in notice.cause for notice in document.notices)
