"""How many cells of real author columns come out wholly right, and how well `check` tells the others.

python benchmarks/catalogues.py DATA [--split test] [--model DIR] [--mixed] [--errors]
python benchmarks/catalogues.py DATA --cross-validate      choose the risk above which a name is a doubt

Each kind of cell is saved as a CSV file of its own and read as `cognomen find --column` reads it.
"""

import argparse
import csv
import random
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path
from statistics import mean

import numpy as np

import cognomen
from cognomen import pipeline
from cognomen.columns.conventions import usual_shapes
from cognomen.columns.doubts import risk_of
from cognomen.doubts import reading_doubt
from cognomen.evaluation.scores import evaluate_document
from cognomen.readers import Reading
from cognomen.terminal import aligned

FOLDS = 5
MOST_MARKED = 0.105  # of the right cells, so that 12% holds on cells that the model has not learnt from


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


def risks(pairs):
    """For each cell of a column: its fold, whether it is wrong, and its names' highest risk, or infinity if it has a
    doubt of another kind.
    """
    shapes = usual_shapes([name for _, row in pairs[:: len(pairs) // 300 + 1] for name in row.names])
    for cell, row in pairs:
        by_risk = {reading_doubt(row.text, name, 1 - name.confidence) for name in row.names}
        risk = max((risk_of(name, shapes, is_alone=len(row.names) == 1) for name in row.names), default=0)
        fold = zlib.crc32(cell.id.encode()) % FOLDS
        yield fold, not is_right(cell, row), risk if by_risk.issuperset(row.doubts) else np.inf


def cross_validate(columns):
    fold, wrong, risk = map(np.array, zip(*(cell for pairs in columns for cell in risks(pairs)), strict=True))

    def threshold(among):
        return np.quantile(risk[among & ~wrong], 1 - MOST_MARKED, method="higher")

    marked = risk > np.array([threshold(fold != one) for one in range(FOLDS)])[fold]
    print(
        f"held out: {marked[wrong].mean():.1%} of {wrong.sum()} wrong cells, {marked[~wrong].mean():.1%} of the right"
    )
    print(f"chosen on all: MOST_RISK = {threshold(fold >= 0):.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/")
    parser.add_argument("--split", default="dev")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--mixed", action="store_true", help="shuffle all the kinds into one column")
    parser.add_argument("--errors", action="store_true", help="print the wrong cells")
    parser.add_argument("--cross-validate", action="store_true", help="on train and dev")
    arguments = parser.parse_args()
    finder, folder = cognomen.load(arguments.model), arguments.data / "corpus" / "catalogues"
    splits = ["train", "dev"] if arguments.cross_validate else [arguments.split]
    cells = [cell for split in splits for cell in cognomen.read_labelled(folder / f"{split}.jsonl.gz")]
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
    if arguments.cross_validate:
        return cross_validate(kinds.values())
    header = ["kind", "cells", "% right", "wrong", "% of wrong checked", "% of right checked"]
    lines = [line(kind, pairs) for kind, pairs in sorted(kinds.items())]
    print(aligned([header, *lines, line("all", [pair for pairs in kinds.values() for pair in pairs])]), end="")
    print(f"mean over kinds: {mean(mean(is_right(*pair) for pair in pairs) for pairs in kinds.values()):.1%}")


if __name__ == "__main__":
    main()
