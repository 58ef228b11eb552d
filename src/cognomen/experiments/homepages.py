"""The CogNN paper's Table 1 and Figure 6, and its claims about academic homepages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from cognomen.document import Document, Name
from cognomen.evaluation.scores import evaluate_document
from cognomen.experiments.claims import Claim, claims_section, judged
from cognomen.experiments.data import find_file, read_sets
from cognomen.experiments.plots import scores_plot
from cognomen.experiments.run_folder import RunFolder
from cognomen.experiments.tables import CAVEAT, RATE_COLUMNS, SEED_COLUMNS, markdown_table
from cognomen.experiments.trained_models import TrainedModels, Variant, training_section
from cognomen.experiments.vectors import digest, pretrained, trained_on
from cognomen.finder import Finder
from cognomen.progress import say
from cognomen.readers import read
from cognomen.tagging.annotations import PRODUCT
from cognomen.training.cognn.settings import Effort

DIMENSIONS = ("BIE", "FML", "FI")
_LONGEST_PASSAGE = 400


def _crf(labels: str) -> Variant:
    return Variant("crf", (labels,))


def _bilstm(*labels: str) -> Variant:
    return Variant("bilstm-crf", labels)


def _cognn(*labels: str, lead: int = 0, literal: bool = False) -> Variant:
    return Variant("cognn", labels, lead, literal)


# Each row's fusion, with the paper's token F1 and name F1.
TABLE_1 = {
    _crf("BIE"): ("none", 77.04, 41.15),
    _crf("FML"): ("none", 74.08, 54.98),
    _crf("FI"): ("none", 74.57, 50.32),
    _bilstm("BIE"): ("none", 88.79, 80.89),
    _bilstm("FML"): ("none", 86.03, 82.11),
    _bilstm("FI"): ("none", 87.72, 81.71),
    _bilstm(PRODUCT): ("early", 72.84, 62.65),
    _bilstm("BIE", "FML"): ("late", None, 83.12),
    _bilstm("BIE", "FI"): ("late", None, 83.08),
    _bilstm("FML", "FI"): ("late", None, 83.29),
    _bilstm(*DIMENSIONS): ("late", None, 83.45),
    _cognn("BIE", "FML"): ("in-network", 89.88, 84.26),
    _cognn("BIE", "FML", lead=1): ("in-network", 86.75, 84.30),
    _cognn("BIE", "FI"): ("in-network", 92.95, 85.85),
    _cognn("BIE", "FI", lead=1): ("in-network", 88.00, 85.92),
    _cognn("FML", "FI"): ("in-network", 86.64, 83.50),
    _cognn("FML", "FI", lead=1): ("in-network", 87.45, 83.47),
    _cognn(*DIMENSIONS): ("in-network", None, None),
    _cognn("BIE", "FI", literal=True): ("in-network", None, None),
}
_BEST = _cognn("BIE", "FI")
CLAIMS = [
    Claim("Networks beat the CRF", [(_bilstm(labels), _crf(labels)) for labels in DIMENSIONS]),
    Claim("Early fusion is worse than none", [(_bilstm(labels), _bilstm(PRODUCT)) for labels in DIMENSIONS]),
    Claim("Late fusion beats no fusion", [(_bilstm(*DIMENSIONS), _bilstm(labels)) for labels in DIMENSIONS]),
    Claim("Co-attention beats separate networks", [(_BEST, _bilstm("BIE")), (_BEST._replace(lead=1), _bilstm("FI"))]),
    Claim("Co-attention beats late fusion", [(_BEST, _bilstm("BIE", "FI"))]),
    Claim("BIE with FI is the best pair", [(_BEST, _cognn("BIE", "FML")), (_BEST, _cognn("FML", "FI"))]),
]


def reproduce(data: Path, out: Path, effort: Effort, vectors_path: Path | None = None) -> None:
    sets, test = read_sets(data, [f"homepages/{split}.jsonl" for split in ("train", "dev", "test")])
    documents = [*sets.train, *sets.dev, *test]
    given = pretrained(vectors_path, documents) if vectors_path else None
    plain = None if given else find_file(data, "unlabelled/homepages.jsonl")
    if not given and not plain:
        say(f"{data}: no unlabelled/homepages.jsonl, so the vectors are trained on the training text")
    settings = {"experiment": "homepages", **asdict(effort), "vectors": given and digest(given), "plain": bool(plain)}
    folder = RunFolder(out, settings, documents)
    vectors = given or trained_on(lambda: read(plain) if plain else sets.train, sets.source, out)
    models = TrainedModels(folder, sets, vectors, effort, tuned_on="BIE")

    paper = {"paper_token_f1": "paper: token F1", "paper_name_f1": "paper: name F1"}
    runs, table = {}, []
    for variant, printed in TABLE_1.items():
        runs[variant], row = models.scored(variant, test, effort.seeds, "name")
        table.append(row | dict(zip(("fusion", *paper), printed, strict=True)))
    claims = judged(CLAIMS, runs)
    shown = {str(variant): models.finder(variant) for variant in (_crf("BIE"), _bilstm("BIE"), _BEST)}
    passage = disputed_passage(sets.dev, shown)

    columns = {"fusion": "fusion", "model": "model", "labels": "labels", **RATE_COLUMNS, "name_f1": "name F1"}
    markdown = [
        "# The CogNN paper on homepages",
        f"{CAVEAT} Models are scored on {len(test)} pages, and claims are judged by name F1.",
        *claims_section(claims),
        "## Table 1",
        "The last two rows are not in the paper.",
        markdown_table(table, columns | SEED_COLUMNS | paper),
        "![Name F1 of each row](table-1.png)",
        *training_section(models, table),
        "## Figure 6",
        "The first short line of the development set on which the models differ, with names in brackets."
        if passage
        else "The models differ on no short line of the development set.",
        *(f"{title}:\n\n    {line}" for title, line in passage.items()),
    ]
    results = {"claims": claims, "table_1": table, "tuning": models.tuning, "figure_6": passage}
    folder.publish(markdown, results, {"table-1.png": scores_plot("name F1", table, "name_f1")})


def disputed_passage(gold: Sequence[Document], finders: Mapping[str, Finder]) -> dict[str, str]:
    """Return the first short line with names on which the finders differ, as labelled and as each one reads it."""
    for document in gold:
        found = {title: next(finder.pipe([document])).names for title, finder in finders.items()}
        start = 0
        for line in document.text.splitlines(keepends=True):
            end = start + len(line)
            inside = {
                title: [name for name in names if start <= name.start and name.end <= end]
                for title, names in {"Labels": document.names, **found}.items()
            }
            if inside["Labels"] and len(line) <= _LONGEST_PASSAGE:
                # Mistakes are compared, not spans, since a closing dot is no difference.
                own = replace(document, names=tuple(replace(name, parts=()) for name in inside["Labels"]))
                mistakes = {evaluate_document(own, inside[title]).mistakes for title in finders}
                if len(mistakes) > 1:
                    return {title: _bracketed(line, start, names) for title, names in inside.items()}
            start = end
    return {}


def _bracketed(line: str, offset: int, names: Iterable[Name]) -> str:
    for name in sorted(names, key=lambda name: -name.start):
        line = f"{line[: name.start - offset]}[{name.text}]{line[name.end - offset :]}"
    return line.strip()
