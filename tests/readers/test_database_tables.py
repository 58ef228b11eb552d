import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recorded import ORCID, credited, only, outcomes, texts

from cognomen.readers import Reading, documents_of
from cognomen.readers.bibliographic.cells import STYLES
from cognomen.readers.bibliographic.identifiers import bearers
from cognomen.readers.bibliographic.tables import layouts, recognised, with_author_ids, work_in_row
from cognomen.readers.items import Content

TITLE, DOI, VENUE = 'Moss, and "what" Bo Li told', "10.5555/m", "Fen Notes"
WORK = {"title": TITLE, "year": "1999", "venue": VENUE, "doi": DOI}
FULL = "Roe, Ida M.; van Vik, Jonas"
ROWS = {
    "scopus": {
        "Authors": "Roe I.M.; van Vik J.",
        "Author full names": "Roe, Ida M. (99000000001); van Vik, Jonas (99000000002)",
        **{"Title": TITLE, "Year": 1999, "Source title": VENUE, "DOI": DOI},
    },
    "scopus-2020": {
        **{"Authors": "Roe I.M., van Vik J.", "Author(s) ID": "99000000001;99000000002;"},
        **{"Title": TITLE, "Year": 1999, "Source title": VENUE, "DOI": DOI},
    },
    "web-of-science": {"PT": "J", "AU": "Roe, IM; van Vik, J", "AF": FULL, "TI": TITLE, "SO": VENUE}
    | {"OI": f"Vik, J. van/{ORCID}", "RI": "; Roe, Ida/B-1234-2010", "PY": "", "EA": "DEC 1999", "DI": DOI},
    "web-of-science-workbook": {"Author Full Names": FULL, "Article Title": TITLE, "Source Title": VENUE}
    | {"Publication Year": 1999, "DOI": DOI},
    "pubmed": {"PMID": 42, "Title": TITLE, "Authors": "Roe IM, van Vik J.", "Journal/Book": VENUE}
    | {"Publication Year": 1999, "Create Date": "2001/01/01", "DOI": DOI},
    "pubmed-2019": {"Title": TITLE, "Description": "Roe IM, van Vik J.", "Details": f"{VENUE}. 1999;2:3. doi: {DOI}."}
    | {"ShortDetails": f"{VENUE}.  1999", "Identifiers": "PMID:42 | PMCID:PMC7"},
    "dimensions": {"Publication ID": "pub.1", "DOI": DOI, "Title": TITLE, "Source title": VENUE}
    | {"PubYear": 1999, "Authors": FULL},
    "lens": {"Lens ID": "000-1", "Title": TITLE, "Publication Year": 1999, "Source Title": VENUE}
    | {"Author/s": "Ida M Roe; Jonas van Vik", "DOI": f"{DOI}; {DOI}.s001"},
    "zotero": {"Item Type": "journalArticle", "Publication Year": 1999, "Author": FULL, "Title": TITLE}
    | {"Publication Title": VENUE, "DOI": "", "Extra": f"00012 DOI: {DOI}"},
    "springer": {"Item Title": TITLE, "Publication Title": VENUE, "Item DOI": DOI}
    | {"Authors": "Ida M. RoeJonas van Vik", "Publication Year": 1999},
    "doaj": {"Title": TITLE, "Authors": "Ida M. Roe|Jonas van Vik", "DOI": DOI, "Date": "01/11/1999", "ISSNs": ""}
    | {"Citation": f"{VENUE}, Vol 1, Iss 2, Pp 3-4 (1999)"},
}
SCOPUS = [list(ROWS["scopus"]), list(ROWS["scopus"].values())]


def delimited(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def workbook(*sheets):
    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def table(row):
    return delimited([row, row.values()])


SAVED = {
    "a.csv": delimited,
    "a.txt": lambda rows: delimited(rows, "\t"),
    "piped": lambda rows: delimited([["About the data: all of it"], [], *rows], ";"),
    "a.xlsx": lambda rows: workbook(
        [["About the data"], [title.upper().replace(" ", "_") for title in rows[0]], *rows[1:]]
    ),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("database", ROWS)
def test_an_export_is_known_by_its_header(database, name, finder):
    row = ROWS[database]
    (document,) = finder.pipe([only(SAVED[name]([list(row), list(row.values())]), name)])
    assert [(name.relation, name.last, name.first[0]) for name in document.names] == [
        ("author", "Roe", "I"),
        ("author", "van Vik", "J"),
    ]
    assert document.record.items() >= WORK.items() and not document.notices
    assert document.record.get("pmid") == ("42" if "pubmed" in database else None)


def test_every_layout_can_be_reached_and_has_styles_that_exist():
    for layout in layouts().values():
        assert all(recognised(titles).layout is layout for titles in layout.known_by)
        assert set(layout.style.values()) <= STYLES.keys() and layout.style.keys() <= set(layout.columns)


IDS = {
    "scopus": ("Authors", [("99000000001", None), ("99000000002", None)]),
    "scopus-2020": ("Authors", [("99000000001", None), ("99000000002", None)]),
    "web-of-science": ("AU", [("ResearcherID:B-1234-2010", None), (None, ORCID)]),
}


@pytest.mark.parametrize("database", IDS)
def test_authors_have_their_ids_with_or_without_a_column(database, finder):
    column, expected = IDS[database]
    record, cell = finder.pipe(only(table(ROWS[database]), "a.csv", column=each) for each in (None, column))
    assert (cell.kind, cell.text) == ("cell", ROWS[database][column])
    assert work_in_row(cell.row) == record.record
    for document in (record, with_author_ids(cell)):
        assert [(name.author_id, name.orcid) for name in document.names] == expected
        assert document.notices == ()


@pytest.mark.parametrize("listed", [f"Okoro, Peter/{ORCID}", f"/{ORCID}", f"Roe, I./{ORCID}; Roe, Ida/{ORCID[:-1]}X"])
def test_an_orcid_that_goes_to_nobody_gets_a_notice(listed, finder):
    export = table(ROWS["web-of-science"] | {"OI": listed})
    record, cell = finder.pipe(only(export, "a.csv", column=each) for each in (None, "AU"))
    bibtex = only("@article{a, author = {Roe, Ida M.}, orcid-numbers = {" + listed + "}}")
    for document in (record, with_author_ids(cell), bibtex):
        (notice,) = document.notices
        assert ORCID in notice.cause and not any(name.orcid for name in (*document.names, *document.marked))


def test_the_row_of_any_table_describes_its_work():
    assert work_in_row({"who": "Ida Roe", "TITLE": "Moss", "Pub Year": 1999}) == {"title": "Moss", "year": "1999"}


@pytest.mark.parametrize(
    ("listed", "index"),
    [("LI, WEI", 0), ("Wei, Li", 1), ("Li, Xiao-Wei", 2), ("Roe, I.", None), ("Roe, Ida", 3), ("Vik, Wei", None)],
)
def test_an_id_goes_only_to_the_one_whom_its_name_fits(listed, index):
    assert list(bearers([listed], ["Li, Wei", "Wei, Li", "Li, Xiaowei", "Røe Aa, Ida M.", "Roe, Ivo"])) == [index]


@pytest.mark.parametrize(
    ("style", "cell", "people", "bodies"),
    [
        ("pubmed", "Roe IM Jr, Sutarmi; Heath, Fen and Moor Group; Li B, et al.", 3, ["Heath, Fen and Moor Group"]),
        ("pubmed", "Roe I; Blue Heron..", 1, ["Blue Heron"]),
        ("pubmed", "[No authors listed]", 0, []),
        ("pubmed", "", 0, []),
        ("scopus", "Roe, I.M., Jr., Sutarmi, Vik, J.", 3, []),
        ("scopus", "Roe, Ida", 1, []),
        ("scopus", "[No author name available]", 0, []),
        ("glued", "Ida McRoeJonas Vik Jr.Bo Li 李博Ed Aa", 4, []),
    ],
)
def test_a_databases_style_of_listing(style, cell, people, bodies):
    credits = [credit for credit in STYLES[style](cell, "author") if credit.text]
    assert ([each.text for each in credits if each.is_organisation], len(credits)) == (bodies, people + len(bodies))


WORDS = st.sampled_from(["Ida", "Łucja", "Røe", "Jean-Luc", "O'Hara", "McAllory", "Li", "Ávila"])


@given(st.lists(st.lists(WORDS, min_size=2, max_size=3).map(" ".join), min_size=1, max_size=5))
def test_glued_names_come_apart(names):
    assert [credit.text for credit in STYLES["glued"]("".join(names), "author")] == names


@pytest.mark.parametrize(
    ("database", "change", "told"),
    [
        ("springer", {"Authors": "Ida RoeJunHo Li"}, "'RoeJunHo' could be divided elsewhere"),
        ("pubmed", {"Authors": "Roe I, et al."}, "cut this list"),
        ("dimensions", {"Authors": ""}, "more than 100"),
        ("dimensions", {"Authors": "Roe, Ida;".ljust(32_765) + "Vi"}, "as long as Excel allows"),
    ],
)
def test_a_list_that_may_be_wrong_is_told_of(database, change, told):
    assert told in only(table(ROWS[database] | change), "a.csv").notices[0].cause


def test_a_row_that_is_no_work_names_nobody():
    (_, total), _ = outcomes(delimited([*SCOPUS, ["Total"]]), "a.csv")
    assert (total.marked, total.notices[0].cause[:19]) == ((), "row 3: has no title")
    assert "no rows" in only(delimited(SCOPUS[:1]), "a.csv").notices[0].cause


def test_editors_and_groups_are_no_coauthors():
    row = ROWS["web-of-science"] | {"BE": "Li, B", "CA": "Blue Heron", "GP": "Blue Heron"}
    assert credited(only(table(row), "a.csv"))[2:] == [("editor", "Li, B"), ("author", "Blue Heron")]


def test_joined_exports_are_each_read_by_their_own_header():
    documents, _ = outcomes(b"".join(table(ROWS[each]) for each in ("pubmed", "pubmed", "scopus")), "a.csv")
    assert [(document.record["title"], len(document.marked)) for document in documents] == [(TITLE, 2)] * 3


def test_of_a_workbook_every_known_sheet_is_read_and_another_is_told_of():
    lens = [list(ROWS["lens"]), list(ROWS["lens"].values())]
    (first, second), _ = outcomes(workbook(SCOPUS, [["who"], ["Ida Roe"]], lens), "a.xlsx")
    assert (texts(second), "left out" in first.notices[0].cause) == (["Ida M Roe", "Jonas van Vik"], True)


UNKNOWN = [["Title", "Writers", "Shelf", "Year"], *[["Moss", "Ida Roe", "7", "1999"]] * 2]
AS_HTML = "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in UNKNOWN)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", delimited(UNKNOWN)),
        ("a.txt", delimited(UNKNOWN, "\t")),
        ("a.xlsx", workbook(UNKNOWN)),
        ("a.xls", AS_HTML.encode()),
    ],
    ids=["csv", "tabs", "workbook", "page"],
)
def test_a_table_that_is_not_known_is_text_or_refused(name, content):
    assert only(content, name).kind == "page"
    errors = []
    assert not list(documents_of(Content(name, {}, content), Reading(refuse_tables=True), errors.append))
    assert "--column" in errors[0].cause and "'Title', 'Writers', 'Shelf', 'Year'" in errors[0].cause
