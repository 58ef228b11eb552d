"""What is observed of a release: by ``make.py`` once, and by the tests of every later commit."""

import csv
import inspect
import io
import json
import os
import shutil
import urllib.request
from enum import EnumType
from pathlib import Path
from typing import Literal, get_args, get_origin

import numpy as np
from serving import Server
from typer.main import get_command

import cognomen
import cognomen.investigators
from cognomen import Document
from cognomen.cli import app

HERE = Path(__file__).parent
MODELS = ["default", "cognn", "fused-crf", "product-crf", "svm", "structural-svm"]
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

    return np.hstack(load_tagger(open_bundle(model)).score(tokenise([Document(text) for text in TEXTS])))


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


def unpack(folder):
    """Lay the fixtures out in a folder. A batch knows its inputs by their times, which git does not keep."""
    shutil.unpack_archive(HERE / "models.zip", folder / "models")
    shutil.copytree(HERE / "stored", folder, dirs_exist_ok=True)
    for path in (folder / "inputs").iterdir():
        os.utime(path, (1_700_000_000, 1_700_000_000))
    return folder


def python_surface():
    """Each public name's parameters as ``[name, kind, default]``, and each class's attributes and public bases."""
    surface = {}
    public = {name: getattr(cognomen, name) for name in cognomen.__all__}
    for name, value in (public | {"investigators.investigators": cognomen.investigators.investigators}).items():
        if inspect.isfunction(value):
            surface[name] = {"parameters": _parameters(value)}
        elif inspect.isclass(value) and issubclass(value, Exception):
            surface[name] = {"bases": dict.fromkeys(base.__name__ for base in value.__mro__[1:-1])}
        elif value is cognomen.Limits:  # whose methods are not documented
            surface[name] = {"parameters": _parameters(value)}
        elif inspect.isclass(value):
            own = [member for member in dir(value) if member[0] != "_" and member not in dir(tuple)]
            methods = {member: getattr(value, member) for member in own}
            surface[name] = {m: _parameters(f) if inspect.isfunction(f) else None for m, f in methods.items()}
            if value is not cognomen.Finder:  # which only ``load`` makes
                surface[name]["parameters"] = _parameters(value)
    return surface


def _parameters(function):
    parameters = inspect.signature(function).parameters.values()
    return {
        "positional": [[p.name, _default(p)] for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD],
        "keyword": {p.name: _default(p) for p in parameters if p.kind is not p.POSITIONAL_ONLY},
        "required": [p.name for p in parameters if p.default is p.empty and "VAR" not in p.kind.name],
    }


def _default(parameter):
    default = parameter.default
    if default is parameter.empty:
        return None
    return repr(default) if default is None or isinstance(default, int | float | str | tuple) else "(an object)"


def command_surface(command=None, path="cognomen"):
    """Each command's arguments and flags, with their defaults and choices."""
    command = command or get_command(app)
    entry = {"arguments": [], "flags": {}, "required": []}
    for parameter in command.params:
        if is_argument := parameter.param_type_name == "argument":
            entry["arguments"].append("one" if parameter.nargs == 1 else "several")
        else:
            default = parameter.default if isinstance(parameter.default, int | float | str) else None
            choices = dict.fromkeys(_choices(parameter.type_descriptor.annotation))
            for flag in (*parameter.opts, *parameter.secondary_opts):
                entry["flags"][flag] = {"default": default, **({"choices": choices} if choices else {})}
        if parameter.required:
            entry["required"].append(f"argument {len(entry['arguments'])}" if is_argument else parameter.opts[0])
    surface = {path: entry}
    for name, inner in getattr(command, "commands", {}).items():
        surface |= command_surface(inner, f"{path} {name}")
    return surface


def _choices(annotation):
    if isinstance(annotation, EnumType):
        return [member.value for member in annotation]
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def http_surface(store):
    """The fields of each public route's request and answer, from a running server's OpenAPI description."""
    with Server(store) as server, urllib.request.urlopen(f"{server.url}/openapi.json") as response:
        description = json.load(response)

    def shape(schema, *, request):
        if "$ref" in schema:
            schema = description["components"]["schemas"][schema["$ref"].rpartition("/")[2]] | schema
        found = {"default": schema["default"]} if "default" in schema else {}
        if "type" in schema:
            found[schema["type"]] = dict.fromkeys(schema.get("enum", ()))
        for option in schema.get("anyOf", ()):
            found |= shape(option, request=request)
        if "items" in schema:
            found["items"] = shape(schema["items"], request=request)
        if "properties" in schema:
            found["fields"] = {name: shape(field, request=request) for name, field in schema["properties"].items()}
            found |= {"required": schema.get("required", [])} if request else {}
        return found

    def bodies(message, *, request):
        return {kind: shape(body.get("schema", {}), request=request) for kind, body in message["content"].items()}

    return {
        f"{method.upper()} {path}": {
            "request": bodies(route["requestBody"], request=True) if "requestBody" in route else {},
            "answer": bodies(route["responses"]["200"], request=False),
        }
        for path, methods in description["paths"].items()
        if path.startswith(("/v1/", "/healthz"))
        for method, route in methods.items()
    }


def export_surface(run, folder):
    """The columns of tables, in order, and the keys of JSON. ``run`` gives a command's output in ``folder``."""
    import openpyxl
    import pyarrow.parquet

    source = ["inputs/notes.txt", "--model", "models/default"]
    run("find", *source, "-o", "names.xlsx")
    run("batch", *source, "-f", "parquet", "--workers", 1, "-o", "fresh")
    record, person = (
        json.loads(run(command, *source, "-f", "jsonl").splitlines()[0]) for command in ("find", "people")
    )
    schema = pyarrow.parquet.read_schema(folder / "fresh/part-000000.parquet")
    return {
        "find csv": next(csv.reader(io.StringIO(run("find", *source, "-f", "csv")))),
        "find xlsx": list(next(openpyxl.load_workbook(folder / "names.xlsx").active.values)),
        "find jsonl": _keys(record),
        "people csv": next(csv.reader(io.StringIO(run("people", *source, "-f", "csv")))),
        "people jsonl": _keys(person),
        "batch parquet": schema.names,
        "batch parquet types": {field.name: _arrow_type(field.type) for field in schema},
    }


def _keys(value):
    if isinstance(value, list):
        return _keys(value[0]) if value else None
    return {key: _keys(inner) for key, inner in value.items()} if isinstance(value, dict) else None


def _arrow_type(kind):
    inner = [kind.field(number) for number in range(kind.num_fields)]
    return {field.name: _arrow_type(field.type) for field in inner} if inner else str(kind)
