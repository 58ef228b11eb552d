"""Writing documents, and checking the result against the formats' own schemas."""

import io
import json
import os
from functools import cache
from pathlib import Path

import bibtexparser
from bibtexparser.middlewares import SeparateCoAuthors, SplitNameParts
from Bio import Entrez, Medline
from lxml import etree

from cognomen import write

JATS, PUBMED = "JATS-archivearticle1-3-mathml3.dtd", "pubmed_250101.dtd"
SCHEMAS = Path(os.environ["COGNOMEN_DATA"]) / "samples" / "schemas" if os.environ.get("COGNOMEN_DATA") else None
JOURNAL = "<Journal><PublisherName/><JournalTitle/><Issn/><PubDate><Year>2024</Year></PubDate></Journal>"

# No package ships the deposit DTD or CSL's schema. These say what they allow of the parts that we write, and the
# originals are asked too wherever the data folder has them.
_PERSON, _DETAILS = "FirstName, MiddleName?, LastName, Suffix?", "(Affiliation | AffiliationInfo+)?, Identifier*"
_DEPOSIT_PEOPLE = {
    "AuthorList": "Author*",
    "Author": f"(({_PERSON}, Initials?) | CollectiveName), {_DETAILS}",
    "GroupList": "Group+",
    "Group": "GroupName?, IndividualName+",
    "IndividualName": f"{_PERSON}, {_DETAILS}",
    "AffiliationInfo": "Affiliation, Identifier*",
} | dict.fromkeys(
    "FirstName MiddleName LastName Suffix Initials CollectiveName GroupName Affiliation Identifier".split(), "#PCDATA"
)
_DEPOSIT_ATTRIBUTES = """<!ATTLIST Identifier Source CDATA #REQUIRED> <!ATTLIST FirstName EmptyYN (Y|N) "N">
    <!ATTLIST Author EqualContrib (Y|N) #IMPLIED>"""


def _closed(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _strings(keys):
    return {key: {"type": "string"} for key in keys.split()}


_CSL_NAME = _closed(**_strings("family given dropping-particle non-dropping-particle suffix literal"))
_CSL_ITEM = _closed(
    required=["id", "type"],
    type={"enum": "article article-journal book chapter document paper-conference report thesis webpage".split()},
    issued=_closed(**{"date-parts": {"type": "array", "items": {"type": "array", "minItems": 1, "maxItems": 3}}}),
    custom={"type": "object"},
    **_strings("id title container-title DOI PMID note source"),
    **{
        key: {"type": "array", "items": _CSL_NAME}
        for key in "author editor translator contributor compiler illustrator".split()
    },
)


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
    declarations = "".join(f"<!ELEMENT {element} ({content})>" for element, content in _DEPOSIT_PEOPLE.items())
    people = etree.DTD(io.StringIO(declarations + _DEPOSIT_ATTRIBUTES))
    for article in root.iter("Article"):
        lists = article.xpath("AuthorList | GroupList")
        assert [each.tag for each in lists] in ([], ["AuthorList"], ["GroupList"], ["AuthorList", "GroupList"])
        for each in lists:
            people.assertValid(each)
    if SCHEMAS:
        _deposit_dtd().assertValid(root)
    return root


def valid_csl(content):
    import jsonschema

    jsonschema.validate(json.loads(content), {"type": "array", "items": _CSL_ITEM})
    if SCHEMAS:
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
