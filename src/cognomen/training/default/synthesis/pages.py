"""Synthetic web pages: directories, laboratories' members, homepages and their lists of publications."""

from collections.abc import Callable
from dataclasses import replace

from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Draft, Printed, Sampler, joined
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.mentions import degree, mentions, sentence_maker, work_title
from cognomen.training.default.synthesis.styles import Style, any_style
from cognomen.training.default.synthesis.traditions import Tradition
from cognomen.training.default.synthesis.world import menu, style_of

_AROUND_THE_SECOND = (" ({})", " ({})", " ({})", "（{}）", "({})", " {}", " {}", "\n{}", " / {}", "\t{}", ", {}", "{}")


def staff_table(materials: Materials, rng: Sampler) -> Draft:
    """A directory: a row, a line or a card for each person, between menus."""
    style = any_style(rng, last_first=0.45, initials=0.1, comma=0.45)
    if style.link and rng.chance(0.18):
        style = replace(style, link=rng.one("\t", "\t", "\t", ",\t" if style.last_first else "\t"))
    mention = mentions(materials, rng, style, titles=0.35, degrees=0.12)
    link = rng.pick(phrases.MENU)
    makers: list[Callable[[], str]] = [
        lambda: rng.pick(phrases.POSITIONS),
        lambda: rng.pick(phrases.POSITIONS),
        lambda: rng.pick(phrases.TITLES),
        lambda: "x@example.org",
        lambda: rng.one("Tel. ", "", "") + f"+{rng.randint(1, 99)} {rng.randint(100, 99999)} {rng.randint(10, 9999)}",
        lambda: f"{rng.one('Room ', 'Office ', '')}{rng.pick('ABCDEH')}{rng.one('', ' ', '.')}{rng.randint(1, 500)}",
        lambda: materials.acronym(rng) + rng.one("", "", f"{rng.one('', ' ', '-')}{rng.randint(1, 500)}"),
        lambda: f"({rng.one(rng.pick(phrases.POSITIONS), degree(rng), materials.site(rng))})",
        lambda: f"{rng.randint(1, 500)} {materials.people.anyone(rng).last} {rng.one('Hall', 'Building', 'Center')}",
        lambda: materials.topic(rng).title(),
        lambda: materials.site(rng),
        lambda: materials.city(rng),
        lambda: materials.post(rng),
        lambda: link,
    ]
    columns = rng.sample(makers, rng.one(0, 0, 1, 1, 2, 3, 4))
    position = rng.one(0, 0, 0, rng.randint(0, len(columns)))
    gap = "\t" if "\t" in style.link else rng.one("\t", "\t", "\n", "\n", "\n", ", ", " - ", " ", " | ")
    bullet = rng.one("", "", "", "", "", "• ", "- ", "» ")
    supervised = gap == "\t" and "\t" not in style.link and rng.chance(0.25)

    def row() -> Draft:
        cells: list[Draft] = [[column()] for column in columns if rng.chance(0.93)]
        cells.insert(position, mention())
        cells += [mention()] if supervised else []
        heading = rng.one(rng.pick(phrases.POSITIONS), rng.pick("ABCDGHKLMS")) + "\n"
        return [heading * rng.chance(0.06), bullet, *joined(cells, gap)]

    def menu() -> str:
        count = rng.one(0, 0, 2, 8)
        items = (
            rng.one(rng.pick(phrases.MENU), materials.topic(rng).title(), materials.site(rng)) for _ in range(count)
        )
        return "".join(item + "\n" for item in items)

    header = gap.join([rng.pick(phrases.NAME_COLUMNS), *rng.sample(phrases.MENU, len(columns))]) + "\n"
    return [menu(), header * rng.chance(0.2), *joined((row() for _ in range(rng.randint(3, 28))), "\n"), "\n", menu()]


def homepage_heading(materials: Materials, rng: Sampler) -> Draft:
    """A page's owner, often named twice, with post, department and address, any of which may bear another's name."""
    owner = materials.people.anyone(rng)

    def name() -> Printed:
        return Style(dotted=rng.chance(0.8), capitals="all" * rng.chance(0.1)).print(owner, rng)

    menu: list[Draft] = [[rng.pick(phrases.MENU)] for _ in range(rng.one(0, 0, 1, 5))]
    page_title: list[Draft] = [[name(), rng.one("", "", "'s Home Page", f" | {materials.site(rng)}")]]
    heading: Draft = [f"{rng.pick(phrases.TITLES)} " * rng.chance(0.15), name(), ", Ph.D." * rng.chance(0.1)]
    details = [
        materials.post(rng) * rng.chance(0.35),
        (rng.pick(phrases.POSITIONS) + f" of {materials.topic(rng).title()}" * rng.chance(0.4)) * rng.chance(0.8),
        materials.department(rng) * rng.chance(0.8),
        materials.site(rng) * rng.chance(0.7),
        materials.address(rng) * rng.chance(0.6),
        "x@example.org" * rng.chance(0.5),
    ]
    lines: list[Draft] = [*page_title * rng.chance(0.5), *menu, heading]
    lines += [[line] for line in details if line]
    return joined(lines, rng.one("\n", "\n", " ", " ", ", "))


def publication_cards(materials: Materials, rng: Sampler) -> Draft:
    """Title, authors and venue on lines of their own, with no punctuation between them."""
    style, crowd = any_style(rng, last_first=0.1, initials=0.25), materials.people.crowd(rng)
    order, final = rng.pick(["tav", "tav", "atv", "atv", "at", "ta"]), rng.one(None, " and ", ", and ")

    def card() -> Draft:
        lines: dict[str, Draft] = {
            "t": work_title(materials, rng),
            "a": joined(([style.print(crowd(rng), rng)] for _ in range(rng.randint(1, 5))), ", ", final),
            "v": [f"{rng.pick(materials.venues)} {rng.randint(1990, 2025)}"],
        }
        return joined((lines[line] for line in order), "\n")

    return joined((card() for _ in range(rng.randint(1, 5))), "\n")


def laboratory(materials: Materials, rng: Sampler) -> Draft:
    """A card for each member of a group that bears its head's name, with a few sentences about them."""
    head, crowd = materials.people.anyone(rng), materials.people.crowd(rng)
    bearer = rng.one(head.last, head.last, Style().print(head, rng).text)
    group = rng.pick(phrases.LABORATORIES).format(bearer, materials.topic(rng).title())
    gap, told = rng.one("\n", "\n", "\n", ", ", " - ", ": ", " ", "\t"), rng.one(0, 1, 2, 3)
    dated = rng.chance(0.25)

    def card(number: int) -> Draft:
        person = crowd(rng) if number else head
        name = Style(dotted=rng.chance(0.7)).print(person, rng)
        if rng.chance(0.03):
            name = Printed(((max(person.given, key=len), "first"),))
        sentence = sentence_maker(materials, rng, person)
        story = joined((sentence(phrases.BIOGRAPHIES) for _ in range(told)), " ")
        title, degrees = f"{rng.pick(phrases.TITLES)} " * rng.chance(0.2), f", {degree(rng)}" * rng.chance(0.15)
        period = rng.one("\n", ", ", " ") + _period(rng) if dated else ""
        return [title, name, degrees, gap, rng.pick(phrases.POSITIONS), period, "\n" * bool(told), *story]

    links = "".join(f"{item}\n" for item in rng.sample(phrases.MENU, rng.one(0, 3, 6)))
    footer = sentence_maker(materials, rng, head)(phrases.FOOTERS)
    ending = rng.one(f"© {rng.randint(2005, 2026)} {group}. ", f"{group}\n", "")
    return [group, "\n", links, *joined(map(card, range(rng.randint(1, 6))), "\n"), "\n", ending, *footer]


def _period(rng: Sampler) -> str:
    """Months, of which several are given names too."""
    start, end = (rng.pick(phrases.MONTHS)[: rng.one(3, 3, 9)] for _ in "ab")
    year = rng.randint(2005, 2025)
    return start + f" {year}" * rng.chance(0.5) + rng.one(" – ", " - ", "–", " to ") + rng.one(f"{end} {year}", "now")


def two_scripts(materials: Materials, tradition: Tradition, rng: Sampler) -> Draft:
    """Members whose names are printed in their own script and in Latin letters, which makes two names of each."""
    own = replace(style_of(tradition, rng), initials=None)
    crowd = materials.people.regions.get(tradition.name, tradition.romanised)
    surname_leads = own.last_first and rng.chance(0.2)
    capitals = "last" * rng.chance(0.5 if surname_leads else 0.1)
    latin = Style(surname_leads, rng.one(" ", " ", ", ") if surname_leads else " ", capitals=capitals)
    (opening, closing), latin_first = rng.pick(_AROUND_THE_SECOND).split("{}"), rng.chance(0.5)
    if not opening and tradition.language.script not in ("Han", "Hangul"):
        opening = " "
    makers: list[Callable[[], str]] = [
        lambda: rng.pick(phrases.POSITIONS),
        lambda: tradition.occupation(rng),
        lambda: tradition.site(rng),
        lambda: materials.site(rng),
        lambda: materials.topic(rng).capitalize(),
        lambda: "x@example.org",
    ]
    details, gap = rng.sample(makers, rng.one(0, 1, 1, 2, 3)), rng.one("\n", "\n", "\t", " ", ", ", " — ")
    twice, between = rng.one(1, 1, 0.6, 0.2), "\n" if details else rng.one("\n", ", ", "; ")

    def member() -> Draft:
        names = [own.print(tradition.person(rng), rng), latin.print(crowd(rng), rng)]
        first, second = reversed(names) if latin_first else names
        printed: Draft = [first, opening, second, closing] if rng.chance(twice) else [first]
        return [*printed, *(gap + detail() for detail in details)]

    return [menu(tradition, rng), *joined((member() for _ in range(rng.randint(1, 8))), between)]
