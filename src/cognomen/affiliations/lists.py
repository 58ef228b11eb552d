"""Affiliations, roles and degrees that stand beside their names, before a run of them, or in a heading above."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from cognomen.affiliations.arrangement import Arrangement, Kind
from cognomen.affiliations.bounds import Bounds
from cognomen.affiliations.citations import without_citations
from cognomen.affiliations.model import Model
from cognomen.affiliations.passages import Passage, passages
from cognomen.affiliations.phrases import DEGREES, Phrase
from cognomen.affiliations.values import LEAST_PROBABILITY, Findings, Value
from cognomen.affiliations.vocabulary import kind_of
from cognomen.document import Document
from cognomen.layout import Layout, Range

_CITED = re.compile(r" et al\b|,? (?:19|20)\d\d[a-z]?[);]")  # what follows a name that prose cites
_ALSO = frozenset({"also", "currently", "now", "formerly", "previously"})
_LONGEST_LEAD = 3  # words, as in "currently affiliated with"
_HABIT = 0.5  # the share of names


def listed(
    document: Document, layout: Layout, model: Model, *, claimed: Sequence[Range], cards: Sequence[Range]
) -> Findings:
    """Phrases in the ``claimed`` ranges have been dealt with, and so has all in the ``cards``, which are in order."""
    findings, claimed, bounds = Findings(), sorted(claimed), Bounds(layout, document.text)
    # The markup has said all there is about its own contributors, and their lines are not laid out as a list is.
    printed = [
        line
        for line in without_citations(layout, document.text)
        if line.kind not in ("byline", "members")
        and line.furniture != "navigation"
        and not _is_within(line.start, cards)
    ]
    for passage in passages(document, printed):
        tagged = model.tagger.phrases(passage)
        phrases = [phrase for phrase in tagged if not _is_claimed(phrase, passage, claimed)]
        arrangement = Arrangement(passage, phrases, model.tagger.lexicon)
        reaches = [_tokens_in(bounds.around(passage.spans[phrase.first][0]), passage) for phrase in arrangement.phrases]
        for token, owned in model.scope.owned(arrangement, reaches).items():
            if _is_only_mentioned(token, passage, document.text):
                continue
            findings.values[passage.names[token]] += _values(token, owned, arrangement, passage, tagged)
        for holder, phrase in _degrees(phrases, passage):
            findings.values[holder].append(Value(DEGREES, *passage.range_of(phrase.first, phrase.stop)))
    return findings


def _is_claimed(phrase: Phrase, passage: Passage, claimed: Sequence[Range]) -> bool:
    return any(_is_within(start, claimed) for start, _ in passage.spans[phrase.first : phrase.stop])


def _values(
    token: int, owned: Sequence[int], arrangement: Arrangement, passage: Passage, probabilities: Mapping[Phrase, float]
) -> Iterator[Value]:
    """What a name's phrases say. Its affiliations are parts of one, unless the wording shows a further one."""
    has_institution = False
    for index in sorted(owned):
        phrase, kind = arrangement.phrases[index], arrangement.kinds[index]
        if probabilities[phrase] >= LEAST_PROBABILITY[phrase.tag]:
            lead = passage.words[max(token + 1, phrase.first - _LONGEST_LEAD) : phrase.first]
            is_set_off = ";" in lead or lead[-2:] == [",", "and"]
            is_further = not _ALSO.isdisjoint(lead) or (has_institution and kind == Kind.INSTITUTION and is_set_off)
            has_institution |= kind == Kind.INSTITUTION
            span = passage.range_of(phrase.first, phrase.stop)
            yield Value(phrase.tag, *span, stands_alone=is_further, is_country=kind == Kind.COUNTRY)


def _tokens_in(span: Range, passage: Passage) -> range:
    return range(*(bisect_left(passage.spans, (offset, 0)) for offset in span))


def _is_within(offset: int, spans: Sequence[Range]) -> bool:
    index = bisect_left(spans, (offset + 1, 0))
    return index > 0 and offset < spans[index - 1][1]


def _is_only_mentioned(token: int, passage: Passage, text: str) -> bool:
    """Whether the name is cited, or is a bare surname in the middle of a sentence: "as Roe and Lee showed"."""
    start, end = passage.spans[token]
    is_bare = text[start:end].isalpha()
    before = passage.words[token - 1] if token else ""
    if before == "and" and token > 2:
        before = passage.words[token - 3]
    return bool(_CITED.match(text, end)) or (is_bare and before.isalpha() and before.islower())


def _degrees(phrases: Sequence[Phrase], passage: Passage) -> Iterator[tuple[int, Phrase]]:
    """Each name's index with the degrees that follow it at once.

    A lone unknown acronym is more often an institution, unless the list is in the habit of giving degrees.
    """
    tagged = [phrase for phrase in phrases if phrase.tag == DEGREES]
    known = [phrase for phrase in tagged if "degree" in map(kind_of, passage.words[phrase.first : phrase.stop])]
    for phrase in tagged if len(known) > _HABIT * len(passage.names) else known:
        if (holder := passage.holder_of(phrase.first)) is not None:
            yield holder, phrase
