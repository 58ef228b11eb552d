"""Score `cognomen network` from the text alone: works, owners, and who is who.

    python benchmarks/network.py DATA [--split dev] [--part works|people|initials] [--min-confidence P ...]

Works and people are scored by DATA/tools/score_works.py and score_people.py. Owners are scored against the
model-labelled people-labels/, with the pages' ids withheld. "initials" first cuts every given name in the text.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path

import cognomen
from cognomen.network.options import Linking

LABELS = Path(__file__).parent / "people-labels"


def records(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def found_in(gold):
    return list(cognomen.load().pipe(cognomen.Document(record["text"], record["id"]) for record in gold))


def scores(data, tool, gold, predicted, *selections):
    """Run one of the reference scorers, once for each selection of ids."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, "gold.jsonl"), Path(folder, "predicted.jsonl")]
        for file, content in zip(files, (gold, predicted), strict=True):
            file.write_text("".join(json.dumps(record) + "\n" for record in content))
        command = [sys.executable, data / "tools" / f"{tool}.py", *files, "--json", "--only"]
        return [json.loads(subprocess.check_output([*command, only])) for only in selections]


def figures(row):
    return "{precision:.1f} / {recall:.1f} / {f1:.1f}".format(**row)


def score_works(data, split):
    gold = records(data / "corpus" / "works" / f"{split}.jsonl.gz")
    pages = found_in(gold)
    (result,) = scores(data, "score_works", gold, cognomen.build_network(pages).mentions(), "")
    print(f"works {split}, P / R / F1: per page {figures(result['per page'])}; pooled {figures(result['pooled'])}")
    print("  found exactly: {found} of {works} works of two or more authors".format(**result["exact"]))
    labels = {label["id"]: label for label in map(json.loads, (LABELS / f"{split}.jsonl").read_text().splitlines())}
    owned, unowned = [], []
    for page in pages:
        label, marked = labels[page.id.removesuffix("#works")], owner_spans(page)
        if label["owner"]:
            spans = next((group for group in label["people"] if label["owner"] in group), [label["owner"]])
            owned.append(any(start < last and first < end for start, end in marked for first, last in spans))
        else:
            unowned.append(not marked)
    print(f"  owner right on {sum(owned)} of {len(owned)} pages", end="; ")
    print(f"none marked on {sum(unowned)} of {len(unowned)} pages without one")


def owner_spans(page):
    network = cognomen.build_network([replace(page, id="page")])
    owners = {person["person"] for person in network.people if person["own_pages"]}
    return [(name["start"], name["end"]) for name in next(network.mentions())["names"] if name["person"] in owners]


def in_initials(record):
    """The reference with "Jean-Pierre Marc Doe" printed as "J.-P. M. Doe". Only spans are kept of its names."""
    source, text, position, names = record["text"], "", 0, []
    for name in record["names"]:
        text += source[position : name["start"]]
        start, position = len(text), name["start"]
        for first, last, role in name["parts"]:
            part = source[first:last]
            if role == "given" and not part.isupper():
                part = re.sub(r"([^\W\d_])[^\s.-]*\.?", lambda word: f"{word[1].upper()}.", part)
            text += source[position:first] + part
            position = last + (part.endswith(".") and source.startswith(".", last))
        names.append({"start": start, "end": len(text)} | ({"person": name["person"]} if "person" in name else {}))
    return {"id": record["id"], "text": text + source[position:], "names": names}


def score_people(data, split, confidences, *, initials):
    gold = records(data / "corpus" / "identities" / f"{split}.jsonl.gz")
    gold = list(map(in_initials, gold)) if initials else gold
    references = found_in(gold)
    for confidence in confidences:
        predicted = cognomen.build_network(references, min_confidence=confidence).mentions()
        whole, openreview, acl = scores(data, "score_people", gold, predicted, "", "openreview", "/acl/")
        print(f"identities {split}{', initials only' if initials else ''}, --min-confidence {confidence}, P / R / F1")
        print(f"  B-cubed {figures(whole['b-cubed'])}; openreview pairwise {figures(openreview['pairwise'])}", end="; ")
        print(f"acl B-cubed {figures(acl['b-cubed'])}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with corpus/ and tools/")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--part", choices=["works", "people", "initials"])
    parser.add_argument("--min-confidence", type=float, nargs="+", default=[Linking().min_confidence])
    options = parser.parse_args()
    warnings.filterwarnings("ignore", "no document lists a work")
    if options.part in (None, "works"):
        score_works(options.data, options.split)
    for part in ("people", "initials"):
        if options.part in (None, part):
            score_people(options.data, options.split, options.min_confidence, initials=part == "initials")


if __name__ == "__main__":
    main()
