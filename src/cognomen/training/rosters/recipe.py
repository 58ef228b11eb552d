"""From the train splits and made-up pages to a bundle."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cognomen.document import POSITIONS, Document, Member
from cognomen.finder import load
from cognomen.models.bundle import pack_arrays, write_bundle
from cognomen.readers import read
from cognomen.rosters.cues import Terms
from cognomen.rosters.mentions import Mention, Page
from cognomen.rosters.model import KIND, Model, rows_of
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.rosters.fitting import Example, fit
from cognomen.training.rosters.phrases import WORDING
from cognomen.training.rosters.synthesis import made_page
from cognomen.training.sources import train_split

_MADE_PAGES, _NETWORKS, _STEPS = 2500, 3, 3000
_SHARES = {"real": 0.3, "made": 0.65, "other": 0.05}  # of the examples that are drawn
_OTHER_TEXT = {"prose": 150, "acknowledgements": 60, "citations": 60, "world-text": 100}  # documents without a roster
_FEWEST_SITES = 9  # on which a feature occurs
_LONGEST_EXAMPLE = 8  # mentions
_DRIFT = 20  # characters by which a page's text, as it is read today, may be offset from the labelled one


class Labelled(NamedTuple):
    source: str
    site: str
    mentions: list[tuple[Mention, Member | None]]


def train(data: Path, folder: Path) -> None:
    save(learn([*real_pages(data), *other_pages(data)], _NETWORKS), folder)


def terms() -> Terms:
    kinds: dict[str, str] = {}
    for wording in WORDING.values():
        kinds |= {term: kind for kind, listed in wording.items() for term in listed if term not in kinds}
    return Terms(kinds)


def real_pages(data: Path) -> Iterator[Labelled]:
    """The laboratories' pages as a user has them: read from their HTML, with the names that the finder gives."""
    folder, known = data / "corpus" / "lab-pages", terms()
    pages = train_split(data, "lab-pages")
    found = load().pipe(next(iter(read(folder / page.fields["file"]))) for page in pages)
    for gold, page in zip(pages, found, strict=True):
        yield labelled("real", gold.id.split("/")[1], with_labels(page, gold), known)


def other_pages(data: Path) -> Iterator[Labelled]:
    rng, known = Sampler(0), terms()
    for number in range(_MADE_PAGES):
        yield labelled("made", str(number), made_page(rng), known)
    for name, count in _OTHER_TEXT.items():
        for document in rng.sample(train_split(data, name), count):
            yield labelled("other", name, document, known)


def with_labels(page: Document, gold: Document) -> Document:
    """Return a page with the roster of its labelled text, ignoring what lies past that text's end."""
    roster = [
        replace(member, name=min(same, key=lambda name: abs(name.start - member.name.start)))
        for member in gold.roster or ()
        for near in [(name for name in page.names if abs(name.start - member.name.start) <= _DRIFT)]
        if (same := [name for name in near if name.text in member.name.text or member.name.text in name.text])
    ]
    return replace(page, roster=tuple(roster), ignore=(*gold.ignore, (len(gold.text), len(page.text))))


def labelled(source: str, site: str, document: Document, known: Terms) -> Labelled:
    members = document.members()
    mentions = [
        (mention, members[mention.names.start])
        for mention in Page(document, known).mentions()
        if not any(start <= document.names[mention.names.start].start < end for start, end in document.ignore)
    ]
    return Labelled(source, site, mentions)


def learn(pages: Sequence[Labelled], networks: int, steps: int = _STEPS) -> Model:
    sites = defaultdict[str, set[str]](set)
    for page in pages:
        for mention, _ in page.mentions:
            sites[page.site].update(mention.features, *(clue.features for clue in mention.clues))
    counts = Counter(feature for features in sites.values() for feature in features)
    features = sorted(feature for feature, count in counts.items() if count >= _FEWEST_SITES)
    numbers = {feature: number for number, feature in enumerate(features, 1)}
    examples: list[Example] = []
    for source, share in _SHARES.items():
        own = [example for page in pages if page.source == source for example in _examples(page.mentions, numbers)]
        total = sum(example.weight for example in own)
        examples += [example._replace(weight=share * example.weight / total) for example in own]
    fitted = [fit(examples, len(numbers), steps, seed) for seed in range(networks)]
    return Model(terms(), numbers, {name: np.stack([each[name] for each in fitted]) for name in fitted[0]})


def save(model: Model, folder: Path) -> None:
    weights = {name: array.astype("f2") for name, array in model.weights.items()}
    wording = json.dumps({"terms": model.terms.kinds, "features": list(model.numbers)}, ensure_ascii=False, indent=0)
    files = {"wording.json": f"{wording}\n".encode(), "weights.npz": pack_arrays(weights)}
    write_bundle(folder, kind=KIND, recipe="clues", settings={}, files=files)


def _examples(mentions: Iterable[tuple[Mention, Member | None]], numbers: Mapping[str, int]) -> Iterator[Example]:
    """A long list counts for less than its length, so that a few pages do not teach everything."""
    for _, group in groupby(mentions, lambda pair: pair[0].section):
        section = list(group)
        for start in range(0, len(section), _LONGEST_EXAMPLE):
            some, members = zip(*section[start : start + _LONGEST_EXAMPLE], strict=True)
            targets = [(1, one.former, POSITIONS.index(one.position)) if one else (0, 0, 0) for one in members]
            yield Example(rows_of(some, numbers), np.array(targets), min(1, 4 / len(section)) ** 0.7)
