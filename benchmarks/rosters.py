"""Score the rosters that are found in the HTML of `lab-pages`, and time the step beside finding names.

python benchmarks/rosters.py DATA [--split dev]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cognomen
from cognomen.rosters import find_roster


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    arguments = parser.parse_args()
    gold = arguments.data / "corpus" / "lab-pages" / f"{arguments.split}.jsonl.gz"
    files = [gold.parent / page.fields["file"] for page in cognomen.read_labelled(gold)]
    finder = cognomen.load()
    find_roster(next(finder.pipe(["Ida Roe"])))  # loads both models
    pages = [page for file in files for page in cognomen.read(file)]
    start = time.process_time()
    named = list(finder.pipe(pages))
    middle = time.process_time()
    found = list(map(find_roster, named))
    names, step = middle - start, time.process_time() - middle
    members, doubts = (sum(len(getattr(page, key)) for page in found) for key in ("roster", "doubts"))
    print(f"{len(pages)} pages, {members} members, {doubts} doubts")
    print(f"CPU seconds: names {names:.2f}, layout and rosters {step:.2f} ({step / names:.2f} times)", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        cognomen.write(found, predicted := Path(folder, "predicted.jsonl"))
        subprocess.run([sys.executable, arguments.data / "tools" / "score_rosters.py", gold, predicted], check=True)


if __name__ == "__main__":
    main()
