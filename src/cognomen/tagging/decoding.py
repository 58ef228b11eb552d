"""From tag scores to names: the steps that all decoders share."""

import functools
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from cognomen.document import Name, Role
from cognomen.names.initials import is_initials
from cognomen.tagging.assembly import assemble
from cognomen.tagging.chain import IMPOSSIBLE, Chains, Doubles, spread
from cognomen.tagging.schemes import BEGIN, END, FIRST, LAST, LINK, MIDDLE, OUTSIDE, SINGLE, SUFFIX
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints

SURELY_OUTSIDE = 9.0  # a lead of "outside" over every other tag, beyond which a token is not decoded at all
NEAR_MISS_BOOST = 2.0
_ROLES: dict[int, Role] = {FIRST: "first", MIDDLE: "middle", LAST: "last", SUFFIX: "suffix"}


class Decoder(Protocol):
    @property
    def has_parts(self) -> bool:
        """Whether the names come with first, middle and last name."""

    def decode(self, batch: Batch, scores: Sequence[Floats], *, eager: bool = False) -> list[list[Name]]:
        """Return each document's names, ordered and disjoint, from each head's scores of shape (tokens, tags).

        If ``batch.one_name``, a document with any word gets exactly one name. ``eager`` leans towards finding
        names, to bring up near misses; a decoder without probabilities may disregard it.
        """


def calibrated(logs: Doubles, calibration: tuple[float, float]) -> Doubles:
    """Turn log-probabilities into confidences, mapping their log-odds by a slope and an intercept."""
    probability = np.minimum(np.maximum(np.exp(logs), 1e-9), 1 - 1e-7)  # ``clip`` is slow on one number
    slope, intercept = calibration
    confidence: Doubles = 1 / (1 + np.exp(-slope * np.log(probability / (1 - probability)) - intercept))
    return confidence


def decode_spans(
    batch: Batch, scores: Floats, transitions: Floats, *, eager: bool = False
) -> tuple[Ints, Ints, Doubles]:
    """Return each name's first and last token, and the log-probability of that span, from BIE scores."""
    tokens, chains = undecided(batch, scores)
    emissions = scores[tokens]
    emissions[np.flatnonzero(~batch.is_word[tokens])[:, None], [BEGIN, END, SINGLE]] = IMPOSSIBLE
    positions = np.arange(scores.shape[1])
    _, firsts, lasts, logs = best_spans(chains, emissions, transitions, positions, one_name=batch.one_name, eager=eager)
    return tokens[firsts], tokens[lasts], logs


def undecided(batch: Batch, scores: Floats) -> tuple[Ints, Chains]:
    """Return the tokens that may lie in a name, and the chains that they form."""
    if batch.one_name and len(batch.documents) == 1 and batch.is_word.any():
        return np.arange(len(batch)), _one_chain(len(batch))
    if batch.one_name:
        (tokens,) = np.bincount(batch.owner, batch.is_word)[batch.owner].nonzero()
    else:
        (tokens,) = (scores[:, 0] - functools.reduce(np.maximum, scores.T[1:]) < SURELY_OUTSIDE).nonzero()
    is_edge = np.ones(len(tokens) + 1, bool)
    is_edge[1:-1] = (tokens[1:] - tokens[:-1] > 1) | batch.opens_document[tokens[1:]]
    (edges,) = is_edge.nonzero()
    return tokens, Chains(edges[1:] - edges[:-1])


@functools.lru_cache(maxsize=16)
def _one_chain(length: int) -> Chains:
    """Packing takes as long as decoding one name, and names have few lengths."""
    return Chains(np.array([length]))


def best_spans(
    chains: Chains, emissions: Floats, transitions: Floats, positions: Ints, *, one_name: bool, eager: bool
) -> tuple[Ints, Ints, Ints, Doubles]:
    """Decode chains whose states have the given BIE ``positions``.

    Returns each token's state, the first and last token of each name, and the log-probability of each name's states.
    """
    original = np.arange(len(positions))
    if one_name:
        original = np.append(original, OUTSIDE)
        positions = positions[original]
        emissions, transitions = _exactly_one(
            chains, emissions[:, original], transitions[original][:, original], positions
        )
    leaning = emissions.copy()
    leaning[:, OUTSIDE] -= NEAR_MISS_BOOST * eager
    states = chains.best(leaning, transitions)
    tags = positions[states]
    firsts, lasts = np.flatnonzero(np.isin(tags, (BEGIN, SINGLE))), np.flatnonzero(np.isin(tags, (END, SINGLE)))
    return original[states], firsts, lasts, span_logs(chains, emissions, transitions, states, firsts, lasts)


def span_logs(chains: Chains, emissions: Floats, transitions: Floats, path: Ints, firsts: Ints, lasts: Ints) -> Doubles:
    """Return the log-probability of each span's stretch of the path."""
    alpha, totals = chains.forward(emissions, transitions)
    steps = emissions[np.arange(len(path)), path]
    steps[1:] += transitions[path[:-1], path[1:]]
    along = steps.cumsum(dtype=np.float64)
    onwards = chains.backward(emissions, transitions)[lasts, path[lasts]]
    logs: Doubles = alpha[firsts, path[firsts]] + along[lasts] - along[firsts] + onwards
    return logs - totals[chains.chain_of[firsts]]


def _exactly_one(chains: Chains, emissions: Floats, transitions: Floats, positions: Ints) -> tuple[Floats, Floats]:
    """Make state 0 mean "before the name" and the last state "after it", and forbid a second name."""
    done = np.append(np.flatnonzero(np.isin(positions, (END, SINGLE))), len(positions) - 1)
    transitions[OUTSIDE, -1] = IMPOSSIBLE
    transitions[done[:, None], np.flatnonzero(np.isin(positions, (BEGIN, SINGLE)))] = IMPOSSIBLE
    # Every chain is left by a step to state 0, so that step cannot be forbidden. At this price all paths take it
    # once, at their end, and none can afford it twice.
    transitions[done, OUTSIDE] -= 400
    emissions[chains.lasts, OUTSIDE] = IMPOSSIBLE
    return emissions, transitions


def decode_roles(batch: Batch, scores: Floats, transitions: Floats, firsts: Ints, lasts: Ints) -> tuple[Ints, Doubles]:
    """Return the FML tags of the spans' tokens, end to end, and the log-probability of each span's last name."""
    lengths = lasts - firsts + 1
    tokens, chains = spread(firsts, lengths), Chains(lengths)
    emissions = scores[tokens]
    emissions[:, OUTSIDE] = IMPOSSIBLE
    emissions[~batch.is_word[tokens], :LINK] = IMPOSSIBLE
    emissions[chains.firsts[:, None], [SUFFIX, LINK]] = emissions[chains.lasts, LINK] = IMPOSSIBLE
    _impose_order(batch, emissions, tokens, chains)
    roles = chains.best(emissions, transitions)

    is_last_tag = np.arange(emissions.shape[1]) == LAST
    agrees: Bools = (roles == LAST)[:, None] == is_last_tag
    _, agreeing = chains.forward(np.where(agrees, emissions, np.float32(IMPOSSIBLE)), transitions)
    return roles, agreeing - chains.forward(emissions, transitions)[1]


def _impose_order(batch: Batch, emissions: Floats, tokens: Ints, chains: Chains) -> None:
    """Hold names to their document's stated order, unless a comma or initials show their own."""
    if not any(document.order for document in batch.documents):
        return
    for first, last in zip(chains.firsts.tolist(), chains.lasts.tolist(), strict=True):
        order = batch.documents[batch.owner[tokens[first]]].order
        if emissions[last].argmax() == SUFFIX:
            last -= 1 + (not batch.is_word[tokens[last - 1]])
        if order is None or last <= first or not batch.is_word[tokens[last]]:
            continue
        spellings = [batch.types[number] for number in batch.type_of[tokens[first : last + 1]]]
        surname, given = (last, first) if order == "given-first" else (first, last)
        at_surname = spellings[surname - first]
        if "," in spellings or is_initials(at_surname, among_capitals=spellings[given - first].isupper()):
            continue
        emissions[surname, [FIRST, MIDDLE, SUFFIX, LINK]] = emissions[given, [LAST, SUFFIX, LINK]] = IMPOSSIBLE


def names_at(
    batch: Batch, firsts: Ints, lasts: Ints, roles: Ints | None = None, confidence: Doubles | None = None
) -> list[list[Name]]:
    """Assemble each document's names from token spans and, if there are any, the FML tags of their tokens."""
    lengths = lasts - firsts + 1
    tokens = spread(firsts, lengths)
    tags = [OUTSIDE] * len(tokens) if roles is None else roles.tolist()
    starts, ends = batch.starts[tokens].tolist(), batch.ends[tokens].tolist()
    tagged = list(zip(starts, ends, map(_ROLES.get, tags), strict=True))
    figures = [None] * len(firsts) if confidence is None else confidence.round(5).tolist()
    names: list[list[Name]] = [[] for _ in batch.documents]
    first = 0
    for owner, stop, figure in zip(batch.owner[firsts].tolist(), lengths.cumsum().tolist(), figures, strict=True):
        words = [(start, end, role) for start, end, role in tagged[first:stop] if role]
        names[owner].append(assemble(batch.documents[owner].text, starts[first], ends[stop - 1], words, figure))
        first = stop
    return names
