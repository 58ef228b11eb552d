"""A document as paragraphs in which each name is one sign."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cognomen.document import BlockKind, Document, Name
from cognomen.investigators import wording
from cognomen.investigators.wording import PERSON

_FILLER = "\ue001"  # pads a name's sign to the name's length, so that offsets hold
_LINE = re.compile(r"[^\n\r\f\v\u2028\u2029]+")
_RUNS_ON = re.compile(r"(?:,|\b(?:and|of|the|for|to|in|by|at|Dr\.?|Prof\.?))\s*$")
_GROUP = (
    r"(?i:(?:(?:study|trial|research|collaborative|working) )?(?:group|team|investigators|consortium|collabora\w+))\b"
)
_NAMES_A_GROUP = re.compile(rf" {_GROUP}| (?:Study|Trial)\b(?! [A-Za-z])")
_OPENS_A_GROUP = re.compile(rf"(?:[ -][A-Z\d(][^\s,;:.]*){{0,4}} {_GROUP}")
_WIDTHS = range(50, 133)  # at which programs wrap text
_SHORTEST_FULL_LINE = 40
_LINES_OF_A_LONG_TEXT = 20
_NEARLY_FULL = 0.7  # of the width
_SHORTEST_PROSE = 200  # characters
_PROSE_PER_NAME = 100


@dataclass(frozen=True, slots=True)
class Paragraph:
    """``text`` has one ``PERSON`` sign for each of ``names``."""

    text: str
    names: tuple[Name, ...] = ()
    kind: BlockKind = "paragraph"

    @property
    def is_prose(self) -> bool:
        is_long = len(self.text) >= max(_SHORTEST_PROSE, _PROSE_PER_NAME * len(self.names))
        return is_long and self.kind == "paragraph" and wording.has_verb(self.text)


def paragraphs(document: Document) -> list[Paragraph]:
    """The document's lines, where one that was only wrapped is joined to the next."""
    names = [name for name in document.names if not _is_group_name(name, document.text)]
    found, used = [], 0
    for text, kind in _unwrapped(_masked(document.text, names), document):
        count = text.count(PERSON)
        found.append(Paragraph(text, tuple(names[used : used + count]), kind))
        used += count
    return found


def _is_group_name(name: Name, text: str) -> bool:
    """Trials are often called by a person's name: "the MARLOWE Trial Group"."""
    before = text[max(0, name.start - len("the ")) : name.start].lower()
    if len(name.parts) == 1 or before == "the ":
        return bool(_NAMES_A_GROUP.match(text, name.end) or _OPENS_A_GROUP.match(text, name.end))
    return before[-1:] in "\n" and _NAMES_A_GROUP.match(text, name.end) is not None


def _masked(text: str, names: Sequence[Name]) -> str:
    text = text.replace(PERSON, " ")
    pieces, position = [], 0
    for name in names:
        pieces += [text[position : name.start], PERSON.ljust(name.end - name.start, _FILLER)]
        position = name.end
    return "".join([*pieces, text[position:]])


def _width(text: str) -> int:
    """The length of a full line; in a long text, a few wide tables do not count."""
    lengths = sorted(length for line in _LINE.findall(text) if (length := len(line)) > _SHORTEST_FULL_LINE)
    return lengths[len(lengths) // 2] if len(lengths) > _LINES_OF_A_LONG_TEXT else max(lengths, default=0)


def _unwrapped(masked: str, document: Document) -> Iterator[tuple[str, BlockKind]]:
    starts = [block.start for block in document.blocks]
    width = 0 if starts else _width(masked)
    held: list[str] = []
    held_kind: BlockKind = "paragraph"
    last: re.Match[str] | None = None
    for match in _LINE.finditer(masked):
        line = " ".join(match[0].replace(_FILLER, "").split())
        if not line:
            continue
        block = bisect_right(starts, match.start()) - 1
        kind = document.blocks[block].kind if block >= 0 else "paragraph"
        if held and last:
            adjacent = masked[last.end() : match.start()] in ("\n", "\r\n", "\r")
            wrapped = width in _WIDTHS and len(last[0]) > _NEARLY_FULL * width and not held[-1].endswith(".")
            unfinished = line.split()[0].islower() or _RUNS_ON.search(held[-1][-len(" Prof.") :]) is not None
            joins = adjacent and kind == held_kind == "paragraph" and (wrapped or unfinished)
            if not joins or wording.section(line):
                yield " ".join(held), held_kind
                held = []
        held.append(line)
        held_kind, last = kind, match
    if held:
        yield " ".join(held), held_kind
