"""What an HTML element means for the text within it, by its tag and attributes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cognomen.document import BlockKind
from cognomen.structure import ElementKind

_SKIPPED = frozenset("desc head iframe metadata noscript rp rt script style template title".split())
_LEVELS = {f"h{level}": level for level in range(1, 7)} | {"caption": 6}
_BLOCKS = _LEVELS.keys() | set(
    """address article aside blockquote body br button center dd details dir div dl dt fieldset figcaption figure
    footer form header hr legend li main menu nav ol option p pre section summary table td text th tr ul""".split()
)
_SPECIAL = frozenset({"img", "input", "table", "tr", "td", "th"})
_RARER = frozenset({"style", "role", "hidden", "id"})  # the attributes that tell something, beside the class
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_REFERENCES = re.compile(r"(?<!\S)(?:doc-biblio(?:graphy|entry)|bibliography|csl-entry|ref-list|references)(?!\S)")
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)|(?<!\S)(?:[a-z]+-)*(?:semi)?bold(?!\S)", re.IGNORECASE)
_ITALIC = re.compile(r"font-style\s*:\s*italic|(?<!\S)(?:[a-z]+-)*italic(?!\S)", re.IGNORECASE)
# As a tag, role, class or id. Tabs often have the class "nav", and "card-footer" is no footer of the page.
_FURNITURE: dict[str | None, ElementKind] = {
    **dict.fromkeys(
        "nav navigation navbar menu menubar breadcrumb breadcrumbs pagination select".split(), "navigation"
    ),
    **dict.fromkeys("footer contentinfo site-footer page-footer page__footer".split(), "footer"),
}
_LONGEST_KEPT = 300  # characters of attributes, whose meaning is remembered


@dataclass(frozen=True, slots=True)
class Meaning:
    """``kind`` and ``level`` are those of the lines within, if the element changes them.

    ``elements`` are what it adds to the document's structure. One that ``is_special`` is a part of a table, or stands
    for text that it does not hold.
    """

    is_visible: bool
    is_block: bool
    is_raised: bool
    is_special: bool
    changes_setting: bool
    kind: BlockKind | None
    level: int
    elements: tuple[ElementKind, ...]
    pattern: str


def meaning_of(tag: str, attributes: Mapping[str, str | None]) -> Meaning:
    if not attributes:
        return _remembered(tag)
    classes = attributes.get("class") or ""
    if len(classes) < _LONGEST_KEPT and _RARER.isdisjoint(attributes):
        return _remembered(tag, classes)
    get = attributes.get
    style, role = get("style") or "", get("role") or ""
    is_hidden = get("hidden", "until-found") != "until-found"  # that value only folds a section
    meaning = _remembered if len(classes) + len(style) + len(role) < _LONGEST_KEPT else _meaning
    return meaning(tag, classes, style, role, is_hidden, _FURNITURE.get(get("id")))


def _meaning(
    tag: str,
    classes: str = "",
    style: str = "",
    role: str = "",
    is_hidden: bool = False,
    furniture: ElementKind | None = None,
) -> Meaning:
    is_visible = not (tag in _SKIPPED or is_hidden or _HIDDEN.search(style))
    is_block, is_raised = tag in _BLOCKS, tag == "sup" or _RAISED.search(style) is not None
    kind: BlockKind | None = "heading" if tag in _LEVELS else None
    if is_block and not kind and _REFERENCES.search(f"{role} {classes}"):
        kind = "reference"
    furniture = furniture or next(filter(None, map(_FURNITURE.get, (tag, role, *classes.split()))), None)
    elements = (*([furniture] if furniture else ()), *_elements(tag, role, f"{classes} {style}"))
    # Cards of one list share their first class; the others often say what differs: "odd", "year-2019".
    pattern = f"{tag}.{re.sub(r'[0-9]+', '', ''.join(classes.split()[:1]))}"
    changes = bool(kind) or is_raised or tag == "pre"
    level = _LEVELS.get(tag, 0)
    return Meaning(is_visible, is_block, is_raised, tag in _SPECIAL, changes, kind, level, elements, pattern)


_remembered = lru_cache(maxsize=4096)(_meaning)  # a site repeats the same few elements


def _elements(tag: str, role: str, styling: str) -> Iterator[ElementKind]:
    if tag == "li" or role == "listitem":
        yield "item"
    elif (tag in _BLOCKS and tag not in _LEVELS and tag not in ("br", "hr", "option")) or "-" in tag:
        yield "box"
    if tag == "a":
        yield "link"
    if tag in ("b", "strong", "th") or _BOLD.search(styling):
        yield "bold"
    if tag in ("i", "em", "cite") or _ITALIC.search(styling):
        yield "italic"
