"""What the chain sees of each clause of names: its wording, its place in the article, and the shape of the list."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cognomen.document import Name
from cognomen.investigators import group_names, wording
from cognomen.investigators.clauses import Clause
from cognomen.investigators.introductions import BARE_LIST, LISTS, REFERRED_TO, introduction
from cognomen.investigators.outline import Outline
from cognomen.investigators.paragraphs import Paragraph
from cognomen.investigators.supplements import sections_pointed_to

_CONTEXT = 250  # characters read on either side of a clause
_NEARBY = 3  # paragraphs
_PROSE_BETWEEN_LISTS = 1000  # characters
_FEWEST_IN_A_LIST = 3
_FEW = (1, 2, 4)
_COUNTS = (2, 3, 5, 8, 13, 25)
_LENGTHS = (10, 30, 100, 300, 1000)
_SHARES = (0.1, 0.4, 0.8)
_ENDS_A_LABEL = re.compile(r":\s*(?:\S+ )?$")  # but for a title such as "Dr"
_MARK = re.compile(r"[\s,]?([*∗†‡§¶#]+|[\d¹²³⁴-⁹](?![\d.)]))")
_CITED = re.compile(r"[ ,.]*(?i:et al\b|\(?(?:19|20)\d\d)|[’'](?i:s)\b")


def features(paragraphs: Sequence[Paragraph], clauses: Sequence[Clause]) -> Iterator[set[str]]:
    """Yield the names of each clause's features."""
    article = _Article(paragraphs, clauses)
    return (set(article.features(number)) for number in range(len(clauses)))


class _Article:
    """What is worked out once for a whole document."""

    def __init__(self, paragraphs: Sequence[Paragraph], clauses: Sequence[Clause]) -> None:
        self._clauses = clauses
        self._outline = outline = Outline(paragraphs)
        front = (p for p, section in zip(paragraphs, outline.sections, strict=True) if section == "front")
        self._authors = {_surname(name) for paragraph in front for name in paragraph.names}
        self._group_authors = group_names.byline_groups(paragraphs)
        self._group_marks = _marks_of(self._group_authors, paragraphs)
        self._pointed_to = sections_pointed_to(paragraph.text for paragraph in paragraphs)
        self._citations = [len(wording.CITATION.findall(p.text)) if p.names else 0 for p in paragraphs]
        self._paragraphs = {index: list(self._paragraph(index)) for index, p in enumerate(paragraphs) if p.names}
        self._asides = [self._aside(clause) for clause in clauses]
        self._introductions = [aside or self._introduced(number) for number, aside in enumerate(self._asides)]
        self._in_force = list(self._introductions_in_force())
        self._sizes = Counter[int]()
        for clause, opening in zip(clauses, self._in_force, strict=True):
            self._sizes[opening] += len(clause.names)
        lists = {self._introductions[opening] for opening, size in self._sizes.items() if size >= _FEWEST_IN_A_LIST}
        self._surest = next((kind for kind in LISTS if kind in lists), None)

    def features(self, number: int) -> Iterator[str]:
        clause = self._clauses[number]
        yield from self._paragraphs[clause.sentence.paragraph]
        yield from self._break(number)
        yield from _at_least("names in clause", len(clause.names), _COUNTS)
        yield from _at_least(
            "one word", sum(len(n.text.split()) == 1 for n in clause.names) / len(clause.names), _SHARES
        )
        yield from self._introduction(number)
        if not self._asides[number]:  # what is said around citations and bylines would only blur the weights
            yield from _wording(clause)

    def _aside(self, clause: Clause) -> str | None:
        """The kind of a clause that is plainly something else than a list."""
        index = clause.sentence.paragraph
        paragraph, section = self._outline.paragraphs[index], self._outline.sections[index]
        if _CITED.match(clause.tail) and ":" not in clause.lead:
            return "a citation"
        if self._is_footnote_to_group(clause):
            return None
        if section == "front" or paragraph.kind == "byline":
            label = clause.lead or "".join(sentence.text for sentence in clause.before[-1:])
            is_footnote = _ENDS_A_LABEL.search(label) or {"member", "comprise"} & set(wording.cues(label))
            return None if is_footnote and clause.sentence.people >= _FEWEST_IN_A_LIST else "a byline"
        if section == "body" and paragraph.is_prose and clause.sentence.people < _FEWEST_IN_A_LIST:
            return "a mention"
        return None

    def _introduced(self, number: int) -> str | None:
        clause = self._clauses[number]
        kind = introduction(clause, self._group_authors)
        index = clause.sentence.paragraph
        if kind in (None, "committee") and (self._is_footnote_to_group(clause) or self._opens_place(number)):
            return REFERRED_TO
        if number or self._outline.sections[index] != "none" or kind not in (None, "committee"):
            return kind
        # A homepage, too, opens with a name; its citations give it away.
        is_cited = self._citations[index] if clause.sentence.people >= _FEWEST_IN_A_LIST else any(self._citations)
        return kind if is_cited else BARE_LIST

    def _is_footnote_to_group(self, clause: Clause) -> bool:
        index, paragraphs = clause.sentence.paragraph, self._outline.paragraphs
        mark = _MARK.match(paragraphs[index].text) or _MARK.fullmatch(paragraphs[max(0, index - 1)].text)
        is_list = len(paragraphs[index].names) >= _FEWEST_IN_A_LIST and not self._citations[index]
        return is_list and mark is not None and mark[1] in self._group_marks

    def _opens_place(self, number: int) -> bool:
        """Whether a clause is the first in a section where the members are said to be, or in a group's appendix."""
        titles = set(self._outline.titles[slice(*self._since(number))])
        section = self._outline.sections[self._clauses[number].sentence.paragraph]
        is_expected = section in self._pointed_to or (section == "appendix" and bool(self._group_authors))
        return is_expected and section in titles

    def _since(self, number: int) -> tuple[int, int]:
        """The range of paragraphs after that of the clause before, up to and with the clause's own."""
        start = self._clauses[number - 1].sentence.paragraph + 1 if number else 0
        return start, self._clauses[number].sentence.paragraph + 1

    def _is_apart(self, number: int) -> bool:
        """Whether a section's title or much prose stands between a clause and the one before."""
        start, end = self._since(number)
        return any(self._outline.titles[start:end]) or self._outline.prose(start, end - 1) > _PROSE_BETWEEN_LISTS

    def _introductions_in_force(self) -> Iterator[int]:
        """For each clause, the clause whose introduction it stands under. A list's holds through its sub-headings."""
        opening = 0
        for number, kind in enumerate(self._introductions):
            held = self._introductions[opening]
            is_within = held in LISTS and kind in ("committee", "a task", "a statement", *LISTS[LISTS.index(held) :])
            if self._is_apart(number) or not (
                is_within or kind == held or (kind is None and not self._asides[opening])
            ):
                opening = number
            yield opening

    def _introduction(self, number: int) -> Iterator[str]:
        clause, opening = self._clauses[number], self._in_force[number]
        own, held = self._introductions[number], self._introductions[opening]
        yield f"introduced as {own}"
        yield f"introduced above as {held}"
        if self._asides[number]:
            return
        if own and self._group_authors:
            yield f"introduced as {own}, with a group author"
        if held in LISTS:
            yield f"introduced as a list, {'opening' if opening == number else 'within'}"
            yield f"introduced as a list, section {self._outline.sections[clause.sentence.paragraph]}"
            if self._surest and held != self._surest:
                yield f"introduced as {held} beside {self._surest}"
                yield f"introduced as a lesser list, {'opening' if opening == number else 'within'}"
            if own == held and wording.lower_case_words(clause.tail[:_CONTEXT]):  # "... for their work"
                yield f"introduced as {held}, in a sentence that goes on"
            yield from _at_least("names in the list", self._sizes[opening], _COUNTS)
        else:
            yield f"introduced as {held}, with a list elsewhere {self._surest is not None}"
            if self._leads_into_list(opening):
                yield f"introduced as {held}, just above a list"
            yield from _at_least("names together", self._sizes[opening], _COUNTS)
            yield from _at_least(
                "authors", sum(_surname(n) in self._authors for n in clause.names) / len(clause.names), _SHARES
            )

    def _leads_into_list(self, opening: int) -> bool:
        """Whether the next introduction is a list's, in the same section."""
        following = bisect_right(self._in_force, opening)
        return (
            following < len(self._clauses) and self._introductions[following] in LISTS and not self._is_apart(following)
        )

    def _break(self, number: int) -> Iterator[str]:
        """What separates a clause from the one before."""
        start, end = self._since(number)
        yield f"starts {_start(self._clauses[number], is_new_paragraph=start < end)}"
        yield from (f"new section {title}" for title in self._outline.titles[start:end] if title)
        if number and start < end:
            yield from _at_least("lines since", end - start, _COUNTS)
            yield from _at_least("prose since", self._outline.prose(start, end - 1), _LENGTHS)

    def _paragraph(self, index: int) -> Iterator[str]:
        outline = self._outline
        paragraph = outline.paragraphs[index]
        nearby = range(max(0, index - _NEARBY), min(len(outline.paragraphs), index + _NEARBY + 1))
        yield "bias"
        yield f"is article {outline.is_article}"
        yield f"is article {outline.is_article}, section {outline.sections[index]}"
        yield f"kind {paragraph.kind}"
        yield f"is prose {paragraph.is_prose}"
        yield f"has group author {bool(self._group_authors)}"
        yield from _at_least("names in paragraph", len(paragraph.names), _COUNTS)
        yield from _at_least("text per name", len(paragraph.text) / len(paragraph.names), _LENGTHS)
        yield from _at_least("citations", self._citations[index], _FEW)
        yield from _at_least("citations nearby", sum(self._citations[other] > 0 for other in nearby), _COUNTS)
        if outline.is_article:
            yield from _at_least("prose above", outline.prose(0, index) / max(outline.prose(), 1), _SHARES)


def _marks_of(group_authors: Sequence[str], paragraphs: Sequence[Paragraph]) -> set[str]:
    """The footnote marks behind the byline's groups."""
    text = "\n".join(paragraph.text for paragraph in paragraphs) if group_authors else ""
    behind = (_MARK.match(text, text.find(group) + len(group)) for group in group_authors)
    return {mark[1] for mark in behind if mark}


def _start(clause: Clause, *, is_new_paragraph: bool) -> str:
    if not clause.opens_sentence:
        return "within a sentence"
    if is_new_paragraph:
        return "after lines" if clause.before else "on the next line"
    return "after sentences" if clause.before else "in the next sentence"


def _wording(clause: Clause) -> Iterator[str]:
    lead, tail = clause.lead[-_CONTEXT:], wording.without_affiliations(clause.tail[:_CONTEXT])
    yield from _zone("lead", lead)
    yield from _zone("tail", tail)
    for gap in set(clause.gaps):
        yield from _zone("gap", wording.without_affiliations(gap[:_CONTEXT]))
    yield from _announcement("announced", lead)
    yield from _at_least("lower case in lead", wording.lower_case_words(lead.rpartition(":")[2]), _FEW)
    yield from _at_least("lower case in tail", wording.lower_case_words(clause.tail[:_CONTEXT]), _FEW)
    yield f"lead has colon {':' in lead}"
    yield f"has lead {bool(wording.cues(lead))}"
    yield from (f"tail begins {cue}" for cue in _cues(tail)[:1])
    for sentence in clause.before[-1:]:
        yield from _zone("heading" if sentence.points_on else "previous", sentence.text[-_CONTEXT:])
    for sentence in clause.above:
        yield from _announcement("announced" if sentence.points_on else "mentioned", sentence.text[-_CONTEXT:])


def _zone(zone: str, text: str) -> Iterator[str]:
    return (f"{zone} cue {cue}" for cue in _cues(text))


def _announcement(zone: str, text: str) -> Iterator[str]:
    yield from (f"{zone} cues {first}, {second}" for first, second in pairwise([*_cues(text), "end"]))
    if group_names.group_name(text):
        yield f"{zone} group"


def _cues(text: str) -> list[str]:
    return [cue for cue in wording.cues(text) if cue != "and"]


def _at_least(what: str, value: float, steps: Sequence[float]) -> list[str]:
    """A feature for each step that the value reaches, so that values near each other share most of their weight."""
    return [f"{what} >= {step}" for step in steps[: bisect_right(steps, value)]]


def _surname(name: Name) -> str:
    return (name.last or name.text).casefold()
