"""Learn the probability that two clusters of profiles are one person.

The examples are the pairs that clustering itself comes to compare: first when led by the labels, then twice when led by
the scorer so far, so that it also sees the clusters that its own mistakes make.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.linalg import block_diag
from sklearn.neural_network import MLPClassifier

from cognomen.document import Work
from cognomen.network.clustering import Block, link_block
from cognomen.network.evidence import FEATURES
from cognomen.network.groups import Cluster
from cognomen.network.model import Floats, PairScorer
from cognomen.network.profiles import Profile, Vocabulary, credit, profile_of
from cognomen.records import from_record
from cognomen.works import find_works

_HIDDEN = (48, 24)
_CONSTANT = 1e-9  # a standard deviation that is only rounding
_EPOCHS = 24
_EXPLORED = 0.4  # confidence down to which clusters are joined while examples are gathered
_BARE = 0.4  # share of a tiny crawl's profiles that lose their work, like a name in a list of students
_MEMBERS = 4  # of the ensemble; single networks differ much where examples are few, as for bare names

T = TypeVar("T")


class Reference(NamedTuple):
    work: Work
    profiles: list[Profile]


def learn_pairs(corpus: Path) -> PairScorer:
    """Return a scorer that is learnt from the train split of ``identities``."""
    references, person_of = read_references(corpus / "identities" / "train.jsonl.gz")
    crawls = list(_crawls(references, person_of))
    first = _fitted(*_examples((block for crawl in crawls for block in crawl[::4]), person_of, None))
    second = _fitted(*_examples(chain(*crawls), person_of, first))
    features, labels = _examples(chain(*crawls), person_of, second)
    return ensemble([_fitted(features, labels, seed) for seed in range(_MEMBERS)])


def ensemble(members: Sequence[PairScorer]) -> PairScorer:
    """Return one wider network that gives the mean of the members' log-odds. They must share their range."""
    by_depth = (zip(*layers, strict=True) for layers in zip(*(member.layers for member in members), strict=True))
    (weights_in, biases_in), *inner, (weights_out, biases_out) = by_depth
    layers = [
        (np.hstack(weights_in), np.concatenate(biases_in)),
        *((block_diag(*weights), np.concatenate(biases)) for weights, biases in inner),
        (np.vstack(weights_out) / len(members), np.mean(biases_out, axis=0)),
    ]
    return replace(members[0], layers=layers)


def read_references(path: Path) -> tuple[list[Reference], dict[int, str]]:
    """Return the references, and who each of the labelled profiles is."""
    references, ids = [], count()
    person_of: dict[int, str] = {}
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for number, record in enumerate(map(json.loads, lines)):
            document = from_record(record)
            work, *_ = find_works(document).works or [Work(0, 0)]
            authors = [profile_of(next(ids), [name]) for name in document.names]
            credit(number, replace(work, with_owner=False), authors)
            references.append(Reference(work, authors))
            named = zip(authors, record["names"], strict=True)
            person_of |= {author.id: name["person"] for author, name in named if "person" in name}
    return references, person_of


def labelled_blocks(references: Sequence[Reference], person_of: dict[int, str]) -> list[Block]:
    vocabulary, members = Vocabulary(), defaultdict(list)
    for reference in references:
        vocabulary.add(reference.work)
        for profile in reference.profiles:
            for key in profile.blocks:
                members[key].append(profile)
    wanted = (key for key in sorted(members) if sum(profile.id in person_of for profile in members[key]) > 1)
    return [Block(key, members[key], vocabulary.rarities(members[key]), []) for key in wanted]


def _in_initials(profile: Profile) -> Profile:
    """The profile of an author whose reference is printed with initials for all given names."""
    spellings = {
        spelling._replace(given=" ".join(f"{word[0].upper()}." for word in spelling.folded.given)): 1
        for spelling in profile.spellings
    }
    return replace(profile, spellings=spellings, coauthors={(key, "") for key, _ in profile.coauthors})


def _crawls(references: list[Reference], person_of: dict[int, str]) -> Iterator[list[Block]]:
    """The references as they are, with initials only, and as smaller crawls in which fewer namesakes show."""
    random = Random(0)

    def some(items: Sequence[T], most: int) -> list[T]:
        return random.sample(items, min(most, len(items)))

    def tiny(block: Block, profiles: Iterable[Profile]) -> Block:
        return block._replace(profiles=[Profile(p.id, p.spellings) if random.random() < _BARE else p for p in profiles])

    def namesakes(block: Block) -> Iterator[Block]:
        profiles_of = defaultdict(list)
        for profile in block.profiles:
            if profile.id in person_of:
                profiles_of[person_of[profile.id]].append(profile)
        people = list(profiles_of.values())
        for _ in people if len(people) > 1 else ():
            chosen = some(people, random.randint(2, 4))
            yield tiny(block, [profile for own in chosen for profile in some(own, random.choice((1, 1, 2)))])

    whole = labelled_blocks(references, person_of)
    yield whole
    yield labelled_blocks([Reference(work, [*map(_in_initials, own)]) for work, own in references], person_of)
    for share in (0.3, 0.05):
        yield labelled_blocks(random.sample(references, round(share * len(references))), person_of)
    # A few bearers of each name, as in a crawl of some dozen pages.
    yield [tiny(b, some(b.profiles, random.randint(2, 6))) for b in whole for _ in range(1 + len(b.profiles) // 3)]
    # Drawn so, two profiles are mostly one prolific author's. Here each person is as likely as any other.
    yield [drawn for block in whole for drawn in namesakes(block)]


def _examples(
    blocks: Iterable[Block], person_of: dict[int, str], scorer: PairScorer | None
) -> tuple[Floats, list[bool]]:
    """Cluster each block, by the scorer or else by the labels, and keep every labelled pair that is compared."""
    kept: list[Floats] = []
    labels: list[bool] = []

    def score(pairs: list[tuple[Cluster, Cluster]], rows: list[list[float]]) -> Floats:
        people = {cluster: _majority(cluster, person_of) for pair in pairs for cluster in pair}
        is_known = [people[one] is not None and people[other] is not None for one, other in pairs]
        is_same = np.array([people[one] == people[other] for one, other in pairs]) & is_known
        features = np.array(rows)
        kept.append(features[is_known])
        labels.extend(is_same[is_known].tolist())
        # Those with more in common come first, as they will under a scorer.
        return scorer(rows) if scorer else np.where(is_same, features[:, FEATURES.index("their rarity")], -np.inf)

    for block in blocks:
        link_block(block, _EXPLORED, score)
    return np.concatenate(kept), labels


def _fitted(features: Floats, labels: list[bool], seed: int = 0) -> PairScorer:
    mean, spread = features.mean(axis=0), features.std(axis=0)
    spread[spread < _CONSTANT] = 1
    model = MLPClassifier(_HIDDEN, alpha=0.03, batch_size=min(512, len(features)), random_state=seed)
    standardised, epochs = ((features - mean) / spread).astype(np.float32), []
    for _ in range(_EPOCHS):
        model.partial_fit(standardised, labels, classes=[False, True])
        epochs.append([array.astype(float) for array in model.coefs_ + model.intercepts_])
    # The mean of the later epochs' weights is steadier than the last.
    average = [np.mean(arrays, axis=0) for arrays in zip(*epochs[_EPOCHS // 2 :], strict=True)]
    (weights_in, biases_in), *later = zip(average[: len(model.coefs_)], average[len(model.coefs_) :], strict=True)
    # The standardisation goes into the first layer.
    layers = [(weights_in / spread[:, None], biases_in - (mean / spread) @ weights_in), *later]
    return PairScorer(features.min(axis=0), features.max(axis=0), layers)


def _majority(cluster: Cluster, person_of: dict[int, str]) -> str | None:
    votes = Counter(person_of[member] for member in cluster.members if member in person_of)
    return max(votes, key=votes.__getitem__, default=None)
