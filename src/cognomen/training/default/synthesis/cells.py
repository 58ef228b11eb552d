"""What a spreadsheet's cell holds: a name, a few names, or a body."""

from dataclasses import replace

from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Draft, Sampler, joined
from cognomen.training.default.synthesis.marks import footnote_marks
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.mentions import mentions
from cognomen.training.default.synthesis.styles import any_style


def one_name(materials: Materials, rng: Sampler) -> Draft:
    """What ``parse`` is given."""
    style = any_style(rng, last_first=0.35, initials=0.2, comma=0.85)
    if style.last_first and style.initials is None and not style.capitals and rng.chance(0.7):
        style = replace(style, link=", ")  # with nothing around it, a name in this order mostly shows it
    if style.last_first and "," in style.link and style.initials is None and rng.chance(0.03):
        return [style.print(materials.people.with_cut_surname(rng), rng)]
    remarks = [f" ({rng.pick(phrases.ROLES)})", f" ({materials.site(rng)})", " et al.", footnote_marks(rng)()]
    if "," in style.link:  # as in a library's heading
        born, fuller = rng.randint(1700, 1990), " ".join(materials.people.anyone(rng).given)
        heading = f" ({fuller})" * rng.chance(0.4) + rng.one("", f", {born}-", f", {born}-{born + 70}")
        remarks += [heading + rng.one("", ".", ", author.", ", editor.", ", translator")] * 3
    return [*mentions(materials, rng, style, titles=0.15, degrees=0.2)(), rng.pick(remarks) * rng.chance(0.1)]


def body(materials: Materials, rng: Sampler) -> Draft:
    """An author that is no person, alone or beside people."""
    group = rng.one("The ", "", "") + materials.group(rng)
    name = rng.one(
        group, group, materials.product(rng), materials.product(rng), materials.company(rng), materials.site(rng)
    )
    if rng.chance(0.65):
        return [name]
    style = any_style(rng, last_first=0.4, initials=0.6, comma=0.5)
    separator = "; " if "," in style.link else rng.one(", ", ", ", "; ", " and ")
    mention = mentions(materials, rng, style, titles=0, degrees=0)
    people = joined((mention() for _ in range(rng.randint(1, 4))), separator)
    return [name, rng.one(": ", ": ", separator), *people] if rng.chance(0.6) else [*people, separator, name]
