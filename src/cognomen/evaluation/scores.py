"""Precision, recall and F1 at four levels of strictness, independent of any tokenizer.

Only letters count when spans are compared, and a generational suffix never does, so a closing period or a
"Jr." decides no match. A name that lies at least half in an ignored range is left out on both sides.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cognomen.document import Document, Name
from cognomen.errors import InputError

Letters = frozenset[int]
_WORD = re.compile(r"[^\s,;]+")
# Fixed, and apart from names.suffixes, so that scores stay comparable between releases.
_NUMBERED = "Jr|Jnr|Sr|Snr|2nd|3rd|4th"
_SUFFIX_AFTER = re.compile(rf"[, ]{{1,3}}(?:{_NUMBERED}|II|III|IV)\b")
_SUFFIX_WITHIN = re.compile(rf"\b(?:{_NUMBERED})\b\.?$")  # "Petrov IV" is more often initials
_CONTEXT = 30


@dataclass(frozen=True)
class Score:
    """Counts at one level. The rates are percentages."""

    right: int = 0
    gold: int = 0
    predicted: int = 0

    @property
    def precision(self) -> float:
        return 100 * self.right / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return 100 * self.right / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 200 * self.right / max(self.gold + self.predicted, 1)

    def __add__(self, other: "Score") -> "Score":
        return Score(self.right + other.right, self.gold + other.gold, self.predicted + other.predicted)


@dataclass(frozen=True)
class Mistake:
    """A name that was missed, made up or wrongly divided, with the text around it."""

    document: str
    kind: Literal["missed", "spurious", "wrong parts"]
    start: int
    text: str
    context: str


@dataclass(frozen=True)
class Evaluation:
    """Scores by ``token``, by whole ``name``, with the last name right too (``parts``), and with all ``roles`` right.

    ``parts`` and ``roles`` cover only the documents whose gold names all have parts.
    """

    token: Score
    name: Score
    parts: Score
    roles: Score
    documents: int
    clean_documents: int
    mistakes: tuple[Mistake, ...]

    @property
    def clean(self) -> float:
        """The percentage of documents without any mistake."""
        return 100 * self.clean_documents / max(self.documents, 1)

    @property
    def levels(self) -> dict[str, Score]:
        """The levels that the gold data can score."""
        levels = {"token": self.token, "name": self.name, "parts": self.parts, "roles": self.roles}
        return {level: score for level, score in levels.items() if score.gold}


class Mention(NamedTuple):
    """A name as the positions of its letters."""

    span: Letters
    last: Letters
    first: Letters
    middle: Letters


def evaluate(gold: Iterable[Document], predicted: Iterable[Document]) -> Evaluation:
    """Score predictions against gold documents.

    Documents are paired in order if their ids are the same throughout, and otherwise by id; a gold document
    without a prediction counts as one in which nothing was found. Gold without any name is refused.
    """
    pairs = paired(gold, predicted)
    if not any(document.names for document, _ in pairs):
        raise InputError(
            "the gold documents have no labelled names, so there is nothing to score; label some, "
            "and in Python load them with read_labelled, since read drops labels"
        )
    each = [evaluate_document(document, names) for document, names in pairs]
    token, name, parts, roles = (
        sum((getattr(one, level) for one in each), Score()) for level in ("token", "name", "parts", "roles")
    )
    mistakes = tuple(mistake for one in each for mistake in one.mistakes)
    return Evaluation(token, name, parts, roles, len(each), sum(one.clean_documents for one in each), mistakes)


def paired(gold: Iterable[Document], predicted: Iterable[Document]) -> list[tuple[Document, Sequence[Name]]]:
    """Return each gold document with the names predicted for it."""
    gold, predicted = list(gold), list(predicted)
    matches: Sequence[Document | None] = predicted
    if [document.id for document in gold] != [document.id for document in predicted]:
        by_id = {document.id: document for document in predicted}
        matches = [by_id.get(document.id) for document in gold]
        if predicted and gold and not any(matches):
            raise InputError("no prediction has the id of a gold document; predict from the gold documents themselves")
    for document, match in zip(gold, matches, strict=True):
        if match and match.text != document.text:
            raise InputError("the prediction is for another text; predict from the gold document itself", document.id)
    return [(document, match.names if match else ()) for document, match in zip(gold, matches, strict=True)]


def evaluate_document(gold: Document, names: Sequence[Name]) -> Evaluation:
    wanted, got = ([mention for mention in mentions(gold, side) if mention] for side in (gold.names, names))
    word_starts = [word.start() for word in _WORD.finditer(gold.text)]
    token = _score(*({bisect_right(word_starts, i) for name in side for i in name.span} for side in (wanted, got)))
    wanted_spans, got_spans = ({name.span for name in side} for side in (wanted, got))
    wrong = dict.fromkeys(wanted_spans - got_spans, "missed") | dict.fromkeys(got_spans - wanted_spans, "spurious")
    parts = roles = Score()
    if all(name.parts for name in gold.names):
        wanted_parts, got_parts = ({name[:2] for name in side} for side in (wanted, got))
        parts = _score(wanted_parts, got_parts)
        wrong |= {span: "wrong parts" for span, _ in wanted_parts - got_parts if span in got_spans}
        undivided = {name.span for name in wanted if not name.first and not name.middle}
        roles = _score(*([name[:2] if name.span in undivided else name for name in side] for side in (wanted, got)))
    mistakes = []
    for span in sorted(wrong, key=min):
        start, end = min(span), max(span) + 1
        context = gold.text[max(0, start - _CONTEXT) : end + _CONTEXT]
        mistakes.append(Mistake(gold.id, wrong[span], start, gold.text[start:end], context))  # type: ignore[arg-type]
    return Evaluation(token, _score(wanted_spans, got_spans), parts, roles, 1, int(not wrong), tuple(mistakes))


def verdicts(gold: Document, names: Sequence[Name]) -> list[bool | None]:
    """Whether each predicted name is right in span and, where the gold has parts, last name; ``None`` if ignored."""
    lasts = {
        mention.span: mention.last if name.parts else None
        for name, mention in zip(gold.names, mentions(gold, gold.names), strict=True)
        if mention
    }
    return [
        None if mention is None else mention.span in lasts and lasts[mention.span] in (None, mention.last)
        for mention in mentions(gold, names)
    ]


def mentions(gold: Document, names: Sequence[Name]) -> list[Mention | None]:
    """Return each name as its letters, or ``None`` where the gold document ignores it."""
    suffixes = _suffix_positions(gold)
    ignored = {i for start, end in gold.ignore for i in range(start, end)}

    def letters(ranges: Iterable[tuple[int, int]]) -> Letters:
        return frozenset(i for s, e in ranges for i in range(s, e) if gold.text[i].isalpha() and i not in suffixes)

    found: list[Mention | None] = []
    for name in names:
        span = letters([(name.start, name.end)])
        by_role = (letters(part[:2] for part in name.parts if part.role == role) for role in Mention._fields[1:])
        found.append(Mention(span, *by_role) if 2 * len(span & ignored) < len(span) else None)
    return found


def _suffix_positions(gold: Document) -> set[int]:
    ranges = [part[:2] for name in gold.names for part in name.parts if part.role == "suffix"]
    for name in gold.names:
        matches = _SUFFIX_AFTER.match(gold.text, name.end), _SUFFIX_WITHIN.search(gold.text, name.start + 1, name.end)
        ranges += [match.span() for match in matches if match]
    return {i for start, end in ranges for i in range(start, end)}


def _score(wanted: Iterable[object], got: Iterable[object]) -> Score:
    gold, predicted = Counter(wanted), Counter(got)
    return Score((gold & predicted).total(), gold.total(), predicted.total())
