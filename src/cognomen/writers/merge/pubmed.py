"""Members for a PubMed record's ``InvestigatorList``, or for a deposit's ``GroupList``."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from xml.etree.ElementTree import Element as Node

from cognomen.writers.elements import branch
from cognomen.writers.exports import Person
from cognomen.writers.merge.articles import Group, Member
from cognomen.writers.merge.source import Source, text_of
from cognomen.writers.pubmed import collective_author, deposited, deposited_group, deposited_group_author, distributed

# The first DTDs, by the date in their file names, with AffiliationInfo and with a list for each group.
_AFFILIATIONS_SINCE, _LINKED_LISTS_SINCE = "150101", "240101"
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
    def __init__(self, source: Source, citation: Node, article: Node, keys: Iterator[str]) -> None:
        self._source, self._citation, self._article, self._keys = source, citation, article, keys
        dated = re.search(r"(?:pubmed|citationset)_(\d{6})", source.doctype)
        self._links_lists = not dated or dated[1] >= _LINKED_LISTS_SINCE
        self.lacks: tuple[str, ...] = ("affiliation", "orcid") if dated and dated[1] < _AFFILIATIONS_SINCE else ()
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

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        authors, lists, shared = [], [], []
        for group, people in additions:
            investigators = [distributed("Investigator", one) for one in people]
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
                authors.append(collective_author(group.name, key))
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
    def __init__(self, source: Source, article: Node) -> None:
        self._source, self._article = source, article
        self.title = text_of(article.find("ArticleTitle")) or text_of(article.find("VernacularTitle"))
        self.identifiers = [
            text_of(node) for path in ("ELocationID", "ArticleIdList/*") for node in article.findall(path)
        ]
        self.lacks: tuple[str, ...] = ()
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

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        authors = [deposited_group_author(group.name) for group, _ in additions if group.author is None]
        groups = []
        for group, people in additions:
            if group in self._lists:
                self._source.append(self._lists[group], (deposited("IndividualName", one) for one in people))
            else:
                groups.append(deposited_group(group.name, people))
        missing = []
        for tag, children in (("AuthorList", authors), ("GroupList", groups)):
            if (node := self._article.find(tag)) is None:
                missing.append(branch(tag, *children))
            else:
                self._source.append(node, children)
        self._source.append(self._article, missing, after=[*_BEFORE_DEPOSITED_AUTHORS, "AuthorList"])


def _members(holder: Node, tag: str) -> list[Member]:
    members = []
    for node in holder.findall(tag):
        given = " ".join(text_of(node.find(part)) for part in ("ForeName", "FirstName", "MiddleName")).strip()
        members.append(Member(text_of(node.find("LastName")), given or text_of(node.find("Initials")), node))
    return members
