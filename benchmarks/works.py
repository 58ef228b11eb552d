"""Score the works that are found from the text alone, and time the step beside finding names.

    python benchmarks/works.py DATA [--split dev] [--part citations|pages|cost]

References are scored by DATA/tools/score_citations.py, and homepages by score_works.py, whose labels count a volume's
editors as its authors.
"""

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import cognomen
from cognomen.works import find_works

TIMED_SHARE = 10  # one page in so many


def texts(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [cognomen.Document(record["text"], record["id"]) for record in map(json.loads, lines)]


def prediction(document):
    names = [{"start": name.start, "end": name.end} for name in document.names]
    for number, work in enumerate(document.works):
        for index in work.authors or (() if work.venue else work.editors):
            names[index]["work"] = number
    fields = ("title", "year", "venue", "doi", "authors")
    works = [{field: getattr(work, field) for field in fields} for work in document.works]
    return {"id": document.id, "names": names, "works": works}


def score(data, corpus, split):
    gold = data / "corpus" / corpus / f"{split}.jsonl.gz"
    found = map(find_works, cognomen.load().pipe(texts(gold)))
    print(f"{corpus} {split}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        predicted = Path(folder, "predicted.jsonl")
        predicted.write_text("".join(json.dumps(prediction(document)) + "\n" for document in found))
        subprocess.run([sys.executable, data / "tools" / f"score_{corpus}.py", gold, predicted], check=True)


def cost(data):
    pages = list(islice(texts(data / "corpus" / "unlabelled" / "homepages.jsonl.gz"), 0, None, TIMED_SHARE))
    finder = cognomen.load()
    find_works(next(finder.pipe(pages[:1])))  # loads both models
    start = time.process_time()
    named = list(finder.pipe(pages))
    middle = time.process_time()
    works = sum(len(find_works(page).works) for page in named)
    names, step = middle - start, time.process_time() - middle
    print(
        f"{len(pages)} homepages, CPU seconds: names {names:.1f}, {works} works {step:.1f} ({step / names:.2f} times)"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with corpus/ and tools/")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--part", choices=["citations", "pages", "cost"])
    options = parser.parse_args()
    for part, corpus in (("citations", "citations"), ("pages", "works")):
        if options.part in (None, part):
            score(options.data, corpus, options.split)
    if options.part in (None, "cost"):
        cost(options.data)


if __name__ == "__main__":
    main()
