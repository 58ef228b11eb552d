"""PubMed XML, both as NLM distributes it and as journals deposit it."""

from collections.abc import Iterable, Iterator
from itertools import count

from cognomen.document import Document
from cognomen.names import nlm
from cognomen.writers.elements import Lines, branch, comment, leaf, xml_file
from cognomen.writers.exports import Options, Person, by_group, people

UNNAMED_GROUP = "Investigators"
_DOCTYPE = (
    'PUBLIC "-//NLM//DTD PubMedArticle, 1st January 2025//EN" '
    '"https://dtd.nlm.nih.gov/ncbi/pubmed/out/pubmed_250101.dtd"'
)


def pubmed(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    """A citation for each document, so that the file is valid and NLM's readers take it.

    What the DTD requires beside the names is left empty.
    """
    numbers = count(1)
    return xml_file("PubmedArticleSet", (_citation(document, options, numbers) for document in documents), _DOCTYPE)


def _citation(document: Document, options: Options, numbers: Iterator[int]) -> Lines:
    authors: list[Lines] = []
    lists: list[Lines] = []
    for group, members in by_group(people(document, options)):
        key = f"g{next(numbers)}" if group and options.investigators else ""
        authors.append(branch("Author", leaf("CollectiveName", group, Investigators=key), ValidYN="Y"))
        if options.investigators:
            lists.append(branch("InvestigatorList", *(_distributed("Investigator", one) for one in members), ID=key))
        else:
            authors += [_distributed("Author", one) for one in members]
    issue = branch("JournalIssue", branch("PubDate", _blank("MedlineDate")), CitedMedium="Internet")
    article = branch(
        "Article",
        branch("Journal", issue),
        _blank("ArticleTitle"),
        branch("Pagination", _blank("MedlinePgn")),
        branch("AuthorList", *authors, CompleteYN="N" if options.investigators else "Y"),
        _blank("Language"),
        branch("PublicationTypeList", leaf("PublicationType", "Journal Article", UI="D016428")),
        PubModel="Electronic",
    )
    journal = branch("MedlineJournalInfo", _blank("MedlineTA"))
    citation = branch("MedlineCitation", _blank("PMID", Version="1"), article, journal, *lists, Status="Publisher")
    return comment(document.id) + branch("PubmedArticle", citation)


def _blank(tag: str, **attributes: str) -> Lines:
    return leaf(tag, required=True, **attributes)


def _distributed(tag: str, one: Person) -> Lines:
    fore_name = nlm.fore_name(one.given)
    return branch(
        tag,
        leaf("LastName", one.last),
        leaf("ForeName", fore_name),
        leaf("Initials", nlm.initials(fore_name)),
        leaf("Suffix", nlm.suffix(one.suffix)),
        ValidYN="Y",
    )


def pubmed_deposit(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    """The name elements of each ``Article``, to be merged into the journal's own deposit."""
    return xml_file("ArticleSet", (_deposit(document, options) for document in documents if document.names))


def _deposit(document: Document, options: Options) -> Lines:
    authors: list[Lines] = []
    groups: dict[str, list[Lines]] = {}
    for one in people(document, options):
        # PubMed accepts members only under a group, and only if that group is an author.
        group = one.group or (UNNAMED_GROUP if options.investigators else "")
        if not group:
            authors.append(_deposited("Author", one))
            continue
        if group not in groups:
            authors.append(branch("Author", leaf("CollectiveName", group)))
        groups.setdefault(group, []).append(_deposited("IndividualName", one))
    listed = (branch("Group", leaf("GroupName", group), *members) for group, members in groups.items())
    return comment(document.id) + branch("Article", branch("AuthorList", *authors), branch("GroupList", *listed))


def _deposited(tag: str, one: Person) -> Lines:
    return branch(
        tag,
        leaf("FirstName", nlm.fore_name(one.given)) or _blank("FirstName", EmptyYN="Y"),
        leaf("LastName", one.last),
        leaf("Suffix", one.suffix.replace(".", "")),
    )
