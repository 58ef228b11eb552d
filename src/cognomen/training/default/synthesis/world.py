"""Lists, bylines, references and single names in languages other than English, each with its own punctuation."""

from collections.abc import Callable
from dataclasses import replace

from cognomen.training.default.synthesis.draft import Draft, Printed, Sampler, joined
from cognomen.training.default.synthesis.marks import footnote_marks
from cognomen.training.default.synthesis.styles import Style
from cognomen.training.default.synthesis.traditions import Tradition

_EASTERN = ("Han", "Hangul")


def style_of(tradition: Tradition, rng: Sampler) -> Style:
    language = tradition.language
    last_first, link = rng.chance(language.surname_first), rng.pick(language.gaps)
    initials = rng.one(".", ".", ". ", ". ", "") if rng.chance(language.initials) else None
    # Where the surname does not lead by custom, a comma shows that it does.
    by_custom = language.surname_first > 0.4 or initials is not None
    if last_first and rng.chance(0.08 if by_custom else 1):
        link = "، " if language.script == "Arabic" and rng.chance(0.8) else ", "
    capitals = rng.one("all", "last") if rng.chance(0.08) else "last" * (tradition.name == "French" and rng.chance(0.4))
    return Style(last_first, link, initials, dotted=initials != "", capitals=capitals)


def menu(tradition: Tradition, rng: Sampler) -> str:
    """Often nothing, or else the lines above a page's text: single words, as short as names."""
    return "".join(f"{tradition.word(rng)}\n" for _ in range(rng.one(0, 0, 0, 1, 3, 6)))


def _entries(tradition: Tradition, rng: Sampler, style: Style, *, titles: float) -> Callable[[], Draft]:
    language = tradition.language
    titled = rng.one(1, 0.5) * rng.chance(titles / (3 if language.script in _EASTERN else 1))
    if tradition.name == "French":  # "M." is a title before a given name in full, and otherwise an initial
        titled = 0 if style.initials is not None or style.last_first else titled or rng.chance(titles)
    honoured = rng.one(1, 0.4) * rng.chance(titles * (1 if language.script in _EASTERN else 0.5))
    foreign = rng.one(0.03, 0.03, 0.03, 0.4) * (language.script == "Han")
    padded = tradition.name == "Chinese" and rng.chance(0.2)  # names of two characters are spaced to the width of three

    def entry() -> Draft:
        person = tradition.person(rng)
        own = (
            replace(style, link=rng.one(" ", "\u3000")) if padded and len(person.last + person.given[0]) == 2 else style
        )
        honorific = rng.pick(language.honorifics or [""]) * rng.chance(honoured)
        name = tradition.foreigner(rng) if rng.chance(foreign) else own.print(person, rng)
        return [rng.pick(language.titles) * rng.chance(titled), name, honorific]

    return entry


def _separator(tradition: Tradition, style: Style, rng: Sampler) -> str:
    separator = rng.pick(tradition.language.separators)
    is_ambiguous = separator.strip() == style.link.strip() and tradition.language.script != "Thai" and style.link
    return "; " if is_ambiguous and not style.initials else separator


def _conjunction(tradition: Tradition, rng: Sampler) -> str | None:
    return rng.pick(tradition.language.conjunctions) if rng.chance(0.35) else None


def _brackets(tradition: Tradition, rng: Sampler) -> tuple[str, str]:
    return ("（", "）") if tradition.language.script == "Han" and rng.chance(0.7) else (rng.one(" (", " (", "("), ")")


def name_list(tradition: Tradition, rng: Sampler) -> Draft:
    """Members with their institutions and occupations, behind or before their names."""
    style = style_of(tradition, rng)
    entry, separator = _entries(tradition, rng, style, titles=0.35), _separator(tradition, style, rng)
    details = rng.pick(
        [
            [],
            [],
            [tradition.site],
            [tradition.site],
            [tradition.town],
            [tradition.occupation],
            [tradition.occupation, tradition.site],
        ]
    )
    opening, closing = rng.one(
        _brackets(tradition, rng), _brackets(tradition, rng), (rng.one("\t", " ", ", ", " - ", "\n"), "")
    )
    outer = separator if closing or not details else "\n"
    site_first, most = rng.chance(0.3), rng.one(1, 1, 4)
    bullet = rng.one("", "", "", "{}. ", "- ") if outer == "\n" else ""
    colon = "：" if tradition.language.script == "Han" else ": "

    def item(number: int) -> Draft:
        people = joined((entry() for _ in range(rng.randint(1, most) if details else 1)), separator)
        detail = " ".join(make(rng) for make in details)
        if not details:
            return [bullet.format(number), *people]
        if site_first:
            return [bullet.format(number), detail, opening if closing else rng.one(colon, colon, " "), *people, closing]
        return [bullet.format(number), *people, opening, detail, closing]

    items = map(item, range(1, rng.randint(2, 12)))
    if details and not closing:
        outer = "\n"
    final = None if outer == "\n" else _conjunction(tradition, rng)
    ending = rng.one("", "", "。" if tradition.language.script == "Han" else ".", "\n" + tradition.phrase(rng))
    lead_in = menu(tradition, rng) + rng.pick(tradition.language.lead_ins) * rng.chance(0.7)
    return [lead_in, *joined(items, outer, final), ending]


def byline(tradition: Tradition, rng: Sampler) -> Draft:
    style = style_of(tradition, rng)
    entry, marks = _entries(tradition, rng, style, titles=0.15), footnote_marks(rng) if rng.chance(0.5) else str
    authors = ([*entry(), marks()] for _ in range(rng.randint(1, 7)))
    names = joined(authors, _separator(tradition, style, rng), _conjunction(tradition, rng))
    if rng.chance(0.4):
        return names
    return [
        tradition.phrase(rng),
        "\n",
        *names,
        "\n",
        rng.one("", "1 ", "1"),
        tradition.site(rng),
        rng.one(" ", ", "),
        tradition.town(rng),
    ]


def references(tradition: Tradition, rng: Sampler) -> Draft:
    style = style_of(tradition, rng)
    entry, separator = _entries(tradition, rng, style, titles=0), _separator(tradition, style, rng).replace("\n", ", ")
    final, label = _conjunction(tradition, rng), rng.one("", "", "[{}] ", "{}. ", "{}) ")
    quotes = rng.one("{}", "{}", "{}", "«{}»", '"{}"')
    stop = rng.one(". ", ". ", ", ", ": ")
    if tradition.language.script in _EASTERN:
        quotes, stop = (
            rng.one("{}", "{}[J]", "《{}》", "「{}」", "『{}』"),
            rng.one(". ", ".", "，", "：", ", ", "．", " "),
        )
    year_first, title_first = rng.chance(0.5), rng.chance(0.12)

    def reference(number: int) -> Draft:
        authors = joined((entry() for _ in range(rng.one(1, 1, 2, 3, 4))), separator, final)
        authors.append(rng.pick(tradition.language.and_others) * rng.chance(0.2))
        year, title = rng.randint(1950, 2025), quotes.format(tradition.phrase(rng))
        source = rng.one(
            tradition.site(rng), tradition.phrase(rng)[:30], f"{tradition.town(rng)}: {tradition.site(rng)}"
        )
        pages = f"{rng.randint(1, 60)}({rng.randint(1, 12)}): {rng.randint(1, 400)}-{rng.randint(401, 900)}."
        if title_first:
            return [label.format(number), title, " / ", *authors, rng.one(" // ", ". – "), source, f", {year}."]
        dotted = stop.lstrip(".") if style.initials and style.last_first else stop
        after = (
            f" ({year}){stop}{title}{stop}{source}, {pages}"
            if year_first
            else f"{dotted}{title}{stop}{source}, {year}, {pages}"
        )
        return [label.format(number), *authors, after]

    return joined(map(reference, range(1, rng.one(2, 2, 3, 5))), "\n")


def sentence(tradition: Tradition, rng: Sampler) -> Draft:
    """A name or two among ordinary words, for the languages that have no labelled text."""
    style = replace(
        style_of(tradition, rng), last_first=tradition.language.surname_first == 1, link=tradition.language.gaps[0]
    )
    entry, gap = _entries(tradition, rng, style, titles=0.3), "" if tradition.language.script == "Han" else " "
    names = joined((entry() for _ in range(rng.one(1, 1, 2))), rng.pick(tradition.language.conjunctions))
    place = rng.one("", "", gap + tradition.town(rng))
    before, after = (
        rng.one(gap, gap, ", ").join(tradition.phrase(rng).lower() for _ in range(rng.randint(1, 2))) for _ in "ab"
    )
    cited = Printed(((tradition.romanised(rng).last.title(), "last"),))
    source: Draft = [gap + "(", cited, f"{rng.one(' ', ', ')}{rng.randint(1950, 2025)})"]
    return [
        (before.capitalize() + place + gap) * rng.chance(0.75),
        *names,
        gap + after,
        *source * rng.chance(0.15),
        ".",
    ]


def one_name(tradition: Tradition, rng: Sampler) -> Draft:
    """What ``parse`` is given."""
    style = style_of(tradition, rng)
    if rng.chance(0.7):
        style = replace(style, initials=None)
    if tradition.name == "Hungarian" and rng.chance(0.15):
        style = replace(style, last_first=False, link=" ")
    title, name, _ = _entries(tradition, rng, style, titles=0)()
    if tradition.language.script not in _EASTERN and tradition.name != "French" and rng.chance(0.15):
        title = rng.pick(tradition.language.titles)
    return [title, name]
