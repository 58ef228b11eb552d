"""Run each command in the index of DATA/awkward-files, and list the cases that do not give the right result.

    python benchmarks/awkward.py DATA [PATTERN...]

Patterns such as "*.docx" choose cases. The commands run in this process, on a copy of the files; where one would
print a table, it is asked for JSON Lines. People are compared in MEDLINE's spelling, "Last, Given Suffix".
"""

import argparse
import contextlib
import csv
import datetime
import fnmatch
import io
import json
import re
import shlex
import shutil
import sys
import tempfile
import time
import traceback
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import openpyxl

from cognomen import cli

QUICK_SECONDS = 1.0  # of CPU, without start-up


@dataclass(frozen=True)
class Result:
    status: int
    out: str
    messages: str
    seconds: float

    @property
    def documents(self):
        return [json.loads(line) for line in self.out.splitlines() if line.startswith("{")]

    @property
    def people(self):
        names = (name for document in self.documents for name in document["names"])
        return self.tagged("FAU|FIR") or [spelled(name) for name in names]

    @property
    def records(self):
        return len(self.out.strip().split("\n\n"))

    def tagged(self, tag):
        return re.findall(rf"^(?:{tag}) *- (.*)", self.out, re.MULTILINE)


def spelled(name):
    rest = " ".join(filter(None, (name["first"], name["middle"], name["suffix"]))).replace(".", " ")
    return ", ".join(filter(None, (name["last"], " ".join(rest.split()))))


def gives(*people):
    return lambda result: result.status == 0 and result.people == list(people)


def includes(*people):
    return lambda result: result.status == 0 and set(people) <= set(result.people)


def says(words, status=0):
    return lambda result: result.status == status and re.search(words, result.messages, re.IGNORECASE) is not None


def refuses(words):
    return says(words, status=1)


def groups(*names):
    return lambda result: result.tagged("CN") == list(names)


def either(*checks):
    return lambda result: any(check(result) for check in checks)


def both(*checks):
    return lambda result: all(check(result) for check in checks)


def is_quick(result):
    return result.status == 0 and result.seconds < QUICK_SECONDS


def has_two_records(result):
    return result.status == 0 and result.records == 2


def has_two_batch_documents(result):
    lines = [json.loads(line) for part in Path("out").glob("part-*") for line in part.read_bytes().splitlines()]
    return result.status == 0 and len(lines) == 2 and all(line["names"] for line in lines)


def has_whole_initials(result):
    """Classic BibTeX shortens a name to its first byte or brace group, and breaks a von part at its hyphen."""
    entry = Path("b.bib").read_text("utf-8")
    return re.search(r"stergaard\}?, \{\\", entry) and re.search(r"\{[^{}]*al-Mazrouki\}|al\{-\}Mazrouki", entry)


def keeps_cell_types(result):
    number, _, date, share = openpyxl.load_workbook("t.xlsx").active[2][:4]
    return number.number_format == "00000" and isinstance(date.value, datetime.date) and "%" in share.number_format


VERHAAGH, OKWUOSA, ROEBURN, QUENNELL = "Verhaagh, Lotte", "Okwuosa, Chidi", "Roeburn, Ida M", "Quennell, Tobias"
KROLLMANN, MUKWASHI, MEULENHOF = "Kröllmann, Jörg", "Mukwashi, Tendai R", "van der Meulenhof, Sanne"
DUVERNOIS, IBARROLA, MUNOZ = "Duvernois, Anaïs", "Ibarrola Sainz, Marta", "Muñoz Pérez, José"
DVORACEK, WISNIEWSKA, OKABE = "Dvořáček, Jiří", "Wiśniewska, Łucja", "Okabe, Haruto"
MEMBERS, GUESSED = gives(VERHAAGH, OKWUOSA), says("--encoding")
FOUR_ROWS = gives(KROLLMANN, MUKWASHI, "Okabe, H T", DUVERNOIS)

CHECKS = {
    "PMC1.tar.gz": either(lambda result: result.people, refuses("tar archive")),
    "bibtex-accented-initial.txt": has_whole_initials,
    "caps-group.txt": groups("TAMARIN GROUP"),
    "cp1250.csv": either(gives(DVORACEK, WISNIEWSKA), GUESSED),
    "cp1250.txt": either(gives(DVORACEK, WISNIEWSKA, "Szőllősi, Győző"), GUESSED),
    "cp1254.txt": either(gives("Yıldırım, Ayşe", "Çağlar, Oğuz"), GUESSED),
    "cp850.txt": either(gives(KROLLMANN, DUVERNOIS, MUNOZ), GUESSED),
    "cp932.html": includes(OKABE),
    "crossref.xml": gives(QUENNELL, ROEBURN),
    "doc.odt": either(includes(KROLLMANN, WISNIEWSKA, IBARROLA, MUKWASHI), refuses("OpenDocument")),
    "docbook.xml": lambda result: result.people[:2] == [KROLLMANN, WISNIEWSKA],
    "docx-altchunk.docx": either(gives(VERHAAGH, OKWUOSA, ROEBURN), says("not read")),
    "docx-gridbefore.docx": MEMBERS,
    "docx-hidden-style.docx": gives(VERHAAGH),
    "docx-omath.docx": MEMBERS,
    "docx-position.docx": gives(VERHAAGH, OKWUOSA, "Roeburn, Ida"),
    "elsevier.xml": gives(KROLLMANN, MUKWASHI),
    "escape.txt": lambda result: "We thank" in result.out and "\x1b" not in result.out,
    "formatted-to-last-column.xlsx": is_quick,
    "formula-no-value.xlsx": says("formula.* value"),
    "grobid.tei.xml": gives(MUKWASHI, MEULENHOF),
    "html-colspan.html": gives(VERHAAGH),
    "html-rowspan.html": MEMBERS,
    "inline.html": gives(KROLLMANN, "Mukwashi, Tendai", "Li, Wei", "Paz, Ana", "Xu, Bo"),
    "japanese.txt": lambda result: result.status == 0 and "Okabe" in result.out,
    "jats-1000-members.xml": both(is_quick, lambda result: len(result.out.splitlines()) == 1001),
    "jats-articleset.xml": has_two_records,
    "jats-citation-loose-surnames.xml": gives(QUENNELL, "Fenwright, C", "Okabe, H"),
    "jats-collab-institution.xml": groups("Northern Renal Network"),
    "jats-collab-sub.xml": groups("CHA2DS2 and TRIM Investigators"),
    "jats-eastern.xml": includes("Kovács, Bendegúz", "Zhang, Ruoxuan", ROEBURN),
    "jats-name-alternatives.xml": gives("Morioka, Sae", "Okerlund Berg, Thaddeus"),
    "jats-name-variants.xml": gives("Sutarmi", VERHAAGH),
    "jats-reviewer-panel.xml": MEMBERS,
    "jats-rowspan.xml": MEMBERS,
    "jats-string-name-partial.xml": gives("Ashdowne, Marguerite", "Brakelhof, J P", "Brandywell, Walter Jr"),
    "jats-sub-article.xml": MEMBERS,
    "koi8-r.txt": either(lambda result: len(result.people) == 3, GUESSED),
    "long-spaces.csv": is_quick,
    "macroman.csv": either(gives(KROLLMANN, MUNOZ), GUESSED),
    "medline.nbib": MEMBERS,
    "nlm-initials.xml": lambda result: result.tagged("AU") == ["Amarouche Mel- W", "Kaʻanoʻi I"],
    "page.mhtml": either(gives(KROLLMANN, DUVERNOIS, IBARROLA, MEULENHOF, MUNOZ), refuses("MHTML")),
    "paper.tex": either(gives(KROLLMANN, "Mukwashi, T R", "Muñoz, José", MEULENHOF, "Okabe, H T"), refuses("LaTeX")),
    "pdf-form-field.pdf": gives(VERHAAGH),
    "pdf-letterspaced.pdf": gives(VERHAAGH.upper(), OKWUOSA.upper()),
    "pdf-line-numbers.pdf": lambda result: len(result.people) == 13 and "Hollenbrook," in "".join(result.people),
    "pdf-orcid-id.pdf": gives(VERHAAGH, OKWUOSA, QUENNELL),
    "pubmed-initials-only.xml": lambda result: result.tagged("AU") == ["Thackwray JA"],
    "pubmed-two-articles.xml": has_two_records,
    "pubmed.xml": both(has_two_records, groups("TAMARIN Study Group", "HERON Trial Group")),
    "rec.nbib": gives(DUVERNOIS, MUKWASHI),
    "refs.bib": either(gives(KROLLMANN, MUNOZ, DVORACEK, MEULENHOF, MUKWASHI), refuses("BibTeX")),
    "selfclose.xhtml": gives(KROLLMANN, MUKWASHI),
    "sheet-saved-as-html.xls": either(refuses("no column"), says("--column")),
    "sheet.ods": either(gives(KROLLMANN, MUKWASHI, MEULENHOF, "Okabe, H T"), refuses("OpenDocument")),
    "shift_jis.txt": both(
        either(GUESSED, refuses("--encoding")), lambda result: "--encoding" in run("cognomen parse --help").out
    ),
    "stray-quote.csv": either(FOUR_ROWS, refuses("quotation mark")),
    "stray-quote.tsv": FOUR_ROWS,
    "tabs.txt": gives(IBARROLA, KROLLMANN, MEULENHOF, MUKWASHI),
    "tei-flat-authors.xml": MEMBERS,
    "tei-genname.xml": gives("van der Hoeckel, Walter Jr"),
    "two-in-one-author.xml": gives(KROLLMANN, "Mukwashi, Tendai"),
    "typed.xlsx": keeps_cell_types,
    "warc-brotli.warc": has_two_batch_documents,
    "warc-xml.warc": either(has_two_batch_documents, lambda result: len(result.documents) == 2),
    "win31j.html": includes(OKABE, MUKWASHI),
    "word-bullets.txt": gives("Ibarrola, Marta", KROLLMANN, "Mukwashi, Tendai", "Okabe, H", "Duvernois, A"),
    "wos.txt": gives("Krollmann, Jorg", MUKWASHI),
    "xlsx-merged.xlsx": gives(VERHAAGH, VERHAAGH),
    "xlsx-strict.xlsx": either(gives(VERHAAGH, OKWUOSA, ROEBURN), refuses("strict")),
    "xlsx-superscript.xlsx": MEMBERS,
}


def run(command):
    """Run one command as a shell would, as far as the index needs: a variable, a redirected input, a terminal."""
    words = shlex.split(command.partition("|")[0], comments=True)
    before, arguments = words[: words.index("cognomen")], words[words.index("cognomen") + 1 :]
    encoding = dict(word.split("=") for word in before if "=" in word).get("PYTHONIOENCODING", "utf-8")
    given = b""
    if "<" in arguments:
        given, arguments = Path(arguments[-1]).read_bytes(), arguments[:-2]
    if arguments[0] == "find" and not {"-f", "-o"} & set(arguments):
        arguments += ["-f", "jsonl"]
    streams = {"stdin": io.BytesIO(given), "stdout": io.BytesIO(), "stderr": io.BytesIO()}
    texts = {name: io.TextIOWrapper(stream, encoding, write_through=True) for name, stream in streams.items()}
    status, began = 0, time.process_time()
    with mock.patch.multiple(sys, argv=["cognomen", *arguments], **texts):
        try:
            cli.main()
        except SystemExit as ending:
            status = ending.code or 0
        except Exception:
            status = -1
            print(ascii(traceback.format_exc(limit=-1)), file=sys.stderr)
    out, messages = (streams[name].getvalue().decode(encoding, "replace") for name in ("stdout", "stderr"))
    return Result(status, out, messages, time.process_time() - began)


def is_right(case, folder):
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        shutil.copyfile(folder / case["file"], case["file"])
        *_, result = map(run, case["command"].split(";"))
        with contextlib.suppress(FileNotFoundError):  # an output that was not written
            if CHECKS[case["file"]](result):
                return True
    got = "; ".join([*result.tagged("CN"), *result.people]) or result.out
    print(f"{case['command']}\n    right: {case['right result']}")
    print(f"    got:   {got[:200]!r} (exit {result.status}, {result.seconds:.1f} s) {result.messages.strip()[:200]}")
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("patterns", nargs="*", default=["*"])
    options = parser.parse_args()
    folder = options.data.resolve() / "awkward-files"
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        cases = list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))
    cases = [case for case in cases if any(fnmatch.fnmatch(case["file"], pattern) for pattern in options.patterns)]
    right = sum(is_right(case, folder) for case in cases)
    print(f"{right} of {len(cases)} cases right")
    sys.exit(right < len(cases))


if __name__ == "__main__":
    main()
