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
    assert document.text == f"{JOINED} Achtenberg, Graz.\nFunding: none."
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
    assert ["pages 2-3" in str(problem) and "OCR" in str(problem) for problem in problems] == [True]


LOCK = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <%s> /U <%s> >> /ID [<00> <00>]" % (b"ab" * 32, b"cd" * 32)


@pytest.mark.parametrize(
    ("content", "limits", "cause"),
    [
        (pdf([PICTURE]), None, "needs OCR"),
        (pdf([]), None, "needs OCR"),
        (pdf(column(40, 100, LEFT))[:-150], None, "truncated"),
        (b"%PDF-1.4 nothing %%EOF", None, "damaged"),
        (pdf(column(40, 100, LEFT), trailer=LOCK), None, "encrypted"),
        (pdf([], [], []), Limits(pages=2), "3 pages.*--max-pages"),
        (pdf([b" " * 2_000_000]), Limits(unpacked_mb=1), "--max-unpacked-mb"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, limits, cause):
    with pytest.raises(InputError, match=f"^a.pdf: .*{cause}"):
        list(read_bytes(content, "a.pdf", limits=limits))
