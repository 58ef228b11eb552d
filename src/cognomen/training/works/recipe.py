"""From the train splits to a bundle."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from cognomen.document import Document
from cognomen.finder import Finder, load
from cognomen.models.bundle import pack_arrays, write_bundle
from cognomen.progress import say
from cognomen.readers import read
from cognomen.tagging.tokens import Ints
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.export import quantised, to_onnx
from cognomen.training.sources import train_split
from cognomen.training.works.examples import Example, from_homepage, from_reference, from_roster
from cognomen.training.works.fitting import Network, fit
from cognomen.training.works.materials import read_materials
from cognomen.training.works.synthesis import made_page, refilled
from cognomen.training.works.vocabulary import learn_vocabulary, topic_pattern
from cognomen.works.model import KIND, Reader

_MADE_PAGES, _STEPS = 11_000, 10_000
_NOISY = ("citations/anystyle/ugly", "citations/anystyle/bad")  # often marked wrongly
_OTHER_TEXT = {"faculty": 60, "acknowledgements": 300, "prose": 600, "investigators": 15, "world-text": 400}
_REFILLS = 3  # of each reference; read again as it is, it would be learnt by heart
_FOUND = 6  # one made-up page in so many has the name model's names, with its mistakes
_EAST_ASIAN = re.compile("[\u3040-\ud7af]")


def train(data: Path, folder: Path) -> None:
    say("finding names and making pages")
    rows, reader = training_rows(data)
    save(fit(rows, len(reader.vocabulary.words), _STEPS), reader, folder)


def training_rows(data: Path) -> tuple[list[Ints], Reader]:
    """The features and targets of each example, and the reader that gave them."""
    finder, rng = load(), Sampler(0)
    cited = train_split(data, "citations")
    references = _with_found_names(list(map(from_reference, cited)), finder)
    clean = [one for one, source in zip(references, cited, strict=True) if not source.id.startswith(_NOISY)]
    pages, others = _real_pages(data, finder, rng)
    materials = read_materials(data, clean, [one.document.text for one in pages if not one.spans])
    made = [made_page(materials, rng) for _ in range(_MADE_PAGES)]
    found = [n for n, one in enumerate(made) if n % _FOUND == 0 or (n % 2 and _EAST_ASIAN.search(one.document.text))]
    for number, example in zip(found, _with_found_names([made[n] for n in found], finder), strict=True):
        made[number] = example
    vocabulary = learn_vocabulary((one.document for one in [*references, *pages, *made]), materials)
    reader = Reader(vocabulary, re.compile(topic_pattern()))
    varied = [refilled(one, materials, rng) for one in clean * _REFILLS]
    return [_rows(one, reader) for one in (*references, *clean, *varied, *pages, *others, *made)], reader


def save(network: Network, reader: Reader, folder: Path) -> None:
    words, usages = reader.vocabulary.words, reader.vocabulary.usages
    arrays = {
        "words": np.frombuffer("\n".join(words).encode(), np.uint8),
        "used words": np.frombuffer("\n".join(usages).encode(), np.uint8),
        "usages": np.array(list(usages.values()), np.uint8),
    }
    graph = to_onnx(network, {"features": reader.read(Document("A title."))[1][None]}, ["outputs"])
    files = {"vocabulary.npz": pack_arrays(arrays), "network.onnx": quantised(graph, "LSTM")}
    write_bundle(folder, kind=KIND, recipe="lstm", settings={"topics": reader.topics.pattern}, files=files)


def _real_pages(data: Path, finder: Finder, rng: Sampler) -> tuple[list[Example], list[Example]]:
    """Homepages and laboratories' pages, each in several forms, and other text that has names but no works."""
    pages: list[Example] = []
    files = {page.id: page.fields.get("file") for page in train_split(data, "homepages")}
    for page in train_split(data, "works"):
        file = files[page.id.removesuffix("#works")]
        pages += _forms(from_homepage(page), file and data / "corpus" / "homepages" / file)
    for page in train_split(data, "lab-pages"):
        if page.fields["kind"] == "people":
            pages += _forms(from_roster(page), data / "corpus" / "lab-pages" / page.fields["file"])
    others = []
    for name, count in _OTHER_TEXT.items():
        documents = train_split(data, name)
        others += [Example(Document(one.text[:5000])) for one in rng.sample(documents, min(count, len(documents)))]
    return _with_found_names(pages, finder), _with_found_names(others, finder)


def _forms(example: Example, file: Path | None) -> Iterator[Example]:
    """The page as plain text, on one line, and with its markup."""
    text = example.document.text
    yield example
    if example.spans and "\n" in text:
        yield example.on_one_line()
    for source in read(file) if file else ():
        # The labelled text may be cut short, and has its addresses masked letter for letter.
        if [*map(len, source.text[: len(text)].split("\n"))] == [*map(len, text.split("\n"))]:
            kept = tuple(one._replace(end=min(one.end, len(text))) for one in source.structure if one.start < len(text))
            yield replace(example, document=Document(text, structure=kept))


def _with_found_names(examples: Sequence[Example], finder: Finder) -> list[Example]:
    found = finder.pipe(Document(one.document.text) for one in examples)
    return [
        replace(one, document=replace(one.document, names=named.names))
        for one, named in zip(examples, found, strict=True)
    ]


def _rows(example: Example, reader: Reader) -> Ints:
    tokens, features = reader.read(example.document)
    return np.hstack([features, example.targets(tokens)]).astype(np.int16)
