"""Members for a PubMed record's ``InvestigatorList``, or for a deposit's ``GroupList``."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from xml.etree.ElementTree import Element as Node

from cognomen.identifiers import orcid_in
from cognomen.writers import pubmed
from cognomen.writers.elements import branch
from cognomen.writers.merge.articles import Detail, Group, Member
from cognomen.writers.merge.source import Source, children, text_of
from cognomen.writers.people import Person

# The first DTDs, by the date in their file names, with AffiliationInfo and with a list for each group.
_AFFILIATIONS_SINCE, _LINKED_LISTS_SINCE = "150101", "240101"
_NAME_PARTS = ("LastName", "ForeName", "FirstName", "MiddleName", "Initials", "Suffix")
_AFFILIATIONS = ("Affiliation", "AffiliationInfo")
_BEFORE_AUTHORS = ("Journal", "ArticleTitle", "Pagination", "ELocationID", "Abstract", "Affiliation")
_BEFORE_DEPOSITED_AUTHORS = (
    *("Journal", "Replaces", "ArticleTitle", "VernacularTitle", "FirstPage", "LastPage", "ELocationID", "Language"),
)


def pubmed_articles(source: Source) -> list["PubmedArticle"]:
    taken = {node.get("ID") for node in source.root.iter("InvestigatorList")}
    keys = (key for number in count(1) if (key := f"g{number}") not in taken)
    citations = ((node, node.find("Article")) for node in source.root.iter("MedlineCitation"))
    return [PubmedArticle(source, citation, article, keys) for citation, article in citations if article is not None]


def deposited_articles(source: Source) -> list["DepositedArticle"]:
    nodes = source.root.findall("Article") if source.root.tag == "ArticleSet" else []
    return [DepositedArticle(source, node) for node in nodes]


class PubmedArticle:
    details: tuple[Detail, ...] = ("orcid", "affiliation")

    def __init__(self, source: Source, citation: Node, article: Node, keys: Iterator[str]) -> None:
        self._source, self._citation, self._article, self._keys = source, citation, article, keys
        dated = re.search(r"(?:pubmed|citationset)_(\d{6})", source.doctype)
        self._links_lists = not dated or dated[1] >= _LINKED_LISTS_SINCE
        self.lacks: tuple[Detail, ...] = self.details if dated and dated[1] < _AFFILIATIONS_SINCE else ()
        self.title = text_of(article.find("ArticleTitle"))
        holder = next(source.ancestors(citation), citation)
        others = (*article.findall("ELocationID"), *holder.findall("PubmedData/ArticleIdList/ArticleId"))
        self.identifiers = [text_of(node) for node in (citation.find("PMID"), *others)]
        unclaimed = citation.findall("InvestigatorList")
        self._lists: dict[Group, Node] = {}
        self.groups: list[Group] = []
        for author in article.findall("AuthorList/Author/CollectiveName"):
            self.groups.append(group := Group(text_of(author), author))
            for node in [node for node in unclaimed if node.get("ID", "") == author.get("Investigators")]:
                self._lists[group], group.members = node, _members(node, "Investigator")
                unclaimed.remove(node)
        self._shared_list = unclaimed[0] if unclaimed else None
        self.ungrouped = [member for node in unclaimed for member in _members(node, "Investigator")]

    def insert(self, member: Member, people: Sequence[Person], *, before: bool) -> None:
        self._source.beside(member.node, map(pubmed.distributed, people), before=before)

    def rename(self, member: Member, one: Person) -> None:
        self._source.put(member.node, children(member.node, _NAME_PARTS), pubmed.distributed_name(one), after=())

    def amend(self, member: Member, one: Person, details: Sequence[Detail]) -> None:
        node, after = member.node, (*_NAME_PARTS, "Identifier")
        if "orcid" in details:
            self._source.append(node, [pubmed.orcid(one)], after=after)
        if "affiliation" in details:
            self._source.put(node, children(node, _AFFILIATIONS), pubmed.affiliations(one), after=after)

    def finish(self, removed: Sequence[Member]) -> list[Member]:
        for node in _remove(self._source, removed):
            for author in self._article.findall("AuthorList/Author/CollectiveName"):
                if author.get("Investigators") == node.get("ID", ""):
                    self._source.remove_attribute(author, "Investigators")
        return []

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        authors, lists, shared = [], [], []
        for group, people in additions:
            investigators = list(map(pubmed.distributed, people))
            key = ""
            if group in self._lists:
                self._source.append(self._lists[group], investigators)
            elif not self._links_lists or (self._shared_list is not None and self.groups == [group]):
                shared += investigators
            else:
                # A publisher may have named the list without supplying it.
                promised = "" if group.author is None else group.author.get("Investigators", "")
                key = promised or next(self._keys)
                lists.append(branch("InvestigatorList", *investigators, ID=key))
                if group.author is not None and not promised:
                    self._source.add_attribute(group.author, "Investigators", key)
            if group.author is None:
                authors.append(pubmed.collective_author(group.name, key))
        if self._shared_list is None:
            lists.append(branch("InvestigatorList", *shared))
        else:
            self._source.append(self._shared_list, shared)
        self._source.append(self._citation, lists, after={node.tag for node in self._citation} - {"GeneralNote"})
        if (byline := self._article.find("AuthorList")) is None:
            self._source.append(self._article, [branch("AuthorList", *authors)], after=_BEFORE_AUTHORS)
        else:
            self._source.append(byline, authors)


class DepositedArticle:
    details: tuple[Detail, ...] = ("affiliation", "orcid")
    lacks: tuple[Detail, ...] = ()

    def __init__(self, source: Source, article: Node) -> None:
        self._source, self._article = source, article
        self.title = text_of(article.find("ArticleTitle")) or text_of(article.find("VernacularTitle"))
        self.identifiers = [
            text_of(node) for path in ("ELocationID", "ArticleIdList/*") for node in article.findall(path)
        ]
        self.ungrouped: list[Member] = []
        groups = {text_of(node): Group(text_of(node), node) for node in article.findall("AuthorList/*/CollectiveName")}
        self._lists: dict[Group, Node] = {}
        for node in article.findall("GroupList/Group"):
            if name := text_of(node.find("GroupName")):
                group = groups.setdefault(name, Group(name, None))
                group.members += _members(node, "IndividualName")
                self._lists[group] = node
            else:
                self.ungrouped += _members(node, "IndividualName")
        self.groups = list(groups.values())

    def insert(self, member: Member, people: Sequence[Person], *, before: bool) -> None:
        self._source.beside(member.node, map(pubmed.deposited, people), before=before)

    def rename(self, member: Member, one: Person) -> None:
        self._source.put(member.node, children(member.node, _NAME_PARTS), pubmed.deposited_name(one), after=())

    def amend(self, member: Member, one: Person, details: Sequence[Detail]) -> None:
        node = member.node
        if "affiliation" in details:
            self._source.put(node, children(node, _AFFILIATIONS), pubmed.affiliations(one), after=_NAME_PARTS)
        if "orcid" in details:
            self._source.append(node, [pubmed.orcid(one)])

    def finish(self, removed: Sequence[Member]) -> list[Member]:
        for holder in {self._source.parent(group) for group in _remove(self._source, removed)}:
            if self._source.is_emptied(holder, "Group"):
                self._source.remove(holder)
        return []

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        authors = [pubmed.deposited_group_author(group.name) for group, _ in additions if group.author is None]
        groups = []
        for group, people in additions:
            if group in self._lists:
                self._source.append(self._lists[group], map(pubmed.deposited, people))
            else:
                groups.append(pubmed.deposited_group(group.name, people))
        missing = []
        for tag, new in (("AuthorList", authors), ("GroupList", groups)):
            if (node := self._article.find(tag)) is None:
                missing.append(branch(tag, *new))
            else:
                self._source.append(node, new)
        self._source.append(self._article, missing, after=[*_BEFORE_DEPOSITED_AUTHORS, "AuthorList"])


def _members(holder: Node, tag: str) -> list[Member]:
    return [Member(_person(node), node) for node in holder.findall(tag)]


def _person(node: Node) -> Person:
    given = " ".join(text_of(node.find(part)) for part in ("ForeName", "FirstName", "MiddleName")).strip()
    return Person(
        last=text_of(node.find("LastName")),
        given=given or text_of(node.find("Initials")),
        suffix=text_of(node.find("Suffix")),
        affiliations=tuple(filter(None, map(text_of, node.iter("Affiliation")))),
        orcid=orcid_in(text_of(node.find("Identifier[@Source='ORCID']"))) or "",
    )


def _remove(source: Source, members: Sequence[Member]) -> list[Node]:
    """Remove the members and, as none may be empty, the lists that held nobody else. Return those lists."""
    for member in members:
        source.remove(member.node)
    holders = {source.parent(member.node): member.node.tag for member in members}
    emptied = [holder for holder, tag in holders.items() if source.is_emptied(holder, tag)]
    for holder in emptied:
        source.remove(holder)
    return emptied
