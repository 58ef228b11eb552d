import pytest

from cognomen.evaluation.scores import Score
from cognomen.experiments.claims import Claim, judged


def runs(*percentages):
    return [[Score(right, 100, 100)] * 20 for right in percentages]


RESULTS = {"good": runs(95, 96, 94), "erratic": runs(80, 99, 99), "poor": runs(85)}


@pytest.mark.parametrize(
    ("pairs", "verdict"),
    [
        ([("good", "poor")], "holds"),
        ([("erratic", "poor")], "not shown"),
        ([("good", "poor"), ("good", "erratic")], "not shown"),
        ([("good", "poor"), ("poor", "good")], "does not hold"),
    ],
)
def test_a_verdict_follows_from_intervals_that_cover_the_seeds(pairs, verdict):
    assert judged([Claim("", pairs)], RESULTS)[0]["verdict"] == verdict


def test_a_lead_that_comes_from_one_document_is_not_shown():
    results = {"a": [[Score(9, 10, 10)] * 9 + [Score(90, 90, 90)]], "b": [[Score(9, 10, 10)] * 9 + [Score(0, 90, 90)]]}
    (claim,) = judged([Claim("", [("a", "b")])], results)
    assert (claim["verdict"], claim["comparisons"][0]["difference"]) == ("not shown", 50)
