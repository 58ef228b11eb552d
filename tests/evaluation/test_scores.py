from dataclasses import replace

import pytest
from markup import labelled

from cognomen import Document, InputError, evaluate


def test_a_worked_example():
    gold = labelled("[Ida <Roe>], [Ana <Gil Paz>], [Bo <Lind>] at Oak Hall")
    predicted = labelled("[Ida <Roe>], [Ana Gil <Paz>], Bo Lind at [Oak <Hall>]")
    result = evaluate([gold], [predicted])
    assert (result.token.right, result.token.gold, result.token.predicted) == (5, 7, 7)
    assert result.name.f1 == pytest.approx(200 / 3)
    assert (result.parts.precision, result.parts.recall) == pytest.approx((100 / 3, 100 / 3))
    assert [(m.kind, m.text) for m in result.mistakes] == [
        ("wrong parts", "Ana Gil Paz"),
        ("missed", "Bo Lind"),
        ("spurious", "Oak Hall"),
    ]
    assert result.clean == 0


def test_dots_and_suffixes_decide_nothing():
    gold, predicted = labelled("[<Roe>, I.] and [Bo <Lind>, {Jr.}]"), labelled("[<Roe>, I]. and [Bo <Lind>], Jr.")
    assert evaluate([gold], [predicted]).clean == 100


def test_ignored_ranges_count_on_neither_side():
    gold = replace(labelled("[Ida <Roe>], Bo Lind"), ignore=((9, 16),))
    assert evaluate([gold], [labelled("[Ida <Roe>], [Bo <Lind>]")]).name.f1 == 100


def test_documents_pair_by_id_and_a_missing_one_found_nothing():
    gold = [labelled("[Ida <Roe>]", "a"), labelled("[Bo <Lind>]", "b")]
    assert evaluate(gold, gold[1:]).name.recall == 50
    with pytest.raises(InputError, match="another text"):
        evaluate(gold, [Document("Ida", "a")])
    with pytest.raises(InputError, match="no prediction has the id"):
        evaluate(gold, [Document("Ida Roe", "c")])


@pytest.mark.parametrize("gold", [[], [Document("Ida Roe")]])
def test_gold_without_any_labels_is_refused(gold):
    with pytest.raises(InputError, match="read_labelled"):
        evaluate(gold, [labelled("[Ida <Roe>]")][: len(gold)])
