"""What an article's markup says of its contributors: who is a member of which group, and their details."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from cognomen.identifiers import labelled_orcid
from cognomen.readers.runs import Person, Run, text_of
from cognomen.readers.tagged_names import holds_names, preferred
from cognomen.readers.xml import Element, local_name

_GROUPS = frozenset({"collab", "collab-wrap"})
_MEMBERS = re.compile("collab|investigator|non-?byline|member|group-author", re.IGNORECASE)
_LEAD_IN = re.compile(r"^(?:(?:and|for|on behalf of) )*(?:the )?", re.IGNORECASE)
_CONTRIBUTORS = frozenset({"contrib", "author", "editor", "collaborator"})
_AFFILIATIONS = frozenset({"aff", "aff-alternatives", "affiliation", "Affiliation", "affiliations"})
_MARKS = frozenset({"label", "sup", "target"})
_NOT_OF_AN_AFFILIATION = frozenset("email ext-link fax fn institution-id institution_id phone uri xref".split())
_NOT_OF_A_GROUP = _NOT_OF_AN_AFFILIATION - {"ext-link"} | frozenset(
    "address aff aff-alternatives author-comment bio contrib-group contrib-id on-behalf-of role".split()
)
_STYLES = frozenset("bold italic sc styled-content sub underline".split())


class Contributors:
    """The contributors of one article. Whatever many of them share is worked out once."""

    def __init__(self, article: Element) -> None:
        self._by_id = {key: element for element in article.iter() if (key := element.get("id"))}
        self._groups: dict[Element, str | None] = {}  # by member
        self._shared: dict[Element, list[Element]] = {}  # by contrib-group, the children that apply to all in it
        self._by_mark, self._is_one_contributor = cache(_by_mark), cache(_is_one_contributor)
        self._find_members(article)

    def is_member(self, element: Element) -> bool:
        return element in self._groups

    def person(self, name: Element) -> Person:
        """What the markup adds to the name that this element holds."""
        holder = name.getparent()
        if holder is not None and local_name(holder) == "name-alternatives":
            holder = holder.getparent()
        contributor = holder if holder is not None and self._is_one_contributor(holder) else name
        children = list(name) if contributor is name else [*name, *contributor]
        shared = self._shared.get(contributor.getparent(), [])
        return Person(
            group=self._groups.get(name) or self._groups.get(holder),
            affiliations=_distinct(self._own_affiliations(contributor, children))
            or _distinct(each for aff in shared if local_name(aff) in _AFFILIATIONS for each in self._named(aff)),
            role=_joined(_texts(children, "role"), "; ") or _joined(_texts(shared, "role"), "; "),
            degrees=_joined(_texts(children, "degrees"), ", "),
            orcid=_orcid(contributor, children),
        )

    def _find_members(self, article: Element) -> None:
        names = {group: _group_name(group) for group in article.iter(*(f"{{*}}{tag}" for tag in _GROUPS))}
        by_key = {key: name for group, name in names.items() for key in _keys(group)}
        named_so_far: set[str | None] = set()
        heading: str | None = None
        for number, listing in enumerate(article.iter("{*}contrib-group")):
            contribs = listing.findall("{*}contrib")
            self._shared[listing] = _shared(listing)
            ancestors = list(listing.iterancestors())
            if any(local_name(ancestor) in ("sub-article", "response") for ancestor in ancestors):
                continue  # a translation repeats the article's members, and a review's are not the article's
            around = next((ancestor for ancestor in ancestors if ancestor in names), None)
            groups = {contrib: group for contrib in contribs if (group := _group_in(contrib)) is not None}
            for contrib in contribs:
                if contrib in groups:
                    continue
                kind = contrib.get("contrib-type", "author")
                linked = next((by_key[key] for key in _references(contrib) if key in by_key), None)
                if around is not None:
                    self._groups[contrib] = names[around]
                elif linked or _MEMBERS.search(f"{kind} {listing.get('content-type')}"):
                    self._groups[contrib] = linked or heading
                elif heading and kind == "author" and not groups:
                    self._groups[contrib] = heading
            # A group that stands alone, as the whole byline or once more after it, heads the list that follows.
            named = [names[group] for group in groups.values()]
            stands_alone = len(contribs) == len(named) == 1 and listing.find(".//{*}contrib-group") is None
            heading = named[0] if stands_alone and (number == 0 or named[0] in named_so_far) else None
            named_so_far.update(named)
        for group in article.iter("Group"):  # PubMed's deposit format
            self._groups |= dict.fromkeys(group.iter("IndividualName"), _joined(_texts(group, "GroupName"), " "))

    def _own_affiliations(self, contributor: Element, children: Iterable[Element]) -> Iterator[str]:
        for key in contributor.get("rid", "").split():
            yield from self._referred(key, "")
        for child in children:
            if local_name(child) in _AFFILIATIONS:
                yield from self._named(child)
            elif local_name(child) == "AffiliationInfo":
                yield from _texts(child, "Affiliation")
            else:
                for key in (child.get("rid") or child.get("refid") or "").split():
                    yield from self._referred(key, "".join(child.itertext()))

    def _referred(self, key: str, marks: str) -> list[str]:
        target = self._by_id.get(key)
        if target is not None and local_name(target) in _MARKS:
            target, marks = target.getparent(), "".join(target.itertext()) or marks
        return self._named(target, marks) if target is not None and local_name(target) in _AFFILIATIONS else []

    def _named(self, element: Element, marks: str = "") -> list[str]:
        """The affiliations in an element. Where it lists several, each behind a mark, only those with these marks."""
        by_mark = self._by_mark(element)
        wanted = by_mark if len(by_mark) == 1 else re.findall(r"\w+|[^\w\s,]", marks)
        return [by_mark[mark] for mark in wanted if mark in by_mark]


def _is_one_contributor(element: Element) -> bool:
    """An element that holds several names does not say whose its affiliation is."""
    return local_name(element) in _CONTRIBUTORS and sum(map(holds_names, element)) < 2


def _group_in(contrib: Element) -> Element | None:
    """The group that the contrib stands for, if it is no person."""
    children = (preferred(c) if local_name(c) == "collab-alternatives" and len(c) else c for c in contrib)
    return next((child for child in children if local_name(child) in _GROUPS), None)


def _shared(listing: Element) -> list[Element]:
    """A list's role, and its affiliation if it has just one and nobody points to any."""
    affiliations = [child for child in listing if local_name(child) in _AFFILIATIONS]
    is_for_all = len(affiliations) == 1 and listing.find("{*}contrib/{*}xref[@ref-type='aff']") is None
    return [*listing.findall("{*}role"), *(affiliations if is_for_all else [])]


def _keys(group: Element) -> Iterator[str]:
    """Whatever a group's members may refer to it by."""
    contrib = next(group.iterancestors("{*}contrib"), group)
    return filter(None, (group.get("id"), contrib.get("id"), _group_author_key(contrib)))


def _references(contrib: Element) -> list[str | None]:
    return [*contrib.get("rid", "").split(), _group_author_key(contrib), *(child.get("rid") for child in contrib)]


def _group_author_key(contrib: Element) -> str | None:
    key: str | None = contrib.findtext("{*}contrib-id[@contrib-id-type='group-author-key']")
    return key


def _group_name(group: Element) -> str | None:
    return _LEAD_IN.sub("", text_of([Run(_group_wording(group))])).rstrip("*†‡ ,.;:") or None


def _group_wording(element: Element) -> str:
    """The text with its inline markup, but without members, addresses or a footnote mark at the end."""
    text = element.text or ""
    for child in element:
        tag, tail = local_name(child), child.tail or ""
        if tag not in _NOT_OF_A_GROUP and (tag != "sup" or any(map(str.isalpha, tail))):
            text += " " if tag == "break" else _group_wording(child)
        text += tail
    return text


def _by_mark(affiliation: Element) -> dict[str, str]:
    """The institutions that an affiliation names, by the mark in front of each."""
    if local_name(affiliation) == "aff-alternatives" and len(affiliation):
        affiliation = preferred(affiliation)
    texts, mark = {"": ""}, ""

    def gather(element: Element) -> None:
        nonlocal mark
        texts[mark] += element.text or ""
        for child in element:
            tag, before = local_name(child), texts[mark].rstrip()
            if tag in _MARKS and not (tag == "sup" and texts[mark][-1:].isalnum()):
                mark = "".join(child.itertext()).strip()
                texts.setdefault(mark, "")
            elif tag not in _NOT_OF_AN_AFFILIATION and not _repeats(child):
                previous = child.getprevious()
                touches = previous is not None and not (previous.tail or "").strip()
                if touches and tag not in _STYLES | _MARKS and before[-1:].isalnum():
                    texts[mark] = f"{before}, "
                gather(child)
            texts[mark] += child.tail or ""

    gather(affiliation)
    tidy = {mark: text_of([Run(text)]).removesuffix(" and").strip(" ,;") for mark, text in texts.items()}
    return {mark: text for mark, text in tidy.items() if text}


def _repeats(field: Element) -> bool:
    """SciELO gives an affiliation both in fields and as the author wrote it."""
    return field.get("content-type") == "original" and len(field.getparent().findall("{*}institution")) > 1


def _orcid(contributor: Element, children: Iterable[Element]) -> str | None:
    tagged = (f"{local_name(child)} {' '.join(child.attrib.values())} {child.text}" for child in children)
    return labelled_orcid([f"orcid {contributor.get('orcid')}", *tagged])


def _texts(elements: Iterable[Element], tag: str) -> Iterator[str]:
    return (text_of(map(Run, element.itertext())) for element in elements if local_name(element) == tag)


def _joined(texts: Iterable[str], separator: str) -> str | None:
    return separator.join(_distinct(texts)) or None


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))
