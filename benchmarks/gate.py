"""Fail if the bundled model's dev scores fall below floors.json, or if our scorer and the reference one disagree.

python benchmarks/gate.py DATA [--update]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from bundled import SETS, gold_and_found, headline, split_file

import cognomen
from cognomen.evaluation.report import as_record

FLOORS = Path(__file__).with_name("floors.json")
TOLERANCE = 0.15  # processors round differently, which can turn a borderline name


def reference_scores(data: Path, name: str, found: list[cognomen.Document]) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        predicted = Path(folder) / "predicted.jsonl"
        cognomen.write(found, predicted, "jsonl")
        command = [sys.executable, data / "tools" / "score.py", split_file(data, name, "dev"), predicted, "--json"]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--update", action="store_true", help="if the gate is passed, raise the floors to the scores")
    arguments = parser.parse_args()
    finder, scores, faults = cognomen.load(), {}, []
    floors = json.loads(FLOORS.read_text())
    for name in SETS:
        gold, found = gold_and_found(finder, arguments.data, name, "dev")
        result = cognomen.evaluate(gold, found)
        scores[name] = round(headline(result), 2)
        print(f"{name:<17} {scores[name]:6.2f}  floor {floors[name]}")
        if scores[name] < floors[name] - TOLERANCE:
            faults.append(f"{name}: dev F1 fell from {floors[name]} to {scores[name]}")
        has_reference = (arguments.data / "tools" / "score.py").exists()
        if has_reference and reference_scores(arguments.data, name, found) != as_record(result):
            faults.append(f"{name}: cognomen.evaluate disagrees with tools/score.py")
    if faults:
        sys.exit("\n".join(faults))
    if arguments.update:
        FLOORS.write_text(json.dumps({name: max(scores[name], floors[name]) for name in SETS}, indent=2) + "\n")


if __name__ == "__main__":
    main()
