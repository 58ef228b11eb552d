"""A document as sentences in which each name is one sign, so that wording can be matched around the people."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from cognomen.document import BlockKind, Document, Name
from cognomen.investigators import wording
from cognomen.investigators.wording import PERSON

_LINE = re.compile(r"[^\n\r\f\v\u2028\u2029]+")
_SENTENCE_END = re.compile(
    rf"(?<!\w)(\w*+)[.!?][)”’\"]?\s+(?=[{PERSON}*†‡•]|[^\W\d_a-z])|{PERSON}\s(?=(?:We|The)\s[a-z])"
)
_ABBREVIATION = re.compile(
    r"(?i:dr|drs|dra|prof|profs|pr|mr|mrs|ms|st|ste|dept|dep|univ|hosp|med|no|mt|ft|assoc|dipl|ph|sc|vs|co|gen)|\w"
)
_RUNS_ON = re.compile(r"(?:,|\b(?:and|of|the|for|to|in|by|at|Dr\.?|Prof\.?))\s*$")
_GROUP = (
    r"(?i:(?:(?:study|trial|research|collaborative|working) )?(?:group|team|investigators|consortium|collabora\w+))\b"
)
_NAMES_A_GROUP = re.compile(rf" {_GROUP}| (?:Study|Trial)\b(?! [A-Za-z])")
_OPENS_A_GROUP = re.compile(rf"(?:[ -][A-Z\d(][^\s,;:.]*){{0,4}} {_GROUP}")
_NUMBERED_REFERENCE = re.compile(rf"\W*\d+\W+{PERSON}.{{0,800}}\b(?:19|20)\d\d\b")
_WIDTHS = range(50, 133)  # at which programs wrap text


@dataclass(frozen=True, slots=True)
class Sentence:
    """``text`` has one ``PERSON`` sign for each of ``names``."""

    text: str
    names: tuple[Name, ...]
    kind: BlockKind
    opens_line: bool
    closes_line: bool
    in_references: bool

    @property
    def lead(self) -> str:
        """What stands before the first name."""
        return self.text.partition(PERSON)[0]

    @property
    def is_heading(self) -> bool:
        """Whether it is marked as one, or is a short line of its own."""
        alone = self.opens_line and self.closes_line and not self.names
        return alone and (self.kind == "heading" or (len(self.text) <= 160 and not wording.is_prose(self.text, 0)))


def sentences(document: Document) -> list[Sentence]:
    names = [name for name in document.names if not _is_group_name(name, document.text)]
    found: list[Sentence] = []
    used, in_references, had_references = 0, False, False
    for line, kind in _paragraphs(document, names):
        if title := wording.section(line):
            in_references = title == "references"
            had_references |= in_references
        elif had_references and _NUMBERED_REFERENCE.match(line):
            in_references = True  # what seemed to end them was a cited title
        elif in_references and _ends_references(line, kind):
            in_references = False
        elif kind in ("paragraph", "row") and wording.is_reference(line, expected=in_references):
            kind = "reference"
        ends = [end.end() for end in _SENTENCE_END.finditer(line) if not _ABBREVIATION.fullmatch(end[1] or "")]
        for start, end in pairwise([0, *([] if kind == "heading" else ends), len(line)]):
            count = line.count(PERSON, start, end)
            own = tuple(names[used : used + count])
            found.append(Sentence(line[start:end].strip(), own, kind, start == 0, end == len(line), in_references))
            used += count
    return found


def _ends_references(line: str, kind: BlockKind) -> bool:
    """A heading does, and so does a line that announces a group; a cited title or group author does not."""
    lead, person, _ = line[:400].partition(PERSON)
    if not lead[:1].isalpha() or wording.is_reference(line, expected=kind != "heading"):
        return False
    if not person:
        return not line.endswith(".") and (kind == "heading" or wording.cue(lead) == wording.Cue.GROUP)
    return wording.cue(lead) == wording.Cue.GROUP and line.count(PERSON) > 2


def _is_group_name(name: Name, text: str) -> bool:
    """Trials are often called by a person's name: "the MARLOWE Trial Group"."""
    before = text[max(0, name.start - 4) : name.start].lower()
    if len(name.parts) < 2 or before == "the ":
        return bool(_NAMES_A_GROUP.match(text, name.end) or _OPENS_A_GROUP.match(text, name.end))
    return before[-1:] in "\n" and _NAMES_A_GROUP.match(text, name.end) is not None


def _width(text: str) -> int:
    """The length of a full line; in a long text, a few wide tables do not count."""
    lengths = sorted(length for line in _LINE.finditer(text) if (length := line.end() - line.start()) > 40)
    return 0 if not lengths else lengths[len(lengths) // 2] if len(lengths) > 20 else lengths[-1]


def _paragraphs(document: Document, names: list[Name]) -> Iterator[tuple[str, BlockKind]]:
    """The lines with their names masked; a line that was only wrapped is joined to the next."""
    text = document.text.replace(PERSON, " ")
    pieces, position = [], 0
    for name in names:  # the same length, so that blocks can still be looked up
        pieces += [text[position : name.start], PERSON.ljust(name.end - name.start, "\ue001")]
        position = name.end
    masked = "".join([*pieces, text[position:]])
    starts = [block.start for block in document.blocks]
    width = _width(masked)
    held: list[str] = []
    held_kind: BlockKind = "paragraph"
    last: re.Match[str] | None = None
    for match in _LINE.finditer(masked):
        line = " ".join(match[0].replace("\ue001", "").split())
        if not line:
            continue
        block = bisect_right(starts, match.start()) - 1
        kind = document.blocks[block].kind if block >= 0 else "paragraph"
        if held and last:
            adjacent = masked[last.end() : match.start()] in ("\n", "\r\n", "\r")
            wrapped = not starts and width in _WIDTHS and len(last[0]) > 0.7 * width and held[-1][-1] != "."
            unfinished = line.split()[0].islower() or _RUNS_ON.search(held[-1][-8:]) is not None
            joins = adjacent and kind == held_kind == "paragraph" and (wrapped or unfinished)
            if not joins or wording.section(line):
                yield " ".join(held), held_kind
                held = []
        held.append(line)
        held_kind, last = kind, match
    if held:
        yield " ".join(held), held_kind
