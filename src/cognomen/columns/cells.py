"""From the names that the model finds in a cell to what the cell says, given its column's layout."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cognomen.columns.entries import COMMA, entries_of, fills, head_of, sureness, touching
from cognomen.columns.layout import Layout
from cognomen.columns.remarks import Remark, is_address, remarks
from cognomen.document import Document, Name, Organisation
from cognomen.names.organisations import is_organisation
from cognomen.names.particles import PARTICLES
from cognomen.names.relators import KNOWN_RELATORS, relation_of
from cognomen.names.suffixes import is_suffix
from cognomen.names.titles import degree_starts, is_title
from cognomen.tagging.assembly import shifted

_CHECK_BELOW = 0.8
_LIKELY, _SURE = 0.5, 0.9
_MOST_WORDS = 12

_NOBODY = re.compile(
    r"(?i:anon(?:ymous)?|unknown|various(?: authors)?|n/?a|s\. ?n|none|null|no authors?\b.*|et al|others)\W*"
)
_NOT_IN_A_NAME = re.compile(r"[\d;|&/:@=_!?+\n]")
_SUBORDINATE = re.compile(r"[^\W\d_]{4}\. \w|\([^()]* : ")  # as in "Peru. Congreso" and "Mesa (Ariz. : Town)"
_JOINING_WORDS = re.compile(r"(?:[^\w(]++|(?:and|AND|et al)\b)*+")
_BROUGHT_IN = re.compile(r"\b(?:by|for|with|and|behalf of)(?: the)? (?=[A-Z])")
_STATEMENT = re.compile(r"^(?:By|\w+ed)\b(?= [a-z]|$)")
_WORD = re.compile(r"[^\W\d_][\w.ʻʼ'’-]*+")
_COMMA = re.compile(COMMA)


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


def finished(cell: Document, entries: Sequence[Entry]) -> Document:
    """Return the cell with what its entries hold."""
    read = [each for entry in entries for each in _contents(cell.text, entry)]
    relation = _relation_in_title(cell)
    names = tuple(replace(each, relation=each.relation or relation) for each in read if isinstance(each, Name))
    organisations = tuple(
        replace(each, relation=each.relation or relation) for each in read if isinstance(each, Organisation)
    )
    unread = tuple(each for each in read if isinstance(each, str))
    kept = {name.start for name in names}  # the others were taken for part of a remark
    is_doubtful = (
        any(entry.is_doubted for entry in entries)
        or any(sureness(name) < _CHECK_BELOW or (name.parts and not name.last) for name in names)
        or any(name.start not in kept and _is_likely(name) for entry in entries for name in entry.names)
        or any(map(_may_hold_a_name, unread))
        or bool(unread and not names and not organisations)
    )
    return replace(cell, names=names, organisations=organisations, unread=unread, check=cell.check or is_doubtful)


def _relation_in_title(cell: Document) -> str | None:
    """Among several columns, a title such as "Editors" tells their people apart."""
    term = str(cell.fields.get("column", "")).lower().removesuffix("(s)").removesuffix("s")
    return relation_of(term) if term in KNOWN_RELATORS else None


def _entry(text: str, span: slice, in_cell: Sequence[Name], layout: Layout) -> Entry:
    span, affiliation = _without_address(text, span, layout)
    head, found = head_of(text, span), touching(in_cell, span)
    names = [name for name in found if span.start <= name.start + 1 and name.end <= span.stop + 1]
    entry = Entry(span, head, names, affiliation, is_doubted=len(names) < len(found))
    in_head = touching(names, head)
    whole = next((name for name in in_head if fills(name, text, head)), None)
    if _NOBODY.fullmatch(text[head]):
        return replace(entry, names=[name for name in names if name not in in_head])
    if _is_organisation(text, entry, whole, layout):
        is_plain = (layout.is_of_organisations or is_organisation(text[head])) and not _is_prose(text[head])
        is_doubted = not is_plain or any(sureness(name) >= _LIKELY for name in names)
        return replace(entry, names=(), is_organisation=True, is_doubted=is_doubted)
    if not layout.is_list or (whole and sureness(whole) >= _SURE):
        return entry
    if not _may_be_one_name(text, head, in_head, layout):
        return replace(entry, names=[*names[:1], *filter(_is_full, names[1:])])  # a lone word is an epithet or a place
    if any(name.end > head.stop and ")" in name.text for name in in_head):  # as in "Robert (Bob) Roe"
        return entry
    is_disputed = not found or sum(map(_is_likely, in_head)) > 1
    whole = None if _COMMA.search(text[head]) else whole  # a comma divides more surely than the neighbours
    return replace(entry, whole=whole, is_one_name=True, is_doubted=is_disputed)


def _without_address(text: str, span: slice, layout: Layout) -> tuple[slice, str | None]:
    """An address follows the name's last comma in a column of such, or the bracket that closes a group of names."""
    name, _, address = text[span].partition("] ")
    if layout.is_addressed:
        own_commas = 1 if layout.is_inverted else 0
        name = ",".join(text[span].split(",")[: own_commas + 1])
        address = text[span.start + len(name) + 1 : span.stop]
    elif not layout.is_list or "[" in name or not is_address(address):
        return span, None
    return slice(span.start, span.start + len(name)), address.strip() or None


def _is_organisation(text: str, entry: Entry, whole: Name | None, layout: Layout) -> bool:
    """A body may be named after someone, but a person's name ends at a comma or with the head."""
    head = text[entry.head]
    if whole and sureness(whole) >= (_SURE if layout.is_of_organisations and not _COMMA.search(head) else _LIKELY):
        return False
    following = next(remarks(text, entry.head.stop, entry.span.stop, None), None)
    if following and following.kind == "dates" and "-" in following.value and text[entry.head.stop] != " ":
        return False  # life dates, which follow a comma
    if layout.is_of_organisations and not any(sureness(name) >= _SURE for name in entry.names):
        return bool(_WORD.search(head))
    if layout.is_inverted and not entry.names and " " in head and not _COMMA.search(head) and not _is_prose(head):
        return True  # a catalogue inverts people, and not bodies
    if not (is_organisation(head) or (not whole and _SUBORDINATE.search(text[entry.span]))):
        return False
    if not layout.is_list:
        return not entry.names and not _is_prose(head)
    first = entry.names[0] if entry.names else None
    leads = first and first.start == entry.head.start and _COMMA.match(text[first.end : first.end + 2].lstrip("."))
    return not leads and sum(sureness(name) >= _SURE for name in entry.names) <= 1


def _may_be_one_name(text: str, span: slice, found: Sequence[Name], layout: Layout) -> bool:
    head = text[span]
    outside = (
        word[0] for word in _WORD.finditer(text, span.start, span.stop) if not touching(found, slice(*word.span()))
    )
    if not head.islower() and any(word.islower() and word not in PARTICLES for word in outside):
        return False
    pieces = [piece for piece in _COMMA.split(head) if not is_suffix(piece.strip(" ."))]
    if len(pieces) > 2 or len(head.split()) > _MOST_WORDS or _NOT_IN_A_NAME.search(head) or not _WORD.search(head):
        return False
    enough = _SURE if layout.is_inverted or len(pieces) == 1 else _LIKELY
    return sum(sureness(name) >= enough and _is_full(name) for name in found) <= 1


def _is_likely(name: Name) -> bool:
    return sureness(name) >= _LIKELY and _is_full(name)


def _is_full(name: Name) -> bool:
    return bool(name.given and name.last)


def _contents(text: str, entry: Entry) -> Iterator[Name | Organisation | str]:
    """Yield an entry's people and organisations with their remarks, and the text that is none of those."""
    position, limit = entry.span.start, entry.span.stop
    if entry.is_organisation:
        yield _organisation(text, position, limit)
        return
    for name in entry.names:
        if name.start + 1 < position:  # it is part of a remark on the one before
            continue
        yield from _gap(text, position, name.start)
        own = list(remarks(text, name.end, limit, name.given or name.text))
        position = own[-1].end if own else name.end
        yield _with_details(replace(name, affiliation=entry.affiliation), own)
    yield from _gap(text, position, limit)


def _with_details(name: Name, own: Sequence[Remark]) -> Name:
    details: dict[str, Any] = {
        kind: "; ".join(remark.value for remark in own if remark.kind == kind)
        for kind in {remark.kind for remark in own} - {"others"}
    }
    return replace(name, **details)


def _organisation(text: str, start: int, end: int) -> Organisation:
    """Its brackets and numbers are part of its name, and a relator is not."""
    relations: list[str] = []
    for comma in list(_COMMA.finditer(text, start, end))[::-1][:_MOST_WORDS]:
        last = next(remarks(text, comma.start(), end, None), None)
        if not last or last.kind != "relation":
            break
        relations, end = [last.value, *relations], comma.start()
    name = text[start:end].rstrip(" }")
    name = name.rstrip(".") if re.search(r"[\w)]{4}\.+$", name[-8:]) or name.endswith("..") else name
    return Organisation(start, start + len(name), name, "; ".join(relations) or None)


def _gap(text: str, start: int, end: int) -> Iterator[Organisation | str]:
    """A body that a word brings in ("by the", "and") is a contributor. One that follows a name may be an address."""
    body = _BROUGHT_IN.search(text, start, end)
    name = _trimmed(text[body.end() : end]) if body else ""
    if body and " " in name and is_organisation(name) and not _is_prose(name):
        yield from _gap(text, start, body.end() - 1)
        yield _organisation(text, body.end(), body.end() + len(name))
    elif (joining := _JOINING_WORDS.match(text, start, end)) and (rest := _trimmed(text[joining.end() : end])):
        yield rest


def _trimmed(text: str) -> str:
    return text.rstrip(" \t\r\n,،;:.&/([]").removesuffix(" and")


def _is_prose(text: str) -> bool:
    """Whether it begins with a small letter, or most of its words do."""
    words = _WORD.findall(text)
    return not words or (words[0].isalpha() and words[0].islower()) or 2 * sum(map(str.islower, words)) > len(words) + 1


def _may_hold_a_name(unread: str) -> bool:
    """Whether a word has a capital, or a script without any, and is no title, degree or opening of "Edited by"."""
    words = _WORD.findall(_STATEMENT.sub("", unread))
    return any(not word.islower() and not is_title(word.rstrip(".")) and not degree_starts(word) for word in words)
