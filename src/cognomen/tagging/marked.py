"""Names that a source's markup sets apart, but divides only in part or not at all."""

import re
from dataclasses import replace

from cognomen.document import GIVEN_ROLES, Document, Name, Order, Part, Role

_LETTERS = re.compile(r"[^\W\d_](?:.*[^\s,;])?", re.DOTALL)
_FULL_WORD = re.compile(r"[^\W\d_]{2}[^\s,/]*")
_DISPUTED = 0.5  # the most confidence that a name keeps where the model reads it otherwise than its markup


def is_divided(name: Name) -> bool:
    """Whether its reader is sure of the name as it stands, or the markup gives each letter a role."""
    return name.confidence == 1 or not _untagged(name)


def may_be_several(name: Name) -> bool:
    """Whether it has the words for two whole names, as "Ida Roe, Jonas Vik" has, and "Roe Vik, Ida Marie" too."""
    return len(_FULL_WORD.findall(name.text)) >= 4


def to_parse(name: Name, order: Order | None) -> Document:
    """Return the name as a document of its own, in the order that its tagged parts show, or else in ``order``."""
    tagged = [part for part in name.parts if part.role != "suffix"]
    if tagged:
        leads = _untagged(name)[0][0] > tagged[0].start
        order = "last-first" if leads == (tagged[0].role == "last") else "given-first"
    return Document(name.text, order=order)


def completed(name: Name, parsed: Name | None) -> Name:
    """Keep the tagged parts, and take the other words' roles from ``parsed``, the name's text parsed on its own."""
    if parsed is None:
        return replace(name, parts=name.parts or (Part(name.start, name.end, "last"),))
    read = [Part(name.start + start, name.start + end, role) for start, end, role in parsed.parts]
    added = [
        Part(name.start + letters.start(), name.start + letters.end(), part.role)
        for start, end in _untagged(name)
        for part in read
        if (letters := _LETTERS.search(name.text, max(start, part.start) - name.start, min(end, part.end) - name.start))
    ]
    confidence = parsed.confidence
    if missing := _missing_role(name, added):
        added = [part if part.role == "suffix" else part._replace(role=missing) for part in added]
        confidence = min(confidence or _DISPUTED, _DISPUTED)
    return replace(name, parts=tuple(sorted([*name.parts, *added])), confidence=confidence)


def _untagged(name: Name) -> list[tuple[int, int]]:
    edges = [name.start, *(edge for part in name.parts for edge in (part.start, part.end)), name.end]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return [(start, end) for start, end in gaps if _LETTERS.search(name.text, start - name.start, end - name.start)]


def _missing_role(name: Name, added: list[Part]) -> Role | None:
    """The role that the untagged words must have, if the model gave them the one that the markup has already."""
    roles = {part.role for part in (*name.parts, *added)}
    in_capitals = any(not name.text[part.start - name.start].islower() for part in added if part.role != "suffix")
    if not name.parts or not in_capitals:
        return None
    if "last" not in roles:
        return "last"
    return None if roles.intersection(GIVEN_ROLES) else "given"
