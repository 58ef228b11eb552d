import pytest
from markup import labelled

from cognomen.network.api import build_network
from cognomen.network.sites import Page, sites

pytestmark = pytest.mark.filterwarnings("ignore:no document lists a work")

FILLER = "Some words that name nobody at all. " * 9
STAFF = "\n".join(f"[Al <{surname}>]" for surname in "Ash Birch Cedar Dogwood Elm Fir Gorse".split())
WORK = "[<Roeburn> I], [<{}> K] (2019) On {} in shallow lakes. Lake Letters 12: 1-9.\n"


def people(*pages):
    return {person["name"]: person for person in build_network(pages).people}


def owners(*pages):
    return {name: person["own_pages"] for name, person in people(*pages).items() if person["own_pages"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Ida <Roeburn>] Professor of Limnology", "Ida Roeburn"),
        ("[Ida <Roeburn>] Department of Limnology", "Ida Roeburn"),
        (f"Students of [Ida <Roeburn>]\n{STAFF}", "Ida Roeburn"),
        ("Department of Limnology\n[Ida <Roeburn>]\nMy work is on lakes.", "Ida Roeburn"),
        (f"{FILLER}[Ida <Roeburn>] is a lecturer here.", "Ida Roeburn"),
        (f"The Roeburn Lab\nMembers\n{STAFF}\n[Ida <Roeburn>]", "Ida Roeburn"),
        (FILLER + "\n" + "".join(WORK.format(word, word) for word in ("Ash", "Birch", "Cedar")), "I Roeburn"),
        (f"Faculty\n{STAFF}", None),
        ("Department of Limnology\nChair: [Ida <Roeburn>]\nWe teach and do research.", None),
        ("Seminars this term. Page maintained by [Ida <Roeburn>].", None),
        (WORK.format("Ash", "ice"), None),
    ],
)
def test_an_owner_is_marked_only_on_a_sign(text, expected):
    assert list(owners(labelled(text, "page"))) == ([expected] if expected else [])


@pytest.mark.parametrize(
    "text",
    [
        "[Gus <Maddern>] Department of Limnology\n[Ida <Roeburn>]\nMy work is on lakes.",
        "[Gus <Maddern>] Department of Limnology [Ida <Roeburn>] is a lecturer.",
        "[Ida <Roeburn>]\n[Gus <Maddern>] Professor of Limnology\nI study lakes.",
        "[Ida <Roeburn>] [Gus <Maddern>] Distinguished Professor",
        "[Ida <Roeburn>] holds the [Ann <Maddern>] and [Gus <Maddern>] Chair in Limnology.",
        "[Ida <Roeburn>], 12 [Gus <Maddern>] Hall",
    ],
)
def test_a_department_or_chair_is_nobody(text):
    network = build_network([labelled(text, "page")])
    assert [(person["name"], person["own_pages"]) for person in network.people] == [("Ida Roeburn", ["page"])]
    (record,) = network.mentions()
    assert {name["last"] for name in record["names"] if name["person"] is None} == {"Maddern"}


def test_a_directory_s_professors_are_people():
    assert len(people(labelled(STAFF.replace("]", "] Professor of Botany")))) == 7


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
