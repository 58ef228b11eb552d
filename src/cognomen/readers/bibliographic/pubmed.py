"""PubMed XML, as NLM distributes it."""

from collections.abc import Iterator
from dataclasses import replace

from cognomen.readers.bibliographic.credits import divided, organisation
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, INVESTIGATOR, Credit, Record, with_sole_group
from cognomen.readers.xml import Element, text_at, texts_at


def pubmed_records(root: Element) -> Iterator[Record]:
    for citation in root.iter("MedlineCitation", "BookDocument"):
        pmid = text_at(citation, "PMID")
        title = text_at(citation, ".//ArticleTitle", ".//BookTitle", ".//VernacularTitle")
        doi = text_at(citation, ".//ELocationID[@EIdType='doi']", "ArticleIdList/ArticleId[@IdType='doi']")
        if not doi and (history := citation.getnext()) is not None:
            doi = text_at(history, "ArticleIdList/ArticleId[@IdType='doi']")
        venue = text_at(citation, ".//Journal/Title", ".//MedlineTA", ".[ArticleTitle]/Book/BookTitle")
        credits, date = with_sole_group(list(_credits(citation))), text_at(citation, ".//PubDate")
        yield Record(credits, id=pmid, title=title, date=date, venue=venue, doi=doi, pmid=pmid)


def _credits(citation: Element) -> Iterator[Credit]:
    groups = {name.get("Investigators"): text_at(name, ".") for name in citation.iter("CollectiveName")}
    for listing in citation.iter("AuthorList", "InvestigatorList"):
        relation = EDITOR if listing.get("Type") == "editors" else AUTHOR
        relation = INVESTIGATOR if listing.tag == "InvestigatorList" else relation
        group = groups.get(listing.get("ID")) if listing.get("ID") else None
        for entry in listing:
            if entry.get("ValidYN") == "N":  # a misspelling, kept beside its correction
                continue
            if body := text_at(entry, "CollectiveName"):
                yield organisation(body, relation)
            else:
                yield replace(_person(entry, relation), group=group)


def _person(entry: Element, relation: str) -> Credit:
    older = " ".join([*texts_at(entry, "FirstName"), *texts_at(entry, "MiddleName")])  # in records from before 2002
    given = text_at(entry, "ForeName") or older or text_at(entry, "Initials")
    return replace(
        divided(text_at(entry, "LastName"), given, text_at(entry, "Suffix"), relation),
        affiliations=texts_at(entry, ".//Affiliation"),
        orcid=text_at(entry, "Identifier[@Source='ORCID']"),
    )
