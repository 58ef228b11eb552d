"""Where in an article each paragraph stands."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from cognomen.investigators import wording
from cognomen.investigators.paragraphs import Paragraph

_PROSE_OF_AN_ARTICLE = 2000  # characters
_LONGEST_TITLE = 7  # words


class Outline:
    """``titles`` has for each paragraph the standard section that it opens, and ``sections`` the one that it is in.

    A text that is no article, such as a pasted list, has no "front".
    """

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self.paragraphs = paragraphs
        self.titles = [wording.section(paragraph.text) for paragraph in paragraphs]
        self._prose_above = [0, *accumulate(len(p.text) if p.is_prose else 0 for p in paragraphs)]
        self._has_byline = any(paragraph.kind == "byline" for paragraph in paragraphs)
        self.is_article = self._has_byline or self.prose() >= _PROSE_OF_AN_ARTICLE or "body" in self.titles
        self.sections = list(self._sections())

    def prose(self, start: int = 0, end: int = -1) -> int:
        """How many characters of prose a range of paragraphs has."""
        return max(0, self._prose_above[end] - self._prose_above[start])

    def _sections(self) -> Iterator[str]:
        """Any heading ends a statement, and a label such as "Funding:" holds for its own line alone."""
        current = lasting = "front" if self.is_article else "none"
        for paragraph, title in zip(self.paragraphs, self.titles, strict=True):
            is_heading = paragraph.kind == "heading" or (title and len(paragraph.text.split()) <= _LONGEST_TITLE)
            if title in ("statement", "contributions"):
                current = title if is_heading else current
                yield title
                continue
            if title:
                current = lasting = title
            elif lasting == "front" and (paragraph.is_prose or (is_heading and self._has_byline)):
                current = lasting = "body"
            elif is_heading:
                current = lasting = "after references" if lasting == "references" else lasting
            yield current
