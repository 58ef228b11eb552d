"""Score `cognomen people` against the model-labelled owners and links in people-labels/.

    python benchmarks/people.py DATA [--split dev] [--errors]

A link is a pair of mentions on one page. With found names, a mention stands for the labelled name that it overlaps,
a missed name loses its links, and any link to something that is no name counts as wrong.
"""

import argparse
import json
import zlib
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import cognomen
from cognomen.corpus import read_labelled
from cognomen.people.linking import link
from cognomen.people.owner import page_owner
from cognomen.works import find_works

LABELS = Path(__file__).parent / "people-labels"


def pairs(groups):
    return {pair for group in groups for pair in combinations(sorted(set(group)), 2)}


def score(page, found, label, show_errors):
    """Count one page's links and owner; mentions are (start, end) spans."""

    def span(name):
        labelled = (gold for gold in page.names if gold.start < name.end and name.start < gold.end)
        match = next(labelled, name)
        return match.start, match.end

    def scored(name):
        return not any(start < name.end and name.start < end for start, end in page.ignore)

    def spellings(pair):
        return tuple(sorted(page.text[start:end] for start, end in pair))

    people = link(found)
    groups = [list(map(tuple, group)) for group in label["people"]]
    gold, predicted = pairs(groups), pairs(map(span, filter(scored, person.mentions)) for person in people)
    counts = Counter()
    for kind, links in (("gold", gold), ("predicted", predicted), ("right", gold & predicted)):
        counts[kind] = len(links)
        counts[f"unlike {kind}"] = sum(len(set(spellings(pair))) > 1 for pair in links)
    marked = page_owner(find_works(found), people)
    if label["owner"]:
        mentions = next((group for group in groups if tuple(label["owner"]) in group), [tuple(label["owner"])])
        is_right = marked is not None and span(marked.fullest) in mentions
        counts.update({"owned": 1, "owner right": is_right})
    else:
        is_right = marked is None
        counts.update({"unowned": 1, "none marked": is_right})
    if show_errors:
        for kind, links in (("wrong", predicted - gold), ("missed", gold - predicted)):
            for texts, count in Counter(map(spellings, links)).most_common():
                print(f"  {page.id}: {kind} {count} x {texts}")
        if not is_right:
            print(f"  {page.id}: owner taken to be {marked and marked.fullest.text}")
    return counts


def report(title, counts):
    print(title)
    for name, prefix in (("all links", ""), ("links between different spellings", "unlike ")):
        right, predicted, gold = (counts[prefix + kind] for kind in ("right", "predicted", "gold"))
        print(f"  {name}: precision {right / predicted:.1%}, recall {right / gold:.1%} of {gold:,}")
    print(f"  owner right on {counts['owner right']} of {counts['owned']} pages", end="")
    print(f" ({counts['owner right'] / counts['owned']:.1%})", end="")
    print(f"; none marked on {counts['none marked']} of {counts['unowned']} pages without one")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with corpus/")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--errors", action="store_true", help="list every mistake")
    options = parser.parse_args()
    pages = read_labelled(options.data / "corpus" / "homepages" / f"{options.split}.jsonl.gz")
    labels = [json.loads(line) for line in (LABELS / f"{options.split}.jsonl").read_text().splitlines()]
    if [(page.id, zlib.crc32(page.text.encode())) for page in pages] != [(x["id"], x["text_crc32"]) for x in labels]:
        raise SystemExit("these are not the pages that were labelled")
    # The corpus's ids often hold the owner's name. They are withheld, so the owner is judged from the text alone.
    nameless = [replace(page, id="") for page in pages]
    for title, documents in (("labelled names", nameless), ("found names", cognomen.load().pipe(nameless))):
        counts = Counter()
        for page, found, label in zip(pages, documents, labels, strict=True):
            counts.update(score(page, found, label, options.errors))
        report(f"homepages {options.split}, {title}", counts)


if __name__ == "__main__":
    main()
