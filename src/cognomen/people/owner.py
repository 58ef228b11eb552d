"""Whose page a document is. It may be no homepage, so nobody is marked without a sign."""

import re
from collections import Counter
from collections.abc import Sequence

from cognomen.document import Document
from cognomen.layout import layout_of
from cognomen.people.folding import fold_name, words
from cognomen.people.linking import Person, authorships, link

_TOP = 300  # characters in which a page's heading is expected
_FIRST_LINE = 60  # characters
_ENOUGH_WORKS = 3
_ENOUGH_MENTIONS = 4
_FEW = 2  # people
_CROWD = 5  # people who wrote nothing, beyond which a page may be a directory
_SHORT_SURNAME = 3  # letters, up to which a surname may be in an address by chance
_CREDIT = re.compile(
    r"(?:\b(?:by|with|and|from|that|when|(?:thanks?|congratulations)(?: to)?)|\w\w[,(]"
    r"|\b(?:chair\w*|director|head|dean|contact|instructor|webmaster|advis[eo]r|speaker) ?:)"
    r"\s(?:(?:Dr|Prof)\w*\.? )?\Z",
    re.IGNORECASE,
)
_GROUP = re.compile(
    r"\b(?:members?|staff|faculty|people|students|alumni|professors|researchers|directory|team|committee|speakers"
    r"|news|(?<!['’]s )group$|mitarbeiter\w*|membres|[eé]quipe|miembros|equipo|membros|сотрудники)\b(?! of \Z)"
    r"|成员|成員|校友|メンバー|구성원",
    re.IGNORECASE | re.MULTILINE,
)
_INSTITUTION = re.compile(r"\b(?:Department|Dept|School|College|Institute|Cent(?:er|re)|Hospital|Faculty of)\b")
_LABORATORY = re.compile(r"\b([^\W\d_][\w-]{1,40})(?:['’]s)? (?i:(?:research )?(?:lab|laboratory|group))\b")
_COPYRIGHT = re.compile(r"©.{0,80}")
_CLAIM = re.compile(r"(?:(?:©|\(c\)|copyright)[\s\d,–-]*(?:by )?|\b(?:I am|I['’]m|my name is|page of) )$", re.I)
_INTRODUCTION = re.compile(
    r",? (?:is an?|received|joined)\b|\W{1,3}(?:\w+\W{1,3}){0,3}(?:Professor|Lecturer|Reader|Student)\b"
    r"(?!.{0,12}\b(?:Chair|Head|Dean))"
)
_PERSONAL = re.compile(r"\b(?:I (?:am|was|work|have)|I['’]m|[Mm]y|[Hh]is|[Hh]er|[Ss]?[Hh]e|[Ii]nterests|Vitae|CV)\b")


def page_owner(document: Document, people: Sequence[Person] | None = None) -> Person | None:
    """Return the person who heads the page, wrote most of its works, claims it, or is its one subject.

    The document should have its works. ``people`` are what ``link`` gives, if they are at hand.
    """
    if document.kind != "page":
        return None
    people = link(document) if people is None else people
    listings, listing_of = document.works or (), authorships(document)
    printed = {number for number, listing in enumerate(listings) if not listing.with_owner}
    named = [person for person in people if not person.ambiguous and not fold_name(person.fullest).is_lone]
    works: Counter[int] = Counter()
    other_mentions: Counter[int] = Counter()
    for index, person in enumerate(named):
        numbers = [listing_of.get(name.start) for name in person.mentions]
        works[index], other_mentions[index] = len(printed.intersection(numbers)), numbers.count(None)
    others = sum(other_mentions[index] == len(person.mentions) for index, person in enumerate(named))

    def heads(person: Person) -> bool:
        return person.mentions[0].start not in listing_of and _heads(document, person, others)

    prolific = _leader(works, margin=1, least=max(_ENOUGH_WORKS, len(listings) // 2 + 1))
    if named and heads(named[0]) and (prolific is None or works[0]):
        return named[0]
    if prolific is not None:
        return named[prolific]
    if claimant := _claimant(document, named):
        return claimant
    if people and people[0].mentions[0].start < _FIRST_LINE and heads(people[0]):  # "Joan's Home Page"
        return people[0]
    if others > _CROWD or not named or _opens_a_group(document, named[0], others):
        return None
    if len(named) <= _FEW and _is_introduced(document, named[0]):
        return named[0]
    subject = _leader(other_mentions, margin=2, least=_ENOUGH_MENTIONS)
    return named[subject] if subject is not None and _PERSONAL.search(document.text) else None


def _leader(counts: Counter[int], *, margin: int, least: int) -> int | None:
    """The key whose count is greater than the next, and ``margin`` times as great."""
    (first, most), (_, second) = [*counts.most_common(2), (0, 0), (0, 0)][:2]
    return first if most > second and most >= max(least, margin * second) else None


def _heads(document: Document, person: Person, others: int) -> bool:
    """Whether a person is the page's heading, rather than the first of a list or someone who is credited.

    ``others`` is how many people the page names who wrote none of its works.
    """
    text, name, is_crowded = document.text, person.mentions[0], others > _CROWD
    if name.start >= _TOP or _CREDIT.search(before := text[: name.start]) or _opens_a_group(document, person, others):
        return False
    following = next((other for other in document.names if other.start >= name.end), None)
    if following and following not in person.mentions and text[name.end : following.start] == " and ":
        return False
    if not _GROUP.search(before) and len(before) < _FIRST_LINE and "\n" not in before:
        return True
    if is_crowded and _GROUP.search(before):
        return False
    return not (is_crowded or _INSTITUTION.search(before) or _GROUP.search(before)) or bool(_PERSONAL.search(text))


def _opens_a_group(document: Document, first: Person, others: int) -> bool:
    """Whether the first person leads a list under a heading such as "Alumni", or is in a laboratory's running text."""
    layout, text, start = layout_of(document), document.text, first.mentions[0].start
    line, top = layout.line_at(start), layout.lines[0]
    if line is top:
        return False
    above = layout.line_at(line.start - 1)
    # Without markup, the line above may as well be the end of a menu.
    is_heading = above.kind == "heading" or (others > _FEW and above.end - above.start < _FIRST_LINE)
    if is_heading and _GROUP.search(text[above.start : above.end]):
        return True
    return start > line.start and _LABORATORY.search(text, 0, min(top.end, _FIRST_LINE)) is not None


def _is_introduced(document: Document, person: Person) -> bool:
    """Whether a post or a biography follows the name, as on a staff profile below a long menu."""
    text = document.text
    introductions = (name for name in person.mentions if _INTRODUCTION.match(text, name.end))
    return any(not _CREDIT.search(text, max(0, name.start - _FIRST_LINE), name.start) for name in introductions)


def _claimant(document: Document, people: Sequence[Person]) -> Person | None:
    """The most mentioned of those who follow "I am" or "©", or whose surname the laboratory or the address bears."""
    text = document.text
    imprints = [text[:_TOP], *_COPYRIGHT.findall(text)]
    laboratories = {word for each in imprints for match in _LABORATORY.finditer(each) for word in words(match[1])}
    address = words(document.id) if "://" in document.id else ()

    def claims(person: Person) -> bool:
        surnames = fold_name(person.fullest).core
        in_address = any(part.endswith(word) for word in surnames if len(word) > _SHORT_SURNAME for part in address)
        in_text = any(_CLAIM.search(text, max(0, name.start - _FIRST_LINE), name.start) for name in person.mentions)
        return in_address or in_text or not laboratories.isdisjoint(surnames)

    return max(filter(claims, people), key=lambda person: len(person.mentions), default=None)
