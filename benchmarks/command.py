"""The whole command, from files to JSON Lines with its start-up, beside spaCy's recogniser on the bare text.

python benchmarks/command.py FOLDER... [--earlier SRC]

SRC is the src folder of an earlier release, which is then timed in the same run. Figures are medians of CPU time on
one thread. Run it on an idle machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

from bundled import print_table
from meter import metered
from speed import PASSES, recogniser

import cognomen

PEER, PEER_SAMPLE = "en_core_web_sm", 2  # it is timed once, on every second page
PIPE = """import cognomen, json, sys, time
finder, texts = cognomen.load(), json.load(sys.stdin)
began = time.process_time()
list(finder.pipe(texts))
print(time.process_time() - began)
"""


def one_pass(folders: list[Path], texts: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        whole = metered("find", *folders, "-o", Path(scratch) / "names.jsonl").cpu
    piped = subprocess.run([sys.executable, "-c", PIPE], input=json.dumps(texts), capture_output=True, text=True)
    piped.check_returncode()
    starts = {flag: metered(flag).cpu for flag in ("--version", "--help")}
    return {"find, from the files": whole, "pipe, on their text": float(piped.stdout), **starts}


def peer_seconds(texts: list[str]) -> float:
    recognise, sample = recogniser(PEER), texts[::PEER_SAMPLE]
    began = time.process_time()
    recognise(sample)
    return (time.process_time() - began) * words(texts) / words(sample)


def words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--earlier", type=Path)
    options = parser.parse_args()
    texts = [page.text for folder in options.folders for page in cognomen.read(folder)]
    releases = {"now": Path(cognomen.__file__).parents[1]} | ({"earlier": options.earlier} if options.earlier else {})
    times = defaultdict(lambda: defaultdict(list))
    for _ in range(PASSES):
        for release, source in releases.items():
            with patch.dict(os.environ, PYTHONPATH=str(source)):
                for job, seconds in one_pass(options.folders, texts).items():
                    times[job][release].append(seconds)
    medians = {job: [statistics.median(own[release]) for release in releases] for job, own in times.items()}
    peer = peer_seconds(texts)
    print(f"{len(texts)} pages of {words(texts):,} words, for which {PEER} takes {peer:.1f} s\n")
    print_table(["CPU seconds", *releases], [[job, *own] for job, own in medians.items()])
    ratios = [[job, *(peer / seconds for seconds in own)] for job, own in medians.items() if not job.startswith("--")]
    print_table([f"times as fast as {PEER}", *releases], ratios)


if __name__ == "__main__":
    main()
