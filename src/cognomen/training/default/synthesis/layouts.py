"""Synthetic lists, bylines and references. Each draws its pattern once and keeps to it, as real lists do."""

from collections.abc import Iterable
from dataclasses import replace

from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Draft, Sampler, joined
from cognomen.training.default.synthesis.marks import bullets, footnote_marks
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.mentions import lone, mentions, work_title
from cognomen.training.default.synthesis.styles import Style, any_style

_CONJUNCTIONS = (" and ", " and ", " and ", ", and ", " & ", ", & ", " und ", " et ", " y ", " e ", " en ", "&")
_SEPARATORS = (
    *[", "] * 9, *["; "] * 4, *["\n"] * 9, *[" "] * 9, "", "", "", "  ", "\t", "\t", " | ", "|", "||", " / ", "/",
    " • ", " · ", " - ", " – ", " and ", " and ", " AND ", " & ", ". ", ",\n", ";\n", ".\n", ",", ";", " ; ", " + ",
    '", "', "', '", "<br>", " \\and ", " :: ",
)  # fmt: skip


def site_list(materials: Materials, rng: Sampler) -> Draft:
    """A study group's members among their sites, towns, roles and patient counts."""
    style = any_style(rng, last_first=0.3, initials=0.35, comma=0.25)
    mention = mentions(materials, rng, style, titles=0.18, degrees=0.25)
    fields = rng.pick(["s", "s", "sc", "sc", "scn", "scn", "c", "cn", "cs", "a", "sn", "n", "", ""])
    site_first, roles, counts = rng.chance(0.5), rng.one(0, 0, 0.1, 0.5), rng.chance(0.15)
    inner = rng.one("; ", "; ", ", ") if "," in style.link else rng.one(", ", ", ", ", ", "; ")
    outer, final = rng.one("; ", "; ", ". ", "\n", ".\n", ", "), rng.one(None, None, " and ", ", and ")
    marks = [
        (": ", ""),
        (": ", ""),
        (" (", ")"),
        (" — ", ""),
        ("—", ""),
        ("-", ""),
        (" - ", ""),
        (", ", ""),
        ("\n", ""),
        (" ", ""),
    ]
    opening, closing = rng.pick(marks if site_first else [(" (", ")"), (" (", ")"), (", ", ""), (", ", ""), *marks[3:]])
    between_fields = rng.one(", ", ", ", ", ", ", ", " ", "; " if outer[-1] == "\n" else ", ")
    if rng.chance(0.13):  # a table whose cells were joined by spaces
        opening, closing, between_fields, outer = " ", "", " ", rng.one("\n", ".\n")
    elif outer[-1] == "\n" and rng.chance(0.15):
        opening, closing = rng.one("; ", "\t"), ""
    most = rng.one(1, 1, 2, 4, 8) if fields else 25
    prefix = rng.pick(phrases.SITE_PREFIXES) + " "
    makers = {"s": materials.site, "c": materials.city, "n": materials.country, "a": materials.affiliation}
    if rng.chance(0.08):  # every site is the same abbreviation and a place, which looks like initials and a surname
        makers["s"] = lambda rng: prefix + rng.one(materials.city(rng), materials.people.anyone(rng).last)

    mononyms = 0 if fields or "," in style.link else rng.one(0, 0, 0.1)

    def member() -> Draft:
        if rng.chance(mononyms):
            return [lone(materials.people.anyone(rng), rng)]
        return mention() + [f" ({rng.pick(phrases.ROLES)})"] * rng.chance(roles)

    def entry() -> Draft:
        members = joined((member() for _ in range(rng.randint(1, most))), inner, final)
        place = between_fields.join(makers[field](rng) for field in fields) + f" ({rng.randint(1, 200)})" * counts
        if not fields:
            return [f"{rng.pick(phrases.HEADINGS)}: ", *members]
        return [place, opening, *members, closing] if site_first else [*members, opening, place, closing]

    def section() -> Draft:
        heading = rng.one(rng.pick(phrases.HEADINGS), materials.country(rng)) + rng.one(": ", ": ", "\n", "—", ". ")
        entries = (entry() for _ in range(rng.randint(1, 7 if fields else 1)))
        return [heading * rng.chance(0.6), *joined(entries, outer), rng.one(".", ".", "")]

    return joined((section() for _ in range(rng.randint(1, 3))), rng.one("\n", " "))


def bibliography(materials: Materials, rng: Sampler) -> Draft:
    """One or more references in one citation style."""
    style = any_style(rng, last_first=0.55, initials=0.5, comma=0.8)
    if style.last_first and rng.chance(0.04):  # "DOE (J.)", as in French
        style = replace(style, link=" (", capitals=rng.one("last", ""))
    direct = replace(style, last_first=False, link=" ")
    later = direct if "," in style.link and rng.chance(0.3 if style.initials else 0.65) else style
    editors_style, crowd = rng.one(direct, direct, later), materials.people.crowd(rng)
    separator = rng.one(", ", ", ", ", ", ", ", "; ", " ; ", " , ", " / ", " - ", ",", ". ")
    final = rng.one(None, rng.pick(_CONJUNCTIONS), rng.pick(_CONJUNCTIONS))
    opening_quote, closing_quote = rng.one("{}", "{}", "{}", "“{}”", '"{}"', "‘{}’", "« {} »").split("{}")
    stop = rng.one(". ", ". ", ", ", ", ", ": ", " ")
    order = rng.pick(["aytv", "aytv", "atvy", "atvy", "atvy", "tavy", "avy", "ayv", "yatv"])
    year_form, label = rng.one("({})", "({})", "{}", "{}", "[{}]"), rng.one("", "", "", "[{}] ", "{}. ")
    stars = rng.one(0, 0, 0, 0.15)
    mononyms = 0 if "," in style.link and style.initials is None else rng.one(0, 0, 0, 0.08)

    def entry(own: Style) -> Draft:
        is_lone = rng.chance(mononyms)
        name = lone(crowd(rng), rng) if is_lone else own.print(crowd(rng), rng)
        return [name, ")" * ("(" in own.link and not is_lone), rng.pick("*†#") * rng.chance(stars)]

    def names(first: Style, rest: Style, count: int) -> Draft:
        entries = [entry(rest if number else first) for number in range(count)]
        if first != rest and first.initials and count > 1 and rng.chance(0.4):  # "Doe, J. K. Roe"
            entries[:2] = [[*entries[0], " ", *entries[1]]]
        return joined(entries, separator, final)

    def venue() -> Draft:
        if rng.chance(0.1):
            return [f"{rng.pick(materials.venues)}, {materials.city(rng)}, {materials.country(rng)}"]
        if rng.chance(0.6):
            volume = f"{rng.one(' ', ', ')}{rng.randint(1, 99)}{rng.one(':', ', ', '(2), ')}"
            return [f"{rng.pick(materials.venues)}{volume}{rng.randint(1, 900)}"]
        surname = materials.people.anyone(rng).last
        house = rng.one(f"{surname} Press", surname, f"{surname} & Sons", f"Éditions {surname}", materials.site(rng))
        house = materials.named_after("{N}", rng) if rng.chance(0.15) else house
        imprint = rng.one("{0}: {1}", "{0}: {1}", "{1}, {0}", "{0}, {1}", "({0}: {1})").format(
            materials.city(rng), house
        )
        editors, book = names(editors_style, editors_style, rng.one(1, 1, 2, 2, 3)), materials.topic(rng).title()
        after = rng.one(" (eds.), ", " (Ed.), ", ", editors. ", ", eds. ", " (Hrsg.): ", " (dir.), ", " (a cura di), ")
        before = rng.one(
            "edited by ", "ed. ", "eds. ", "Trans. ", "translated by ", "hrsg. von ", "trad. ", "Foreword by "
        )
        forms: list[Draft] = [
            [],
            [rng.one("In ", "In: ", "in "), *editors, after, book, stop],
            [f"In {book}, {before}", *editors, stop],
        ]
        return [*rng.pick(forms), imprint]

    def reference(number: int) -> Draft:
        authors = names(style, later, rng.one(1, 1, 2, 2, 3, 4, 5, 8))
        authors.append(rng.one(" et al.", ", et al", " (ed.)", f"{separator}{materials.site(rng)}") * rng.chance(0.12))
        fields: dict[str, Draft] = {
            "a": authors,
            "t": [opening_quote, *work_title(materials, rng), closing_quote],
            "v": venue(),
            "y": [year_form.format(rng.randint(1890, 2025))],
        }
        draft: Draft = [label.format(number + 1)]
        for field in order:
            draft += fields[field]
            printed = "".join(item if isinstance(item, str) else item.text for item in draft[-3:])
            draft.append(
                " "
                if printed.endswith(".") and stop == ". "
                else rng.one(stop, stop, stop, " " if field == "a" else stop)
            )
        return [*draft[:-1], "."]

    return joined(map(reference, range(rng.one(1, 1, 1, 2, 5, 8))), rng.one("\n", "\n", "\n", " ", " ", ""))


def byline(materials: Materials, rng: Sampler) -> Draft:
    """An article's authors with their footnote marks, between its title and the affiliations."""
    mention = mentions(materials, rng, any_style(rng, last_first=0.12, initials=0.2), titles=0.03, degrees=0.2)
    marks = footnote_marks(rng) if rng.chance(0.7) else str
    separator = rng.one(", ", ", ", ", ", "; ", " ", " ", "\n", " · ", " | ", " / ", " and ")
    entries = ([*mention(), marks()] for _ in range(rng.one(1, rng.randint(1, 9), rng.randint(2, 9))))
    authors = joined(entries, separator, rng.one(None, rng.pick(_CONJUNCTIONS)))
    if rng.chance(0.12):
        group, link = materials.group(rng), rng.one(", for the ", "; ", " on behalf of the ", " and the ", ", ")
        authors = (
            [rng.one("The ", ""), group, rng.one(": ", ", "), *authors] if rng.chance(0.4) else [*authors, link, group]
        )
    if rng.chance(0.35):
        return authors
    gap, between = rng.one(" ", "", ""), rng.one("\n", "\n", ", ", "; ", ". ")
    signs = rng.one("1", "12", "1234", "¹²³", "abc", "*", " ")
    places = "\n" + between.join(f"{sign}{gap or ' ' * sign.isalpha()}{materials.affiliation(rng)}" for sign in signs)
    title = materials.article_title(rng, capitals=0.25)
    if rng.chance(0.25):  # in a book of abstracts, where each follows the last one's text
        before, after = (" ".join(materials.article_title(rng) for _ in range(2)).lower() for _ in "ab")
        return [
            before,
            rng.one("\n", ".\n"),
            *authors,
            "\n",
            materials.topic(rng).capitalize(),
            "\n",
            after.capitalize(),
        ]
    return [title, "\n", *authors, places]


def plain_list(materials: Materials, rng: Sampler) -> Draft:
    """Nothing but names, in any of the ways that a page, an export or a pasted file sets them apart."""
    style = any_style(rng, last_first=0.35, initials=0.35, comma=0.4)
    crowd = materials.people.crowd(rng)
    mention = mentions(materials, rng, style, titles=0.06, degrees=0.1)
    separator = rng.pick(_SEPARATORS)
    marks = footnote_marks(rng) if rng.chance(0.45) else str
    bullet = bullets(rng) if rng.chance(0.6 if "\n" in separator else 0.06) else str
    if not separator and (style.capitals or (style.last_first and style.initials is not None)):
        separator = " "  # nothing would show where the names meet
    marks_follow_comma = separator in (", ", "; ") and rng.chance(0.12)
    address = rng.one(
        " <x@example.org>", " (x@example.org)", " x@example.org", f" ({materials.country(rng)})"
    ) * rng.chance(0.06)

    def item() -> Draft:
        if marks_follow_comma:
            return [bullet(), *mention(), separator[0], marks()]
        return [bullet(), *mention(), marks(), address]

    items = [item() for _ in range(rng.one(2, 3, 5, 8, 15, 25, 45))]
    if not style.last_first and rng.chance(0.3 if style.initials else 0.08):  # only the first author is inverted
        items[0] = [replace(style, last_first=True, link=", ").print(crowd(rng), rng)]
        if style.initials and "." in style.initials and rng.chance(0.5):
            items[:2] = [[*items[0], " ", *items[1]]]
    final = rng.pick(_CONJUNCTIONS) if separator in (", ", "; ", " ") and rng.chance(0.3) else None
    heading = rng.pick(phrases.HEADINGS) + rng.one(
        ": ", ":\n", "\n", "\n", "-", "-", "—", "–", " - ", ":", " ", ". ", ""
    )
    before = rng.one(
        "", "", heading, heading, materials.article_title(rng) + "\n", materials.site(rng) + rng.one("-", "\n")
    )
    after = rng.one("", "", ".", "\n" + materials.article_title(rng), "\n" + materials.affiliation(rng))
    return [before, *joined(items, " " if marks_follow_comma else separator, final), after]


def first_author_inverted(materials: Materials, rng: Sampler) -> Draft:
    """Short references in which the dot of the first author's initial may be all that stands before the second."""
    style, crowd = Style(initials=rng.one(".", ". ")), materials.people.crowd(rng)
    after_first, final = rng.one(" ", " ", ", "), rng.one(None, " and ", ", and ", " & ")

    def reference() -> Draft:
        people = [crowd(rng) for _ in range(rng.randint(2, 5))]
        first, *others = (person._replace(given=person.given[: rng.one(1, 1, 2)], suffix="") for person in people)
        rest = joined(([style.print(person, rng)] for person in others), ", ", final)
        title, year = materials.article_title(rng), rng.randint(1950, 2025)
        ending = rng.one(f" ({year}). {title}.", f". {year}. {title}.", f", {title}, {year}.", f": {title}")
        return [replace(style, last_first=True, link=", ").print(first, rng), after_first, *rest, ending]

    return joined((reference() for _ in range(rng.randint(1, 4))), "\n")


def unpunctuated_list(materials: Materials, rng: Sampler) -> Draft:
    """A list, often a long one, with only spaces between its names, or not even those."""
    style, crowd = any_style(rng, last_first=0.45, initials=0.6, comma=0.1), materials.people.crowd(rng)
    may_run_together = not style.capitals and not (style.last_first and style.initials is not None)
    names: Iterable[Draft] = ([style.print(crowd(rng), rng)] for _ in range(rng.one(2, 4, 8, 20, 50, 90)))
    before = rng.one("", "", rng.pick(phrases.HEADINGS) + rng.one(": ", "\n", " "), materials.article_title(rng) + "\n")
    after = rng.one("", "", ".", rng.one("\n", ". ") + materials.article_title(rng))
    return [before, *joined(names, "" if may_run_together and rng.chance(0.35) else " "), after]


def one_site(materials: Materials, rng: Sampler) -> Draft:
    """One line of a list, where no other shows which of its names are people's."""
    style = any_style(rng, last_first=0.15, initials=0.4, comma=0)
    mention = mentions(materials, rng, style, titles=0.15, degrees=0.15)
    people = joined((mention() for _ in range(rng.one(1, 1, 2, 3))), ", ")
    site = rng.one(materials.site(rng), materials.named_after(rng.pick(phrases.EPONYMOUS_SITES), rng))
    place = site + f", {materials.city(rng)}" * rng.chance(0.7) + f", {materials.country(rng)}" * rng.chance(0.3)
    forms: list[Draft] = [
        [place, rng.one(": ", ": ", " — ", "\n"), *people],
        [place, rng.one(": ", ": ", " - ", "\t"), *people],
        [place, " (", *people, ")"],
        [*people, " (", place, ")"],
        [*people, rng.one(", ", "\n"), place],
    ]
    lead_in = rng.one("Supported by the", "With a grant of the")
    funding = f" {lead_in} {materials.named_after(rng.pick(phrases.EPONYMS), rng)}."
    return [*rng.pick(forms), rng.one("", ".", ".", "." + funding)]


def typeset_byline(materials: Materials, rng: Sampler) -> Draft:
    """A byline as a PDF gives it: marks such as "1b" set off by spaces, and lines that end without a comma."""
    mention = mentions(materials, rng, any_style(rng, last_first=0.1, initials=0.35, comma=0), titles=0, degrees=0.05)
    letters, gap = rng.one("", "", "abc", "ABC"), rng.one(" ", " ", "")
    numbered = rng.chance(0.75)

    def line() -> Draft:
        marks = (f"{gap}{rng.randint(1, 5)}{rng.pick(letters or [''])}" * numbered for _ in range(rng.randint(1, 4)))
        return joined(([*mention(), mark] for mark in marks), rng.one(", ", " , "), rng.one(None, " and ", " and "))

    lines = joined((line() for _ in range(rng.one(1, 1, 2, 3))), rng.one("\n", " ", ",\n"))
    return [*lines, f"\n{'1 ' * numbered}{materials.affiliation(rng)}" * rng.chance(0.5)]
