"""CSL-JSON, as Zotero and Pandoc write it, and Crossref's own JSON, which is much the same."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cognomen.errors import InputError
from cognomen.identifiers import noted_pmid
from cognomen.readers.bibliographic.credits import credits_in, divided, organisation
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, Credit, Record, with_container

_NAME_KEYS = {"family", "given", "literal"}
_RELATIONS = {"container-author": AUTHOR, "collection-editor": EDITOR}  # any other variable is its own relation
_SUBJECTS = ("reviewed-author", "recipient")
_CONTAINER_AUTHOR = "container-author"


def csl_records(text: str) -> Iterator[Record]:
    """Any other JSON is refused."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    for envelope in ("message", "items"):
        value = value.get(envelope, value) if isinstance(value, dict) else value
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, dict) and "text" not in item for item in items) or not any(map(_is_csl, items)):
        raise InputError(
            'a JSON array or indented JSON, and not CSL-JSON; save it as JSON Lines, one {"text": ...} on each line'
        )
    yield from map(_record, items)


def _is_csl(item: dict[str, Any]) -> bool:
    return any(map(_are_names, item.values()))


def _are_names(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(name, dict) and _NAME_KEYS & name.keys() for name in value)


def _record(item: dict[str, Any]) -> Record:
    def first(*keys: str) -> str:
        values = (value[0] if isinstance(value, list) else value for key in keys if (value := item.get(key)))
        return str(next(values, ""))

    def credits(variable: str) -> list[Credit]:
        names = item.get(variable) or []
        relation = _RELATIONS.get(variable, variable)
        return [each for name in (names if isinstance(names, list) else [names]) for each in _named(name, relation)]

    variables = {key for key, value in item.items() if key == EDITOR or _are_names(value)}
    others = sorted(variables - {AUTHOR, _CONTAINER_AUTHOR, *_SUBJECTS})
    own = with_container(credits(AUTHOR), credits(_CONTAINER_AUTHOR))
    return Record(
        [*own, *(credit for variable in others for credit in credits(variable))],
        id=first("id"),
        title=first("title"),
        date=first("issued", "published"),
        venue=first("container-title", "event-title"),
        doi=first("DOI"),
        pmid=first("PMID") or noted_pmid(first("note")),
    )


def _named(name: object, relation: str) -> Iterator[Credit]:
    def joined(*keys: str) -> str:
        return " ".join(str(parts[key]) for key in keys if parts.get(key)).replace("' ", "'").replace("’ ", "’")

    parts = name if isinstance(name, dict) else {"family": name}
    last = joined("dropping-particle", "non-dropping-particle", "family")
    if last and joined("given"):
        yield replace(divided(last, joined("given"), joined("suffix"), relation), orcid=joined("ORCID"))
    elif body := joined("literal") or joined("name"):
        yield organisation(body, relation)
    else:  # Zotero's single field, which holds bodies, mononyms and names that nobody divided
        yield from credits_in(last or joined("given"), relation)
