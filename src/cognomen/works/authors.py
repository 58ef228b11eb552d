"""Which lists of names are the authors of a work, as against editors, students, advisers and people in prose.

A logistic regression reads how a list is printed, the words around it, and the lists beside it.
"""

import gzip
import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import repeat
from math import fsum

from cognomen.document import Document, Name
from cognomen.models.bundle import DATA, open_bundle
from cognomen.people.folding import spelling_of
from cognomen.works.runs import is_closed, runs

# A look ahead for the possible first characters makes these patterns several times quicker.
YEAR = re.compile(r"(?=[12])(?<![\w./:-])(?:19[4-9]\d|20[0-3]\d)(?![\d/]|\.\d|[-–]\d{3})")
VENUE = re.compile(
    r"(?=[PJTCSWLABVDIpjtcswlabvdi\d])\b(?:(?i:proc(?:eedings)?|journal|trans(?:actions)?|conf(?:erence)?"
    r"|symp(?:osium)?|workshop|letters|arxiv|biorxiv|preprint|press|vol(?:ume)?|pp|pages|doi|ieee|acm|springer"
    r"|submitted|to appear|in prep\w*|tech\w*\.? report)\b|\d++ ?(?:\(\d+\)|[:,] ?\d+ ?[-–] ?\d))"
)
WITH = re.compile(r"(?:\b(?:joint(?:ly| work)? )?with|\bw/|\bco-?authors?:?)\s*\Z", re.IGNORECASE)
_HEADING = re.compile(
    r"(?=[A-Tp])\b(?:(?P<works>Publications|PUBLICATIONS|[Pp]apers|Articles|Preprints|Books|Talks|Presentations|Patents|Grants"
    r"|References|Bibliography)|(?P<people>Students|STUDENTS|Alumni|Advisees|Members|Postdocs|Collaborators|Staff"
    r"|Committee|Acknowledge?ments)|(?P<other>News|NEWS|Teaching|Courses|Awards|Biography|Education|Service))\b"
)
_EDITORS_AFTER = re.compile(r"[\s,.]*[(\[]?\s*(?:eds?|editors?|hrsg|dirs?)\b", re.IGNORECASE)
_EDITORS_BEFORE = re.compile(r"(?:\bin\b:?|\beds?\b\.?:?|\beditors?:?|\b(?:edited|ed\.) by)[ (]*\Z", re.IGNORECASE)
_OTHER_ROLE = re.compile(
    r"advis|supervis|mentor|committee|congrat|thank|welcome|award|prize|organi[sz]|chair|taught|teach|course|host"
    r"|\bprofs?\b|professor|student|postdoc|joined|collaborat|\b(?:i|my|we|our|he|she|his|her)\b"
)
_TOKEN = re.compile(r"[^\W\d_]+|\d+|\n|\S")
_WORD = re.compile(r"[^\W\d_]+")
_INITIAL = re.compile(r"\b[A-Z]{1,3}\b")
_BEFORE, _AFTER = 80, 260  # characters of context
_ENOUGH = 0.5  # log-odds: a made-up tie harms more than a missed one
_NEAR = 3  # tokens on each side that count by their position

Cues = dict[str, set[str]]  # the features that hold of a list, by their kind
Weights = dict[str, dict[str, float]]


def description(document: Document) -> Mapping[str, object] | None:
    """The other cells of a spreadsheet's row or a bibliographic record, if the document is the authors of one."""
    return document.row if document.kind == "cell" else document.record


def author_lists(document: Document) -> list[list[Name]]:
    """Return the authors of each work that the document lists.

    A bibliographic record says who its authors are, and a spreadsheet's cell holds nothing else.
    """
    possible = tuple(name for name in document.names if name.relation in (None, "author"))
    if description(document) is not None:
        return [list(possible)] if possible else []
    weights, found = _bundled(), runs(replace(document, names=possible))
    scores = (_score(each, weights) for each in cues(document.text, found))
    likely = (run for run, score in zip(found, scores, strict=True) if score > _ENOUGH)
    return [run for run in likely if not _EDITORS_BEFORE.search(document.text, max(0, run[0].start - 12), run[0].start)]


@cache
def _bundled() -> Weights:
    weights: Weights = json.loads(gzip.decompress(open_bundle(DATA / "works").read("authors.json.gz")))
    return weights


def _score(found: Cues, weights: Weights) -> float:
    return fsum(fsum(map(weights[kind].get, features, repeat(0.0))) for kind, features in found.items())


def cues(text: str, found: Sequence[Sequence[Name]]) -> Iterator[Cues]:
    """Yield the features of each run of names: the words around it, and the rest under "one" or "several"."""
    headings = [(match.start(), match.lastgroup) for match in _HEADING.finditer(text)] if found else []
    surnames = [{spelling_of(name).last.casefold() or name.text for name in run} for run in found]
    lists_with = Counter(surname for each in surnames if len(each) > 1 for surname in each)
    cited = [_looks_cited(text, run) for run in found]
    share = f"cited lists {min(sum(cited), 4)}"
    for index, run in enumerate(found):
        size = "one" if len(run) == 1 else "several"
        heading = bisect_right(headings, run[0].start, key=lambda each: each[0])
        recurring = max(lists_with[surname] for surname in surnames[index]) - (len(run) > 1)
        neighbours = sum(cited[max(0, index - 2) : index]) + sum(cited[index + 1 : index + 3])
        start = max(run[0].start - _BEFORE, found[index - 1][-1].end if index else 0)
        end = min(run[-1].end + _AFTER, found[index + 1][0].start if index + 1 < len(found) else len(text))
        general = {
            "always",
            share,
            f"under {headings[heading - 1][1] if heading else 'nothing'}",
            f"recurring {min(recurring.bit_length(), 4)}",
            f"cited neighbours {neighbours}",
            *_printing(text, run),
            *_surroundings(text, run, start, end),
        }
        yield {size: general} | _words(text[start : run[0].start], text[run[-1].end : end])


def _looks_cited(text: str, run: Sequence[Name]) -> bool:
    after = run[-1].end, run[-1].end + _AFTER
    return len(run) > 1 and bool(YEAR.search(text, *after) and VENUE.search(text, *after))


def _printing(text: str, run: Sequence[Name]) -> Iterator[str]:
    """How the list itself is printed."""
    yield f"names {min(len(run).bit_length(), 4)}"
    sample = run[:8]
    gaps = [text[one.end : other.start] for one, other in zip(sample, run[1:], strict=False)]
    kinds = {
        "abbreviated": [_is_abbreviated(name) for name in sample],
        "lone": [len(name.parts) == 1 for name in sample],
        "spaced": [not gap.strip() for gap in gaps],
        "bracketed": ["(" in gap for gap in gaps],
        "titled": ["Dr" in gap or "Prof" in gap for gap in gaps],
    }
    for kind, holds in kinds.items():
        if any(holds):
            yield f"{'most' if 2 * sum(holds) > len(holds) else 'some'} {kind}"
    if is_closed(run, text):
        yield "closed"
    if len({name.text for name in sample}) < len(sample):
        yield "repeats"


def _is_abbreviated(name: Name) -> bool:
    return len(name.parts) > 1 and len(_INITIAL.sub("", name.text).strip(" .,-").split()) == 1


def _surroundings(text: str, run: Sequence[Name], start: int, end: int) -> Iterator[str]:
    """What stands between the list and the lists beside it, by kind rather than by word."""
    before, after = text[start : run[0].start], text[run[-1].end : end]
    if not run[0].start:
        yield "first in the text"
    for kind, pattern in (("year", YEAR), ("venue", VENUE)):
        if match := pattern.search(after):
            yield f"{kind} after"
            yield f"{kind} after, {min(match.start() // 12, 8).bit_length()}"
        if pattern.search(before):
            yield f"{kind} before"
    if _OTHER_ROLE.search(before[-_BEFORE // 2 :].rpartition("\n")[2].lower()):
        yield "other role before"
    if with_owner := WITH.search(before[-_BEFORE // 2 :]):
        opening = _TOKEN.findall(with_owner.string[: with_owner.start()])[-2:]
        yield from (f"with, after {[*map(_shape, opening[-count:])]}" for count in (1, 2))
    if _EDITORS_AFTER.match(after):
        yield "editors after"
        yield "editors starting a line" if not before or "\n" in before[-6:] else "editors within a line"
    yield f"room before {(len(before) // 10).bit_length()}"
    yield f"room after {(len(after) // 10).bit_length()}"
    left = [_shape(token) for token in reversed(_TOKEN.findall(before[-30:])[-_NEAR:])]
    right = [_shape(token) for token in _TOKEN.findall(after[:40])[:_NEAR]]
    for count in range(1, _NEAR + 1):
        yield f"left {' '.join(left[:count])}"
        yield f"right {' '.join(right[:count])}"
    yield f"between {left[:1]} {right[:1]}"


def _shape(token: str) -> str:
    if token.isdigit():
        return "0000" if len(token) == 4 else "0"
    if token.isalpha():
        return "a" if token[0].islower() else "A"
    return '"' if token in "“”„«»`" else token


def _words(before: str, after: str) -> Cues:
    left, right = _WORD.findall(before.lower()), _WORD.findall(after[: _AFTER // 2].lower())
    return {
        "words before": set(left),
        "words after": set(right),
        "last words before": {f"{place} {word}" for place, word in enumerate(reversed(left[-_NEAR:]))},
        "first words after": {f"{place} {word}" for place, word in enumerate(right[:_NEAR])},
    }
