"""Which people in an article are members of its study group."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.document import Document, Name
from cognomen.investigators import wording
from cognomen.investigators.groups import group_name
from cognomen.investigators.lists import Listing, listings
from cognomen.investigators.sentences import Sentence, sentences
from cognomen.investigators.wording import PERSON, Cue

# The fewest people who make a list in an article, by how surely it was introduced.
_FEWEST = {Cue.GROUP: 3, Cue.COMMITTEE: 6, Cue.NONE: 12}
_MOST_PROSE = 3000  # characters; a text with more is an article even without an abstract
_BYLINE = 40  # sentences


def printed_members(document: Document) -> Document:
    """Return the document with each name's ``membership`` as the printed text shows it, and the members' ``group``."""
    found = sentences(document)
    is_article = _is_article(found)
    printed = {
        name.start: name
        for listing in _members(listings(found, is_article=is_article), found, is_article)
        for name in listing
    }
    names = (replace(printed.get(n.start, n), membership=float(n.start in printed)) for n in document.names)
    return replace(document, names=tuple(names))


def byline_groups(document: Document) -> set[str]:
    return _byline_groups(sentences(document))


def _is_article(found: Sequence[Sentence]) -> bool:
    if any(s.kind == "byline" or (s.opens_line and wording.section(s.text) == "body") for s in found):
        return True
    return sum(len(s.text) for s in found if not s.names and wording.is_prose(s.text, 0)) > _MOST_PROSE


def _members(candidates: Sequence[Listing], found: Sequence[Sentence], is_article: bool) -> Iterator[list[Name]]:
    has_group_author = bool(_byline_groups(found))
    if not is_article:
        is_all = 2 * sum(listing.length for listing in candidates) > sum(len(s.text) for s in found)
        has_cue = any(listing.cue for listing in candidates)
        for listing in candidates:
            is_byline = has_cue and not listing.cue and listing.section is None and has_group_author
            if listing.cue or (is_all and listing.section in (None, "back") and not is_byline):
                yield listing.names
        return
    eligible = [listing for listing in candidates if _is_eligible(listing, has_group_author)]
    surest = max((listing.cue for listing in eligible), default=Cue.NONE)
    size = sum(len(listing.names) for listing in eligible if listing.cue == surest)
    # A committee apart from the group's own list is not part of it, unless it is the longer of the two.
    yield from (listing.names for listing in eligible if listing.cue == surest or len(listing.names) > size)


def _is_eligible(listing: Listing, has_group_author: bool) -> bool:
    in_body = listing.section == "body"
    in_full = sum(len(name.parts) != 1 for name in listing.names)
    size = in_full if in_body else max(in_full, len(listing.names) // 3)  # a few lists print surnames alone
    if listing.cue == Cue.GROUP and listing.group and not (in_body or listing.thanked):
        return size > 0
    is_expected = listing.cue > Cue.NONE or listing.section == "back" or (in_body and has_group_author)
    return is_expected and size >= _FEWEST[listing.cue]


def _byline_groups(found: Sequence[Sentence]) -> set[str]:
    """The groups that the byline names, as in "Jane Doe, for the MARLOWE Trial Group"."""
    lines = (s.text for s in found if s.kind == "byline" and s.text.count(",") < 2 and len(s.text.split()) < 16)
    signed = (s.text[match.end() - 1 :] for s in found[:_BYLINE] if (match := wording.ON_BEHALF.search(s.text[:5000])))
    groups = (group_name(words.partition(PERSON)[0]) for words in (*lines, *signed) if wording.cue(words) == Cue.GROUP)
    return {group for group in groups if group}
