"""Pins the bundled model's raw scores. After retraining, renew them by running this file."""

from pathlib import Path

import numpy as np

from cognomen import Document
from cognomen.models.bundle import open_bundle
from cognomen.models.loading import load_tagger
from cognomen.tagging.tokens import tokenise

PINNED = Path(__file__).with_name("bundled_scores.npy")
TEXTS = [
    "Committee: Tilda K. Varnum¹ (chair), Peter Okoro, MD; Sanne van der Meulenhof. All of them met twice in the year.",
    "Okabe HT, Roe J-P, Ibarrola-Núñez, José, Jr. Early feeding. 2019;4:11-8.\nIda Lind-\ngren\tida@example.org",
    "委员：王小岚、佐藤 ゆき, 김다온; Вершкова А.И., Νίκος Ζάρος, سلمى نور, นายสมชาย ใจงาม",
]
NAMES = ["Dr. Tilda K. Varnum, PhD", "van der Meulenhof, J.-P.", "王小岚"]


def raw_scores():
    """Both heads' scores, from the main network and then from the parser."""
    tagger = load_tagger(open_bundle())
    batches = (tokenise(list(map(Document, own)), tagger.tokeniser, one_name=own is NAMES) for own in (TEXTS, NAMES))
    return np.vstack([np.hstack(tagger.score(batch)) for batch in batches])


def test_the_bundled_model_scores_as_it_did():
    np.testing.assert_allclose(raw_scores(), np.load(PINNED), rtol=2e-3, atol=2e-3)


if __name__ == "__main__":
    np.save(PINNED, raw_scores().astype(np.float16))
