"""What readers make of a source: lines, which are runs of text, each with what the markup says of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from cognomen.document import BlockKind, Role
from cognomen.structure import ElementKind

LOWEST_HEADING = 6

# After Ã or Å, a no-break space is half of a damaged letter.
_SPACE = re.compile(r"[\x00-\x20\xa0]{2,}|[\x00-\x1f]|(?<![ÃÅ])\xa0")
_LETTER_MARKS = re.compile(r"(?:[a-z]|\d++|\W)(?:\W++(?:[a-z]|\d++))*+\W*+")
_TEXT, _SETTING = itemgetter(0), itemgetter(1, 2, 3)  # of a run, for the loops that every word passes through
_RAISED_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ*ʳˢᵗᵘᵛʷˣʸᶻ")


@dataclass(frozen=True, slots=True, eq=False)
class Person:
    """One mention that the markup sets apart, and what it adds to the name. Two mentions are never equal."""

    group: str | None = None
    affiliations: tuple[str, ...] = ()
    role: str | None = None
    degrees: str | None = None
    orcid: str | None = None
    relation: str | None = None
    author_id: str | None = None


@dataclass(slots=True, eq=False)
class Markup:
    """One element of the source, whose range is that of the runs within it. Two are never equal.

    Items and boxes that are built alike have the same ``pattern``.
    """

    kind: ElementKind
    parent: "Markup | None" = None
    pattern: str = ""


class Run(NamedTuple):
    """Text that is all superscript or not, and belongs to one ``person`` or none, as one ``part`` or untagged.

    ``within`` is the innermost element around it, and has no effect on the text.
    """

    text: str
    raised: bool = False
    person: Person | None = None
    part: Role | None = None
    within: Markup | None = None


class Line(NamedTuple):
    """A block of text, in several cells if it is a table's row. ``level`` is a heading's rank.

    ``columns`` has each cell's, where they are known, and ``spanned`` those that a cell of an earlier row fills.
    ``joint`` stands between it and the block before.
    """

    cells: Sequence[Sequence[Run]]
    kind: BlockKind = "paragraph"
    level: int = 1
    columns: Sequence[int] = ()
    spanned: Sequence[int] = ()
    page: int | None = None
    joint: str = "\n"


def tidied(runs: Iterable[Run]) -> list[Run]:
    """Collapse white space, and set superscripts apart so that a footnote mark never joins a name."""
    tidy: list[Run] = []
    for (raised, person, part), alike in groupby(filter(_TEXT, runs), _SETTING):
        text = "".join(map(_TEXT, alike))
        before = tidy[-1].text if tidy else ""
        text = collapsed(_lowered(text, before) if raised else text)
        if not before or before.endswith(" "):
            text = text.lstrip()
        if text:
            tidy.append(Run(text, False, person, part))
    while tidy and tidy[-1].text.isspace():
        tidy.pop()
    if tidy and tidy[-1].text[-1].isspace():
        tidy[-1] = tidy[-1]._replace(text=tidy[-1].text.rstrip())
    return tidy


def text_of(runs: Iterable[Run]) -> str:
    """The runs as a document would show them."""
    return "".join(run.text for run in tidied(runs))


def plain_text(runs: Sequence[Run]) -> str | None:
    """A quicker :func:`text_of`, or ``None`` if a run is raised or a person's."""
    texts = []
    for text, raised, person, part, _ in runs:
        if raised or person or part:
            return None
        texts.append(text)
    return collapsed("".join(texts).strip()).strip()


def collapsed(text: str) -> str:
    """The text with one space for each stretch of white space."""
    if text.isprintable() and "  " not in text:
        return text
    # Several times as fast as the pattern, and bytes know only ASCII's white space.
    quick = b" ".join(f".{text}.".encode(errors="surrogatepass").split()).decode(errors="surrogatepass")[1:-1]
    return quick if quick.isprintable() else _SPACE.sub(" ", text)


def split_at(runs: Sequence[Run], separator: str) -> list[list[Run]]:
    """The runs between each separator and the next."""
    pieces: list[list[Run]] = [[]]
    for run in runs:
        first, *others = run.text.split(separator)
        pieces[-1].append(run._replace(text=first))
        pieces += [[run._replace(text=text)] for text in others]
    return pieces


def is_blank(runs: Iterable[Run]) -> bool:
    return not any(map(str.strip, map(_TEXT, runs)))


def is_part_of_word(raised: str, before: str) -> bool:
    """Whether a superscript is spelling and no mark, as in 3rd, Mª José and McAllory."""
    if before[-1:].isdigit():
        return raised in ("st", "nd", "rd", "th")
    return before[-1:] == "M" and not before[-2:-1].isalpha() and raised in ("a", "c")


def _lowered(raised: str, before: str) -> str:
    if is_part_of_word(raised, before):
        return "ª" if raised == "a" else raised
    return f" {raised.translate(_RAISED_LETTERS) if _LETTER_MARKS.fullmatch(raised.strip()) else raised} "
