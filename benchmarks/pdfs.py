"""Publishers' own PDFs: how many of the byline's and the cited authors are found and parsed, and how fast it reads.

    python benchmarks/pdfs.py DATA [--split dev] [--misses] [--speed]

A name is right if its last and given names have the letters of the article's JATS, whatever their case, accents and
punctuation. Each mention counts. Names that the PDF does not print are left out. Speed needs Poppler's pdftotext.
"""

import argparse
import json
import re
import resource
import subprocess
import time
from collections import Counter
from pathlib import Path

from anyascii import anyascii

import cognomen

FAULTY_MARKUP = {"pdfs/PMC6281068"}  # parts its cited names wrongly, so only their letters are compared
SPACED_HYPHEN = re.compile(r"[^\W\d_] [-\u2010\u00ad] [a-z]")


def letters(text):
    return re.sub("[^a-z]", "", anyascii(text or "").lower())


def key(last, given, parsed=True):
    return (letters(last), letters(given)) if parsed else "".join(sorted(letters(last) + letters(given)))


def missed(gold, names, parsed=True):
    """The printed names of ``gold`` that are not among those found."""
    found = Counter(key(name.last, name.given, parsed) for name in names)
    for person in gold:
        wanted = key(person["last"], person.get("given"), parsed)
        found[wanted] -= 1
        if found[wanted] < 0:
            yield person


def accuracy(articles, corpus, show_misses):
    finder, counts = cognomen.load(), Counter()
    for article in articles:
        (document,) = finder.pipe(cognomen.read(corpus / article["file"], on_error=print))
        counts["spaced hyphens"] += len(SPACED_HYPHEN.findall(document.text))
        for kind in ("authors", "cited"):
            gold = [person for person in article.get(kind, []) if person.get("printed", True)]
            misses = list(missed(gold, document.names, kind == "authors" or article["id"] not in FAULTY_MARKUP))
            counts[kind] += len(gold)
            counts[kind, "right"] += len(gold) - len(misses)
            if show_misses and misses:
                print(article["id"], kind, "; ".join(f"{one['last']}, {one.get('given')}" for one in misses))
    for kind in ("authors", "cited"):
        right = counts[kind, "right"]
        print(f"{kind:8} {right:5} of {counts[kind]:5}  {100 * right / counts[kind]:5.1f}%")
    print(f"hyphens with a space on both sides, within text: {counts['spaced hyphens']}")


def speed(files):
    """CPU time, with the two programs taking turns so that a busy machine slows both."""
    ours, pages = 0.0, 0
    list(cognomen.read(files[0], on_error=print))  # for the imports
    for file in files:
        began = time.process_time()
        (document,) = cognomen.read(file, on_error=print)
        ours += time.process_time() - began
        pages += max(block.page for block in document.blocks)
        subprocess.run(["pdftotext", file, "-"], check=True, capture_output=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    theirs = usage.ru_utime + usage.ru_stime
    print(f"{pages} pages: {ours:.1f} CPU seconds, pdftotext {theirs:.1f}; ratio {ours / theirs:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/")
    parser.add_argument("--split", default="test", choices=["dev", "test"])
    parser.add_argument("--misses", action="store_true", help="list the names that were missed")
    parser.add_argument("--speed", action="store_true", help="time the reading, and find no names")
    arguments = parser.parse_args()
    corpus = arguments.data / "corpus" / "pdfs"
    articles = [json.loads(line) for line in (corpus / f"{arguments.split}.jsonl").read_text("utf-8").splitlines()]
    print(f"pdfs, {arguments.split}")
    if arguments.speed:
        speed([corpus / article["file"] for article in articles])
    else:
        accuracy(articles, corpus, arguments.misses)


if __name__ == "__main__":
    main()
