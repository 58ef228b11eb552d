"""MODS and Dublin Core, in which repositories give out their records, alone or in an OAI-PMH harvest."""

from collections.abc import Iterator
from dataclasses import replace

from cognomen.names.relators import relation_of
from cognomen.readers.bibliographic.credits import credits_in, divided, inverted, organisation
from cognomen.readers.bibliographic.elements import text_at, texts_at
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, Credit, Record
from cognomen.readers.xml import Element


def mods_records(root: Element) -> Iterator[Record]:
    for mods in root.iter("{*}mods"):
        names = [*mods.iterfind("{*}name"), *mods.iterfind("{*}relatedItem[@type='host']/{*}name")]
        identifier = text_at(mods, "{*}recordInfo/{*}recordIdentifier") or _harvested_id(mods)
        paths = ("{*}titleInfo/{*}title", ".//{*}dateIssued", "{*}identifier[@type='doi']")
        credits = [credit for name in names for credit in _credits(name)]
        yield Record(credits, identifier or mods.get("ID", ""), *(text_at(mods, path) for path in paths))


def dublin_core_records(root: Element) -> Iterator[Record]:
    for dc in root.iter("{*}dc"):
        credits = [
            credit
            for tag, relation in (("creator", AUTHOR), ("contributor", CONTRIBUTOR))
            for name in texts_at(dc, f"{{*}}{tag}")
            for credit in credits_in(name, relation)
        ]
        identifiers = " ".join(texts_at(dc, "{*}identifier"))
        yield Record(credits, _harvested_id(dc), text_at(dc, "{*}title"), text_at(dc, "{*}date"), identifiers)


def _harvested_id(record: Element) -> str:
    wrapper = next(record.iterancestors("{*}record"), None)
    return "" if wrapper is None else text_at(wrapper, "{*}header/{*}identifier")


def _credits(name: Element) -> Iterator[Credit]:
    def parts(kind: str) -> str:
        return " ".join(texts_at(name, f"{{*}}namePart[@type='{kind}']"))

    relation = relation_of(text_at(name, "{*}role/{*}roleTerm")) or AUTHOR
    untyped = [text_at(part, ".") for part in name.iterfind("{*}namePart") if not part.get("type")]
    whole = " ".join(untyped) or text_at(name, "{*}displayForm")
    if parts("family") or (parts("given") and not untyped):
        person = divided(parts("family"), parts("given"), "", relation)
    elif name.get("type") == "personal":
        person = inverted(whole, relation)
    else:
        yield from [organisation(whole, relation)] if name.get("type") else credits_in(whole, relation)
        return
    orcid = text_at(name, "{*}nameIdentifier[@type='orcid']")
    yield replace(person, affiliation="; ".join(texts_at(name, "{*}affiliation")), orcid=orcid)
