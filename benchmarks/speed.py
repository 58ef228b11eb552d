"""Speed and memory of the bundled model, beside general name recognisers run through DATA/tools/peers.py.

python benchmarks/speed.py DATA [--peers en_core_web_sm ...] [--plot FILE]

The spaCy pipelines must be importable; conda-forge has them as spacy-model-NAME. Run it on an idle machine.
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
from dataclasses import replace
from itertools import islice
from pathlib import Path

from bundled import headline, print_table, split_file

import cognomen
from cognomen.corpus import read_labelled
from cognomen.models.bundle import open_bundle
from cognomen.models.loading import load_tagger

TRANSFORMER_SAMPLE = 20  # a transformer is timed on every twentieth page of the sample


def throughput(pages: list[cognomen.Document]) -> tuple[float, float]:
    """Words per CPU second from raw text to names, and in the networks alone. Nothing is cached between runs."""
    tagger, in_networks = load_tagger(open_bundle()), []

    def timed(network):
        def run(inputs):
            began = time.process_time()
            outputs = network(inputs)
            in_networks.append(time.process_time() - began)
            return outputs

        return run

    finder = cognomen.Finder(replace(tagger, scout=timed(tagger.scout), network=timed(tagger.network)))
    began = time.process_time()
    list(finder.pipe(page.text for page in pages))
    spent, words = time.process_time() - began, sum(len(page.text.split()) for page in pages)
    return words / spent, words / sum(in_networks)


def run_peer(data: Path, peer: str, corpus: Path, out: Path) -> float:
    with out.open("wb") as file:
        command = [sys.executable, data / "tools" / "peers.py", peer, corpus]
        done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{peer}: {done.stderr.splitlines()[-1]}\nInstall it, or leave it out of --peers.")
    return float(re.search(r"(\d+) words per CPU second", done.stderr)[1])


def against_peers(data: Path, pages: list[cognomen.Document], peers: list[str], folder: Path) -> dict[str, tuple]:
    test = split_file(data, "homepages", "test")
    gold = read_labelled(test)
    whole, networks = map(statistics.median, zip(*(throughput(pages) for _ in range(3)), strict=True))
    points = {"cognomen": (whole, headline(cognomen.evaluate(gold, cognomen.load().pipe(gold))))}
    for peer in peers:
        cognomen.write(pages[:: TRANSFORMER_SAMPLE if "/" in peer else 1], folder / "pages.jsonl")
        speed = run_peer(data, peer, folder / "pages.jsonl", folder / "found.jsonl")
        run_peer(data, peer, test, folder / "found.jsonl")
        points[peer] = (speed, reference_f1(data, test, folder / "found.jsonl"))
    base = points[peers[0]][0] if peers else whole
    rows = [[name, f"{speed:,.0f}", speed / base, f1] for name, (speed, f1) in points.items()]
    rows.insert(1, ["its networks alone", f"{networks:,.0f}", networks / base, ""])
    print_table(["model", "words per CPU second", "ratio", "homepages parts F1"], rows)
    return points


def reference_f1(data: Path, gold: Path, found: Path) -> float:
    report = subprocess.run([sys.executable, data / "tools" / "score.py", gold, found], capture_output=True, text=True)
    return float(re.search(r"parts .* F1 +([\d.]+)", report.stdout)[1])


def one_page(page: cognomen.Document, folder: Path) -> None:
    # A child's peak memory starts at its parent's, so a small interpreter stands between.
    measure = (
        "import resource, subprocess, sys, time; began = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    (folder / "page.txt").write_text(page.text, encoding="utf-8")
    command = [sys.executable, "-c", measure, sys.executable, "-m", "cognomen", "find", folder / "page.txt"]
    runs = [map(float, subprocess.run(command, capture_output=True, check=True).stdout.split()) for _ in range(5)]
    seconds, megabytes = map(statistics.median, zip(*runs, strict=True))
    print(f"cognomen find on one page of {len(page.text.split())} words: {seconds:.2f} s, {megabytes:.0f} MB\n")


def scaling(pages: list[cognomen.Document]) -> None:
    finder, dice = cognomen.load(), random.Random(0)
    givens = ["Maria", "Peter K.", "Yuki", "Fatima", "J.", "Lars", "Ana", "T. R."]
    lasts = ["Okoro", "Lindgren", "Tanaka", "Moreau", "van Dijk", "Novak", "Singh", "O'Hara", "Ferreira"]
    people = [f"{dice.choice(givens)} {dice.choice(lasts)}" for _ in range(10_000)]
    line = " ".join(" ".join(page.text for page in pages * 4).split())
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
    parser.add_argument("data", type=Path)
    parser.add_argument("--peers", nargs="*", default=["en_core_web_sm"], help="ratios are to the first")
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    pages = list(islice(cognomen.read(arguments.data / "corpus" / "unlabelled" / "homepages.jsonl.gz"), 0, None, 12))
    with tempfile.TemporaryDirectory() as folder:
        one_page(sorted(pages, key=lambda page: len(page.text))[len(pages) * 9 // 10], Path(folder))
        scaling(pages)
        points = against_peers(arguments.data, pages, arguments.peers, Path(folder))
    if arguments.plot:
        plot(points, arguments.plot)


if __name__ == "__main__":
    main()
