from dataclasses import replace

from markup import labelled

from cognomen.works import find_works
from cognomen.works.model import load
from cognomen.works.notices import causes

PAGE = """Publications
[<Roeburn> I], [<Obuya> L] (2019) Winter mixing in shallow northern lakes. Journal of Inland Waters 12: 1-9.
[<Roeburn> I], [<Obuya> L] (2021) Oxygen loss in warming reservoirs. Journal of Inland Waters 14: 1-9."""


def test_a_title_that_is_in_no_work_is_reported():
    page, model = find_works(labelled(PAGE)), load()
    assert (len(page.works), page.notices) == (2, ())
    (cause,) = causes(replace(page, works=page.works[:1]), model.scores(page), model.reader.topics)
    assert cause.startswith("may list more works than the 1 that were found, as at 'Oxygen loss")
