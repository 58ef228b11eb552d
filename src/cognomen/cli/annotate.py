"""Label documents in a store, and check and compare the labels."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from cognomen.annotation import comparison, counts, labelling, merging
from cognomen.annotation.intake import Intake
from cognomen.annotation.store import Store, save
from cognomen.annotation.validation import problems
from cognomen.cli.common import Failures
from cognomen.cli.options import Model, NameOrder, ReadingFlags
from cognomen.corpus.store_format import encode, folders_at, read_entries
from cognomen.finder import load
from cognomen.pipeline import Search
from cognomen.progress import counting, say
from cognomen.terminal import escaped, printable

Documents = Annotated[Path, typer.Argument(metavar="PATH", help="A store, or one document's folder in it.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def init(
    store: Annotated[Path, typer.Argument(metavar="STORE", help="The store's folder; it is made if need be.")],
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Whatever 'find' reads.")],
    *,
    labels: Annotated[
        Literal["model", "none", "input"], typer.Option(help="The names to start from; 'input' is for labelled data.")
    ] = "model",
    order: NameOrder = None,
    model: Model = None,
    reading: ReadingFlags,
) -> None:
    """Create documents, pre-labelled by the model. Labels already in the store are never overwritten."""
    finder, failures = load(model) if labels == "model" else None, Failures()
    intake = Intake(finder=finder, report=failures, reading=reading, search=Search(order=order))
    files = list(counting(intake.add_files(Store(store), inputs, labelled=labels == "input"), "files"))
    counts = f"{sum(file.new for file in files)} added, {sum(file.present for file in files)} already there"
    kept = sum(file.kept for file in files)
    print(f"{store}: {counts}" + (f"; {kept} kept the corrections of an earlier version" if kept else ""))
    for file in files:
        for remark in file.remarks:
            say(f"{store / file.key}: {remark}")
    failures.exit()


def label(
    path: Documents,
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Names of one form, as they are written.")],
    form: Annotated[str, typer.Option("--form", metavar="FORM", help="Such as 'Begin_Last_Full End_First_Initial'.")],
) -> None:
    """Label many names of one form at once, at all their positions."""
    failures = Failures()
    for name, outcome in labelling.group_label(path, names, form).items():
        if outcome.labelled or outcome.passed_over:
            print(f"{printable(name)}: {outcome.labelled} labelled")
        else:
            failures(f"{path}: {name!r} is not in the text; check its spelling")
        for place in outcome.passed_over:
            print(f"  left as a piece of another name: {place}")
    failures.exit()


def index(
    path: Documents,
    string: Annotated[str, typer.Argument(metavar="STRING", help="What to look for.")],
    within_words: Annotated[bool, typer.Option("--within-words", help="Also match pieces of words.")] = False,
) -> None:
    """Print every position of a string: document, start, end and context. Exits with 1 if there is none."""
    found = False
    for entry in read_entries(path):
        for start, end in labelling.index(entry.text, string, within_words=within_words):
            print(entry.key, start, end, printable(entry.text[max(start - 25, 0) : end + 25]), sep="\t")
            found = True
    if not found:
        say(f"{path}: {string!r} is not in the text")
        raise typer.Exit(1)


def mask(path: Documents) -> None:
    """Print the text with each labelled name replaced by ANNOTATED."""
    entries = read_entries(path)
    for entry in entries:
        title = f"==> {entry.key} <==\n" if len(entries) > 1 else ""
        text = escaped(labelling.mask(entry.annotation.document())).removesuffix("\n")
        sys.stdout.buffer.write(f"{title}{text}\n".encode("utf-8", "backslashreplace"))


def mark(
    path: Documents,
    reviewed: Annotated[bool | None, typer.Option("--reviewed/--not-reviewed", help="Fit to be gold.")] = None,
    uncertain: Annotated[bool | None, typer.Option("--uncertain/--certain", help="For a second look.")] = None,
    comment: Annotated[str | None, typer.Option(metavar="TEXT", help="Replaces the comment.")] = None,
) -> None:
    """Mark documents as reviewed or uncertain, or comment on them."""
    given = {"reviewed": reviewed, "uncertain": uncertain, "comment": comment}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    if not changes:
        raise typer.BadParameter("nothing to change; give --reviewed, --uncertain, their opposites or --comment")
    marked = [(entry, replace(entry.annotation, **changes)) for entry in read_entries(path)]
    for entry, annotation in marked:
        save(entry, annotation)
    print(f"{path}: {len(marked)} marked")


def validate(path: Documents) -> None:
    """Check that positions match the text and that each name has a legal form. Exits with 1 if not."""
    folders, failures = folders_at(path), Failures()
    for folder in folders:
        for problem in problems(folder):
            failures(problem)
    print(f"documents: {len(folders)}, problems: {failures.count}")
    failures.exit()


def compare(
    a: Annotated[Path, typer.Argument(metavar="A", help="One annotator's store.")],
    b: Annotated[Path, typer.Argument(metavar="B", help="The other's.")],
    into: Annotated[Path | None, typer.Option(metavar="STORE", help="Merge both into this store.")] = None,
    decisions: Annotated[
        Path | None, typer.Option(metavar="FILE", help='The output of --json, each "choice" set to a, b or neither.')
    ] = None,
    as_json: Json = False,
) -> None:
    """Show two annotators' disagreements and Cohen's kappa, and merge their stores."""
    if decisions and not into:
        raise typer.BadParameter("--decisions needs --into, the store to merge into")
    compared = comparison.compare(a, b)
    chosen = merging.read_decisions(decisions, compared) if decisions else {}
    still_open = merging.merge(compared, into, chosen) if into else 0
    record = comparison.as_record(compared)
    sys.stdout.buffer.write(encode(record) if as_json else f"{comparison.as_text(record)}\n".encode())
    sys.stdout.flush()
    if into:
        remedy = f"; settle them with --decisions or in 'cognomen serve {into}'" if still_open else ""
        say(f"{into}: merged, open disagreements: {still_open}{remedy}")


def stats(path: Documents, as_json: Json = False) -> None:
    """Count documents, names and forms."""
    counted = counts.count(read_entries(path))
    print(json.dumps(counted) if as_json else counts.as_text(counted))


COMMANDS = (init, label, index, mask, mark, validate, compare, stats)
