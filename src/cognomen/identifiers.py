"""What a DOI, a PMID and an ORCID look like, in running text and in a field of their own."""

import re
import sys
from collections.abc import Iterable
from urllib.parse import unquote

DOI_PREFIX = r"(?<!\d)(?<!\d\.)10\.\d{4,9}(?:/|%2[Ff])"

_STATED_DOI = re.compile(rf"{DOI_PREFIX}\S+")
# Publishers' addresses add to a DOI what is no part of it. Older ones hold ";" and "<", newer ones do not.
_PRINTED_DOI = re.compile(rf"{DOI_PREFIX}(?:[!-~]*?<[!-~]*?>[!-~]*|[^\s\"<>?#&,;|\x7f-\U0010ffff]+)")
_AFTER_DOI = re.compile(r"(?:\.pdf|/(?:full|abstract|pdf|epdf|meta)|\.full|\.abstract|\.?URL:?|[.,:;/'])+\Z")
_PRINTED_PMID = re.compile(r"(?:PMID:?\s*|pubmed(?:\.ncbi\.nlm\.nih\.gov)?/)(\d{4,9})\b")
_NOTED_PMID = re.compile(r"\b(?:(?i:PMID[:/]?|pubmed(?:\.ncbi\.nlm\.nih\.gov)?/)|MEDLINE:|NLM) *(\d+)")
_STATED_PMID = re.compile(r"\s*(?:PMID:?\s*)?([1-9]\d{0,8})(?:\.0)?\s*", re.IGNORECASE)
ORCID = re.compile(r"\b(\d{4})[- ]?(\d{4})[- ]?(\d{4})[- ]?(\d{3}[\dX])\b")


def doi_in(text: str, start: int = 0, end: int = sys.maxsize) -> str | None:
    """The first DOI in a range of running text, without the address or the punctuation around it."""
    match = _PRINTED_DOI.search(text, start, end)
    return _AFTER_DOI.sub("", _unbracketed(match[0])) if match else None


def stated_doi(field: str) -> str | None:
    """The first DOI in a field that is meant for one. There it may have any character but a space."""
    match = _STATED_DOI.search(field)
    return _unbracketed(match[0]).rstrip(".,;") if match else None


def pmid_in(text: str, start: int = 0, end: int = sys.maxsize) -> str | None:
    """The first PMID in a range of running text, where only a label or an address tells it from another number."""
    return match[1] if (match := _PRINTED_PMID.search(text, start, end)) else None


def stated_pmid(field: str) -> str | None:
    """The PMID that is all of a field, even if a spreadsheet has made it a decimal number."""
    return match[1] if (match := _STATED_PMID.fullmatch(field)) else None


def noted_pmid(notes: str) -> str:
    """The first PMID in a record's notes or identifiers, under any database's label for it; or else nothing."""
    return match[1] if (match := _NOTED_PMID.search(notes)) else ""


def orcid_in(text: str) -> str | None:
    """The first ORCID, with its hyphens and without its address."""
    return "-".join(match.groups()) if (match := ORCID.search(text.upper())) else None


def labelled_orcid(texts: Iterable[str]) -> str | None:
    """The first ORCID in a text that also has the word, as its address does. An ISNI has the same form."""
    return orcid_in("; ".join(text for text in texts if "orcid" in text.lower()))


def _unbracketed(doi: str) -> str:
    """Without an address's escapes, and cut where a bracket closes that opened before it."""
    doi = unquote(doi)
    for opening, closing in ("()", "[]", "{}", "<>"):
        while doi.count(closing) > doi.count(opening):
            doi = doi.rpartition(closing)[0]
    return doi
