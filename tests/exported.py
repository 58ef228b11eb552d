"""Writing documents, and checking the result against the formats' own schemas."""

import io
import json
import os
from functools import cache
from pathlib import Path

import bibtexparser
import pytest
from bibtexparser.middlewares import SeparateCoAuthors, SplitNameParts
from Bio import Entrez, Medline
from lxml import etree

from cognomen import write

JATS, PUBMED = "JATS-archivearticle1-3-mathml3.dtd", "pubmed_250101.dtd"
SCHEMAS = Path(os.environ.get("COGNOMEN_DATA") or Path(__file__).parents[2] / "shared") / "samples" / "schemas"
JOURNAL = "<Journal><PublisherName/><JournalTitle/><Issn/><PubDate><Year>2024</Year></PubDate></Journal>"

needs_schemas = pytest.mark.skipif(not SCHEMAS.is_dir(), reason="the deposit and CSL schemas come with the data")


def written(format, *documents, **options):
    out = io.BytesIO()
    write(documents, out, format, **options)
    return out.getvalue()


def valid(content, dtd):
    """The root element, if it is valid under one of the DTDs that Biopython ships."""
    root = etree.fromstring(content, _parser())
    _shipped(dtd).assertValid(root)
    return root


def valid_deposit(content):
    """A file of names alone lacks each article's ``Journal``, which is supplied."""
    root = etree.fromstring(content)
    for article in root.xpath("Article[not(Journal)]"):
        article.insert(0, etree.fromstring(JOURNAL))
    _deposit_dtd().assertValid(root)
    return root


def valid_csl(content):
    import jsonschema

    jsonschema.validate(json.loads(content), json.loads((SCHEMAS / "csl" / "csl-data.json").read_bytes()))


def bibtex_entries(content):
    library = bibtexparser.parse_string(content.decode(), append_middleware=[SeparateCoAuthors(), SplitNameParts()])
    assert not library.failed_blocks
    return library.entries


def medline_records(content):
    return list(Medline.parse(io.StringIO(content.decode())))


@cache
def _deposit_dtd():
    return etree.DTD(SCHEMAS / "pubmed-deposit" / "PubMed.dtd")


@cache
def _shipped(dtd):
    return (
        etree.fromstring(f'<!DOCTYPE a SYSTEM "{dtd}"><a/>', _parser(load_dtd=True)).getroottree().docinfo.externalDTD
    )


def _parser(load_dtd=False):
    folder = Path(Entrez.__file__).parent / "DTDs"

    class Flat(etree.Resolver):  # Biopython keeps all the modules in one folder
        def resolve(self, url, public_id, context):
            file = folder / url.rpartition("/")[2]
            return self.resolve_filename(str(file), context) if file.exists() else self.resolve_string(" ", context)

    parser = etree.XMLParser(load_dtd=load_dtd, no_network=True, resolve_entities=load_dtd)
    parser.resolvers.add(Flat())
    return parser
