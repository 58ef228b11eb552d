"""The page shows the document's one list of doubts, and counts it alike everywhere."""

from playwright.sync_api import expect
from reviewer import Reviewer, downloaded, open_download
from stores import doubt, labels_of, make_store, make_table, members


def assert_open(page, count):
    """The review screen and the download agree."""
    expect(page.locator("#queue")).to_contain_text(f"{count or 'No'} doubt")
    expect(open_download(page).locator("#download-warnings")).to_contain_text(f"{count} doubt" if count else "Nothing")
    page.keyboard.press("Escape")


def test_doubts_come_likeliest_first_and_each_alternative_is_one_key_away(review, page):
    doubts = [
        doubt(0, 7, "reading", 0.4, [[[0, 3, "last"], [4, 7, "first"]]], "the surname may be 'Wei'"),
        doubt(8, 19, "name", 0.6, []),
        doubt(28, 32, "missed", 0.3, [[[28, 32, "last"]]]),
        doubt(33, 37, "missed", 0.2, [[[33, 37, "last"]]]),
        doubt(20, 27, "affiliation", 0.1, "York"),
    ]
    reviewer = review("[Wei <Lin>] [Mayo <Clinic>] [Cy <Amis>] Hart Munn", members(False, False, True, doubts=doubts))
    assert_open(page, 5)
    steps = [("Mayo Clinic", "Delete", "c"), ("Wei Lin", "“Wei, Lin”", "c"), ("Hart", "Add", "c"), ("Munn", "Add", "d")]
    for shown, alternative, key in [*steps, ("Cy Amis", "“York”", "c")]:
        expect(page.locator("#text .current")).to_have_text(shown)
        expect(page.locator("#alternative")).to_contain_text(alternative)
        reviewer.press(key)
    assert reviewer.stored() == "[<Wei> Lin] Mayo Clinic [Cy <Amis>] [<Hart>] Munn"
    amis = labels_of(reviewer.folder)["names"][1]
    assert (amis["affiliation"], amis.get("accepted")) == ("York", None)
    assert_open(page, 0)
    reviewer.press("z z z z")
    expect(page.locator("#verdict")).to_contain_text("The surname may be 'Wei'.")
    assert_open(page, 4)
    reviewer.press("x")  # a correction by hand answers the doubt too
    assert_open(page, 3)


def test_a_skipped_missed_member_stays_open_everywhere_and_joins_with_the_neighbours_affiliation(review, page):
    def change(labels):
        members(True, True, False, doubts=[doubt(18, 25, "missed", 0.3, [[[18, 20, "first"], [21, 25, "last"]]])])(
            labels
        )
        labels["doubts"][0]["alternative"][0] |= {"listed_in": "text", "group": "OLD Group"}
        labels["doubts"].append(doubt(37, 44, "name", 0.1, []))
        for name in labels["names"][:2]:
            name["affiliation"] = "Leeds"

    reviewer = review("[Ann <Roe>], [Bo <Lund>], Cy Amis.\nThanks to [Di <Hart>]", change)
    reviewer.press("n n")
    assert_open(page, 2)
    reviewer.press("v")
    assert_open(page, 1)
    page.get_by_role("link", name="Documents", exact=True).click()
    expect(page.locator("#document-list li", has_text="Thanks to Di")).to_contain_text("2 doubts, 1 in the list")
    page.go_back()
    expect(page.locator("#text .suggested.current")).to_be_visible()
    expect(page.locator("#busy")).to_be_hidden()
    reviewer.press("Enter")
    assert downloaded(page, "last affiliation") == [(last, "Leeds") for last in ("Roe", "Lund", "Amis")]


def test_doubtful_members_and_blocks_are_decided_without_checking_their_names(review, page):
    marked = "Group: [Ann <Roe>], [Bo <Lund>]\nBoard: [Cy <Amis>], [Di <Hart>]\nThanks: [Ed <Munn>]"
    doubts = [doubt(16, 23, "member", 0.4, []), doubt(31, 47, "left-out", 0.45, []), doubt(56, 63, "left-out", 0.1, [])]
    reviewer = review(marked, members(True, True, False, False, False, doubts=doubts))
    reviewer.press("v")
    assert_open(page, 3)
    expect(page.locator("#text .current")).to_have_text(["Cy Amis", "Di Hart"])
    reviewer.press("c")
    expect(page.locator("#verdict")).to_contain_text("Member?")
    reviewer.press("i Enter")
    assert_open(page, 0)
    assert downloaded(page, "last group check") == [(last, "OLD Group", "false") for last in ("Roe", "Amis", "Hart")]
    assert not any(name.get("accepted") for name in labels_of(reviewer.folder)["names"])


def test_doubts_about_members_of_no_named_group_count_only_among_the_investigators(review, page):
    reviewer = review("[Ann <Roe>] and [Bo <Lund>]", members(False, False, doubts=[doubt(0, 7, "left-out", 0.3, [])]))
    assert_open(page, 0)
    reviewer.press("v")
    assert_open(page, 1)


def test_what_could_not_be_read_is_said_in_the_document_and_at_its_download(page, server):
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    lines = b'{"id": "partly", "text": "We thank Maria Gonzalez."}\n{"text": broken\n'
    page.locator("#files").set_input_files({"name": "partly.jsonl", "mimeType": "text/plain", "buffer": lines})
    expect(page.locator("#title")).to_have_text("partly")
    page.reload()
    expect(page.locator("#notice-bar")).to_contain_text("Line 2")
    page.get_by_role("button", name="Dealt with").click()
    expect(page.locator("#queue")).to_have_text("No doubts left")
    expect(open_download(page).locator("#download-warnings")).to_contain_text("Line 2")


def test_each_row_of_a_sheet_says_why_it_is_to_be_checked(page, server, store):
    key = make_table(store, "why.csv", ["[Ann <Roe>]", "[Mayo <Clinic>]", "[Bo <Lund>]"], to_check=(1, 2))
    reviewer = Reviewer(page, server, store, key)
    expect(page.locator("#sheet .why")).to_have_text(["Perhaps no person.", "Perhaps no person.", ""])
    reviewer.press("c")
    expect(page.locator("#queue")).to_have_text("1 row to check")
    assert downloaded(page, "last doubts") == [("Roe", ""), ("", ""), ("Lund", "perhaps no person")]


def test_a_document_of_version_2_gets_its_doubts_when_it_is_opened(page, server, store):
    make_store(store, {"format_version": 2}, older="We thank [Ann <Roe>] and Maria Gonzalez for their help.")
    Reviewer(page, server, store, "older")
    expect(page.locator("#text .suggested")).to_have_text(["Maria Gonzalez"])
    assert_open(page, len(labels_of(store / "older")["doubts"]))
