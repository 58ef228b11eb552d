"""How many rows of real database exports are read rightly without any option.

    python benchmarks/exports.py DATA

The answers are the exports' own cells, read by Python's csv module. A list of authors is right if it has the same
people in the same order, by their words. Springer's has no separator, and so no answer.
"""

import argparse
import csv
import re
from pathlib import Path

import cognomen

# The columns of the title, the year and the authors, and what separates those.
EXPORTS = {
    "scopus.csv": ("Title", ["Year"], "Author full names", ";"),
    "web-of-science.txt": ("TI", ["PY", "EA"], "AF", ";"),
    "pubmed.csv": ("Title", ["ShortDetails"], "Description", "[,;]"),
    "zotero.csv": ("Title", ["Publication Year"], "Author", ";"),
    "doaj.csv": ("Title", ["Date"], "Authors", r"\|"),
    "springer.csv": ("Item Title", ["Publication Year"], None, None),
}


def rows_of(path, title):
    dialect = {"delimiter": "\t", "quoting": csv.QUOTE_NONE} if path.suffix == ".txt" else {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.DictReader(file, **dialect) if row[title] != title]


def words(name):
    return sorted(re.findall(r"\w+", re.sub(r"\(.*?\)|\bet al\b", "", name)))


def has_authors(document, cell, separator):
    """PubMed has its group authors in the same cell."""
    groups = document.organisations if "," in separator else ()
    read = sorted((each for each in (*document.marked, *groups) if each.relation == "author"), key=lambda e: e.start)
    return [words(each.text) for each in read] == list(filter(None, map(words, re.split(separator, cell))))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "samples" / "exports"
    print("| export | rows | titles | years | author lists |")
    for name, (title, dates, authors, separator) in EXPORTS.items():
        pairs = list(zip(cognomen.read(folder / name), rows_of(folder / name, title), strict=True))
        titles = sum(document.record.get("title") == " ".join(row[title].split()) for document, row in pairs)
        years = sum(
            document.record.get("year") == next(filter(None, map(row.get, dates)))[-4:] for document, row in pairs
        )
        lists = sum(has_authors(document, row[authors], separator) for document, row in pairs) if authors else ""
        print(f"| {name} | {len(pairs)} | {titles} | {years} | {lists} |")


if __name__ == "__main__":
    main()
