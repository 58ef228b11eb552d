"""Runs: names that are printed as one list, whoever they are."""

import re
from itertools import pairwise

from cognomen.layout.marks import RAISED
from cognomen.layout.source import Source
from cognomen.names.titles import degree_starts, title_ends

_LONGEST_GAP = 90
_AND = r"(?:\b(?:and|und|et|y|e|och|og|en|i|и|та|ve|및)\b|&(?:amp;)?|[和与與及と])"
# What may stand beside a name: "(PI)", "Jr.", a footnote's number, letter or sign, and the dots of a shortened list.
_ASIDE = re.compile(
    rf"[(\[（][^()\[\]（）\d\n]{{0,30}}[)\]）]|\b(?:Jr|Sr|II|III)\b\.?|\b\d\d?\b|\b[a-df-h]\b(?!\.)|[{RAISED}]"
    r"|\.\s?\.\s?\.|(?<=, )[-–] |[^\w\s,;.&:()\[\]/|\"“”!?–—，、；・。：「」-]"
)
_SEPARATOR = re.compile(rf"[ \xa0.]*+(?:(?:[,;/，、；・]|{_AND})[\s.]*+)++(?:with )?|[ \xa0\u3000]*", re.IGNORECASE)
_SHORTENED = re.compile(rf",? et al\.?,? *(?:{_AND} |[(\[][^()\[\]\n]{{0,30}}\bincl\w*\.?:? )")
_UP_TO_THE_LAST_SEPARATOR = re.compile(rf"(.*)((?:[,;]|{_AND})\s*)(.*)", re.DOTALL)


def runs_of(source: Source) -> tuple[range, ...]:
    """All names in order. One that stands alone is a run of one."""
    gaps = (source.text[end:start] for (_, end), (start, _) in pairwise(source.spans))
    cuts = [index for index, gap in enumerate(gaps, 1) if len(gap) > _LONGEST_GAP or not _parts(gap)]
    return tuple(range(first, stop) for first, stop in pairwise([0, *cuts, len(source.spans)]) if first < stop)


def _parts(gap: str) -> bool:
    """Whether the text between two names only parts the items of a list."""
    if gap == ", ":
        return True
    if gap.count("\n") > 1:
        return False
    bare = _ASIDE.sub("", gap)
    return bool(_SEPARATOR.fullmatch(bare) or _SHORTENED.fullmatch(gap) or _is_degrees_and_titles(bare))


def _is_degrees_and_titles(gap: str) -> bool:
    """As in "Ida Roe, MD, PhD, and Prof. Dr. Tom Lee"."""
    if any(map(str.isdigit, gap)) or not (pieces := _UP_TO_THE_LAST_SEPARATOR.fullmatch(gap)):
        return False
    person = "Ida Roe"  # degrees are told from initials by the name that they follow
    degrees, titles = person + pieces[1], pieces[3]
    rest = degrees[len(person) : min(degree_starts(degrees), default=len(degrees))]
    return not (rest + titles[max(title_ends(titles), default=0) :]).strip(" ,;.")
