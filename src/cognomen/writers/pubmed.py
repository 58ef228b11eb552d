"""PubMed XML, both as NLM distributes it and as journals deposit it."""

from collections.abc import Iterable, Iterator
from itertools import chain, count

from cognomen.document import Document
from cognomen.names import nlm
from cognomen.names.suffixes import standard_suffix
from cognomen.writers import Export
from cognomen.writers.elements import Element, branch, comment, leaf, required, xml_file
from cognomen.writers.people import AUTHOR, EDITOR, INVESTIGATOR, Person, by_group, people, stated, with_anyone

UNNAMED_GROUP = "Investigators"
_DOCTYPE = (
    'PUBLIC "-//NLM//DTD PubMedArticle, 1st January 2025//EN" '
    '"https://dtd.nlm.nih.gov/ncbi/pubmed/out/pubmed_250101.dtd"'
)


def pubmed(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    """A citation for each document, so that the file is valid and NLM's readers take it.

    What the DTD requires and the input lacks is left empty. It requires a citation too, even for no documents.
    """
    numbers, rest = count(1), iter(documents)
    at_least_one = chain([next(rest, Document(""))], rest)
    records = ((comment(document.id), _citation(document, options, numbers)) for document in at_least_one)
    yield from xml_file("PubmedArticleSet", records, _DOCTYPE)


def _citation(document: Document, options: Export, numbers: Iterator[int]) -> Element | None:
    everyone = people(document, options)
    # A citation has one AuthorList, which is either the authors' or the editors'.
    relations = {AUTHOR if one.group else one.relation for one in everyone}
    listed = EDITOR if EDITOR in relations and AUTHOR not in relations else AUTHOR
    authors: list[Element | None] = []
    lists: list[Element | None] = []
    notes: list[Element | None] = []
    for group, members in by_group(everyone):
        investigators, others = [], []
        for one in members:
            if one.relation == listed or (one.relation == INVESTIGATOR and one.is_organisation):
                others.append(distributed(one, "Author"))
            elif one.relation == INVESTIGATOR:
                investigators.append(distributed(one))
            else:
                notes.append(leaf("GeneralNote", note(one)))
        key = f"g{next(numbers)}" if group and investigators else ""
        authors += [collective_author(group, key), *others]
        lists.append(branch("InvestigatorList", *investigators, ID=key))
    complete, kind = "N" if options.investigators else "Y", "editors" if listed == EDITOR else ""
    about = stated(document)
    date = branch("PubDate", leaf("Year", about["year"]) if about["year"] else required("MedlineDate"))
    article = branch(
        "Article",
        branch("Journal", branch("JournalIssue", date, CitedMedium="Internet")),
        required("ArticleTitle", about["title"]),
        branch("Pagination", required("MedlinePgn")),
        leaf("ELocationID", about["doi"], EIdType="doi"),
        branch("AuthorList", *authors, CompleteYN=complete, Type=kind),
        required("Language"),
        branch("PublicationTypeList", leaf("PublicationType", "Journal Article", UI="D016428")),
        PubModel="Electronic",
    )
    journal = branch("MedlineJournalInfo", required("MedlineTA"))
    fields = (required("PMID", about["pmid"], Version="1"), article, journal, *lists, *notes)
    return branch("PubmedArticle", branch("MedlineCitation", *fields, Status="Publisher"))


def note(one: Person) -> str:
    """For someone whose relation to the work NLM's formats have no field for: "translator: Roe, Ida"."""
    return f"{one.relation}: {one.inverted}"


def collective_author(group: str, investigators: str) -> Element | None:
    """``investigators`` is the ID of the group's ``InvestigatorList``, if it has one."""
    return branch("Author", leaf("CollectiveName", group, Investigators=investigators), ValidYN="Y")


def distributed(one: Person, tag: str = "Investigator") -> Element | None:
    return branch(tag, *distributed_name(one), orcid(one), *affiliations(one), ValidYN="Y")


def distributed_name(one: Person) -> list[Element | None]:
    fore_name = nlm.fore_name(one.given)
    return [
        leaf("CollectiveName" if one.is_organisation else "LastName", one.last),
        leaf("ForeName", fore_name),
        leaf("Initials", nlm.initials(fore_name)),
        leaf("Suffix", standard_suffix(one.suffix)),
    ]


def pubmed_deposit(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    """The name elements of each ``Article``, to be merged into the journal's own deposit."""
    records = ((comment(document.id), _deposit(document, options)) for document in with_anyone(documents))
    return xml_file("ArticleSet", records)


def _deposit(document: Document, options: Export) -> Element | None:
    authors: list[Element | None] = []
    notes: list[Element | None] = []
    groups: dict[str, list[Person]] = {}
    for one in people(document, options):
        # PubMed accepts members only under a group, and only if that group is an author.
        group = one.group or (UNNAMED_GROUP if one.relation == INVESTIGATOR else "")
        if one.relation not in (AUTHOR, INVESTIGATOR):
            notes.append(comment(note(one)))
        elif one.is_organisation or not group:
            authors.append(deposited(one, "Author"))
        else:
            if group not in groups:
                authors.append(deposited_group_author(group))
            groups.setdefault(group, []).append(one)
    listed = (deposited_group(group, members) for group, members in groups.items())
    return branch("Article", branch("AuthorList", *authors), branch("GroupList", *listed), *notes)


def deposited_group_author(group: str) -> Element | None:
    return branch("Author", leaf("CollectiveName", group))


def deposited_group(group: str, members: Iterable[Person]) -> Element | None:
    return branch("Group", leaf("GroupName", group), *map(deposited, members))


def deposited(one: Person, tag: str = "IndividualName") -> Element | None:
    if one.is_organisation:
        return branch(tag, leaf("CollectiveName", one.last))
    return branch(tag, *deposited_name(one), *affiliations(one), orcid(one))


def deposited_name(one: Person) -> list[Element | None]:
    fore_name = nlm.fore_name(one.given)
    return [
        leaf("FirstName", fore_name) if fore_name else required("FirstName", EmptyYN="Y"),
        leaf("LastName", one.last),
        leaf("Suffix", one.suffix.replace(".", "")),
    ]


def affiliations(one: Person) -> list[Element | None]:
    return [branch("AffiliationInfo", leaf("Affiliation", each)) for each in one.affiliations]


def orcid(one: Person) -> Element | None:
    return leaf("Identifier", one.orcid, Source="ORCID")
