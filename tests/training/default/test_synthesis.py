import gzip
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen import Document
from cognomen.models.default.features import COUNT_COLUMNS, VECTOR_COLUMNS
from cognomen.models.default.features_2 import FEATURES_2
from cognomen.models.default.lexicon import COUNTS, Lexicon
from cognomen.records import from_record, to_record
from cognomen.tagging.tokens import tokenise
from cognomen.tagging.tokens_2 import TOKENS_2
from cognomen.training.default.dictionaries import build_lexicon
from cognomen.training.default.mixture import Mixture, Source
from cognomen.training.default.synthesis.draft import Sampler, to_document, to_draft
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.traditions import Tradition
from cognomen.training.default.synthesis.variation import in_other_words
from cognomen.training.default.vectors import Vectors, in_other_scripts

FILES = {
    "people.tsv": "given\tlast\nIda K.\tVarnum\nJoon-gi\tSeo\nAna Luz\tGil Paz\nPeter\tVarnum",
    "given-names.tsv": "name\tcount\tsource\nTilda\t9000\tus-ssa",
    "surnames.tsv": "name\tcount\tsource\nSeo\t\tpopular-kr\nOkoro\t4\tpubmed-references",
    "organisations.tsv": "name\tcity\tcountry\ttype\tsource\nMarsh Hospital\tEastby\tNorway\thealthcare\tx",
    "places.tsv": "name\tkind\tregion\tcountry\tcode\nNew Eastby\tcity\t\tNorway\t",
    "affiliations.txt": "Department of Soil, Eastby",
    "titles.txt": "Early feeding of moths\nLate feeding of bats",
    "venues.txt": "Moth Letters",
}
SAMPLE = labelled("By [<Roe>, I. K.], [Bo <van Lind>, {Jr.}] and [<Poe>] (2001).", "sample")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lexicon")
    for name, content in FILES.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content.encode()))
    return folder


@pytest.fixture(scope="module")
def mixture(folder):
    names = [replace(labelled("[<王>小明]"), fields={"kind": "chinese"})]
    texts = [
        replace(labelled(text), fields={"kind": "chinese"})
        for text in ("[<李>华]写了这本书。", "这是一本关于土壤的书。")
    ]
    chinese, greek = Tradition("Chinese", names, texts, []), Tradition("Greek", [], [], ["και", "έδαφος"])
    sources = [
        Source([SAMPLE], 400, swapped=0.8),
        Source(texts, 50, 0.8, chinese),
        Source([SAMPLE], 50, vocabulary=["och"]),
    ]
    return Mixture(sources, Materials(folder), 3000, [(chinese, 200), (greek, 400)])


def test_a_draft_keeps_text_and_labels():
    again = to_document(to_draft(SAMPLE))
    assert (again.text, again.names) == (SAMPLE.text, SAMPLE.names)


@given(st.integers(0, 10**6))
def test_every_draw_is_soundly_labelled_and_repeatable(mixture, seed):
    texts, names = mixture.draw(seed)
    assert (texts, names) == mixture.draw(seed)
    assert all(len(document.names) == 1 for document in names)
    for document in texts + names:
        assert from_record(to_record(document)) == document
        assert [name for name in document.names if not (name.last or name.given)] == []


def test_other_words_replace_all_but_the_names():
    draft = to_draft(labelled("We thank [Bo <van Lind>] for 3 maps."))
    document = to_document(in_other_words(draft, ["och"], Sampler(0)))
    assert (document.text, document.names[0].last) == ("Och och Bo van Lind och 3 och.", "van Lind")


def test_dictionaries_count_words_by_kind_and_keep_their_vectors(folder, tmp_path):
    from spacy.vocab import Vocab

    vocab, rng = Vocab(), np.random.default_rng(0)
    for word in ["Varnum", *(f"W{a}{b}" for a in "abcdefghij" for b in "abcdefghij")]:
        vocab.set_vector(word, rng.normal(size=80).astype(np.float32))
    vocab.to_disk(tmp_path / "vocab")
    lexicon = Lexicon.from_arrays(build_lexicon(folder, [SAMPLE], [], tmp_path).to_arrays())
    dense = FEATURES_2.describe(tokenise([Document("VARNUM Tílda feeding Okoro-varnum Zzz")], TOKENS_2), lexicon).dense
    seen = [{kind for kind, count in zip(COUNTS, row[COUNT_COLUMNS], strict=True) if count} for row in dense]
    assert seen == [{"last"}, {"listed-given"}, {"lower-case"}, {"last", "listed-surname"}, set()]
    assert dense[:, VECTOR_COLUMNS].any(axis=1).tolist() == [True, False, False, True, False]


def test_a_word_of_another_script_comes_to_lie_near_its_english_twin():
    rng = np.random.default_rng(0)
    meanings = rng.normal(size=(200, 8)).astype(np.float32)
    latin = [f"word{a}{b}" for a in "abcdefghij" for b in "abcdefghijklmnopqrst"]
    russian = [f"слов{a}{b}" for a in "абвгд" for b in "абвгдежзик"]
    embedded = np.vstack([meanings, meanings[:50] + 0.5]) @ rng.normal(size=(8, 24))  # each script has an offset
    mapped = in_other_scripts(Vectors([f"▁{word}" for word in latin + russian], embedded), Vectors(latin, meanings))
    nearest = (mapped.values @ (meanings.T / np.linalg.norm(meanings, axis=1))).argmax(axis=1)
    assert mapped.words == russian
    assert (nearest == np.arange(50)).mean() > 0.9
