"""A work's fields as a bibliography wants them."""

import re
from urllib.parse import unquote

_PAIRS = ("()", "[]", "（）", "“”", "‘’", "„“", "«»", "»«", "「」", "『』", "《》", "〈〉")
_SIGN = re.compile(f'[{re.escape("".join(_PAIRS))}"?!？！+*%′™®]')
_ENDING = re.compile(r"[?!？！+*%′™®]*")
_UNCLOSED = re.compile(r"[(（][^()（）]{1,40}\Z")
_REST_OF_BRACKET = re.compile(r"[^()（）\n]{0,12}[)）]")
_BROKEN_WORD = re.compile(r"(?<=\w)-[^\S\n]*\n\s*")
# Publishers' addresses add to a DOI what is no part of it. Older ones hold ";" and "<", newer ones do not.
_DOI = re.compile(r"(?<!\d)(?<!\d\.)10\.\d{4,9}(?:/|%2[Ff])(?:[!-~]*?<[!-~]*?>[!-~]*|[^\s\"<>?#&,;|\x7f-\U0010ffff]+)")
_AFTER_DOI = re.compile(r"(?:\.pdf|/(?:full|abstract|pdf|epdf|meta)|\.full|\.abstract|\.?URL:?|[.,:;/'])+\Z")
_PMID = re.compile(r"(?:PMID:?\s*|pubmed(?:\.ncbi\.nlm\.nih\.gov)?/)(\d{4,9})\b")


def tidied(text: str, start: int, end: int) -> str:
    """A title or a venue on one line. It is found from letter to letter, and gets back the signs that are its own."""
    for _ in range(2 if _SIGN.search(text, max(0, start - 1), end + 1) else 0):  # as in "(why?)" and "(why)?"
        end = match.end() if (match := _ENDING.match(text, end)) else end
        for opening, closing in map(tuple, _PAIRS):
            inner = text[start:end]
            if inner.count(opening) > inner.count(closing) and text.startswith(closing, end):
                end += 1
            elif inner.count(closing) > inner.count(opening) and text.endswith(opening, 0, start):
                start -= 1
        if text.count('"', start, end) % 2:
            start, end = (start, end + 1) if text.startswith('"', end) else (start - text.endswith('"', 0, start), end)
    if unclosed := _UNCLOSED.search(text, start + 1, end):  # as in "Lakes (LAKE" before " 2021)"
        rest = _REST_OF_BRACKET.match(text, end)
        end = rest.end() if rest else unclosed.start()
    start -= text.endswith(("¿", "¡", "#"), 0, start)
    printed = text[start:end].replace("\u00ad", "")
    return " ".join((_BROKEN_WORD.sub("-", printed) if "\n" in printed else printed).split())


def doi_in(text: str, start: int, end: int) -> str | None:
    """The first DOI that begins within a range, without the address or the punctuation around it."""
    if not (match := _DOI.search(text, start, end)):
        return None
    doi = unquote(match[0])
    for opening, closing in ("()", "[]", "{}"):
        while doi.count(closing) > doi.count(opening):
            doi = doi.rpartition(closing)[0]
    return _AFTER_DOI.sub("", doi)


def pmid_in(text: str, start: int, end: int) -> str | None:
    return match[1] if (match := _PMID.search(text, start, end)) else None
