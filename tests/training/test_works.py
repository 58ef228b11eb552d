import re
from types import SimpleNamespace

import numpy as np
import pytest
from markup import labelled

from cognomen import Document
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.default.synthesis.people import Person
from cognomen.training.works.examples import UNKNOWN, from_homepage, from_reference
from cognomen.training.works.materials import ENGLISH, WORDING, Materials
from cognomen.training.works.synthesis import made_page, refilled
from cognomen.training.works.vocabulary import learn_vocabulary, topic_pattern
from cognomen.works.model import AUTHOR, LABELS, TITLE, VENUE, WORK_START, Reader, load
from cognomen.works.tokens import Vocabulary

ROE = labelled("[<Roe> I.] (2004) “Tides”. In Sea Letters 3.")
ZONES = [[0, 6, "author"], [7, 13, "date"], [14, 22, "title"], [23, 37, "venue"]]
REFERENCE = from_reference(Document(ROE.text, names=ROE.names, fields={"zones": ZONES}))
MATERIALS = Materials(
    [REFERENCE],
    titles=[{ENGLISH: ["Winter mixing in lakes"]}],
    venues=[{ENGLISH: ["Lake Letters"]}],
    sentences={ENGLISH: ["It froze."]},
    words={ENGLISH: ["Fjord"]},
    names={"ja": ["森川花"], "zh": ["林晓雨"], "ko": ["한서윤"], "ru": ["Иван Озёрин"]},
    people=SimpleNamespace(anyone=lambda rng: Person(("Ida",), "Roeburn")),
    organisations=["Aldwick University"],
    places=["Oslo"],
    other_pages=["Home Contact Search"],
)


def texts(example, label):
    return [example.document.text[start:end] for start, end, labels in example.spans if labels == {label}]


def test_a_references_fields_are_labelled_without_their_punctuation_or_in():
    assert (texts(REFERENCE, TITLE), texts(REFERENCE, VENUE)) == (["Tides"], ["Sea Letters"])


def test_a_refilled_reference_keeps_its_style():
    other = refilled(REFERENCE, MATERIALS, Sampler(1))
    assert other.document.text.startswith("Roe I. (2004) “Winter mixing in lakes”. In ")
    assert texts(other, TITLE) == ["Winter mixing in lakes"]


def test_a_real_page_teaches_its_authors_and_leaves_the_title_open():
    page = labelled("[Ida <Roe>], [Bo <Ash>]. Tides. 2004")
    example = from_homepage(Document(page.text, names=page.names, fields={"works": [{"authors": [0, 1]}]}))
    targets = example.targets(Vocabulary({}, {}).tokens(page))
    assert targets[1:4, 0].tolist() == [1 << AUTHOR] * 3
    assert targets[1:4, 1 + WORK_START].tolist() == [UNKNOWN, 0, 0]
    assert targets[5, 0] >> TITLE & 1 and targets[5, 0] >> VENUE & 1


def test_made_pages_have_no_rule_left_and_their_labels_in_place():
    rng = Sampler(0)
    for page in (made_page(MATERIALS, rng) for _ in range(400)):
        text = page.document.text
        assert not re.search("[{}<>]", text)
        assert all(text[name.start : name.end].split() == name.text.split() for name in page.document.names)
        assert all(0 <= start < end <= len(text) for start, end, _ in page.spans)


def test_equally_common_words_are_numbered_by_spelling_and_so_alike_in_every_run():
    vocabulary = learn_vocabulary([Document("tides of lakes in fjords at dawn"), Document("tides")], MATERIALS)
    assert list(vocabulary.words) == "tides at dawn fjords in lakes of".split()


def test_the_wording_uses_every_rule_that_it_defines():
    used = set(re.findall(r"\{(\w+)\}", str(WORDING)))
    kinds = "Work Own Volume Talk People Life News Meeting".split()
    by_code = {*kinds, *(f"{kind}Heading" for kind in kinds), "title", "venue", "With", "and", "common"}
    by_code |= {"Mark", "Tail", "Menu", "Filter", "Footer", "Dateline", "Undated"}
    assert {rule for rules in WORDING.values() for rule in rules} - used - by_code == set()


@pytest.mark.slow
def test_a_fitted_model_has_learnt_and_predicts_alike_once_saved(tmp_path):
    torch = pytest.importorskip("torch")
    from cognomen.training.works.fitting import fit
    from cognomen.training.works.recipe import save

    reader = Reader(learn_vocabulary([REFERENCE.document], MATERIALS), re.compile(topic_pattern()))
    tokens, features = reader.read(REFERENCE.document)
    rows = [np.hstack([features, REFERENCE.targets(tokens)])] * 200
    network = fit(rows, len(reader.vocabulary.words), 10)
    save(network, reader, tmp_path)
    saved = load(tmp_path).scores(REFERENCE.document).labels
    assert saved == pytest.approx(
        network(torch.from_numpy(features[None]))[0, :, : len(LABELS)].exp().detach().numpy(), abs=0.02
    )
    taught = REFERENCE.targets(tokens)[:, :1] >> np.arange(len(LABELS)) & 1
    assert (saved * taught).sum(1).mean() > 1.5 / len(LABELS)
