"""Parts F1 on the names of the investigator lists, printed again in many ordinary layouts.

python benchmarks/layouts.py DATA [--split dev] [--model DIR]
"""

import random
import re
import textwrap
import unicodedata
from collections.abc import Callable
from html.entities import codepoint2name

from bundled import arguments, print_table, split_file

import cognomen
from cognomen import Document, Name, Part

# A layout marks a name as ⟦Ida ⟨Roeburn⟩⟧. It gets the people of one list, each as given names and surname.
People = list[tuple[str, str]]
MARKS = "⟦⟧⟨⟩"
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
TEX = {"\u0300": "`", "\u0301": "'", "\u0302": "^", "\u0303": "~", "\u0308": '"', "\u0327": "c ", "\u030c": "v "}
TITLES = ("Early Feeding After Stroke", "Long Term Outcomes of Statin Therapy", "Sleep and Memory in Older Adults")
rng = random.Random(0)


def direct(given: str, last: str) -> str:
    return f"⟦{given} ⟨{last}⟩⟧"


def inverted(given: str, last: str, link: str = ", ") -> str:
    return f"⟦⟨{last}⟩{link}{given}⟧"


def initials(given: str, dot: str = ".", gap: str = "", hyphen: str = "-") -> str:
    words = [word for word in re.split(r"[\s.]+(?!-)", given) if word[:1].isupper()]
    letters = [letter for word in words for letter in (word if word.isupper() and word.isalpha() else [word])]
    return gap.join(hyphen.join(half[0] + dot for half in word.split("-") if half) for word in letters)


def two_letter_initials(given: str) -> str:
    return rng.choice(["Yu.", "Kh.", "Zh.", "Sh.", "Ya."]) + rng.choice(["", initials(given)[:2]])


def vancouver(given: str, last: str) -> str:
    return inverted(initials(given, dot="", hyphen=""), last, " ")


def numbers(highest: int, most: int) -> str:
    return ",".join(map(str, sorted(rng.sample(range(1, highest), rng.randint(1, most)))))


def listed(separator: str, entry: Callable[[str, str], str] = direct) -> Callable[[People], str]:
    return lambda people: separator.join(entry(*person) for person in people)


def marked(mark: Callable[[], str], separator: str = ", ") -> Callable[[People], str]:
    return listed(separator, lambda *person: direct(*person) + mark())


def numbered_lines(people: People, form: str) -> str:
    lines = textwrap.wrap(listed(", ")(people), 75, break_on_hyphens=False)
    return "\n".join(form.format(number=number, line=line) for number, line in enumerate(lines, 96))


def respelt(letter: Callable[[str], str]) -> Callable[[People], str]:
    return lambda people: re.sub("[À-ž]", lambda found: letter(found[0]), listed(", ")(people))


def in_tex(letter: str) -> str:
    base, *accents = unicodedata.normalize("NFD", letter)
    return f"{{\\{TEX[accents[0]]}{base}}}" if accents and accents[0] in TEX else letter


def as_reference(letter: str) -> str:
    return f"&{codepoint2name[ord(letter)]};" if ord(letter) in codepoint2name else f"&#{ord(letter)};"


def in_fours(people: People, entry: Callable[[People], str]) -> str:
    return "\n".join(entry(people[start : start + 4]) for start in range(0, len(people), 4))


def first_inverted(people: People, separator: str) -> str:
    """Each has one initial, since nothing could tell whose the second is in "Doe, J. K. L. Roe"."""
    (given, last), *others = [(f"{given[0]}.", last) for given, last in people]
    rest = separator + listed(", ")(others) if others else ""
    return f"{inverted(given, last)}{rest} (2019). {rng.choice(TITLES)}."


LAYOUTS: dict[str, Callable[[People], str]] = {
    "commas": listed(", "),
    "one a line": listed("\n"),
    "tabs": listed("\t"),
    "bars": listed("|"),
    "middle dots": listed(" · "),
    "Last, First;": listed("; ", inverted),
    "Last, First and": listed(" and ", inverted),
    "Last, F.,": listed(", ", lambda given, last: inverted(initials(given, gap=" "), last)),
    "Last FM,": listed(", ", vancouver),
    "LAST First": listed(", ", lambda given, last: inverted(given, last.upper(), " ")),
    "capitals": lambda people: listed(", ")(people).upper(),
    "surname and given name in cells": listed("\n", lambda given, last: inverted(given, last, "\t")),
    "quoted": lambda people: '["' + listed('", "')(people) + '"]',
    "numbered": lambda people: "\n".join(f"{n}. {direct(*person)}" for n, person in enumerate(people, 1)),
    "Word's o bullets": listed("\n", lambda *person: "o\t" + direct(*person)),
    "Word's o bullets, pasted": listed("\n", lambda *person: "o " + direct(*person)),
    "degrees": marked(lambda: rng.choice([", MD", ", PhD", ", MD, MPH", ", RN"]), "; "),
    "addresses": marked(lambda: " <someone@example.org>", "; "),
    "affiliation numbers": marked(lambda: numbers(400, 1)),
    "runs of affiliation numbers": marked(lambda: numbers(400, 4)),
    "spaced affiliation numbers": marked(lambda: " " + numbers(200, 3).replace(",", ", ")),
    "affiliation numbers after the comma": marked(lambda: "," + numbers(200, 2), " "),
    "raised affiliation numbers": marked(lambda: numbers(200, 2).translate(RAISED)),
    "ORCID mark, joined": marked(lambda: rng.choice(["ID", "ID", ""]) + numbers(30, 2)),
    "ORCID mark, spaced": marked(lambda: rng.choice([" iD", " iD", ""])),
    "line numbers in front": lambda people: numbered_lines(people, "{number} {line}"),
    "line numbers behind": lambda people: numbered_lines(people, "{line} {number}"),
    "heading joined by a hyphen": lambda people: in_fours(people, lambda four: "Committee-" + listed(", ")(four)),
    "titles on the next line": lambda people: in_fours(people, lambda f: f"{listed(', ')(f)}\n{rng.choice(TITLES)}"),
    "first author inverted": lambda people: in_fours(people, lambda four: first_inverted(four, ", ")),
    "first author inverted, no comma": lambda people: in_fours(people, lambda four: first_inverted(four, " ")),
    "TeX accents": respelt(in_tex),
    "HTML character references": respelt(as_reference),
    "lost letters (U+FFFD)": respelt(lambda letter: "\ufffd"),
    "en dash in initials": listed(", ", lambda given, last: direct(initials(given, hyphen="–"), last)),
    "two-letter initials": listed(", ", lambda given, last: inverted(two_letter_initials(given), last, " ")),
    "run together": listed(""),
    "only spaces: First Last": listed(" "),
    "only spaces: Last FM": listed(" ", vancouver),
    "only spaces: F. Last": listed(" ", lambda given, last: direct(initials(given), last)),
}


def document(printed: str, identifier: str) -> Document:
    text, names, starts, surname = "", [], {}, ()
    for piece in re.split(f"([{MARKS}])", printed):
        if piece in ("⟦", "⟨"):
            starts[piece] = len(text)
        elif piece == "⟩":
            surname = (Part(starts["⟨"], len(text), "last"),)
        elif piece == "⟧":
            names.append(Name(starts["⟦"], len(text), text[starts["⟦"] :], surname))
        else:
            text += piece
    return Document(text, identifier, tuple(names))


def reprinted(lists: list[Document], layout: Callable[[People], str]) -> list[Document]:
    rng.seed(0)
    people = ([(n.given, n.last) for n in one.names if n.last and n.given and n.given[0].isupper()] for one in lists)
    return [document(layout(own), str(number)) for number, own in enumerate(people) if own]


def main() -> None:
    options = arguments(__doc__)
    finder = cognomen.load(options.model)
    lists = cognomen.read_labelled(split_file(options.data, "investigators", options.split))
    rows = []
    for label, layout in LAYOUTS.items():
        gold = reprinted(lists, layout)
        rows.append([label, cognomen.evaluate(gold, finder.pipe(gold)).parts.f1])
    print_table(["layout", "parts F1"], rows)


if __name__ == "__main__":
    main()
