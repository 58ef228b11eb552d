"""Affiliations, roles and degrees that stand beside their names, before a run of them, or in a heading above."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from cognomen.affiliations.arrangement import Arrangement, Kind
from cognomen.affiliations.citations import without_citations
from cognomen.affiliations.model import Model
from cognomen.affiliations.passages import TAB, Passage, passages
from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE, Phrase
from cognomen.affiliations.values import Findings, Value
from cognomen.affiliations.vocabulary import kind_of
from cognomen.document import Document
from cognomen.layout import Layout, Range

# A less probable phrase is nobody's, though it still ends the reach of others: an empty field beats a wrong one.
_LEAST_PROBABILITY = {AFFILIATION: 0.8, ROLE: 0.65}
_CITED = re.compile(r" et al\b|,? (?:19|20)\d\d[a-z]?[);]")  # what follows a name that prose cites
_HABIT = 0.5  # the share of names


def listed(document: Document, layout: Layout, model: Model, claimed: Sequence[Range]) -> Findings:
    """Phrases in the ``claimed`` ranges have been dealt with."""
    findings, claimed = Findings(), sorted(claimed)
    # The markup has said all there is about its own contributors, and their lines are not laid out as a list is.
    printed = [line for line in layout.lines if line.kind not in ("byline", "members", "reference")]
    for passage in passages(document, without_citations(printed, document.text)):
        tagged = model.tagger.phrases(passage)
        phrases = [
            phrase
            for phrase in tagged
            if not any(_is_within(start, claimed) for start, _ in passage.spans[phrase.first : phrase.stop])
        ]
        arrangement = Arrangement(passage, phrases, model.tagger.lexicon)
        for token, owned in model.scope.owned(arrangement).items():
            if _is_only_mentioned(token, passage, document.text):
                continue
            for phrase, kind in ((arrangement.phrases[index], arrangement.kinds[index]) for index in owned):
                if tagged[phrase] >= _LEAST_PROBABILITY[phrase.tag]:
                    span = passage.range_of(phrase.first, phrase.stop)
                    findings.values[passage.names[token]].append(
                        Value(phrase.tag, *span, is_country=kind == Kind.COUNTRY)
                    )
        for holder, phrase in _degrees(phrases, passage):
            findings.values[holder].append(Value(DEGREES, *passage.range_of(phrase.first, phrase.stop)))
    return findings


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
        token = phrase.first - 1
        while token > 0 and passage.words[token] in (",", "(", ".", TAB):
            token -= 1
        if token in passage.names:
            yield passage.names[token], phrase
