"""Members for a JATS article: beside those that its group has, or else nested in the ``collab``."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element as Node

from cognomen.writers.elements import branch, leaf
from cognomen.writers.exports import Person
from cognomen.writers.jats import MEMBER_TYPE, contrib, group_author
from cognomen.writers.merge.articles import Group, Member
from cognomen.writers.merge.source import Source, text_of

_GROUPS = ("collab", "collab-wrap")
_MEMBER_TYPES = re.compile("collab|investigator|non-?byline|member|group-author", re.IGNORECASE)
_NO_PART_OF_A_NAME = frozenset({"contrib-group", "xref", "fn", "aff", "address", "email", "role", "institution-id"})
_UP_TO_CONTRIBUTORS = (
    *("article-id", "article-version", "article-version-alternatives", "article-categories", "title-group"),
    "contrib-group",
)
_KEY_TYPE = "group-author-key"
_KEY = f"contrib-id[@contrib-id-type='{_KEY_TYPE}']"


def jats_articles(source: Source) -> list["JatsArticle"]:
    """A sub-article, such as a review or a translation, is no article of its own."""
    metas = (meta for article in source.root.iter("article") for meta in article.findall("front/article-meta"))
    return [JatsArticle(source, meta) for meta in ([source.root] if source.root.tag == "article-meta" else metas)]


class JatsArticle:
    def __init__(self, source: Source, meta: Node) -> None:
        self._source, self._meta = source, meta
        self.title = text_of(meta.find("title-group/article-title"))
        self.identifiers = [text_of(node) for node in meta.findall("article-id")]
        is_before_jats = "//NLM//DTD" in source.doctype and "JATS" not in source.doctype
        self.lacks: tuple[str, ...] = ("orcid",) if is_before_jats else ()
        self.groups: list[Group] = []
        self.ungrouped: list[Member] = []
        self._by_key: dict[str | None, Group] = {}  # by whatever a member may refer to the group with
        self._find_groups()
        self._find_members()

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        new_groups = []
        for group, people in additions:
            if group.author is None:
                new_groups.append(group_author(group.name, (contrib(one, MEMBER_TYPE) for one in people)))
            elif group.members:
                self._add_beside(group.members[-1].node, people)
            else:
                members = branch("contrib-group", *(contrib(one, MEMBER_TYPE) for one in people))
                self._source.append(group.author, [members])
        authors = (node for node in self._meta.findall("contrib-group") if node.find("contrib") is not None)
        byline = next((node for node in authors if node.findall("contrib")[0].get("contrib-type") != "editor"), None)
        if byline is None:
            self._source.append(self._meta, [branch("contrib-group", *new_groups)], after=_UP_TO_CONTRIBUTORS)
        else:
            self._source.append(byline, new_groups, after=["contrib"])

    def _add_beside(self, member: Node, people: Sequence[Person]) -> None:
        """The new members are marked as the publisher has marked this one."""
        kind, key = member.get("contrib-type", ""), text_of(member.find(_KEY))
        rid = next((rid for rid in _references(member) if rid in self._by_key), "")
        new = (contrib(one, kind, leaf("contrib-id", key, contrib_id_type=_KEY_TYPE), rid=rid) for one in people)
        self._source.add_after(member, new)

    def _find_groups(self) -> None:
        for holder in self._meta.iter("contrib"):
            if (collab := _collab(holder)) is not None:
                name = _name_of(collab)
                group = next((known for known in self.groups if known.name == name), None) or Group(name, collab)
                if group.author is collab:
                    self.groups.append(group)
                keys = (collab.get("id"), holder.get("id"), text_of(holder.find(_KEY)), name)
                self._by_key |= dict.fromkeys(filter(None, keys), group)
        if not self.groups:  # it cannot hold members, but it names their group
            names = (
                re.sub("^(?:for|on behalf of) (?:the )?", "", text_of(node)) for node in self._meta.iter("on-behalf-of")
            )
            self.groups = [Group(name, None) for name in dict.fromkeys(names) if name]

    def _find_members(self) -> None:
        announced = None  # a group that stands alone in a contrib-group, with its members in the next
        for holder in self._meta.iter("contrib-group"):
            around = (_name_of(node) for node in self._source.ancestors(holder) if node.tag in _GROUPS)
            outer = self._by_key.get(next(around, "")) or announced
            contribs = holder.findall("contrib")
            for node in contribs:
                if (member := _member(node)) is None or node.get("contrib-type") == "editor":
                    continue
                keys = [*_references(node), text_of(node.find(_KEY))]
                if group := next((self._by_key[key] for key in keys if key in self._by_key), outer):
                    group.members.append(member)
                elif _MEMBER_TYPES.search(f"{node.get('contrib-type')} {holder.get('content-type')}"):
                    self.ungrouped.append(member)
            alone = _collab(contribs[0]) if len(contribs) == 1 else None
            announced = None if alone is None or alone.findall("contrib-group") else self._by_key.get(_name_of(alone))


def _collab(contributor: Node) -> Node | None:
    candidates = (*contributor, *contributor.findall("collab-alternatives/collab"))
    return next((node for node in candidates if node.tag in _GROUPS), None)


def _name_of(collab: Node) -> str:
    return " ".join(_own_text(collab).split())


def _own_text(node: Node) -> str:
    inner = (("" if child.tag in _NO_PART_OF_A_NAME else _own_text(child)) + (child.tail or "") for child in node)
    return (node.text or "") + "".join(inner)


def _references(contributor: Node) -> list[str]:
    return [rid for node in (contributor, *contributor.findall("xref")) for rid in node.get("rid", "").split()]


def _member(contributor: Node) -> Member | None:
    """Of a name's alternatives, the one in Latin letters is the one that lists print."""
    forms = [node for node in (*contributor, *contributor.findall("name-alternatives/*")) if node.tag.endswith("name")]
    name = max(forms, key=lambda form: bool(re.search("[A-Za-z]", text_of(form))), default=None)
    if name is None:
        return None
    if name.find("surname") is None:
        return Member(text_of(name), "", contributor)
    return Member(text_of(name.find("surname")), text_of(name.find("given-names")), contributor)
