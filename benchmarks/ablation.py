"""What each ingredient of the bundled model buys: dev F1 of short runs that each lack one (ten minutes a run).

python benchmarks/ablation.py DATA XLM_ROBERTA -o DIR

Finished runs in DIR are reused. The last rows change only how the bundled model itself is run.
"""

import argparse
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import numpy as np
import torch
from bundled import gold_and_found, headline, print_table

import cognomen
from cognomen.models.bundle import MANIFEST, open_bundle
from cognomen.models.default import tagger as default_tagger
from cognomen.models.default.evidence import LAYOUT_WIDTH, with_evidence
from cognomen.models.default.grammar import GrammarDecoder
from cognomen.models.loading import load_tagger
from cognomen.tagging.decoding import decode_roles, decode_spans, names_at
from cognomen.training.default import rebuild
from cognomen.training.default.model import untrained
from cognomen.training.default.recipe import Schedule, train_default
from cognomen.training.default.vectors import multilingual_vectors

SHORT = Schedule(epochs=3, scout_epochs=2, rate=0.004)
SETS = ("homepages", "investigators", "citation-styles", "faculty", "prose", "conll2003", "world-names")


def without_evidence(*arguments):
    kept, context = with_evidence(*arguments)
    context[:, LAYOUT_WIDTH + 1 :] = 0
    return kept, context


class HeadsApart(GrammarDecoder):
    """Boundaries first, then any roles inside each span."""

    def decode(self, batch, scores, *, eager=False):
        firsts, lasts, _ = decode_spans(batch, scores[0], self.bie)
        return names_at(batch, firsts, lasts, decode_roles(batch, scores[1], self.fml, firsts, lasts)[0])


def row(label: str, finder: cognomen.Finder, data: Path) -> list[object]:
    scores = [headline(cognomen.evaluate(*gold_and_found(finder, data, name, "dev"))) for name in SETS]
    return [label, *scores, fmean(scores)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("multilingual", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    data, lexicon = arguments.data, untrained(open_bundle()).lexicon
    mixture = rebuild.mixture(
        rebuild.training_sets(data / "corpus"), data / "lexicon", multilingual_vectors(arguments.multilingual)
    )
    variants = {
        "everything": (lexicon, mixture),
        "no synthetic text": (lexicon, replace(mixture, materials=None, traditions=())),
        "no word counts": (replace(lexicon, counts=np.zeros_like(lexicon.counts)), mixture),
        "no pretrained vectors": (replace(lexicon, embedded=lexicon.embedded[:0]), mixture),
        "no evidence from the document": (lexicon, mixture),
    }
    rows = []
    for label, (words, texts) in variants.items():
        folder = arguments.output / label.replace(" ", "-")
        with patch.object(default_tagger, "with_evidence", without_evidence) if "evidence" in label else nullcontext():
            if not (folder / MANIFEST).exists():
                train_default((rebuild.DESIGN, words), texts, [], folder, SHORT)
            rows.append(row(f"short run, {label}", cognomen.load(folder), data))
    tagger = load_tagger(open_bundle())
    apart = HeadsApart(tagger.decoder.bie, tagger.decoder.fml)
    for label, variant in (
        ("bundled model", tagger),
        ("bundled model, no grammar or glued-mark rule", replace(tagger, decoder=apart)),
        ("bundled model, nothing skipped", replace(tagger, design=replace(tagger.design, threshold=0))),
    ):
        rows.append(row(label, cognomen.Finder(variant), data))
    print_table(["dev F1", *SETS, "mean"], rows)


if __name__ == "__main__":
    main()
