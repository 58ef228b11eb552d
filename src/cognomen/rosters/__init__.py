"""Who a page lists as belonging to its group, as what, and whether still."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cognomen.document import POSITIONS, Document, Doubt, Member, Name, Position
from cognomen.doubts import with_doubts
from cognomen.layout import layout_of
from cognomen.rosters.cues import POSITION_OF
from cognomen.rosters.evidence import evidence_of, years_of
from cognomen.rosters.mentions import Page
from cognomen.rosters.model import Model, Verdict, load

__all__ = ["NO_MEMBERS", "find_roster"]

NO_MEMBERS = "looks like a page of people, but no member was found on it"
_SURE = 0.6  # the probability from which a position is stated
_LIKELY = 0.3  # and that from which an alternative is raised as a doubt
_MOST_STRAYS, _MANY = 2, 30  # names
_AT_ONCE = 2000  # mentions; this bounds memory


def find_roster(document: Document, model: Model | None = None) -> Document:
    """Return the document with its ``roster``, and doubts of the kind "position". Its names must have been found."""
    if document.kind != "page":
        return replace(document, roster=())
    model = model or load()
    page, roster = Page(document, model.terms), list[Member]()
    doubts = [doubt for doubt in document.doubts or () if doubt.kind != "position"]
    for verdict in _without_strays(list(_likely(page, model)), document):
        names = [document.names[index] for index in verdict.mention.names]
        member = _member(names[0], verdict, document.text)
        roster += [replace(member, name=name) for name in names if verdict.listed >= 0.5]
        doubts += islice(_doubts(member, names, verdict), 1)
    if not roster and _announces_people(document, page) and all(n.cause != NO_MEMBERS for n in document.notices):
        document = document.noting(NO_MEMBERS)
    return with_doubts(replace(document, roster=tuple(roster)), doubts)


def _likely(page: Page, model: Model) -> Iterator[Verdict]:
    mentions = page.mentions()
    while some := list(islice(mentions, _AT_ONCE)):
        yield from (verdict for verdict in model.verdicts(some) if verdict.listed >= _LIKELY)


def _without_strays(verdicts: list[Verdict], document: Document) -> list[Verdict]:
    """One or two among many names are no roster, unless a heading gives their position. They become doubts."""
    if sum(verdict.listed >= 0.5 for verdict in verdicts) > _MOST_STRAYS or len(document.names) < _MANY:
        return verdicts
    return [
        verdict
        if any(clue.place == "heading" and clue.cue.kind in POSITION_OF for clue in verdict.mention.clues)
        else verdict._replace(listed=min(verdict.listed, _LIKELY))
        for verdict in verdicts
    ]


def _member(name: Name, verdict: Verdict, text: str) -> Member:
    mention, listed, former, clues = verdict
    positions = clues.sum(axis=0)
    position: Position = POSITIONS[positions.argmax()] if positions.max() >= _SURE else "member"
    shares = clues[:, POSITIONS.index(position)]
    clue = mention.clues[shares[1:].argmax()] if mention.clues and position != "member" else None
    # Where the position is left open for want of certainty, the entry claims nothing of it.
    probability = listed * max(former, 1 - former) * (1 if position == "member" else float(shares.sum()))
    is_former = former >= 0.5
    evidence, years = evidence_of(mention, clue, is_former, text), years_of(mention, clue, is_former)
    return Member(name, position, is_former, round(probability, 3), evidence, *years)


def _doubts(member: Member, names: Sequence[Name], verdict: Verdict) -> Iterator[Doubt]:
    """The gravest first."""
    _, listed, former, clues = verdict

    def doubt(reason: str, probability: float, alternative: str | None = None) -> Doubt:
        return Doubt(names[0].start, names[-1].end, "position", reason, round(probability, 3), alternative)

    if listed < 1 - _LIKELY:
        yield doubt("perhaps a member" if listed < 0.5 else "perhaps no member", min(listed, 1 - listed))
    others = ((float(share), each) for share, each in zip(clues.sum(axis=0), POSITIONS, strict=True))
    share, other = max(pair for pair in others if pair[1] != member.position)
    if share >= _LIKELY:
        yield doubt(f"the position may be '{other}'", share, other)
    if _LIKELY <= former <= 1 - _LIKELY:
        yield doubt("perhaps still a member" if member.former else "perhaps a former member", min(former, 1 - former))


def _announces_people(document: Document, page: Page) -> bool:
    """Whether a marked heading says "People", "Members" or the like, and nothing else."""
    headings = (line for line in layout_of(document).lines if line.level and not line.furniture)
    return any(cue[:3] == (line.start, line.end, "people") for line in headings for cue in page.wording(line).cues)
