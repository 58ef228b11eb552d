import pytest

from cognomen import Document
from cognomen.models.svm.features import FEATURES, context_index, in_context, word_features
from cognomen.models.svm.words import words_of
from cognomen.tagging.tokens import tokenise
from cognomen.training.svm.dictionaries import read_dictionaries

DICTIONARIES = read_dictionaries()
SPECIAL = """and at center chair chairman co college coordinator director disease for group hospital in institute
investigator medical member of pi phd research school study the university van""".split()
# For each feature, a text whose middle word has it and one whose middle word does not.
CASES = {
    "first name dictionary": ("Jennifer", "Kowalski"),
    "last name dictionary": ("Müller", "Jennifer"),
    "affiliation dictionary": ("Department", "Jennifer"),
    "country dictionary": ("Norway", "Ontario"),
    "state dictionary": ("Ontario", "Norway"),
    "degree dictionary": ("M.D.", "M.J."),
    "initials": ("J.-Z.", "Jo"),
    "first upper case": ("Roe", "deRoe"),
    "all upper case": ("ROE", "Roe"),
    "diacritics": ("Spöhr", "Spohr"),
    "all letters": ("Roe", "O'Roe"),
    "all digits": ("199", "2nd"),
    "all digits or letters": ("2nd", "Roe-Lind"),
    "ends with s": ("Jones", "Jone"),
    "starts with Mc": ("McRoe", "MacRoe"),
    **{f"preceded by {mark}": (f"{mark} Roe", f"Roe {mark}") for mark in ":;-—,.()\n*"},
    **{f"followed by {mark}": (f"Roe {mark}", f"{mark} Roe") for mark in ":;-—,.()\n*"},
    **{f"is {word}": (word.title(), f"{word}x") for word in SPECIAL},
}


def features(text):
    _, middle, _ = word_features(words_of(tokenise([Document(f"one {text} two")])), DICTIONARIES)
    return dict(zip(FEATURES, middle, strict=True))


def test_there_are_62_in_the_tables_order():
    assert len(FEATURES) == 62
    assert tuple(CASES) == FEATURES


@pytest.mark.parametrize("feature", FEATURES)
def test_a_word_that_has_the_feature_and_one_that_does_not(feature):
    assert [features(text)[feature] for text in CASES[feature]] == [True, False]


@pytest.mark.parametrize(
    ("word", "feature"),
    [
        ("Hôpital", "is hospital"),
        ("Ph.D.", "is phd"),
        ("Centro", "is center"),
        ("J.Z.", "initials"),
        ("J.", "initials"),
    ],
)
def test_other_spellings(word, feature):
    assert features(word)[feature]


def test_dotted_initials_are_one_word_and_punctuation_is_none():
    words = words_of(tokenise([Document("H.R.Arntz, (J.-Z. Li) 12"), Document(""), Document("A.B")]))
    assert words.spellings == ["H.R", "Arntz", "J.-Z", "Li", "12", "A.B"]
    assert words.bounds.tolist() == [0, 5, 5, 6]


@pytest.mark.parametrize(("order", "width"), [(0, 62), (1, 186), (2, 310)])
def test_context_adds_the_neighbours_of_the_same_document(order, width):
    words = words_of(tokenise([Document("Ida van Roe"), Document("Bo")]))
    own = word_features(words, DICTIONARIES)
    wide = in_context(own, context_index(words.bounds, order))
    assert wide.shape == (4, width)
    assert (wide[2, : 62 * (order + 1)] == own[2 - order : 3].ravel()).all()
    assert not wide[2, 62 * (order + 1) :].any()
