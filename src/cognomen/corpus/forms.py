"""Name forms in the CogNN paper's three dimensions (section 3): ``Begin_First_Full End_Last_Full``.

Parts are the truth and a form is derived from them, a label for each word. A name of one word is ``Begin``.
"""

import re
from functools import lru_cache

from cognomen.document import Name, Part, Role
from cognomen.names.abbreviation import is_abbreviated
from cognomen.names.words import words
from cognomen.tagging.assembly import assemble

ROLE_LABELS: dict[str, Role] = {"First": "first", "Middle": "middle", "Last": "last", "Suffix": "suffix"}
_LABEL = re.compile(rf"(Begin|Inside|End)_({'|'.join(ROLE_LABELS)})_(Full|Initial)")


@lru_cache(maxsize=20_000)  # every save derives the forms of all the document's names again
def _name_words(text: str) -> tuple[tuple[int, int], ...]:
    return tuple(words(text))


def word_labels(name: Name) -> dict[int, str]:
    """Return the label of each word that lies in a part, by the word's offset in the document."""
    found: list[tuple[int, Role, str]] = []
    for start, end in _name_words(name.text):
        touching = (part for part in name.parts if part.start < name.start + end and name.start + start < part.end)
        if part := next(touching, None):
            role = part.role
            if role == "given":
                role = "middle" if any(earlier == "first" for _, earlier, _ in found) else "first"
            found.append((name.start + start, role, name.text[start:end]))
    in_capitals = all(word.isupper() for _, role, word in found if role == "last")
    labels = {}
    for position, (start, role, word) in zip(positions(len(found)), found, strict=True):
        length = "Initial" if is_abbreviated(word, role, surname_in_capitals=in_capitals) else "Full"
        labels[start] = f"{position}_{role.title()}_{length}"
    return labels


def form_of(name: Name) -> str | None:
    """Return the name's form, or ``None`` if it has no parts."""
    return " ".join(word_labels(name).values()) or None


def positions(count: int) -> list[str]:
    """Return the first dimension's labels for a name of so many words."""
    return ["Begin", *["Inside"] * (count - 2), "End"][:count]


def roles_in(form: str) -> list[Role]:
    """Return the role that a form gives to each word; raise ``ValueError`` if the form is not legal."""
    labels = [_LABEL.fullmatch(label) for label in form.split()]
    legal = [label for label in labels if label]
    if not labels or [label[1] for label in legal] != positions(len(labels)):
        raise ValueError(
            f"{form!r} is no legal form; give each word one label of Begin/Inside/End (in that order), "
            "First/Middle/Last/Suffix and Full/Initial, like 'Begin_First_Full End_Last_Full'"
        )
    return [ROLE_LABELS[label[2]] for label in legal]


def with_form(text: str, form: str, start: int = 0) -> Name:
    """Return the name ``text``, lying at ``start``, divided by a form; raise ``ValueError`` if that does not fit."""
    roles, spans = roles_in(form), _name_words(text)
    if len(roles) != len(spans):
        raise ValueError(f"{text!r} has {len(spans)} word(s) but the form has {len(roles)}; give a label for each word")
    stated = {span[0]: role for span, role in zip(spans, roles, strict=True)}
    # Assembly attaches dots and divides initials, but which given words are first names is for the form to say.
    given = [Part(*span, "given" if role == "first" else role) for span, role in zip(spans, roles, strict=True)]
    assembled = assemble(text, 0, len(text), given)
    parts = (Part(start + part.start, start + part.end, stated.get(part.start, part.role)) for part in assembled.parts)
    name = Name(start, start + len(text), text, tuple(parts))
    if form_of(name) != " ".join(form.split()):
        raise ValueError(f"by its spelling {text!r} has the form {form_of(name)!r}; label it with that")
    return name
