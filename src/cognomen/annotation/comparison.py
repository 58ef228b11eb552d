"""Paper 1's Compare: where two annotators disagree, and how well they agree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cognomen.annotation.labelling import in_order
from cognomen.corpus.forms import form_of, positions, word_labels
from cognomen.corpus.store_format import Entry, Label, read_entries, to_document, to_name
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.evaluation.kappa import cohens_kappa
from cognomen.names.words import words
from cognomen.writers.table import printable


@dataclass(frozen=True)
class Dispute:
    """A stretch of text, and each annotator's names in it. It holds every name that overlaps one of them."""

    start: int
    end: int
    a: list[Label]
    b: list[Label]


@dataclass(frozen=True)
class Pair:
    """One text as two annotators labelled it. ``agreed`` are the first annotator's labels that both share."""

    a: Entry
    b: Entry
    agreed: list[Label]
    disputes: list[Dispute]


@dataclass(frozen=True)
class Comparison:
    pairs: list[Pair]
    unpaired: list[Entry]

    def kappas(self) -> tuple[float | None, float | None]:
        """Return Cohen's kappa for names and for forms, over words; the paper does not state its unit.

        For names every word counts, as Begin, Inside, End or outside. For forms only the words count that either
        annotator took for a part of a name, with their labels in all three dimensions.
        """
        names: list[tuple[str | None, str | None]] = []
        forms: list[tuple[str | None, str | None]] = []
        for pair in self.pairs:
            a, b = to_document(pair.a), to_document(pair.b)
            ignored = {offset for start, end in (*a.ignore, *b.ignore) for offset in range(start, end)}
            starts = [start for start, _ in words(a.text) if start not in ignored]
            (position_a, form_a), (position_b, form_b) = _tags(a), _tags(b)
            names += [(position_a.get(start), position_b.get(start)) for start in starts]
            forms += [(form_a.get(start), form_b.get(start)) for start in (form_a.keys() | form_b.keys()) - ignored]
        return cohens_kappa(names), cohens_kappa(forms)


def compare(a: Path, b: Path) -> Comparison:
    """Pair the documents of two stores by their text, whatever their folders are called."""
    waiting: dict[str, list[Entry]] = defaultdict(list)
    for entry in read_entries(b):
        waiting[entry.text].append(entry)
    pairs, unpaired = [], []
    for entry in read_entries(a):
        if waiting[entry.text]:
            pairs.append(_pair(entry, waiting[entry.text].pop(0)))
        else:
            unpaired.append(entry)
    if not pairs:
        raise InputError(f"{a} and {b}: no text in common; make both stores from the same files")
    return Comparison(pairs, [*unpaired, *(entry for entries in waiting.values() for entry in entries)])


def as_record(comparison: Comparison) -> dict[str, Any]:
    """Return the comparison as JSON. With each ``choice`` filled in, it is the decisions that merging reads."""
    names, forms = comparison.kappas()
    return {
        "format_version": 1,
        "documents": len(comparison.pairs),
        "unpaired": [str(entry.folder) for entry in comparison.unpaired],
        "kappa_names": names,
        "kappa_forms": forms,
        "disputes": [
            {
                "choice": None,
                "document": pair.a.folder.name,
                "start": dispute.start,
                "end": dispute.end,
                "a": [_described(label, pair.a.text) for label in dispute.a],
                "b": [_described(label, pair.a.text) for label in dispute.b],
            }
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
    lines.append(f"documents: {record['documents']}, disagreements: {len(record['disputes'])}")
    for subject in ("names", "forms"):
        kappa = record[f"kappa_{subject}"]
        lines.append(f"kappa for {subject}: {'undefined' if kappa is None else f'{kappa:.2f}'}")
    return "\n".join(lines)


def _pair(a: Entry, b: Entry) -> Pair:
    readings = [{(name.start, name.end): form_of(name) for name in to_document(entry).names} for entry in (a, b)]
    pair = Pair(a, b, [], [])
    for cluster in _clusters(a.labels["names"], b.labels["names"]):
        ours, theirs = (
            [(label["start"], label["end"], forms[label["start"], label["end"]]) for label in labels]
            for labels, forms in zip((cluster.a, cluster.b), readings, strict=True)
        )
        if ours == theirs:
            pair.agreed.extend(cluster.a)
        else:
            pair.disputes.append(cluster)
    return pair


def _clusters(a: Sequence[Label], b: Sequence[Label]) -> Iterator[Dispute]:
    """Both annotators' names, in the smallest stretches that no name crosses."""
    firsts = set(map(id, a))
    runs: list[list[Label]] = []
    reach = 0
    for label in in_order([*a, *b]):
        if label["start"] >= reach:
            runs.append([])
        runs[-1].append(label)
        reach = max(reach, label["end"])
    for run in runs:
        sides = ([label for label in run if (id(label) in firsts) == is_first] for is_first in (True, False))
        yield Dispute(run[0]["start"], max(label["end"] for label in run), *sides)


def _tags(document: Document) -> tuple[dict[int, str], dict[int, str]]:
    """The position and the whole label of each word in a name, by the word's offset."""
    position: dict[int, str] = {}
    form: dict[int, str] = {}
    for name in document.names:
        starts = [name.start + start for start, _ in words(name.text)]
        position.update(zip(starts, positions(len(starts)), strict=True))
        form |= word_labels(name)
    return position, form


def _described(label: Label, text: str) -> str:
    return f"{label['text']} ({form_of(to_name(label, text)) or 'no form'})"
