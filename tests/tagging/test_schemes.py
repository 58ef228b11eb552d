from dataclasses import replace

from markup import labelled

from cognomen.tagging.annotations import ANNOTATIONS
from cognomen.tagging.schemes import BIE, FI, FML, label
from cognomen.tagging.tokens import tokenise


def allowed(document, scheme):
    table = ANNOTATIONS[scheme.name].allowed(label(tokenise([document])))
    return ["|".join(tag for tag, ok in zip(scheme.tags, row, strict=True) if ok) for row in table]


def test_three_dimensions():
    document = labelled("By [<van Roe>, Ida K.] and [<Poe>]")
    assert allowed(document, BIE) == ["O", "Begin", "Inside", "Inside", "Inside", "End", "O", "O", "Single"]
    assert allowed(document, FML) == ["O", "Last", "Last", "Link", "First", "First|Middle", "O", "O", "Last"]
    assert allowed(document, FI) == ["O", "Full", "Full", "Link", "Full", "Initial", "O", "O", "Full"]


def test_a_bare_span_allows_any_role_and_an_ignored_range_anything():
    document = labelled("[Ida <Roe>] met Poe")
    document = replace(document, names=(replace(document.names[0], parts=()),), ignore=((12, 15),))
    assert allowed(document, FML) == ["First|Middle|Last", "First|Middle|Last|Suffix", "O", "|".join(FML.tags)]


def test_names_that_share_a_token_are_left_free():
    assert allowed(labelled("[<Roe>]-[<Poe>] x"), BIE) == ["|".join(BIE.tags), "O"]
