"""One member who is listed more than once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from anyascii import anyascii

from cognomen.document import Name

_DETAILS = ("affiliation", "role", "degrees", "orcid", "group")


def once_each(members: Iterable[Name]) -> list[Name]:
    """Keep the first of those in one group whose names differ only in case, accents and punctuation."""
    kept: dict[tuple[str | None, ...], Name] = {}
    for name in members:
        spelling = (name.last, name.given, name.suffix) if name.parts else (name.text,)
        key = (name.group, *("".join(_words(part)) for part in spelling))
        kept[key] = with_details(kept.get(key, name), name)
    return list(kept.values())


def repeats_of_marked(printed: Sequence[Name], marked: Sequence[Name]) -> dict[int, int]:
    """Map the start of each printed name that is also marked to the start of the marked one.

    A surname and a first initial are enough ("I. Roe", "Ida Roe"), unless the marked person is printed in full too
    and the given names differ: "Jun Wang" is then somebody other than "Jing Wang".
    """
    by_words = {_all_words(name): name.start for name in reversed(marked)}
    repeats = {name.start: by_words[words] for name in printed if (words := _all_words(name)) in by_words}
    in_full = set(repeats.values())
    namesakes: dict[tuple[str, str], list[Name]] = {}
    for name in marked:
        namesakes.setdefault(_short_form(name), []).append(name)
    for name in printed:
        for other in () if name.start in repeats else namesakes.get(_short_form(name), ()):
            if other.start not in in_full or _first_names_agree(name, other):
                repeats.setdefault(name.start, other.start)
    return repeats


def with_details(name: Name, repeat: Name) -> Name:
    """Return the name with whatever only its repeat says about the person."""
    return replace(name, **{detail: getattr(name, detail) or getattr(repeat, detail) for detail in _DETAILS})


def _words(text: str | None) -> list[str]:
    return re.findall("[a-z]+", anyascii(text or "").lower())


def _all_words(name: Name) -> tuple[str, ...]:
    return tuple(sorted(_words(name.given) + _words(name.last) or _words(name.text)))


def _short_form(name: Name) -> tuple[str, str]:
    return "".join(_words(name.given))[:1], "".join(_words(name.last or name.text))


def _first_names_agree(name: Name, other: Name) -> bool:
    shorter, longer = sorted(("".join(_words(one.first or one.given)) for one in (name, other)), key=len)
    return longer.startswith(shorter)
