"""From a record's field for one name to its credit. Such a field may also hold a body, several people, or remarks."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.identifiers import orcid_in
from cognomen.names.organisations import is_organisation
from cognomen.names.particles import LOWER_CASE_PARTICLES
from cognomen.names.relators import known_relation
from cognomen.names.titles import is_degree
from cognomen.readers.bibliographic.record import Credit
from cognomen.readers.runs import Run

SUFFIX = r"(?:[JS]n?r\b\.?|I[IV]\b|III\b|\d(?:st|nd|rd|th)\b)"
_ABBREVIATED = re.compile(rf"(.+?) (\w{{1,6}}?)(?: ({SUFFIX}))?")
# Most other titles are given names too (Imam, Dato), and the record's own division is then to be trusted.
_TITLE = re.compile(r"\b(?:Dr|Prof|Mrs?|Ms|Sir)\b\.?")
_INITIALS_LAST = re.compile(r"([^.]+) ((?:\w\.[ -]?)+)")
_SUFFIX_AFTER_A_NAME = re.compile(rf"(?<=\S) ({SUFFIX})$")
_NOBODY = re.compile(r"\W*(?:others|et al|anon(?:ymous)?|unknown|n/a|no authors?(?: name)? \w+)\W*", re.IGNORECASE)
# Life dates, a fuller form, an author's number, and the "et al." that ends a list.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|, (?:(?:b|d|ca|fl)\. |-)?\d{3,4}\b.*|\bet al\b\.?$")
_ENTRY = re.compile(r"(?:\([^()]*\)|[^;|])+")
_CHARACTER_REFERENCE = re.compile(r"&#?\w+;")
# What a script leaves when it writes a list into one field: ['Roe, Ida', "O'Hara, Bo"]
_QUOTED = r"""u?(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")"""
_LIST_LITERAL = re.compile(rf"[\[({{] ?(?:{_QUOTED} ?,? ?)++[\])}}]")
_ESCAPE = re.compile(r"\\(?:u((?![dD][89a-fA-F])[\da-fA-F]{4})|x([\da-f]{2})|(.))")
_SCOPUS_ID = re.compile(r" ?\((\d{9,12})\)$")
_STATED_RELATION = re.compile(r" ?[(\[]([^()\[\]]+)[)\]]\.?$|(?<=[^,]), ([a-z][a-z. ]+)$")
# Other words there, such as "Director" or "Researcher", say what an author does for a living.
_RELATIONS_BESIDE_A_NAME = ("author", "editor", "translator", "illustrator", "compiler", "contributor", "advisor")
_INITIALS_FIRST = re.compile(r"(?:[^\W\d_]\.[ -]?)+[^\W\d_][^.]+")
_INITIALS = r"(?:[^\W\d_]{1,2}\.[ -]?)+|[^\W\d_](?:-?[^\W\d_]){0,3}"
_INITIAL_AS_SUFFIX = re.compile(r"(,[^,]+), ([IV]\.?)$")  # Web of Science takes it for a Roman number
_READ_AS_SEVERAL = "{!r} is given as one name and was read as {}; give each a field of their own"
_READ_AS_ONE = "{!r} was read as one name, despite its commas; if it is several, give each a field of their own"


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
    if len(pieces) != 2 or _TITLE.search(name) or _has_degree(pieces):
        return undivided(name.strip(" ,"), relation)
    for index, piece in enumerate(pieces):
        if suffix := _SUFFIX_AFTER_A_NAME.search(piece):
            pieces[index], suffixes = piece[: suffix.start()], [*suffixes, suffix[1]]
    return divided(pieces[0], pieces[1], " ".join(suffixes), relation)


def abbreviated(name: str, relation: str) -> Credit:
    """One person as MEDLINE abbreviates them: "Roe IM Jr". The model parses any other form."""
    parts = _ABBREVIATED.fullmatch(name)
    if parts and parts[2].isupper():
        return divided(parts[1], parts[2], parts[3] or "", relation)
    return undivided(name, relation)


def _has_degree(pieces: Sequence[str]) -> bool:
    """Capitals are initials ("Roe, MD"), unless three or more of them follow a whole name ("Ida Roe, FRCP")."""
    degrees = (word for word in " ".join(pieces).split()[1:] if is_degree(word))
    return any(not word.isupper() or (word.isalpha() and len(word) > 2 and " " in pieces[0]) for word in degrees)


def between_commas(names: str) -> list[str]:
    """The names of a list such as "Roe, I.M., Jr., Vik J.": initials or a suffix belong to the name before them."""
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, names.split(","))):
        if pieces and (re.fullmatch(SUFFIX, piece) or _are_initials(piece)):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces


def credits_in(field: str, relation: str) -> Iterator[Credit]:
    """The credits in a field that is meant for one name, and does not say whether it is a person's or a body's."""
    field = " ".join(_CHARACTER_REFERENCE.sub(lambda match: html.unescape(match[0]), field).split())
    if _LIST_LITERAL.fullmatch(field):
        field = ";".join(_unescaped("".join(quoted)) for quoted in re.findall(_QUOTED, field))
    for entry in map(str.strip, _ENTRY.findall(field)):
        if entry and not _NOBODY.fullmatch(entry):
            yield from _entry(entry, relation)


def with_orcid(people: list[Credit], written: str) -> list[Credit]:
    """An ORCID that is written beside a name is theirs, if it names only one."""
    return [replace(people[0], orcid=orcid)] if len(people) == 1 and (orcid := orcid_in(written)) else people


def _unescaped(literal: str) -> str:
    return _ESCAPE.sub(lambda escape: escape[3] or chr(int(escape[1] or escape[2], 16)), literal)


def _entry(entry: str, relation: str) -> Iterator[Credit]:
    stated = _STATED_RELATION.search(entry)
    term = known_relation(stated[1] or stated[2]) if stated and stated[1] != "Ed" else None  # "Edwin (Ed)"
    if stated and term and term in _RELATIONS_BESIDE_A_NAME:
        entry, relation = entry[: stated.start()], term
    name = " ".join(_INITIAL_AS_SUFFIX.sub(r"\1 \2", _ASIDE.sub("", entry)).split())
    if number := _SCOPUS_ID.search(entry):
        yield replace(inverted(name, relation), author_id=number[1])
    # EndNote keeps a body whole by a comma at its end, or by doubling its own comma.
    elif is_organisation(name or entry) or ",," in entry or (entry.endswith(",") and _is_phrase(entry[:-1])):
        yield organisation(entry.replace(",,", ",").rstrip(", "), relation)
    else:
        names = re.split(" and | & ", name or entry.strip("[]()"))
        yield from with_orcid([credit for each in names for credit in _people(each.strip(" ,"), relation)], entry)


def _is_phrase(text: str) -> bool:
    return " " in text and "," not in text


def _are_initials(text: str) -> bool:
    return bool(re.fullmatch(_INITIALS, text)) and text[0].isupper() and ("." in text or text.isupper())


def _ends_in_initials(name: str) -> bool:
    surname, _, last_word = re.sub(rf",? {SUFFIX}$", "", name).rpartition(" ")
    return bool(surname) and not surname.isupper() and _are_initials(last_word)


def _people(name: str, relation: str) -> Iterator[Credit]:
    """Commas between people are a common mistake in records that were typed in."""
    pieces = [piece.strip() for piece in name.split(",")]
    names = [piece for piece in pieces if not (re.fullmatch(SUFFIX, piece) or _TITLE.fullmatch(piece))]
    while len(names) > 2 and is_degree(names[-1]) and not _ends_in_initials(", ".join(names[:2])):
        names.pop()
    listed = between_commas(name)
    # In "Restrepo M., Juan C.", the first initial is that of a second surname.
    may_be_one = len(names) == 2 and re.search(r"[^.] \w\.$", names[0])
    if len(listed) > 1 and all(map(_ends_in_initials, listed)):
        if may_be_one:
            yield replace(inverted(name, relation), notice=_READ_AS_ONE.format(name))
        else:
            is_plain = len(names) > 2 or not re.search(r" \w$", names[0])  # unlike "Kumar P, Ranjith S"
            notice = None if is_plain else _READ_AS_SEVERAL.format(name, len(listed))
            yield from (replace(inverted(each, relation), notice=notice) for each in listed)
    elif len(listed) > 1 and all(map(_INITIALS_FIRST.fullmatch, listed)):
        yield from (undivided(each, relation) for each in listed)
    elif len(names) <= 2:
        yield inverted(name, relation)
    elif all(" " in piece for piece in names):
        notice = _READ_AS_SEVERAL.format(name, len(names))
        yield from (replace(undivided(piece, relation), notice=notice) for piece in names)
    else:
        yield replace(undivided(name, relation), notice=_READ_AS_ONE.format(name))
