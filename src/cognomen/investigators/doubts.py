"""Whether a list is sure, or should be checked and why."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from cognomen.document import Document, Name
from cognomen.finder import Finder

MEMBER = 0.5  # the least membership of a member
_NEAR_MISS = 0.2
_FAINT_LIST = 0.03  # where no member is found, a few names with this membership are worth a look
_FEWEST_IN_FAINT_LIST = 5
_NEARLY_A_NAME = 0.2  # a confidence
_BESIDE_THE_LIST = 60  # characters
_SURE_MEMBER = 0.8
_SURE_LIST = 0.5  # the least probability that no name of a sure list is misread
_SHOWN = 5  # names in a notice
_MOST_WORDED_GAPS = 0.3
_WORD = re.compile(r"[^\W\d_]{4}")
_ENTRY = re.compile(r"\s*[,;\n]\s*((?![a-z])[^\W\d_][^,;:()\n]{4,40}?)(?:\s*[,;\n]\s*(?:and )?| and )")


def is_member(name: Name) -> bool:
    return (name.membership or 0.0) >= MEMBER


def is_doubtful(name: Name) -> bool:
    """Whether someone should decide if this is a member."""
    return _NEAR_MISS <= (name.membership or 0.0) < _SURE_MEMBER


def near_misses(document: Document) -> tuple[tuple[int, int], ...]:
    """The ranges of text whose names, one after the other, were nearly taken for members."""
    runs = groupby(document.names, lambda name: is_doubtful(name) and not is_member(name))
    return tuple((names[0].start, names[-1].end) for near, run in runs if near and (names := list(run)))


def with_doubts(document: Document, finder: Finder | None = None) -> Document:
    """Given the names with their ``membership``, set ``check``, and add a notice for each reason to check.

    ``finder`` is asked what it nearly took for a name in the list.
    """
    members = [name for name in document.names if name.listed_in]
    printed = [name for name in members if name.listed_in == "text"]
    listed = {(name.last, name.given) for name in members}
    left_out = [name for name in document.names if is_doubtful(name) and not name.listed_in]
    if not members and not left_out:
        faint = [name for name in document.names if (name.membership or 0.0) >= _FAINT_LIST]
        left_out = faint if len(faint) >= _FEWEST_IN_FAINT_LIST else []
    unread = _unread(document.text, printed) + (_nearly_read(document, printed, finder) if finder and printed else [])
    reasons = {
        "printed but not marked up": [name.text for name in printed] if len(printed) < len(members) else [],
        "perhaps no members": [name.text for name in members if is_doubtful(name)],
        "left out, but perhaps members": [name.text for name in left_out if (name.last, name.given) not in listed],
        "perhaps misread": [name.text for name in _least_confident(printed)],
        "in the list, but not read as names": list(dict.fromkeys(unread)),
    }
    for reason, texts in reasons.items():
        if texts:
            more = f" and {len(texts) - _SHOWN} more" if len(texts) > _SHOWN else ""
            shown = "; ".join(" ".join(text.split()) for text in texts[:_SHOWN])
            document = document.noting(f"check the list; {reason}: {shown}{more}")
    return replace(document, check=bool(document.notices))


def _least_confident(names: Sequence[Name]) -> list[Name]:
    """The fewest names without which the rest are probably all read rightly."""
    doubted = sorted((name for name in names if name.confidence is not None), key=lambda name: name.confidence or 0)
    all_right = 1.0
    while doubted and (all_right := all_right * (doubted[-1].confidence or 0)) >= _SURE_LIST:
        doubted.pop()
    return doubted


def _nearly_read(document: Document, members: Sequence[Name], finder: Finder) -> list[str]:
    start, end = members[0].start - _BESIDE_THE_LIST, members[-1].end + _BESIDE_THE_LIST
    missed = (name for name in finder.near_misses(document) if (name.confidence or 0.0) >= _NEARLY_A_NAME)
    return [name.text for name in missed if start < name.start < end]


def _unread(text: str, members: Sequence[Name]) -> list[str]:
    """The entries between the members of a list that is otherwise nothing but names."""
    gaps = [text[name.end : following.start] for name, following in pairwise(members)]
    worded = [gap for gap in gaps if _WORD.search(gap)]
    if len(worded) > _MOST_WORDED_GAPS * len(gaps):
        return []
    return [entry[1] for gap in worded if (entry := _ENTRY.fullmatch(gap))]
