"""How well --affiliations reads the text alone: in labelled lists, and in the bylines of JATS articles.

    python benchmarks/affiliations.py DATA [--split dev]

Lists are scored by DATA/tools/score_affiliations.py, with the names that the model finds and with the true ones.
For bylines, the markup's affiliations are the answer, and are taken off the names first. Most of them stand behind
footnote numbers, which no labelled list has.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import cognomen
from cognomen.affiliations import affiliations


def read_anew(document):
    bare = (replace(name, affiliation=None, role=None, degrees=None) for name in document.names)
    return affiliations(replace(document, names=tuple(bare)))


def score_lists(data, gold, documents):
    with tempfile.TemporaryDirectory() as folder:
        predicted = Path(folder) / "predicted.jsonl"
        cognomen.write(map(read_anew, documents), predicted, affiliations=True)
        subprocess.run([sys.executable, data / "tools" / "score_affiliations.py", gold, predicted], check=True)


def words(affiliation):
    return set(re.findall(r"[^\W\d]+", (affiliation or "").casefold()))


def score_bylines(documents):
    right = made = wanted = 0
    for document in documents:
        structure = tuple(element for element in document.structure if element.kind != "byline")  # as if only printed
        read_names = read_anew(replace(document, structure=structure)).names
        for marked, read in zip(document.names, read_names, strict=True):
            if marked.affiliation:
                wanted += 1
                made += bool(read.affiliation)
                right += words(read.affiliation) == words(marked.affiliation)
    precision, recall, f1 = 100 * right / made, 100 * right / wanted, 200 * right / (made + wanted)
    print(f"affiliation P {precision:6.2f}  R {recall:6.2f}  F1 {f1:6.2f}  ({wanted} in gold)")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and tools/")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()
    data, finder = arguments.data, cognomen.load()
    gold = data / "corpus" / "affiliations" / f"{arguments.split}.jsonl.gz"
    print("Lists, from the text alone", flush=True)
    score_lists(data, gold, finder.pipe(cognomen.read(gold)))
    print("\nLists, given the true names", flush=True)
    score_lists(data, gold, cognomen.read_labelled(gold))

    folder = data / "corpus" / "articles"
    index = (folder / f"{arguments.split}.jsonl").read_text(encoding="utf-8").splitlines()
    started = time.process_time()
    articles = [found for line in index for found in finder.pipe(cognomen.read(folder / json.loads(line)["file"]))]
    finding = time.process_time() - started
    print(f"\nBylines of {len(articles)} articles")
    score_bylines(articles)
    print(f"The option adds {(time.process_time() - started) / finding - 1:.0%} to the CPU time of reading and finding")


if __name__ == "__main__":
    main()
