"""A document's people, its owner and who is named with whom, worked out together."""

from dataclasses import dataclass

from cognomen.document import Document
from cognomen.people.linking import Person, link
from cognomen.people.owner import page_owner
from cognomen.people.passages import passages


@dataclass(frozen=True)
class Summary:
    document: Document
    people: list[Person]
    owner: Person | None

    def named_together(self) -> list[list[int]]:
        """For each reference or line, the indices into ``people`` of those that it names, each once."""
        index_of = {name.start: index for index, person in enumerate(self.people) for name in person.mentions}
        return [sorted({index_of[name.start] for name in names}) for names in passages(self.document)]


def summarise(document: Document) -> Summary:
    people = link(document)
    return Summary(document, people, page_owner(document, people))
