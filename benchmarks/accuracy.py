"""Accuracy of a model by set, by kind of hard case and by kind of name, and the quality of its confidence.

python benchmarks/accuracy.py DATA [--split dev] [--model DIR]
"""

import argparse
import csv
import gzip
from collections import defaultdict
from pathlib import Path

import numpy as np
from bundled import SETS, gold_and_found, headline, print_table

import cognomen
from cognomen.evaluation.scores import verdicts

WITH_PARTS = ("homepages", "investigators", "citation-styles", "authors", "names")


def by_kind_of_name(data: Path, pairs: list[tuple[cognomen.Document, cognomen.Document]]) -> None:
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


def confidence(finder: cognomen.Finder, pairs: list[tuple[cognomen.Document, cognomen.Document]]) -> None:
    judged = [
        (name.confidence, verdict)
        for gold, found in pairs
        for name, verdict in zip(found.names, verdicts(gold, found.names), strict=True)
        if verdict is not None
    ]
    sure, right = np.array(sorted(judged, key=lambda pair: pair[0]), float).T
    bins = np.minimum(sure * 10, 9).astype(int)
    error = np.abs(np.bincount(bins, sure - right)).sum() / len(sure)
    caught = (1 - right)[: round(0.05 * len(sure))].sum()
    print(f"Of {len(sure)} names {(1 - right).sum():.0f} are wrong; the least confident 5% hold {caught:.0f} of those.")
    print(f"Expected calibration error, ten equal bins: {error:.4f}")
    overlooked = listed = offered = 0
    for gold, found in pairs:
        near = finder.near_misses(found)
        missing = [name for name in gold.names if not overlaps(name, found.names)]
        overlooked, offered = overlooked + len(missing), offered + len(near)
        listed += sum(overlaps(name, near) for name in missing)
    print(f"{overlooked} gold names are overlooked altogether; {offered} near misses bring up {listed} of them.\n")


def overlaps(name: cognomen.Name, others: list[cognomen.Name]) -> bool:
    return any(other.start < name.end and name.start < other.end for other in others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    finder = cognomen.load(arguments.model)
    sets = {name: gold_and_found(finder, arguments.data, name, arguments.split) for name in SETS}
    rows = []
    for name, (gold, found) in sets.items():
        result = cognomen.evaluate(gold, found)
        levels = [result.levels[level].f1 if level in result.levels else "" for level in ("name", "parts", "roles")]
        rows.append([name, result.name.gold, *levels, f"{result.clean:.0f}%"])
    print_table(["set", "names", "name F1", "parts F1", "roles F1", "wholly right"], rows)

    def pairs(*names: str) -> list[tuple[cognomen.Document, cognomen.Document]]:
        return [pair for name in names for pair in zip(*sets[name], strict=True)]

    confidence(finder, pairs("homepages", "investigators"))
    by_kind_of_name(arguments.data, pairs(*WITH_PARTS))
    for name, kind_of in (("hard-cases", lambda d: d.fields["kind"]), ("names", lambda d: d.id.split("/")[1])):
        kinds = defaultdict(list)
        for gold, found in pairs(name):
            kinds[kind_of(gold)].append((gold, found))
        results = {kind: cognomen.evaluate(*zip(*group, strict=True)) for kind, group in kinds.items()}
        print_table([name, "names", "F1"], [[kind, r.name.gold, headline(r)] for kind, r in results.items()])


if __name__ == "__main__":
    main()
