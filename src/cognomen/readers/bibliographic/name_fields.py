"""The people in an XML element, whatever its vocabulary calls the fields of their names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cognomen.identifiers import labelled_orcid
from cognomen.names.organisations import is_organisation
from cognomen.readers.bibliographic.credits import credits_in, divided, inverted, organisation
from cognomen.readers.bibliographic.record import EDITOR, TRANSLATOR, Credit
from cognomen.readers.rows import label_key, labelled_part
from cognomen.readers.xml import Element, key_of, text_at, texts_at

Fields = Mapping[str, Sequence[str]]  # the texts of an element's attributes and children, by their keys

_WHOLE_NAMES = "name fullname creatorname contributorname authorname personname displayname authornamepaper".split()
_BODIES = "literal corporatename organizationname collectivename corporate".split()
_PARTS = {
    **dict.fromkeys(("particle", "nameparticle", "droppingparticle", "nondroppingparticle"), "particle"),
    **dict.fromkeys(("namesuffix", "authorsuffix", "lineage"), "suffix"),
}
_WRAPPERS = """seq bag li namelist person organization agent description item author creator editor translator
    contributor""".split()
_AFFILIATIONS = ("affiliation", "affiliations", "institution")
_STYLES = ("b", "i", "u", "em")


def name_part(key: str) -> str | None:
    """The part of a name that a field with this key holds, if any."""
    return _PARTS.get(key) or labelled_part(key)


def credits_at(element: Element, relation: str) -> Iterator[Credit]:
    """Those whom an element names: by parts, whole, or in a list that it wraps.

    A name that is given in several forms counts once, and the divided form is preferred.
    """
    credits = _named(element, relation)
    if len(credits) == 1:
        yield _with_details(credits[0], element)
    elif credits:
        yield from credits
    else:
        for child in element:
            if (key := key_of(child)) in _WRAPPERS:
                yield from credits_at(child, key if key in (EDITOR, TRANSLATOR) else relation)


def _named(element: Element, relation: str) -> list[Credit]:
    fields = _fields(element)
    if any(name_part(key) == "last" and len(texts) > 1 for key, texts in fields.items()):
        return []  # nothing says which given name goes with which surname
    given = " ".join(filter(None, (_part(fields, "given"), _part(fields, "middle"))))
    last = " ".join(filter(None, (_part(fields, "particle"), _part(fields, "last")))).replace("' ", "'")
    wholes = [own] if (own := _own_text(element)) else _first(fields, _WHOLE_NAMES)
    kinds = (each.get(name, "") for each in (element, *element) for name in ("nameType", "type"))
    kind = " ".join((key_of(element), *kinds)).lower()
    if bodies := _first(fields, _BODIES) or (wholes if "organi" in kind else ()):
        return [organisation(body, relation) for body in bodies]
    if last and given:
        return [divided(last, given, _part(fields, "suffix"), relation)]
    if wholes and wholes[0] not in (last, given):
        if "personal" in kind:
            return [inverted(whole, relation) for whole in wholes]
        return [credit for whole in wholes for credit in credits_in(whole, relation)]
    alone = last or given
    if " " in alone and is_organisation(alone):
        return [organisation(alone, relation)]
    return [divided(alone, "", "", relation)] if alone else []


def _fields(element: Element) -> Fields:
    """A field for the whole name that has parts of its own stands for those."""
    fields: defaultdict[str, list[str]] = defaultdict(list)
    for child in element:
        has_parts = key_of(child) in _WHOLE_NAMES and any(name_part(key_of(inner)) for inner in child)
        for field in child if has_parts else [child]:
            if text := text_at(field, "."):
                fields[key_of(field)].append(text)
    return {label_key(name.rpartition("}")[2]): [value] for name, value in element.items() if value.strip()} | fields


def _first(fields: Fields, keys: Sequence[str]) -> Sequence[str]:
    return next((fields[key] for key in keys if key in fields), ())


def _part(fields: Fields, part: str) -> str:
    """Initials only repeat a given name, where there is one."""
    keys = sorted((key for key in fields if name_part(key) == part), key=lambda key: key.startswith("initial"))
    return " ".join(_first(fields, keys))


def _own_text(element: Element) -> str:
    """Without the fields that follow a name in the same element."""
    pieces = ((text_at(child, ".") if key_of(child) in _STYLES else "") + (child.tail or "") for child in element)
    text = (element.text or "") + "".join(pieces)
    return text.strip() if any(map(str.isalpha, text)) else ""


def _with_details(credit: Credit, element: Element) -> Credit:
    places = (child for child in element if key_of(child) in _AFFILIATIONS)
    affiliations = [
        name for place in places for name in texts_at(place, ".//{*}institution_name") or texts_at(place, ".")
    ]
    marked = (" ".join([key_of(each), *each.keys(), *each.values(), each.text or ""]) for each in element.iter())
    return replace(credit, affiliations=affiliations, orcid=labelled_orcid(marked) or credit.orcid)
