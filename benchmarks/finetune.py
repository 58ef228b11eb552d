"""What ``cognomen train default --from bundled`` gains on a new kind of page, and what it loses elsewhere.

python benchmarks/finetune.py DATA

Newswire stands in for the new kind: the bundled model has never seen it. The tuned model is thrown away.
"""

import sys
import tempfile
import time
from pathlib import Path

from bundled import gold_and_found, headline, print_table, split_file

import cognomen
from cognomen.training.default.recipe import train_on_files

PAGES = 100


def main() -> None:
    data = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        articles = cognomen.read_labelled(split_file(data, "conll2003", "train"))
        corrections = articles[:: len(articles) // PAGES][:PAGES]
        cognomen.write(corrections, folder / "corrections.jsonl")
        began = time.process_time()
        train_on_files([folder / "corrections.jsonl"], [], folder / "model", start="bundled")
        names = sum(len(document.names) for document in corrections)
        print(f"{PAGES} articles with {names} names: {time.process_time() - began:.0f} CPU seconds\n")
        finders = cognomen.load(), cognomen.load(folder / "model")
    rows = [
        [name, *(headline(cognomen.evaluate(*gold_and_found(finder, data, name, "dev"))) for finder in finders)]
        for name in ("conll2003", "homepages", "investigators", "citation-styles", "faculty", "prose")
    ]
    print_table(["dev F1", "bundled", "fine-tuned"], rows)


if __name__ == "__main__":
    main()
