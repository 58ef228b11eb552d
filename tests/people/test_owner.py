from dataclasses import replace

import pytest
from markup import labelled

from cognomen.network.building import build_network
from cognomen.people.owner import page_owner
from cognomen.works import find_works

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
        (f"{FILLER}\nWith [Kim <Roe>].\n© 2024 [Jane <Doe>]", "Jane Doe"),
        (f"{FILLER}\n[Kim <Roe>]\n[Jane <Doe>]\n© 2024 Professor Doe Lab", "Jane Doe"),
        ("Research Group\n[Al <Ash>], PhD\nHe studies ice.\n[Bo <Birch>]\n[Cy <Cedar>]", None),
        ("Home\nPeople\n[Ida <Roeburn>]\nMy work, with [Al <Ash>], is on lakes.", "Ida Roeburn"),
        ("The Maddern Lab\nIn May [Al <Ash>] won. [Al] spoke of his work. Well done, [Al]! We will miss [Al].", None),
    ],
)
def test_an_owner_is_marked_only_on_a_sign(text, expected):
    page = labelled(text, "page")
    assert list(owners(page)) == ([expected] if expected else [])
    owner = page_owner(find_works(page))
    assert (owner and owner.fullest.last) == (expected and expected.split()[-1])


def test_the_address_tips_the_balance():
    page = f"{FILLER}\n[Kim <Roe>] and\n[Jane <Dunmore>]. Write to [<Dunmore>]."
    assert page_owner(labelled(page)) is None
    assert page_owner(labelled(page, "https://example.org/~jdunmore/")).fullest.last == "Dunmore"


def test_a_record_has_no_owner():
    assert page_owner(replace(labelled("[Ida <Roeburn>]\n[Kim <Ash>]"), kind="record")) is None
