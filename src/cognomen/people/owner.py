"""Whose page a document is, judged by points for the ways in which a homepage gives its owner away."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log2

from cognomen.document import Document, Name
from cognomen.people.folding import fold_name, words
from cognomen.people.linking import Person
from cognomen.people.passages import lists

_ENOUGH = 3.0
_TOP = 200  # characters in which a page's heading is expected
LABORATORY = re.compile(r"\b([^\W\d_][\w-]{1,40})(?:['’]s)? (?i:lab|laboratory|group|research group)\b")
_CLAIM = re.compile(r"(?:(?:©|\(c\)|copyright)[\s\d,–-]*(?:by )?|\b(?:I am|I['’]m|my name is|page of) )$", re.I)


def owner(document: Document, people: Sequence[Person]) -> Person | None:
    """Return the likely owner among a document's people, or ``None`` if nobody stands out."""
    runs = lists(document)
    run_of = {name.start: number for number, run in enumerate(runs) for name in run}
    laboratories = Counter(word for match in LABORATORY.finditer(document.text) for word in words(match[1]))
    address = "".join(words(document.id))

    def points(person: Person) -> float:
        first, form = person.mentions[0], fold_name(person.fullest)
        total = min(log2(len(person.mentions)), 2.0) - form.is_lone
        if first == document.names[0] and first.start not in run_of:
            total += 4 if first.start < _TOP else 1.5
        # The owner is an author of nearly every reference; a few references prove little.
        total += 4 * len({run_of[name.start] for name in person.mentions if name.start in run_of}) / (len(runs) + 2)
        total += 3 * any(laboratories[word] for word in form.core)
        total += 2 * any(is_claimed(document, name) for name in person.mentions)
        return total + 2 * any(len(word) > 3 and word in address for word in form.core)

    # Among equals, such as two who share the laboratory's surname, the one named first wins.
    best = max(people, key=points, default=None)
    return best if best and points(best) >= _ENOUGH else None


def is_claimed(document: Document, name: Name) -> bool:
    """Whether words such as "I am" or "©" stand before a name."""
    return _CLAIM.search(document.text, max(0, name.start - 30), name.start) is not None
