"""CSL-JSON, as Zotero and Pandoc write it."""

import json
from collections.abc import Iterator
from typing import Any

from cognomen.errors import InputError
from cognomen.readers.bibliographic.credits import credits_in, divided, organisation
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, Credit, Record

_NAME_KEYS = {"family", "given", "literal"}
_RELATIONS = {"container-author": AUTHOR, "collection-editor": EDITOR}  # any other variable is its own relation
_SUBJECTS = ("reviewed-author", "recipient")


def csl_records(text: str) -> Iterator[Record]:
    """Any other JSON is refused."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, dict) and "text" not in item for item in items) or not any(map(_credits, items)):
        raise InputError(
            'a JSON array or indented JSON, and not CSL-JSON; save it as JSON Lines, one {"text": ...} on each line'
        )
    for item in items:
        yield Record(_credits(item), *(str(item.get(key) or "") for key in ("id", "title", "issued", "DOI", "PMID")))


def _credits(item: dict[str, Any]) -> list[Credit]:
    return [
        credit
        for variable, names in sorted(item.items(), key=lambda pair: (pair[0] != AUTHOR, pair[0]))
        if isinstance(names, list) and variable not in _SUBJECTS
        for name in names
        if isinstance(name, dict) and _NAME_KEYS & name.keys()
        for credit in _named(name, _RELATIONS.get(variable, variable))
    ]


def _named(name: dict[str, Any], relation: str) -> Iterator[Credit]:
    def joined(*keys: str) -> str:
        return " ".join(str(name[key]) for key in keys if name.get(key)).replace("' ", "'").replace("’ ", "’")

    last = joined("dropping-particle", "non-dropping-particle", "family")
    if last and joined("given"):
        yield divided(last, joined("given"), joined("suffix"), relation)
    elif joined("literal"):
        yield organisation(joined("literal"), relation)
    else:  # Zotero's single field, which holds bodies, mononyms and names that nobody divided
        yield from credits_in(last or joined("given"), relation)
