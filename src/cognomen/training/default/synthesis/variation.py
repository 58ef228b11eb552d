"""Variants of labelled text: other people in the same places, and the damage that real files have."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import count, pairwise

from anyascii import anyascii

from cognomen.document import GIVEN_ROLES
from cognomen.names.initials import is_initials
from cognomen.training.default.synthesis.draft import Draft, Ignored, Printed, Sampler, in_latin
from cognomen.training.default.synthesis.marks import footnote_marks
from cognomen.training.default.synthesis.people import People, Person
from cognomen.training.default.synthesis.styles import Style, any_style

_WORD = re.compile(r"\b[A-Za-z]?[a-z]+\b")
_OPENING = re.compile(r"(?:^|\n|[.!?] )\Z")


def with_other_people(draft: Draft, people: People, rng: Sampler) -> Draft:
    """Put invented people in the places of Latin-script names, in each name's own form or in one new style.

    A person who recurs is replaced by the same invented one. Lone words are swapped only for lone words.
    """
    crowd = people.crowd(rng)
    cast: dict[str, Person] = {}
    many = sum(isinstance(item, Printed) and len(item.pieces) > 1 for item in draft) > 3
    restyle = any_style(rng, last_first=0.4, initials=0.4, comma=0.3) if many and rng.chance(0.25) else None

    def swapped(name: Printed) -> Printed:
        words = name.text.split()
        surname = next((text for text, role in name.pieces if role == "last"), words[-1] if words else "")
        if surname not in cast:
            cast[surname] = crowd(rng)
        person = cast[surname]
        if len(words) < 2:
            role = name.pieces[0][1]
            if len(name.pieces) > 1 or not name.text.istitle():
                return name
            return Printed(((person.given[0] if role in GIVEN_ROLES else person.last, role),))
        return (restyle or _style_of(name, rng)).print(person, rng)

    varied: Draft = []
    for item in draft:
        if isinstance(item, Printed) and in_latin(item):
            name = swapped(item)
            # The closing dot of "Doe, J." may have been the sentence's as well.
            varied += [name, "." * (item.text.endswith(".") and not name.text.endswith(".") and rng.chance(0.3))]
        else:
            varied.append(item)
    return varied


def _style_of(name: Printed, rng: Sampler) -> Style:
    text, roles = name.text, [role for _, role in name.pieces]
    given = " ".join(piece for piece, role in name.pieces if role in GIVEN_ROLES)
    last_first = roles[0] == "last" if given else "," in text
    link = "\t" if "\t" in text else ", " if last_first and "," in text else " "
    initials = None
    if given and all(map(is_initials, given.replace(".", " ").split())):
        spaced = " " if ". " in text.partition(link)[2] or (not last_first and text.count(". ") > 1) else ""
        initials = "." + spaced if "." in given else " " * (" " in given)
    elif not given and re.match(r"\w\.", text):
        initials = rng.one(".", ". ")
    capitals = (
        "all" if text.isupper() else "last" if any(t.isupper() for t, role in name.pieces if role == "last") else ""
    )
    return Style(last_first, link, initials, "." in text or (initials is None and rng.chance(0.6)), capitals)


def with_surname_of(other: Draft, draft: Draft) -> Draft:
    """Give the name in a draft the surname of the name in another, if that has one in a single piece."""
    surnames = [text for item in other if isinstance(item, Printed) for text, role in item.pieces if role == "last"]
    if len(surnames) != 1:
        return draft
    return [
        Printed(tuple((surnames[0] if role == "last" else text, role) for text, role in item.pieces))
        if isinstance(item, Printed)
        else item
        for item in draft
    ]


def in_other_words(draft: Draft, vocabulary: Sequence[str], rng: Sampler) -> Draft:
    """Return the draft as if in a language that the model has no labels for, with words drawn from a vocabulary.

    That lists words of many languages, commonest first. Most capitalised words inside a sentence stay, as places and
    institutions would.
    """

    def other(word: re.Match[str]) -> str:
        if (
            word[0][0].isupper()
            and not _OPENING.search(word.string, max(0, word.start() - 2), word.start())
            and rng.chance(0.75)
        ):
            return word[0]
        rank = int(len(vocabulary) ** rng.uniform(0.3, 1) if len(word[0]) < 4 else rng.randrange(len(vocabulary)))
        drawn = vocabulary[rank % len(vocabulary)] + rng.pick(vocabulary)[-3:] * (len(word[0]) > 5 and rng.chance(0.5))
        return drawn.capitalize() if word[0][0].isupper() else drawn

    return [_WORD.sub(other, item) if isinstance(item, str) else item for item in draft]


def with_marks(draft: Draft, rng: Sampler) -> Draft:
    """Put footnote marks behind every name."""
    marks = footnote_marks(rng)
    return [piece for item in draft for piece in ((item, marks()) if isinstance(item, Printed) else (item,))]


def damaged(draft: Draft, rng: Sampler, *, in_english: bool = True) -> Draft:
    """Return the draft as it is or, now and then, as a PDF, a crawler or an old database would leave it."""
    if rng.chance(0.15):
        draft = _with_slips(draft, rng)
    if rng.chance(0.77 if in_english else 0.94):
        return draft
    change = rng.pick(_DAMAGES)(rng) if in_english else _wrapped(rng)
    return [
        Printed(tuple((change(text), role) for text, role in item.pieces))
        if isinstance(item, Printed)
        else Ignored(change(item.text))
        if isinstance(item, Ignored)
        else change(item)
        for item in draft
    ]


def _with_slips(draft: Draft, rng: Sampler) -> Draft:
    """Now and then lose or mistype the comma after a name."""
    return [
        rng.one(" ", " ", ". ", ",, ")
        if isinstance(before, Printed) and item in (", ", "; ") and rng.chance(0.04)
        else item
        for before, item in pairwise(["", *draft])
    ]


def _wrapped(rng: Sampler, line_end: str = "\n") -> Callable[[str], str]:
    """``line_end`` may have a place for the line's number."""
    width, column, numbers = rng.randint(25, 100), 0, count(rng.one(1, rng.randint(1, 900)))

    def wrap(text: str) -> str:
        nonlocal column
        letters = list(text)
        for index, letter in enumerate(letters):
            column += 1
            if letter == "\n" or (letter == " " and column > width):
                letters[index], column = line_end.format(next(numbers)), 0
        return "".join(letters)

    return wrap


def _on_one_line(rng: Sampler) -> Callable[[str], str]:
    errors = rng.one("ignore", "ignore", "strict")
    return lambda text: re.sub(r"\s+", " ", text if errors == "strict" else text.encode("ascii", "ignore").decode())


def _loosely_punctuated(rng: Sampler) -> Callable[[str], str]:
    replacement = rng.one(r" \1 ", r"\1", r" \1")
    return lambda text: re.sub(r"([,.;:]) ", replacement, text)


def _tabbed(rng: Sampler) -> Callable[[str], str]:
    separator, tab = rng.one("; ", "; ", "\n"), rng.one("\t", "\t ")
    return lambda text: text.replace(separator, tab)


def _without_accents(rng: Sampler) -> Callable[[str], str]:
    return rng.one(anyascii, lambda text: unicodedata.normalize("NFD", text))


_DAMAGES: tuple[Callable[[Sampler], Callable[[str], str]], ...] = (
    *[_wrapped] * 4,
    *[lambda rng: _wrapped(rng, rng.one("\n{} ", "\n{} ", "\n{}\t", " {}\n", " {}\n", "\n{}\n", " {} "))] * 3,
    lambda rng: lambda text: re.sub("[À-ž]", "\ufffd", text),
    *[_on_one_line] * 2,
    _loosely_punctuated,
    *[_tabbed] * 2,
    _without_accents,
    lambda rng: str.lower if rng.chance(0.1) else str,
    lambda rng: str.upper if rng.chance(0.6) else str,
)
