"""Which mentions stand together in one reference or line."""

from cognomen.document import Document, Name
from cognomen.layout import layout_of

# A longer line is a paragraph, or a whole page that lost its line breaks; a title's length of text divides it.
_LONG_LINE = 600
_TITLE = 40


def passages(document: Document) -> list[list[Name]]:
    """Return the document's names, in order, grouped by the reference or else the line that they stand in."""
    layout = layout_of(document)
    found: list[list[Name]] = []
    for line in layout.lines if document.names else ():
        entry = layout.entry_at(line.start) if line.kind == "reference" else None
        is_divided = not entry and line.end - line.start > _LONG_LINE
        for name in (document.names[index] for index in line.names):
            end = found[-1][-1].end if found else -1
            if end <= (entry or line).start or (is_divided and name.start - end >= _TITLE):
                found.append([])
            found[-1].append(name)
    return found
