"""A work's title or venue as a bibliography wants it."""

import re

_PAIRS = ("()", "[]", "（）", "“”", "‘’", "„“", "«»", "»«", "「」", "『』", "《》", "〈〉")
_SIGN = re.compile(f'[{re.escape("".join(_PAIRS))}"?!？！+*%′™®]')
_ENDING = re.compile(r"[?!？！+*%′™®]*")
_UNCLOSED = re.compile(r"[(（][^()（）]{1,40}\Z")
_REST_OF_BRACKET = re.compile(r"[^()（）\n]{0,12}[)）]")
_BROKEN_WORD = re.compile(r"(?<=\w)-[^\S\n]*\n\s*")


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
