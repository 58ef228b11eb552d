"""The counts of the CogNN paper's Table 3."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from cognomen.corpus.forms import form_of
from cognomen.corpus.store_format import Entry
from cognomen.corpus.store_tables import divided
from cognomen.document import Document


def count(entries: Sequence[Entry]) -> dict[str, Any]:
    """Count a store. As in the paper, a name is a distinct string in one document, and each mention a position."""
    documents = reviewed = positions = 0
    forms: Counter[str | None] = Counter()
    institutes: Counter[str] = Counter()
    uncertain = sum(entry.annotation.uncertain for entry in entries)
    for annotation in (row for entry in entries for row in divided(entry.annotation)):
        document = annotation.document()
        documents += 1
        reviewed += annotation.is_done
        positions += len(document.names)
        forms.update({name.text: form_of(name) for name in reversed(document.names)}.values())
        if institute := _institute(document):
            institutes[institute] += 1

    def beginning(role: str) -> int:
        return sum(number for form, number in forms.items() if form and form.startswith(f"Begin_{role}"))

    pages = list(institutes.values())
    return {
        "documents": documents,
        "reviewed": reviewed,
        "uncertain": uncertain,
        "institutes": len(pages),
        "documents_per_institute": round(statistics.fmean(pages), 2) if pages else None,
        "standard_deviation": round(statistics.pstdev(pages), 2) if pages else None,
        "positions": positions,
        "names": forms.total(),
        "contain_initial": sum(number for form, number in forms.items() if form and "_Initial" in form),
        "begin_with_last_name": beginning("Last"),
        "begin_with_middle_name": beginning("Middle"),
        "begin_with_first_name": beginning("First"),
        "without_form": forms.pop(None, 0),
        "forms": dict(forms.most_common()),
    }


def as_text(counts: dict[str, Any]) -> str:
    rows = [(key.replace("_", " "), value) for key, value in counts.items() if key != "forms" and value is not None]
    commonest = [f"{number:>8,}  {form}" for form, number in list(counts["forms"].items())[:5]]
    return "\n".join([*(f"{label:<24}{value:>8,}" for label, value in rows), *(["", *commonest] if commonest else [])])


def _institute(document: Document) -> str | None:
    """The document's ``institute`` field, else the host of its address."""
    if institute := document.fields.get("institute"):
        return str(institute)
    try:
        return urlsplit(str(document.fields.get("url") or document.id)).hostname
    except ValueError:
        return None
