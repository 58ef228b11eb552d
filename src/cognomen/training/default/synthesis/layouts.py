"""Whole synthetic documents. Each draws its pattern once and keeps to it, as real lists do."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Draft, Printed, Sampler, joined
from cognomen.training.default.synthesis.marks import bullets, footnote_marks
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.people import Person
from cognomen.training.default.synthesis.styles import Style, any_style

_CONJUNCTIONS = (" and ", " and ", " and ", ", and ", " & ", ", & ", " und ", " et ", " y ", " e ", " en ", "&")
_SEPARATORS = (
    *[", "] * 9, *["; "] * 4, *["\n"] * 9, *[" "] * 9, "", "", "", "  ", "\t", "\t", " | ", "|", "||", " / ", "/",
    " • ", " · ", " - ", " – ", " and ", " and ", " AND ", " & ", ". ", ",\n", ";\n", ".\n", ",", ";", " ; ", " + ",
    '", "', "', '", "<br>", " \\and ", " :: ",
)  # fmt: skip
_SLOT = re.compile(r"\{(\w+)\}")


def _lone(person: Person, rng: Sampler, *, surname: bool = False) -> Printed:
    """A mononym, or a surname whose given name was left out. Exports file either as a last name."""
    return Printed(((person.last if surname or rng.chance(0.7) else max(*person.given, person.last, key=len), "last"),))


def _mentions(
    materials: Materials, rng: Sampler, style: Style, *, titles: float, degrees: float
) -> Callable[[], Draft]:
    """Return a maker of one list's entries: a name, perhaps with a title before it and degrees behind."""
    crowd = materials.people.crowd(rng)
    titled, graduated = (rng.one(1, 1, 0.5, 0.2) * rng.chance(share) for share in (titles, degrees))
    usual_title, usual_degree = rng.pick(phrases.TITLES), rng.pick(phrases.DEGREES)
    before_degree, between_degrees = rng.one(", ", ", ", " "), rng.one(", ", ", ", " ")
    title_inside = style.last_first and "," in style.link and rng.chance(0.5)
    strays = rng.one(0, 0, 0, 0.04)
    surnames_only = rng.chance(0.08 if titled == 1 else 0.01)

    def mention() -> Draft:
        person = crowd(rng)
        own_style = replace(style, initials=rng.one(None, ".", "")) if rng.chance(strays) and style.link else style
        name = own_style.print(person, rng)
        if surnames_only or rng.chance(strays / 1.5):
            name = _lone(person, rng, surname=surnames_only)
        draft: Draft = [name]
        if rng.chance(titled):
            title = rng.one(usual_title, rng.pick(phrases.TITLES)) + " "
            inside = Printed((*name.pieces[:2], (title, None), *name.pieces[2:]))
            draft = [inside] if title_inside and len(name.pieces) > 2 else [title, name]
        if rng.chance(graduated):
            more = [rng.pick(phrases.DEGREES) for _ in range(rng.one(0, 0, 1, 2))]
            draft.append(
                before_degree + between_degrees.join([rng.one(usual_degree, rng.pick(phrases.DEGREES)), *more])
            )
        return draft

    return mention


def site_list(materials: Materials, rng: Sampler) -> Draft:
    """A study group's members among their sites, towns, roles and patient counts."""
    style = any_style(rng, last_first=0.3, initials=0.35, comma=0.25)
    mention = _mentions(materials, rng, style, titles=0.18, degrees=0.25)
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
            return [_lone(materials.people.anyone(rng), rng)]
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


def staff_table(materials: Materials, rng: Sampler) -> Draft:
    """A directory: a row, a line or a card for each person, between menus."""
    style = any_style(rng, last_first=0.45, initials=0.1, comma=0.45)
    if style.link and rng.chance(0.18):
        style = replace(style, link=rng.one("\t", "\t", "\t", ",\t" if style.last_first else "\t"))
    mention = _mentions(materials, rng, style, titles=0.35, degrees=0.12)
    link = rng.pick(phrases.MENU)
    makers: list[Callable[[], str]] = [
        lambda: rng.pick(phrases.POSITIONS),
        lambda: rng.pick(phrases.POSITIONS),
        lambda: rng.pick(phrases.TITLES),
        lambda: "x@example.org",
        lambda: rng.one("Tel. ", "", "") + f"+{rng.randint(1, 99)} {rng.randint(100, 99999)} {rng.randint(10, 9999)}",
        lambda: f"{rng.one('Room ', 'Office ', '')}{rng.pick('ABCDEH')}{rng.one('', ' ', '.')}{rng.randint(1, 500)}",
        lambda: materials.acronym(rng) + rng.one("", "", f"{rng.one('', ' ', '-')}{rng.randint(1, 500)}"),
        lambda: f"({rng.one(rng.pick(phrases.POSITIONS), rng.pick(phrases.DEGREES), materials.site(rng))})",
        lambda: f"{rng.randint(1, 500)} {materials.people.anyone(rng).last} {rng.one('Hall', 'Building', 'Center')}",
        lambda: materials.topic(rng).title(),
        lambda: materials.site(rng),
        lambda: materials.city(rng),
        lambda: link,
    ]
    columns = rng.sample(makers, rng.one(0, 0, 1, 1, 2, 3, 4))
    position = rng.one(0, 0, 0, rng.randint(0, len(columns)))
    gap = "\t" if "\t" in style.link else rng.one("\t", "\t", "\n", "\n", "\n", ", ", " - ", " ", " | ")
    bullet = rng.one("", "", "", "", "", "• ", "- ", "» ")

    def row() -> Draft:
        cells: list[Draft] = [[column()] for column in columns if rng.chance(0.93)]
        cells.insert(position, mention())
        heading = rng.one(rng.pick(phrases.POSITIONS), rng.pick("ABCDGHKLMS")) + "\n"
        return [heading * rng.chance(0.06), bullet, *joined(cells, gap)]

    def menu() -> str:
        count = rng.one(0, 0, 2, 8)
        items = (
            rng.one(rng.pick(phrases.MENU), materials.topic(rng).title(), materials.site(rng)) for _ in range(count)
        )
        return "".join(item + "\n" for item in items)

    return [menu(), *joined((row() for _ in range(rng.randint(3, 28))), "\n"), "\n", menu()]


def homepage_heading(materials: Materials, rng: Sampler) -> Draft:
    """A page's owner, often named twice, with post, department and address, any of which may bear another's name."""
    owner = materials.people.anyone(rng)

    def name() -> Printed:
        return Style(dotted=rng.chance(0.8), capitals="all" * rng.chance(0.1)).print(owner, rng)

    def filled(templates: Sequence[str]) -> str:
        return materials.named_after(rng.pick(templates), rng).replace("{}", materials.topic(rng).title())

    menu: list[Draft] = [[rng.pick(phrases.MENU)] for _ in range(rng.one(0, 0, 1, 5))]
    page_title: list[Draft] = [[name(), rng.one("", "", "'s Home Page", f" | {materials.site(rng)}")]]
    heading: Draft = [f"{rng.pick(phrases.TITLES)} " * rng.chance(0.15), name(), ", Ph.D." * rng.chance(0.1)]
    details = [
        filled(phrases.NAMED_POSTS) * rng.chance(0.25),
        (rng.pick(phrases.POSITIONS) + f" of {materials.topic(rng).title()}" * rng.chance(0.4)) * rng.chance(0.8),
        filled(phrases.DEPARTMENTS) * rng.chance(0.8),
        materials.site(rng) * rng.chance(0.7),
        materials.address(rng) * rng.chance(0.6),
        "x@example.org" * rng.chance(0.5),
    ]
    lines: list[Draft] = [*page_title * rng.chance(0.5), *menu, heading]
    lines += [[line] for line in details if line]
    return joined(lines, rng.one("\n", "\n", " ", " ", ", "))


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
    quotes, stop = (
        rng.one("{}", "{}", "{}", "“{}”", '"{}"', "‘{}’", "« {} »"),
        rng.one(". ", ". ", ", ", ", ", ": ", " "),
    )
    order = rng.pick(["aytv", "aytv", "atvy", "atvy", "atvy", "tavy", "avy", "ayv", "yatv"])
    year_form, label = rng.one("({})", "({})", "{}", "{}", "[{}]"), rng.one("", "", "", "[{}] ", "{}. ")
    stars = rng.one(0, 0, 0, 0.15)
    mononyms = 0 if "," in style.link and style.initials is None else rng.one(0, 0, 0, 0.08)

    def entry(own: Style) -> Draft:
        is_lone = rng.chance(mononyms)
        name = _lone(crowd(rng), rng) if is_lone else own.print(crowd(rng), rng)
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
        title: Draft = [quotes.format(materials.article_title(rng))]
        if rng.chance(0.15):
            before, after = (
                rng.pick(phrases.ABOUT_SOMEONE).replace("{topic}", materials.topic(rng).title()).split("{n}")
            )
            person = materials.famous(rng)
            title = [before, rng.one(Style().print(person, rng), Printed(((person.last, "last"),))), after]
        fields: dict[str, Draft] = {
            "a": authors,
            "t": title,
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
    mention = _mentions(materials, rng, any_style(rng, last_first=0.12, initials=0.2), titles=0.03, degrees=0.2)
    marks = footnote_marks(rng) if rng.chance(0.7) else str
    separator = rng.one(", ", ", ", ", ", "; ", " ", " ", "\n", " · ", " | ", " / ", " and ")

    authors = joined(
        ([*mention(), marks()] for _ in range(rng.randint(1, 9))), separator, rng.one(None, rng.pick(_CONJUNCTIONS))
    )
    if rng.chance(0.5):
        return authors
    places = "".join(f"\n{sign}{rng.one(' ', '')}{materials.affiliation(rng)}" for sign in rng.one("1", "12", "*", " "))
    return [materials.article_title(rng, capitals=0.25), "\n", *authors, places]


def sentences(materials: Materials, rng: Sampler) -> Draft:
    """Thanks, biography and citations in running text, among things that are only named after people."""
    mention = _mentions(materials, rng, any_style(rng, last_first=0, initials=0.15), titles=0.3, degrees=0.05)
    owner = materials.people.anyone(rng)

    def slot(kind: str) -> Draft:
        person = rng.one(owner, owner, materials.people.anyone(rng), materials.famous(rng))
        dot = rng.one(".", "")
        makers: dict[str, Callable[[], Draft]] = {
            "n": lambda: rng.one(mention(), mention(), [Style().print(owner, rng)]),
            "l": lambda: [Printed(((person.last, "last"),))],
            "g": lambda: [Printed(((max(person.given, key=len), "first"),))],
            "people": lambda: joined((mention() for _ in range(rng.randint(1, 4))), ", ", " and "),
            "initials": lambda: ["".join(word[0].upper() + dot for word in (*person.given, person.last))],
            "eponym": lambda: [materials.named_after(rng.pick(phrases.EPONYMS), rng)],
            "method": lambda: [materials.named_after(rng.pick(phrases.METHODS), rng)],
            "topic": lambda: [rng.one(str.lower, str.title)(materials.topic(rng))],
            "position": lambda: [rng.pick(phrases.POSITIONS)],
            "workplace": lambda: [rng.pick(phrases.WORKPLACES)],
            "verb": lambda: [rng.pick(phrases.VERBS)],
            "title": lambda: [rng.pick(phrases.TITLES)],
            "year": lambda: [str(rng.randint(1950, 2025))],
            "number": lambda: [str(rng.randint(1, 999))],
        }
        return makers[kind]() if kind in makers else [getattr(materials, kind)(rng)]

    def sentence() -> Draft:
        pieces = _SLOT.split(rng.pick(phrases.SENTENCES))
        return [item for number, piece in enumerate(pieces) for item in (slot(piece) if number % 2 else [piece])]

    return joined((sentence() for _ in range(rng.randint(1, 4))), rng.one(" ", " ", "\n"))


def plain_list(materials: Materials, rng: Sampler) -> Draft:
    """Nothing but names, in any of the ways that a page, an export or a pasted file sets them apart."""
    style = any_style(rng, last_first=0.35, initials=0.35, comma=0.4)
    crowd = materials.people.crowd(rng)
    mention = _mentions(materials, rng, style, titles=0.06, degrees=0.1)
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


def publication_cards(materials: Materials, rng: Sampler) -> Draft:
    """Title, authors and venue on lines of their own, with no punctuation between them."""
    style, crowd = any_style(rng, last_first=0.1, initials=0.25), materials.people.crowd(rng)
    order, final = rng.pick(["tav", "tav", "atv", "atv", "at", "ta"]), rng.one(None, " and ", ", and ")

    def card() -> Draft:
        lines: dict[str, Draft] = {
            "t": [materials.article_title(rng).rstrip(".")],
            "a": joined(([style.print(crowd(rng), rng)] for _ in range(rng.randint(1, 5))), ", ", final),
            "v": [f"{rng.pick(materials.venues)} {rng.randint(1990, 2025)}"],
        }
        return joined((lines[line] for line in order), "\n")

    return joined((card() for _ in range(rng.randint(1, 5))), "\n")


def one_name(materials: Materials, rng: Sampler) -> Draft:
    """What ``parse`` is given."""
    style = any_style(rng, last_first=0.35, initials=0.2, comma=0.85)
    if style.last_first and style.initials is None and not style.capitals and rng.chance(0.7):
        style = replace(style, link=", ")  # with nothing around it, a name in this order mostly shows it
    remarks = [f" ({rng.pick(phrases.ROLES)})", f" ({materials.site(rng)})", " et al.", footnote_marks(rng)()]
    if "," in style.link:  # as in a library's heading
        born, fuller = rng.randint(1700, 1990), " ".join(materials.people.anyone(rng).given)
        heading = f" ({fuller})" * rng.chance(0.4) + rng.one("", f", {born}-", f", {born}-{born + 70}")
        remarks += [heading + rng.one("", ".", ", author.", ", editor.", ", translator")] * 3
    return [*_mentions(materials, rng, style, titles=0.15, degrees=0.12)(), rng.pick(remarks) * rng.chance(0.1)]
