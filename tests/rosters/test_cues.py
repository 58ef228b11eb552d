import pytest

from cognomen.rosters.cues import Terms

TERMS = Terms(
    {"ph d": "a", "ph d student*": "b", "MS": "c", "etudiant*": "d", "博士": "e", "博士課程": "f", "(現": "g"}
)


def cues(text):
    return TERMS.cues(text, 0, len(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ph.D., Ph. D. Students", [("Ph.D", "a"), ("Ph. D. Students", "b")]),
        ("Ms. Roe, MS", [("MS", "c")]),
        ("ÉTUDIANTES", [("ÉTUDIANTES", "d")]),
        ("元博士課程（現 博士）", [("博士課程", "f"), ("（現", "g"), ("博士", "e")]),
        ("Graph Design", []),
    ],
)
def test_the_longest_term_is_found_however_it_is_printed(text, expected):
    assert [(text[cue.start : cue.end], cue.kind) for cue in cues(text)] == expected


@pytest.mark.parametrize(
    ("text", "kind", "years"),
    [
        ("2018-2021", "period", (2018, 2021)),
        ("1998–02", "period", (1998, 2002)),
        ("Sept. 2018 to March 2021", "period", (2018, 2021)),
        ("09/2018 – 03/2021", "period", (2018, 2021)),
        ("2018年4月～2021年3月", "period", (2018, 2021)),
        ("2018.09 ~ present", "open period", (2018,)),
        ("2018-09-30", "year", (2018,)),
    ],
)
def test_dates(text, kind, years):
    assert [(cue.kind, cue.years) for cue in cues(text)] == [(kind, years)]
