"""The XML in which works are registered: Crossref's, DataCite's, and INSPIRE's list of a collaboration's authors."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.names.relators import known_relation
from cognomen.readers.bibliographic.credits import organisation
from cognomen.readers.bibliographic.name_fields import credits_at
from cognomen.readers.bibliographic.record import AUTHOR, CONTRIBUTOR, Credit, Record, author_id
from cognomen.readers.xml import Element, local_name, text_at, texts_at

_CROSSREF_WORKS = frozenset(
    """journal_article conference_paper posted_content content_item dissertation dataset peer_review book_metadata
    book_series_metadata book_set_metadata report-paper_metadata pending_publication""".split()
)
_CROSSREF_DATES = [f"{{*}}{kind}_date//{{*}}year" for kind in "publication posted approval review database".split()]
_CROSSREF_TITLES = ("{*}titles/{*}title", "{*}proceedings_title", "{*}full_title")


def crossref_records(root: Element) -> Iterator[Record]:
    """A record for each work, and for whatever else has contributors, such as an issue. References are not read."""
    for parent in root.iter():
        # A journal, a conference or a book is described once, beside the works that it holds.
        containers = [each for each in parent if local_name(each).endswith(("_metadata", "journal_issue"))]
        for work in parent:
            if local_name(work) in _CROSSREF_WORKS or work.find("{*}contributors") is not None:
                yield _crossref_record(work, [] if work in containers else containers)


def _crossref_record(work: Element, containers: Sequence[Element]) -> Record:
    credits = [
        credit
        for person in (*work.iterfind("{*}contributors/*"), *work.iterfind("{*}person_name"))
        for credit in credits_at(person, person.get("contributor_role", AUTHOR).replace("_", " "))
    ]
    doi = text_at(work, "{*}doi_data/{*}doi", "{*}doi")
    return Record(
        credits,
        id=doi,
        title=": ".join(filter(None, (text_at(work, *_CROSSREF_TITLES), text_at(work, "{*}titles/{*}subtitle")))),
        date=" ".join(text_at(each, *_CROSSREF_DATES) for each in (work, *containers)),
        venue=next(filter(None, (text_at(each, *_CROSSREF_TITLES) for each in containers)), ""),
        doi=doi,
    )


def datacite_records(root: Element) -> Iterator[Record]:
    """Those who made a related item are not read."""
    for resource in root.iter("{*}resource"):
        credits = [
            each for creator in resource.iterfind("{*}creators/{*}creator") for each in _with_id(creator, AUTHOR)
        ]
        creators = {credit.text for credit in credits}
        for contributor in resource.iterfind("{*}contributors/{*}contributor"):
            relation = known_relation(contributor.get("contributorType", "")) or CONTRIBUTOR
            credits += (each for each in _with_id(contributor, relation) if each.text not in creators)
        doi = text_at(resource, "{*}identifier[@identifierType='DOI']")
        titles = sorted(resource.iterfind("{*}titles/{*}title"), key=lambda title: "titleType" in title.attrib)
        yield Record(
            credits,
            id=doi,
            title=text_at(titles[0], ".") if titles else "",
            date=text_at(resource, "{*}publicationYear", "{*}dates/{*}date[@dateType='Issued']"),
            venue=text_at(
                resource, "{*}relatedItems/*[@relationType='IsPublishedIn']/{*}titles/{*}title", "{*}citationTitle"
            ),
            doi=doi,
            pmid=text_at(resource, "{*}alternateIdentifiers/*[@alternateIdentifierType='PMID']"),
        )


def inspire_records(root: Element) -> Iterator[Record]:
    places = {
        place.get("id"): text_at(place, "{*}name", "{*}orgName") for place in root.iterfind(".//{*}Organization[@id]")
    }
    credits = [organisation(name, AUTHOR) for name in texts_at(root, "{*}collaborations/*/{*}name")]
    for person in root.iterfind("{*}authors/*"):
        own = [places.get(each.get("organizationid"), "") for each in person.iterfind(".//{*}authorAffiliation")]
        number = text_at(person, ".//{*}authorid[@source='INSPIRE']").removeprefix("INSPIRE-")
        # Where nobody knows the number, files have INSPIRE-00000000.
        identifier = f"INSPIRE:{number}" if number.isdigit() and number.strip("0") else None
        credits += (replace(each, affiliations=own, author_id=identifier) for each in credits_at(person, AUTHOR))
    yield Record(credits, doi=text_at(root, "{*}publicationReference"))


def _with_id(person: Element, relation: str) -> Iterator[Credit]:
    identifier = author_id(texts_at(person, "{*}nameIdentifier"))
    return (replace(credit, author_id=identifier) for credit in credits_at(person, relation))
