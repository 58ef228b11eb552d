"""A name as a JSON object."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Any

from cognomen.document import POSITIONS, ROLES, Document, Member, Name, Part
from cognomen.names.cleaning import clean

# A name's further keys: the first are written where they have a value, the others when asked for, null where absent.
DETAILS = ("group", "membership", "listed_in", "relation", "dates", "fuller_form", "author_id", "orcid")
AFFILIATION_KEYS = ("affiliation", "role", "degrees", "orcid")
# The keys of a name that is on the roster, each with its field of ``Member``.
ROSTER_KEYS = {
    "position": "position",
    "former": "former",
    "position_probability": "probability",
    "position_evidence": "evidence",
    "from_year": "from_year",
    "to_year": "to_year",
}
_FURTHER_KEYS = frozenset((*DETAILS, *AFFILIATION_KEYS))
_details_of, _NO_DETAILS = attrgetter(*DETAILS), (None,) * len(DETAILS)


def name_record(name: Name, *, affiliations: bool = False) -> dict[str, Any]:
    record: dict[str, Any] = {"start": name.start, "end": name.end}
    if name.parts:
        record["parts"] = list(map(list, name.parts))
    record.update(text=name.text, first=None, middle=None, last=None, suffix=None, confidence=name.confidence)
    spelt = {"given"}
    for start, end, role in name.parts:  # asking the name for all four would take most of the writer's time
        if role not in spelt:
            record[role] = clean(name.text[start - name.start : end - name.start]) or None
            spelt.add(role)
        elif role != "given":
            record[role] = getattr(name, role)
    if (details := _details_of(name)) != _NO_DETAILS:
        record |= {key: value for key, value in zip(DETAILS, details, strict=True) if value is not None}
    if affiliations:
        record |= {key: getattr(name, key) for key in AFFILIATION_KEYS}
    return record


def name_records(document: Document, *, affiliations: bool = False) -> Iterator[dict[str, Any]]:
    """Yield the document's names, each with its page, its position and, if asked for, its affiliations one by one."""
    has_pages = document.page_at(0)
    for name, member in zip(document.names, document.members(), strict=True):
        record = name_record(name, affiliations=affiliations)
        if member:
            record |= {key: getattr(member, field) for key, field in ROSTER_KEYS.items()}
        if affiliations:
            record["affiliations"] = list(document.affiliations_of(name))
        if has_pages:
            record["page"] = document.page_at(name.start)
        yield record


def read_name(record: Any, text: str) -> Name:
    start, end = read_span([record["start"], record["end"]], 0, len(text), "name", "the text")
    parts = sorted(
        Part(*read_span(part, start, end, "part", "its name"), part[2]) for part in record.get("parts") or ()
    )
    for part in parts:
        if part.role not in ROLES:
            raise ValueError(f"unknown role {part.role!r}; use one of {', '.join(ROLES)}")
    check_disjoint(parts, "parts")
    # Labelled data may have keys of these names in a shape of its own.
    details = {key: record[key] for key in _FURTHER_KEYS.intersection(record) if _is_detail(key, record[key])}
    return Name(start, end, text[start:end], tuple(parts), record.get("confidence"), **details)


def read_affiliations(records: Iterable[Mapping[str, Any]]) -> dict[str, tuple[str, ...]]:
    """Return ``Document.affiliations`` from its names' records."""
    pairs = ((record.get("affiliation"), record.get("affiliations")) for record in records)
    return {
        joined: tuple(map(str, each))
        for joined, each in pairs
        if isinstance(joined, str) and isinstance(each, list) and len(each) > 1
    }


def read_roster(records: Iterable[Mapping[str, Any]], names: Iterable[Name]) -> tuple[Member, ...] | None:
    """Return ``Document.roster`` from its names' records, if any of them has a position."""
    named = {name.start: name for name in names}
    roster = [
        Member(named[record["start"]], **{field: record[key] for key, field in ROSTER_KEYS.items() if key in record})
        for record in records
        if record.get("position") in POSITIONS and isinstance(record.get("former"), bool)
    ]
    return tuple(sorted(roster, key=lambda member: member.name.start)) or None


def read_span(span: Any, low: int, high: int, what: str, within: str) -> tuple[int, int]:
    start, end = span[0], span[1]
    if not (isinstance(start, int) and isinstance(end, int) and low <= start < end <= high):
        raise ValueError(f"the {what} at {start}-{end} does not lie within {within} ({low}-{high}); fix its offsets")
    return start, end


def check_disjoint(spans: Sequence[Name] | Sequence[Part], what: str) -> None:
    for (start, end), (next_start, next_end) in pairwise((span.start, span.end) for span in spans):
        if next_start < end:
            raise ValueError(f"the {what} at {start}-{end} and {next_start}-{next_end} overlap; fix or remove one")


def _is_detail(key: str, value: Any) -> bool:
    return isinstance(value, int | float if key == "membership" else str)
