"""MODS, in which repositories give out their records, alone or in an OAI-PMH harvest."""

from collections.abc import Iterator
from dataclasses import replace

from cognomen.identifiers import labelled_orcid
from cognomen.names.relators import stated_relation
from cognomen.readers.bibliographic.credits import credits_in, divided, inverted, organisation
from cognomen.readers.bibliographic.dublin_core import harvested_id
from cognomen.readers.bibliographic.record import AUTHOR, Credit, Record, author_id, with_container
from cognomen.readers.xml import Element, text_at, texts_at

_HOST = "{*}relatedItem[@type='host']"


def mods_records(root: Element) -> Iterator[Record]:
    """Of the related items, only the one that holds the work is read."""
    for mods in root.iter("{*}mods"):
        own = [credit for name in mods.iterfind("{*}name") for credit in _credits(name)]
        of_host = [credit for name in mods.iterfind(f"{_HOST}/{{*}}name") for credit in _credits(name)]
        authors = with_container(own, [credit for credit in of_host if credit.relation == AUTHOR])
        dates = ("{*}originInfo/{*}dateIssued", "{*}part/{*}date", "{*}originInfo/{*}copyrightDate")
        yield Record(
            [*authors, *(credit for credit in of_host if credit.relation != AUTHOR)],
            id=text_at(mods, "{*}recordInfo/{*}recordIdentifier") or harvested_id(mods) or mods.get("ID", ""),
            title=_title(mods),
            date=text_at(mods, *(f"{place}{date}" for date in dates for place in ("", f"{_HOST}/"))),
            venue=next(map(_title, mods.iterfind(_HOST)), ""),
            doi=text_at(mods, "{*}identifier[@type='doi']", "{*}identifier[@type='DOI']"),
            pmid=text_at(mods, "{*}identifier[@type='pmid']", "{*}identifier[@type='pubmed']"),
        )


def _title(item: Element) -> str:
    """One that has a type is abbreviated, translated or an alternative."""
    for title in sorted(item.iterfind("{*}titleInfo"), key=lambda title: "type" in title.attrib):
        article = text_at(title, "{*}nonSort")
        main = article + ("" if article.endswith(("'", "’", "-")) else " ") + text_at(title, "{*}title")
        return ": ".join(filter(None, (main.strip(), text_at(title, "{*}subTitle"))))
    return ""


def _credits(name: Element) -> Iterator[Credit]:
    def parts(kind: str) -> str:
        return " ".join(texts_at(name, f"{{*}}namePart[@type='{kind}']"))

    codes, terms = texts_at(name, "{*}role/{*}roleTerm[@type='code']"), texts_at(name, "{*}role/{*}roleTerm")
    relation = stated_relation(codes, terms) or AUTHOR
    untyped = [text_at(part, ".") for part in name.iterfind("{*}namePart") if not part.get("type")]
    whole = " ".join(untyped) or text_at(name, "{*}displayForm")
    if parts("family") or (parts("given") and not untyped):
        person = divided(parts("family"), parts("given"), "", relation)
    elif name.get("type") == "personal":
        person = inverted(whole, relation)
    else:
        yield from [organisation(whole, relation)] if name.get("type") else credits_in(whole, relation)
        return
    identifiers = [name.get("valueURI", ""), *texts_at(name, "{*}nameIdentifier")]
    typed = text_at(name, "{*}nameIdentifier[@type='orcid']", "{*}nameIdentifier[@type='ORCID']")
    orcid = typed or labelled_orcid(identifiers)
    affiliations = texts_at(name, "{*}affiliation")
    yield replace(person, affiliations=affiliations, orcid=orcid, author_id=author_id(identifiers))
