from dataclasses import replace

import pytest
from browsing import open_browser
from listings import listing, page
from markup import labelled
from playwright.sync_api import expect

from cognomen.document import Member
from cognomen.network import page as network_page
from cognomen.network.building import build_network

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

    def open_page(documents, width=1280, height=720):
        tab.set_viewport_size({"width": width, "height": height})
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
    assert tab.locator("#works p small").all_text_contents() == ["ida.html", "ida.html", "kim.html"]
    tab.get_by_text("Go to Ida Roeburn").click()
    expect(tab.locator("#name")).to_have_text("Ida Roeburn")
    tab.go_back()
    expect(tab.locator("#name")).to_have_text("Kim Dunmarrow")


def test_users_text_is_shown_as_text(shown):
    tab = shown([listing(MARKUP, ["<Roeburn> I", "<Ash> K"], MARKUP, venue=MARKUP).noting(MARKUP)])
    assert tab.locator("#works").inner_text().count(MARKUP) == 4
    tab.locator("#to-pages").click()
    expect(tab.locator("#gaps p")).to_have_text(MARKUP)
    assert tab.locator("img").count() == 0


@pytest.mark.parametrize(("width", "height"), [(390, 700), (800, 600), (1280, 720)])
def test_a_tie_s_lines_show_at_once_with_the_two_people_marked(shown, width, height):
    team = [
        f"Bartholomew <{tree}{end}>"
        for tree in ("Ash", "Elm", "Fir", "Yew")
        for end in ("ton", "by", "worth-Featherstonehaugh")
    ]
    lines = [f"[<𠮷>田], [I. <Roeburn>], {', '.join(f'[{each}]' for each in team)} :: On lake {n}" for n in range(20)]
    tab = shown([page("a", "[Ida <Roeburn>]", *lines)], width, height)
    for label in tab.locator("svg text").all():
        box = label.bounding_box()
        assert box["height"] >= 14 and 0 <= box["x"] <= width - box["width"]
    for name in ("Bartholomew Elmton", "Bartholomew Yewby"):
        tab.locator("#coauthors").get_by_text(name).evaluate("link => link.click()")
        expect(tab.locator("#tie")).to_have_text(f"20 works with {name}")
        first = tab.locator("#works li").first
        expect(first.locator("h3")).to_have_text("On lake 0")
        assert first.locator("mark").all_text_contents() == ["I. Roeburn", name]
        expect(first.locator("mark.partner")).to_be_in_viewport()
        tab.locator("#lines").evaluate("pane => pane.scrollTop = 900")
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    tab.get_by_text("Close").click()
    expect(tab.locator("#tie")).to_have_text("20 works")


def test_the_pages_that_gave_nothing_are_listed(shown):
    tab = shown([listing("a", ["Al <Ash>"]), page("b", "News."), page("c", "").noting("filled by script")], 390)
    tab.get_by_text("2 pages gave nothing, 1 page with notices").click()
    expect(tab.locator("#gaps strong")).to_have_text(["c", "b"])
    expect(tab.get_by_text("filled by script")).to_be_in_viewport()
    tab.get_by_role("searchbox").click()
    tab.locator("#results a").click()
    expect(tab.locator("#name")).to_be_in_viewport()


def test_a_group_s_members_are_shown_with_its_head(shown):
    lab = page("lab", "[Ida <Roeburn>]", "[I. <Roeburn>] :: On ice", "[Al <Ash>]")
    tab = shown([replace(lab, roster=(Member(lab.names[2], "postdoc", True, from_year=2016, to_year=2020),))], 390)
    expect(tab.locator("#members li")).to_have_text("Al Ashformer postdoc · 2016–2020 · 0 works")
    tab.locator("#members a").click()
    expect(tab.locator("#name")).to_have_text("Al Ash")


def test_a_network_of_nobody(shown):
    expect(shown([labelled("Nobody is here.")]).locator("#totals")).to_have_text("0 people, 0 works")
