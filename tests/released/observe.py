"""What is observed of a release: by ``make.py`` once, and by the tests of every later commit."""

import json
import os
import re
import shutil
import urllib.request
from pathlib import Path

import numpy as np
from serving import Server

import cognomen
from cognomen import Document

HERE = Path(__file__).parent
INPUT_TIME = 1_700_000_000
EXAMPLE = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
ORDERS = [None, "given-first", "last-first"]
TEXTS = [
    "Committee: Tilda K. Varnum (chair), Peter Okoro, MD; Sanne van der Meulenhof and Lars Novak Jr.",
    "Okabe HT, de Lisle M, Roe J-P. Early feeding. Clin Pract. 2019;4:11-8.\nVarnum, T.K. & O'Dowda, A.",
    "José Ibarrola-Núñez, Łukasz Żółtek, Zoe\u0308 Øvrebø, Nguyễn Thị Hòa, Straße 5, ANN LI, Maria K",
    "JosÃ© IbÃ¡Ã±ez, Peter Oâ€™Dowda, J¨urgen M¨uhlbach, Ren´e Mor\u00adeau, Ida Lind-\ngren, Sofia Gri\ufb03n",
    "委员: 王小岚、佐藤 ゆき, 김다온 (Mei Tanaka); Иван Петрович Вершков, Вершкова А.И., Νίκος Ζάρος, سلمى نور",
    "Ida Okoro1,2*, Peter Novakᵃ†, Ana Singhb,c\tana@example.org\r\n"
    "McDonaldSmith and Roe's 🙂 Ｍｅｉ\u00a0Mo\u200breau",
    "Okoro Ida, Novak Lars, Tanaka Yuki",
    ", ".join(f"{given} {last}" for given in ("Ida", "P.", "Yuki") for last in ("Okoro", "Novak", "Qux") * 3),
    "no one at all",
    "",
]
NAMES = [
    "Peter Okoro",
    "Novak Lars",
    "Dr. Tilda K. Varnum, PhD",
    "van der Meulenhof, J.-P., Jr.",
    "Okabe HT",
    "JosÃ© IbÃ¡Ã±ez",
    "王小岚",
    "Вершкова А.И.",
    "Ana",
    "...",
]


def raw_scores(model):
    """Each head's scores for ``TEXTS``, side by side. These are the only private imports; move them with the code."""
    from cognomen.models.bundle import open_bundle
    from cognomen.models.loading import load_tagger
    from cognomen.tagging.tokens import tokenise

    tagger = load_tagger(open_bundle(model))
    return np.hstack(tagger.score(tokenise([Document(text) for text in TEXTS], tagger.tokeniser)))


def predictions(model):
    """Lists of ``[start, end, parts, confidence]`` by call. How a part is spelt in exports is no model's matter."""
    finder, found = cognomen.load(model), {}
    for order in ORDERS:
        for number, document in enumerate(finder.pipe(Document(text, order=order) for text in TEXTS)):
            found[f"find {number}, order {order}"] = document.names
        for text, name in zip(NAMES, finder.parse_all(NAMES, order=order), strict=True):
            found[f"parse {text}, order {order}"] = [name] if name else []
    return {
        call: [[name.start, name.end, [list(part) for part in name.parts], name.confidence] for name in names]
        for call, names in found.items()
    }


def unpack(release, folder):
    """Lay a release's fixtures out in a folder. A batch knows its inputs by their times, which git does not keep."""
    shutil.unpack_archive(HERE / release / "models.zip", folder / "models")
    shutil.copytree(HERE / release / "stored", folder, dirs_exist_ok=True)
    for path in (folder / "inputs").iterdir():
        os.utime(path, (INPUT_TIME, INPUT_TIME))
    return folder


def expected(release, name):
    """What the release itself made of its fixtures: a JSON value, or a list of them for JSON Lines."""
    text = (HERE / release / "expected" / name).read_text("utf-8")
    return [json.loads(line) for line in text.splitlines()] if name.endswith(".jsonl") else json.loads(text)


def commands(command=None, path="cognomen"):
    """Each command's visible flags, and "ARGUMENT" if it takes any."""
    from typer.main import get_command

    from cognomen.cli import app

    command = command or get_command(app)
    found = {path: set()}
    for parameter in (each for each in command.params if not each.hidden):
        is_argument = parameter.param_type_name == "argument"
        found[path] |= {"ARGUMENT"} if is_argument else {*parameter.opts, *parameter.secondary_opts}
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        found |= commands(command.get_command(None, name), f"{path} {name}")
    return found


def routes(store):
    """The fields that each route takes, from a running server's OpenAPI description."""
    with Server(store) as server, urllib.request.urlopen(f"{server.url}/openapi.json") as response:
        description = json.load(response)
    found = {}
    for path, methods in description["paths"].items():
        bodies = [
            body for route in methods.values() for body in route.get("requestBody", {}).get("content", {}).values()
        ]
        schemas = [description["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]] for body in bodies]
        found[path] = sorted(field for schema in schemas for field in schema["properties"])
    return found
