"""The CogNN paper's Table 2: person tokens in CoNLL-2003, under each combination of labels."""

from dataclasses import asdict, replace
from pathlib import Path

from cognomen.corpus import read_labelled
from cognomen.corpus.conll_parts import with_parts
from cognomen.experiments.claims import Claim, claims_section, judged
from cognomen.experiments.data import read_sets
from cognomen.experiments.plots import scores_plot
from cognomen.experiments.run_folder import RunFolder
from cognomen.experiments.tables import RATE_COLUMNS, SEED_COLUMNS, markdown_table
from cognomen.experiments.trained_models import TrainedModels, Variant, training_section
from cognomen.experiments.vectors import digest, pretrained, trained_on
from cognomen.records import to_line, to_record
from cognomen.training.cognn.settings import Effort

DIVIDED = "train.jsonl"
# The paper's recall, precision and F1.
TABLE_2 = {
    Variant("crf", ("PER",)): (85.29, 94.75, 89.77),
    Variant("crf", ("FI",)): (85.00, 94.73, 89.60),
    Variant("crf", ("FML",)): (83.66, 93.36, 88.25),
    Variant("crf", ("CoNLL",)): (92.43, 89.96, 91.18),
    Variant("crf", ("FI+CoNLL",)): (92.40, 89.93, 91.14),
    Variant("crf", ("FML+CoNLL",)): (90.19, 89.04, 89.61),
    Variant("bilstm-crf", ("PER",)): (96.25, 96.98, 96.62),
    Variant("bilstm-crf", ("FI",)): (96.32, 96.71, 96.51),
    Variant("bilstm-crf", ("FML",)): (94.74, 95.15, 94.94),
    Variant("bilstm-crf", ("CoNLL",)): (96.43, 96.74, 96.59),
    Variant("bilstm-crf", ("FI+CoNLL",)): (96.54, 96.12, 96.33),
    Variant("bilstm-crf", ("FML+CoNLL",)): (95.17, 94.49, 94.83),
    Variant("cognn", ("PER", "FI")): (94.93, 98.37, 96.62),
    Variant("cognn", ("PER", "FML")): (94.84, 97.57, 96.18),
    Variant("cognn", ("CoNLL", "FI+CoNLL")): (94.99, 98.43, 96.68),
    Variant("cognn", ("CoNLL", "FML+CoNLL")): (94.93, 97.78, 96.33),
}
_CRF, _BILSTM = (Variant(model, ("PER",)) for model in ("crf", "bilstm-crf"))
_CRF_ALL, _BILSTM_ALL = (Variant(model, ("CoNLL",)) for model in ("crf", "bilstm-crf"))
_CRF_FI, _BILSTM_FI = (Variant(model, ("FI",)) for model in ("crf", "bilstm-crf"))
_COGNN = Variant("cognn", ("PER", "FI"))
CLAIMS = [
    Claim("Networks beat the CRF", [(_BILSTM, _CRF)]),
    Claim("Other entity types raise recall", [(_CRF_ALL, _CRF), (_BILSTM_ALL, _BILSTM)], "recall"),
    Claim("Other entity types lower precision", [(_CRF, _CRF_ALL), (_BILSTM, _BILSTM_ALL)], "precision"),
    Claim("The CRF and the Bi-LSTM-CRF do better without name forms", [(_CRF, _CRF_FI), (_BILSTM, _BILSTM_FI)]),
    Claim("CogNN gains from name forms", [(_COGNN, _BILSTM)]),
    Claim("CogNN gains in precision", [(_COGNN, _BILSTM)], "precision"),
]


def reproduce(
    data: Path, out: Path, effort: Effort, vectors_path: Path | None = None, articles: int | None = None
) -> None:
    """``articles`` caps the labelled training articles, taken at even steps; vectors still learn from all."""
    sets, test = read_sets(data, [f"conll2003/native/eng.{split}" for split in ("train", "testa", "testb")])
    documents = [*sets.train, *sets.dev, *test]
    given = pretrained(vectors_path, documents) if vectors_path else None
    count = min(articles or len(sets.train), len(sets.train))
    chosen = [sets.train[number * len(sets.train) // count] for number in range(count)]
    settings = {"experiment": "newswire", **asdict(effort), "articles": count, "vectors": given and digest(given)}
    folder = RunFolder(out, settings, documents)
    # The parts are kept, so that all rows learn the same ones even if the bundled model changes before a resume.
    if not (out / DIVIDED).exists():
        folder.write(DIVIDED, b"".join(to_line(to_record(document)) for document in with_parts(chosen)))
    vectors = given or trained_on(lambda: sets.train, sets.source, out)
    models = TrainedModels(folder, replace(sets, train=read_labelled(out / DIVIDED)), vectors, effort, tuned_on="PER")

    contested = {variant for claim in CLAIMS for pair in claim.pairs for variant in pair}
    paper = {f"paper_{rate}": f"paper: {heading}" for rate, heading in RATE_COLUMNS.items()}
    runs, table = {}, []
    for variant, printed in TABLE_2.items():
        runs[variant], row = models.scored(variant, test, effort.seeds if variant in contested else 1, "token")
        table.append(row | dict(zip(paper, printed, strict=True)))
    claims = judged(CLAIMS, runs)

    origin = (
        f"the pretrained vectors of {vectors_path.name}" if vectors_path else "vectors from the training text alone"
    )
    markdown = [
        "# The CogNN paper on newswire",
        "The paper's name parts for CoNLL-2003 are not public, so model-labelled ones stand in. "
        "Its figures are printed beside ours as context: this is no replication. "
        f"Models learn from {count} of {len(sets.train)} articles, and networks start from {origin}.",
        *claims_section(claims),
        "## Table 2",
        "Person tokens of the test set. Only the networks that a verdict rests on have several seeds.",
        markdown_table(table, {"model": "model", "labels": "labels", **RATE_COLUMNS, **SEED_COLUMNS, **paper}),
        "![Token F1 of each row](table-2.png)",
        *training_section(models, table),
    ]
    results = {"claims": claims, "table_2": table, "tuning": models.tuning}
    folder.publish(markdown, results, {"table-2.png": scores_plot("token F1", table, "token_f1")})
