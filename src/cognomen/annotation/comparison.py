"""The CogNN paper's Compare: where two annotators disagree, and how well they agree."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cognomen.annotation.pairing import partners
from cognomen.annotation.uploads import identity, identity_of, removed_from
from cognomen.corpus.forms import form_of, positions, word_labels
from cognomen.corpus.store_format import Entry, read_entries
from cognomen.corpus.store_values import Annotation, Dispute, GroupNames, Label, in_order, overlapping
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.evaluation.kappa import cohens_kappa
from cognomen.names.words import words
from cognomen.terminal import printable

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Pair:
    """One text as two annotators labelled it. A dispute holds every name that overlaps one of its names."""

    a: Entry
    b: Entry
    agreed: list[Label]
    disputes: list[Dispute]


@dataclass(frozen=True)
class Comparison:
    """``unpaired`` are in one store only. ``removed`` are too, because the other annotator removed them."""

    pairs: list[Pair]
    unpaired: list[Entry]
    removed: list[Entry]

    def kappas(self) -> tuple[float | None, float | None]:
        """Return Cohen's kappa for names and for forms, over words; the paper does not state its unit.

        For names every word counts, as Begin, Inside, End or outside. For forms only the words count that either
        annotator took for a part of a name, with their labels in all three dimensions.
        """
        names: list[tuple[str | None, str | None]] = []
        forms: list[tuple[str | None, str | None]] = []
        for pair in self.pairs:
            a, b = pair.a.annotation.document(), pair.b.annotation.document()
            ignored = {offset for start, end in (*a.ignore, *b.ignore) for offset in range(start, end)}
            starts = [start for start, _ in words(a.text) if start not in ignored]
            (position_a, form_a), (position_b, form_b) = _tags(a), _tags(b)
            names += [(position_a.get(start), position_b.get(start)) for start in starts]
            forms += [(form_a.get(start), form_b.get(start)) for start in (form_a.keys() | form_b.keys()) - ignored]
        return cohens_kappa(names), cohens_kappa(forms)


def compare(a: Path, b: Path) -> Comparison:
    """Pair the documents of two stores by their text, whatever their folders are called; equal texts by their id."""
    ours, theirs = read_entries(a), read_entries(b)
    indices = partners(ours, theirs, identity_of, lambda entry: identity(entry.id, entry.text), lambda e: e.text)
    pairs = [_pair(entry, theirs[index]) for entry, index in zip(ours, indices, strict=True) if index is not None]
    if not pairs:
        raise InputError("no text in common; make both stores from the same files", f"{a} and {b}")
    paired = {entry.folder for pair in pairs for entry in (pair.a, pair.b)}
    comparison = Comparison(pairs, [], [])
    for entries, removed in ((ours, removed_from(b)), (theirs, removed_from(a))):
        for entry in entries:
            if entry.folder not in paired:
                (comparison.removed if identity_of(entry) in removed else comparison.unpaired).append(entry)
    return comparison


def as_record(comparison: Comparison) -> dict[str, Any]:
    """Return the comparison as JSON. With each ``choice`` filled in, it is the decisions that merging reads."""
    names, forms = comparison.kappas()
    return {
        "format_version": FORMAT_VERSION,
        "documents": len(comparison.pairs),
        "unpaired": [str(entry.folder) for entry in comparison.unpaired],
        "removed": [str(entry.folder) for entry in comparison.removed],
        "kappa_names": names,
        "kappa_forms": forms,
        "disputes": [
            {"choice": None, "document": pair.a.key, "start": dispute.start, "end": dispute.end}
            | _described(dispute, pair)
            for pair in comparison.pairs
            for dispute in pair.disputes
        ],
    }


def as_text(record: dict[str, Any]) -> str:
    lines = []
    for dispute in record["disputes"]:
        lines.append(f"{dispute['document']} {dispute['start']}-{dispute['end']}")
        lines += [f"  {side.upper()}: {printable('; '.join(dispute[side])) or 'no name'}" for side in "ab"]
    lines += [f"in one store only: {printable(folder)}" for folder in record["unpaired"]]
    lines += [f"removed from the other store: {printable(folder)}" for folder in record["removed"]]
    lines.append(f"documents: {record['documents']}, disagreements: {len(record['disputes'])}")
    for subject in ("names", "forms"):
        kappa = record[f"kappa_{subject}"]
        lines.append(f"kappa for {subject}: {'undefined' if kappa is None else f'{kappa:.2f}'}")
    return "\n".join(lines)


def _pair(first: Entry, second: Entry) -> Pair:
    a, b = first.annotation, second.annotation
    counterparts = _counterparts(a, b)
    pair = Pair(first, second, [], list(_group_disputes(a, b, counterparts)))
    keys = {theirs: ours for ours, theirs in counterparts.items()}
    for cluster in _clusters(a.labels, [_regrouped(label, keys) for label in b.labels]):
        if len(cluster.a) == len(cluster.b) and all(map(_agree, cluster.a, cluster.b)):
            pair.agreed.extend(map(_combined, cluster.a, cluster.b))
        else:
            pair.disputes.append(cluster)
    return pair


def _counterparts(a: Annotation, b: Annotation) -> dict[str, str]:
    """The second annotator's key for each of the first's groups, where both put their shared members together."""
    theirs = {label.start: label.name.group or "" for label in b.labels if label.investigator}
    links = {
        (label.name.group or "", theirs[label.start])
        for label in a.labels
        if label.investigator and label.start in theirs
    }
    in_a, in_b = Counter(ours for ours, _ in links), Counter(key for _, key in links)
    one_to_one = {ours: key for ours, key in sorted(links) if in_a[ours] == in_b[key] == 1}
    return one_to_one | {ours: ours for ours, key in links if ours == key}


def _group_disputes(a: Annotation, b: Annotation, counterparts: Mapping[str, str]) -> Iterator[Dispute]:
    """One disagreement for each group that the two named differently, placed at its first member."""
    for ours, theirs in counterparts.items():
        names = GroupNames(ours, a.groups.get(ours, ours), b.groups.get(theirs, theirs))
        if names.a != names.b:
            at = next(label.start for label in a.labels if label.investigator and (label.name.group or "") == ours)
            yield Dispute(at, at, group=names)


def _regrouped(label: Label, keys: Mapping[str, str]) -> Label:
    key = keys.get(label.name.group or "") if label.investigator else None
    return label if key is None else replace(label, name=replace(label.name, group=key))


def _standing(label: Label) -> tuple[Any, ...]:
    """What a label says about the person beside their name."""
    group = (label.name.group or "") if label.investigator else None
    return group, label.name.affiliation, label.name.role


def _agree(a: Label, b: Label) -> bool:
    is_undecided = None in (a.investigator, b.investigator)
    is_read_alike = (a.start, a.end, form_of(a.name)) == (b.start, b.end, form_of(b.name))
    return is_read_alike and (is_undecided or _standing(a) == _standing(b))


def _combined(a: Label, b: Label) -> Label:
    """The label of the annotator who has said more about membership. It is accepted if either accepted it."""
    return replace(b if a.investigator is None else a, accepted=a.accepted or b.accepted)


def _clusters(a: Sequence[Label], b: Sequence[Label]) -> Iterator[Dispute]:
    """Both annotators' names, in the smallest stretches that no name crosses."""
    stretches: list[tuple[int, int]] = []
    for label in in_order([*a, *b]):
        start, end = stretches.pop() if stretches and label.start < stretches[-1][1] else (label.start, label.end)
        stretches.append((start, max(end, label.end)))
    return (Dispute(*stretch, overlapping(a, *stretch), overlapping(b, *stretch)) for stretch in stretches)


def _tags(document: Document) -> tuple[dict[int, str], dict[int, str]]:
    """The position and the whole label of each word in a name, by the word's offset."""
    position: dict[int, str] = {}
    form: dict[int, str] = {}
    for name in document.names:
        starts = [name.start + start for start, _ in words(name.text)]
        position.update(zip(starts, positions(len(starts)), strict=True))
        form |= word_labels(name)
    return position, form


def _described(dispute: Dispute, pair: Pair) -> dict[str, list[str]]:
    """Each side's names with their forms and, where the two sides differ in it, their membership."""
    if dispute.group:
        return {side: [f"the group is called {getattr(dispute.group, side)!r}"] for side in "ab"}
    standings = [set(map(_standing, side)) for side in (dispute.a, dispute.b)]

    def described(label: Label, annotation: Annotation) -> str:
        notes = [form_of(label.name) or "no form"]
        if all(standings) and standings[0] != standings[1] and label.investigator is not None:
            member = f"member of {annotation.group_of(label) or 'the group'}" if label.investigator else "no member"
            notes += filter(None, (member, label.name.affiliation, label.name.role))
        return f"{label.name.text} ({', '.join(notes)})"

    return {
        "a": [described(label, pair.a.annotation) for label in dispute.a],
        "b": [described(label, pair.b.annotation) for label in dispute.b],
    }
