"""Learn the probability that two clusters of profiles are one person.

The examples are the pairs that clustering itself comes to compare: first when led by the labels, then when led by the
scorer learnt from those, so that it also sees the clusters that its own mistakes make.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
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
_BARE = 0.3  # share of a tiny crawl's profiles that lose their work, like a name in a list of students


class Reference(NamedTuple):
    work: Work
    profiles: list[Profile]


def learn_pairs(corpus: Path) -> PairScorer:
    """Return a scorer that is learnt from the train split of ``identities``."""
    references, person_of = read_references(corpus / "identities" / "train.jsonl.gz")
    crawls = list(_crawls(references, person_of))
    first = _fitted(*_examples((block for crawl in crawls for block in crawl[::4]), person_of, None))
    return _fitted(*_examples(chain(*crawls), person_of, first))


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

    def sometimes_bare(profile: Profile) -> Profile:
        return Profile(profile.id, profile.spellings) if random.random() < _BARE else profile

    def sampled(block: Block, size: int) -> Block:
        chosen = random.sample(block.profiles, min(size, len(block.profiles)))
        return block._replace(profiles=[sometimes_bare(profile) for profile in chosen])

    whole = labelled_blocks(references, person_of)
    yield whole
    yield labelled_blocks([Reference(work, [*map(_in_initials, own)]) for work, own in references], person_of)
    for share in (0.3, 0.05):
        yield labelled_blocks(random.sample(references, round(share * len(references))), person_of)
    # A few bearers of each name, as in a crawl of some dozen pages.
    yield [sampled(block, random.randint(2, 6)) for block in whole for _ in range(1 + len(block.profiles) // 3)]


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


def _fitted(features: Floats, labels: list[bool]) -> PairScorer:
    mean, spread = features.mean(axis=0), features.std(axis=0)
    spread[spread < _CONSTANT] = 1
    model = MLPClassifier(_HIDDEN, alpha=0.03, batch_size=min(512, len(features)), random_state=0)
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
