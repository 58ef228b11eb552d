"""Rebuild the bundled model, dictionaries included; ``make model`` runs this."""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import torch

from cognomen.corpus import read_labelled
from cognomen.document import Document
from cognomen.models.bundle import BUNDLED
from cognomen.models.default.design import Design, Widths
from cognomen.models.default.lexicon import Lexicon
from cognomen.readers import read
from cognomen.training.default.dictionaries import build_lexicon
from cognomen.training.default.mixture import Mixture, Source
from cognomen.training.default.recipe import Schedule, train_default
from cognomen.training.default.synthesis.languages import LANGUAGES
from cognomen.training.default.synthesis.locales import word_lists
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.traditions import Tradition
from cognomen.training.default.vectors import Vectors, multilingual_vectors, vocabulary

VERSION = "2.1"
WIDTHS = Widths(
    scout_symbols=8,
    scout_hidden=96,
    hidden=384,
    word=128,
    shared=112,
    shared_units=96,
    head_units=48,
    parser=64,
    parser_shared_units=40,
    parser_head_units=24,
)
DESIGN = Design(tokens=2, features=2, widths=WIDTHS, margin=4, window=100, list_ends=True, scouts_single_names=False)
SCHEDULE = Schedule(epochs=42, scout_epochs=6, rate=0.004, chooses_epoch=False)
SYNTHETIC = 1_900_000
# For each set: characters an epoch, and the share of documents whose names are swapped.
ENGLISH = {
    "homepages": (330_000, 0.7),
    "investigators": (330_000, 0.7),
    "references": (350_000, 0.3),
    "citation-styles": (330_000, 0.5),
    "authors": (110_000, 0.55),
    "acknowledgements": (220_000, 0.5),
    "faculty": (280_000, 0.4),
    "prose": (1_150_000, 0.3),
    "names": (80_000, 0.0),
}
CATALOGUES = 9_000  # characters an epoch of each kind of cell
WORLD_NAMES = 14_000  # characters an epoch of each kind; a third of a large kind, and a small one four times at most
# For each language: characters an epoch of its labelled text, and of synthetic text.
WORLD = {
    "Chinese": (45_000, 12_000),
    "Japanese": (60_000, 24_000),
    "Korean": (65_000, 14_000),
    "Thai": (130_000, 25_000),
    "Hindi": (130_000, 30_000),
    "Russian": (130_000, 50_000),
    "Greek": (0, 30_000),
    "Hebrew": (0, 50_000),
    "Arabic": (18_000, 30_000),
    "Persian": (0, 10_000),
    "Hungarian": (0, 25_000),
    "Vietnamese": (0, 12_000),
    "Turkish": (0, 12_000),
    "Spanish": (0, 40_000),
    "Portuguese": (220_000, 15_000),
    "Indonesian": (0, 12_000),
    "African": (0, 25_000),
    "Indian": (0, 15_000),
}
_ROMANISED = (
    "Spanish",
    "Spanish",
    "Portuguese",
    "Russian",
    "Russian",
    "Turkish",
    "Hungarian",
    "Vietnamese",
    "Indonesian",
    "African",
    "Indian",
)
_NOT_FOR_TUNING = ("greek", "african")  # of world-text, whose licences forbid it
_DEV_DOCUMENTS = 400


def training_sets(corpus: Path) -> dict[str, list[Document]]:
    """Return the train splits that a redistributed model may learn from."""
    names = (*ENGLISH, "catalogues", "world-names", "world-text")
    sets = {name: read_labelled(corpus / name / "train.jsonl.gz") for name in names}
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
    """Return the dev splits, the large ones thinned, that calibrate confidence."""
    sets = {name: read_labelled(corpus / name / "dev.jsonl.gz") for name in (*ENGLISH, "catalogues", "world-names")}
    texts = read_labelled(corpus / "world-text" / "dev.jsonl.gz")
    sets["world-text"] = [document for document in texts if document.fields["kind"] not in _NOT_FOR_TUNING]
    sizes = {"references": _DEV_DOCUMENTS, "catalogues": 3 * _DEV_DOCUMENTS, "world-text": 3 * _DEV_DOCUMENTS}
    return [documents[:: max(1, len(documents) // sizes.get(name, len(documents)))] for name, documents in sets.items()]


def mixture(sets: dict[str, list[Document]], lexicon: Path, multilingual: Vectors) -> Mixture:
    names, texts = _by("kind", sets["world-names"]), _by("kind", sets["world-text"])
    traditions = {
        name: Tradition(name, sets["world-names"], sets["world-text"], _vocabulary(multilingual, name))
        for name in WORLD
    }
    sources = [Source(sets[name], *ENGLISH[name]) for name in ENGLISH]
    sources += [Source(cells, CATALOGUES, 0.0) for cells in _by("source", sets["catalogues"]).values()]
    for own in names.values():
        size = sum(len(document.text) + 1 for document in own)
        sources.append(Source(own, min(4 * size, max(size // 3, WORLD_NAMES)), 0.6))
    for name, (characters, _) in WORLD.items():
        if characters:
            own = [document for kind in LANGUAGES[name].kinds for document in texts.get(kind, ())]
            sources.append(Source(own, characters, 0.6, traditions[name]))
    people = (
        sets["names"] + sets["investigators"] + [d for kind in ("spanish", "indian", "african") for d in names[kind]]
    )
    materials = Materials(lexicon, people, [traditions[name].romanised for name in _ROMANISED], sets["prose"])
    return Mixture(sources, materials, SYNTHETIC, [(traditions[name], size) for name, (_, size) in WORLD.items()])


def dictionaries(data: Path, sets: dict[str, list[Document]], spacy: Path, multilingual: Vectors) -> Lexicon:
    plain = [document.text for file in sorted(data.glob("corpus/unlabelled/*.jsonl.gz")) for document in read(file)]
    running = [d for name, documents in sets.items() if name not in ("references", "catalogues") for d in documents]
    return build_lexicon(data / "lexicon", running, plain, spacy, multilingual, list(map(word_lists, LANGUAGES)))


def _vocabulary(multilingual: Vectors, language: str) -> list[str]:
    script = LANGUAGES[language].script
    return [] if script == "Latin" else vocabulary(multilingual, script)


def _by(field: str, documents: list[Document]) -> dict[str, list[Document]]:
    groups = defaultdict(list)
    for document in documents:
        groups[document.fields[field]].append(document)
    return dict(groups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    parser.add_argument("vectors", type=Path, help="the folder of spaCy's en_core_web_lg")
    parser.add_argument("multilingual", type=Path, help="the folder of FacebookAI/xlm-roberta-base")
    parser.add_argument("-o", "--output", type=Path, default=BUNDLED)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # results depend on the number of threads
    data, multilingual = arguments.data, multilingual_vectors(arguments.multilingual)
    sets = training_sets(data / "corpus")
    start = DESIGN, dictionaries(data, sets, arguments.vectors, multilingual)
    train_default(
        start,
        mixture(sets, data / "lexicon", multilingual),
        development_sets(data / "corpus"),
        arguments.output,
        SCHEDULE,
        VERSION,
    )


if __name__ == "__main__":
    main()
