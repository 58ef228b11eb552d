"""Names, towns, institutions and occupations in each language, from the Faker and Mimesis libraries."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from cognomen.extras import needs
from cognomen.names.scripts import script_of
from cognomen.training.default.synthesis.languages import LANGUAGES

_DRAWS = 3000


@dataclass(frozen=True)
class WordLists:
    """Common words are listed more often than rare ones, where a library knows how common they are."""

    given: list[str]
    surnames: list[str]
    towns: list[str]
    institutions: list[str]
    occupations: list[str]


@cache
def word_lists(language: str) -> WordLists:
    with needs("dev"):
        from faker import Faker
        from mimesis import Generic
        from mimesis.locales import Locale
    described, lists = LANGUAGES[language], WordLists([], [], [], [], [])

    def drawn(draw: Callable[[], str], count: int = _DRAWS) -> list[str]:
        # A locale that lacks a list answers in English.
        words = (draw().strip() for _ in range(count))
        return [word for word in words if word and (script_of(word[0]) == "Latin") == (described.script == "Latin")]

    for locale in described.faker:
        faker = Faker(locale)
        faker.seed_instance(0)
        if locale != "vi_VN":  # its few names are not divided as ours are
            lists.given.extend(drawn(faker.first_name))
            lists.surnames.extend(drawn(faker.last_name))
        lists.towns.extend(drawn(faker.city, _DRAWS // 10))
        lists.occupations.extend(drawn(faker.job, _DRAWS // 10))
    for locale in described.mimesis:
        generic = Generic(Locale(locale), seed=0)
        lists.given.extend(drawn(generic.person.first_name))
        lists.surnames.extend(drawn(generic.person.last_name))
        lists.towns.extend(drawn(generic.address.city, _DRAWS // 3))
        lists.institutions.extend(drawn(generic.person.university, _DRAWS // 3))
        lists.occupations.extend(drawn(generic.person.occupation, _DRAWS // 10))
    return lists
