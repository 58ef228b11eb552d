"""No correction is lost: not to another tab, a stopped or hung server, or a crash."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect
from reviewer import Reviewer
from serving import Server
from stores import edit_labels, labels_of, make_store, members

from cognomen.annotation.store import Store

THREE = "[Ann <Roe>] [Bo <Lund>] [Cy <Amis>]"


def test_two_tabs_and_a_crashed_one_keep_their_edits_while_the_server_is_down(page, tmp_path):
    with Server(make_store(tmp_path, page=f"{THREE} [Di <Hart>]")) as server:
        tabs = [Reviewer(page.context.new_page(), server, tmp_path, "page") for _ in range(3)]
        server.kill()
        for tab, name in zip(tabs, ("Roe", "Lund", "Amis"), strict=True):
            tab.click(name)
            tab.press("Delete")
            expect(tab.page.get_by_role("alert")).to_contain_text("wait in this browser")
        with tabs[2].page.expect_event("crash"), suppress(Error):
            tabs[2].page.goto("chrome://crash")
        for tab in tabs[:2]:
            tab.page.close()
        server.start()
        assert Reviewer(page, server, tmp_path, "page").stored() == "Ann Roe Bo Lund Cy Amis [Di <Hart>]"


def test_a_conflict_shows_both_readings_in_both_tabs_and_loses_no_other_edit(review, page, server, store):
    first = review(THREE)
    second = Reviewer(page.context.new_page(), server, store, first.folder.name)
    second.page.route("**/revision", lambda route: route.abort())  # so that it does not see the other's change
    first.press("x")
    assert first.stored() == "[<Ann> Roe] [Bo <Lund>] [Cy <Amis>]"
    second.press("Delete Delete")
    second.settle()
    second.page.close()
    expect(page.get_by_role("alert")).to_contain_text("“Ann Roe” was changed in two places")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".dispute .reading small")).to_contain_text(["Ann (last) Roe (first)", "No name in “Ann Roe”"])
    first.press("ArrowRight t")
    assert first.stored() == "Ann Roe Bo Lund [Cy <Amis>]"
    expect(page.get_by_role("alert")).to_have_count(0)


def test_undoing_an_affiliation_keeps_what_another_tab_has_corrected_since(review, page, server, store):
    first = review(f"{THREE} [Di <Hart>]", members(True, True, True, True))
    second = Reviewer(page.context.new_page(), server, store, first.folder.name)
    first.press("f")
    first.fill("Affiliation", "Leeds")
    expect(second.page.get_by_label("Affiliation", exact=True)).to_have_value("Leeds")
    for name, key in (("Roe", "x"), ("Lund", "Delete"), ("Amis", "i")):
        second.click(name)
        second.press(key)
    second.settle()
    expect(page.locator("#text .name.outsider")).to_have_text(["Cy Amis"])
    for key, affiliation in (("z", None), ("y", "Leeds")):
        first.press(key)
        assert first.stored() == "[<Ann> Roe] Bo Lund [Cy <Amis>] [Di <Hart>]"
        expected = [(affiliation, group) for group in ("OLD Group", None, "OLD Group")]
        assert [(name.affiliation, name.group) for name in first.document().names] == expected


@pytest.mark.parametrize(("key", "affiliation"), [("ArrowLeft", "Leeds"), ("ArrowRight", "York"), ("Delete", None)])
def test_a_conflict_about_an_affiliation_decides_that_alone(page, server, store, key, affiliation):
    name = f"conflict-{key.lower()}"
    edit_labels(make_store(store, **{name: "[Ana Ruiz <Soto>]"}) / name, members(True))
    first, second = (Reviewer(tab, server, store, name) for tab in (page, page.context.new_page()))
    page.context.set_offline(True)
    first.fill("Affiliation", "Leeds")
    expect(page.locator("#save-status")).not_to_have_text("Saved")
    second.fill("Affiliation", "York")
    second.press("ArrowLeft")
    expect(second.page.locator("#text .last")).to_have_text(["Ruiz", "Soto"])
    page.context.set_offline(False)
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".dispute .reading small")).to_contain_text(["Leeds", "York"])
    first.press(f"{key} t")
    assert (first.stored(), first.document().names[0].affiliation) == ("[Ana <Ruiz Soto>]", affiliation)


def test_a_hung_server_is_reported_in_view_and_keys_go_on_working(review, page):
    page.set_viewport_size({"width": 640, "height": 360})  # a small screen at 200% zoom
    reviewer = review("[Ann Roe Bo <Lund>] [Cy <Amis>]")
    hung = []
    page.route("**/page/**", lambda route: hung.append(route))
    reviewer.press("s Enter ArrowDown ArrowDown Delete")
    page.locator("#comment").scroll_into_view_if_needed()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.locator("#text .name")).to_have_text(["Ann Roe", "Bo Lund"])
    page.unroute("**/page/**")
    page.reload()
    expect(page.locator("#text .name")).to_have_count(2)
    assert reviewer.stored() == "[Ann <Roe>] [Bo <Lund>] Cy Amis"
    expect(page.get_by_role("alert")).to_have_count(0)


def test_one_annotators_edits_do_not_reach_the_store_of_the_next(page, tmp_path):
    stores = [make_store(tmp_path / name, page=THREE) for name in ("anna", "ben")]
    with Server(stores[0]) as server:
        reviewer = Reviewer(page, server, stores[0], "page")
        server.kill()
        reviewer.press("Delete")
        server.arguments = [str(stores[1])]
        server.start()
        expect(page.get_by_role("alert").filter(has_text="cannot be saved")).to_contain_text("another store")
    assert len(labels_of(stores[1] / "page")["names"]) == 3


def test_edits_of_a_removed_document_wait_until_it_is_back(review, page, store):
    reviewer = review(THREE)
    ticket = Store(store).discard([reviewer.folder.name])
    reviewer.press("Delete")
    expect(page.get_by_role("alert").filter(has_text="cannot be saved")).to_contain_text("no such document")
    Store(store).restore(ticket)
    reviewer.settle()
    assert len(labels_of(reviewer.folder)["names"]) == 2
    expect(page.get_by_role("alert")).to_have_count(0)
