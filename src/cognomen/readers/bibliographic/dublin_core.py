"""Dublin Core, simple or qualified, in any wrapper, and in DSpace's own spellings of it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cognomen.identifiers import noted_pmid
from cognomen.names.relators import known_relation
from cognomen.readers.bibliographic.name_fields import credits_at
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, YEAR, Credit, Record
from cognomen.readers.xml import Element, key_of, text_at

_NAMESPACE = "{http://purl.org/dc/"
_WRAPPERS = ("dc", "qualifieddc", "dublincore", "dim")
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT")


class _Field(NamedTuple):
    """Such as "date" with the qualifier "issued"."""

    name: str
    qualifier: str
    element: Element


def holders(root: Element) -> list[Element]:
    """The elements whose children are one record's fields."""
    return [each for each in root.iter() if len(each) and _is_holder(each)]


def harvested_id(record: Element) -> str:
    """The identifier that an OAI-PMH harvest gives the record, if it is in one."""
    identifiers = (text_at(wrapper, "{*}header/{*}identifier") for wrapper in record.iterancestors("{*}record"))
    return next(filter(None, identifiers), "")


def dublin_core_record(holder: Element) -> Record:
    fields = list(_fields(holder))

    def texts(*names: str) -> list[str]:
        """Each name is that of a field without a qualifier, or such as "date.issued"."""
        own = (field for name in names for field in fields if f"{field.name}.{field.qualifier}".rstrip(".") == name)
        return [text for field in own if (text := text_at(field.element, "."))]

    identifiers = " ".join(texts("identifier.doi", "doi", "identifier", "identifier.uri", "identifier.other"))
    return Record(
        _credits(fields),
        id=harvested_id(holder),
        title="".join(texts("title")[:1]),
        date="".join(texts("date.issued", "issued", "date.publication")[:1])
        or _publication_date(texts("date"))
        or " ".join(texts("date.created", "created", "date.copyright", "datecopyrighted")),
        venue="".join(texts("publicationname", "relation.journal", "relation.ispartof", "source.journal")[:1])
        or next((source.partition(";")[0] for source in texts("source") if ";" in source), ""),  # "Journal; Vol. 1"
        doi=identifiers,
        pmid="".join(texts("identifier.pmid")[:1]) or noted_pmid(identifiers),
    )


def _is_holder(element: Element) -> bool:
    if key_of(element) in _WRAPPERS or (key_of(element) == "element" and element.get("name") == "dc"):
        return not any(key_of(child) in _WRAPPERS for child in element) and element.get("schema", "dc") == "dc"
    own = {key_of(child) for child in element if child.tag.startswith(_NAMESPACE)}
    return bool(own & {"creator", "contributor"}) and ("title" in own or element.find("{*}title") is None)


def _fields(holder: Element) -> Iterator[_Field]:
    for child in holder:
        if key_of(child) == "element":  # DSpace's XOAI nests the name, any qualifier and the language
            for value in child.iterfind(".//{*}field[@name='value']"):
                outer = value.getparent().getparent()
                qualifier = "" if outer is child else outer.get("name", "")
                yield _Field(child.get("name", ""), qualifier.removesuffix("none"), value)
        elif child.get("element"):
            yield _Field(child.get("element"), child.get("qualifier", "").lower().removesuffix("none"), child)
        else:
            name, _, qualifier = child.tag.rpartition("}")[2].lower().partition(".")
            stated = (value for key, value in child.items() if key.rpartition("}")[2] in ("role", "event"))
            yield _Field(name, qualifier or next(stated, ""), child)


def _credits(fields: Sequence[_Field]) -> list[Credit]:
    """Some repositories give each creator under both of Dublin Core's namespaces, or as a contributor too."""
    by_tag: dict[tuple[str, str, str], list[Credit]] = {}
    for field in fields:
        if field.name in ("creator", "contributor") and field.qualifier not in ("affiliation", "orcid", "email"):
            usual = AUTHOR if field.name == "creator" else CONTRIBUTOR
            found = credits_at(field.element, known_relation(field.qualifier) or usual)
            by_tag.setdefault((field.element.tag, field.name, field.qualifier), []).extend(found)
    listed: list[Credit] = []
    for credits in sorted(by_tag.values(), key=lambda credits: not credits or credits[0].relation != AUTHOR):
        known = {credit.text for credit in listed}
        listed += (credit for credit in credits if credit.text not in known)
    return listed


def _publication_date(dates: Sequence[str]) -> str:
    """Repositories list the moments of the deposit, and an embargo's end, among a work's dates."""
    dated = [date for date in dates if YEAR.search(date) and "embargo" not in date.lower()]
    days = [date for date in dated if not _TIMESTAMP.match(date)]
    if not days and len(dated) == 2:  # when it was accessioned, and when it became available
        return ""
    return min((year for date in days or dated for year in YEAR.findall(date)[:1]), default="")
