"""XML and YAML: records where their fields say so, and otherwise text."""

import re
from collections.abc import Iterable
from contextlib import suppress

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.readers.bibliographic import dublin_core, endnote, mods, pubmed, registries
from cognomen.readers.bibliographic.fields import cff_records, field_records, is_name_field
from cognomen.readers.bibliographic.name_fields import name_part
from cognomen.readers.bibliographic.record import Record, record_documents
from cognomen.readers.items import Outcome, noting_first
from cognomen.readers.jats import read_jats
from cognomen.readers.rows import label_key
from cognomen.readers.xml import Element, key_of, local_name, parse_xml

_YAML_KEY = re.compile(r"(?m)(?:^[ \t-]*+|[{,] *+)[\"']?([\w -]{1,30}+)[\"']?:")
_AS_PROSE = Notice(
    "has fields for names, but is no record that cognomen knows, so all of its text was searched; look for people who"
    " are missing, given twice or taken from another field"
)
_PUBMED = ("PubmedArticleSet", "PubmedArticle", "PubmedBookArticle", "MedlineCitationSet", "MedlineCitation")
_CROSSREF = ("doi_batch", "crossref", "doi_records", "doi_record", "crossref_result")
_ENVELOPES = ("OAI-PMH", "searchRetrieveResponse", "collection", "records", "record", "mets")
# Elements of articles and books, and of the pieces of them that are passed around: JATS, TEI, DocBook and Elsevier's.
_OF_PROSE = [
    f"{{*}}{tag}"
    for tag in """p para simple-para sec front back article-meta contrib-group contrib ref-list person-group teiHeader
    biblStruct listBibl persName author-group authorgroup""".split()
]


def read_tree(text: str, format: str, source: str) -> Iterable[Outcome]:
    """``format`` is "xml", "yaml" or "cff"."""
    if format != "xml":
        return _yaml(text, source, is_cff=format == "cff")
    root = parse_xml(text, source)
    if (records := _xml_records(root)) is not None:
        return record_documents(records, source)
    has_name_fields = not _is_of_prose(root) and any(is_name_field(key_of(element)) for element in root.iter())
    return noting_first(read_jats(root, source), _AS_PROSE if has_name_fields else None)


def _yaml(text: str, source: str, *, is_cff: bool) -> Iterable[Outcome]:
    from cognomen.readers.yaml import parse_yaml

    if is_cff:
        return record_documents(cff_records(parse_yaml(text)), source)
    keys = {label_key(key) for key in _YAML_KEY.findall(text)}
    if not any(key in ("name", "last", "family") or is_name_field(key) for key in keys):
        return [Document(text, source)]
    with suppress(InputError):  # it may be no YAML at all, as a site's template is not
        root = parse_yaml(text)
        if records := field_records(root):
            return record_documents(records, source)
        if {"last", "given"} <= {name_part(key_of(element)) for element in root.iter()}:
            return noting_first(read_jats(root, source), _AS_PROSE)
    return [Document(text, source, notices=(_AS_PROSE,))]


def _xml_records(root: Element) -> Iterable[Record | InputError] | None:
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
    is_prose = _is_of_prose(root)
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
        return map(dublin_core.dublin_core_record, elements)
    return None if is_prose else field_records(root)


def _is_of_prose(root: Element) -> bool:
    return next(root.iter(*_OF_PROSE), None) is not None
