"""Two annotators' stores become one, by a third person's decisions.

A merged document has the names that both agree on, and keeps each disagreement with both readings under
``disputes``. So it can be settled later, in the page or from a file, without the two stores.
"""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from cognomen.annotation.aspects import completed
from cognomen.annotation.comparison import FORMAT_VERSION, Comparison, Pair
from cognomen.annotation.doubts import answered, key_of, settled
from cognomen.annotation.store import Store, save
from cognomen.annotation.uploads import Catalogue, copy_in, identity_of, removed_from
from cognomen.corpus.store_format import Entry
from cognomen.corpus.store_values import Annotation, Choice, Origin, accepted, touching
from cognomen.errors import InputError, check_version
from cognomen.files import Upload

Decisions = Mapping[tuple[str, int, int], Choice]
"""The choice for a disagreement, by the document's folder in the first store, the start and the end."""


def read_decisions(path: Path, comparison: Comparison) -> Decisions:
    """Read the JSON of a comparison in which someone has filled in choices."""
    try:
        record = json.loads(path.read_bytes())
        check_version(record["format_version"], FORMAT_VERSION, "format version", path)
        choices = {(item["document"], item["start"], item["end"]): item["choice"] for item in record["disputes"]}
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        cause = f"not the output of 'compare --json' ({error}); write it again and change only each \"choice\""
        raise InputError(cause, path) from error
    known = {(pair.a.key, item.start, item.end) for pair in comparison.pairs for item in pair.disputes}
    decisions = {place: str(choice).lower() for place, choice in choices.items() if choice is not None}
    for (document, start, end), choice in decisions.items():
        place = f"{document} {start}-{end}"
        if choice not in get_args(Choice):
            raise InputError(f"unknown choice {choice!r}; use a, b, neither or null", path, place)
        if (document, start, end) not in known:
            raise InputError("the stores do not disagree there; compare them again", path, place)
    return cast(Decisions, decisions)


def merge(comparison: Comparison, into: Path, decisions: Decisions) -> int:
    """Add both stores' documents to ``into``, apply the decisions, and return how many disagreements stay open.

    A document that ``into`` has already keeps its labels, but for the decisions on its open disagreements.
    One that was removed from it, or by either annotator, stays out.
    """
    for pair in comparison.pairs:
        if into.resolve() in (entry.folder.resolve().parent for entry in (pair.a, pair.b)):
            raise InputError("one of the two stores compared; merge them into a third folder", into)
    store, still_open = Store(into), 0
    with store.adding():
        catalogue, removed, positions = Catalogue(store), removed_from(into), Counter[str]()

        def copied(entry: Entry, annotation: Annotation) -> str | None:
            positions[entry.upload] += 1
            key = catalogue.find(identity_of(entry))
            if key or identity_of(entry) in removed:
                return key
            origin = entry.origin or Origin(entry.upload, positions[entry.upload] - 1, {})
            copy = copy_in(entry)
            original = Upload(copy.name, copy.read_bytes()) if copy else None
            return catalogue.add([replace(annotation, origin=origin, edits={})], original)[0]

        for pair in comparison.pairs:
            if key := copied(pair.a, _merged(pair)):
                entry = store.entry(key)
                decided = save(entry, _decided(entry.annotation, pair.a.key, decisions))
                still_open += len(decided.annotation.open_disputes)
        for entry in comparison.unpaired:
            copied(entry, entry.annotation)
    return still_open


def _merged(pair: Pair) -> Annotation:
    a, b = pair.a.annotation, pair.b.annotation
    return replace(
        # A doubt that either has answered is settled, or has become a disagreement.
        settled(a, map(key_of, a.doubts if a.reviewed or b.reviewed else b.settled)),
        labels=accepted(pair.agreed) if a.reviewed or b.reviewed else tuple(pair.agreed),
        annotators=tuple(entry.folder.resolve().parent.name for entry in (pair.a, pair.b)),
        # An annotator's own open conflicts are still to be settled.
        disputes=(*pair.disputes, *a.open_disputes, *(each for each in b.open_disputes if each not in a.disputes)),
        groups={**b.groups, **a.groups},
        ignore=tuple(dict.fromkeys([*a.ignore, *b.ignore])),
        dismissed=tuple(span for span in a.dismissed if span in b.dismissed),
        reviewed=a.reviewed and b.reviewed,
        uncertain=a.uncertain or b.uncertain,
        comment="\n".join(dict.fromkeys(filter(None, (a.comment, b.comment)))),
        extra={**b.extra, **a.extra},
    )


def _decided(annotation: Annotation, key: str, decisions: Decisions) -> Annotation:
    labels, groups, disputes = list(annotation.labels), dict(annotation.groups), list(annotation.disputes)
    for number, dispute in enumerate(annotation.disputes):
        choice = decisions.get((key, dispute.start, dispute.end))
        if choice is None or dispute.choice is not None or dispute.conflict:
            continue
        disputes[number] = replace(dispute, choice=choice)
        if dispute.group:
            groups[dispute.group.key] = getattr(dispute.group, choice, "")
        else:
            labels[touching(labels, dispute.start, dispute.end)] = accepted(getattr(completed(dispute), choice))
    if tuple(disputes) == annotation.disputes:
        return annotation
    return answered(replace(annotation, labels=tuple(labels), groups=groups, disputes=tuple(disputes)))
