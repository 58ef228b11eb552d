import numpy as np
import pytest

pytest.importorskip("torch")

from cognomen.document import POSITIONS
from cognomen.rosters import find_roster
from cognomen.rosters.model import load
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.rosters import recipe
from cognomen.training.rosters.synthesis import made_page


def test_the_bundle_has_the_terms_of_the_source():
    assert load().terms.kinds == recipe.terms().kinds


def test_a_model_learns_made_up_pages_and_predicts_them_without_torch(tmp_path):
    rng, terms = Sampler(1), recipe.terms()
    pages = [made_page(rng) for _ in range(40)]
    assert {member.position for page in pages for member in page.roster} == set(POSITIONS)
    examples = [recipe.labelled("made", str(number), page, terms) for number, page in enumerate(pages)]
    recipe.save(recipe.learn(examples, networks=1, steps=150), tmp_path)

    def verdicts(page):
        return [member and (member.position, member.former) for member in page.members()]

    pairs = (zip(verdicts(page), verdicts(find_roster(page, load(tmp_path))), strict=True) for page in pages)
    assert np.mean([true == found for each in pairs for true, found in each]) > 0.85
