"""The study group in the page: who is a member, what is known of them, and the finished record."""

import json
import re

from playwright.sync_api import expect
from reviewer import Reviewer, download, downloaded, open_download
from serving import Server
from stores import edit_labels, make_store, members

from cognomen.corpus import read_labelled


def test_a_member_leaves_with_all_mentions_and_comes_back_to_the_renamed_group(review, page):
    marked = "[Ann <Roe>] for the group: [Ann <Roe>], [Bo <Lund>], [Ann <Roe>], [ANN <ROE>]"
    reviewer = review(marked, members(False, True, True, True, True))
    reviewer.click("Ann Roe", 1)
    reviewer.press("i")
    assert downloaded(page, "last", "Investigators") == [("Lund",)]

    reviewer.click("Lund")
    page.get_by_label("Study group").fill("Wrong")
    reviewer.press("Escape")
    expect(page.get_by_label("Study group")).to_have_value("OLD Group")
    page.get_by_label("Study group").fill("NEW Group")
    page.locator("#rows tr", has_text="Roe").click()  # the first click after typing
    reviewer.press("i")
    lasts = ["Roe", "Lund", "Roe", "ROE"]
    assert downloaded(page, "last group", "Investigators") == [(last, "NEW Group") for last in lasts]
    assert downloaded(page, "last", "Investigators", "Each member only once") == [("Roe",), ("Lund",)]


def test_affiliation_and_role_are_corrected_for_a_run_and_merged_into_the_users_xml(review, page):
    reviewer = review("[Ann <Roe>], [Bo <Lund>], [Cy <Amis>]", at("Leeds", "Leeds", "York"))
    reviewer.press("v f")
    expect(page.get_by_label("Affiliation", exact=True)).to_have_value("Leeds")
    page.get_by_label("Affiliation", exact=True).fill("Leeds Infirmary")
    reviewer.click("Lund")
    reviewer.click("Amis", modifiers=["Shift"])
    page.get_by_label("Role", exact=True).fill("chair")
    reviewer.press("Enter")
    names = json.loads(download(page, "jsonl").read_bytes())["names"]
    expected = [("Leeds Infirmary", None), ("Leeds Infirmary", "chair"), ("York", "chair")]
    assert [(name["affiliation"], name["role"]) for name in names] == expected

    record = b"<article><front><article-meta><title-group><article-title>Kept</article-title></title-group>"
    record += b"</article-meta></front></article>"
    dialog = open_download(page)
    dialog.get_by_label("Merge into my XML").check()
    dialog.locator("#into").set_input_files({"name": "mine.xml", "mimeType": "text/xml", "buffer": record})
    with page.expect_download() as waiting:
        page.locator("#download-now").click()
    merged = waiting.value.path().read_text("utf-8")
    assert re.findall("<surname>(.*?)<", merged) == ["Roe", "Lund", "Amis"] and "Kept" in merged
    expect(page.get_by_role("alert")).to_contain_text("added 3 members")


def at(*hospitals):
    """A change that makes each name a member at its hospital, or no member."""

    def change(labels):
        members(*map(bool, hospitals))(labels)
        for name, hospital in zip(labels["names"], hospitals, strict=True):
            name |= {"affiliation": hospital} if hospital else {}

    return change


def test_a_name_added_at_the_edge_of_the_list_is_a_member_like_its_neighbour(review, page):
    marked = "[Ed <Munn>] wrote.\nLeeds: Maria Gonzalez, [Ann <Roe>]\n"
    marked += "York: [Bo <Lund>] and Peter Andersen. We thank them. Laura Schmidt"
    reviewer = review(marked, at(None, "Leeds", "York"))
    for name in ("Maria Gonzalez", "Peter Andersen", "Laura Schmidt"):
        reviewer.select(name)
        reviewer.press("a")
        expect(page.locator("#toast")).to_contain_text(f"Added “{name}”")
    expected = [("Gonzalez", "Leeds"), ("Roe", "Leeds"), ("Lund", "York"), ("Andersen", "York")]
    assert downloaded(page, "last affiliation", "Investigators") == expected


def test_various_affiliations_are_cleared_and_a_block_of_mostly_members_is_taken_out(review, page):
    reviewer = review("[Ann <Roe>], [Bo <Lund>], [Cy <Amis>]", at("Leeds", None, "York"))
    reviewer.press("b")
    expect(page.get_by_label("Affiliation", exact=True)).to_have_value("(various)")
    page.get_by_label("Affiliation", exact=True).click()
    reviewer.press("Backspace Enter i")
    reviewer.settle()
    assert [(name.affiliation, name.group) for name in reviewer.document().names] == [(None, None)] * 3


def test_deleting_a_persons_row_deletes_every_mention(review, page):
    reviewer = review("[Ann <Roe>], [Bo <Lund>], [Ann <Roe>], [ANN <ROE>], [Bo <Lund>]", members(*[True] * 5))
    page.locator("#rows tr", has_text="Roe").click()
    expect(page.locator("#remove-label")).to_have_text("Delete all 3")
    reviewer.press("Delete")
    reviewer.click("Lund")
    reviewer.press("Delete")
    expect(page.locator("#toast")).to_contain_text("1 other mention stays")
    assert downloaded(page, "last", "Investigators") == [("Lund",)]


def test_merging_into_the_xml_that_was_read_makes_it_what_the_page_shows(page, server, store):
    people = [("Roe", "Ann"), ("Wei", "Lin"), ("Lund", "Bo")]
    contribs = "".join(
        f"<contrib><name><surname>{a}</surname><given-names>{b}</given-names></name></contrib>" for a, b in people
    )
    record = (
        '<article><front><article-meta><contrib-group><contrib contrib-type="author"><collab>The HERON Study Group'
        f"<contrib-group>{contribs}</contrib-group></collab></contrib></contrib-group></article-meta></front></article>"
    )
    file = {"name": "heron.xml", "mimeType": "text/xml", "buffer": record.encode()}
    page.goto(server.url)
    expect(page.locator("#home")).to_be_visible()
    page.locator("#files").set_input_files(file)
    expect(page.locator("#title")).to_have_text("heron.xml")
    reviewer = Reviewer(page, server, store, "heron")
    for name, key in (("Roe", "i"), ("Wei", "x")):
        reviewer.click(name)
        reviewer.press(key)
    reviewer.fill("Study group", "Egret Consortium")
    dialog = open_download(page)
    dialog.get_by_label("Investigators", exact=True).check()
    dialog.get_by_label("Merge into my XML").check()
    dialog.locator("#into").set_input_files(file)
    expect(dialog.get_by_label("Members of “Egret Consortium” go to")).to_have_value("The HERON Study Group")
    expect(dialog.locator("#merge-remarks")).to_contain_text("removed 1")
    with page.expect_download() as waiting:
        page.locator("#download-now").click()
    merged = waiting.value.path().read_text("utf-8")
    assert (re.findall("<surname>(.*?)<", merged), merged.count("<collab>")) == (["Lin", "Lund"], 1)


def test_disagreements_are_settled_side_by_side_behind_a_token(page, tmp_path):
    make_store(
        tmp_path / "a", {"reviewed": True, "comment": "by Anna"}, page="😀 [Wei <Lin>] and [Ann <Roe>] at [<Mayo>]"
    )
    make_store(tmp_path / "b", {"reviewed": True, "comment": "by Ben"}, page="😀 [<Wei> Lin] and [Ann <Roe>] at Mayo")
    edit_labels(tmp_path / "a/page", members(True, True, False))
    edit_labels(tmp_path / "b/page", members(True, False))
    token = "a-token-of-some-length"
    with Server(tmp_path / "c", "--compare", tmp_path / "a", tmp_path / "b", "--token", token) as server:
        page.goto(server.url)
        page.get_by_role("textbox", name="Token").fill(token)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="page").click()
        expect(page.locator(".dispute").first.locator(".badge")).to_have_text(["A · a", "B · b"])
        expect(page.locator("#reviewed")).to_have_attribute("aria-pressed", "false")
        assert page.evaluate("comment.scrollHeight <= comment.clientHeight && comment.value") == "by Anna\nby Ben"
        expect(page.locator(".dispute").first.locator(".last")).to_have_text(["Lin", "Wei"])
        expect(open_download(page).locator("#download-warnings")).to_contain_text("3 disagreements are still open")
        page.get_by_role("button", name="Cancel").click()
        page.keyboard.press("ArrowRight")
        page.get_by_role("button", name=re.compile("Ann Roe: no member")).click()
        page.get_by_role("button", name=re.compile("No name in “Mayo”")).click()
        assert "Roe" not in download(page, "medline", "Investigators").read_text("utf-8")
    assert read_labelled(tmp_path / "c") == read_labelled(tmp_path / "b")
