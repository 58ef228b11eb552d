"""Which words are an affiliation, a role or degrees, whoever's they are: a linear-chain CRF over a passage."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from cognomen.affiliations.passages import LINE_END, NAME, TAB, Passage
from cognomen.affiliations.vocabulary import (
    COMMON,
    COUNTRY,
    INSTITUTION,
    PLACE,
    TYPICALITY,
    Lexicon,
    entry_of,
    folded,
    kind_of,
)
from cognomen.layout.marks import RAISED
from cognomen.tagging.chain import IMPOSSIBLE, Chains, Doubles
from cognomen.tagging.tokens import Floats

OUTSIDE, AFFILIATION, ROLE, DEGREES = TAGS = ("outside", "affiliation", "role", "degrees")

_NEVER_TAGGED = frozenset({NAME, LINE_END, TAB})
# Where a clause ends, and where a piece of one does.
_CLAUSE_ENDS = _NEVER_TAGGED | set("()[];:—–")
_PIECE_ENDS = _CLAUSE_ENDS | set(",.")
_LONGEST_ABBREVIATION = 4
_HEADS = frozenset({"body", "group", "office", "profession", "investigator", "institution"})
_TELLING = _HEADS | {"task", "member", "country", "degree"}
_NEVER_OUTERMOST = re.compile(
    rf"an?|all|and|at|for|include[ds]?|[Ff]rom|in|of|the|[{RAISED}]|.*@.*|(?:https?:|www\.).*"
)
_REACH = 4  # words


class Phrase(NamedTuple):
    """Tokens from ``first`` up to ``stop``, with one of the ``TAGS``."""

    first: int
    stop: int
    tag: str


class Lattice:
    """All ways to tag the words of passages. Names and line ends are outside, so they part the chains."""

    def __init__(self, words: Sequence[str], emissions: Floats, transitions: Floats) -> None:
        is_fixed = np.array([word in _NEVER_TAGGED for word in words])
        self.emissions, self.transitions = emissions.copy(), transitions
        self.emissions[is_fixed, 1:] = IMPOSSIBLE
        self.chains = Chains(np.diff(np.flatnonzero(is_fixed), prepend=-1))  # a passage ends with a line end
        self.before, totals = self.chains.forward(self.emissions, transitions)
        self.after = self.chains.backward(self.emissions, transitions) - totals[self.chains.chain_of, None]

    def probabilities(self) -> Doubles:
        return np.exp(self.before + self.after)


@dataclass(frozen=True)
class PhraseTagger:
    """``weights`` has a column for each tag, and the row that ``rows`` gives for each feature."""

    lexicon: Lexicon
    rows: Mapping[str, int]
    weights: Floats
    transitions: Floats

    def phrases(self, passage: Passage) -> dict[Phrase, float]:
        """The phrases in order, each with the mean probability of its tokens' tag."""
        words = passage.words
        known = [[self.rows[key] for key in keys if key in self.rows] for keys in features(words, self.lexicon)]
        emissions = np.array([self.weights[rows].sum(axis=0) for rows in known])
        emissions[[not _may_be_degree(word) for word in words], TAGS.index(DEGREES)] = IMPOSSIBLE
        lattice = Lattice(words, emissions, self.transitions)
        tags = lattice.chains.best(lattice.emissions, self.transitions)
        probabilities = lattice.probabilities()[np.arange(len(words)), tags]
        found = _phrases([TAGS[tag] for tag in tags], words)
        return {phrase: float(probabilities[phrase.first : phrase.stop].mean()) for phrase in found}


def _may_be_degree(word: str) -> bool:
    return kind_of(word) == "degree" or sum(map(str.isupper, word)) > 1 or word in ",./&()"


def _phrases(tags: Sequence[str], words: Sequence[str]) -> list[Phrase]:
    """Each run of one tag, without the punctuation, joining words and addresses around it."""
    found: list[Phrase] = []
    for tag, run in groupby(range(len(tags)), tags.__getitem__):
        inner = [index for index in run if words[index][0].isalnum() and not _NEVER_OUTERMOST.fullmatch(words[index])]
        if tag != OUTSIDE and any(words[index][0].isalpha() for index in inner):
            is_count = words[inner[-1]].isdigit() and len(words[inner[-1]]) <= 3 and words[inner[-1] - 1] in ",;("
            first, stop = inner[0], inner[-1 - is_count] + 1
            if not found or first >= found[-1].stop:
                own = words[first:stop]
                is_open = own.count("(") + own.count("[") > own.count(")") + own.count("]")
                found.append(Phrase(first, stop + (is_open and words[stop] in ")]" and tag != DEGREES), tag))
    return with_brackets(found, words)


def with_brackets(phrases: Sequence[Phrase], words: Sequence[str]) -> list[Phrase]:
    """Join the parts of an affiliation that has a bracket, as "Ward 5 (Surgery), Oslo" has: they have one owner."""
    joined: list[Phrase] = []
    for phrase in phrases:
        if joined and joined[-1].tag == phrase.tag == AFFILIATION:
            first, stop, _ = joined[-1]
            is_inside = words[stop : phrase.first] == ["("] and words[phrase.stop] == ")"
            if is_inside or (words[stop - 1] == ")" and words[stop : phrase.first] in ([], [","])):
                joined[-1] = Phrase(first, phrase.stop + is_inside, AFFILIATION)
                continue
        joined.append(phrase)
    return joined


def features(words: Sequence[str], lexicon: Lexicon) -> Iterator[list[str]]:
    """For each token: the word, its neighbours, and what the piece and the clause around it hold and stand between."""
    keys = [folded(word) for word in words]
    entries = [entry_of(word, lexicon) for word in words]
    for index, pair in enumerate(pairwise(keys)):  # "El Salvador", "South Africa"
        if lexicon.get(" ".join(pair), 0) & COUNTRY:
            entries[index : index + 2] = [COUNTRY | TYPICALITY] * 2
    classes = list(map(_word_class, words, entries))
    ends = _sentence_ends(words, classes)
    pieces = _stretches("piece", words, keys, classes, [word in _PIECE_ENDS for word in words])
    clauses = _stretches(
        "clause", words, keys, classes, [word in _CLAUSE_ENDS or end for word, end in zip(words, ends, strict=True)]
    )
    sentences, fields = _sentences(words, classes, ends), _fields(words, keys)
    near_keys, near_classes = ([LINE_END] * 2 + values + [LINE_END] * 2 for values in (keys, classes))
    for index, (word, key, own) in enumerate(zip(words, keys, classes, strict=True)):
        if word in _NEVER_TAGGED:
            yield [word]
            continue
        far_before, before, _, after, far_after = near_classes[index : index + 5]
        yield [
            *("bias", f"word={key}", f"class={own}", f"suffix={key[-4:]}", f"prefix={key[:4]}"),
            *(f"shape={_shape(word)}", f"typical={entries[index] & TYPICALITY}{_shape(word)}"),
            *(f"word-1={near_keys[index + 1]}", f"word+1={near_keys[index + 3]}"),
            *(f"class-1={before}", f"class+1={after}", f"class-2={far_before}", f"class+2={far_after}"),
            *(f"pair-1={before}|{own}", f"pair+1={own}|{after}", f"around={before}|{own}|{after}"),
            f"before={far_before}|{before}|{_shape(word)}",
            *(f"words-1={near_keys[index + 1]} {key}", f"words+1={key} {near_keys[index + 3]}"),
            *pieces[index],
            *clauses[index],
            *sentences[index],
            *fields[index],
        ]


def _stretches(
    label: str, words: Sequence[str], keys: Sequence[str], classes: Sequence[str], is_end: Sequence[bool]
) -> list[list[str]]:
    """For each token, the features of the stretch that it is in; a token that ends one has those of both sides."""
    found: list[list[str]] = [[] for _ in words]
    stretches = [list(run) for is_between, run in groupby(range(len(words)), is_end.__getitem__) if not is_between]
    for inner in stretches:
        first, last = inner[0], inner[-1]
        left, right = classes[first - 1] if first else LINE_END, classes[last + 1]
        beyond = classes[last + 2] if last + 2 < len(words) else LINE_END
        small = sum(words[index].islower() and len(words[index]) > 3 for index in inner)
        size = f"{len(inner).bit_length()},{min(small, 3)}"
        held = sorted({classes[index].lower() for index in inner if words[index][0].isalpha()})
        shared = [
            *(f"size={size}", f"between={left}|{right}", f"then={right}|{beyond}", f"sized={size}|{right}"),
            *(f"first={keys[first]}", f"last={keys[last]}", f"closing={classes[last]}|{right}"),
            *(f"holds={kind}" for kind in held),
            f"roles={'+'.join(kind for kind in held if kind in _TELLING)}",
        ]
        following = "nothing"
        for index in reversed(inner):
            found[index] = [f"{label}.{feature}" for feature in shared]
            # In "the nurses and the following investigators:", only the last are those who follow.
            found[index].append(f"{label}.following={classes[index].lower()}|{following}|{right}")
            following = classes[index].lower() if classes[index].lower() in _TELLING else following
            # A name's last word says what it names: "... Committee", "... Hospital", "... Study Group".
            head = next(
                (near for near in range(index, min(last, index + _REACH) + 1) if classes[near].lower() in _HEADS), None
            )
            if head is not None and label == "piece":
                found[index] += [
                    f"head={keys[head - 1]} {keys[head]}",
                    f"head={classes[head].lower()}|{classes[index]}",
                ]
        if label == "piece":
            found[last + 1] += [f"left.last={classes[last]}", f"left.size={size}"]
            found[first - 1] += [f"right.{words[first - 1]}{kind}" for kind in held] if first else []
    return found


def _fields(words: Sequence[str], keys: Sequence[str]) -> list[list[str]]:
    """For each token, the label that it follows, as in "Office: Rowan Hall", and the word that opens its line."""
    found: list[list[str]] = []
    label, opening = "", 0
    for index, word in enumerate(words):
        if word == NAME or (word == LINE_END and words[index - 1] != ":"):
            label = ""
        elif word == ":" and index - opening <= _REACH:
            label = keys[index - 1]
        opening = index + 1 if word == LINE_END else opening
        is_near = index - opening < _REACH**2 and opening < len(words)
        found.append([f"field={label}"] * bool(label) + ([f"opening={keys[opening]}"] if is_near else []))
    return found


def _sentences(words: Sequence[str], classes: Sequence[str], ends: Sequence[bool]) -> list[list[str]]:
    """For each token, how far its sentence's nearest names are, and whether it speaks of funding since the last."""
    found: list[list[str]] = [[] for _ in words]
    for side, order in (("since", range(len(words))), ("until", range(len(words) - 1, -1, -1))):
        distance, is_funding = None, False
        for index in order:
            if words[index] == NAME:
                distance, is_funding = 0, False
            elif ends[index] or words[index] == LINE_END:
                distance, is_funding = None, False
            elif distance is not None:
                distance += 1
            is_funding |= classes[index].lower() == "funding"
            found[index].append(f"name.{side}={distance and distance.bit_length()}")
            found[index] += [f"funding.{side}"] if is_funding else []
    for keys, own in zip(found, classes, strict=True):
        since, until = (key for key in keys if key.startswith("name."))
        keys += [f"{since}|{until}", f"sentence={own.lower()}|{since.endswith('None')}|{until.endswith('None')}"]
    return found


def _sentence_ends(words: Sequence[str], classes: Sequence[str]) -> list[bool]:
    """The dots that follow no short word, such as "St" or "Dept"."""
    return [
        word == "." and not (len(before) <= _LONGEST_ABBREVIATION and before.istitle() and kind != "Country")
        for before, kind, word in zip([LINE_END, *words], [LINE_END, *classes], words, strict=False)
    ]


@lru_cache(maxsize=1 << 14)
def _word_class(word: str, entry: int) -> str:
    """What is known of the word, in its own letter case; punctuation is its own class."""
    if word in _NEVER_TAGGED or not word[0].isalnum():
        return word
    if "@" in word or "/" in word:
        return "address"
    if word[0].isdigit():
        return "0" * min(len(word), 5) if word.isdigit() else "Known"  # as in "3rd Faculty"
    flags = {COUNTRY: "country", INSTITUTION: "institution", COMMON: "common", PLACE: "place"}
    kind = kind_of(word) or next((name for flag, name in flags.items() if entry & flag), "")
    if word.islower() and len(word) <= _LONGEST_ABBREVIATION and kind == "common":
        kind = "small"
    kind = kind or ("known" if entry & TYPICALITY else "unknown")
    return kind if word[0].islower() else kind.upper() if sum(map(str.isupper, word)) > 1 else kind.title()


@lru_cache(maxsize=1 << 14)
def _shape(word: str) -> str:
    if word.isalpha() and word.lower() == word.upper():
        return "Aaa"  # in a script without capitals, any word may be a proper name
    kinds = (
        "A" if letter.isupper() else "a" if letter.isalpha() else "0" if letter.isdigit() else letter for letter in word
    )
    return "".join(kind * min(len(list(run)), 2) for kind, run in groupby(kinds))[:6]
