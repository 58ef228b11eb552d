"""From the ways in which records write a name to credits."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cognomen.names.organisations import is_organisation
from cognomen.names.particles import LOWER_CASE_PARTICLES
from cognomen.readers.bibliographic.record import Credit
from cognomen.readers.runs import Run

SUFFIX = r"(?:[JS]n?r\b\.?|I[IV]\b|III\b|\d(?:st|nd|rd|th)\b)"

_NOBODY = re.compile(r"\W*(?:others|et al|anon(?:ymous)?|unknown|n/a|no authors?(?: name)? \w+)\W*", re.IGNORECASE)
# Life dates, a fuller form, an author's number, and the "et al." that ends a list.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|, (?:(?:b|d|ca|fl)\. |-)?\d{3,4}\b.*|\bet al\b\.?$")
_INITIAL_AS_SUFFIX = re.compile(r"(,[^,]+), ([IV]\.?)$")  # Web of Science takes it for a Roman number
_TITLE_OR_DEGREE = re.compile(r"\b(?:Dr|Prof|Mrs?|Ms|Sir|Ph\.?D|MSc|MPH)\b\.?")
_INITIALS_LAST = re.compile(r"([^.]+) ((?:\w\.[ -]?)+)")
_SUFFIX_AFTER_A_NAME = re.compile(rf"(?<=\S) ({SUFFIX})$")


def organisation(name: str, relation: str) -> Credit:
    return Credit([Run(name)], relation, is_organisation=True)


def undivided(name: str, relation: str) -> Credit:
    return Credit([Run(name)], relation)


def divided(last: str, given: str, suffix: str, relation: str) -> Credit:
    """A particle that is filed behind the given names ("Roe, Jan van") belongs to the last name."""
    words = given.split()
    cut = len(words)
    while cut > 1 and words[cut - 1] in LOWER_CASE_PARTICLES:
        cut -= 1
    pieces = [
        ("", Run(last.strip(), part="last")),
        (", ", Run(" ".join(words[:cut]), part="given")),
        (" ", Run(" ".join(words[cut:]), part="last")),
        (", ", Run(suffix.strip(), part="suffix")),
    ]
    return Credit([each for joint, run in pieces if run.text for each in (Run(joint), run)][1:], relation)


def inverted(name: str, relation: str) -> Credit:
    """One person, as "Last, Given" or "Last G.N.", with any suffix. The model parses any other form."""
    pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
    # As the only word after a comma, "II" is a pair of initials.
    suffixes = [piece for piece in pieces[1:] if re.fullmatch(SUFFIX, piece) and (len(pieces) > 2 or piece != "II")]
    pieces = [piece for piece in pieces if piece not in suffixes]
    if len(pieces) == 1 and (short := _INITIALS_LAST.fullmatch(pieces[0])) and short[2].isupper():
        pieces = list(short.groups())
    if len(pieces) != 2 or _TITLE_OR_DEGREE.search(name):
        return undivided(name.strip(" ,"), relation)
    for index, piece in enumerate(pieces):
        if suffix := _SUFFIX_AFTER_A_NAME.search(piece):
            pieces[index], suffixes = piece[: suffix.start()], [*suffixes, suffix[1]]
    return divided(pieces[0], pieces[1], " ".join(suffixes), relation)


def credits_in(field: str, relation: str) -> Iterator[Credit]:
    """The credits in a field that is meant for one name, and does not say whether it is a person's or a body's."""
    for entry in map(str.strip, " ".join(field.split()).split(";")):
        name = " ".join(_INITIAL_AS_SUFFIX.sub(r"\1 \2", _ASIDE.sub("", entry)).split())
        if not entry or _NOBODY.fullmatch(entry):
            continue
        # EndNote keeps a body whole by a comma at its end, or by doubling its own comma.
        if is_organisation(name or entry) or ",," in entry or (entry.endswith(",") and _is_phrase(entry[:-1])):
            yield organisation(entry.replace(",,", ",").rstrip(", "), relation)
        else:
            for each in re.split(" and | & ", name or entry.strip("[]()")):
                yield from _people(each.strip(" ,"), relation)


def _is_phrase(text: str) -> bool:
    return " " in text and "," not in text


def _people(name: str, relation: str) -> Iterator[Credit]:
    """Commas between people are a common mistake in records that were typed in."""
    pieces = [piece.strip() for piece in name.split(",")]
    names = [piece for piece in pieces if not (re.fullmatch(SUFFIX, piece) or _TITLE_OR_DEGREE.fullmatch(piece))]
    if len(names) <= 2:
        yield inverted(name, relation)
    elif all(" " in piece for piece in names):
        doubt = f"{name!r} is given as one name and was read as {len(names)}; give each a field of their own"
        yield from (replace(undivided(piece, relation), doubt=doubt) for piece in names)
    else:
        doubt = f"{name!r} was read as one name, despite its commas; if it is several, give each a field of their own"
        yield replace(undivided(name, relation), doubt=doubt)
