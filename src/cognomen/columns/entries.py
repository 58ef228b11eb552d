"""What each entry of a cell is, given the names that the model finds there and the column's layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cognomen.columns.evidence import LIKELY, SURE, WORD, fills, is_full, is_likely, is_prose, sureness, touching
from cognomen.columns.layout import Layout
from cognomen.columns.remarks import is_address, remarks
from cognomen.columns.separators import COMMA, entries_of, head_of, spans_separator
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
_SUBORDINATE = re.compile(r"[^\W\d_]{4}\. \w|\([^()]* : ")  # as in "Peru. Congreso" and "Mesa (Ariz. : Town)"
_END_OF_NAME = re.compile(r"\.?(?:[,،]| (?:and|&|for|with) |$)")


@dataclass(frozen=True, slots=True)
class Entry:
    """A stretch between separators, and its ``head``, which ends where remarks begin.

    If ``is_one_name``, the head is still to be parsed. That only adds to the confidence of a ``whole`` name, which
    fills the head and was divided with its neighbours in view.
    ``is_doubted`` says that the layout and the model disagree.
    """

    span: slice
    head: slice
    names: Sequence[Name] = ()
    affiliation: str | None = None
    whole: Name | None = None
    is_one_name: bool = False
    is_organisation: bool = False
    is_doubted: bool = False

    def parsed(self, found: Sequence[Name]) -> "Entry":
        """Take the name that was parsed from the head's text in place of those that were found there."""
        names = [shifted(name, self.head.start) for name in found]
        if self.whole:
            names = [max([self.whole, *(name for name in names if name.last == self.whole.last)], key=sureness)]
        others = [name for name in self.names if name.start >= self.head.stop]
        is_cut = bool(names and self.names) and self.names[0].start < names[0].start  # a name was taken for a title
        return replace(self, names=[*names, *others], is_one_name=False, is_doubted=self.is_doubted or is_cut)


def first_reading(text: str, names: Sequence[Name], layout: Layout) -> list[Entry]:
    spans = entries_of(text, names, layout.certain, layout.possible if layout.is_list else None)
    entries = [_entry(text, span, names, layout) for span in spans]
    # Web of Science brackets all those who share an address: "[Roe, Ida; Li, Bo] Univ Leeds".
    for index in reversed(range(1, len(entries))):
        entry, before = entries[index], entries[index - 1]
        is_bracketed = entry.affiliation and not layout.is_addressed
        if is_bracketed and not before.affiliation and "[" not in text[before.span.stop : entry.span.start]:
            entries[index - 1] = replace(before, affiliation=entry.affiliation)
    return entries


def _entry(text: str, span: slice, in_cell: Sequence[Name], layout: Layout) -> Entry:
    span, affiliation = _without_address(text, span, in_cell, layout)
    head, found = head_of(text, span), touching(in_cell, span)
    names = [name for name in found if span.start <= name.start + 1 and name.end <= span.stop + 1]
    is_doubted = len(names) < len(found) or any(spans_separator(text, name, layout.possible) for name in names)
    entry = Entry(span, head, names, affiliation, is_doubted=is_doubted)
    in_head = touching(names, head)
    whole = next((name for name in in_head if fills(name, text, head)), None)
    if _NOBODY.fullmatch(text[head]):
        return replace(entry, names=[name for name in names if name not in in_head])
    if _is_organisation(text, entry, whole, layout):
        is_plain = (layout.is_of_organisations or is_organisation(text[head])) and not is_prose(text[head])
        is_doubted = not is_plain or any(sureness(name) >= LIKELY for name in names)
        return replace(entry, names=(), is_organisation=True, is_doubted=is_doubted)
    if not layout.is_list or (whole and sureness(whole) >= SURE):
        return entry
    if not _may_be_one_name(text, head, in_head, layout):
        return replace(entry, names=[*names[:1], *filter(is_full, names[1:])])  # a lone word is an epithet or a place
    if any(name.end > head.stop and ")" in name.text for name in in_head):  # as in "Robert (Bob) Roe"
        return entry
    is_disputed = not found or sum(map(is_likely, in_head)) > 1
    whole = None if COMMA.search(text[head]) else whole  # a comma divides more surely than the neighbours
    return replace(entry, whole=whole, is_one_name=True, is_doubted=is_disputed or entry.is_doubted)


def _without_address(text: str, span: slice, names: Sequence[Name], layout: Layout) -> tuple[slice, str | None]:
    """An address follows the name's last comma in a column of such, or the bracket that closes a group of names."""
    name, _, address = text[span].partition("] ")
    if layout.is_addressed:
        own_commas = 1 if layout.is_inverted else 0
        name = ",".join(text[span].split(",")[: own_commas + 1])
        address = text[span.start + len(name) + 1 : span.stop]
        next_word = slice(span.start + len(name), span.start + len(name) + len(", A"))
        if any(_stands_alone(text, other, span) for other in touching(names, next_word)):
            return span, None
    elif not layout.is_list or "[" in name or not is_address(address):
        return span, None
    return slice(span.start, span.start + len(name)), address.strip() or None


def _is_organisation(text: str, entry: Entry, whole: Name | None, layout: Layout) -> bool:
    """A body may be named after someone, so a name within it does not always make it a person."""
    head = text[entry.head]
    if whole and sureness(whole) >= (SURE if layout.is_of_organisations and not COMMA.search(head) else LIKELY):
        return False
    following = next(remarks(text, entry.head.stop, entry.span.stop, None), None)
    if following and following.kind == "dates" and "-" in following.value and text[entry.head.stop] != " ":
        return False  # life dates, which follow a comma
    if layout.is_of_organisations and not any(sureness(name) >= SURE for name in entry.names):
        return bool(WORD.search(head))
    if layout.is_inverted and not entry.names and " " in head and not COMMA.search(head) and not is_prose(head):
        return True  # a catalogue inverts people, and not bodies
    if not (is_organisation(head) or (not whole and _SUBORDINATE.search(text[entry.span]))):
        return False
    if not layout.is_list:
        return not entry.names and not is_prose(head)
    return not any(_stands_alone(text, name, entry.head) for name in entry.names)


def _stands_alone(text: str, name: Name, span: slice) -> bool:
    """Whether a likely name is set off on both sides, as it is not in "Ida Roe Trust" or "Friends of Ida Roe"."""
    starts = name.start <= span.start or text.endswith((", ", "، ", " and ", " & "), 0, name.start)
    return is_likely(name) and starts and bool(_END_OF_NAME.match(text, name.end, span.stop))


def _may_be_one_name(text: str, span: slice, found: Sequence[Name], layout: Layout) -> bool:
    head = text[span]
    outside = (
        word[0] for word in WORD.finditer(text, span.start, span.stop) if not touching(found, slice(*word.span()))
    )
    if not head.islower() and any(word.islower() and word not in PARTICLES for word in outside):
        return False
    pieces = [piece for piece in COMMA.split(head) if not is_suffix(piece.strip(" ."))]
    if len(pieces) > 2 or len(head.split()) > _MOST_WORDS or _NOT_IN_A_NAME.search(head) or not WORD.search(head):
        return False
    enough = SURE if layout.is_inverted or len(pieces) == 1 else LIKELY
    return sum(sureness(name) >= enough and is_full(name) for name in found) <= 1
