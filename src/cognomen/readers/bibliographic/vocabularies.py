"""Which records an XML tree holds, by its vocabulary."""

from collections.abc import Iterable

from cognomen.errors import InputError
from cognomen.readers.bibliographic import dublin_core, endnote, fields, mods, pubmed, registries
from cognomen.readers.bibliographic.elements import key_of
from cognomen.readers.bibliographic.record import Record
from cognomen.readers.xml import Element, local_name

_PUBMED = ("PubmedArticleSet", "PubmedArticle", "PubmedBookArticle", "MedlineCitationSet", "MedlineCitation")
_CROSSREF = ("doi_batch", "crossref", "doi_records", "doi_record", "crossref_result")
_ENVELOPES = ("OAI-PMH", "searchRetrieveResponse", "collection", "records", "record", "mets")
# Elements of articles and books, and of the pieces of them that are passed around: JATS, TEI, DocBook and Elsevier's.
_OF_PROSE = [
    f"{{*}}{tag}"
    for tag in """p para simple-para sec front back article-meta contrib-group contrib ref-list person-group teiHeader
    biblStruct listBibl persName author-group authorgroup""".split()
]


def xml_records(root: Element) -> Iterable[Record | InputError] | None:
    """The records in an XML file, or ``None`` if it is to be read as text."""
    tag = local_name(root)

    def holds(path: str) -> bool:
        return root.find(f".//{path}") is not None

    if root.tag in _PUBMED:
        return pubmed.pubmed_records(root)
    if tag == "xml" and root.find("records") is not None:
        return endnote.endnote_records(root)
    if tag in _CROSSREF or (tag in _ENVELOPES and holds("{*}doi_data")):
        return registries.crossref_records(root)
    if tag == "collaborationauthorlist":
        return registries.inspire_records(root)
    # An article may carry a record of itself, and a harvested record may have paragraphs in its abstract.
    is_prose = is_of_prose(root)
    if is_prose and tag not in (*_ENVELOPES, "mods", "modsCollection", "dc"):
        return None
    if holds("{*}datafield"):
        from cognomen.readers.bibliographic.marc import marcxml_records

        return marcxml_records(root)
    if tag in ("mods", "modsCollection") or holds("{*}mods"):
        return mods.mods_records(root)
    if holds("{*}creators/{*}creator/{*}creatorName") and (tag == "resource" or holds("{*}resource")):
        return registries.datacite_records(root)
    if elements := dublin_core.holders(root):
        return dublin_core.dublin_core_records(elements)
    return None if is_prose else fields.field_records(root)


def is_of_prose(root: Element) -> bool:
    return next(root.iter(*_OF_PROSE), None) is not None


def has_name_fields(root: Element) -> bool:
    """Whether the tree is data with fields for names, and no article or book."""
    return not is_of_prose(root) and any(fields.is_name_field(key_of(element)) for element in root.iter())
