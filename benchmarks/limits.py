"""Time and memory of refusing files past the limits, and how time grows with input below them.

    python benchmarks/limits.py

The files are made here, in a temporary folder. Memory is measured as on Linux.
"""

import gzip
import io
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from meter import metered

import cognomen
from cognomen.investigators import investigators
from cognomen.readers import read_bytes

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from made_files import column, docx, paragraph, pdf

MEGABYTE = b" " * 1_000_000
ENTRY = "Maria Kowalski, Oslo; Peter K. Andersson, Rome;"
TITLE = "The TAMARIN Study Group"


def zipped(member):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive, archive.open(member, "w") as file:
        for _ in range(600):
            file.write(MEGABYTE)
    return content.getvalue()


def past_the_limits():
    yield "101-MB.txt", MEGABYTE * 101
    yield "600-MB.txt.gz", gzip.compress(MEGABYTE * 600)
    yield "6-members.txt.gz", gzip.compress(MEGABYTE * 100) * 6
    yield "600-MB.docx", zipped("word/document.xml")
    yield "600-MB.xlsx", zipped("xl/workbook.xml")
    yield "600-MB.pdf", pdf([MEGABYTE] * 600)
    yield "2001-pages.pdf", pdf(*[column(40, 100, [ENTRY])] * 2001)
    yield "100000-deep.html", b"<div>" * 100_000
    yield "100000-deep.xml", b"<article>" + b"<sec>" * 100_000
    entities = "".join('<!ENTITY e{} "{}">'.format(n + 1, f"&e{n};" * 10) for n in range(10))
    yield "entities.xml", f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e10;</a>'.encode()


def workbook(rows):
    out = io.BytesIO()
    cognomen.write([cognomen.Document("", kind="cell", fields={"row": {"names": ENTRY}})] * rows, out, "xlsx")
    return out.getvalue()


GROWING = {
    "txt": lambda n: f"{TITLE}: {ENTRY * n}".encode(),
    "html": lambda n: f"<h1>{TITLE}</h1>{f'<p>{ENTRY}' * n}".encode(),
    "md": lambda n: (f"# {TITLE}\n" + f"- {ENTRY}\n" * n).encode(),
    "xml": lambda n: f"<article><back><title>{TITLE}</title>{f'<p>{ENTRY}</p>' * n}</back></article>".encode(),
    "docx": lambda n: docx(paragraph(TITLE), paragraph(ENTRY) * n),
    "pdf": lambda n: pdf(*[column(40, 100, [ENTRY] * 50)] * (n // 50)),
    "csv": lambda n: ("id\tnames\n" + f"1\t{ENTRY}\n" * n).encode(),
    "xlsx": workbook,
    "nbib": lambda n: ("PMID- 1\n" + "FIR - Kowalski, Maria\nIR  - Kowalski M\nIRAD- Oslo\n" * n).encode(),
    "ris": lambda n: ("TY  - JOUR\nAU  - Kowalski, Maria\nAU  - Peter K. Andersson\nER  - \n" * n).encode(),
    "bib": lambda n: ("@book{a, author = {Kowalski, Mar{\\'\\i}a and Peter K. Andersson}}\n" * n).encode(),
}


def seconds(finder, extension, lines):
    content = GROWING[extension](lines)
    began = time.process_time()
    documents = read_bytes(content, f"made.{extension}", column="names" if extension in ("csv", "xlsx") else None)
    found = list(finder.pipe(documents))
    names = sum(len(document.names) for document in found)
    found = list(map(investigators, found))
    cognomen.write(found, io.BytesIO(), "pubmed", investigators=True)
    return time.process_time() - began, names


def main():
    print("refused file        exit  seconds  CPU seconds    MB  message")
    with tempfile.TemporaryDirectory() as folder:
        for name, content in past_the_limits():
            Path(folder, name).write_bytes(content)
            run = metered("find", name, cwd=folder, check=False)
            cause = run.stderr.strip().removeprefix(f"cognomen: {name}: ")
            print(f"{name:18}  {run.status:4}  {run.seconds:7.2f}  {run.cpu:11.2f}  {run.megabytes:4.0f}  {cause}")

    print("\nread, find, locate and write: CPU seconds (names found)\nformat     1,000 lines      10,000 lines  ratio")
    finder = cognomen.load()
    for extension in GROWING:
        _, (small, few), (large, many) = (seconds(finder, extension, lines) for lines in (50, 1000, 10_000))
        print(f"{extension:6}  {small:6.2f} ({few:5,})  {large:7.2f} ({many:6,})  {large / small:5.1f}")


if __name__ == "__main__":
    main()
