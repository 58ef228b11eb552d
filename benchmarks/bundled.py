"""What the benchmarks of the bundled model share: the corpus sets, and how each is predicted and scored."""

import argparse
from dataclasses import replace
from pathlib import Path

from cognomen import Document, Evaluation, Finder, read_labelled

SETS = (
    "homepages",
    "lab-pages",
    "investigators",
    "references",
    "citation-styles",
    "authors",
    "acknowledgements",
    "faculty",
    "prose",
    "conll2003",
    "names",
    "hard-cases",
    "catalogues",
    "world-names",
    "world-text",
)
PARSED = ("names", "world-names")


def arguments(description: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model", type=Path)
    return parser.parse_args()


def split_file(data: Path, name: str, split: str) -> Path:
    """``hard-cases`` has a dev split only."""
    return data / "corpus" / name / ("dev.jsonl" if name == "hard-cases" else f"{split}.jsonl.gz")


def gold_and_found(finder: Finder, data: Path, name: str, split: str) -> tuple[list[Document], list[Document]]:
    gold = read_labelled(split_file(data, name, split))
    if name not in PARSED:
        return gold, list(finder.pipe(gold))
    parsed = finder.parse_all(document.text for document in gold)
    return gold, [replace(document, names=(one,) if one else ()) for document, one in zip(gold, parsed, strict=True)]


def headline(result: Evaluation) -> float:
    """Parts F1, or name F1 where a set has no parts."""
    return (result.parts if result.parts.gold else result.name).f1


def print_table(header: list[str], rows: list[list[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
    print(flush=True)
