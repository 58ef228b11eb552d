"""Learn the probability that two clusters of profiles are one person.

The examples are the pairs that clustering itself comes to compare: first when led by the labels, then when led by the
scorer learnt from those, so that it also sees the clusters that its own mistakes make.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from cognomen.document import Work
from cognomen.network.clustering import Block, link_block
from cognomen.network.evidence import FEATURES
from cognomen.network.groups import Cluster
from cognomen.network.likeness import blocks
from cognomen.network.model import Floats, PairScorer
from cognomen.network.profiles import Profile, Vocabulary, profiles
from cognomen.people.folding import Spelling
from cognomen.records import from_record
from cognomen.works import find_works

_HIDDEN = (48, 24)
_CONSTANT = 1e-9  # a standard deviation that is only rounding
_EPOCHS = 24
_EXPLORED = 0.4  # confidence down to which clusters are joined while examples are gathered
_BARE = 0.3  # share of a tiny crawl's profiles that lose their work, like a name in a list of students


class Reference(NamedTuple):
    work: Work
    profiles: list[Profile]


class Labelled(NamedTuple):
    """Blocks to cluster, and who the labelled profiles are."""

    blocks: list[Block]
    person_of: dict[int, str]


def learn_pairs(corpus: Path) -> PairScorer:
    """Return a scorer that is learnt from the train split of ``identities``."""
    crawls = list(_crawls(*read_references(corpus / "identities" / "train.jsonl.gz")))
    examples = _Examples()
    for crawl in crawls:
        examples.gather(crawl._replace(blocks=crawl.blocks[::4]), None)
    first = examples.fit()
    examples = _Examples()
    for crawl in crawls:
        examples.gather(crawl, first)
    return examples.fit()


def read_references(path: Path) -> tuple[list[Reference], dict[int, str]]:
    references: list[Reference] = []
    person_of: dict[int, str] = {}
    count = 0
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for number, record in enumerate(map(json.loads, lines)):
            document = from_record(record)
            found = find_works(document).works or [Work(0, 0)]
            work = replace(found[0], authors=tuple(range(len(document.names))), with_owner=False)
            groups = [[name] for name in document.names]
            made = profiles(replace(document, works=(work,)), groups, first_id=count, first_listing=number)
            references.append(Reference(work, made))
            person_of |= {count + at: name["person"] for at, name in enumerate(record["names"]) if "person" in name}
            count += len(groups)
    return references, person_of


def labelled_blocks(references: Sequence[Reference], person_of: dict[int, str]) -> Labelled:
    vocabulary = Vocabulary()
    vocabulary.add([reference.work for reference in references])
    members: dict[str, list[Profile]] = defaultdict(list)
    for reference in references:
        for profile in reference.profiles:
            for key in frozenset().union(*map(blocks, profile.names)):
                members[key].append(profile)
    wanted = (key for key in sorted(members) if sum(profile.id in person_of for profile in members[key]) > 1)
    return Labelled([Block(key, members[key], vocabulary.rarities(members[key]), []) for key in wanted], person_of)


def in_initials(reference: Reference) -> Reference:
    """The reference as it would be printed with initials for all given names."""

    def shortened(spelling: Spelling) -> Spelling:
        letters = (f"{word[0].upper()}." for word in spelling.folded.given)
        return spelling._replace(given=" ".join(letters))

    return reference._replace(
        profiles=[
            profile._replace(
                spellings=dict.fromkeys(map(shortened, profile.spellings), 1),
                coauthors=frozenset((key, "") for key, _ in profile.coauthors),
            )
            for profile in reference.profiles
        ]
    )


def _crawls(references: list[Reference], person_of: dict[int, str]) -> Iterator[Labelled]:
    """The references as they are, with initials only, and as smaller crawls in which fewer namesakes show."""
    random = Random(0)

    def sometimes_bare(profile: Profile) -> Profile:
        return Profile(profile.id, profile.spellings) if random.random() < _BARE else profile

    def sampled(block: Block, size: int) -> Block:
        chosen = random.sample(block.profiles, min(size, len(block.profiles)))
        return block._replace(profiles=[sometimes_bare(profile) for profile in chosen])

    whole = labelled_blocks(references, person_of)
    yield whole
    yield labelled_blocks(list(map(in_initials, references)), person_of)
    for share in (0.3, 0.05):
        yield labelled_blocks(random.sample(references, round(share * len(references))), person_of)
    # A few bearers of each name, as in a crawl of some dozen pages.
    tiny = (sampled(block, random.randint(2, 6)) for block in whole.blocks for _ in range(1 + len(block.profiles) // 3))
    yield Labelled(list(tiny), person_of)


class _Examples:
    def __init__(self) -> None:
        self._features: list[Floats] = []
        self._labels: list[bool] = []

    def gather(self, crawl: Labelled, scorer: PairScorer | None) -> None:
        """Cluster each block, by the scorer or else by the labels, and keep every labelled pair that is compared."""

        def score(pairs: list[tuple[Cluster, Cluster]], rows: list[list[float]]) -> Floats:
            people = {cluster: _majority(cluster, crawl.person_of) for pair in pairs for cluster in pair}
            is_known = [people[one] is not None and people[other] is not None for one, other in pairs]
            is_same = np.array([people[one] == people[other] for one, other in pairs]) & is_known
            features = np.array(rows)
            self._features.append(features[is_known])
            self._labels += is_same[is_known].tolist()
            if scorer:
                return scorer(rows)
            # Those with more in common come first, as they will under a scorer.
            return np.where(is_same, features[:, FEATURES.index("their rarity")], -np.inf)

        for block in crawl.blocks:
            link_block(block, _EXPLORED, score)

    def fit(self) -> PairScorer:
        features = np.concatenate(self._features)
        mean, spread = features.mean(axis=0), features.std(axis=0)
        spread[spread < _CONSTANT] = 1
        model = MLPClassifier(_HIDDEN, alpha=0.03, batch_size=min(512, len(features)), random_state=0)
        standardised = ((features - mean) / spread).astype(np.float32)
        average = None
        for epoch in range(_EPOCHS):
            model.partial_fit(standardised, self._labels, classes=[False, True])
            if epoch >= _EPOCHS // 2:  # the mean of the later epochs' weights is steadier than the last
                weights = [array.astype(float) / (_EPOCHS - _EPOCHS // 2) for array in model.coefs_ + model.intercepts_]
                average = weights if average is None else list(map(np.add, average, weights))
        assert average is not None
        (weights_in, biases_in), *later = zip(average[: len(model.coefs_)], average[len(model.coefs_) :], strict=True)
        # The standardisation goes into the first layer.
        layers = [(weights_in / spread[:, None], biases_in - (mean / spread) @ weights_in), *later]
        return PairScorer(features.min(axis=0), features.max(axis=0), layers)


def _majority(cluster: Cluster, person_of: dict[int, str]) -> str | None:
    votes = Counter(person_of[member] for member in cluster.members if member in person_of)
    return max(votes, key=votes.__getitem__, default=None)
