"""Which mentions stand together in one reference or line."""

from cognomen.document import Document, Name
from cognomen.layout import layout_of

# A longer line is a paragraph, or a whole page that lost its line breaks; a title's length of text divides it.
_LONG_LINE = 600
_TITLE = 40


def passages(document: Document) -> list[list[Name]]:
    """Return the document's names, in order, grouped by the reference or else the line that they stand in."""
    found: list[list[Name]] = []
    for line in layout_of(document).lines:
        is_divided = line.kind != "reference" and line.end - line.start > _LONG_LINE
        for index in line.names:
            name = document.names[index]
            if index == line.names.start or (is_divided and name.start - found[-1][-1].end >= _TITLE):
                found.append([])
            found[-1].append(name)
    return found
