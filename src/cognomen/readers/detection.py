"""Which format a file has: one table of signatures and extensions."""

import codecs
import re
from pathlib import PurePath
from typing import NamedTuple

from cognomen.readers.decoding import wide_encoding


class _Sign(NamedTuple):
    """A file has the ``format`` if it starts with the ``signature`` and has one of the ``extensions``, if any."""

    format: str
    signature: str = ""
    extensions: str = ""


_PROLOG = r"(?:\s++|<\?[^>]*+>|<!--.*?-->)*+"
_HTML_TAGS = (
    r"html|head|body|meta|title|link|script|style|div|span|p|a|b|br|center|font|table|[uod]l|li|h\d|section|main"
    r"|header|nav|pre"
)
_XML_ROOTS = (
    "pmc-articleset|article-meta|contrib-group|book|TEI|PubmedArticle(?:Set)?|xml|(?:marc:)?collection|mods\\w*"
)
_LINES = r"(?:[^\r\n]*+[\r\n]++)"
_BIBTEX_ENTRY = r"@[A-Za-z]++\s*+[{(]\s*+(?:[^\s,=]*+\s*+,\s*+)?[\w-]++\s*+="

# The first that fits decides, so content outweighs the extension wherever it is plain.
_SIGNS = (
    _Sign("warc", "WARC/"),
    _Sign("parquet", "PAR1\x15"),
    _Sign("parquet", extensions=".parquet"),
    _Sign("pdf", r"\s*%PDF-"),
    _Sign("pdf", ".{0,1019}%PDF-", ".pdf"),
    _Sign("zip", "PK\x03\x04|PK\x05\x06"),
    _Sign("old-office", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    _Sign("tar", ".{257}ustar(?:  )?\0"),
    _Sign("compressed", "7z\xbc\xaf|Rar!\x1a|BZh[1-9]1AY|\xfd7zXZ|\\(\xb5/\xfd|\x1f\x8b"),
    _Sign("picture", "\x89PNG|\xff\xd8\xff|GIF8[79]a|II\\*\0|MM\0\\*|RIFF....WEBP"),
    _Sign("arc", "filedesc://"),
    _Sign("rtf", r"\{\\rtf"),
    _Sign("postscript", "%!PS"),
    _Sign("marc", r"\d{5}[a-z ]{5}22\d{5}.{3}45"),
    _Sign("json", r'\s*+(?:\[\s*+\{|\{[ \t]*+[\r\n])\s*+"'),
    _Sign("jsonl", r'\s*+\{\s*+"'),
    _Sign("markdown", extensions=".md .markdown"),  # which may well open with HTML
    _Sign("mhtml", rf"(?=[\w-]++:){_LINES}{{0,12}}?(?i:Content-Type: *multipart/related)"),
    _Sign("marc-text", r"\s*+=LDR  "),
    _Sign("medline", r"\s*+(?:PMID|FAU |FIR |FED |CN  )- "),
    _Sign("ris", rf"(?!\s*+<){_LINES}{{0,8}}?TY  ?- [A-Za-z]"),
    _Sign("web-of-science", rf"\s*+(?:FN {_LINES}VR {_LINES})?PT [A-Z] *+[\r\n]"),
    _Sign("web-of-science-table", r"PT\tAU\t"),
    _Sign("refworks", rf"\s*+RT {_LINES}(?:(?:SR|ID|T1) {_LINES}){{0,3}}(?:A1|YR) "),
    _Sign("endnote", r"\s*+%0 \w"),
    _Sign("latex", rf"(?:\s++|%{_LINES})*+\\(?:documentclass|RequirePackage|begin\{{thebibliography)"),
    _Sign("bibtex", rf"(?:\s++|%{_LINES})*+(?:{_BIBTEX_ENTRY}|(?i:@comment|@preamble)\s*+\{{)"),
    _Sign("bibtex", rf"(?:Scopus|EXPORT DATE){_LINES}{{1,3}}{_BIBTEX_ENTRY}"),
    _Sign("html", rf"{_PROLOG}<(?i:!doctype\s+html|(?:{_HTML_TAGS})[\s/>])"),
    _Sign("xml", rf"{_PROLOG}<article[\s>].*?<(?:front|back|sec|processing-meta)[\s>]"),
    _Sign("html", extensions=".html .htm .xhtml"),
    _Sign("xml", rf"(?:\s++|<!--.*?-->)*+<\?xml|{_PROLOG}<(?:!DOCTYPE|(?:{_XML_ROOTS})[\s>])"),
    _Sign("xml", rf"{_PROLOG}<", ".xml .nxml"),
    _Sign("html", rf"\s*+<!--|{_PROLOG}<article"),
    _Sign("bibtex", extensions=".bib .bibtex"),
    _Sign("ris", extensions=".ris"),
    _Sign("medline", extensions=".nbib"),
    _Sign("marc", extensions=".mrc .marc"),
    _Sign("marc-text", extensions=".mrk"),
    _Sign("endnote", extensions=".enw"),
    _Sign("latex", extensions=".tex .ltx .bbl"),
    _Sign("mhtml", extensions=".mhtml .mht"),
    _Sign("csv", extensions=".csv .tsv .tab"),
    _Sign("jsonl", extensions=".jsonl .ndjson"),
    _Sign("text", extensions=".txt"),
    _Sign("markdown", r"(?=.*?(?m:^#{1,6} \S)).*?(?:\w\]\(\S|\*\*\w|(?m:^\|? ?:?---))"),
)
_COMPILED = [(sign.format, re.compile(sign.signature, re.DOTALL), sign.extensions.split()) for sign in _SIGNS]


def detect(head: bytes, name: str) -> str:
    """Return the name of a format. ``head`` is the start of the decompressed content."""
    extension = PurePath(name.lower().removesuffix(".gz")).suffix
    opening = head.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    if wide := wide_encoding(head):
        opening = head.decode(wide, "ignore")
    for format, signature, extensions in _COMPILED:
        if (not extensions or extension in extensions) and signature.match(opening):
            return format
    return "text"
