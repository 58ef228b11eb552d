import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.models.default.features_1 import FEATURES_1
from cognomen.models.default.features_2 import FEATURES_2
from cognomen.models.default.folding import fold
from cognomen.models.default.lexicon import COUNTS, Lexicon, hashes
from cognomen.tagging.tokens import TOKENS_1, tokenise
from cognomen.tagging.tokens_2 import TOKENS_2

AWKWARD = (
    'Dr. Ida McAllory104,105, J.–P. M\\"{u}ller; RenÃ©e O&#39;Neil¹,² (x@example.org)\n'
    "Ёлкина А.Ю., Γιώργος、王教授和佐藤あい・김민수 นายสมชาย وليد ד״ר प्रकाश \ud800"
)


def tokens(text):
    return TOKENS_2.split(text)[1::2]


def small_lexicon():
    words = np.sort(hashes(["ida", "muller", "елкин", "教授", "佐藤", "王"]))
    counts = np.arange(len(words) * len(COUNTS), dtype=np.uint8).reshape(len(words), -1)
    return Lexicon(words, counts, words, words, np.arange(len(words) * 32, dtype=np.uint8).reshape(len(words), -1))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("RoeburnTom LiBo", "Roeburn Tom Li Bo"),
        ("McAllory DeLong PhD", "McAllory DeLong PhD"),
        ("Committee-Ida Ji-hoon J.–P", "Committee - Ida Ji-hoon J.–P"),
        ("Roeburn104,105,Tom RoeburnID1 RoeburniD", "Roeburn 104,105 , Tom Roeburn ID 1 Roeburn iD"),
        ("Fran\\c{c}ois M&uuml;ller M\ufffdller", "Fran\\c{c}ois M&uuml;ller M\ufffdller"),
        ("王伟김민", "王 伟 김 민"),
        ("นายสมศักดิ์", "นา ย ส ม ศั กดิ์"),
        ("ومحمود", "و محمود"),
    ],
)
def test_tokens_are_cut_wherever_names_can_meet(text, expected):
    assert tokens(text) == expected.split(" ")


@pytest.mark.parametrize("spelling", ["Müller", "Mu\u0308ller", 'M\\"uller', 'M{\\"u}ller', "M&#252;ller", "MÃ¼ller"])
def test_every_spelling_of_a_letter_folds_alike(spelling):
    assert list(map(fold, tokens(spelling))) == [("Muller", "ü")]


@given(st.lists(st.sampled_from([*AWKWARD, *AWKWARD.split()]) | st.characters(codec=None), max_size=30).map("".join))
def test_no_text_is_lost_and_every_token_has_features(text):
    pieces = TOKENS_2.split(text)
    assert "".join(pieces) == text
    assert not any(character.isalnum() for gap in pieces[::2] for character in gap)
    batch = tokenise([Document(text + " Roe")], TOKENS_2)
    words = FEATURES_2.describe(batch, small_lexicon())
    assert np.isfinite(words.dense[words.row_of]).all()
    assert 0 <= words.symbols.min() <= words.symbols.max() < FEATURES_2.embedding_rows


def test_a_syllable_knows_the_word_that_it_lies_in():
    words = FEATURES_2.describe(tokenise([Document("教授 教室")], TOKENS_2), small_lexicon())
    in_a_word = words.dense[words.row_of, -FEATURES_2.further_columns :].any(axis=1)
    assert in_a_word.tolist() == [True, True, False, False]


@pytest.mark.parametrize(
    ("tokeniser", "features", "digest"),
    [(TOKENS_1, FEATURES_1, "0d39869d9508b27c"), (TOKENS_2, FEATURES_2, "e74af40346a6310f")],
)
def test_a_version_of_the_features_never_changes(tokeniser, features, digest, monkeypatch):
    """Not even with another release of the libraries that spell the exports."""
    monkeypatch.setattr("anyascii.anyascii", str.upper)
    monkeypatch.setattr("ftfy.fix_encoding", str.upper)
    words = features.describe(tokenise([Document(AWKWARD)], tokeniser), small_lexicon())
    numbers = np.hstack([words.symbols, np.round(words.dense * 1000)])[words.row_of].astype("<i8")
    assert hashlib.sha256(numbers.tobytes()).hexdigest()[:16] == digest
