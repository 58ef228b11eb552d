"""How many cells of real author columns come out wholly right, and how well `check` tells the others.

python benchmarks/catalogues.py DATA [--split test] [--model DIR] [--mixed] [--errors]

Each kind of cell is saved as a CSV file of its own and read as `cognomen find --column` reads it.
"""

import argparse
import csv
import random
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

import cognomen
from cognomen import pipeline
from cognomen.evaluation.scores import evaluate_document
from cognomen.readers import Reading
from cognomen.terminal import aligned


def read_as_column(cells, finder):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "export.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("id", "authors"), *((cell.id, cell.text) for cell in cells)])
        return list(pipeline.run([str(path)], Reading(column="authors"), pipeline.Search(), finder, print))


def is_right(cell, row):
    return not evaluate_document(cell, row.names).mistakes


def percent(flags):
    return f"{100 * mean(flags):.1f}" if flags else "-"


def line(title, pairs):
    wrong = [row.check for cell, row in pairs if not is_right(cell, row)]
    right = [row.check for cell, row in pairs if is_right(cell, row)]
    share = 100 * len(right) / len(pairs)
    return [title, str(len(pairs)), f"{share:.1f}", str(len(wrong)), percent(wrong), percent(right)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/")
    parser.add_argument("--split", default="dev")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--mixed", action="store_true", help="shuffle all the kinds into one column")
    parser.add_argument("--errors", action="store_true", help="print the wrong cells")
    arguments = parser.parse_args()
    finder = cognomen.load(arguments.model)
    cells = list(cognomen.read_labelled(arguments.data / "corpus" / "catalogues" / f"{arguments.split}.jsonl.gz"))
    if arguments.mixed:
        random.Random(0).shuffle(cells)
    columns, kinds = defaultdict(list), defaultdict(list)
    for cell in cells:
        columns[arguments.mixed or cell.fields["source"]].append(cell)
    for column in columns.values():
        for cell, row in zip(column, read_as_column(column, finder), strict=True):
            kinds[cell.fields["source"]].append((cell, row))
            if arguments.errors and not is_right(cell, row):
                print(cell.fields["source"], f"check={row.check}", cell.text, [name.text for name in row.names])
    header = ["kind", "cells", "% right", "wrong", "% of wrong checked", "% of right checked"]
    lines = [line(kind, pairs) for kind, pairs in sorted(kinds.items())]
    print(aligned([header, *lines, line("all", [pair for pairs in kinds.values() for pair in pairs])]), end="")
    print(f"mean over kinds: {mean(mean(is_right(*pair) for pair in pairs) for pairs in kinds.values()):.1%}")


if __name__ == "__main__":
    main()
