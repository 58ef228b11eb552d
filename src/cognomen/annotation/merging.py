"""Two annotators' stores become one, by a third person's decisions.

A merged document has the names that both agree on, and keeps each disagreement with both readings under
``disputes``. So it can be settled later, in the page or from a file, without the two stores.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cognomen.annotation.comparison import Comparison, Pair
from cognomen.annotation.labelling import in_order
from cognomen.annotation.store import Adder, Original, original_of, save
from cognomen.corpus.store_format import CHOICES, Entry, read_entry
from cognomen.errors import InputError

Decisions = Mapping[tuple[str, int, int], str]
"""The choice for a disagreement, by the document's folder in the first store, the start and the end."""


def read_decisions(path: Path, comparison: Comparison) -> Decisions:
    """Read the JSON of a comparison in which someone has filled in choices."""
    try:
        record = json.loads(path.read_bytes())
        if record["format_version"] > 1:
            raise InputError(f"{path}: format version {record['format_version']} is too new; upgrade cognomen")
        choices = {(item["document"], item["start"], item["end"]): item["choice"] for item in record["disputes"]}
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(
            f"{path}: not the output of 'compare --json' ({error}); write it again and change only each \"choice\""
        ) from error
    known = {(pair.a.folder.name, item.start, item.end) for pair in comparison.pairs for item in pair.disputes}
    decisions = {place: str(choice).lower() for place, choice in choices.items() if choice is not None}
    for (document, start, end), choice in decisions.items():
        if choice not in CHOICES:
            raise InputError(f"{path}: {document} {start}-{end}: unknown choice {choice!r}; use a, b, neither or null")
        if (document, start, end) not in known:
            raise InputError(f"{path}: {document} {start}-{end}: the stores do not disagree there; compare them again")
    return decisions


def merge(comparison: Comparison, into: Path, decisions: Decisions) -> int:
    """Add both stores' documents to ``into``, apply the decisions, and return how many disagreements stay open.

    A document that ``into`` has already keeps its labels, but for the decisions on its open disagreements.
    """
    for pair in comparison.pairs:
        if into.resolve() in (entry.folder.resolve().parent for entry in (pair.a, pair.b)):
            raise InputError(f"{into}: one of the two stores compared; merge them into a third folder")
    adder = Adder(into)
    originals: dict[Path, Original] = {}
    still_open = 0
    for pair in comparison.pairs:
        entry = read_entry(into / adder.add(pair.a.text, _merged(pair), _original(pair.a, originals)))
        for number, dispute in enumerate(entry.labels.get("disputes", ())):
            choice = decisions.get((pair.a.folder.name, dispute["start"], dispute["end"]))
            if choice and dispute.get("choice") is None:
                entry = save(entry, _decided(entry, number, choice))
        still_open += len(entry.open_disputes)
    for entry in comparison.unpaired:
        adder.add(entry.text, _copied(entry), _original(entry, originals))
    return still_open


def _merged(pair: Pair) -> dict[str, Any]:
    a, b = _copied(pair.a), _copied(pair.b)
    ignore = [*a.get("ignore", ()), *(span for span in b.get("ignore", ()) if span not in a.get("ignore", ()))]
    comments = dict.fromkeys(filter(None, (a.get("comment"), b.get("comment"))))
    return {
        **a,
        **{key: value for key, value in b.items() if key not in a},
        "reviewed": pair.a.reviewed and pair.b.reviewed,
        "uncertain": a.get("uncertain", False) or b.get("uncertain", False),
        "comment": "\n".join(comments),
        "names": [label | {"accepted": True} for label in pair.agreed],
        "ignore": ignore,
        "disputes": [asdict(dispute) | {"choice": None} for dispute in pair.disputes],
    }


def _decided(entry: Entry, number: int, choice: str) -> dict[str, Any]:
    disputes = list(entry.labels["disputes"])
    dispute = disputes[number] = disputes[number] | {"choice": choice}
    outside = [n for n in entry.labels["names"] if n["end"] <= dispute["start"] or dispute["end"] <= n["start"]]
    chosen = [label | {"accepted": True} for label in dispute.get(choice, ())]
    return {"names": in_order([*outside, *chosen]), "disputes": disputes}


def _copied(entry: Entry) -> dict[str, Any]:
    return {key: value for key, value in entry.labels.items() if key != "original"} | {"id": entry.id}


def _original(entry: Entry, seen: dict[Path, Original]) -> Original | None:
    """The entry's original file. The last one read is remembered in ``seen``, since many entries may share it."""
    if not (file := original_of(entry)):
        return None
    if file not in seen:
        seen.clear()
        seen[file] = Original(file.name, file.read_bytes())
    return seen[file]
