"""Rebuild the bundled model, dictionaries included; ``make model`` runs this."""

import argparse
import csv
from pathlib import Path

import torch

from cognomen.corpus import read_labelled
from cognomen.document import Document
from cognomen.models.bundle import BUNDLED
from cognomen.readers import read
from cognomen.training.default.dictionaries import build_lexicon
from cognomen.training.default.mixture import Mixture, Source
from cognomen.training.default.recipe import Settings, train_default
from cognomen.training.default.synthesis.stock import Stock

SETTINGS = Settings(epochs=34, scout_epochs=8, rate=0.004)
SYNTHETIC = 1_250_000
# For each set: characters an epoch, and the share of documents whose names are swapped.
SETS = {
    "homepages": (330_000, 0.55),
    "investigators": (330_000, 0.55),
    "references": (330_000, 0.3),
    "citation-styles": (260_000, 0.5),
    "authors": (90_000, 0.45),
    "acknowledgements": (150_000, 0.4),
    "faculty": (280_000, 0.3),
    "prose": (900_000, 0.25),
    "names": (45_000, 0.0),
}
_DEV_REFERENCES = 500


def training_sets(corpus: Path) -> dict[str, list[Document]]:
    """Return the train splits that a redistributed model may learn from."""
    sets = {name: read_labelled(corpus / name / "train.jsonl.gz") for name in SETS}
    with (corpus / "references" / "articles.tsv").open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t")
        open_works = {f"references/{row['doi']}" for row in rows if row["licence"] in ("CC BY", "public domain")}
    sets["references"] = [
        document
        for document in sets["references"]
        if document.id.partition("#")[0] in open_works or document.id.startswith("references/grobid/")
    ]
    # Most citation-styles references have their names in ignored zones; the labelled few would be drowned.
    labelled = [document for document in sets["citation-styles"] if document.names]
    sets["citation-styles"] += labelled * 9
    return sets


def development_sets(corpus: Path) -> list[list[Document]]:
    sets = {name: read_labelled(corpus / name / "dev.jsonl.gz") for name in SETS if name != "names"}
    sets["references"] = sets["references"][:: max(1, len(sets["references"]) // _DEV_REFERENCES)]
    return list(sets.values())


def mixture(sets: dict[str, list[Document]], lexicon: Path) -> Mixture:
    sources = [Source(sets[name], *SETS[name]) for name in SETS]
    return Mixture(sources, Stock(lexicon, sets["names"] + sets["investigators"]), SYNTHETIC)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    parser.add_argument("vectors", type=Path, help="the folder of spaCy's en_core_web_lg")
    parser.add_argument("-o", "--output", type=Path, default=BUNDLED)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # results depend on the number of threads
    corpus, words = arguments.data / "corpus", arguments.data / "lexicon"
    sets = training_sets(corpus)
    plain = [document.text for file in sorted(corpus.glob("unlabelled/*.jsonl.gz")) for document in read(file)]
    running = [document for name in SETS if name not in ("references", "names") for document in sets[name]]
    lexicon = build_lexicon(words, running, plain, arguments.vectors)
    train_default(lexicon, mixture(sets, words), development_sets(corpus), arguments.output, SETTINGS)


if __name__ == "__main__":
    main()
