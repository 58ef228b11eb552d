import pytest
from markup import labelled

from cognomen.network.building import build_network
from cognomen.network.sites import Page, sites


def test_the_pages_of_a_site_share_an_owner():
    talks = "Papers\nIce cover and plankton blooms (with [Kim <Dunmarrow>]), Lake Letters, 2019.\n"
    site = "https://example.org/~yw/"
    pages = [
        labelled("[Yi <Wang>]\nHello.", site),
        labelled("[Y. <Wang>]\nMy CV.", f"{site}cv.html"),
        labelled(talks, f"{site}work/papers.html"),
        labelled("[Yi <Wang>]\nHello.", "https://example.org/~other/"),
    ]
    network = build_network(pages)
    own_pages = {person["person"]: person["own_pages"] for person in network.people if person["own_pages"]}
    assert sorted(own_pages.values()) == [[pages[3].id], [page.id for page in pages[:3]]]
    (edge,) = network.edges
    assert len(own_pages.get(edge["source"]) or own_pages[edge["target"]]) == 3


@pytest.mark.parametrize(
    ("owned", "is_site"),
    [
        ({"ida/index.html": "a", "ida/papers.html": None}, True),
        ({"http://ida.example": "a", "https://www.ida.example/papers": None}, True),
        ({"ida/cv.html": "a", "ida/papers.html": "a"}, True),
        ({"crawl/1.html": "a", "crawl/2.html": None}, False),
        ({"staff/a.html": "a", "staff/a2.html": "a", "staff/b.html": "b", "staff/c.html": "c"}, False),
        ({"http://uni.example/~a": "a", "http://uni.example/courses": None}, False),
    ],
)
def test_what_is_a_site(owned, is_site):
    pages = [Page(n, id, key and n, key) for n, (id, key) in enumerate(owned.items())]
    assert bool(list(sites(pages))) == is_site
