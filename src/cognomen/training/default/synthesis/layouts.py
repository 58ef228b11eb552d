"""Whole synthetic documents. Each draws its pattern once and keeps to it, as real lists do."""

import re
from collections.abc import Callable
from dataclasses import replace

from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Dice, Draft, Printed, joined
from cognomen.training.default.synthesis.people import Person
from cognomen.training.default.synthesis.stock import Stock
from cognomen.training.default.synthesis.styles import Style, any_style

_RAISED = str.maketrans("0123456789abcde", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉ")
_CONJUNCTIONS = (" and ", " and ", " and ", ", and ", " & ", ", & ", " und ", " et ", " y ", " e ", " en ", "&")
_SLOT = re.compile(r"\{(\w+)\}")


def _lone(person: Person, dice: Dice, *, surname: bool = False) -> Printed:
    """A mononym, or a surname whose given name was left out. Exports file either as a last name."""
    return Printed(
        ((person.last if surname or dice.chance(0.7) else max(*person.given, person.last, key=len), "last"),)
    )


def _mentions(stock: Stock, dice: Dice, style: Style, *, titles: float, degrees: float) -> Callable[[], Draft]:
    """Return a maker of one list's entries: a name, perhaps with a title before it and degrees behind."""
    crowd = stock.people.crowd(dice)
    titled, graduated = (dice.one(1, 1, 0.5, 0.2) * dice.chance(share) for share in (titles, degrees))
    usual_title, usual_degree = dice.pick(phrases.TITLES), dice.pick(phrases.DEGREES)
    before_degree, between_degrees = dice.one(", ", ", ", " "), dice.one(", ", ", ", " ")
    title_inside = style.last_first and "," in style.link and dice.chance(0.5)
    strays = dice.one(0, 0, 0, 0.04)
    surnames_only = dice.chance(0.08 if titled == 1 else 0.01)

    def mention() -> Draft:
        person = crowd(dice)
        own_style = replace(style, initials=dice.one(None, ".", "")) if dice.chance(strays) and style.link else style
        name = own_style.print(person, dice)
        if surnames_only or dice.chance(strays / 1.5):
            name = _lone(person, dice, surname=surnames_only)
        draft: Draft = [name]
        if dice.chance(titled):
            title = dice.one(usual_title, dice.pick(phrases.TITLES)) + " "
            inside = Printed((*name.pieces[:2], (title, None), *name.pieces[2:]))
            draft = [inside] if title_inside and len(name.pieces) > 2 else [title, name]
        if dice.chance(graduated):
            more = [dice.pick(phrases.DEGREES) for _ in range(dice.one(0, 0, 1, 2))]
            draft.append(
                before_degree + between_degrees.join([dice.one(usual_degree, dice.pick(phrases.DEGREES)), *more])
            )
        return draft

    return mention


def site_list(stock: Stock, dice: Dice) -> Draft:
    """A study group's members among their sites, towns, roles and patient counts."""
    style = any_style(dice, last_first=0.3, initials=0.35, comma=0.25)
    mention = _mentions(stock, dice, style, titles=0.18, degrees=0.25)
    fields = dice.pick(["s", "s", "sc", "sc", "scn", "scn", "c", "cn", "cs", "a", "sn", "n", "", ""])
    site_first, roles, counts = dice.chance(0.5), dice.one(0, 0, 0.1, 0.5), dice.chance(0.15)
    inner = dice.one("; ", "; ", ", ") if "," in style.link else dice.one(", ", ", ", ", ", "; ")
    outer, final = dice.one("; ", "; ", ". ", "\n", ".\n", ", "), dice.one(None, None, " and ", ", and ")
    marks = [
        (": ", ""),
        (": ", ""),
        (" (", ")"),
        (" — ", ""),
        ("—", ""),
        (" - ", ""),
        (", ", ""),
        ("\n", ""),
        (" ", ""),
    ]
    opening, closing = dice.pick(
        marks if site_first else [(" (", ")"), (" (", ")"), (", ", ""), (", ", ""), *marks[3:]]
    )
    between_fields = dice.one(", ", ", ", ", ", ", ", " ", "; " if outer[-1] == "\n" else ", ")
    if dice.chance(0.13):  # a table whose cells were joined by spaces
        opening, closing, between_fields, outer = " ", "", " ", dice.one("\n", ".\n")
    elif outer[-1] == "\n" and dice.chance(0.15):
        opening, closing = dice.one("; ", "\t"), ""
    most = dice.one(1, 1, 2, 4, 8) if fields else 25
    prefix = dice.pick(phrases.SITE_PREFIXES) + " "
    makers = {"s": stock.site, "c": stock.city, "n": stock.country, "a": stock.affiliation}
    if dice.chance(0.08):  # every site is the same abbreviation and a place, which looks like initials and a surname
        makers["s"] = lambda dice: prefix + dice.one(stock.city(dice), stock.people.anyone(dice).last)

    mononyms = 0 if fields or "," in style.link else dice.one(0, 0, 0.1)

    def member() -> Draft:
        if dice.chance(mononyms):
            return [_lone(stock.people.anyone(dice), dice)]
        return mention() + [f" ({dice.pick(phrases.ROLES)})"] * dice.chance(roles)

    def entry() -> Draft:
        members = joined((member() for _ in range(dice.randint(1, most))), inner, final)
        place = between_fields.join(makers[field](dice) for field in fields) + f" ({dice.randint(1, 200)})" * counts
        if not fields:
            return [f"{dice.pick(phrases.HEADINGS)}: ", *members]
        return [place, opening, *members, closing] if site_first else [*members, opening, place, closing]

    def section() -> Draft:
        heading = dice.one(dice.pick(phrases.HEADINGS), stock.country(dice)) + dice.one(": ", ": ", "\n", "—", ". ")
        entries = (entry() for _ in range(dice.randint(1, 7 if fields else 1)))
        return [heading * dice.chance(0.6), *joined(entries, outer), dice.one(".", ".", "")]

    return joined((section() for _ in range(dice.randint(1, 3))), dice.one("\n", " "))


def staff_table(stock: Stock, dice: Dice) -> Draft:
    """A directory: a row, a line or a card for each person, between menus."""
    style = any_style(dice, last_first=0.45, initials=0.1, comma=0.45)
    if style.link and dice.chance(0.18):
        style = replace(style, link=dice.one("\t", "\t", "\t", ",\t" if style.last_first else "\t"))
    mention = _mentions(stock, dice, style, titles=0.35, degrees=0.12)
    link = dice.pick(phrases.MENU)
    makers: list[Callable[[], str]] = [
        lambda: dice.pick(phrases.POSITIONS),
        lambda: dice.pick(phrases.POSITIONS),
        lambda: dice.pick(phrases.TITLES),
        lambda: "x@example.org",
        lambda: (
            dice.one("Tel. ", "", "") + f"+{dice.randint(1, 99)} {dice.randint(100, 99999)} {dice.randint(10, 9999)}"
        ),
        lambda: (
            f"{dice.one('Room ', 'Office ', '')}{dice.pick('ABCDEH')}{dice.one('', ' ', '.')}{dice.randint(1, 500)}"
        ),
        lambda: f"{dice.randint(1, 500)} {stock.people.anyone(dice).last} {dice.one('Hall', 'Building', 'Center')}",
        lambda: stock.topic(dice).title(),
        lambda: stock.site(dice),
        lambda: stock.city(dice),
        lambda: link,
    ]
    columns = dice.sample(makers, dice.one(0, 0, 1, 1, 2, 3, 4))
    position = dice.one(0, 0, 0, dice.randint(0, len(columns)))
    gap = "\t" if "\t" in style.link else dice.one("\t", "\t", "\n", "\n", "\n", ", ", " - ", " ", " | ")
    bullet = dice.one("", "", "", "", "", "• ", "- ", "» ")

    def row() -> Draft:
        cells: list[Draft] = [[column()] for column in columns if dice.chance(0.93)]
        cells.insert(position, mention())
        heading = dice.one(dice.pick(phrases.POSITIONS), dice.pick("ABCDGHKLMS")) + "\n"
        return [heading * dice.chance(0.06), bullet, *joined(cells, gap)]

    def menu() -> str:
        count = dice.one(0, 0, 2, 8)
        items = (dice.one(dice.pick(phrases.MENU), stock.topic(dice).title(), stock.site(dice)) for _ in range(count))
        return "".join(item + "\n" for item in items)

    return [menu(), *joined((row() for _ in range(dice.randint(3, 28))), "\n"), "\n", menu()]


def bibliography(stock: Stock, dice: Dice) -> Draft:
    """One or more references in one citation style."""
    style = any_style(dice, last_first=0.55, initials=0.5, comma=0.8)
    direct = replace(style, last_first=False, link=" ")
    later = direct if "," in style.link and dice.chance(0.2 if style.initials else 0.65) else style
    editors_style, crowd = dice.one(direct, direct, later), stock.people.crowd(dice)
    separator = dice.one(", ", ", ", ", ", ", ", "; ", " ; ", " , ", " / ", " - ", ",", ". ")
    final = dice.one(None, dice.pick(_CONJUNCTIONS), dice.pick(_CONJUNCTIONS))
    quotes, stop = (
        dice.one("{}", "{}", "{}", "“{}”", '"{}"', "‘{}’", "« {} »"),
        dice.one(". ", ". ", ", ", ", ", ": ", " "),
    )
    order = dice.pick(["aytv", "aytv", "atvy", "atvy", "atvy", "tavy", "avy", "ayv", "yatv"])
    year_form, label = dice.one("({})", "({})", "{}", "{}", "[{}]"), dice.one("", "", "", "[{}] ", "{}. ")
    stars = dice.one(0, 0, 0, 0.15)
    mononyms = 0 if "," in style.link and style.initials is None else dice.one(0, 0, 0, 0.08)

    def names(first: Style, rest: Style, count: int) -> Draft:
        printed = (
            _lone(crowd(dice), dice) if dice.chance(mononyms) else (rest if number else first).print(crowd(dice), dice)
            for number in range(count)
        )
        return joined(([name, dice.pick("*†#") * dice.chance(stars)] for name in printed), separator, final)

    def venue() -> Draft:
        if dice.chance(0.6):
            volume = f"{dice.one(' ', ', ')}{dice.randint(1, 99)}{dice.one(':', ', ', '(2), ')}"
            return [f"{dice.pick(stock.venues)}{volume}{dice.randint(1, 900)}"]
        surname = stock.people.anyone(dice).last
        house = dice.one(f"{surname} Press", surname, f"{surname} & Sons", f"Éditions {surname}", stock.site(dice))
        house = stock.named_after("{N}", dice) if dice.chance(0.15) else house
        imprint = dice.one("{0}: {1}", "{0}: {1}", "{1}, {0}", "{0}, {1}", "({0}: {1})").format(stock.city(dice), house)
        editors, book = names(editors_style, editors_style, dice.one(1, 1, 2, 2, 3)), stock.topic(dice).title()
        after = dice.one(" (eds.), ", " (Ed.), ", ", editors. ", ", eds. ", " (Hrsg.): ", " (dir.), ", " (a cura di), ")
        before = dice.one(
            "edited by ", "ed. ", "eds. ", "Trans. ", "translated by ", "hrsg. von ", "trad. ", "Foreword by "
        )
        forms: list[Draft] = [
            [],
            [dice.one("In ", "In: ", "in "), *editors, after, book, stop],
            [f"In {book}, {before}", *editors, stop],
        ]
        return [*dice.pick(forms), imprint]

    def reference(number: int) -> Draft:
        authors = names(style, later, dice.one(1, 1, 2, 2, 3, 4, 5, 8))
        authors.append(dice.one(" et al.", ", et al", " (ed.)", f"{separator}{stock.site(dice)}") * dice.chance(0.12))
        title: Draft = [quotes.format(stock.article_title(dice))]
        if dice.chance(0.1):
            before, after = dice.pick(phrases.ABOUT_SOMEONE).replace("{topic}", stock.topic(dice).title()).split("{n}")
            person = stock.famous(dice)
            title = [before, dice.one(Style().print(person, dice), Printed(((person.last, "last"),))), after]
        fields: dict[str, Draft] = {
            "a": authors,
            "t": title,
            "v": venue(),
            "y": [year_form.format(dice.randint(1890, 2025))],
        }
        draft: Draft = [label.format(number + 1)]
        for field in order:
            draft += fields[field]
            printed = "".join(item if isinstance(item, str) else item.text for item in draft[-3:])
            draft.append(
                " "
                if printed.endswith(".") and stop == ". "
                else dice.one(stop, stop, stop, " " if field == "a" else stop)
            )
        return [*draft[:-1], "."]

    return joined(map(reference, range(dice.one(1, 1, 1, 2, 5, 8))), dice.one("\n", "\n", "\n", " "))


def byline(stock: Stock, dice: Dice) -> Draft:
    """An article's authors with their footnote marks, between its title and the affiliations."""
    mention = _mentions(stock, dice, any_style(dice, last_first=0.12, initials=0.2), titles=0.03, degrees=0.2)
    signs = dice.pick(["", "", "12345", "12345", "abcde", "*†‡§¶"])
    raised = dice.chance(0.2)
    lead = dice.one("", "", " ", "\n") if raised or signs != "abcde" else " "
    separator = dice.one(", ", ", ", ", ", "; ", " ", " ", "\n", " · ", " | ", " / ", " and ")

    def author() -> Draft:
        marks = ",".join(sorted(dice.sample(signs, dice.one(1, 1, 2)))) if signs else ""
        return [
            *mention(),
            lead * bool(signs),
            marks.translate(_RAISED) if raised else marks,
            dice.pick("*†✉") * dice.chance(0.1),
        ]

    authors = joined((author() for _ in range(dice.randint(1, 9))), separator, dice.one(None, dice.pick(_CONJUNCTIONS)))
    if dice.chance(0.5):
        return authors
    places = "".join(f"\n{sign} {stock.affiliation(dice)}" for sign in (signs or " ")[: dice.randint(1, 2)])
    return [stock.article_title(dice, capitals=0.25), "\n", *authors, places]


def sentences(stock: Stock, dice: Dice) -> Draft:
    """Thanks, biography and citations in running text, among things that are only named after people."""
    mention = _mentions(stock, dice, any_style(dice, last_first=0, initials=0.15), titles=0.3, degrees=0.05)
    owner = stock.people.anyone(dice)

    def slot(kind: str) -> Draft:
        person = dice.one(owner, stock.people.anyone(dice))
        dot = dice.one(".", "")
        makers: dict[str, Callable[[], Draft]] = {
            "n": lambda: dice.one(mention(), mention(), [Style().print(owner, dice)]),
            "l": lambda: [Printed(((person.last, "last"),))],
            "g": lambda: [Printed(((max(person.given, key=len), "first"),))],
            "people": lambda: joined((mention() for _ in range(dice.randint(1, 4))), ", ", " and "),
            "initials": lambda: ["".join(word[0].upper() + dot for word in (*person.given, person.last))],
            "eponym": lambda: [stock.named_after(dice.pick(phrases.EPONYMS), dice)],
            "method": lambda: [stock.named_after(dice.pick(phrases.METHODS), dice)],
            "topic": lambda: [dice.one(str.lower, str.title)(stock.topic(dice))],
            "position": lambda: [dice.pick(phrases.POSITIONS)],
            "verb": lambda: [dice.pick(phrases.VERBS)],
            "title": lambda: [dice.pick(phrases.TITLES)],
            "year": lambda: [str(dice.randint(1950, 2025))],
            "number": lambda: [str(dice.randint(1, 999))],
        }
        return makers[kind]() if kind in makers else [getattr(stock, kind)(dice)]

    def sentence() -> Draft:
        pieces = _SLOT.split(dice.pick(phrases.SENTENCES))
        return [item for number, piece in enumerate(pieces) for item in (slot(piece) if number % 2 else [piece])]

    return joined((sentence() for _ in range(dice.randint(1, 4))), dice.one(" ", " ", "\n"))


def ideographic_list(stock: Stock, dice: Dice) -> Draft:
    """Chinese, Japanese or Korean names, as a list or as the authors of a reference in the same script."""
    language = dice.pick(list(phrases.IDEOGRAPHIC_SURNAMES))
    low, high = (0xAC00, 0xD7A0) if language == "Korean" else (0x4E00, 0x9FA0)
    gap = dice.one("", " ", "\u3000") if language == "Japanese" else dice.one("", "", "", "", " ")
    separator, romanised = dice.one("、", "，", ", ", ", ", "\n", "·"), dice.chance(0.15)

    def word(length: int) -> str:
        return "".join(chr(dice.randint(low, high)) for _ in range(length))

    def entry() -> Draft:
        known = dice.pick(phrases.IDEOGRAPHIC_SURNAMES[language])
        surname = dice.one(known, known, known, word(len(known)))
        name = Printed(((surname, "last"), (gap, None), (word(dice.one(1, 2, 2, 2, 2)), "first")))
        latin = Style(last_first=True, capitals=dice.one("", "last")).print(stock.people.anyone(dice), dice)
        draft: Draft = [(word(dice.randint(2, 6)) + "：") * dice.chance(0.1), name]
        return [*draft, "（", latin, "）"] if romanised else draft

    def prose() -> str:
        if language == "Korean":
            return " ".join(word(dice.randint(1, 5)) for _ in range(dice.randint(1, 7)))
        return word(dice.randint(2, 16))

    year = dice.one(". ", ", ", f" ({dice.randint(1950, 2025)}). ", f", {dice.randint(1950, 2025)}, ", "\n")
    rest = "".join(
        dice.one("{}", "{}", "'{}'", "《{}》").format(prose()) + dice.one(". ", ", ", "。", "，") for _ in range(3)
    )
    names = joined((entry() for _ in range(dice.randint(1, 5))), separator)
    return [*names, year, rest] if dice.chance(0.75) else [rest, "\n", *names]


def one_name(stock: Stock, dice: Dice) -> Draft:
    """What ``parse`` is given."""
    style = any_style(dice, last_first=0.35, initials=0.2, comma=0.85)
    return _mentions(stock, dice, style, titles=0.15, degrees=0.12)()
