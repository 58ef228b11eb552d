"""The places of an article that need a person: names that may be misread or missed, blocks that may be in or out.

The thresholds were chosen on the folds of ``benchmarks/locating.py --cross-validate``.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import log
from statistics import fmean, median

from cognomen.document import Document, Doubt, Name
from cognomen.doubts import EVEN_ODDS, concerns, reading_doubt
from cognomen.finder import Finder
from cognomen.names.initials import is_initials
from cognomen.tagging.assembly import shifted

MEMBER = 0.5  # the least membership of a member
_SURE_MEMBER, _SURE_LIST = 0.8, 0.96
SURELY_LEFT_OUT = 0.02
_FEWEST_EXPECTED = 0.2  # members, in a block that is left out
_UNMARKED = 0.25  # the least risk of a member who is printed, but whom the publisher's markup lacks
_ALIKE = 0.7  # the most by which the log-odds of names differ, if they stand or fall together
_SURE_NAME = 0.88  # a confidence
_NEARLY_A_NAME = 0.1
_BESIDE, _WITHIN = 60, 500  # characters from a list's ends, and between its members
_MOST_WORDED_GAPS = 0.3
_WORD = re.compile(r"[^\W\d_]{4}")
_ENTRY = re.compile(r"\s*[,;\n]\s*((?![a-z])[^\W\d_][^,;:()\n]{4,40}?)(?:\s*[,;\n]\s*(?:and )?| and )")


def is_member(name: Name) -> bool:
    return (name.membership or 0.0) >= MEMBER


def doubts_of(document: Document, finder: Finder | None) -> Iterator[Doubt]:
    """Yield the doubts of all names, which have their ``membership``.

    ``finder`` is asked what it nearly took for a name.
    """
    members = [name for name in document.names if name.listed_in]
    printed = [name for name in members if name.listed_in == "text"]
    blocks = list(_of_blocks(document.names, members))
    yield from blocks
    if printed and not any(doubt.kind == "member" for doubt in blocks):
        yield from _of_the_whole(printed)
    yield from _of_readings(document, finder)
    yield from _of_gaps(document, printed, finder)


def is_about_the_list(doubt: Doubt, members: Sequence[Name]) -> bool:
    if doubt.kind == "missed":
        return not isinstance(doubt.alternative, tuple) or bool(doubt.alternative[0].listed_in)
    following = bisect_right(members, doubt.start, key=lambda name: name.end)
    return doubt.kind in ("left-out", "source") or any(concerns(doubt, n) for n in members[following : following + 1])


def _of_the_whole(printed: Sequence[Name]) -> Iterator[Doubt]:
    """People who are only thanked can look much like a list, so the list as a whole must be surer than its blocks."""
    if (membership := median(name.membership or 0.0 for name in printed)) < _SURE_LIST:
        reason = f"{_who(printed)} may be no list of members"
        yield Doubt(printed[0].start, printed[-1].end, "member", reason, round(1 - membership, 3), ())


def _who(names: Sequence[Name]) -> str:
    return f"{len(names):,} people" if len(names) > 1 else "this person"


def _of_blocks(names: Sequence[Name], members: Sequence[Name]) -> Iterator[Doubt]:
    listed = {(name.last, name.given) for name in members}
    has_markup = any(name.listed_in == "markup" for name in members)
    for block in _blocks(names):
        start, end, membership = block[0].start, block[-1].end, fmean(name.membership or 0.0 for name in block)
        who = _who(block)
        expected = membership * sum((name.last, name.given) not in listed for name in block)
        if block[0].listed_in == "text" and (has_markup or membership < _SURE_MEMBER):
            reason = "printed but not marked up" if has_markup else f"{who} may not belong to the group"
            yield Doubt(start, end, "member", reason, round(max(1 - membership, _UNMARKED * has_markup), 3), ())
        elif not block[0].listed_in and membership >= SURELY_LEFT_OUT and expected >= _FEWEST_EXPECTED:
            joining = tuple(replace(name, listed_in="text") for name in block)
            yield Doubt(start, end, "left-out", f"left out, but {who} may belong", round(membership, 3), joining)


def _blocks(names: Sequence[Name]) -> Iterator[list[Name]]:
    """Names that stand or fall together: neighbours on one side of the list's edge, of which the model is as sure."""
    block: list[Name] = []
    for name in names:
        if block and (
            name.listed_in != block[0].listed_in
            or abs(_log_odds(name) - _log_odds(block[-1])) > _ALIKE
            or name.start - block[-1].end > _WITHIN
        ):
            yield block
            block = []
        block.append(name)
    if block:
        yield block


def _of_readings(document: Document, finder: Finder | None) -> Iterator[Doubt]:
    """Two pieces that touch, as in "Roe, Ida" among names in the other order, are one doubt."""
    doubted = [name for name in document.names if name.confidence is not None and _is_unsure(name)]
    pairs = {one.start: other for one, other in pairwise(doubted) if _may_be_one(document.text, one, other)}
    settled_up_to = 0
    for name in doubted:
        if name.start < settled_up_to:
            continue
        if (other := pairs.get(name.start)) and (whole := _parsed(document, name.start, other.end, finder)):
            settled_up_to = other.end
            whole = replace(name, end=whole.end, start=whole.start, text=whole.text, parts=whole.parts)
            yield Doubt(name.start, other.end, "reading", "perhaps one person", EVEN_ODDS, (whole,))
        else:
            # If it is surely divided so once it is taken for a name, the doubt is whether it is one.
            alone = _parsed(document, name.start, name.end, finder)
            is_divided = alone is not None and alone.last == name.last and not _is_unsure(alone)
            risk = max(1 - (name.confidence or 0.0), _risk_of_shape(name))
            yield reading_doubt(document.text, name, risk, may_be_turned=not is_divided or not name.last)


def _is_unsure(name: Name) -> bool:
    return (name.confidence or 0.0) < _SURE_NAME or bool(_risk_of_shape(name))


def _risk_of_shape(name: Name) -> float:
    """A member's record needs a given name, and a surname that does not open with initials."""
    if name.listed_in != "text" or not name.parts:
        return 0.0
    opening, *rest = (name.last or "?").split()
    has_initials = bool(rest) and is_initials(opening) and opening.isupper() and not rest[-1].isupper()
    return EVEN_ODDS if has_initials or not (name.last and name.given) else 0.0


def _may_be_one(text: str, name: Name, following: Name) -> bool:
    gap = text[name.end : following.start]
    is_half = not all(one.last and one.given for one in (name, following))
    return name.listed_in == following.listed_in and (gap == " " or (is_half and gap in (", ", ": ")))


def _of_gaps(document: Document, members: Sequence[Name], finder: Finder | None) -> Iterator[Doubt]:
    """What the finder nearly took for a name, and the other entries of a list that is otherwise nothing but names."""

    def missed(start: int, end: int, probability: float, name: Name | None) -> Doubt:
        if name and _is_in_list(members, start):
            member = _before(members, start)
            name = replace(name, listed_in="text", group=member.group, membership=member.membership)
        return Doubt(start, end, "missed", "perhaps a missed name", round(probability, 3), (name,) if name else None)

    near = finder.near_misses(document) if finder else []
    nearly = [missed(n.start, n.end, n.confidence or 0.0, n) for n in near if (n.confidence or 0.0) >= _NEARLY_A_NAME]
    yield from nearly
    for start, end in _unread_entries(document.text, members):
        following = bisect_right(nearly, start, key=lambda doubt: doubt.end)
        if following == len(nearly) or nearly[following].start >= end:
            yield missed(start, end, EVEN_ODDS, _parsed(document, start, end, finder))


def _unread_entries(text: str, members: Sequence[Name]) -> list[tuple[int, int]]:
    gaps = [(name.end, following.start) for name, following in pairwise(members)]
    worded = [gap for gap in gaps if _WORD.search(text, *gap)]
    if len(worded) > _MOST_WORDED_GAPS * len(gaps):
        return []
    return [entry.span(1) for gap in worded if (entry := _ENTRY.fullmatch(text, *gap))]


def _parsed(document: Document, start: int, end: int, finder: Finder | None) -> Name | None:
    if not finder or not finder.has_parts:
        return None
    (name,) = finder.parse_all([document.text[start:end]], order=document.order)
    return name and shifted(name, start)


def _is_in_list(members: Sequence[Name], offset: int) -> bool:
    following = bisect_right(members, offset, key=lambda name: name.start)
    distances = [max(name.start - offset, offset - name.end) for name in members[max(0, following - 1) : following + 1]]
    return bool(distances) and (min(distances) <= _BESIDE or (len(distances) == 2 and sum(distances) <= _WITHIN))


def _before(members: Sequence[Name], offset: int) -> Name:
    """The last member before an offset, or else the first of all."""
    return members[max(0, bisect_right(members, offset, key=lambda name: name.start) - 1)]


def _log_odds(name: Name) -> float:
    membership = min(max(name.membership or 0.0, 0.001), 0.999)
    return log(membership / (1 - membership))
