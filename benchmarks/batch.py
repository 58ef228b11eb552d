"""Time `cognomen batch` on unlabelled/homepages, and watch its workers' memory on ten times as much.

    python benchmarks/batch.py DATA [--part speed|memory] [--pages N] [--copies N]

Times are of the whole command, start-up included; the Dask cluster is already up. It needs two idle cores and Linux.
"""

import argparse
import gzip
import json
import re
import resource
import string
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import psutil

WORD_ENDING = re.compile(r"(?<=[A-Za-z][a-z]{2})(?=[a-z]{2}\b)")


@dataclass
class Run:
    seconds: float
    cpu: float
    main_cpu: float
    main_mb: float
    worker_mb: list  # the highest peak among the workers, at each moment sampled
    counts: dict
    output_mb: float


def peak_mb(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(match[1]) * 1024 / 1e6 if (match := re.search(r"VmHWM:\s*(\d+)", status)) else 0


def children_cpu():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def run(source, scratch, *options, parents=()):
    """``parents`` are the Dask workers, whose children do the work; by default the command's own do."""
    out = Path(tempfile.mkdtemp(dir=scratch))
    began, cpu = time.perf_counter(), children_cpu()
    command = [sys.executable, "-m", "cognomen", "batch", source, "-o", out, *options]
    main, main_cpu, main_mb, peaks = psutil.Popen(command, stdout=subprocess.DEVNULL), 0, 0, [0]
    while True:
        with suppress(psutil.Error, OSError):
            main_cpu, main_mb = sum(main.cpu_times()[:2]), max(main_mb, peak_mb(main))
            peaks.append(
                max(peaks[-1], 0, *(peak_mb(child) for each in parents or [main] for child in each.children()))
            )
        with suppress(psutil.TimeoutExpired):
            if main.wait(0.5):
                raise SystemExit(f"the batch failed: {command}")
            break
    seconds, counts = time.perf_counter() - began, json.loads((out / "manifest.json").read_text())["counts"]
    output_mb = sum(part.stat().st_size for part in out.glob("part-*")) / 1e6
    return Run(seconds, children_cpu() - cpu, main_cpu, main_mb, peaks, counts, output_mb)


@contextmanager
def cluster(scratch):
    from distributed import Client

    address_file = scratch / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    commands = [["distributed.cli.dask_scheduler", "--port", "0"]]
    commands += [["distributed.cli.dask_worker", "--nthreads", "1", "--no-nanny"]] * 2
    processes = [
        psutil.Popen([sys.executable, "-m", *each, *local, "--scheduler-file", address_file], stderr=subprocess.DEVNULL)
        for each in commands
    ]
    try:
        with Client(scheduler_file=address_file, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def show(title, result):
    rate = result.counts["documents"] / result.seconds
    print(f"{title}: {result.seconds:.1f} s, {rate:.0f} pages/s; {result.cpu:.1f} CPU s,", end=" ")
    print(f"{result.main_cpu:.1f} in the main process; peak MB: worker {result.worker_mb[-1]:.0f},", end=" ")
    print(f"main {result.main_mb:.0f}", flush=True)


def speed(source, scratch):
    one, two = (run(source, scratch, "--workers", workers) for workers in "12")
    show("1 worker", one)
    show("2 workers", two)
    with cluster(scratch) as (address, processes):

        def cpu():
            return sum(sum(process.cpu_times()[:4]) for process in processes)

        before = cpu()
        dask = run(source, scratch, "--scheduler", address, parents=processes[1:])
        dask.cpu += cpu() - before
        show("Dask, 2 workers", dask)
        print(f"  each Dask worker itself: {max(map(peak_mb, processes[1:])):.0f} MB more")
    if not one.counts == two.counts == dask.counts:
        raise SystemExit("the three runs disagree")
    print(f"2 workers against 1: {one.seconds / two.seconds:.2f} times as fast")
    print(f"Dask against the local pool: {dask.seconds / two.seconds - 1:+.1%} time")
    scale = 1e6 / two.counts["documents"]
    print(f"a million such pages: {two.cpu * scale / 3600:.1f} CPU hours,", end=" ")
    print(f"{two.seconds * scale / 3600:.1f} hours on 2 workers, {two.output_mb * scale / 1000:.1f} GB of JSON Lines")


def memory(pages, copies, scratch):
    """Each further copy has two letters of its own inside every word of five letters or more."""
    source, vocabulary, sizes = scratch / "copies.jsonl", set(), []
    with source.open("w") as out:
        for copy in range(copies):
            mark = string.ascii_lowercase[copy // 5 % 26] + "aeiou"[copy % 5] if copy else ""
            for page in pages:
                text = WORD_ENDING.sub(mark, page["text"])
                vocabulary.update(text.split())
                out.write(json.dumps({"id": f"{copy}/{page['id']}", "text": text}) + "\n")
            sizes.append(len(vocabulary))
    print(f"{copies} copies: the vocabulary grows from {sizes[0]:,} to {sizes[-1]:,} words", flush=True)
    result = run(source, scratch, "--workers", "2")
    show("2 workers", result)
    peaks = (f"{result.worker_mb[(len(result.worker_mb) - 1) * part // 10]:.0f}" for part in (1, 2, 5, 10))
    print(f"a worker's peak after 10%, 20%, 50% and all of the time: {', '.join(peaks)} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with corpus/")
    parser.add_argument("--part", choices=["speed", "memory"], help="run only this")
    parser.add_argument("--pages", type=int, help="use only the first N pages")
    parser.add_argument("--copies", type=int, default=10, help="for the memory part")
    options = parser.parse_args()
    with gzip.open(options.data / "corpus" / "unlabelled" / "homepages.jsonl.gz") as file:
        lines = list(islice(file, options.pages))
    pages = list(map(json.loads, lines))
    print(f"{len(pages):,} pages, {sum(len(page['text'].split()) for page in pages):,} words")
    with tempfile.TemporaryDirectory() as scratch:
        if options.part != "memory":
            (source := Path(scratch, "homepages.jsonl.gz")).write_bytes(gzip.compress(b"".join(lines), 6))
            speed(source, Path(scratch))
        if options.part != "speed":
            memory(pages, options.copies, Path(scratch))


if __name__ == "__main__":
    main()
