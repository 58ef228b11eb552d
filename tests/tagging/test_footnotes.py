import pytest
from markup import labelled

from cognomen.tagging.footnotes import without_glued_marks


@pytest.mark.parametrize(
    ("marked", "lasts"),
    [
        ("[Ida <Roea>],b, [Bo <Lindb>] and [Al <Poec>]", ["Roe", "Lind", "Poe"]),
        ("[Ida <Roea>], [Bo <Lindb>]\na Dept. of Soil\nb Herbarium", ["Roe", "Lind"]),
        ("[Ida <Silva>], [Bo <Webb>]", ["Silva", "Webb"]),
        ("[Ida <Silva>] a,b, [Bo <Webb>] b\na Dept. of Soil\nb Herbarium", ["Silva", "Webb"]),
        ("[Ida <Silva>],a [Bo <Webb>],b\na Dept. of Soil\nb Herbarium", ["Silva", "Webb"]),
        ("[Ida <Silva>],b [Bo <Webb>],a\na Dept. of Soil\nb Herbarium", ["Silva", "Webb"]),
        ("[Ida <Roea>],b, [Bo <Lindb>]. We thank [Ana <Costa>].", ["Roe", "Lind", "Costa"]),
    ],
)
def test_only_a_whole_byline_of_glued_letters_is_cut(marked, lasts):
    document = labelled(marked)
    assert [name.last for name in without_glued_marks(document.text, list(document.names))] == lasts
