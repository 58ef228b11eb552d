"""The HTTP API on loopback: many clients at once, the server's memory, /healthz during a large upload, and Ctrl-C.

python benchmarks/http_api.py DATA [--clients N] [--requests N] [--upload-mb MB]

Each request is one page of DATA/corpus/homepages (dev). Run it on an idle machine; it exits with 1 on any error.
"""

import argparse
import signal
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import httpx
import psutil

from cognomen import read_labelled

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from serving import Server

MEGABYTE = 1_000_000
STAGES = 4


def memory_mb(server: psutil.Process) -> float:
    """Resident memory of the server and its workers."""
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / MEGABYTE


def timed(call, *arguments, **options) -> tuple[float, bool]:
    """Milliseconds taken, and whether the request failed."""
    began = time.perf_counter()
    try:
        failed = call(*arguments, **options).status_code != 200
    except httpx.HTTPError:
        failed = True
    return 1000 * (time.perf_counter() - began), failed


def spread(results: list[tuple[float, bool]]) -> str:
    waits = sorted(wait for wait, _ in results)
    return (
        f"errors: {sum(failed for _, failed in results)}, median {statistics.median(waits):.0f} ms, "
        f"95th percentile {waits[len(waits) * 95 // 100]:.0f} ms, worst {waits[-1]:.0f} ms"
    )


def many_clients(client: httpx.Client, server: psutil.Process, pages: list[str], clients: int, requests: int) -> bool:
    results, memory, texts = [], [], cycle(pages)
    began = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        for _ in range(STAGES):
            stage = islice(texts, requests // STAGES)
            results += pool.map(lambda text: timed(client.post, "/v1/find", json={"text": text}), stage)
            memory.append(f"{memory_mb(server):.0f}")
    rate, words = len(results) / (time.perf_counter() - began), statistics.mean(len(page.split()) for page in pages)
    print(f"{clients} clients, {len(results):,} requests of {words:.0f} words on average: {rate:.0f} a second")
    print(f"  {spread(results)}\n  memory after each quarter: {', '.join(memory)} MB")
    return any(failed for _, failed in results)


def large_upload(client: httpx.Client, server: psutil.Process, pages: list[str], megabytes: float) -> bool:
    text, size = "\n".join(pages).encode(), int(megabytes * MEGABYTE)
    content = (text * (size // len(text) + 1))[:size].rpartition(b"\n")[0]
    checks, peak = [], 0.0
    with ThreadPoolExecutor(1) as pool:
        upload = pool.submit(timed, client.post, "/v1/find/file", files={"file": ("pages.txt", content)})
        while not upload.done():
            checks.append(timed(client.get, "/healthz"))
            peak = max(peak, memory_mb(server))
            time.sleep(0.05)
    wait, failed = upload.result()
    print(f"upload of {megabytes:g} MB: {'FAILED' if failed else 'done'} after {wait / 1000:.1f} s")
    print(f"  {len(checks)} calls of /healthz meanwhile; {spread(checks)}")
    print(f"  memory: {peak:.0f} MB at the peak, {memory_mb(server):.0f} MB afterwards")
    return failed or any(failed for _, failed in checks)


def ctrl_c(client: httpx.Client, server: psutil.Process, pages: list[str]) -> None:
    """Stop the server while both threads and the worker process are busy."""
    text = "\n".join(pages) * 10
    with ThreadPoolExecutor(8) as pool:
        for size in (len(text), *[190_000] * 7):
            pool.submit(timed, client.post, "/v1/find", json={"text": text[:size]})
        time.sleep(1)
        processes, began = [server, *server.children()], time.perf_counter()
        server.send_signal(signal.SIGINT)
        while any(map(is_running, processes)):
            time.sleep(0.01)
        print(f"Ctrl-C under load: {len(processes)} processes ended within {time.perf_counter() - began:.2f} s")


def is_running(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--requests", type=int, default=2000)
    parser.add_argument("--upload-mb", type=float, default=10)
    arguments = parser.parse_args()
    pages = [page.text for page in read_labelled(arguments.data / "corpus/homepages/dev.jsonl.gz")]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # in a background job, the server would inherit "ignore"
    with (
        tempfile.TemporaryDirectory() as store,
        Server(store) as server,
        httpx.Client(base_url=server.url, timeout=600, trust_env=False) as client,
    ):
        process = psutil.Process(server.process.pid)
        failed = many_clients(client, process, pages, arguments.clients, arguments.requests)
        failed |= large_upload(client, process, pages, arguments.upload_mb)
        ctrl_c(client, process, pages)
    sys.exit(failed)


if __name__ == "__main__":
    main()
