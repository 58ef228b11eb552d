"""Names in XML of any vocabulary. Tags are trusted only where they cover a name; other text is left to the model."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cognomen.document import Role
from cognomen.readers.rows import label_key, labelled_part
from cognomen.readers.runs import Person, Run, is_part_of_word
from cognomen.readers.xml import Element, key_of, local_name

# Tags by their label_key, beyond those that are also the headers of name columns.
_PARTS: dict[str, Role] = {
    **dict.fromkeys(("snm", "namelink", "particle", "familynameprefix"), "last"),
    **dict.fromkeys(("fnm", "fnms"), "given"),
    **dict.fromkeys(("mnm", "othername"), "middle"),
    **dict.fromkeys(("genname", "lineage", "namesuffix"), "suffix"),
}
_ONE_PERSON = frozenset({"stringname", "persname", "personname"})
_NOT_OF_THE_NAME = re.compile(
    "prefix|honor|title|degree|role|aff|org|inst|dep|mail|addr|country|city|date|year|ref|note|^fn$|^sup$|id$|ids$|idno"
)
_BETWEEN_PEOPLE = re.compile(r"[;&()\d]|\b(?:and|und|et|with)\b|,.*,.*,", re.DOTALL)
_BETWEEN_PARTS = re.compile(r"[\s.,\-\u2010]*")
_NAME_WORDS = re.compile(r"\s*(?:[^\W\d_][^\s\d@/:]*+\s*+){1,3}")
_MOST_WORDS = 8
_PRINTED_ORDER: dict[bool, tuple[Role | None, ...]] = {
    False: ("given", "middle", "last", "suffix"),
    True: ("last", "given", "middle", "suffix"),
}


class Piece(NamedTuple):
    """Text or a child of the element that holds a name, with the part that it is tagged as."""

    text: str
    part: Role | None = None
    element: Element | None = None

    @property
    def key(self) -> str:
        return "" if self.element is None else key_of(self.element)


def holds_names(element: Element) -> bool:
    """Whether the element is a person's name, or has the parts of one as its children."""
    return key_of(element) in _ONE_PERSON or (len(element) > 0 and any(_part(child.tag) for child in element))


def with_names(element: Element, person: Person, *, surname_first: bool) -> Iterator[Run | Element]:
    """Yield the element's content: runs for its names and loose text, and its other children, to be read as usual.

    ``person`` is what is known of the one whom it names. Parts that the source does not punctuate are put in
    printed order.
    """
    pieces = _pieces(element)
    is_one_person = key_of(element) in _ONE_PERSON or (key_of(element) == "name" and len(element) > 0)
    if any(piece.text.strip() for piece in pieces if piece.element is None):
        if is_one_person and pieces[-1].element is None and pieces[-1].text.isspace():
            pieces.pop()
        yield from _as_printed(_eastern(pieces, element), person, is_one_person)
    else:
        fields = [piece for piece in pieces if piece.element is not None and piece.text.strip()]
        fields.sort(key=lambda field: local_name(field.element) != "prefix")
        yield from _from_fields(_without_repeats(fields), person, is_one_person, surname_first)


def preferred(alternatives: Element) -> Element:
    """Of one name's or citation's forms, that in Latin letters, then the primary one, then the best tagged."""

    def merit(form: Element) -> tuple[bool, bool, int]:
        letters = [letter for letter in "".join(form.itertext()) if letter.isalpha()]
        is_latin = 2 * sum(letter < "\u0250" or "\u1e00" <= letter < "\u1f00" for letter in letters) > len(letters)
        return is_latin, form.get("specific-use") == "primary", sum(1 for child in form.iter() if _part(child.tag))

    return max(alternatives, key=merit)


@lru_cache(maxsize=4096)
def _part(tag: str) -> Role | None:
    key = label_key(tag.rpartition("}")[2])
    return None if key == "mi" else _PARTS.get(key) or labelled_part(key)  # "mi" is MathML's, and no middle initial


def _pieces(element: Element) -> list[Piece]:
    pieces = [Piece(element.text or "")]
    for child in element:
        part = _part(child.tag)
        text = _spelling(child) if part else "".join(child.itertext())
        pieces += [Piece(text, part if any(map(str.isalpha, text)) else None, child), Piece(child.tail or "")]
    return [piece for piece in pieces if piece.text or piece.element is not None]


def _spelling(part: Element) -> str:
    """The text of a name's part, without footnote marks."""
    text = part.text or ""
    for child in part:
        inner = _spelling(child)
        if local_name(child) not in ("sup", "xref", "fn"):
            text += inner
        elif is_part_of_word(inner, text):
            text += "ª" if inner == "a" else inner
        text += child.tail or ""
    return text


def _may_be_of_the_name(piece: Piece) -> bool:
    return bool(piece.part) or not _NOT_OF_THE_NAME.search(piece.key)


def _eastern(pieces: list[Piece], element: Element) -> list[Piece]:
    """An untagged name in the eastern style begins with its surname."""
    words = pieces[0].text.split(maxsplit=1)
    if element.get("name-style") != "eastern" or len(pieces) > 1 or len(words) < 2 or "," in pieces[0].text:
        return pieces
    return [Piece(words[0], "last"), Piece(" "), Piece(words[1], None if " " in words[1].strip() else "given")]


def _as_printed(pieces: Sequence[Piece], person: Person, is_one_person: bool) -> Iterator[Run | Element]:
    """Mixed content keeps its order and punctuation."""
    inside = [index for index, piece in enumerate(pieces) if _may_be_of_the_name(piece)]
    loose = " ".join(pieces[index].text for index in inside if not pieces[index].part)
    is_short = len(loose.split()) <= _MOST_WORDS and not _BETWEEN_PEOPLE.search(loose)
    if is_one_person and is_short and len(_people(pieces, range(len(pieces)))) <= 1:
        owners = dict.fromkeys(inside, person)
    else:
        names = [name for row in _adjoining(pieces) for name in _people(pieces, row) if _is_whole(pieces, name)]
        people = [person] if len(names) == 1 else [Person() for _ in names]
        owners = {index: owner for name, owner in zip(names, people, strict=True) for index in name}
    for index, piece in enumerate(pieces):
        if index and piece.part and pieces[index - 1].element is not None and not piece.text.startswith("-"):
            yield Run(" ")
        if index in owners:
            yield Run(piece.text, person=owners[index], part=piece.part)
        else:
            yield Run(piece.text) if piece.part or piece.element is None else piece.element


def _adjoining(pieces: Sequence[Piece]) -> Iterator[list[int]]:
    """The places of parts that have only spaces and punctuation between them."""
    places = (index for index, piece in enumerate(pieces) if piece.part or not _BETWEEN_PARTS.fullmatch(piece.text))
    for are_parts, row in groupby(places, lambda index: pieces[index].part is not None):
        if are_parts:
            yield list(row)


def _people(pieces: Sequence[Piece], places: Sequence[int]) -> list[list[int]]:
    """The places of each person's parts. The next begins where the first kind of part comes round again."""
    people: list[list[int]] = []
    sides: list[bool] = []  # for each stretch of the last person's parts, whether it is the surname
    for index in places:
        part = pieces[index].part
        if part is None:
            continue
        is_surname = sides[-1] if part == "suffix" and sides else part == "last"
        if not people or (len(sides) == 2 and is_surname != sides[-1]):
            people.append([])
            sides = []
        if sides[-1:] != [is_surname]:
            sides.append(is_surname)
        people[-1].append(index)
    return people


def _is_whole(pieces: Sequence[Piece], places: Sequence[int]) -> bool:
    return {"last", "given"} <= {pieces[index].part for index in places}


def _without_repeats(fields: Sequence[Piece]) -> list[Piece]:
    """Records often spell a name again beside its parts: as initials, or whole for an index."""
    has_given = any(field.part == "given" and not field.key.startswith("initial") for field in fields)
    surname = next((field.text.strip() for field in fields if field.part == "last"), None)
    if not (has_given and surname):
        return list(fields)
    spelt_out = (field for field in fields if not field.key.startswith("initial"))
    return [field for field in spelt_out if field.part or not field.key.endswith("name") or surname not in field.text]


def _from_fields(
    fields: Sequence[Piece], person: Person, is_one_person: bool, surname_first: bool
) -> Iterator[Run | Element]:
    """Children without text between them: each name in printed order, where its first part stands."""
    people = _people(fields, range(len(fields)))
    if len(people) == 1 or (is_one_person and not people):
        names = [_lone_name(fields, people[0] if people else [], is_one_person)]
    else:
        names = [name for name in people if _is_whole(fields, name)]
    starts = {name[0]: name for name in names if name}
    taken = {index for name in names for index in name}
    for index, field in enumerate(fields):
        if index and (index in starts or index not in taken):
            yield Run(", " if index - 1 in taken else " ")
        if index in starts:
            owner = person if len(names) == 1 else Person()
            parts = [fields[place] for place in starts[index]]
            if all(piece.part for piece in parts):
                parts.sort(key=lambda piece: _PRINTED_ORDER[surname_first].index(piece.part))
            for number, piece in enumerate(parts):
                yield Run(f"{' ' if number else ''}{piece.text}", person=owner, part=piece.part)
        elif index not in taken:
            yield Run(field.text) if field.part or field.element is None else field.element


def _lone_name(fields: Sequence[Piece], parts: Sequence[int], is_one_person: bool) -> list[int]:
    """The places of the only name: its parts, and the fields with unknown tags that must belong to it."""
    unknown = [
        index
        for index, field in enumerate(fields)
        if not field.part and _may_be_of_the_name(field) and _NAME_WORDS.fullmatch(field.text)
    ]
    if _is_whole(fields, parts):
        return sorted([*parts, *(index for index in unknown if parts[0] < index < parts[-1])])
    if is_one_person:
        return sorted([*parts, *unknown])
    # A tag such as "family" or "nom" may mean something else when it stands alone.
    tags = [fields[index].key for index in parts]
    if not any(tag.endswith("name") and labelled_part(tag) == "last" for tag in tags):
        return []
    return sorted([*parts, *[index for index in unknown if index in (parts[0] - 1, parts[-1] + 1)][:1]])
