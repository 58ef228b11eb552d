"""Score who is who in `cognomen network`, from the text alone.

    python benchmarks/network.py DATA [--split dev] [--part people|initials] [--min-confidence P ...]

The scorer is DATA/tools/score_people.py. "initials" first cuts every given name in the text.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import cognomen
from cognomen.network.building import Linking


def records(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def found_in(gold):
    return list(cognomen.load().pipe(cognomen.Document(record["text"], record["id"]) for record in gold))


def scores(data, tool, gold, predicted, *selections):
    """Run one of the reference scorers, once for each selection of ids."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, "gold.jsonl"), Path(folder, "predicted.jsonl")]
        for file, content in zip(files, (gold, predicted), strict=True):
            file.write_text("".join(json.dumps(record) + "\n" for record in content))
        command = [sys.executable, data / "tools" / f"{tool}.py", *files, "--json", "--only"]
        return [json.loads(subprocess.check_output([*command, only])) for only in selections]


def figures(row):
    return "{precision:.1f} / {recall:.1f} / {f1:.1f}".format(**row)


def in_initials(record):
    """The reference with "Jean-Pierre Marc Doe" printed as "J.-P. M. Doe". Only spans are kept of its names."""
    source, text, position, names = record["text"], "", 0, []
    for name in record["names"]:
        text += source[position : name["start"]]
        start, position = len(text), name["start"]
        for first, last, role in name["parts"]:
            part = source[first:last]
            if role == "given" and not part.isupper():
                part = re.sub(r"([^\W\d_])[^\s.-]*\.?", lambda word: f"{word[1].upper()}.", part)
            text += source[position:first] + part
            position = last + (part.endswith(".") and source.startswith(".", last))
        names.append({"start": start, "end": len(text)} | ({"person": name["person"]} if "person" in name else {}))
    return {"id": record["id"], "text": text + source[position:], "names": names}


def score_people(data, split, confidences, *, initials):
    gold = records(data / "corpus" / "identities" / f"{split}.jsonl.gz")
    gold = list(map(in_initials, gold)) if initials else gold
    references = found_in(gold)
    for confidence in confidences:
        predicted = cognomen.build_network(references, min_confidence=confidence).mentions()
        whole, openreview, acl = scores(data, "score_people", gold, predicted, "", "openreview", "/acl/")
        print(f"identities {split}{', initials only' if initials else ''}, --min-confidence {confidence}, P / R / F1")
        print(f"  B-cubed {figures(whole['b-cubed'])}; openreview pairwise {figures(openreview['pairwise'])}", end="; ")
        print(f"acl B-cubed {figures(acl['b-cubed'])}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with corpus/ and tools/")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--part", choices=["people", "initials"])
    parser.add_argument("--min-confidence", type=float, nargs="+", default=[Linking().min_confidence])
    options = parser.parse_args()
    for part in ("people", "initials"):
        if options.part in (None, part):
            score_people(options.data, options.split, options.min_confidence, initials=part == "initials")


if __name__ == "__main__":
    main()
