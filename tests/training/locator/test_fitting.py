from markup import labelled

from cognomen.investigators.model import load_locator
from cognomen.investigators.printed import printed_members
from cognomen.investigators.wording import PERSON
from cognomen.training.locator.articles import article_example
from cognomen.training.locator.fitting import sample
from cognomen.training.locator.naming import decisions
from cognomen.training.locator.rebuild import Lessons
from cognomen.training.locator.variation import variations

ARTICLE = labelled(
    "Early feeding\n[Ida <Roe>], [Ben <Quill>]\nAbstract\nWe fed patients early.\nAcknowledgements\n"
    "We thank [Al <Other>] and [Bo <Other>] for advice.\n"
    "The TAMARIN Study Group: [Ida <Roe>], [Lee <Yung Seng>], [Misread <Person>], [PK <Okoro>].\n"
    "References\n1. [<Cited> A]. Feeding. Trials. 2019;4:11-8."
)
MEMBERS = [{"given": "Ida", "last": "Roe"}, {"given": "Yung Seng", "last": "Lee"}, {"given": "P K", "last": "Okoro"}]


def example(number):
    return article_example({"id": f"made/{number}", "investigators": MEMBERS}, ARTICLE)


def test_labels_are_matched_to_the_list_and_not_to_the_byline():
    assert example(0).members == set(ARTICLE.names[4:8])


def test_variations_keep_a_sign_for_each_name():
    for varied in (varied for number in range(20) for varied in variations(example(number))):
        assert all(paragraph.text.count(PERSON) == len(paragraph.names) for paragraph in varied.paragraphs)


def test_a_saved_locator_finds_the_list_that_it_learnt(tmp_path):
    samples = [sample(varied) for number in range(8) for varied in variations(example(number))]
    named = [one for number in range(8) for one in decisions(example(number), ["TAMARIN Study Group"])]
    Lessons(samples, named).locator().save(tmp_path / "made")
    document, _ = printed_members(ARTICLE, load_locator(tmp_path / "made"))
    assert [name.membership > 0.5 for name in document.names] == [False] * 4 + [True] * 4 + [False]
    assert document.names[4].group == "TAMARIN Study Group"
