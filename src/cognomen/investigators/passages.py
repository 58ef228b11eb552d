"""What the encoder reads: the words around the names that could be a list, with long stretches cut short."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cognomen.investigators import wording
from cognomen.investigators.clauses import Clause
from cognomen.investigators.wording import PERSON

_COULD_BE_A_LIST = 0.002
_PASSAGE = 110  # words
_SENTENCES_ABOVE = 2  # but for those that introduce something
_NAMES_SHOWN = 3
# The words that are kept of the beginning and of the end.
_SENTENCE, _LEAD, _GAP, _TAIL, _OPENING = (10, 10), (8, 24), (4, 2), (14, 0), (0, 24)


class Block(NamedTuple):
    """The numbers of neighbouring clauses that no wording sets apart, and the words of the first."""

    clauses: list[int]
    words: list[str]


class Passage(NamedTuple):
    """``opening`` repeats what introduces a list that began in an earlier passage."""

    opening: list[str]
    blocks: list[Block]


def passages(clauses: Sequence[Clause], memberships: Iterable[float]) -> list[Passage]:
    """Return the passages of those clauses that could be a list, by the ``memberships`` that the chain gives them."""
    wanted = [number for number, membership in enumerate(memberships) if membership >= _COULD_BE_A_LIST]
    found: list[Passage] = []
    opening: list[str] = []
    room = 0
    for block in _blocks(clauses, wanted):
        before = clauses[block.clauses[0]].before
        if is_new := any(wording.section(sentence.text) for sentence in before):
            opening = []
        if len(block.words) > room or (is_new and room < _PASSAGE / 2):
            found.append(Passage(opening, []))
            room = _PASSAGE - len(opening)
        found[-1].blocks.append(block)
        room -= len(block.words)
        lead_in = block.words[: block.words.index(PERSON)]
        if not opening or {"group", "investigator"} & set(map(wording.cue, lead_in)):
            opening = [*_cut(lead_in, *_OPENING), "…"]
    return found


def _blocks(clauses: Sequence[Clause], wanted: Sequence[int]) -> list[Block]:
    blocks: list[Block] = []
    for number in wanted:
        clause = clauses[number]
        if blocks and blocks[-1].clauses[-1] == number - 1 and _goes_on(clauses[number - 1], clause):
            blocks[-1].clauses.append(number)
            blocks[-1].words.extend(["|", PERSON] * (len(blocks[-1].clauses) <= _NAMES_SHOWN))
        else:
            is_last = number + 1 == len(clauses) or clauses[number + 1].opens_sentence
            is_first = not number or clauses[number - 1].sentence.paragraph != clause.sentence.paragraph
            blocks.append(Block([number], list(_words(clause, opens_line=is_first, closes_sentence=is_last))))
    return blocks


def _goes_on(previous: Clause, clause: Clause) -> bool:
    """Whether two clauses are no more than the entries of one list."""
    is_worded = any(map(str.isalpha, clause.lead)) or wording.lower_case_words(f"{previous.tail} {clause.tail}")
    return clause.opens_sentence and not clause.before and not is_worded


def _words(clause: Clause, *, opens_line: bool, closes_sentence: bool) -> Iterator[str]:
    """A bar stands for the end of a line."""
    for age, sentence in reversed(list(enumerate(clause.above))):
        if age < _SENTENCES_ABOVE or sentence.points_on:
            yield from ["|"] * sentence.is_alone + _cut(wording.words(sentence.text), *_SENTENCE)
    yield from ["|"] * opens_line + _cut(wording.words(clause.lead), *_LEAD) + [PERSON]
    for gap in clause.gaps[: _NAMES_SHOWN - 1]:
        yield from [*_cut(wording.words(gap), *_GAP), PERSON]
    yield from ["…"] * (len(clause.names) > _NAMES_SHOWN)
    yield from _cut(wording.words(clause.tail), *_TAIL) if closes_sentence else ()


def _cut(words: list[str], head: int, tail: int) -> list[str]:
    return words if len(words) <= head + tail + 1 else [*words[:head], "…", *words[len(words) - tail :]]
