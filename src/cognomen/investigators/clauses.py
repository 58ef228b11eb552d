"""Clauses: stretches of a sentence whose people are all members or all not. The model decides clause by clause."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cognomen.document import Name
from cognomen.investigators import wording
from cognomen.investigators.paragraphs import Paragraph
from cognomen.investigators.wording import PERSON
from cognomen.names.titles import is_title

_SENTENCE_END = re.compile(
    rf"(?<!\w)(\w*+)[.!?][)”’\"]?\s+(?=[{PERSON}*†‡•]|[^\W\d_a-z])|{PERSON}\s(?=(?:We|The)\s[a-z])"
)
_ABBREVIATION = re.compile(r"(?i:dres|st|ste|dept|dep|hosp|med|no|mt|ft|ph|sc|vs|co|gen)|\w")
# Between two names, any of these may turn the sentence to other people.
_TURNS = frozenset({"thanks", "group", "investigator", "member", "committee", "following", "help", "their", "verb"})
# Other cues in capitals belong to an affiliation.
_TURNS_IF_CAPITALISED = frozenset({"thanks", "investigator", "member", "committee"})
_LONGEST_LABEL = 160  # characters
_LONGEST_RUN_IN_LABEL = 50
_SENTENCES_BEFORE = 6


@dataclass(frozen=True, slots=True)
class Sentence:
    """``text`` has a ``PERSON`` sign for each of its ``people``, and ``paragraph`` is an index."""

    text: str
    people: int
    paragraph: int
    is_alone: bool

    @property
    def points_on(self) -> bool:
        """Whether it introduces what comes next: as a heading does, with a colon, or with a word like "following"."""
        cues = wording.cues(self.text)
        is_short = len(self.text) <= (_LONGEST_LABEL if self.is_alone else _LONGEST_RUN_IN_LABEL)
        is_label = is_short and {"verb", "we"}.isdisjoint(cues)
        is_broken_off = cues[-1:] == ["thanks"] and self.text[-1].isalpha()
        return is_label or is_broken_off or self.text.endswith(":") or "following" in cues


@dataclass(frozen=True, slots=True)
class Clause:
    """Within the ``sentence``, ``lead`` is the text back to the name before, ``gaps`` the texts between the names,
    and ``tail`` the text up to the next. ``before`` are the last few sentences since the previous clause.
    """

    names: tuple[Name, ...]
    sentence: Sentence
    before: tuple[Sentence, ...]
    lead: str
    gaps: tuple[str, ...]
    tail: str
    opens_sentence: bool

    @property
    def above(self) -> Iterator[Sentence]:
        """The sentences ``before`` it, from the nearest back to the section's title."""
        for sentence in reversed(self.before):
            yield sentence
            if wording.section(sentence.text):
                return


def clauses(paragraphs: Sequence[Paragraph]) -> list[Clause]:
    """The clauses in order, but for those in blocks that the markup shows to be references or members."""
    found: list[Clause] = []
    before: deque[Sentence] = deque(maxlen=_SENTENCES_BEFORE)
    for index, paragraph in enumerate(paragraphs):
        if paragraph.kind in ("reference", "members"):
            before.clear()
            continue
        used = 0
        for sentence in _sentences(paragraph, index):
            if count := sentence.people:
                found += _clauses_in(sentence, paragraph.names[used : used + count], tuple(before))
                used += count
                before.clear()
            else:
                before.append(sentence)
    return found


def _sentences(paragraph: Paragraph, index: int) -> list[Sentence]:
    ends = [end.end() for end in _SENTENCE_END.finditer(paragraph.text) if not _is_shortened(end[1] or "")]
    if paragraph.kind == "heading":
        ends = []
    texts = (paragraph.text[start:end].strip() for start, end in pairwise([0, *ends, len(paragraph.text)]))
    return [Sentence(text, text.count(PERSON), index, not ends) for text in texts]


def _is_shortened(word: str) -> bool:
    return _ABBREVIATION.fullmatch(word) is not None or (len(word) <= len("assoc") and is_title(word))


def _clauses_in(sentence: Sentence, names: tuple[Name, ...], before: tuple[Sentence, ...]) -> Iterator[Clause]:
    gaps = sentence.text.split(PERSON)
    turns = [number for number in range(1, len(names)) if _is_turn(gaps[number])]
    for start, end in pairwise([0, *turns, len(names)]):
        inner = tuple(gaps[start + 1 : end])
        yield Clause(names[start:end], sentence, () if start else before, gaps[start], inner, gaps[end], not start)


def _is_turn(gap: str) -> bool:
    gap = wording.without_brackets(gap)
    if ":" in gap or not _TURNS_IF_CAPITALISED.isdisjoint(wording.cues(gap)):
        return True
    return not _TURNS.isdisjoint(wording.cues(wording.without_affiliations(gap)))
