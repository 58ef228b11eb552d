import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled
from scipy.stats import binomtest

from cognomen.evaluation.scores import Score
from cognomen.evaluation.significance import bootstrap, compare, mcnemar


def test_mcnemar_on_a_worked_example():
    # Of 12 disagreements, 2 or fewer go one way in 1 + 12 + 66 of 4,096 cases; doubled for two sides.
    assert mcnemar(10, 2) == pytest.approx(2 * 79 / 4096)
    assert mcnemar(0, 0) == 1


@given(st.integers(0, 3000), st.integers(1, 3000))
def test_mcnemar_is_the_binomial_test(one, other):
    assert mcnemar(one, other) == pytest.approx(binomtest(one, one + other).pvalue, rel=1e-6, abs=1e-300)


def test_counts_what_each_model_alone_gets_right_at_each_level():
    gold = labelled("[Ida <Roe>], [Bo <Lind>], [Eva <Varga>], [Jan <Novak>]")
    first = labelled("[Ida <Roe>], [Bo <Lind>], [<Eva> Varga], Jan Novak")
    second = labelled("[Ida <Roe>], Bo [<Lind>], [Eva <Varga>], [Jan <Novak>]")
    counts = {level: (one.only_first, one.only_second) for level, one in compare([gold], [first], [second]).items()}
    assert counts == {"token": (1, 2), "name": (1, 1), "parts": (1, 2)}


def test_the_bootstrap_sees_the_false_positives_that_mcnemar_misses():
    gold = [labelled("[Ida <Roe>] of Bern")] * 8
    result = compare(gold, gold, [labelled("[Ida <Roe>] of [<Bern>]")] * 8)["name"]
    assert result.p == 1
    assert result.interval == pytest.approx((100 / 3, 100 / 3))


def test_the_bootstrap_is_paired_and_a_gain_in_one_document_is_not_significant():
    scores = [Score(right, 10, 10) for right in range(10)]
    assert bootstrap(scores, scores) == (0, 0)
    low, high = bootstrap([Score(10, 10, 10), *scores[1:]], scores)
    assert low == 0 < high
