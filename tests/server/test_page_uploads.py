"""Uploads in the page: each is one thing, and a spreadsheet is a table."""

import shutil
from pathlib import Path

from playwright.sync_api import expect
from reviewer import Reviewer, downloaded, open_download
from stores import make_store, make_table

BOOKS = 'Title,Authors,Editors\nOne,"Gonzalez, Maria","Schmidt, Laura"\nTwo,"Andersen, Peter",\n'


def drop(page, name, text):
    script = "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d; }"
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(script, [name, text])})


def choose_column(page, *titles):
    expect(page.locator("#reading-dialog")).to_be_visible()
    for box in page.locator("#columns input").all():
        box.set_checked(box.get_attribute("value") in titles)
    page.get_by_role("button", name="Read", exact=True).click()


def go_home(page):
    page.get_by_role("link", name="Documents", exact=True).click()


def test_a_sheet_is_added_once_and_is_read_again_and_removed_as_a_whole(page, server):
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    for _ in range(2):
        drop(page, "books.csv", BOOKS)
    expect(page.locator("#columns")).to_contain_text("Gonzalez, Maria")
    choose_column(page, "Authors")
    expect(page.locator("#title")).to_have_text("books.csv")
    choose_column(page, "Authors")
    expect(page.locator("#toast")).to_contain_text("in the store already")
    page.locator("#sheet .name", has_text="Gonzalez").click()
    page.keyboard.press("x")
    assert downloaded(page, "Title last") == [("One", "Maria"), ("Two", "Andersen")]

    go_home(page)
    page.get_by_role("button", name="Read books.csv again").click()
    choose_column(page, "Editors")
    expect(page.locator("#sheet .last")).to_have_text(["Schmidt"])
    expect(page.get_by_role("alert")).to_contain_text("Could not keep the corrections of 1 cell")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="books.csv")).to_contain_text("Authors: Gonzalez")

    drop(page, "books.csv", f'{BOOKS}Three,"Schmidt, Laura",\n')
    choose_column(page, "Authors")
    expect(page.locator("#row-count")).to_have_text("3 rows")
    assert downloaded(page, "last") == [("Maria",), ("Andersen",), ("Schmidt",)]

    go_home(page)
    page.get_by_role("button", name="Remove books.csv", exact=True).dblclick()
    expect(page.get_by_role("link", name="books.csv")).to_have_count(1)
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="books.csv")).to_have_count(2)


def test_corrections_and_marks_follow_their_cells_through_other_uploads_and_columns(page, server):
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    rows = ["One,Tomas Berglund,Ida Roeburn", "Two,Helen Marwick,Paul Dorsey", "Three,Oscar Lindqvist,Nora Fenn"]
    for name, lines in (("all.csv", rows), ("end.csv", rows[2:]), ("new.csv", [f"First {rows[0]}", *rows[1:]])):
        drop(page, name, "\n".join(["Title,Authors,Editors", *lines]))
        choose_column(page, "Authors")
        expect(page.locator("#title")).to_have_text(name)
        if name == "all.csv":
            page.locator("#sheet .name", has_text="Marwick").click()
            page.keyboard.type("xu")
            page.get_by_label("Comment").fill("ask Ida")
            expect(page.locator("#save-status")).to_have_text("Saved")
    for column in ("Editors", "Authors"):
        go_home(page)
        page.get_by_role("button", name="Read new.csv again").click()
        choose_column(page, column)
        expect(page.locator("#sheet .head > :nth-child(3)")).to_have_text(column)
    expect(page.get_by_label("Comment")).to_have_value("ask Ida")
    expect(page.locator("#uncertain")).to_have_attribute("aria-pressed", "true")
    assert downloaded(page, "last") == [("Berglund",), ("Helen",), ("Lindqvist",)]


JOURNALS = [
    "Annals of Surgery,1999,Maria Gonzalez; Peter Andersen,Ida Roeburn",
    "Heron Review,2004,Laura Schmidt,",
    "Journal of Tidal Research,2011,Thomas Baker; Helen Marwick,",
]


def test_the_column_with_names_is_offered_and_one_without_is_warned_of(page, server):
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    drop(page, "journals.csv", "\n".join(["Journal name,Year,Wrote,Edited", *JOURNALS]))
    expect(page.locator("#columns label:has(:checked) strong")).to_have_text(["Wrote"])
    page.locator("#columns input[value=Year]").check()
    expect(page.locator("#reading-remark")).to_have_text("Hardly any names were found in “Year”.")
    choose_column(page, "Year")
    expect(page.locator("#notice-bar")).to_contain_text("Hardly any names in the column 'Year'")
    expect(open_download(page).locator("#download-warnings")).to_contain_text("Hardly any names")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Read again…").click()
    choose_column(page, "Wrote", "Edited")
    expect(page.locator("#row-count")).to_have_text("4 rows")
    assert downloaded(page, "column last")[1:4] == [("Wrote", "Andersen"), ("Edited", "Roeburn"), ("Wrote", "Schmidt")]


def test_a_file_without_a_header_gives_all_its_people(page, server):
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    drop(page, "bare.csv", "\n".join(JOURNALS))
    header = page.get_by_label("The first row has")
    expect(page.locator("#columns label:has(:checked) strong")).to_have_text(["column 3"])
    header.check()
    expect(page.locator("#columns")).to_contain_text("Annals of SurgeryHeron Review")
    header.uncheck()
    expect(page.locator("#columns label:has(:checked) strong")).to_have_text(["column 3"])
    page.get_by_role("button", name="Read", exact=True).click()
    expect(page.locator("#title")).to_have_text("bare.csv")
    assert downloaded(page, "last") == [(last,) for last in ("Gonzalez", "Andersen", "Schmidt", "Baker", "Marwick")]


def test_rows_to_check_come_first_and_are_corrected_in_place(page, server, store):
    cells = ["[Ann <Roe>]"] * 300
    cells[120], cells[250] = "[Wei <Lin>]; [Bo <Lund>]", "Maria Gonzalez"
    reviewer = Reviewer(page, server, store, make_table(store, "long.csv", cells, to_check=(120, 250)))
    expect(page.locator("#queue")).to_have_text("2 rows to check")
    expect(page.locator("#sheet [data-row]").nth(1)).to_contain_text("Work 250")
    reviewer.press("x Enter")
    reviewer.select("maria gonzalez")
    reviewer.press("a Enter Shift+ArrowRight j")  # no name reaches into the next row
    expect(page.locator("#queue")).to_have_text("No rows to check")
    rows = downloaded(page, "Title last")
    assert list(dict.fromkeys(title for title, _ in rows)) == [f"Work {number}" for number in range(300)]
    assert [last for _, last in rows if last != "Roe"] == ["Wei", "Lund", "Gonzalez"]
    open_download(page).get_by_label("joined by").fill(" | ")
    with page.expect_download() as waiting:
        page.locator("#download-now").click()
    assert "Wei, Lin | Lund, Bo" in waiting.value.path().read_text("utf-8")


def test_search_finds_a_row_by_another_column(page, server, store):
    reviewer = Reviewer(
        page, server, store, make_table(store, "search.csv", ["[Ann <Roe>]", "[Bo <Lund>]", "[Cy <Amis>]"])
    )
    reviewer.select("work 2")
    expect(page.locator("#sheet .current")).to_have_text("Cy Amis")


def test_every_failed_file_is_named_in_the_pages_words_and_any_removal_is_restored(page, server, store):
    make_store(store, early="One", late="Two")
    page.goto(server.url)
    for name in ("early", "late"):
        page.get_by_role("button", name=f"Remove {name}").click()
        expect(page.locator("#toast")).to_contain_text(name)
    page.get_by_text("Removed", exact=True).click()
    page.get_by_role("button", name="Restore early").click()
    expect(page.get_by_role("link", name="early")).to_be_visible()
    files = [{"name": f"{n}.txt", "mimeType": "text/plain", "buffer": bytes(range(9)) * 9} for n in range(9)]
    page.locator("#files").set_input_files(files)
    expect(page.get_by_role("alert").locator("p")).to_contain_text([file["name"] for file in files])
    expect(page.get_by_role("alert")).to_contain_text("“Encoding”")
    expect(page.get_by_role("alert")).not_to_contain_text("--")


def test_two_files_of_one_name_are_downloaded_apart(page, server):
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    drop(page, "main.txt", "We thank Maria Gonzalez for her help.")
    drop(page, "main.txt", "We thank Peter Andersen for his help.")
    expect(page.locator("#title")).to_have_text("main.txt (2)")
    assert downloaded(page, "last") == [("Andersen",)]


def test_a_store_of_version_1_opens_whole_on_a_narrow_screen_with_messages_in_view(page, server, store):
    shutil.copytree(Path(__file__).parent.parent / "released/0.1.0/stored/store", store, dirs_exist_ok=True)
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(server.url)
    page.get_by_role("button", name="Find names").click()
    page.locator("#store-folder").scroll_into_view_if_needed()
    expect(page.get_by_role("alert")).to_contain_text("the text is empty")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert page.evaluate("[document.documentElement, home].every((node) => node.scrollWidth <= 390)")
    page.get_by_role("link", name="gold.jsonl").click()
    expect(page.locator("#text .name")).to_have_count(12)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.keyboard.press("Delete")
    assert len(downloaded(page, "last")) == 23
