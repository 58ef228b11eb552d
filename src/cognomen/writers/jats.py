"""JATS: a ``contrib-group`` for each document, with a study group's members nested in its ``collab``."""

from collections.abc import Iterable, Iterator

from cognomen.document import Document
from cognomen.writers.elements import Element, branch, comment, leaf, xml_file
from cognomen.writers.exports import AUTHOR, INVESTIGATOR, Export, Person, by_group, people, with_anyone

MEMBER_TYPE = "collaborator"


def jats(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    records = ((comment(document.id), _contributors(document, options)) for document in with_anyone(documents))
    return xml_file("article-meta", records)


def _contributors(document: Document, options: Export) -> Element | None:
    contribs: list[Element | None] = []
    for group, members in by_group(people(document, options)):
        named = [
            contrib(one, MEMBER_TYPE if group or one.relation == INVESTIGATOR else one.relation) for one in members
        ]
        contribs += [group_author(group, named)] if group else named
    return branch("contrib-group", *contribs)


def group_author(group: str, members: Iterable[Element | None]) -> Element | None:
    return branch("contrib", branch("collab", branch("contrib-group", *members), text=group), contrib_type=AUTHOR)


def contrib(one: Person, contrib_type: str, *identifiers: Element | None, rid: str = "") -> Element | None:
    """``identifiers`` and ``rid`` are how some publishers tie a member to a group."""
    name = branch(
        "name",
        leaf("surname", one.last),
        leaf("given-names", one.given),
        leaf("suffix", one.suffix.rstrip(".")),
        name_style="eastern" if one.is_eastern else "",
    )
    return branch(
        "contrib",
        *identifiers,
        leaf("contrib-id", one.orcid and f"https://orcid.org/{one.orcid}", contrib_id_type="orcid"),
        leaf("collab", one.last) if one.is_organisation else name,
        leaf("degrees", one.degrees),
        leaf("aff", one.affiliation),
        leaf("role", one.role),
        contrib_type=contrib_type,
        rid=rid,
    )
