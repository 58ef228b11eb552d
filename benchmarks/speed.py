"""Speed and memory of the bundled model, beside spaCy's recogniser and nameparser, in one run on one thread.

python benchmarks/speed.py TEXTS [--every N] [--data DATA] [--peers en_core_web_sm ...] [--plot FILE]

TEXTS is any file or folder that cognomen reads; the names to parse are those found in it. With DATA, the peers are
also scored on its homepages. The spaCy pipelines must be importable; conda-forge has them as spacy-model-NAME. Run it
on an idle machine.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import argparse
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import nameparser
from bundled import headline, print_table, split_file
from meter import metered

import cognomen

PASSES = 3
TRANSFORMER_SAMPLE = 20  # a transformer is timed on every twentieth page
NAMES = 3000


def seconds(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Each job's median CPU time. They take turns, so that a change in the machine's speed meets all alike."""
    times = {label: [] for label in jobs}
    for _ in range(PASSES):
        for label, job in jobs.items():
            began = time.process_time()
            job()
            times[label].append(time.process_time() - began)
    return {label: statistics.median(own) for label, own in times.items()}


def recogniser(peer: str) -> Callable[[list[str]], object]:
    if "/" in peer:
        from transformers import pipeline

        return pipeline("ner", peer, aggregation_strategy="first", stride=64)
    import spacy

    nlp = spacy.load(peer)
    nlp.select_pipes(enable=["transformer", "ner"] if "transformer" in nlp.pipe_names else ["ner"])
    return lambda texts: list(nlp.pipe(texts, batch_size=16))


def finding(finder: cognomen.Finder, texts: list[str], peers: list[str]) -> dict[str, float]:
    """Words per CPU second from raw text to names. Nothing is cached between passes."""
    samples = {"cognomen": texts} | {peer: texts[:: TRANSFORMER_SAMPLE if "/" in peer else 1] for peer in peers}
    tools = {"cognomen": lambda sample: list(finder.pipe(sample))} | {peer: recogniser(peer) for peer in peers}
    spent = seconds({label: partial(tools[label], sample) for label, sample in samples.items()})
    speeds = {label: sum(len(text.split()) for text in samples[label]) / spent[label] for label in samples}
    base = speeds[peers[0] if peers else "cognomen"]
    print_table(["model", "words per CPU second", "ratio"], [[k, f"{v:,.0f}", v / base] for k, v in speeds.items()])
    return speeds


def parsing(finder: cognomen.Finder, texts: list[str]) -> None:
    names = list(dict.fromkeys(name.text for document in finder.pipe(texts) for name in document.names))[:NAMES]
    spent = seconds(
        {
            "nameparser": lambda: [nameparser.parse(name) for name in names],
            "parse_all": lambda: list(finder.parse_all(names)),
            "parse": lambda: [finder.parse(name) for name in names],
        }
    )
    rows = [[label, f"{1e6 * own / len(names):,.0f}", spent["nameparser"] / own] for label, own in spent.items()]
    print_table([f"{len(names):,} distinct names", "microseconds a name", "names a second, against nameparser"], rows)


def homepages_f1(finder: cognomen.Finder, data: Path, peer: str, folder: Path) -> float:
    test, found = split_file(data, "homepages", "test"), folder / "found.jsonl"
    gold = cognomen.read_labelled(test)
    if peer == "cognomen":
        return headline(cognomen.evaluate(gold, finder.pipe(gold)))
    command = [sys.executable, data / "tools" / "peers.py", peer, test]
    found.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    report = subprocess.run([sys.executable, data / "tools" / "score.py", test, found], capture_output=True, text=True)
    return float(re.search(r"parts .* F1 +([\d.]+)", report.stdout)[1])


def one_page(text: str, folder: Path) -> None:
    (folder / "page.txt").write_text(text, encoding="utf-8")
    runs = [metered("find", folder / "page.txt") for _ in range(5)]
    spent, megabytes = statistics.median(run.seconds for run in runs), statistics.median(run.megabytes for run in runs)
    print(f"cognomen find on one page of {len(text.split())} words: {spent:.2f} s, {megabytes:.0f} MB\n")


def scaling(finder: cognomen.Finder, texts: list[str]) -> None:
    rng = random.Random(0)
    givens = ["Maria", "Peter K.", "Yuki", "Fatima", "J.", "Lars", "Ana", "T. R."]
    lasts = ["Okoro", "Lindgren", "Tanaka", "Moreau", "van Dijk", "Novak", "Singh", "O'Hara", "Ferreira"]
    people = [f"{rng.choice(givens)} {rng.choice(lasts)}" for _ in range(10_000)]
    line = " ".join(" ".join(texts).split()) + " "
    line *= 1 + 5_000_000 // len(line)
    rows = []
    for label, text, expected in (
        ("1,000 names in a paragraph", ", ".join(people[:1000]), people[:1000]),
        ("10,000 names in a paragraph", ", ".join(people), people),
        ("0.5 MB on one line", line[:500_000], None),
        ("5 MB on one line", line[:5_000_000], None),
    ):
        began = time.process_time()
        found = [name.text for name in finder.find(text)]
        exact = "" if expected is None else "yes" if found == expected else "no"
        rows.append([label, time.process_time() - began, len(found), exact])
    print_table(["input", "CPU seconds", "names found", "each exactly once"], rows)


def plot(points: dict[str, tuple], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for name, (speed, f1) in points.items():
        axes.plot(speed, f1, "o", markersize=9, color="#1f4e9c" if name == "cognomen" else "#777777")
        axes.annotate(name, (speed, f1), (0, -17), textcoords="offset points", ha="center")
    axes.set(xscale="log", ylim=(45, 102), xlabel="words per CPU second", ylabel="parts F1 on homepages")
    axes.margins(x=0.22)
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth document")
    parser.add_argument("--peers", nargs="*", default=["en_core_web_sm"], help="ratios are to the first")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--plot", type=Path, help="needs --data")
    options = parser.parse_args()
    finder, texts = (
        cognomen.load(),
        [page.text for page in islice(cognomen.read(options.texts), 0, None, options.every)],
    )
    with tempfile.TemporaryDirectory() as folder:
        one_page(sorted(texts, key=len)[len(texts) * 9 // 10], Path(folder))
        scaling(finder, texts)
        parsing(finder, texts)
        speeds = finding(finder, texts, options.peers)
        if options.data:
            scores = {label: homepages_f1(finder, options.data, label, Path(folder)) for label in speeds}
            print_table(["model", "homepages parts F1"], [[label, score] for label, score in scores.items()])
            if options.plot:
                plot({label: (speeds[label], score) for label, score in scores.items()}, options.plot)


if __name__ == "__main__":
    main()
