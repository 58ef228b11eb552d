"""Time `cognomen network` against `cognomen find` on unlabelled/homepages, on ten times as much, and on worst cases.

    python benchmarks/network_scale.py DATA [--part crawl|worst] [--pages N] [--copies N] [--found FILE]

Times are CPU seconds of whole commands, reading and writing included. The larger crawl is made of copies of the found
names. In each copy common surnames stay and get other first names, and most rare surnames change, so that the blocks of
common names grow with the crawl while most others stay small. It needs Linux.
"""

import argparse
import gzip
import json
import re
import sys
import tempfile
from collections import Counter, defaultdict
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from string import ascii_lowercase

from meter import metered

from cognomen.network.model import frequencies

COMMON_SURNAME = 20  # bearers in the register
RECURRING = 0.2  # share of surnames whose bearers are the same people in every copy
RARE_WORD = 200  # occurrences, below which a long word is respelt, so that a copy's works are new ones
LONG_WORD = re.compile(r"\b[A-Za-z][a-z]{6,}\b")
PLAIN_NAME = re.compile(r"\b[A-Z][a-z]+\b")


def timed(title, *arguments):
    """Run the command, print what it cost, and return its CPU seconds."""
    run = metered(*arguments)
    sys.stderr.write(run.stderr)
    printed = run.stdout.partition("; open")[0]
    print(f"{title}: {run.cpu:.1f} s, {run.megabytes:,.0f} MB; {printed}".rstrip("; "), flush=True)
    return run.cpu


def respelt(word, copy):
    return word[:2] + "".join(ascii_lowercase[(ord(letter) + copy) % 26] for letter in word[2:4]) + word[4:]


def copies(pages, count):
    """Yield the pages and varied copies of them. Every word keeps its length, so the offsets hold."""
    words = Counter(word for page in pages for word in LONG_WORD.findall(page["text"]))
    first_names = defaultdict(list)
    for first in sorted(name["first"] for page in pages for name in page["names"] if name["first"]):
        if PLAIN_NAME.fullmatch(first):
            first_names[first[0], len(first)].append(first)

    @cache
    def varied(word, role, surname, copy):
        if Random(surname).random() < RECURRING:
            return word
        if role != "last":
            return Random(f"{word} {surname} {copy}").choice(first_names[word[0], len(word)] or [word])
        return word if frequencies().surnames.get(word.lower(), 0) >= COMMON_SURNAME else respelt(word, copy)

    yield from pages
    for copy in range(1, count):
        for page in pages:
            source = page["text"]
            text = list(LONG_WORD.sub(lambda w, n=copy: respelt(w[0], n) if words[w[0]] < RARE_WORD else w[0], source))
            for name in page["names"]:
                for start, end, role in name.get("parts", ()):
                    for word in PLAIN_NAME.finditer(source, start, end):
                        text[word.start() : word.end()] = varied(word[0], role, name["last"] or "", copy)
            yield page | {"id": f"copy{copy}/{page['id']}", "text": "".join(text)}


def write(path, records):
    with path.open("w") as out:
        out.writelines(json.dumps(record) + "\n" for record in records)
    return path


def crawl(options, folder):
    found, finding = options.found or folder / "found.jsonl", None
    if not options.found:
        with gzip.open(options.data / "corpus" / "unlabelled" / "homepages.jsonl.gz", "rt", encoding="utf-8") as lines:
            texts = write(folder / "texts.jsonl", map(json.loads, islice(lines, options.pages)))
        finding = timed("find", "find", texts, "-o", found)
    once = timed("network", "network", found, "-o", folder / "out")
    if finding:
        print(f"  {once / finding:.2f} times the time of find")
    if options.copies > 1:
        with found.open("rb") as lines:
            larger = write(folder / "larger.jsonl", copies(list(map(json.loads, lines)), options.copies))
        many = timed(f"network, {options.copies} times the pages", "network", larger, "-o", folder / "out")
        print(f"  {many / once:.1f} times the time")


def reference(number, surnames):
    """A reference whose authors all have the initial Y."""
    text, names = "", []
    for surname in surnames:
        start = len(text) + 2 * bool(text)
        text += f"{', ' if text else ''}Y. {surname}"
        parts = [[start, start + 2, "first"], [start + 3, len(text), "last"]]
        names.append({"start": start, "end": len(text), "parts": parts})
    title = " ".join("".join(Random(f"{number} {word}").choices("aeiklmnorst", k=4)) for word in range(7))
    return {"id": str(number), "text": f"{text}. On {title}. Journal of Tests 1: 1-9, 2020.", "names": names}


def worst_cases(folder):
    random = Random(0)
    surnames = [name.title() for name, _ in Counter(frequencies().surnames).most_common() if name.isalpha()]
    for size in (2_000, 8_000):
        block = (reference(number, ["Wang", *random.sample(surnames[1 : size // 2], 2)]) for number in range(size))
        timed(f"{size:,} works of a Y. Wang", "network", write(folder / "in.jsonl", block), "-o", folder / "out")
    for size in (3_000, 12_000):
        paper = [reference(0, surnames[:size]) | {"id": page} for page in ("one page", "another")]
        timed(f"a work of {size:,} authors, twice", "network", write(folder / "in.jsonl", paper), "-o", folder / "out")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with corpus/")
    parser.add_argument("--part", choices=["crawl", "worst"])
    parser.add_argument("--pages", type=int, help="use only the first so many")
    parser.add_argument("--copies", type=int, default=10)
    parser.add_argument("--found", type=Path, help="find's JSON Lines of the pages, to spare finding them again")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.part != "worst":
            crawl(options, Path(folder))
        if options.part != "crawl":
            worst_cases(Path(folder))


if __name__ == "__main__":
    main()
