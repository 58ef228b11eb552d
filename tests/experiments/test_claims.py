from cognomen.evaluation.scores import Score
from cognomen.experiments.claims import Claim, judged


def runs(*percentages):
    return [[Score(right, 100, 100)] * 20 for right in percentages]


RESULTS = {"good": runs(95, 96, 94), "erratic": runs(80, 99, 99), "poor": runs(85)}


def test_each_comparison_has_a_verdict_from_an_interval_that_covers_the_seeds():
    claim = Claim("", [("good", "poor"), ("erratic", "poor"), ("poor", "good")])
    assert [row["verdict"] for row in judged([claim], RESULTS)] == ["holds", "not shown", "does not hold"]


def test_a_lead_that_comes_from_one_document_is_not_shown():
    results = {"a": [[Score(9, 10, 10)] * 9 + [Score(90, 90, 90)]], "b": [[Score(9, 10, 10)] * 9 + [Score(0, 90, 90)]]}
    (claim,) = judged([Claim("", [("a", "b")])], results)
    assert (claim["verdict"], claim["difference"]) == ("not shown", 50)
