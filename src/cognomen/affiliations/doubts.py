"""Where a person should look: at a mark that leads nowhere, and at one name with everybody's affiliations."""

import re
from collections.abc import Iterator, Sequence

from cognomen.document import Document, Doubt
from cognomen.doubts import EVEN_ODDS
from cognomen.layout import Layout

_FEWEST_FOR_EVERYBODY = 3  # affiliations
_FEWEST_MARKED = 3  # names that show a list to have marks; fewer may be citations


def dangling(document: Document, marked: Sequence[int], missing: Sequence[Sequence[str]]) -> Iterator[Doubt]:
    """The doubts of a list whose names, by their indices, have marks without a note.

    Where most have, the key is missing, which is one decision.
    """
    names = [document.names[index] for index in marked]
    lacking = [(name, marks) for name, marks in zip(names, missing, strict=True) if marks and not name.affiliation]
    is_keyless = 2 * len(lacking) > len(names)
    if is_keyless and sum(" " in name.text for name, _ in lacking) >= _FEWEST_MARKED:
        reason = f"{len(lacking)} names have affiliation marks that lead nowhere"
        yield Doubt(lacking[0][0].start, lacking[-1][0].end, "affiliation", reason, EVEN_ODDS)
    for name, marks in () if is_keyless else lacking:
        reason = f"the affiliation mark {', '.join(marks)} leads nowhere"
        yield Doubt(name.start, name.end, "affiliation", reason, EVEN_ODDS)


def hoarded(document: Document, layout: Layout, found: Sequence[Sequence[str]]) -> Iterator[Doubt]:
    """The doubts of names that have many affiliations, while most of those printed with them have none.

    ``found`` has each name's affiliations. One with a mark for each is as it should be.
    """
    for run in (run for run in layout.runs if len(run) > 1):
        if 2 * sum(not document.names[index].affiliation for index in run) < len(run):
            continue
        for index in run:
            count = sum(1 + len(re.findall(r"[,;.] ?[\d¹²³⁴-⁹]{1,2} ?[A-Z]", each)) for each in found[index])
            if count >= _FEWEST_FOR_EVERYBODY and count > len(layout.marks[index]):
                name, reason = document.names[index], f"has {count} affiliations, and most of the others none"
                yield Doubt(name.start, name.end, "affiliation", reason, EVEN_ODDS)
