"""The review page in Chromium. Most tests start from given labels, so that they do not hinge on the model."""

import json
import random

import pytest
from playwright.sync_api import expect
from reviewer import download, open_download
from stores import doubt, labels_of, members

from cognomen.writers import FORMATS


def test_upload_correct_reload_export(page, server):
    markup = "<img src=x onerror=\"document.title='run'\"> <b>&amp;</b>"
    text = f"Thanks 😀👩‍🔬 to Maria Gonzalez and Peter Andersen for their help.\r\nSee {markup} here."
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    page.locator("#files").set_input_files({"name": "thanks.txt", "mimeType": "text/plain", "buffer": text.encode()})
    name = page.locator("#text .name", has_text="Maria Gonzalez")
    expect(name.locator(".first")).to_have_css("color", "rgb(179, 38, 30)")
    expect(name.locator(".last")).to_have_css("color", "rgb(21, 73, 192)")
    assert page.locator("#text").text_content() == text
    expect(page.locator("#text img, #text b")).to_have_count(0)

    name.click()
    page.get_by_role("button", name="Swap", exact=True).click()
    expect(name.locator(".last")).to_have_text("Maria")
    page.reload()  # at once: the save has hardly begun
    expect(name.locator(".last")).to_have_text("Maria")

    exported = json.loads(download(page, "jsonl").read_text("utf-8"))
    first = exported["names"][0]
    assert (exported["text"], text[first["start"] : first["end"]]) == (text, "Maria Gonzalez")
    assert (first["first"], first["last"], first["confidence"]) == ("Gonzalez", "Maria", None)
    assert "FAU - Maria, Gonzalez" in download(page, "medline").read_text("utf-8")
    assert page.locator("#formats input").count() == len(FORMATS) + 1  # and merging


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("😀 [Ana Ruiz <Soto>]", "ArrowLeft", "😀 [Ana <Ruiz Soto>]"),
        ("[Ana <Ruiz Soto>]", "ArrowRight ArrowRight", "[Ana Ruiz <Soto>]"),
        ("[Zhao Lian <Hua>]", "x", "[<Zhao> Lian Hua]"),
        ("[van Roe, <Jan>]", "x", "[<van Roe>, Jan]"),
        ("[De Roeburn <Ida>]", "x", "[<De Roeburn> Ida]"),
        ("[Ann <McDonaldSmith>]'s", "Shift+ArrowLeft", "[Ann <McDonald>]Smith's"),
        (
            "[Li <Wei>], [<Xu> Bo], [<Okabe> HT], [Ma <Jun>]",
            "Shift+X",
            "[<Li> Wei], [<Xu> Bo], [<Okabe> HT], [<Ma> Jun]",
        ),
        ("[Li <Wei>], [Xu <Bo>], [<Ma> Jun]", "x Shift+X Shift+X", "[<Li> Wei], [<Xu> Bo], [<Ma> Jun]"),
        ("[Li <Wei>], [Xu <Bo>], [Ma <Jun>]", "x Enter Shift+X", "[<Li> Wei], [<Xu> Bo], [<Ma> Jun]"),
        ("[Ann <Roe>] and [Bo <Lund>]", "Delete Delete z z y", "Ann Roe and [Bo <Lund>]"),
        (
            "[Ann Roe <MD>], Ann Roe MD, [Jo Ann <Roe>] MD",
            "Shift+ArrowLeft e",
            "[Ann <Roe>] MD, [Ann <Roe>] MD, [Jo Ann <Roe>] MD",
        ),
        ("[<Mayo>], [<Mayo>], [Ed <Mayo>], Mayor", "d e", "Mayo, Mayo, [Ed <Mayo>], Mayor"),
        ("Dr Jo [Ann <Roe>] Jr.", "[ [ ] Shift+ArrowRight", "Dr [Jo Ann <Roe> {Jr.}]"),
        ("[Maria Gonzalez and Peter <Andersen>]", "s Enter", "[Maria <Gonzalez>] and [Peter <Andersen>]"),
        ("[Maria Gonzalez <Andersen>]", "s ArrowRight s ArrowDown d", "[Maria <Gonzalez>] Andersen"),
        ("[<Gonzalez>], [<Maria>]", "j", "[<Gonzalez>, Maria]"),
    ],
)
def test_corrections_by_keyboard(review, before, keys, after):
    reviewer = review(before)
    reviewer.press(keys)
    assert reviewer.stored() == after


def test_any_run_of_keys_leaves_a_valid_store_and_can_be_undone(review, page):
    marked = (
        "😀 Dr [J.-P. <van der Ro-\nek> {Jr.}], MD2; [<𠮷田>太郎] & [<O'Dell>, AB]\t[J<Doe>]* and Bo Lund. "
        "[Mu\u0308ge <Ak>] (2nd) [<Doe>], Doe, [ANN <LI>]"
    )
    reviewer = review(marked)
    keys = "Enter s s j x Shift+X e i v o n b Escape . 1 2 3 [ ] z y ArrowDown ArrowDown ArrowUp ArrowLeft ArrowRight"
    choices = random.Random(0).choices([*keys.split(), "Shift+ArrowLeft", "Shift+ArrowRight"], k=120)
    reviewer.press(" ".join(choices))
    assert reviewer.stored() != marked
    while page.get_by_role("banner").get_by_role("button", name="Undo").is_enabled():
        reviewer.press("z z z z z z z z")
    assert reviewer.stored() == marked
    assert "disputes" not in labels_of(reviewer.folder)


def test_a_words_role_and_run_together_initials(review):
    reviewer = review("[Okabe <HT>]; [Mary Beth <Roe>]")
    reviewer.press("x Enter 2 2 2 2")
    reviewer.stored()
    okabe, roe = reviewer.document().names
    assert (okabe.first, okabe.middle, roe.first, roe.middle) == ("H", "T", "Mary Beth", None)


def test_adding_from_a_selection_by_mouse_and_by_keyboard(review, page):
    reviewer = review("😀 [Ann <Roe>] met Maria Gonzalez, then 😀 Peter Andersen.")
    reviewer.press("m")  # masking must not shift what is selected
    reviewer.select("aria gonzal")
    box = page.evaluate("getSelection().getRangeAt(0).getBoundingClientRect().toJSON()")
    reviewer.press("Escape")
    page.mouse.move(box["left"], box["top"] + 8)
    page.mouse.down()
    page.mouse.move(box["right"], box["top"] + 8)
    page.mouse.up()
    page.get_by_role("button", name="Add name").click()
    expect(page.locator("#count")).to_have_text("2 people")
    reviewer.select("peter andersen")
    reviewer.press("a")
    assert "Roe" not in page.locator("#text").inner_text()
    reviewer.press("m")
    assert reviewer.stored() == "😀 [Ann <Roe>] met [Maria <Gonzalez>], then 😀 [Peter <Andersen>]."


def test_a_long_list_scrolls_to_the_selected_name(review, page):
    names = [f"[Ann <Ro{first}{second}>]" for first in "abcdefghijklmnopqrst" for second in "abcdefghijklmnopqrst"]
    reviewer = review(";\n".join(names), lambda labels: labels.update(doubts=[doubt(3330, 3338, "name")]))
    expect(page.locator("#text .current")).to_be_in_viewport()
    reviewer.press("o ArrowDown")
    expect(page.locator("tr[aria-current=true]")).to_contain_text("Roqo")
    expect(page.locator("tr[aria-current=true]")).to_be_in_viewport()


def test_actions_hit_the_names_that_were_searched_for_or_dragged_over(review, page):
    reviewer = review("[Ann <Roe>], [Bo <Lund>], [Cy <Amis>], [Di <Hart>] and [Bo <Lund>] of Leeds")
    reviewer.select("bo lund")
    reviewer.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Place 2 of 2")
    reviewer.press("Delete")
    expect(page.locator("#toast")).to_contain_text("Deleted “Bo Lund”")
    reviewer.select("leeds")
    reviewer.press("Delete Enter")
    assert reviewer.stored() == "[Ann <Roe>], [Bo <Lund>], [Cy <Amis>], [Di <Hart>] and Bo Lund of Leeds"
    assert not any(name.get("accepted") for name in labels_of(reviewer.folder)["names"])

    first, last = (page.locator(".piece .name", has_text=text).bounding_box() for text in ("Amis", "Hart"))
    page.mouse.move(first["x"] + 4, first["y"] + 8)
    page.mouse.down()
    page.mouse.move(last["x"] + last["width"] - 4, last["y"] + 8)
    page.mouse.up()
    expect(page.locator("#text .current")).to_have_text(["Cy Amis", "Di Hart"])
    reviewer.press("Delete")
    assert reviewer.stored() == "[Ann <Roe>], [Bo <Lund>], Cy Amis, Di Hart and Bo Lund of Leeds"
    page.locator("#toast").get_by_role("button", name="Undo").click()
    assert reviewer.stored() == "[Ann <Roe>], [Bo <Lund>], [Cy <Amis>], [Di <Hart>] and Bo Lund of Leeds"


def test_a_double_click_deletes_one_name_and_takes_in_two_words(review):
    reviewer = review("[Cy <Amis>], [Ann <Roe>] Hart Munn")
    reviewer.button("Delete").dblclick()
    reviewer.button("Take in the word after").dblclick()
    assert reviewer.stored() == "Cy Amis, [Ann <Roe Hart Munn>]"


def test_adding_a_selection_loses_no_name_and_keeps_a_particle_with_its_surname(review, page):
    reviewer = review("[Maria <Gonzalez>], Peter Andersen, [Laura <Schmidt>]; De Roeburn Ida")
    reviewer.select("Maria Gonzalez, Peter Andersen, Laura Schmidt")
    reviewer.press("a")
    expect(page.locator("#toast")).to_contain_text("Added “Peter Andersen”")
    misread = {"start": 0, "end": 14, "parts": [[0, 2, "last"], [3, 14, "first"]]}
    page.route("**/page/names", lambda route: route.fulfill(json={"one": misread, "several": []}))
    reviewer.select("De Roeburn Ida")
    reviewer.press("a")
    assert reviewer.stored() == "[Maria <Gonzalez>], [Peter <Andersen>], [Laura <Schmidt>]; [<De Roeburn> Ida]"


def test_a_dialog_takes_all_keys_and_closes_with_its_document(review, page):
    first = review("[Ann <Roe>]")
    second = review("[Bo <Lund>]")
    page.route("**/export", lambda route: route.fulfill(status=500, json={"detail": "the disk is full"}))
    dialog = open_download(page)
    page.locator("#download-now").click()
    expect(dialog.get_by_role("alert")).to_have_text("the disk is full")
    page.evaluate("document.activeElement.blur()")
    second.press("Backspace")
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(page.locator("#text")).to_have_text("Ann Roe")
    assert (first.stored(), second.stored()) == ("[Ann <Roe>]", "[Bo <Lund>]")


def test_a_name_from_right_to_left_reads_and_is_divided_that_way(review, page):
    page.emulate_media(color_scheme="dark")
    reviewer = review("With [ليلى سمير <حداد>], 2024")
    for words in ("#words .word", "#text .name > :is(.given, .last)"):
        lefts = [word.bounding_box()["x"] for word in page.locator(words).all()]
        assert len(lefts) > 1 and lefts == sorted(lefts, reverse=True)
    reviewer.press("ArrowRight")
    assert reviewer.stored() == "With [ليلى <سمير حداد>], 2024"
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 22, 29)")


@pytest.mark.parametrize(("width", "height", "people", "lines"), [(1280, 720, 12, 10), (640, 360, 6, 5)])
def test_people_and_text_have_room_on_a_small_screen_and_zoomed(review, page, width, height, people, lines):
    page.set_viewport_size({"width": width, "height": height})
    names = [f"[Ann <Ro{letter}>]" for letter in "abcdefghijklmnopqrst"]
    review("\n".join(names), members(*[True] * 20, doubts=[doubt(0, 7, "member", 0.4, [])]))

    def expect_in_view(selector, count):
        script = """([selector, count]) => [...document.querySelectorAll(selector)].filter((node) => {
          const { left, top, bottom } = node.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => node.contains(document.elementFromPoint(left + 4, y)));
        }).length >= count"""
        assert any(page.wait_for_timeout(100) or page.evaluate(script, [selector, count]) for _ in range(50))

    expect(page.locator("#alternative")).to_be_in_viewport(ratio=1)
    expect_in_view("#text .name", lines)
    labels = page.locator(".actions > :not(.wide), .actions > :not(.wide) > span")
    assert labels.evaluate_all("(nodes) => nodes.every((node) => node.scrollWidth <= node.clientWidth)")
    page.locator(".people-pane").evaluate("(pane) => pane.scrollIntoView()")
    expect_in_view("#rows tr[data-row]", people)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
