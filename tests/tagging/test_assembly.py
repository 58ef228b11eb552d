import re

import pytest

from cognomen import Part
from cognomen.tagging.assembly import assemble

ROLES = {"F": "first", "M": "middle", "L": "last", "S": "suffix"}


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("Roe JA. Title", "LF", ("Roe JA", "J", "A", "Roe", None)),
        ("Roe J. Title", "LF", ("Roe J", "J", None, "Roe", None)),
        ("Roe J., and", "LF", ("Roe J.", "J.", None, "Roe", None)),
        ("Roe, J.A.K. Title", "LFFF", ("Roe, J.A.K.", "J.", "A. K.", "Roe", None)),
        ("J.-P. van der Roe. Title", "FLLL", ("J.-P. van der Roe", "J.-P.", None, "van der Roe", None)),
        ("Jae Hoon Roe", "FFL", ("Jae Hoon Roe", "Jae Hoon", None, "Roe", None)),
        ("Ida Mae Roe, Jr. said", "FMLS", ("Ida Mae Roe, Jr.", "Ida", "Mae", "Roe", "Jr.")),
        ("ANN ROE", "FL", ("ANN ROE", "ANN", None, "ROE", None)),
        ("Roe, Jan van", "LFL", ("Roe, Jan van", "Jan", None, "van Roe", None)),
        ("Roe, Dr Ida", "L-M", ("Roe, Dr Ida", "Ida", None, "Roe", None)),
    ],
)
def test_words_become_parts(text, tags, expected):
    words = list(zip(re.finditer(r"\w\.-\w|\w+", text), tags, strict=False))
    parts = [Part(*word.span(), ROLES[tag]) for word, tag in words if tag in ROLES]
    name = assemble(text, 0, words[-1][0].end(), parts)
    assert (name.text, name.first, name.middle, name.last, name.suffix) == expected
