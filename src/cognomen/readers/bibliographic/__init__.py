"""Files of bibliographic records. A record becomes a document that holds its people and bodies, and no other text."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cognomen.errors import InputError
from cognomen.readers.bibliographic.record import Record, record_documents

if TYPE_CHECKING:
    from cognomen.readers.xml import Element

__all__ = ["record_documents", "xml_records"]

_ENVELOPES = ("OAI-PMH", "searchRetrieveResponse", "collection", "records", "record")


def xml_records(root: "Element") -> Iterator[Record | InputError] | None:
    """The records in an XML file, or ``None`` if it is no file of records."""
    from cognomen.readers.bibliographic import endnote, pubmed, repositories
    from cognomen.readers.xml import local_name

    tag = local_name(root)

    def holds(path: str) -> bool:
        return tag in _ENVELOPES and root.find(f".//{path}") is not None

    if root.tag in ("PubmedArticleSet", "PubmedArticle", "PubmedBookArticle", "MedlineCitationSet", "MedlineCitation"):
        return pubmed.pubmed_records(root)
    if tag == "xml" and root.find("records") is not None:
        return endnote.endnote_records(root)
    if holds("{*}datafield"):
        from cognomen.readers.bibliographic.marc import marcxml_records

        return marcxml_records(root)
    if tag in ("mods", "modsCollection") or holds("{*}mods"):
        return repositories.mods_records(root)
    if tag == "dc" or holds("{*}dc"):
        return repositories.dublin_core_records(root)
    return None
