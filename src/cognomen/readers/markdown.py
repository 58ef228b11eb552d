"""Markdown, read as the page that it renders to."""

import re
from html import escape

from markdown_it import MarkdownIt

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.html import read_html
from cognomen.readers.limits import Limits

_FRONT_MATTER = re.compile(r"---\r?\n(.{0,20000}?)\n(?:---|\.\.\.)\r?\n", re.DOTALL)
_SUPERSCRIPT = re.compile(r"\[\^([\w-]{1,20})\]:?|(?<!\[)\^([^\s^]{1,20})\^")
_DEEPEST = 100  # the parser recurses, and drops whatever lies deeper
_WRAPPED = 45  # characters in the shortest line of a paragraph that an editor has wrapped


def read_markdown(text: str, source: str, limits: Limits) -> Document:
    front = _FRONT_MATTER.match(text)
    body = _SUPERSCRIPT.sub(lambda mark: f"<sup>{mark[1] or mark[2]}</sup>", text[front.end() if front else 0 :])
    body = re.sub(r"(?m)^(#+|[-*+])\xa0", r"\1 ", body)
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    tokens = parser.parse(body)
    for token in tokens:
        if token.level >= _DEEPEST - 1:
            raise InputError(f"Markdown nested deeper than the parser's limit of {_DEEPEST}; flatten it", source)
        if any(len(line) < _WRAPPED and not line.endswith(",") for line in token.content.split("\n")[:-1]):
            for child in token.children or ():  # a name a line, which would otherwise run together
                if child.type == "softbreak":
                    child.type = "hardbreak"
    html = parser.renderer.render(tokens, parser.options, {})
    return read_html(f"<pre>{escape(front[1])}</pre>{html}" if front else html, source, limits)
