"""What an entry is: nobody, an organisation, the people that were found in it, or the one person that was parsed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cognomen.columns.conventions import Conventions
from cognomen.columns.entries import Entry, stands_alone
from cognomen.columns.evidence import LIKELY, SURE, WORD, is_full, is_prose, sureness, touching
from cognomen.columns.remarks import remarks
from cognomen.columns.separators import COMMA
from cognomen.document import Name
from cognomen.names.organisations import is_organisation
from cognomen.names.particles import PARTICLES
from cognomen.names.suffixes import is_suffix
from cognomen.tagging.assembly import shifted

_MOST_WORDS = 12
_NOBODY = re.compile(
    r"(?i:anon(?:ymous)?|unknown|various(?: authors)?|n/?a|s\. ?n|none|null|no authors?\b.*|et al|others)\W*"
)
_NOT_IN_A_NAME = re.compile(r"[\d;|&/:@=_!?+\n]")
_RUN_TOGETHER = re.compile(r"(?!Mac|Fitz|Van|Del)(?:[A-Z][a-z]{2,}){2,}")  # as in "HeathMoor"
_SUBORDINATE = re.compile(r"[^\W\d_]{4}\. \w|\([^()]* : ")  # as in "Peru. Congreso" and "Mesa (Ariz. : Town)"


class Reading(NamedTuple):
    entry: Entry
    names: Sequence[Name] = ()
    is_organisation: bool = False


def reading_of(text: str, entry: Entry, parsed: Sequence[Name], column: Conventions) -> Reading:
    """``parsed`` is what the head gives if it is taken for one name, with offsets from its start."""
    head, names = entry.head, entry.names
    in_head = touching(names, head)
    if _NOBODY.fullmatch(text[head]):
        return Reading(entry, [name for name in names if name not in in_head])
    if _is_organisation(text, entry, column):
        return Reading(entry, is_organisation=True)
    if not column.is_list or entry.is_sure:
        return Reading(entry, names)
    if not _may_be_one_name(text, head, in_head, column):
        return Reading(entry, [*names[:1], *filter(is_full, names[1:])])  # a lone word is an epithet or a place
    if any(name.end > head.stop and ")" in name.text for name in in_head):  # as in "Robert (Bob) Roe"
        return Reading(entry, names)
    one = [shifted(name, head.start) for name in parsed]
    # A name that was found among its neighbours is divided more surely than a parsed one, but for its own comma.
    if (whole := entry.whole) and whole.last and not COMMA.search(text[head]):
        one = [max([whole, *(name for name in one if name.last == whole.last)], key=sureness)]
    return Reading(entry, [*one, *(name for name in names if name.start >= head.stop)])


def _is_organisation(text: str, entry: Entry, column: Conventions) -> bool:
    """A body may be named after someone, so a name within it does not always make it a person."""
    head, whole = text[entry.head], entry.whole
    if whole and sureness(whole) >= (SURE if column.is_of_organisations and not COMMA.search(head) else LIKELY):
        return False
    following = next(remarks(text, entry.head.stop, entry.span.stop, None), None)
    if following and following.kind == "dates" and "-" in following.value and text[entry.head.stop] != " ":
        return False  # life dates, which follow a comma
    if column.is_of_organisations and not any(sureness(name) >= SURE for name in entry.names):
        return bool(WORD.search(head))
    if not entry.names and _RUN_TOGETHER.fullmatch(head):
        return True
    if column.is_inverted and not entry.names and " " in head and not COMMA.search(head) and not is_prose(head):
        return True  # a catalogue inverts people, and not bodies
    if not (is_organisation(head) or (not whole and _SUBORDINATE.search(text[entry.span]))):
        return False
    if not column.is_list:
        return not entry.names and not is_prose(head)
    return not any(stands_alone(text, name, entry.head) for name in entry.names)


def _may_be_one_name(text: str, span: slice, found: Sequence[Name], column: Conventions) -> bool:
    head = text[span]
    outside = (
        word[0] for word in WORD.finditer(text, span.start, span.stop) if not touching(found, slice(*word.span()))
    )
    if not head.islower() and any(word.islower() and word not in PARTICLES for word in outside):
        return False
    pieces = [piece for piece in COMMA.split(head) if not is_suffix(piece.strip(" ."))]
    if len(pieces) > 2 or len(head.split()) > _MOST_WORDS or _NOT_IN_A_NAME.search(head) or not WORD.search(head):
        return False
    if column.is_inverted and len(pieces) == 2:
        return True  # the comma is the name's own, however much each side looks like a name
    return sum(sureness(name) >= (SURE if len(pieces) == 1 else LIKELY) and is_full(name) for name in found) <= 1
