"""Made-up cards of a laboratory's members, and the tops of their own pages."""

from cognomen.training.affiliations import wording
from cognomen.training.affiliations.labels import Labelled
from cognomen.training.affiliations.writing import Writing


class Cards(Writing):
    """Cards of one pattern, under headings. A card alone is how the tagger sees one that the markup sets apart."""

    def write(self) -> Labelled:
        opening = self._draw(wording.CARD_OPENING)
        forms = [wording.CARD_REMARK] * self._sampler.randint(0, 4) + [wording.CARD_PLACE] * self._happens(0.33)
        self._sampler.shuffle(forms)
        if opening == "$name":
            forms = [wording.CARD_ROLE] * self._happens(0.85) + forms
            opening += ", $degrees" * self._happens(0.15)
        fields = list(map(self._draw, forms))
        is_alone, between = self._happens(0.5), self._pick(["\n", "\n", "\n\n"])
        for _ in range(1 if is_alone else self._sampler.randint(1, 3)):
            is_headed = not is_alone or self._happens(0.2)
            heading = self._write(f"<$positions|$positions|{wording.PAGE_HEADING}>\n") if is_headed else []
            for _ in range(1 if is_alone else self._sampler.randint(1, 4)):
                person = len(self._names)  # any later name on the card is an adviser's
                found = self._write("\n".join([opening, *(each for each in fields if self._happens(0.9))]) + between)
                self._owned[person] += heading + found
        return self._labelled()
