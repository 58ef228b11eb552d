"""Made-up cards of a laboratory's members, and the tops of their own pages."""

from cognomen.affiliations.phrases import DEGREES, ROLE
from cognomen.layout import Range
from cognomen.training.affiliations import wording
from cognomen.training.affiliations.labels import Labelled
from cognomen.training.affiliations.writing import Writing


class Cards(Writing):
    """Cards of one pattern, under headings. A card alone is how the tagger sees one that the markup sets apart."""

    def write(self) -> Labelled:
        opening = self._pick(["N", "N", "N", "N", "N, R", "N (R)", "N – R", "R\nN"])
        fields = self._sampler.sample(wording.CARD_REMARKS, self._pick([0, 1, 2, 3, 4]))
        fields += self._sampler.sample(wording.CARD_PLACES, self._pick([0, 0, 1]))
        self._sampler.shuffle(fields)
        if opening == "N" and self._happens(0.85):
            fields.insert(0, self._pick(wording.CARD_ROLES))
        is_alone, between = self._happens(0.5), self._pick(["\n", "\n", "\n\n"])
        for _ in range(1 if is_alone else self._sampler.randint(1, 3)):
            heading = None if is_alone and self._happens(0.8) else self._heading()
            people = []
            for _ in range(1 if is_alone else self._sampler.randint(1, 4)):
                people.append(self._card(opening, [field for field in fields if self._happens(0.9)]))
                self._text += between
            for person in people:
                self._ranges[person].setdefault(ROLE, []).extend(filter(None, [heading]))
        return self._labelled()

    def _heading(self) -> Range | None:
        is_role = self._happens(0.7)
        span = self._add(self._pick(wording.GROUPS_OF_MEMBERS if is_role else wording.PAGE_HEADINGS))
        self._text += "\n"
        return span if is_role else None

    def _card(self, opening: str, fields: list[str]) -> int:
        """Return the index of the card's person."""
        person = len(self._names)
        found = self._sentence(opening, self._position())
        if opening == "N" and self._happens(0.15):
            self._text += ", "
            found.append((DEGREES, self._add(self._pick(["PhD", "Ph.D.", "MD", "MSc", "M.S."]))))
        for field in fields:
            self._text += "\n"
            found += self._sentence(field, self._position())
        for tag, span in found:
            self._ranges[person].setdefault(tag, []).append(span)
        return person

    def _position(self) -> str:
        return self._case(self._pick(wording.POSITIONS)) if self._happens(0.7) else self._post()
