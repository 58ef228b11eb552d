"""The visible text of an HTML page: a line for each block, a tab between table cells."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from cognomen.readers.charsets import decode

_DECLARED = re.compile(rb"""<meta[^>]+charset\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_SKIPPED = frozenset({"head", "iframe", "noscript", "script", "style", "svg", "template", "title"})
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BLOCKS = frozenset(
    """address article aside blockquote body br button caption center dd details dir div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol option p pre
    section summary table tr ul""".split()
)
_SEPARATORS = dict.fromkeys(_BLOCKS, "\n") | {"td": "\t", "th": "\t", "sup": " ", "img": " "}
_SPACE = re.compile(r"[ \t\r\n\f]+")


def read_html(content: bytes) -> str:
    declared = _DECLARED.search(content, 0, 4096)
    root = LexborHTMLParser(decode(content, declared[1].decode() if declared else None)).root
    pieces: list[str] = []
    # A stack, not recursion, since pages nest deeply. It holds nodes still to visit and separators still to write.
    stack: list[tuple[LexborNode | str, bool]] = [(root, False)] if root else []
    while stack:
        node, preformatted = stack.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif node.tag == "-text":
            text = node.text_content or ""
            pieces.append(text if preformatted else _SPACE.sub(" ", text))
        elif node.is_element_node and _is_visible(node):
            separator = _SEPARATORS.get(node.tag or "", "")
            pieces.append(separator)
            stack.append((separator, False))
            children = list(node.iter(include_text=True))
            stack += [(child, preformatted or node.tag == "pre") for child in reversed(children)]
    lines = ("\t".join(filter(None, map(_tidy, line.split("\t")))) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))


def _is_visible(node: LexborNode) -> bool:
    attributes = node.attributes
    return not (node.tag in _SKIPPED or "hidden" in attributes or _HIDDEN.search(attributes.get("style") or ""))


def _tidy(cell: str) -> str:
    return _SPACE.sub(" ", cell).strip()
