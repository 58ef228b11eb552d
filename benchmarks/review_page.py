"""How fast the review page opens a list of 2,000 names and a table of 10,000 rows, and answers a key, in Chromium.

python benchmarks/review_page.py DATA [--only list|table] [--names N] [--rows N] [--rounds N]

The list is the investigator lists of DATA/corpus/investigators, end to end. The table has the author cells of
DATA/corpus/catalogues. Run it on an idle machine; on a busy one, only the CPU times mean anything.
"""

import argparse
import csv
import io
import os
import statistics
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from cognomen.corpus import read_labelled
from cognomen.corpus.store_format import read_entry

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from serving import NO_BROWSER, Server, launch_browser

# An action's keys are timed; those after the bar only set things back.
COMMON = {
    "accept": "Enter |",
    "skip": "n |",
    "next row": "ArrowDown |",
    "swap": "x | z",
    "delete, undo, redo": "d z y | z",
    "split (asks the model)": "s s | z",
    "mask": "m m |",
    "sort": "o o |",
    "swap the whole list": "Shift+X z |",
}
ACTIONS = {"list": COMMON | {"investigators only": "v v |"}, "table": COMMON}
# From the key's arrival to the end of the frame that shows the first change it caused.
STOPWATCH = """
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));
addEventListener("keydown", (event) => {
  if (event.key === "Shift") return;
  window.answered = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      afterPaint(() => resolve(performance.now() - event.timeStamp));
    });
    observer.observe(document.getElementById("words"), { childList: true });
    setTimeout(() => resolve(null), 60_000);
  });
}, true);
window.opened = new Promise((resolve) => {
  const done = () => resolve(performance.now());
  const look = () => document.querySelector(".piece .name") && (observer.disconnect(), afterPaint(done));
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, subtree: true });
});
"""
READ_AT = 'performance.getEntriesByType("resource").findLast(({ name }) => name.endsWith("/files")).responseEnd'


def long_list(data: Path, names: int) -> str:
    texts = []
    for document in read_labelled(data / "corpus/investigators/train.jsonl.gz"):
        texts.append(document.text)
        names -= len(document.names)
        if names <= 0:
            break
    return "\n\n".join(texts)


def long_table(data: Path, rows: int) -> str:
    cells = read_labelled(data / "corpus/catalogues/train.jsonl.gz")
    out = io.StringIO()
    lines = (
        (f"Work {number}", cell.text, 1950 + number % 70) for number, cell in enumerate(cells[:: len(cells) // rows])
    )
    csv.writer(out).writerows([("Title", "Authors", "Year"), *islice(lines, rows)])
    return out.getvalue()


def page_clock(page):
    """Return a function that gives the CPU time of the page's main thread, in milliseconds."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    return cpu_ms


def server_seconds(server: Server) -> float:
    """The CPU time of the server's own process, where Linux tells it."""
    stat = Path(f"/proc/{server.process.pid}/stat")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13] if stat.exists() else ("nan", "nan")
    return (float(user) + float(system)) / os.sysconf("SC_CLK_TCK")


def time_keys(page, actions: dict[str, str], rounds: int, cpu_ms) -> None:
    def press(key: str) -> tuple[float | None, float]:
        before = cpu_ms()
        page.keyboard.press(key)
        return page.evaluate("window.answered"), cpu_ms() - before

    print(f"{'key to painted answer, ms':<28}{'median':>8}{'worst':>8}{'page CPU':>10}")
    for action, keys in actions.items():
        timed, restoring = (part.split() for part in keys.split("|"))
        samples = []
        for _ in range(rounds):
            # A name of three words can be split and swapped.
            while page.locator("#words .word").count() < 3:
                press("ArrowDown")
            samples += [press(key) for key in timed]
            for key in restoring:
                press(key)
        waits, cpu = zip(*samples, strict=True)
        if None in waits:
            sys.exit(f"{action}: the page did not answer")
        print(f"{action:<28}{statistics.median(waits):>8.0f}{max(waits):>8.0f}{statistics.median(cpu):>10.0f}")


def measure(browser, kind: str, text: str, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as store, Server(store) as server:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(0)
        page.add_init_script(STOPWATCH)
        page.goto(server.url)
        page.wait_for_selector("#home")
        cpu_ms = page_clock(page)
        began, server_before, page_before = time.perf_counter(), server_seconds(server), cpu_ms()
        name = "table.csv" if kind == "table" else "list.txt"
        page.set_input_files("#files", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        if kind == "table":
            page.get_by_role("button", name="Read", exact=True).click()
        since_read = (page.evaluate("window.opened") - page.evaluate(READ_AT)) / 1000
        whole = time.perf_counter() - began
        cpu = f"page {(cpu_ms() - page_before) / 1000:.2f} s, server {server_seconds(server) - server_before:.2f} s"
        names = len(read_entry(Path(store, kind)).record["names"])
        print(f"\n{kind}: {names:,} names in {len(text):,} characters")
        print(f"to the painted page: {whole:.2f} s from choosing the file, {since_read:.2f} s from its being read")
        print(f"CPU meanwhile, without the worker process that reads a large file: {cpu}")
        time_keys(page, ACTIONS[kind], rounds, cpu_ms)
        page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=ACTIONS)
    parser.add_argument("--names", type=int, default=2000)
    parser.add_argument("--rows", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=10)
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        browser = launch_browser(playwright) or sys.exit(NO_BROWSER)
        if arguments.only != "table":
            measure(browser, "list", long_list(arguments.data, arguments.names), arguments.rounds)
        if arguments.only != "list":
            measure(browser, "table", long_table(arguments.data, arguments.rows), arguments.rounds)


if __name__ == "__main__":
    main()
