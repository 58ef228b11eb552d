"""Train the bundled model onwards from the one before, with earlier ones as teachers; ``make model`` runs this."""

import argparse
import csv
import gc
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from cognomen.corpus import read_labelled
from cognomen.document import Document
from cognomen.models.bundle import BUNDLED, Bundle, open_bundle
from cognomen.models.default.design import Design
from cognomen.models.default.lexicon import Lexicon
from cognomen.models.loading import load_tagger
from cognomen.models.tagger import Tagger
from cognomen.readers import read
from cognomen.training.default.dictionaries import build_lexicon
from cognomen.training.default.mixture import Mixture, Source
from cognomen.training.default.recipe import Schedule, train_default
from cognomen.training.default.synthesis.languages import LANGUAGES
from cognomen.training.default.synthesis.locales import word_lists
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.traditions import Tradition
from cognomen.training.default.teachers import agreed, zoned
from cognomen.training.default.vectors import Vectors, multilingual_vectors, vocabulary

VERSION = "3.1"
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
FROM_NOTHING = Schedule(epochs=42, scout_epochs=6, rate=0.004, chooses_epoch=False, bfloat16=_HAS_BFLOAT16)
# The scout stays as it is: CogNN leans on its guesses, and the average must read them as both its ends did.
ONWARDS = replace(FROM_NOTHING, epochs=18, scout_epochs=0, rate=0.001, seed=2, earlier_share=0.38)
SYNTHETIC = 2_000_000
# For each set: characters an epoch, and the share of documents whose names are swapped.
ENGLISH = {
    "homepages": (250_000, 0.75),
    "lab-pages": (220_000, 0.75),
    "investigators": (250_000, 0.75),
    "references": (250_000, 0.3),
    "citation-styles": (170_000, 0.6),
    "authors": (100_000, 0.6),
    "acknowledgements": (280_000, 0.55),
    "faculty": (220_000, 0.45),
    "prose": (1_150_000, 0.4),
    "names": (80_000, 0.0),
}
# The same for text that the teachers label.
TAUGHT = {"citations": (330_000, 0.4), "unlabelled": (500_000, 0.5)}
IN_OTHER_WORDS = {"prose": 170_000, "homepages": 30_000, "acknowledgements": 20_000}  # characters an epoch
CATALOGUES = 9_000  # characters an epoch of each kind of cell
WORLD_NAMES = 14_000  # characters an epoch of each kind; a third of a large kind, and a small one four times at most
# For each language: characters an epoch of its labelled text, and of synthetic text.
WORLD = {
    "Chinese": (60_000, 12_000),
    "Japanese": (60_000, 24_000),
    "Korean": (80_000, 14_000),
    "Thai": (150_000, 25_000),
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
    "Portuguese": (250_000, 15_000),
    "Indonesian": (0, 12_000),
    "African": (0, 25_000),
    "Indian": (0, 15_000),
    "French": (0, 30_000),
    "German": (0, 15_000),
}
LAB_LANGUAGES = {"ja": "Japanese", "zh": "Chinese", "ko": "Korean", "ru": "Russian"}  # whose pages are read apart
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
_PAGE_CHARACTERS = 3000  # of an unlabelled page; the rest is mostly more of the same references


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
    sets["citation-styles"] += labelled * 30
    return sets


def taught_sets(corpus: Path, teachers: Sequence[Tagger]) -> dict[str, list[Document]]:
    """Return references and homepages with the teachers' labels."""
    # The two sets of references that are scored come from the same sources as this one, but are split otherwise.
    scored = (
        corpus / name / f"{split}.jsonl.gz" for name in ("references", "citation-styles") for split in ("dev", "test")
    )
    held_out = {key for file in scored for document in read_labelled(file) for key in _identities(document)}
    references = [
        d for d in read_labelled(corpus / "citations" / "train.jsonl.gz") if held_out.isdisjoint(_identities(d))
    ]
    pages = [
        page.text[:_PAGE_CHARACTERS].rpartition(" ")[0] for page in read(corpus / "unlabelled" / "homepages.jsonl.gz")
    ]
    return {"citations": zoned(references, teachers), "unlabelled": agreed(pages, teachers)}


def _identities(reference: Document) -> tuple[str, str]:
    """The work that a reference is from, and its own letters."""
    return reference.id.partition("/")[2].partition("#")[0], "".join(filter(str.isalpha, reference.text))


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
    pages = _by("language", sets["lab-pages"])
    sets = sets | {"lab-pages": [d for language, own in pages.items() if language not in LAB_LANGUAGES for d in own]}
    sources = [Source(sets[name], *share) for name, share in (ENGLISH | TAUGHT).items() if name in sets]
    latin = [word for word in vocabulary(multilingual, "Latin") if word.islower()]
    sources += [Source(sets[name], size, 0.6, vocabulary=latin) for name, size in IN_OTHER_WORDS.items()]
    for language, name in LAB_LANGUAGES.items():
        sources.append(Source(pages[language], sum(len(d.text) for d in pages[language]), 0.75, traditions[name]))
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
    parser.add_argument("multilingual", type=Path, help="the folder of FacebookAI/xlm-roberta-base")
    parser.add_argument("earlier", type=Path, nargs="+", help="the teachers; training goes on from the last of them")
    parser.add_argument(
        "--vectors", type=Path, help="the folder of en_core_web_lg, to begin with new dictionaries and weights"
    )
    parser.add_argument("-o", "--output", type=Path, default=BUNDLED)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # results depend on the number of threads
    os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] = "16384"  # room for the kernels of every shape of step
    data, multilingual = arguments.data, multilingual_vectors(arguments.multilingual)
    sets = training_sets(data / "corpus")
    earlier = [open_bundle(folder) for folder in arguments.earlier]
    start: Bundle | tuple[Design, Lexicon] = earlier[-1]
    if arguments.vectors:
        start = Design.of(earlier[-1]), dictionaries(data, sets, arguments.vectors, multilingual)
    taught = taught_sets(data / "corpus", [load_tagger(bundle, threads=1) for bundle in earlier])
    drawn, dev = mixture(sets | taught, data / "lexicon", multilingual), development_sets(data / "corpus")
    gc.freeze()  # or every collection would walk the millions of objects that stay to the end
    train_default(start, drawn, dev, arguments.output, FROM_NOTHING if arguments.vectors else ONWARDS, VERSION)


if __name__ == "__main__":
    main()
