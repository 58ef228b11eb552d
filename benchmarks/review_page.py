"""How fast the review page opens a list of 2,000 names, and answers a key, in headless Chromium.

python benchmarks/review_page.py DATA [--names N] [--rounds N]

The list is the investigator lists of DATA/corpus/investigators, end to end. Run it on an idle machine.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from cognomen.corpus import read_labelled

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from serving import NO_BROWSER, Server, launch_browser

# An action's keys are timed; those after the bar only set things back.
ACTIONS = {
    "accept": "Enter |",
    "skip": "n |",
    "next row": "ArrowDown |",
    "swap": "x | z",
    "delete, undo, redo": "d z y | z",
    "split (asks the model)": "s s | z",
    "swap the whole list": "Shift+X z |",
    "mask": "m m |",
    "investigators only": "v v |",
    "sort": "o o |",
}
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
    setTimeout(() => resolve(null), 5000);
  });
}, true);
window.opened = new Promise((resolve) => {
  const done = () => resolve(performance.now());
  const look = () => (document.querySelector("#text .current") ? afterPaint(done) : setTimeout(look, 5));
  look();
});
"""


def long_list(data: Path, names: int) -> str:
    texts = []
    for document in read_labelled(data / "corpus/investigators/train.jsonl.gz"):
        texts.append(document.text)
        names -= len(document.names)
        if names <= 0:
            break
    return "\n\n".join(texts)


def time_keys(page, rounds: int) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def press(key: str) -> tuple[float | None, float]:
        before = cpu_ms()
        page.keyboard.press(key)
        return page.evaluate("window.answered"), cpu_ms() - before

    print(f"{'key to painted answer, ms':<28}{'median':>8}{'worst':>8}{'page CPU':>10}")
    for action, keys in ACTIONS.items():
        timed, restoring = (part.split() for part in keys.split("|"))
        samples = []
        for _ in range(rounds):
            # A name of three words can be split and swapped.
            while page.locator("#words .word").count() < 3:
                press("n")
            samples += [press(key) for key in timed]
            for key in restoring:
                press(key)
        waits, cpu = zip(*samples, strict=True)
        if None in waits:
            sys.exit(f"{action}: the page did not answer")
        print(f"{action:<28}{statistics.median(waits):>8.0f}{max(waits):>8.0f}{statistics.median(cpu):>10.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--names", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=10)
    arguments = parser.parse_args()
    text = long_list(arguments.data, arguments.names)
    with tempfile.TemporaryDirectory() as store, Server(store) as server, sync_playwright() as playwright:
        browser = launch_browser(playwright) or sys.exit(NO_BROWSER)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(STOPWATCH)
        page.goto(server.url)
        page.wait_for_selector("#home")
        began = time.perf_counter()
        page.set_input_files("#files", {"name": "list.txt", "mimeType": "text/plain", "buffer": text.encode()})
        page.evaluate("window.opened")
        uploaded = time.perf_counter() - began
        print(f"{page.inner_text('#mentions')} in {len(text):,} characters")
        print(f"from choosing the file to the painted list: {uploaded:.2f} s")
        openings = []
        for _ in range(3):
            page.wait_for_load_state("networkidle")
            page.reload()
            openings.append(page.evaluate("window.opened") / 1000)
        print(f"opening it from the store, worst of 3: {max(openings):.2f} s")
        time_keys(page, arguments.rounds)


if __name__ == "__main__":
    main()
