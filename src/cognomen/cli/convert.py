from pathlib import Path
from typing import Annotated, Literal

import typer

from cognomen.cli.common import Failures
from cognomen.cli.options import Output
from cognomen.corpus.conll_parts import with_parts
from cognomen.corpus.convert import gather, write_labelled
from cognomen.progress import say
from cognomen.terminal import counted


def convert(
    inputs: Annotated[
        list[Path],
        typer.Argument(metavar="INPUT...", help="CoNLL columns, JATS, GROBID TEI or the corpus format, or folders."),
    ],
    format: Annotated[
        Literal["jsonl", "conll"] | None,
        typer.Option("--format", "-f", help="[default: conll for a .conll file, else jsonl]"),
    ] = None,
    output: Output = None,
    parts: Annotated[
        bool, typer.Option("--parts", help="Parse CoNLL's names with the bundled model, as model-labelled.")
    ] = False,
) -> None:
    """Turn labelled data into the corpus format, or into CoNLL columns with BIE, FML and FI tags."""
    failures = Failures()
    documents = gather(inputs, failures)
    if documents or not failures.count:
        write_labelled(with_parts(documents) if parts else documents, output, format)
        names = sum(len(document.names) for document in documents)
        say(f"{counted(len(documents), 'document')}, {counted(names, 'name')}")
    failures.exit()
