"""How deeply HTML nests, judged before parsing, since the parser's time grows with the square of the depth."""

import re
from collections import defaultdict

from cognomen.readers.limits import Limits

_TAG = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style|textarea|title)\b.*?(?:</\1|\Z)|(/?)([a-z][^\s/<>]*+)[^<>]*+>)", re.I | re.S
)
VOID = frozenset("area base basefont br col embed frame hr img input link meta param source track wbr".split())
_INLINE = frozenset("a b big code em font i nobr s small span strike strong sub sup tt u".split())
# Elements whose end tag may be left out, and the open elements that their start tag closes.
_CLOSES = {name: {name} for name in ("a", "p", "option", "nobr")} | {
    "li": {"li", "p"},
    **{name: {"dd", "dt", "p"} for name in ("dd", "dt")},
    **{name: {"td", "th", "p"} for name in ("td", "th")},
    "tr": {"tr", "td", "th", "p"},
}


def check_nesting(html: str, limits: Limits) -> None:
    """Raise ``InputError`` if the tags nest more deeply than the limit."""
    if html.count("<") - html.count("</") <= limits.depth:  # not even so many start tags
        return
    stack: list[str] = []
    is_open: defaultdict[str, int] = defaultdict(int)
    for tag in _TAG.finditer(html):
        name = (tag[3] or "br").lower()
        if name in VOID:
            continue
        if tag[2]:
            while is_open[name] and (name not in _INLINE or stack[-1] in _INLINE):
                is_open[closed := stack.pop()] -= 1
                if closed == name:
                    break
        elif not ((is_open["svg"] or is_open["math"]) and tag[0].endswith("/>")):  # which closes an element there
            if name in _CLOSES:
                for _ in range(_implied_ends(stack, _CLOSES[name])):
                    is_open[stack.pop()] -= 1
            stack.append(name)
            is_open[name] += 1
            limits.check_depth(len(stack))


def _implied_ends(stack: list[str], closes: set[str]) -> int:
    ends = 0
    for number, name in enumerate(reversed(stack), 1):
        if name in closes:
            ends = number
        elif name not in _INLINE:
            break
    return ends
