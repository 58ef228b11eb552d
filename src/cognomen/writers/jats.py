"""JATS: a ``contrib-group`` for each document, with a study group's members nested in its ``collab``."""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count

from cognomen.document import Document
from cognomen.writers import Export
from cognomen.writers.elements import Element, branch, comment, leaf, required, xml_file
from cognomen.writers.people import AUTHOR, INVESTIGATOR, Person, by_group, people, with_anyone

MEMBER_TYPE = "collaborator"


class Affiliations:
    """An article's affiliations. Each distinct one is an ``aff``, written once, that its people point to."""

    def __init__(self, free_ids: Iterator[str], known: Mapping[str, str] | None = None) -> None:
        """``known`` has the IDs of those that the article has already, by their text."""
        self._free_ids, self._ids = free_ids, dict(known or {})
        self.used: set[str] = set()
        self._unwritten: list[Element | None] = []

    def pointers(self, one: Person) -> list[Element | None]:
        for text in one.affiliations:
            if text not in self._ids:
                self._ids[text] = next(self._free_ids)
                self._unwritten.append(leaf("aff", text, id=self._ids[text]))
            self.used.add(self._ids[text])
        return [required("xref", ref_type="aff", rid=self._ids[text]) for text in one.affiliations]

    def new(self) -> list[Element | None]:
        """The ``aff`` elements that were first pointed to since the last call."""
        new, self._unwritten = self._unwritten, []
        return new


def aff_ids(taken: Container[str | None] = ()) -> Iterator[str]:
    return (key for number in count(1) if (key := f"affiliation{number}") not in taken)


def jats(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    ids = aff_ids()
    records = ((comment(one.id), _contributors(one, options, Affiliations(ids))) for one in with_anyone(documents))
    return xml_file("article-meta", records)


def _contributors(document: Document, options: Export, affiliations: Affiliations) -> Element | None:
    contribs: list[Element | None] = []
    bylines: list[Element | None] = []  # the affiliations of those who are in no group
    for group, members in by_group(people(document, options)):
        if group:
            contribs.append(group_author(group, members, affiliations))
            continue
        for one in members:
            contribs.append(contrib(one, MEMBER_TYPE if one.relation == INVESTIGATOR else one.relation, affiliations))
        bylines += affiliations.new()
    return branch("contrib-group", *contribs, *bylines)


def group_author(group: str, members: Iterable[Person], affiliations: Affiliations) -> Element | None:
    return branch("contrib", branch("collab", member_list(members, affiliations), text=group), contrib_type=AUTHOR)


def member_list(members: Iterable[Person], affiliations: Affiliations) -> Element | None:
    contribs = [contrib(one, MEMBER_TYPE, affiliations) for one in members]
    return branch("contrib-group", *contribs, *affiliations.new())


def contrib(
    one: Person, contrib_type: str, affiliations: Affiliations, *identifiers: Element | None, rid: str = ""
) -> Element | None:
    """``identifiers`` and ``rid`` are how some publishers tie a member to a group."""
    return branch(
        "contrib",
        *identifiers,
        orcid(one),
        leaf("collab", one.last) if one.is_organisation else name(one),
        leaf("degrees", one.degrees),
        *affiliations.pointers(one),
        leaf("role", one.role),
        contrib_type=contrib_type,
        rid=rid,
    )


def name(one: Person) -> Element | None:
    return branch("name", *name_parts(one), name_style="eastern" if one.is_eastern else "")


def name_parts(one: Person) -> list[Element | None]:
    return [leaf("surname", one.last), leaf("given-names", one.given), leaf("suffix", one.suffix.rstrip("."))]


def orcid(one: Person) -> Element | None:
    return leaf("contrib-id", one.orcid and f"https://orcid.org/{one.orcid}", contrib_id_type="orcid")
