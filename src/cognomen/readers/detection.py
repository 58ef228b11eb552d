"""What kind of file this is: told from the content, with the extension as a second clue."""

import re
from pathlib import PurePath
from typing import Literal

from cognomen.readers.charsets import wide_encoding
from cognomen.readers.office import OLD_OFFICE

Kind = Literal[
    "warc", "parquet", "pdf", "zip", "old-office", "rtf", "json", "jsonl", "html", "xml", "csv", "markdown", "text"
]

_PROLOG = re.compile(r"(?:\s++|<\?[^>]*+>|<!--.*?-->)*+", re.DOTALL)
_HTML = re.compile(
    r"<(?:!doctype\s+html|(?:html|head|body|meta|title|link|script|style|div|span|p|a|b|br|center|font|table|[uod]l|li"
    r"|h\d|section|main|header|nav|pre)[\s/>])",
    re.IGNORECASE,
)
_XML = re.compile(r"<(?:!DOCTYPE|(?:pmc-articleset|article-meta|contrib-group|book|TEI|PubmedArticleSet)[\s>])")
_JATS = re.compile(r"<article[\s>].*?<(?:front|back|sec|processing-meta)[\s>]", re.DOTALL)
_WHOLE_JSON = re.compile(r'\s*(?:\[\s*\{|\{[ \t]*[\r\n])\s*"')
_JSON_LINES = re.compile(r'\s*\{\s*"')
_MARKDOWN_HEADING = re.compile(r"^#{1,6} \S", re.MULTILINE)
_MARKDOWN_INLINE = re.compile(r"\w\]\(\S|\*\*\w|^\|? ?:?---", re.MULTILINE)
_EXTENSIONS: dict[str, Kind] = {
    **{".html": "html", ".htm": "html", ".xhtml": "html", ".csv": "csv", ".tsv": "csv", ".tab": "csv"},
    **{".md": "markdown", ".markdown": "markdown", ".jsonl": "jsonl", ".ndjson": "jsonl", ".txt": "text"},
}


def detect(head: bytes, name: str) -> Kind:
    """``head`` is the start of the unpacked content."""
    extension = PurePath(name.lower().removesuffix(".gz")).suffix
    if head.startswith(b"WARC/"):
        return "warc"
    if head.startswith(b"PAR1") or extension == ".parquet":
        return "parquet"
    if head.lstrip().startswith(b"%PDF-") or (extension == ".pdf" and b"%PDF-" in head[:1024]):
        return "pdf"
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if head.startswith(OLD_OFFICE):
        return "old-office"
    if head.startswith(b"{\\rtf"):
        return "rtf"
    opening = head.decode(wide_encoding(head) or "latin-1", "ignore")
    named = _EXTENSIONS.get(extension)
    if _WHOLE_JSON.match(opening):
        return "json"
    if _JSON_LINES.match(opening):
        return "jsonl"
    if named == "markdown":  # which may well open with HTML
        return named
    prolog = _PROLOG.match(opening)
    start = prolog.end() if prolog else 0
    if _HTML.match(opening, start):
        return "html"
    if _JATS.match(opening, start) or (named != "html" and (_XML.match(opening, start) or "<?xml" in opening[:start])):
        return "xml"
    if opening.startswith("<", start) and extension in (".xml", ".nxml"):
        return "xml"
    if "<!--" in opening[:start] or opening.startswith("<article", start):
        return "html"
    if named is None and _MARKDOWN_HEADING.search(opening) and _MARKDOWN_INLINE.search(opening):
        return "markdown"
    return named or "text"
