"""Accuracy of a model by set, by kind of hard case and by kind of name, and the quality of its confidence.

python benchmarks/accuracy.py DATA [--split dev] [--model DIR]
"""

import csv
import gzip
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import nameparser
import numpy as np
from bundled import PARSED, SETS, arguments, gold_and_found, headline, print_table

import cognomen
from cognomen.evaluation.scores import verdicts

WITH_PARTS = ("homepages", "investigators", "citation-styles", "authors", "names")
CALIBRATED = (("homepages", "investigators"), ("catalogues",), ("world-names",))
Pairs = list[tuple[cognomen.Document, cognomen.Document]]


def by_kind_of_name(data: Path, pairs: Pairs) -> None:
    with gzip.open(data / "lexicon" / "surnames.tsv.gz", "rt", encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        countries = ("popular-cn", "popular-tw", "popular-kr", "popular-jp", "popular-vn")
        east_asian = {row["name"] for row in rows if row["source"] in countries}
    kinds = {
        "all names": lambda last: True,
        "compound surname": lambda last: sum(word[0].isupper() and len(word) > 3 for word in last.split()) > 1,
        "particle": lambda last: " " in last and (last[0].islower() or len(last.split()[0]) <= 3),
        "East Asian surname": lambda last: last.title() in east_asian,
    }
    judged = [
        (name.last, verdict)
        for gold, found in pairs
        for name, verdict in zip(gold.names, verdicts(found, gold.names), strict=True)
        if name.last and not any(start < name.end and name.start < end for start, end in gold.ignore)
    ]
    rows = [(kind, [bool(verdict) for last, verdict in judged if fits(last)]) for kind, fits in kinds.items()]
    print_table(
        ["gold names", "count", "found and rightly divided, %"], [[k, len(v), 100 * np.mean(v)] for k, v in rows]
    )


def by_kind(title: str, pairs: Pairs, kind_of: Callable, measure: Callable) -> None:
    kinds = defaultdict(list)
    for gold, found in pairs:
        kinds[kind_of(gold)].append((gold, found))
    results = {kind: cognomen.evaluate(*zip(*group, strict=True)) for kind, group in sorted(kinds.items())}
    rows = [[kind, result.name.gold, measure(result)] for kind, result in results.items()]
    print_table([title, "names", "%"], [*rows, ["mean", "", np.mean([row[2] for row in rows])]])


def confidence(pairs: Pairs) -> list[object]:
    """The calibration error is the expected one, over ten equal bins."""
    judged = [
        (name.confidence, verdict)
        for gold, found in pairs
        for name, verdict in zip(found.names, verdicts(gold, found.names), strict=True)
        if verdict is not None
    ]
    sure, right = np.array(sorted(judged, key=lambda pair: pair[0]), float).T
    bins = np.minimum(sure * 10, 9).astype(int)
    error = np.abs(np.bincount(bins, sure - right)).sum() / len(sure)
    return [len(sure), int((1 - right).sum()), int((1 - right)[: round(0.05 * len(sure))].sum()), f"{error:.4f}"]


def near_misses(finder: cognomen.Finder, pairs: Pairs) -> None:
    overlooked = listed = offered = 0
    for gold, found in pairs:
        near = finder.near_misses(found)
        missing = [name for name in gold.names if not overlaps(name, found.names)]
        overlooked, offered = overlooked + len(missing), offered + len(near)
        listed += sum(overlaps(name, near) for name in missing)
    print(f"{overlooked} gold names are overlooked altogether; {offered} near misses bring up {listed} of them.\n")


def overlaps(name: cognomen.Name, others: list[cognomen.Name]) -> bool:
    return any(other.start < name.end and name.start < other.end for other in others)


def by_nameparser(document: cognomen.Document) -> cognomen.Document:
    """The gold span, with the surname that nameparser gives it."""
    (name,) = document.names
    tokens = nameparser.parse(document.text).tokens
    parts = tuple(
        cognomen.Part(token.span.start, token.span.end, "last")
        for token in tokens
        if token.role is nameparser.Role.FAMILY or len(tokens) == 1
    )
    return replace(document, names=(replace(name, parts=parts),))


def main() -> None:
    options = arguments(__doc__)
    finder = cognomen.load(options.model)
    sets = {name: gold_and_found(finder, options.data, name, options.split) for name in SETS}
    rows = []
    for name, (gold, found) in sets.items():
        result = cognomen.evaluate(gold, found)
        levels = [result.levels[level].f1 if level in result.levels else "" for level in ("name", "parts", "roles")]
        rows.append([name, result.name.gold, *levels, f"{result.clean:.0f}%"])
    print_table(["set", "names", "name F1", "parts F1", "roles F1", "wholly right"], rows)

    def pairs(*names: str) -> Pairs:
        return [pair for name in names for pair in zip(*sets[name], strict=True)]

    rows = [[", ".join(names), *confidence(pairs(*names))] for names in CALIBRATED]
    print_table(["confidence", "names", "wrong", "of those, in the least confident 5%", "calibration error"], rows)
    near_misses(finder, pairs("homepages", "investigators"))
    by_kind_of_name(options.data, pairs(*WITH_PARTS))
    by_kind("hard-cases", pairs("hard-cases"), lambda d: d.fields["kind"], headline)
    reported = cognomen.read_labelled(options.data / "corpus" / "hard-cases" / "reported.jsonl")
    print(f"hard-cases/reported.jsonl: {cognomen.evaluate(reported, finder.pipe(reported)).clean:.0f}% wholly right\n")
    for name in PARSED:
        gold = sets[name][0]
        ours, theirs = (cognomen.evaluate(gold, found).clean for found in (sets[name][1], map(by_nameparser, gold)))
        print(f"{name}: {ours:.1f}% are parsed rightly; by nameparser, with no locale, {theirs:.1f}%\n")
    by_kind("names", pairs("names"), lambda d: d.id.split("/")[1], headline)
    by_kind("world-names, wholly right", pairs("world-names"), lambda d: d.fields["kind"], lambda r: r.clean)
    spanish = [pair for pair in pairs("world-names") if pair[0].fields["kind"] == "spanish"]
    by_kind("spanish, wholly right", spanish, lambda d: d.fields["origin"], lambda r: r.clean)
    by_kind("world-text, name F1", pairs("world-text"), lambda d: d.fields["kind"], lambda r: r.name.f1)


if __name__ == "__main__":
    main()
