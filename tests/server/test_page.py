"""The review page in Chromium. Most tests start from given labels, so that they do not hinge on the model."""

import csv
import json
import random
import re

import pytest
from playwright.sync_api import expect
from serving import Server
from stores import edit_labels, labels_of, make_store

from cognomen.annotation.validation import problems
from cognomen.corpus import read_labelled
from cognomen.corpus.store_format import read_entry, to_document
from cognomen.writers import FORMATS


class Reviewer:
    """Opens one document of a store in a page, and works on it."""

    def __init__(self, page, server, store, key, suggestions=()):
        self.page, self.folder = page, store / key
        page.route("**/near-misses", lambda route: route.fulfill(json={"names": list(suggestions)}))
        page.goto(f"{server.url}/#{key}")
        expect(page.locator("#save-status")).to_have_text("Saved")

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def select(self, text):
        self.press("/")
        self.page.keyboard.type(text)
        self.press("Enter")

    def stored(self):
        """The stored labels in the tests' markup, once every key so far has taken effect."""
        was = self.page.locator("#uncertain").get_attribute("aria-pressed")
        self.press("u")
        expect(self.page.locator("#uncertain")).not_to_have_attribute("aria-pressed", was)
        expect(self.page.locator("#save-status")).to_have_text("Saved")
        assert not list(problems(self.folder))
        document = to_document(read_entry(self.folder))
        text = document.text
        for name in reversed(document.names):
            marked = name.text
            for start, end, role in reversed(name.parts):
                opening, closing = {"last": "<>", "suffix": "{}"}.get(role, ("", ""))
                start, end = start - name.start, end - name.start
                marked = marked[:start] + opening + marked[start:end] + closing + marked[end:]
            text = f"{text[: name.start]}[{marked}]{text[name.end :]}"
        return text


@pytest.fixture
def review(page, server, store):
    def open_document(marked, change=lambda labels: None, suggestions=()):
        key = f"document-{len(list(store.glob('*')))}"
        edit_labels(make_store(store, **{key: marked}) / key, change)
        return Reviewer(page, server, store, key, suggestions)

    return open_document


def download(page, format):
    page.get_by_role("banner").get_by_role("button", name="Download").click()
    page.locator(f"input[value={format}]").check()
    with page.expect_download() as waiting:
        page.locator("#download-now").click()
    assert waiting.value.suggested_filename.endswith(FORMATS[format].extension)
    return waiting.value.path()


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
    assert page.locator("#formats input").count() == len(FORMATS)


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("😀 [Ana Ruiz <Soto>]", "ArrowLeft", "😀 [Ana <Ruiz Soto>]"),
        ("[Ana <Ruiz Soto>]", "ArrowRight ArrowRight", "[Ana Ruiz <Soto>]"),
        ("[Zhao Lian <Hua>]", "x", "[<Zhao> Lian Hua]"),
        ("[van Roe, <Jan>]", "x", "[<van Roe>, Jan]"),
        (
            "[Li <Wei>], [<Xu> Bo], [<Okabe> HT], [Ma <Jun>]",
            "Shift+X",
            "[<Li> Wei], [<Xu> Bo], [<Okabe> HT], [<Ma> Jun]",
        ),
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
    keys = "Enter s s j x Shift+X e i v o m n . 1 2 3 [ ] z y ArrowDown ArrowDown ArrowUp ArrowLeft ArrowRight"
    choices = random.Random(0).choices([*keys.split(), "Shift+ArrowLeft", "Shift+ArrowRight"], k=120)
    reviewer.press(" ".join(choices))
    assert reviewer.stored() != marked
    while page.get_by_role("button", name="Undo").is_enabled():
        reviewer.press("z z z z z z z z")
    assert reviewer.stored() == marked


def test_a_words_role_and_run_together_initials(review):
    reviewer = review("[Okabe <HT>]; [Mary Beth <Roe>]")
    reviewer.press("x Enter 2 2 2 2")
    reviewer.stored()
    okabe, roe = to_document(read_entry(reviewer.folder)).names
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
    assert reviewer.stored() == "😀 [Ann <Roe>] met [Maria <Gonzalez>], then 😀 [Peter <Andersen>]."
    assert "Roe" not in page.locator("#text").inner_text()


def test_the_least_certain_come_first_with_near_misses_among_them(review, page):
    def doubt(labels):
        for name, confidence in zip(labels["names"], (0.99, 0.8, 0.5), strict=True):
            name["confidence"] = confidence

    blank = {"confidence": 0.3, "group": None, "accepted": False, "investigator": False, "extra": None}
    missed = [{"start": at, "end": at + 4, "parts": [[at, at + 4, "last"]]} | blank for at in (24, 29)]
    reviewer = review("[Ann <Roe>] [Bo <Lund>] [Cy <Amis>] Hart Munn", doubt, missed)
    expect(page.locator("#queue")).to_have_text("4 doubts left")
    for shown, key in (("Cy Amis", "Enter"), ("Hart", "Enter"), ("Munn", "Delete"), ("Bo Lund", "Enter")):
        expect(page.locator("#text .current")).to_have_text(shown)
        reviewer.press(key)
    assert reviewer.stored() == "[Ann <Roe>] [Bo <Lund>] [Cy <Amis>] [<Hart>] Munn"
    with page.expect_response("**/near-misses"):
        page.reload()
    reviewer.press("r")
    expect(page.locator("#reviewed")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#queue")).to_have_text("No doubts left")


def test_investigators_only(review, page):
    def members(labels):
        for name, is_member in zip(labels["names"], (False, True, False), strict=True):
            name.update(investigator=is_member, group="OLD Group" if is_member else None)

    review("[Ann <Roe>] [Bo <Lund>] [Cy <Amis>]", members).press("v")
    expect(page.locator("#count")).to_have_text("1 person")
    page.locator("#text .name", has_text="Cy Amis").click()
    page.get_by_role("button", name="Investigator", exact=True).click()
    page.get_by_label("Study group").fill("NEW Group")
    with download(page, "csv").open(encoding="utf-8") as file:
        assert [(row["last"], row["group"]) for row in csv.DictReader(file)] == [
            ("Lund", "NEW Group"),
            ("Amis", "NEW Group"),
        ]


def test_a_long_list_scrolls_to_the_selected_name(review, page):
    names = [f"[Ann <Ro{first}{second}>]" for first in "abcdefghijklmnopqrst" for second in "abcdefghijklmnopqrst"]
    reviewer = review(";\n".join(names), lambda labels: labels["names"][333].update(confidence=0.5))
    expect(page.locator("#text .current")).to_be_in_viewport()
    reviewer.press("o ArrowDown")
    expect(page.locator("tr[aria-current=true]")).to_contain_text("Roqo")
    expect(page.locator("tr[aria-current=true]")).to_be_in_viewport()


def test_a_second_tabs_stale_save_is_refused(review, page, server, store):
    first = review("[Ann <Roe>] [Bo <Lund>]")
    second = Reviewer(page.context.new_page(), server, store, first.folder.name)
    first.press("x")
    assert first.stored() == "[<Ann> Roe] [Bo <Lund>]"
    second.press("Delete")
    expect(second.page.get_by_role("alert")).to_contain_text("changed in another tab")
    assert len(labels_of(first.folder)["names"]) == 2
    second.page.get_by_role("button", name="Load the saved version").click()
    expect(second.page.locator("#text .last").first).to_have_text("Ann")


def test_work_survives_a_killed_server_and_a_closed_tab(page, tmp_path):
    with Server(make_store(tmp_path, page="[Ann <Roe>] [Bo <Lund>]")) as server:
        reviewer = Reviewer(page, server, tmp_path, "page")
        reviewer.press("x Enter")
        assert reviewer.stored() == "[<Ann> Roe] [Bo <Lund>]"
        server.kill()
        reviewer.press("Delete")
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto("about:blank")
        server.start()
        assert Reviewer(page.context.new_page(), server, tmp_path, "page").stored() == "[<Ann> Roe] Bo Lund"


def test_disagreements_are_settled_side_by_side_behind_a_token(page, tmp_path):
    make_store(tmp_path / "a", {"reviewed": True}, page="😀 [Wei <Lin>] and [Ann <Roe>] at [<Mayo>]")
    make_store(tmp_path / "b", {"reviewed": True}, page="😀 [<Wei> Lin] and [Ann <Roe>] at Mayo")
    token = "a-token-of-some-length"
    with Server(tmp_path / "c", "--compare", tmp_path / "a", tmp_path / "b", "--token", token) as server:
        page.goto(server.url)
        page.get_by_role("textbox", name="Token").fill(token)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="page").click()
        expect(page.locator(".dispute").first.locator(".last")).to_have_text(["Lin", "Wei"])
        page.keyboard.press("ArrowRight")
        page.get_by_role("button", name=re.compile("No name in “Mayo”")).click()
        expect(page.locator("#open-disputes")).to_have_text("0 open")
        expect(page.locator("#save-status")).to_have_text("Saved")
    assert read_labelled(tmp_path / "c") == read_labelled(tmp_path / "b")


def test_pasting_dropping_and_removing(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Find names").click()
    expect(page.get_by_role("alert")).to_contain_text("the text is empty")
    page.get_by_label("Paste text").fill("We thank Maria Gonzalez for her help.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#rows .last").first).to_have_text("Gonzalez")

    page.get_by_role("link", name="Documents", exact=True).click()
    page.get_by_role("button", name="Remove Pasted text").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.get_by_role("link", name="Pasted text")).to_have_count(0)

    page.get_by_label("Spreadsheet column").fill("Writers")
    carrier = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'books.csv')); return d; }",
        'Title,Authors\nOne,"Gonzalez, Maria"\nTwo,"Andersen, Peter"\n',
    )
    page.dispatch_event("body", "drop", {"dataTransfer": carrier})
    expect(page.get_by_role("alert")).to_contain_text("Authors")
    page.get_by_label("Spreadsheet column").fill("Authors")
    page.get_by_role("button", name="Try again").click()
    with download(page, "csv").open(encoding="utf-8") as file:
        assert [(row["Title"], row["last"]) for row in csv.DictReader(file)] == [
            ("One", "Gonzalez"),
            ("Two", "Andersen"),
        ]
