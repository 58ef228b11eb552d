"""A document's people, its owner and who is named with whom, worked out together."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from cognomen.document import Document
from cognomen.people.linking import Person, link
from cognomen.people.owner import owner
from cognomen.people.passages import passages


@dataclass(frozen=True)
class Census:
    document: Document
    people: list[Person]
    owner: Person | None

    def companies(self) -> list[list[int]]:
        """For each reference or line, the indices into ``people`` of those that it names, each once."""
        index_of = {name.start: index for index, person in enumerate(self.people) for name in person.mentions}
        return [sorted({index_of[name.start] for name in names}) for names in passages(self.document)]


def census(document: Document) -> Census:
    people = link(document)
    return Census(document, people, owner(document, people))


def ties(companies: list[list[int]]) -> Counter[tuple[int, int]]:
    """In how many of the companies each pair of people stands together."""
    return Counter(pair for company in companies for pair in combinations(company, 2))
