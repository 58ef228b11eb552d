"""A person as a list or a sentence mentions them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from cognomen.names.titles import DEGREES
from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Draft, Printed, Sampler, joined
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.people import Person
from cognomen.training.default.synthesis.styles import Style, any_style

_SLOT = re.compile(r"\{(\w+)\}")


def lone(person: Person, rng: Sampler, *, surname: bool = False) -> Printed:
    """A mononym, or a surname whose given name was left out. Exports file either as a last name."""
    return Printed(((person.last if surname or rng.chance(0.7) else max(*person.given, person.last, key=len), "last"),))


def degree(rng: Sampler) -> str:
    """A common degree, a listed one, or one of the many that no list has."""
    if rng.chance(0.04):
        return rng.pick("FFMCD") + "".join(rng.choices("ABCCFGHMNPPRRSST", k=rng.randint(3, 5)))
    return rng.pick(rng.one(phrases.COMMON_DEGREES, phrases.COMMON_DEGREES, DEGREES))


def work_title(materials: Materials, rng: Sampler) -> Draft:
    """The title of a work, which now and then is about someone."""
    if rng.chance(0.85):
        return [materials.article_title(rng)]
    topic = rng.one(str.title, str.title, str.capitalize)(materials.topic(rng))
    before, after = rng.pick(phrases.ABOUT_SOMEONE).replace("{topic}", topic).split("{n}")
    person = materials.famous(rng)
    return [before, rng.one(*[Style().print(person, rng)] * 3, *[Printed(((person.last, "last"),))] * 2), after]


def mentions(materials: Materials, rng: Sampler, style: Style, *, titles: float, degrees: float) -> Callable[[], Draft]:
    """Return a maker of one list's entries: a name, perhaps with a title before it and degrees behind."""
    crowd = materials.people.crowd(rng)
    titled, graduated = (rng.one(1, 1, 0.5, 0.2) * rng.chance(share) for share in (titles, degrees))
    usual_title, usual_degree = rng.pick(phrases.TITLES), degree(rng)
    before_degree, between_degrees = rng.one(", ", ", ", " "), rng.one(", ", ", ", " ")
    title_inside = style.last_first and "," in style.link and rng.chance(0.5)
    strays = rng.one(0, 0, 0.04)
    surnames_only = rng.chance(0.08 if titled == 1 else 0.01)

    def printed(person: Person) -> Printed:
        if surnames_only or rng.chance(strays / 2):
            return lone(person, rng, surname=surnames_only)
        if rng.chance(strays) and style.link:
            return replace(style, initials=rng.one(None, ".", "")).print(person, rng)
        if rng.chance(strays) and style.link == " " and not style.last_first and style.initials is None:
            return replace(style, last_first=True, link=", ").print(person._replace(given=person.given[:1]), rng)
        return style.print(person, rng)

    def mention() -> Draft:
        name = printed(crowd(rng))
        draft: Draft = [name]
        if rng.chance(titled):
            title = rng.one(usual_title, rng.pick(phrases.TITLES)) + " "
            inside = Printed((*name.pieces[:2], (title, None), *name.pieces[2:]))
            draft = [inside] if title_inside and len(name.pieces) > 2 else [title, name]
        if rng.chance(graduated):
            first, more = rng.one(usual_degree, degree(rng)), [degree(rng) for _ in range(rng.one(0, 0, 1, 2))]
            # Without a comma, these would be initials ("Roe, Ida J.D.") or a surname ("ANA GIL MAS").
            is_unclear = len(first.replace(".", "")) <= (3 if style.capitals else 2 * style.last_first)
            draft.append((", " if is_unclear else before_degree) + between_degrees.join([first, *more]))
        return draft

    return mention


def sentence_maker(materials: Materials, rng: Sampler, owner: Person) -> Callable[[Sequence[str]], Draft]:
    """Return what fills in one of the given templates, in a text that is mostly about ``owner``."""
    mention = mentions(materials, rng, any_style(rng, last_first=0, initials=0.15), titles=0.3, degrees=0.05)

    def in_full(person: Person) -> Draft:
        return [Style().print(person, rng)]

    def slot(kind: str) -> Draft:
        person = rng.one(owner, owner, materials.people.anyone(rng), materials.famous(rng))
        dot = rng.one(".", "")
        makers: dict[str, Callable[[], Draft]] = {
            "n": lambda: rng.one(*[mention()] * 5, *[in_full(owner)] * 2, in_full(materials.people.deceptive(rng))),
            "l": lambda: [Printed(((person.last, "last"),))],
            "g": lambda: [Printed(((max(person.given, key=len), "first"),))],
            "own": lambda: [Printed(((max(owner.given, key=len), "first"),))],
            "people": lambda: joined((mention() for _ in range(rng.randint(1, 4))), ", ", " and "),
            "initials": lambda: ["".join(word[0].upper() + dot for word in (*person.given, person.last))],
            "eponym": lambda: [materials.named_after(rng.pick(phrases.EPONYMS), rng)],
            "method": lambda: [materials.named_after(rng.pick(phrases.METHODS), rng)],
            "post": lambda: [materials.post(rng)],
            "topic": lambda: [rng.one(str.lower, str.title)(materials.topic(rng))],
            "position": lambda: [rng.pick(phrases.POSITIONS)],
            "workplace": lambda: [rng.pick(phrases.WORKPLACES)],
            "verb": lambda: [rng.pick(phrases.VERBS)],
            "title": lambda: [rng.pick(phrases.TITLES)],
            "year": lambda: [str(rng.randint(1950, 2025))],
            "number": lambda: [str(rng.randint(1, 999))],
        }
        return makers[kind]() if kind in makers else [getattr(materials, kind)(rng)]

    def sentence(templates: Sequence[str]) -> Draft:
        pieces = _SLOT.split(rng.pick(templates))
        return [item for number, piece in enumerate(pieces) for item in (slot(piece) if number % 2 else [piece])]

    return sentence


def sentences(materials: Materials, rng: Sampler) -> Draft:
    """Thanks, biography and citations in running text, among things that are only named after people."""
    sentence = sentence_maker(materials, rng, materials.people.anyone(rng))
    kinds = (rng.one(phrases.SENTENCES, phrases.SENTENCES, phrases.DISCLOSURES) for _ in range(rng.randint(1, 4)))
    return joined(map(sentence, kinds), rng.one(" ", " ", "\n"))
