"""How often our Initials equal NLM's, given NLM's own ForeName, and what each difference is.

python benchmarks/initials.py DATA
"""

import argparse
import re
from pathlib import Path

from Bio import Medline

from cognomen.names import nlm
from cognomen.readers.xml import parse_xml


def reason(ours, theirs):
    if ours.startswith(theirs) and len(theirs) == 1:
        return "NLM gave only the first initial, against its own rule"
    if theirs.startswith(ours):
        return "NLM kept more initials, as it does when the publisher supplies them"
    return "unexplained"


def report(title, people):
    """``people`` are last name, fore name and NLM's initials."""
    compared = [(last, fore, nlm.initials(nlm.fore_name(fore)), theirs) for last, fore, theirs in people]
    different = [row for row in compared if row[2] != row[3]]
    same = len(people) - len(different)
    print(f"{title}: {same:,} of {len(people):,} equal ({100 * same / len(people):.2f}%)")
    for last, fore, ours, theirs in different:
        print(f"  {last}, {fore}: ours {ours}, NLM's {theirs}; {reason(ours, theirs)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds samples/")
    folder = parser.parse_args().data / "samples" / "pubmed"
    root = parse_xml((folder / "25581431.xml").read_bytes(), "25581431.xml")
    tags = ("LastName", "ForeName", "Initials")
    report("25581431.xml", [[one.findtext(tag, "") for tag in tags] for one in root.iter("Investigator")])

    people = []
    with (folder / "investigators.medline.txt").open(encoding="utf-8") as file:
        for record in Medline.parse(file):
            for pair in zip(record.get("FIR", []), record.get("IR", []), strict=True):
                full, short = (re.sub(r" (?:Jr|Sr|\d\w\w)$", "", form) for form in pair)
                last, _, fore = full.partition(", ")
                people.append((last, fore, short.removeprefix(last).strip()))
    report("investigators.medline.txt", people)


if __name__ == "__main__":
    main()
