"""Names that are printed as one list, whoever they are."""

import re
from collections.abc import Sequence

from cognomen.document import Document, Name

_LONGEST_GAP = 90
_AND = r"(?:\b(?:and|und|et|y|och)\b|&(?:amp;)?)"
# What may stand beside an author: "(PI)", "Jr.", a footnote's number, letter or sign, and the dots of a shortened list.
_ASIDE = re.compile(
    r"[(\[][^()\[\]\d\n]{0,30}[)\]]|\b(?:Jr|Sr|II|III|Dr|Prof|Ph\.?D|M\.?D)\b\.?|\b\d\d?\b|\b[a-h]\b(?!\.)"
    r"|\.\s?\.\s?\.|(?<=, )[-–] |[^\w\s,;.&:()\[\]/|\"“”!?–—-]"
)
_SEPARATOR = re.compile(rf"[\s.]*+(?:(?:[,;/]|{_AND})[\s.]*+)++(?:with )?|[ \xa0]*", re.IGNORECASE)
_SHORTENED = re.compile(rf",? et al\.?,? *(?:{_AND} |[(\[][^()\[\]\n]{{0,30}}\bincl\w*\.?:? )")
# A name that the model missed, whole or in part, or a group among the authors.
_WORD = r"(?:[\w'’-]*?[A-ZÀ-Þ][\w'’-]*+[. ]*+)"
_UNFOUND = re.compile(
    rf"[ .]*+{_WORD}?(?:[,;] *(?:the )?(?:(?:of|for|van|de|von) |{_WORD}){{1,5}}+){{0,2}}"
    rf"(?:[,;] *|[,;]? *{_AND} +)(?:[A-Z]\.? ?){{0,3}}"
)
# Within a long list, a few words between commas are an author however they are printed: "the LAKES consortium".
_LONG_LIST = 3
_ANY_ITEM = re.compile(rf"[ .]*+[,;] *(?![Ii]n\b|[Ee]d)(?:[\w'’&/-]++[,; ]*){{1,6}}?(?:[,;] *|[,;]? *{_AND} +)")
_YEAR_OR_DEGREE = re.compile(r"\d{4}|\b(?:M\.?S|B\.?S|M\.?Sc|Univ\w*)\b")


def runs(document: Document) -> list[list[Name]]:
    """Return all names in order, grouped into lists. A name that stands alone is a list of one."""
    found: list[list[Name]] = []
    for name in document.names:
        if found and _continues(found[-1], name, document.text):
            found[-1].append(name)
        else:
            found.append([name])
    return found


def is_closed(run: Sequence[Name], text: str) -> bool:
    """Whether the last name follows "and"."""
    return len(run) > 1 and re.search(_AND, text[run[-2].end : run[-1].start]) is not None


def _continues(run: list[Name], name: Name, text: str) -> bool:
    gap = text[run[-1].end : name.start]
    if gap == ", ":
        return True
    if len(gap) > _LONGEST_GAP or gap.count("\n") > 1:
        return False
    bare = _ASIDE.sub("", gap)
    if _SEPARATOR.fullmatch(bare) or _SHORTENED.fullmatch(gap):
        return True
    if is_closed(run, text):
        return False
    if bare.strip(" ") == ".":  # typed for a comma, if the list goes on
        return len(run) > 1 and text.startswith(",", name.end)
    is_author = _UNFOUND.fullmatch(bare) or (len(run) >= _LONG_LIST and _ANY_ITEM.fullmatch(bare))
    return bool(is_author) and not _YEAR_OR_DEGREE.search(bare)
