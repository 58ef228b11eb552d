"""JATS: a ``contrib-group`` for each document, with a study group's members nested in its ``collab``."""

from collections.abc import Iterable, Iterator
from html import escape

from cognomen.document import Document
from cognomen.writers.elements import Lines, branch, comment, leaf, xml_file
from cognomen.writers.exports import Options, Person, by_group, people


def jats(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    return xml_file("article-meta", (_contributors(document, options) for document in documents if document.names))


def _contributors(document: Document, options: Options) -> Lines:
    contribs: list[Lines] = []
    for group, members in by_group(people(document, options)):
        named = [_contrib(one, "collaborator" if group or options.investigators else "author") for one in members]
        if group:
            opening, *rest = branch("collab", branch("contrib-group", *named))
            named = [branch("contrib", [opening + escape(group, quote=False), *rest], contrib_type="author")]
        contribs += named
    return comment(document.id) + branch("contrib-group", *contribs)


def _contrib(one: Person, kind: str) -> Lines:
    name = branch(
        "name", leaf("surname", one.last), leaf("given-names", one.given), leaf("suffix", one.suffix.rstrip("."))
    )
    return branch("contrib", name, contrib_type=kind)
