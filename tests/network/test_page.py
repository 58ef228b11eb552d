import pytest
from browsing import open_browser
from markup import labelled
from playwright.sync_api import expect

from cognomen.network import page as network_page
from cognomen.network.api import build_network

MARKUP = '</script><img src="x.png" onerror="document.title=1"><!--'


@pytest.fixture(scope="module")
def browser():
    yield from open_browser()


@pytest.fixture
def shown(browser, tmp_path, monkeypatch):
    """Open a network's page, in which nothing may fail and which may ask for no other file."""
    monkeypatch.setattr(network_page, "_PART", 3)
    tab, problems, addresses = browser.new_page(), [], []
    tab.on("pageerror", lambda error: problems.append(error))
    tab.on("console", lambda message: problems.append(message.text))
    tab.on("request", lambda request: addresses.append(request.url))

    def open_page(documents):
        build_network(documents).write(tmp_path / "out")
        tab.goto((tmp_path / "out" / "network.html").as_uri())
        return tab

    yield open_page
    tab.close()
    assert not problems
    assert len(addresses) == 1


def test_from_a_search_to_the_lines_behind_a_tie(shown, pages):
    tab = shown(pages)
    tab.get_by_role("searchbox").fill("dünmar k")
    tab.keyboard.press("Enter")
    expect(tab.locator("#name")).to_have_text("Kim Dunmarrow")
    assert set(tab.locator("svg text").all_text_contents()) == {"Ida Roeburn", "Yun Wang", "Lars Obuya"}
    tab.locator("svg text", has_text="Ida Roeburn").click()
    expect(tab.locator("#tie")).to_have_text("2 works with Ida Roeburn")
    assert tab.locator("#works small").all_text_contents() == ["ida.html", "ida.html", "kim.html"]
    tab.get_by_text("Go to Ida Roeburn").click()
    expect(tab.locator("#name")).to_have_text("Ida Roeburn")
    tab.go_back()
    expect(tab.locator("#name")).to_have_text("Kim Dunmarrow")


def test_users_text_is_shown_as_text(shown):
    tab = shown([labelled(f"[<Roeburn> I], [<Ash> K] (2019) On ice. Lake Letters 1: 1-9 {MARKUP}", MARKUP)])
    expect(tab.locator("#works p")).to_contain_text(MARKUP + MARKUP)
    assert tab.locator("img").count() == 0


def test_a_network_of_nobody(shown):
    expect(shown([labelled("Nobody is here.")]).locator("#totals")).to_have_text("0 people, 0 works")
