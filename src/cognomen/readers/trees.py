"""XML and YAML: records where their fields say so, and otherwise text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.readers.bibliographic.elements import key_of
from cognomen.readers.bibliographic.fields import cff_records, field_records, is_name_field
from cognomen.readers.bibliographic.name_fields import name_part
from cognomen.readers.bibliographic.record import record_documents
from cognomen.readers.bibliographic.vocabularies import has_name_fields, xml_records
from cognomen.readers.jats import read_jats
from cognomen.readers.rows import label_key
from cognomen.readers.xml import Element, parse_xml

_YAML_KEY = re.compile(r"(?m)(?:^[ \t-]*+|[{,] *+)[\"']?([\w -]{1,30}+)[\"']?:")
_AS_PROSE = Notice(
    "has fields for names, but is no record that cognomen knows, so all of its text was searched; look for people who"
    " are missing, given twice or taken from another field"
)


def read_tree(text: str, format: str, source: str) -> Iterator[Document | InputError]:
    """``format`` is "xml", "yaml" or "cff"."""
    if format == "xml":
        root = parse_xml(text, source)
        records = xml_records(root)
        return _as_text(root, source, has_name_fields(root)) if records is None else record_documents(records, source)
    from cognomen.readers.yaml import parse_yaml

    if format == "cff":
        return record_documents(cff_records(parse_yaml(text)), source)
    keys = {label_key(key) for key in _YAML_KEY.findall(text)}
    if not any(key in ("name", "last", "family") or is_name_field(key) for key in keys):
        return iter([Document(text, source)])
    try:
        root = parse_yaml(text)
    except InputError:  # such as a site's template
        return iter([Document(text, source, notices=(_AS_PROSE,))])
    if records := field_records(root):
        return record_documents(records, source)
    if {"last", "given"} <= {name_part(key_of(element)) for element in root.iter()}:
        return _as_text(root, source, is_noted=True)
    return iter([Document(text, source, notices=(_AS_PROSE,))])


def _as_text(root: Element, source: str, is_noted: bool) -> Iterator[Document]:
    for number, document in enumerate(read_jats(root, source)):
        yield replace(document, notices=(_AS_PROSE, *document.notices)) if is_noted and not number else document
