"""Which group each clause of members is listed under.

Wherever the words above a clause could name a group, a model chooses among every stretch of them that might be the
name, the groups of the byline, and staying in the group before.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from typing import NamedTuple

from cognomen.investigators import wording
from cognomen.investigators.clauses import Clause
from cognomen.investigators.group_names import COMPANY, group_name, mentions, own_words, plain
from cognomen.investigators.wording import PERSON

BY_PATTERN = "the pattern finds"  # opens the features that compare a stretch with ``group_name``
_HEADS = frozenset({"group", "investigator", "study", "committee", "contributor"})  # cues, of which a name has one
_TOKEN = re.compile(rf"[^\s:;{PERSON}]+|[:;{PERSON}]")
_LONGEST_LEAD_IN = 400  # characters
_LONGEST_NAME = 16  # words
_ZONES = 5  # texts above a clause


class Option(NamedTuple):
    """``group`` is the one that a clause would be in."""

    group: str | None
    features: tuple[str, ...]


class Choice(NamedTuple):
    group: str | None
    probability: float = 1.0
    runner_up: str | None = None


def options(clause: Clause, current: str | None, group_authors: Sequence[str], *, opens: bool) -> list[Option]:
    """``current`` is the group of the members before, and ``opens`` says that the clause before lists none."""
    state = "later" if current else "first" if opens else "so far unnamed"
    printed = [
        Option(name, (f"{state}, in {zone}", *_beside(name, text, zone), *features, f"{features[-1]}, {state}"))
        for zone, text in _texts_above(clause, opens=opens)
        if not (zone == "opening" and current and mentions(text, current))  # it was read for an earlier clause
        for name, features in _stretches(text[-_LONGEST_LEAD_IN:], group_authors)
    ]
    above = {word for name, _ in printed for word in own_words(name or "")}
    signed = [
        Option(name, (f"in the byline, and like one above {bool(above & own_words(name))}", _signed_by_pattern(name)))
        for name in group_authors
    ]
    named = (
        Option(name, (*features, *(f"{state}, {one}" for one in _relations(name or "", current, group_authors))))
        for name, features in (*printed, *(() if current else signed))
        if plain(name or "") != plain(current or "")
    )
    return [Option(current, (f"{state}, stay", f"{state}, stay, opens {opens}")), *named]


def chosen(among: Sequence[Option], weights: Mapping[str, float]) -> Choice:
    """Spellings that differ only in case and punctuation are one group."""
    spellings: defaultdict[str, defaultdict[str | None, float]] = defaultdict(lambda: defaultdict(float))
    for group, features in among:
        spellings[plain(group or "")][group] += exp(sum(weights.get(feature, 0.0) for feature in features))
    shares = {max(own, key=own.__getitem__): sum(own.values()) for own in spellings.values()}
    best, *others = sorted(shares, key=lambda group: -shares[group])
    return Choice(best, shares[best] / sum(shares.values()), *others[:1])


def _texts_above(clause: Clause, *, opens: bool) -> list[tuple[str, str]]:
    """The nearest first. Within a list, the words before a name in mid-sentence are the last person's affiliation."""
    if not opens and not clause.opens_sentence:
        return []
    texts = [("lead", clause.lead)]
    if not clause.opens_sentence:
        texts.append(("opening", clause.sentence.text.partition(PERSON)[0]))
    for sentence in clause.above:
        if sentence.points_on or group_name(sentence.text[-_LONGEST_LEAD_IN:]):
            texts.append(("heading" if sentence.points_on else "sentence", sentence.text))
    return [(zone, text) for zone, text in texts if not _HEADS.isdisjoint(wording.cues(text))][:_ZONES]


def _stretches(text: str, group_authors: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Each stretch of a text that may be a group's name, with its features; the last compares it with the pattern's."""
    tokens = list(_TOKEN.finditer(text))
    words = [token[0] for token in tokens]
    kinds, by_pattern = list(map(_kind, words)), group_name(text)
    authors = {author.casefold() for author in group_authors}
    for first in (index for index, word in enumerate(words) if not word.islower() or kinds[index] in _HEADS):
        for last in range(first, min(first + _LONGEST_NAME, len(words))):
            if words[last] in (":", ";", PERSON):
                break
            inner = kinds[first : last + 1]
            name = _trimmed(text[tokens[first].start() : tokens[last].end()])
            is_closed = not words[last].islower() or inner[-1] in _HEADS or name.casefold() in authors
            if _HEADS.isdisjoint(inner) or not is_closed or name.count("(") != name.count(")") or not own_words(name):
                continue
            before = "start" if not first else "a stop" if words[first - 1][-1] in ",." else kinds[first - 1]
            after = "end" if last + 1 == len(words) else "a stop" if words[last][-1] in ",." else kinds[last + 1]
            features = [f"before {before}", f"opens {inner[0]}", f"closes {inner[-1]}", f"after {after}"]
            features += [f"before {before}, opens {inner[0]}", f"closes {inner[-1]}, after {after}"]
            features += [f"before {before}, after {after}"]
            features += [f"holds {kind}" for kind in dict.fromkeys(inner[1:-1])]
            features += [f"commas {min(name.count(','), 3)}", f"opens small {words[first].islower()}"]
            features += [f"closes {inner[-1]}, in a text on members {'member' in kinds}"]
            features += [f"is a company {bool(COMPANY.search(text, tokens[last].start(), tokens[last].end() + 9))}"]
            yield name, [*features, f"{BY_PATTERN} {_overlap(name, by_pattern)}"]


def _beside(name: str, text: str, zone: str) -> list[str]:
    """What a text speaks of beside the name."""
    cues = dict.fromkeys(wording.cues(text[-_LONGEST_LEAD_IN:].replace(name, "")))
    return [f"in {zone} with {cue}" for cue in cues or ["nothing"]]


def _signed_by_pattern(name: str) -> str:
    return f"{BY_PATTERN} in the byline {_overlap(name, group_name(name))}"


def _overlap(name: str, other: str | None) -> str:
    if not other or name == other:
        return "the same" if other else "none"
    return "longer" if name in other else "shorter" if other in name else "another"


def _trimmed(stretch: str) -> str:
    stretch = stretch.strip('.,*†‡§¶ “”"')
    return stretch.removesuffix(")") if "(" not in stretch else stretch


def _kind(token: str) -> str:
    """A token's cue, or else the token itself if it is small, or else its shape."""
    words = [word for word in wording.words(token) if word.isalnum()]
    if not words or token.startswith("("):
        return token[:1] if not words else "a short form" if token.isupper() and ")" in token else "a bracket"
    if words[-1].isdigit() and len(words) == 1:
        return "a number"
    if cue := wording.cue(words[-1]):
        return cue
    if not own_words(token.lower()) or (token.islower() and len(token) <= len("with")):
        return words[0] if len(words[0]) <= len("with") else "a common word"
    return "small" if token.islower() else "capitalised" if token[1:].islower() else "an acronym"


def _relations(name: str, current: str | None, group_authors: Sequence[str]) -> Iterator[str]:
    """What a name is like, and how it stands to the byline's groups and to the group before."""
    own, cues = own_words(name), wording.cues(name)
    has_acronym = not name.isupper() and any(_kind(token) == "an acronym" for token in name.split())
    yield f"has an acronym {has_acronym}"
    yield f"has an acronym {has_acronym}, ends {' '.join(cues[-2:])}"
    yield f"ends with {wording.words(name)[-1]}"
    yield f"own words {min(len(own), 3)}, in small letters {not own.isdisjoint(name.split())}"
    if any(plain(name) == plain(author) for author in group_authors):
        yield "is an author"
    elif group_authors:
        yield f"is like an author {any(own & own_words(author) for author in group_authors)}"
    if current:
        others = own_words(current)
        yield f"says the same {own <= others or others <= own}, after {wording.cues(current)[-1:] == ['committee']}"
