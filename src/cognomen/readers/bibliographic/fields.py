"""Records in a vocabulary that says what its fields are: CITATION.cff, and any XML or YAML that is much like it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cognomen.readers.bibliographic.credits import between_commas, credits_in, organisation, undivided
from cognomen.readers.bibliographic.name_fields import credits_at, name_part
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, EDITOR, TRANSLATOR, Credit, Record
from cognomen.readers.xml import Element, key_of, text_at

# Tags by their key_of.
_CONTRIBUTORS = dict.fromkeys(("contributor", "maintainer", "contact", "advisor", "supervisor"), CONTRIBUTOR)
_SINGULAR = {"author": AUTHOR, "creator": AUTHOR, "editor": EDITOR, "translator": TRANSLATOR} | _CONTRIBUTORS
_RELATIONS = {tag + ending: relation for tag, relation in _SINGULAR.items() for ending in ("", "s", "list")}
_DESCRIPTION = {
    "id": "id",
    "title": "title articletitle",
    "date": "year pubyear publicationyear issued datereleased datepublished publicationdate published pubdate date",
    "venue": "journal journaltitle containertitle booktitle collectiontitle venue",
    "doi": "doi",
    "pmid": "pmid",
}
_ONLY_THESE = (
    "of a vocabulary that cognomen does not know, so names come only from its fields {}; to search all of its text,"
    " save that as plain text"
)


def cff_records(root: Element) -> Iterator[Record]:
    """The software or data set, and then its preferred citation and each of its references."""
    for work in (root, *root.iterfind("preferredcitation"), *root.iterfind("references")) if len(root) else ():
        credits = [each for field, relation in _name_fields(work) for each in _cff_credits(field, relation)]
        record = _record(work, credits)
        yield replace(record, doi=record.doi or text_at(work, "identifiers[type='doi']/value"))


def field_records(root: Element) -> list[Record] | None:
    """A record for each element that has authors or the like beside a title, unless people stand elsewhere too."""
    works = [each for each in root.iter() if any(_name_fields(each)) and _described(each)["title"]]
    fields = [field for work in works for field, _ in _name_fields(work)]
    within = {inner for field in fields for inner in field.iter()}
    if not works or any(is_name_field(key_of(each)) and each not in within for each in root.iter()):
        return None
    records = []
    for work in works:
        named = [(field, _credits(field, relation)) for field, relation in _name_fields(work)]
        if any(not credits and text_at(field, ".") for field, credits in named):
            return None
        records.append(_record(work, [credit for _, credits in named for credit in credits]))
    notice = _ONLY_THESE.format(", ".join(dict.fromkeys(repr(key_of(field)) for field in fields)))
    return [replace(records[0], notices=[notice]), *records[1:]]


def is_name_field(key: str) -> bool:
    """Whether a field with this key plainly holds a person's name, or their surname."""
    is_surname = name_part(key) == "last" and key not in ("last", "nom", "family")
    is_whole = key.endswith("name") and key.removesuffix("name") in (*_SINGULAR, "full", "person", "pers")
    return is_surname or is_whole or (key in _RELATIONS and key not in ("contact", "contacts"))


def _name_fields(work: Element) -> Iterator[tuple[Element, str]]:
    return ((field, _RELATIONS[key]) for field in work if (key := key_of(field)) in _RELATIONS)


def _credits(field: Element, relation: str) -> list[Credit]:
    """The only field called "authors" may well have them all, with commas between: "Ida Roe, Jonas Vik"."""
    if key_of(field).endswith("s") and not len(field) and len(field.getparent().findall(field.tag)) == 1:
        names = between_commas(re.sub(",? (?:and|&) ", ", ", text_at(field, ".")))
        is_inverted = len(names) == 2 and (names[0][0].islower() or names[1].endswith("."))  # "van Roe, Ida M."
        if len(names) > 1 and not is_inverted and all(" " in name and ";" not in name for name in names):
            return [credit for name in names for credit in credits_in(name, relation)]
    return list(credits_at(field, relation))


def _cff_credits(entry: Element, relation: str) -> list[Credit]:
    """A person has parts, or only an alias. What has a ``name`` instead is a body."""
    if not text_at(entry, "familynames", "givennames"):
        if body := text_at(entry, "name"):
            return [organisation(body, relation)]
        if alias := text_at(entry, "alias"):
            return [undivided(alias, relation)]
    return list(credits_at(entry, relation))


def _described(work: Element) -> dict[str, str]:
    children = {key_of(child): child for child in reversed(work)}

    def text(key: str) -> str:
        joint = " " if key == "date" else ""  # between its year, month and day
        texts = (joint.join(children[tag].itertext()).strip() for tag in _DESCRIPTION[key].split() if tag in children)
        return next(filter(None, texts), "")

    return {key: text(key) for key in _DESCRIPTION}


def _record(work: Element, credits: list[Credit]) -> Record:
    """An author who is also whom to write to is listed once."""
    authors = {credit.text for credit in credits if credit.relation == AUTHOR}
    once = [credit for credit in credits if credit.relation != CONTRIBUTOR or credit.text not in authors]
    return Record(once, **_described(work))
