"""What is printed around the names of a list: footnote marks, identifiers, bullets and numbers."""

from collections.abc import Callable
from itertools import count

from cognomen.training.default.synthesis.draft import Sampler

_RAISED = str.maketrans("0123456789abcdefgh", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰ")
_BULLETS = (
    "• ", "- ", "o ", "o\t", "o ", "· ", "* ", "– ", "▪ ", "§ ", "\uf0b7 ", "> ", "{}. ", "{}) ", "({}) ", "[{}] ",
    "{} ", "{}\t", "{}.\t", "{}.", "AU  - ", "FAU - ", "IR  - ", "A1  - ", "%A ", "Name: ", "Author: ", "\\item ",
    "<li>", "| ", "x ",
)  # fmt: skip


def footnote_marks(rng: Sampler) -> Callable[[], str]:
    """Return a maker of what follows each name of one list: its affiliations' numbers or letters, and an ORCID mark."""
    highest, most = rng.one(4, 9, 30, 99, 400, 999, 2500, 9999), rng.one(1, 1, 2, 2, 3, 6)
    signs = rng.pick([None] * 7 + ["abcdefgh", "*†‡§¶‖#"])
    between = rng.one(",", ",", ",", ",", ", ", " ", "–", " , ", ";")
    form = rng.one(
        *["{}"] * 9, *[" {}"] * 4, "[{}]", " [{}]", " ({})", "({})", "^{}", "^{}^", "$^{{{}}}$", "<sup>{}</sup>", "{})"
    )
    raised = form in ("{}", " {}") and rng.chance(0.15)
    if signs and signs.isalpha() and form.startswith("{") and not raised:
        form = " " + form
    stars, share = rng.one(0, 0, 0.15), rng.one(1, 1, 1, 0.5)
    orcid, orcids = (
        rng.one("ID", "ID", " ID", " iD", " iD", "iD", " ORCID", " (ORCID {})", " https://orcid.org/{}", " {}"),
        rng.one(0, 0, 0, 0, 0.4, 1),
    )
    orcid_first, numbered = rng.chance(0.6), not orcids or rng.chance(0.7)

    def marks() -> str:
        chosen = sorted(rng.sample(range(len(signs) if signs else highest), min(rng.randint(1, most), highest)))
        text = between.join(signs[number] if signs else str(number + 1) for number in chosen)
        text = form.format(text.translate(_RAISED) if raised else text) * (numbered and rng.chance(share))
        identifier = orcid.format(f"0000-000{rng.randint(1, 3)}-{rng.randint(1000, 9999)}-{rng.randint(1000, 9999)}")
        identifier *= rng.chance(orcids)
        return (identifier + text if orcid_first else text + identifier) + rng.one(
            "*", "†", ",*", " *", "✉", "☯"
        ) * rng.chance(stars)

    return marks


def bullets(rng: Sampler) -> Callable[[], str]:
    """Return a maker of what opens each item of one list."""
    bullet, numbers = rng.pick(_BULLETS), count(rng.one(1, 1, rng.randint(1, 400)))
    return lambda: bullet.format(next(numbers))
