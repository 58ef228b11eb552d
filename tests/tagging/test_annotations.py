from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen import Document
from cognomen.corpus.forms import form_of
from cognomen.models.cognn.fusion import FusionDecoder, Head
from cognomen.models.cognn.inputs import case_vector
from cognomen.tagging.annotations import ANNOTATIONS, PRODUCT
from cognomen.tagging.schemes import label
from cognomen.tagging.tokens import tokenise

HEADS = {name: Head(one, one.scheme.penalties()) for name, one in ANNOTATIONS.items()}


def tags(document, name):
    return " ".join(
        [*ANNOTATIONS[name].scheme.tags, "?"][n] for n in ANNOTATIONS[name].settled(label(tokenise([document])))
    )


def decoded(document, names, **options):
    """What the decoder makes of scores that follow the labels."""
    batch = tokenise([document])
    heads = tuple(HEADS[name] for name in names)
    scores = [5 * np.eye(len(h.annotation.tags), dtype=np.float32)[h.annotation.settled(label(batch))] for h in heads]
    return FusionDecoder(heads, **options).decode(batch, scores)[0]


def test_the_product_is_the_papers_name_form():
    expected = "Begin_First_Full Inside_Last_Full Inside_Last_Full End_Last_Full"
    assert tags(labelled("[Ida <van der Roe>]"), PRODUCT) == expected
    assert (
        tags(labelled("[<Roe>, Ida K]"), PRODUCT) == "Begin_Last_Full Inside_Link Inside_First_Full End_Middle_Initial"
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("PER", "B-PER I-PER O O O"),
        ("FI", "Initial Full O O O"),
        ("CoNLL", "B-PER I-PER O B-LOC I-LOC"),
        ("FI+CoNLL", "Initial Full O B-LOC I-LOC"),
        ("FML+CoNLL", "First Last O B-LOC I-LOC"),
    ],
)
def test_conll_combinations(name, expected):
    assert tags(replace(labelled("[I <Roe>] of New Bern"), fields={"entities": [[9, 17, "LOC"]]}), name) == expected


def test_ignored_tokens_have_no_settled_tag():
    assert tags(Document("by Roe", ignore=((3, 6),)), "CoNLL") == "O ?"


@pytest.mark.parametrize("name", ANNOTATIONS)
def test_every_head_gives_back_the_names_it_was_told(name):
    document = labelled("By [<Roe>, I. K.], [Bo <de Lind>] and [<Varga>].\n[Eva <Novak> {Jr}]")
    found = decoded(document, [name])
    assert [one.text.rstrip(".") for one in found] == ["Roe, I. K", "Bo de Lind", "Varga", "Eva Novak Jr"]
    if ANNOTATIONS[name].has_roles:
        assert [one.last for one in found] == ["Roe", "de Lind", "Varga", "Novak"]


def test_only_late_fusion_merges_names_that_touch():
    document = labelled("[Ida <Roe>] [Bo <Lind>]")
    assert [name.text for name in decoded(document, ["BIE", "FI"])] == ["Ida Roe", "Bo Lind"]
    assert [name.text for name in decoded(document, ["BIE", "FI"], late=True)] == ["Ida Roe Bo Lind"]


@given(
    st.lists(st.text("Ab.,\n 1", max_size=14), min_size=1, max_size=3),
    st.lists(st.sampled_from(list(HEADS)), min_size=1, max_size=3),
    st.booleans(),
    st.booleans(),
    st.integers(0, 99),
)
def test_any_scores_give_ordered_disjoint_names(texts, names, late, one_name, seed):
    batch = tokenise([Document(text) for text in [*texts, "Roe"]], one_name=one_name)
    heads, generator = tuple(HEADS[name] for name in names), np.random.default_rng(seed)
    scores = [generator.normal(size=(len(batch), len(head.annotation.tags))).astype(np.float32) for head in heads]
    for document, found in zip(batch.documents, FusionDecoder(heads, late).decode(batch, scores), strict=True):
        edges = [edge for name in found for edge in (name.start, name.end)]
        assert edges == sorted(edges)
        assert all(name.text == document.text[name.start : name.end] and name.text[0].isalpha() for name in found)
        assert not one_name or len(found) == any(map(str.isalpha, document.text))


def test_case_vector():
    assert [case_vector(word) for word in ("Roe", "JA", "deRoe", "van")] == [(1, 0, 1), (1, 1, 1), (0, 0, 1), (0, 0, 0)]


@given(st.lists(st.sampled_from(["ANN", "JAB", "Maria", "K", "LI", "Roe", "Th"]), min_size=2, max_size=4))
def test_training_and_stores_agree_on_full_and_initial(words):
    document = labelled(f"[Bo <Lind>] [{' '.join(words[:-1])} <{words[-1]}>]")
    assert tags(document, PRODUCT) == " ".join(map(form_of, document.names))
