"""Members for a JATS article: beside those that its group has, or else nested in the ``collab``."""

import re
from collections.abc import Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element as Node

from cognomen.identifiers import orcid_in
from cognomen.writers.elements import Element, branch, leaf
from cognomen.writers.jats import Affiliations, aff_ids, contrib, group_author, member_list, name, name_parts, orcid
from cognomen.writers.merge.articles import Detail, Group, Member
from cognomen.writers.merge.source import Source, children, text_of
from cognomen.writers.people import Person

_GROUPS = ("collab", "collab-wrap")
_MEMBER_TYPES = re.compile("collab|investigator|non-?byline|member|group-author", re.IGNORECASE)
_NO_PART_OF_A_NAME = frozenset({"contrib-group", "xref", "fn", "aff", "address", "email", "role", "institution-id"})
_NO_PART_OF_AN_AFFILIATION = frozenset({"label", "sup", "xref", "fn", "institution-id"})
_AFFILIATIONS = ("aff", "aff-alternatives")
_UP_TO_DEGREES = ("contrib-id", "name", "name-alternatives", "string-name", "degrees")
_UP_TO_CONTRIBUTORS = (
    *("article-id", "article-version", "article-version-alternatives", "article-categories", "title-group"),
    "contrib-group",
)
_KEY_TYPE = "group-author-key"
_KEY = f"contrib-id[@contrib-id-type='{_KEY_TYPE}']"


def jats_articles(source: Source) -> list["JatsArticle"]:
    """A sub-article, such as a review or a translation, is no article of its own."""
    ids = aff_ids({node.get("id") for node in source.root.iter()})
    if source.root.tag == "article-meta":
        return [JatsArticle(source, source.root, source.root, ids)]
    metas = (
        (article, meta) for article in source.root.iter("article") for meta in article.findall("front/article-meta")
    )
    return [JatsArticle(source, article, meta, ids) for article, meta in metas]


class JatsArticle:
    details: tuple[Detail, ...] = ("orcid", "affiliation", "role")

    def __init__(self, source: Source, article: Node, meta: Node, free_ids: Iterator[str]) -> None:
        self._source, self._article, self._meta = source, article, meta
        self.title = text_of(meta.find("title-group/article-title"))
        self.identifiers = [text_of(node) for node in meta.findall("article-id")]
        is_before_jats = "//NLM//DTD" in source.doctype and "JATS" not in source.doctype
        self.lacks: tuple[Detail, ...] = ("orcid",) if is_before_jats else ()
        affs = [node for node in article.iter() if node.tag in _AFFILIATIONS]
        self._affs = {part.get("id"): aff for aff in reversed(affs) for part in aff.iter() if part.get("id")}
        shared = (aff for aff in meta.iter("aff") if aff.get("id") and source.parent(aff).tag != "contrib")
        self._affiliations = Affiliations(free_ids, {_address(aff): aff.attrib["id"] for aff in shared})
        self._new_affs: dict[Node, list[Element | None]] = {}  # by the contrib-group that first needs them
        self._shared_affs: dict[Node, list[Node]] = {}
        self.groups: list[Group] = []
        self.ungrouped: list[Member] = []
        self._by_key: dict[str | None, Group] = {}  # by whatever a member may refer to the group with
        self._find_groups()
        self._find_members()

    def insert(self, member: Member, people: Sequence[Person], *, before: bool) -> None:
        kind, key = member.node.get("contrib-type", ""), text_of(member.node.find(_KEY))
        rid = next((rid for rid in _references(member.node) if rid in self._by_key), "")
        keys = (leaf("contrib-id", key, contrib_id_type=_KEY_TYPE) for _ in people)
        new = [contrib(one, kind, self._affiliations, key, rid=rid) for one, key in zip(people, keys, strict=True)]
        self._source.beside(member.node, new, before=before)
        self._note_affiliations(member)

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        new_groups = []
        for group, people in additions:
            if group.author is None:
                new_groups.append(group_author(group.name, people, self._affiliations))
            else:
                self._source.append(group.author, [member_list(people, self._affiliations)])
        authors = (node for node in self._meta.findall("contrib-group") if node.find("contrib") is not None)
        byline = next((node for node in authors if node.findall("contrib")[0].get("contrib-type") != "editor"), None)
        if byline is None:
            self._source.append(self._meta, [branch("contrib-group", *new_groups)], after=_UP_TO_CONTRIBUTORS)
        else:
            self._source.append(byline, new_groups, after=["contrib"])

    def rename(self, member: Member, one: Person) -> None:
        old = _name(member.node)
        if old is None or old.tag != "name":
            self._source.put(member.node, [] if old is None else [old], [name(one)], after=["contrib-id"])
            return
        surname, given, suffix = name_parts(one)
        self._source.put(old, children(old, ("surname", "given-names")), [surname, given], after=())
        self._source.put(old, old.findall("suffix"), [suffix], after=["surname", "given-names", "prefix"])

    def amend(self, member: Member, one: Person, details: Sequence[Detail]) -> None:
        node = member.node
        if "orcid" in details:
            self._source.append(node, [orcid(one)], after=["contrib-id"])
        if "affiliation" in details:
            old = [child for child in node if child.tag in _AFFILIATIONS or self._affs.keys() & _rids([child])]
            self._source.put(node, old, self._affiliations.pointers(one), after=_UP_TO_DEGREES)
            self._note_affiliations(member)
        if "role" in details:
            self._source.put(node, node.findall("role"), [leaf("role", one.role)], after=[child.tag for child in node])

    def finish(self, removed: Sequence[Member]) -> list[Member]:
        for holder, affs in self._new_affs.items():
            self._source.append(holder, affs)
        leaving = {member.node for member in removed}
        while True:
            needed = self._needed_ids(without=leaving)
            if not (staying := {node for node in leaving if _ids(node) & needed}):
                break
            leaving -= staying
        for node in leaving:
            self._source.remove(node)
        emptied = {holder for holder in map(self._source.parent, leaving) if self._source.is_emptied(holder, "contrib")}
        unused = {self._affs[rid] for rid in self._affs.keys() & _rids(self._article.iter())}
        for node in emptied | unused:
            if not _ids(node) & needed:
                self._source.remove(node)
        return [member for member in removed if member.node not in leaving]

    def _needed_ids(self, without: Iterable[Node]) -> set[str]:
        """The IDs that the finished article refers to."""
        gone = {part for node in (*without, *self._source.removed) for part in node.iter()}
        return _rids(node for node in self._article.iter() if node not in gone) | self._affiliations.used

    def _note_affiliations(self, member: Member) -> None:
        self._new_affs.setdefault(self._source.parent(member.node), []).extend(self._affiliations.new())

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
                if (member := self._member(node)) is None or node.get("contrib-type") == "editor":
                    continue
                keys = [*_references(node), text_of(node.find(_KEY))]
                if group := next((self._by_key[key] for key in keys if key in self._by_key), outer):
                    group.members.append(member)
                elif _MEMBER_TYPES.search(f"{node.get('contrib-type')} {holder.get('content-type')}"):
                    self.ungrouped.append(member)
            alone = _collab(contribs[0]) if len(contribs) == 1 else None
            announced = None if alone is None or alone.findall("contrib-group") else self._by_key.get(_name_of(alone))

    def _member(self, contributor: Node) -> Member | None:
        if (form := _name(contributor)) is None:
            return None
        is_divided = form.find("surname") is not None
        own = children(contributor, _AFFILIATIONS)
        own += [self._affs[rid] for rid in _references(contributor) if rid in self._affs]
        person = Person(
            last=text_of(form.find("surname") if is_divided else form),
            given=text_of(form.find("given-names")) if is_divided else "",
            suffix=text_of(form.find("suffix")),
            affiliations=tuple(map(_address, own or self._for_all(self._source.parent(contributor)))),
            role="; ".join(map(text_of, contributor.findall("role"))),
            orcid=orcid_in(" ".join(map(text_of, contributor.findall("*[@contrib-id-type='orcid']")))) or "",
        )
        return Member(person, contributor)

    def _for_all(self, holder: Node) -> list[Node]:
        """The affiliation of a list in which nobody points to any."""
        if holder not in self._shared_affs:
            affs = children(holder, _AFFILIATIONS)
            is_for_all = len(affs) == 1 and self._affs.keys().isdisjoint(_rids(holder.iter()))
            self._shared_affs[holder] = affs if is_for_all else []
        return self._shared_affs[holder]


def _collab(contributor: Node) -> Node | None:
    candidates = (*contributor, *contributor.findall("collab-alternatives/collab"))
    return next((node for node in candidates if node.tag in _GROUPS), None)


def _name_of(collab: Node) -> str:
    return " ".join(_text_without(_NO_PART_OF_A_NAME, collab).split())


def _address(aff: Node) -> str:
    return " ".join(_text_without(_NO_PART_OF_AN_AFFILIATION, aff).split())


def _text_without(tags: frozenset[str], node: Node) -> str:
    inner = (("" if child.tag in tags else _text_without(tags, child)) + (child.tail or "") for child in node)
    return (node.text or "") + "".join(inner)


def _references(contributor: Node) -> list[str]:
    return [rid for node in (contributor, *contributor.findall("xref")) for rid in node.get("rid", "").split()]


def _rids(nodes: Iterable[Node]) -> set[str]:
    return {rid for node in nodes for rid in node.get("rid", "").split()}


def _ids(node: Node) -> set[str | None]:
    return {part.get("id") for part in node.iter()}


def _name(contributor: Node) -> Node | None:
    """Of a name's alternatives, the one in Latin letters is the one that lists print."""
    forms = [node for node in (*contributor, *contributor.findall("name-alternatives/*")) if node.tag.endswith("name")]
    return max(forms, key=lambda form: bool(re.search("[A-Za-z]", text_of(form))), default=None)
