"""The blocks of a BibTeX file.

bibtexparser takes a comment or a missing comma between two fields for part of one, and loses the other without a word.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cognomen.errors import InputError

# A comment is matched too, so that an entry that is commented out is passed over.
_BLOCK = re.compile(r"(?m)^[ \t]*%.*|(?<![\w.])@[ \t]*(?P<type>[A-Za-z]\w*)\s*(?P<opening>[{(])\s*")
_GAP = r"(?:[\s,]++|%.*)*+"
_NAME = r"[^\s=,{}\"%@#][^=,{}\"%\n]*+"
_KEY = re.compile(rf"\s*+(?!{_NAME}\s*=\s*[{{\"]|[\w-]+\s+=)((?:[^,\n{{}}%]|\{{[^{{}}\n]*\}}|(?<=\S)%)*+)")
_FIELD = re.compile(rf"{_GAP}({_NAME})\s*=\s*+(?:%.*\s*+)*+")
_CLOSING = {"{": re.compile(rf"{_GAP}\}}"), "(": re.compile(rf"{_GAP}\)")}
_BARE = re.compile(r"(?:\([^()\n]*+\)|[^\s,#{}\"%)]|[ \t]++(?![\w-]++\s*+=))++")
_JOINT = re.compile(r"(?:\s++|%.*)*+#\s*")
_MARK = re.compile(r"\\.|[{}\"]|\n[ \t]*@[A-Za-z]+\s*[{(]")
# Between blocks: what is left of an entry that was commented out, as by deleting its @, or else a field.
_LEFTOVER = re.compile(
    r"(?i)\b[a-z]++[{(][^\s,{}=]*+,|%[^@\n]*+|(?P<field>\b(?:author|editor|title|year|doi)\s*+=\s*+[{\"\d])"
)
_IN_A_COMMENT = re.compile(r"(?i)[{}]|@comment")
_BROKEN = "a broken BibTeX entry; look for a missing or a stray brace or quotation mark"


class Piece(NamedTuple):
    """One of the parts of a value, which # joins. One that ``is_bare`` is a number or a @string's name."""

    text: str
    is_bare: bool = False


class Block(NamedTuple):
    """An entry, a @string or a @preamble, whose value is under an empty name. Type and names are in lower case."""

    type: str
    key: str
    fields: list[tuple[str, list[Piece]]]


class _BrokenError(Exception):
    """``args[0]`` is where reading goes on."""


def blocks(text: str) -> Iterator[Block | InputError]:
    """Comments may stand between blocks and between fields, and the comma between two fields may be missing."""
    opening, line, counted = _next_block(text, 0), 1, 0
    while opening:
        line, counted = line + text.count("\n", counted, opening.start()), opening.start()
        try:
            block, end = _block(text, opening)
        except _BrokenError as error:
            block, end = None, error.args[0]
        following = _next_block(text, end)
        if opening["type"].lower() != "comment":
            # A stray brace ends an entry early, and leaves its other fields behind.
            leftovers = _LEFTOVER.finditer(text, end, following.start() if following else len(text))
            first = next((each for each in leftovers if not each[0].startswith("%")), None)
            is_whole = not (first and first["field"])
            yield block if block and is_whole else InputError(_BROKEN, place=f"line {line}")
        opening = following


def with_depths(marks: Iterable[re.Match[str]], depth: int = 0) -> Iterator[tuple[re.Match[str], int]]:
    """Each mark, with the number of braces that are open after it."""
    for mark in marks:
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        yield mark, depth


def _next_block(text: str, position: int) -> re.Match[str] | None:
    return next((match for match in _BLOCK.finditer(text, position) if match["type"]), None)


def _block(text: str, opening: re.Match[str]) -> tuple[Block, int]:
    block, position, closing = Block(opening["type"].lower(), "", []), opening.end(), _CLOSING[opening["opening"]]
    if block.type == "comment":
        return block, _comment_end(text, position) if opening["opening"] == "{" else position
    if block.type == "preamble":
        value, position = _value(text, position)
        block.fields.append(("", value))
    elif block.type != "string" and (key := _KEY.match(text, position)):
        block, position = block._replace(key=key[1].strip()), key.end()
    while not (closed := closing.match(text, position)):
        if not (field := _FIELD.match(text, position)):
            raise _BrokenError(position)
        value, position = _value(text, field.end())
        block.fields.append((field[1].strip().lower(), value))
    return block, closed.end()


def _value(text: str, position: int) -> tuple[list[Piece], int]:
    pieces = []
    while True:
        if text.startswith(("{", '"'), position):
            end = _group_end(text, position)
            pieces.append(Piece(text[position + 1 : end - 1]))
        else:
            end = bare.end() if (bare := _BARE.match(text, position)) else position
            pieces.append(Piece(text[position:end].strip(), is_bare=True))
        if not (joint := _JOINT.match(text, end)):
            return pieces, end
        position = joint.end()


def _comment_end(text: str, start: int) -> int:
    """A @comment may hold whole entries. One that is not closed before the next holds nothing."""
    for mark, depth in with_depths(_IN_A_COMMENT.finditer(text, start), 1):
        if not depth or len(mark[0]) > 1:
            return start if depth else mark.end()
    return start


def _group_end(text: str, start: int) -> int:
    """The place after what closes the brace or quotation mark at ``start``. A group never runs into the next block."""
    is_quoted = text[start] == '"'
    for mark, depth in with_depths(_MARK.finditer(text, start + 1), 0 if is_quoted else 1):
        if depth < 0 or mark[0].startswith("\n"):
            raise _BrokenError(mark.start())
        if not depth and mark[0] == ('"' if is_quoted else "}"):
            return mark.end()
    raise _BrokenError(len(text))
