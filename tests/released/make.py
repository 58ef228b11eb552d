"""Made the fixtures beside it, from invented text, with release 0.1.0 (commit 02d152b), whose private code it uses.

    PYTHONPATH=RELEASE/src:tests python tests/released/make.py

The fixtures stand for files that users have. Never make them again with later code; give a later release new ones.
"""

import gzip
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from unittest import mock

import numpy as np
import torch
from markup import labelled, write_corpus
from released import observe
from released.observe import HERE

from cognomen.tagging.lexicon import COUNTS, Lexicon, hashes
from cognomen.training import default
from cognomen.training.mixture import Mixture, Source
from cognomen.training.paper2.dictionaries import write_dictionaries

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
    assert done.returncode == 0 or b"errors.jsonl" in done.stdout, done.stderr.decode()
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
    from cognomen.tagging.spelling import fold

    return [fold(word).lower() for word in " ".join(texts).split()]


def fit_thinly(network, optimiser, *arguments, fit=default.fit, **options):
    """The release's widths are fixed, so keep one unit in eight and repeat the embeddings, which compresses well."""

    def thin(*_):
        for name, weights in network.named_parameters():
            for axis, size in enumerate(weights.shape):
                if name.endswith("table"):
                    rows, columns = (torch.arange(length) for length in weights.shape)
                    weights.data[:] = ((rows[:, None] * (columns + 7)) % 61 - 30) / 128 * (columns % 8 == 0)
                elif size >= 48 and not (axis == 1 and "mix" in name):
                    weights.data.transpose(0, axis)[torch.arange(size) % 8 > 0] = 0

    thin()
    optimiser.register_step_post_hook(thin)
    return fit(network, optimiser, *arguments, **options)


def make_models():
    documents = corpus(130)
    train = ["--train", write_corpus(Path("train.jsonl"), documents[:40])]
    with mock.patch.object(default, "fit", fit_thinly):
        mixture, settings = Mixture([Source(documents[:100], 30_000)]), default.Settings(20, 20, 0.02)
        default.train_default(tiny_lexicon(), mixture, [documents[100:]], Path("models/default"), settings)
    Path("vectors.txt").write_text("".join(f"{word} {n % 3 - 1} {n % 2} 0.5 0\n" for n, word in enumerate(OTHER)))
    neural = ["--vectors", "vectors.txt", "--dimensions", 4, "--units", 4, "--optimiser", "adam", "--rate", 0.08]
    run("train", "cognn", *train, *neural, "--dropout", 0, "--epochs", 30, "-o", "models/cognn")
    run("train", "crf", *train, "--fusion", "late", "--labels", "BIE", "FML", "--epochs", 15, "-o", "models/fused-crf")
    run("train", "crf", *train, "--fusion", "early", "--epochs", 15, "-o", "models/product-crf")
    lists = {"first name": GIVEN, "last name": LAST, "affiliation": ["hospital"], "degree": ["md", "phd", "dr"]}
    lists |= {"country": ["norway"], "state": ["ohio"]}
    write_dictionaries({name: set(folded(words)) for name, words in lists.items()}, Path("words.npz"))
    train += ["--dictionaries", "words.npz"]
    run("train", "svm", *train, "--order", 1, "--max-words", 200, "--search-words", 100, "-o", "models/svm")
    run("train", "structural-svm", *train, "--epochs", 1, "-o", "models/structural-svm")
    with zipfile.ZipFile(HERE / "models.zip", "w") as archive:
        for path in sorted(Path("models").glob("*/*.*")):
            name = zipfile.ZipInfo(str(path.relative_to("models")))
            archive.writestr(name, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def make_inputs():
    inputs = Path("inputs")
    inputs.mkdir()
    (inputs / "notes.txt").write_text("Peter Okoro\n\nPeter Okoro, Ida Novak and Ana Singh.\nOkoro PK, Novak IK.\n")
    (inputs / "loans.csv").write_text("reader,book\nIda Okoro,Early feeding\nLars Novak,The street\n")
    lines = [
        json.dumps({"id": f"line-{n}", "text": text, "year": 2000 + n}) for n, text in enumerate(observe.TEXTS[:6])
    ]
    # Blank and broken lines bear on how a file's items are numbered, and journals hold those numbers.
    lines[2:2] = ["", '{"text": broken']
    (inputs / "records.jsonl").write_text("\n".join(lines) + "\n")
    pages = [(200, "text/html", "Ida Okoro"), (404, "text/html", "Lost"), (200, "image/png", "PNG")]
    pages += [(200, "text/html", name) for name in ("Lars Novak", "Ana Singh", "Mei Tanaka")]
    records = [warc_record("warcinfo", 0, "software: none\r\n")]
    for number, (status, kind, name) in enumerate(pages, 1):
        body = f"HTTP/1.1 {status} X\r\nContent-Type: {kind}\r\n\r\n<html><p>Committee: {name}</p></html>"
        records += [warc_record("request", number, "GET / HTTP/1.1\r\n\r\n"), warc_record("response", number, body)]
    (inputs / "crawl.warc.gz").write_bytes(b"".join(gzip.compress(record, mtime=0) for record in records))
    for path in inputs.iterdir():
        os.utime(path, (1_700_000_000, 1_700_000_000))


def warc_record(kind, number, body):
    head = f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: http://example.org/{number}\r\n"
    head += f"WARC-Date: 2020-01-01T00:00:00Z\r\nWARC-Record-ID: <urn:{kind}:{number}>\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n{body}\r\n\r\n".encode()


def make_store():
    """A page labelled by a model, one imported with parts, and one whose labels have forms but no parts."""
    run("annotate", "init", "store", "inputs/notes.txt", "--model", "models/default")
    awkward = (
        "[ANN <LI>], [Maria <K>], [J.-P. <van der Berg>, {Jr.}], [<Okabe> HT], [<McDonaldSmith>], [<王>小岚], "
        "[<佐藤> ゆき], [JosÃ© <IbÃ¡Ã±ez>], [Ida <Lind-\ngren>], [Peter <O'Dowda>]'s, [J.R.<Roe>], [<Вершкова> А.И.]"
    )
    gold = write_corpus(Path("gold.jsonl"), [labelled(awkward, "parts"), labelled(awkward, "forms")])
    run("annotate", "init", "store", gold, "--labels", "input")
    run("annotate", "mark", "store", "--reviewed", "--comment", "checked")
    labels = json.loads(Path("store/forms/labels.json").read_text())
    for name in labels["names"]:
        if name["text"][0] not in "王佐":  # which the release takes with parts only
            del name["parts"]
    dump(labels | {"shelf": "a user's own key"}, Path("store/forms/labels.json"))
    run("annotate", "validate", "store")


def dump(value, path, depth=2):
    """Write JSON with a line for each entry down to ``depth``."""

    def lines(value, depth):
        if not (depth and value and isinstance(value, dict)):
            return json.dumps(value, ensure_ascii=False)
        return "{\n" + ",\n".join(f"{lines(key, 0)}: {lines(inner, depth - 1)}" for key, inner in value.items()) + "\n}"

    path.write_text(lines(value, depth) + "\n", "utf-8")


def main():
    make_models()
    make_inputs()
    make_store()
    for format in ("jsonl", "parquet"):
        options = ["--model", "models/default", "--workers", 1, "--shard-mb", 0.0005 if format == "jsonl" else 0.0015]
        run("batch", "inputs", *options, "-f", format, "-o", f"batch-{format}")
    expected = HERE / "expected"
    expected.mkdir(exist_ok=True)
    (expected / "people.jsonl").write_text(run("people", "batch-jsonl", "-f", "jsonl"), "utf-8")
    (expected / "store.jsonl").write_text(run("convert", "store", "-f", "jsonl"), "utf-8")
    dump({model: observe.predictions(f"models/{model}") for model in observe.MODELS}, expected / "names.json")
    scores = {model: observe.raw_scores(f"models/{model}").astype(np.float16) for model in observe.MODELS}
    np.savez_compressed(expected / "scores.npz", **scores)
    shutil.rmtree(HERE / "stored", ignore_errors=True)
    for folder in ("inputs", "store", "batch-jsonl", "batch-parquet"):
        shutil.copytree(folder, HERE / "stored" / folder, ignore=shutil.ignore_patterns(".*"))
    surface = {"python": observe.python_surface(), "commands": observe.command_surface()}
    surface |= {"http": observe.http_surface("store"), "exports": observe.export_surface(run, Path.cwd())}
    dump(surface, expected / "surface.json")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main()
