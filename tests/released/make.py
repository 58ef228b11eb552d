"""Made the fixtures in ``0.2.0/``, from invented text, with that release (commit 2ba2578), whose private code it uses.

    PYTHONPATH=RELEASE/src:tests python tests/released/make.py RELEASE

The fixtures stand for files that users have, so they are never made again. Adapt this script for each new release.
"""

import csv
import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from markup import labelled
from released import observe

from cognomen import __version__
from cognomen.annotation.store import Store
from cognomen.models.default.lexicon import COUNTS, Lexicon, hashes
from cognomen.tagging.spelling import fold
from cognomen.training.default import rebuild
from cognomen.training.default.mixture import Mixture, Source
from cognomen.training.default.recipe import Schedule, train_default

OUT = observe.HERE / __version__
GIVEN = "Ida Peter Yuki Lars Ana Mei Tilda Sanne José Łukasz Maria Иван Sofia Jürgen".split()
LAST = [*"Okoro Lindgren Tanaka Moreau Novak Singh Varnum Okabe Roe Núñez Вершков O'Dowda".split(), "van der Meulenhof"]
OTHER = "committee chair and early feeding hospital of the md street".split()
STYLES = ["[{g} <{l}>]"] * 3 + [
    "[{g} {i}. <{l}>]",
    "[<{l}> {i}K]",
    "[<{l}>, {i}.]",
    "[{g} <{l}> {{Jr.}}]",
    "[<王>小明]",
]
INPUTS = {
    "inputs/trial.txt": """Sleep after surgery: the PLOVER trial

Tilda Varnum, Peter Okoro, for the PLOVER Study Group

The PLOVER Study Group
Steering Committee: Tilda Varnum, MD (chair), Fjordvik Hospital; Peter Okoro, PhD, Aldwick Institute.
Norway: Ida Roeburn, Lars Novak, Sanne van der Meulenhof (Fjordvik Hospital, Oslo).
Spain: Marta Ibarrola Sainz, José Núñez, Ana Singh (Hospital del Río, Bilbao).
""",
    "inputs/library.ris": "TY  - JOUR\nTI  - Tides of the inner ear\nAU  - Varnum, Tilda K.\nAU  - Okoro, Peter\n"
    "AU  - PLOVER Study Group\nPY  - 2021\nDO  - 10.5555/tides.1\nER  - \n",
    "inputs/lines.jsonl": '{"id": "thanks", "text": "We thank Mei Tanaka.", "shelf": 4, "check": "by hand"}\n',
    "loans.csv": 'Shelf,Authors\nQA 1,"Okoro, Peter; Novak, Lars, 1950-2001"\nQA 2,\nQA 3,Martin Thomas\n'
    'QA 4,"Singh, Ana; Fjordvik Hospital"\n',
    "pages/roeburn.html": """<h1>Ida Roeburn</h1><p>I am a professor at the Aldwick Institute.</p><h2>Publications</h2>
<ul><li>Ida Roeburn, Lars Novak and Yuki Tanaka. Counting herons from the air. Journal of Wetlands, 2019.</li>
<li>Ida Roeburn and Ana Singh. Why plovers sleep on one leg. Bird Letters, 2021.</li></ul>""",
    "pages/novak.html": """<h1>Lars Novak</h1><p>I am a lecturer at Fjordvik College.</p><h2>Publications</h2>
<ul><li>I. Roeburn, L. Novak and Y. Tanaka. Counting herons from the air. Journal of Wetlands, 2019.</li>
<li>Lars Novak, Ida Marsh and Yuki Tanaka. Salt marshes in a warm winter. Coastal Notes, 2012.</li></ul>""",
    "corrections.csv": "verdict,name,document,other_name,other_document\nsame,Ida Roeburn,,Ida Marsh,\n"
    "different,Yuki Tanaka,pages/roeburn.html,Yuki Tanaka,pages/novak.html\n",
}


def corpus(count):
    dice = random.Random(0)

    def line():
        style = dice.choice(STYLES)
        people = (
            style.format(g=dice.choice(GIVEN), l=dice.choice(LAST), i=dice.choice("AJKMT"))
            + dice.choice(["", "", "", " (chair)", ", MD", "1,2"])
            for _ in range(dice.randint(1, 4))
        )
        words = " ".join(dice.sample(OTHER, 3)).capitalize()
        return dice.choice([f"{words}: {{}}", f"{{}}. {words}. 2019;4:11.", "{}"]).format(", ".join(people))

    return [labelled(f"{line()}\n{line()}", str(number)) for number in range(count)]


def run(*arguments):
    done = subprocess.run([sys.executable, "-m", "cognomen", *map(str, arguments)], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def tiny_lexicon():
    kinds = {"first": GIVEN, "last": LAST, "lower-case": OTHER}
    words = {word: kind for kind, texts in kinds.items() for word in folded(texts)}
    order = sorted(words, key=lambda word: hashes([word])[0])
    generator = np.random.default_rng(0)
    counts = generator.integers(0, 3, (len(order), len(COUNTS)), np.uint8)
    counts[range(len(order)), [COUNTS.index(words[word]) for word in order]] = 16
    keys = hashes(order)
    return Lexicon(keys, counts, keys[::2].copy(), keys, generator.integers(0, 256, (len(order), 2), np.uint8))


def folded(texts):
    return [fold(word).lower() for word in " ".join(texts).split()]


def make_model():
    """The bundled design, a few units wide."""
    widths = dict.fromkeys(("scout_hidden", "scout", "hidden", "word", "shared", "parser"), 16)
    widths |= dict.fromkeys(("shared_units", "head_units", "parser_shared_units", "parser_head_units"), 8)
    design = replace(rebuild.DESIGN, widths=replace(rebuild.WIDTHS, scout_symbols=1, symbols=1, **widths))
    documents = corpus(130)
    mixture = Mixture([Source(documents[:100], 30_000)])
    train_default((design, tiny_lexicon()), mixture, [documents[100:]], Path("models/default"), Schedule(20, 20, 0.02))
    pack("models", Path("models").glob("*/*.*"), OUT / "models.zip")


def pack(folder, files, target):
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(str(path.relative_to(folder))), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def make_store():
    """Two annotators' stores of an article and a sheet, merged with one disagreement decided and the others open."""

    def corrected(annotation):
        first, second, *others = annotation.labels
        moved = replace(second, name=replace(second.name, affiliation="Ward 5"), corrected=True)
        labels = (replace(first, accepted=True), moved, *others[:-1])
        return replace(annotation, labels=labels, dismissed=((others[-1].start, others[-1].end),), comment="ask Ida")

    run("annotate", "init", "anna", "inputs/trial.txt")
    run("annotate", "init", "anna", "loans.csv", "--column", "Authors")
    shutil.copytree("anna", "ben")
    for key in ("trial", "loans"):
        Store(Path("anna")).change(key, corrected)
    run("annotate", "label", "ben", "Martin Thomas", "--form", "Begin_Last_Full End_First_Full")
    run("annotate", "label", "anna", "Martin Thomas", "--form", "Begin_First_Full End_Last_Full")
    run("annotate", "mark", "anna", "--reviewed")
    run("annotate", "mark", "ben", "--reviewed", "--uncertain")
    decisions = run("annotate", "compare", "anna", "ben", "--json").replace('"choice": null', '"choice": "b"', 1)
    Path("decisions.json").write_text(decisions, "utf-8")
    run("annotate", "compare", "anna", "ben", "--into", "merged", "--decisions", "decisions.json")


def make_batches():
    for format in ("jsonl", "parquet"):
        options = ["--workers", 1, "-f", format]
        run("batch", "inputs", *options, "--model", "models/default", "--shard-mb", 0.0001, "-o", f"batch-{format}")
        run("batch", "inputs", *options, "--investigators", "--affiliations", "-o", f"members-{format}")
        run("batch", "loans.csv", *options, "--column", "Authors", "-o", f"cells-{format}")
    run("batch", "pages", "inputs/library.ris", "--workers", 1, "-o", "pages-jsonl")


def make_documented(release):
    """The examples of the release's docs, and the flags, routes and columns that those name."""
    pages = [release / "README.md", *release.glob("docs/**/*.md")]
    examples = Path("documented")
    shutil.copytree(release / "examples", examples / "examples")
    for page in pages:
        if blocks := [block[0] for block in observe.EXAMPLE.finditer(page.read_text("utf-8"))]:
            (examples / page.name).write_text("\n\n".join(blocks) + "\n", "utf-8")
    pack(examples, filter(Path.is_file, examples.rglob("*")), OUT / "examples.zip")
    text = "".join(page.read_text("utf-8") for page in pages)
    named = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))
    flags = {command: sorted(named.intersection(flags)) for command, flags in observe.commands().items()}
    sources = {"find": ["inputs/trial.txt", "--affiliations"], "people": ["inputs/trial.txt"]}
    columns = {each: next(csv.reader(io.StringIO(run(each, *source, "-f", "csv")))) for each, source in sources.items()}
    routes = {path: fields for path, fields in observe.routes("anna").items() if path in text}
    dump({"flags": flags, "routes": routes, "columns": columns}, OUT / "expected/documented.json")


def dump(value, path, depth=2):
    """Write JSON with a line for each entry down to ``depth``."""

    def lines(value, depth):
        if not (depth and value and isinstance(value, dict)):
            return json.dumps(value, ensure_ascii=False)
        return "{\n" + ",\n".join(f"{lines(key, 0)}: {lines(inner, depth - 1)}" for key, inner in value.items()) + "\n}"

    path.write_text(lines(value, depth) + "\n", "utf-8")


def main(release):
    expected = OUT / "expected"
    expected.mkdir(parents=True)
    for name, text in INPUTS.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")
        os.utime(name, (observe.INPUT_TIME, observe.INPUT_TIME))
    make_model()
    make_store()
    make_batches()
    run("network", "pages-jsonl", "--corrections", "corrections.csv", "-o", "network")
    dump({"default": observe.predictions("models/default")}, expected / "names.json")
    np.savez_compressed(expected / "scores.npz", default=observe.raw_scores("models/default").astype(np.float16))
    for store in ("anna", "merged"):
        (expected / f"{store}.jsonl").write_text(run("convert", store, "-f", "jsonl"), "utf-8")
    (expected / "people.jsonl").write_text(run("people", "batch-jsonl", "-f", "jsonl"), "utf-8")
    shutil.copytree(".", OUT / "stored", ignore=shutil.ignore_patterns(".*", "models", "ben", "decisions.json"))
    make_documented(release)


if __name__ == "__main__":
    release = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main(release)
