"""Who is who within one block of names.

Clusters are joined from the surest pair down, and scored again as they grow, so that a person's co-authors and
subjects add up. Each profile is compared with a bounded number of others, however large its block.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations, islice
from math import exp
from typing import NamedTuple

from cognomen.network.evidence import FEATURES, Evidence, coauthor_rarity
from cognomen.network.groups import Cluster
from cognomen.network.joining import Link, Reason
from cognomen.network.likeness import first_name, joint_likeness
from cognomen.network.model import Floats, pair_scorer
from cognomen.network.profiles import Profile

# In each round all pairs above one of these are joined. The last ones serve those who ask for doubtful links.
_ROUNDS = (0.97, 0.97, 0.9, 0.9, 0.8, 0.8, 0.7, 0.7, 0.6, 0.6, 0.5, 0.5, 0.4, 0.3, 0.2, 0.1, 0.0)
_SURE = 0.95
_ALL_PAIRS = 12  # profiles, up to which every pair is compared
_WINDOW = 8  # profiles that follow one with the same clue, and are considered for it
_CANDIDATES = 8  # of those, how many are scored
_FIRST_NAME_CLUE, _PLACE_CLUE, _BLOCK_CLUE = 6.0, 10.0, 0.1  # on the scale of a co-author's rarity
_SAME_PLACE = 3.0  # log-odds for one site or document; set by judgement, since the training data has no sites
_PRIOR = 0.5  # log-odds for every pair; chosen on the dev split of identities
_RIVALS = 3  # of the strongest claims on a cluster, how many are held against another
_GREATEST_LOG_ODDS = 30
_SUREST = 0.999  # only the user is certain

Pair = tuple[int, int]
Scorer = Callable[[list[tuple[Cluster, Cluster]], list[list[float]]], Floats]


class Block(NamedTuple):
    """All that is needed to cluster one block, anywhere. ``known`` are links that other evidence has made."""

    key: str
    profiles: list[Profile]
    word_rarity: dict[str, float]
    known: list[Link]


def link_blocks(blocks: Iterable[Block], min_confidence: float) -> list[Link]:
    scorer = pair_scorer(FEATURES)
    found = (link_block(block, min_confidence, lambda _, rows: scorer(rows) + _PRIOR) for block in blocks)
    return [link for links in found for link in links]


def link_block(block: Block, min_confidence: float, scorer: Scorer) -> list[Link]:
    """Return the links that join the block's profiles into people, beyond the known ones."""
    clustering = _Clustering(block, scorer)
    return [link for level in _ROUNDS for link in clustering.join_above(max(level, min_confidence))]


class _Clustering:
    """A cluster goes by the id of one of its profiles. A pair of clusters keeps one pair of profiles as its witness."""

    def __init__(self, block: Block, scorer: Scorer) -> None:
        self._scorer = scorer
        self._evidence = Evidence(block.key, block.profiles, block.word_rarity)
        self._clusters = {profile.id: Cluster(profile) for profile in block.profiles}
        self._cluster_of = {profile.id: profile.id for profile in block.profiles}
        self._witnesses = {pair: pair for pair in _candidates(block.profiles, self._clusters)}
        self._odds: dict[Pair, float] = {}
        self._ranked: list[tuple[float, Pair]] = []
        self._changed = set(self._clusters)
        for link in block.known:
            self._join(link.profile, link.other, may_differ=True)

    def join_above(self, level: float) -> Iterator[Link]:
        """One round: join the pairs that are at least so sure, the surest first."""
        if self._changed:
            self._rescore()
        while self._ranked and self._ranked[-1][0] >= level:
            confidence, pair = self._ranked.pop()
            if level < _SURE and self._changed.issuperset(pair):
                continue  # both have grown since they were scored; joined unseen, namesakes would form chains
            # Names that merely resemble each other are joined only by a score that has seen both.
            if self._join(*self._witnesses[pair], may_differ=self._changed.isdisjoint(pair)):
                yield Link(*self._witnesses[pair], confidence, Reason.EVIDENCE)

    def _join(self, profile: int, other: int, *, may_differ: bool) -> bool:
        keys = self._cluster_of[profile], self._cluster_of[other]
        small, large = sorted(keys, key=lambda key: len(self._clusters[key].members))
        absorbed, kept = self._clusters[small], self._clusters[large]
        if small == large or kept.excludes(absorbed):
            return False
        alike = joint_likeness(kept.names, absorbed.names)
        if not alike or not (alike.fits or may_differ):
            return False
        kept.absorb(self._clusters.pop(small))
        self._cluster_of.update(dict.fromkeys(absorbed.members, large))
        self._changed.update(keys)
        return True

    def _rescore(self) -> None:
        witnesses: dict[Pair, Pair] = {}
        for witness in self._witnesses.values():
            one, other = self._cluster_of[witness[0]], self._cluster_of[witness[1]]
            if one != other:
                witnesses.setdefault((one, other) if one < other else (other, one), witness)
        odds, keys, pairs, rows = {}, [], [], []
        for key in witnesses:
            if self._changed.isdisjoint(key):
                odds[key] = self._odds[key]
                continue
            pair = self._clusters[key[0]], self._clusters[key[1]]
            if not pair[0].excludes(pair[1]) and (alike := joint_likeness(pair[0].names, pair[1].names)):
                keys.append(key)
                pairs.append(pair)
                rows.append(self._evidence.between(*pair, alike))
        for key, pair, log_odds in zip(keys, pairs, self._scorer(pairs, rows).tolist() if rows else (), strict=True):
            bonus = 0 if pair[0].places.isdisjoint(pair[1].places) else _SAME_PLACE
            odds[key] = exp(min(log_odds + bonus, _GREATEST_LOG_ODDS))
        self._odds, self._witnesses, self._changed = odds, {key: witnesses[key] for key in odds}, set()
        self._ranked = sorted(self._confidences())

    def _confidences(self) -> Iterator[tuple[float, Pair]]:
        """Each pair's probability. Where "P. Okafor" may be Peter or Patricia, the two claims share theirs."""
        claims: dict[int, list[tuple[float, int]]] = defaultdict(list)
        for (one, other), odds in self._odds.items():
            if odds > 1:
                claims[one].append((odds, other))
                claims[other].append((odds, one))
        strongest = {key: nlargest(_RIVALS, each) for key, each in claims.items() if len(each) > 1}
        for pair, odds in self._odds.items():
            rival_odds = 0.0
            for claimed, claimant in (pair, pair[::-1]) if odds > 1 else ():
                names = self._clusters[claimant].names
                for other_odds, rival in strongest.get(claimed, ()):
                    if other_odds > rival_odds and not joint_likeness(names, self._clusters[rival].names):
                        rival_odds = other_odds
            yield min(round(odds / (1 + odds + rival_odds), 3), _SUREST), pair


def _candidates(profiles: Sequence[Profile], clusters: dict[int, Cluster]) -> list[Pair]:
    """The pairs that are worth scoring: in a large block, those that share the most clues."""
    if len(profiles) <= _ALL_PAIRS:
        return list(combinations(sorted(clusters), 2))
    sharing: dict[tuple[float, str], list[int]] = defaultdict(list)
    # In the order of their names, so that the window holds those that can be one person.
    for profile in sorted(profiles, key=lambda each: (max(name.given for name in clusters[each.id].names), each.id)):
        cluster = clusters[profile.id]
        clues = {(coauthor_rarity(key), key) for key in cluster.coauthors}
        clues |= {(_FIRST_NAME_CLUE, first) for name in cluster.names if (first := first_name(name))}
        clues |= {(_PLACE_CLUE, str(place)) for place in cluster.places}
        for clue in (*clues, (_BLOCK_CLUE, "")):
            sharing[clue].append(profile.id)
    weights: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for (weight, _), members in sorted(sharing.items()):
        for position, one in enumerate(members if len(members) > 1 else ()):
            # Half the window is next door and half is spread out, where initials meet the names in full.
            step = max(1, len(members) // _WINDOW)
            following = members[position + 1 : position + 1 + _WINDOW // 2]
            for other in {*following, *members[position % step :: step][: 2 * _WINDOW]} - {one}:
                weights[one][other] += weight
    pairs: set[Pair] = set()
    for one, others in weights.items():
        ranked = sorted(others, key=lambda other: (-others[other], other))
        possible = (other for other in ranked if joint_likeness(clusters[one].names, clusters[other].names))
        pairs.update((min(one, other), max(one, other)) for other in islice(possible, _CANDIDATES))
    return sorted(pairs)
