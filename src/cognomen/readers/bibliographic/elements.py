"""The text of a record's XML elements."""

from cognomen.readers.xml import Element


def texts_at(element: Element, path: str) -> list[str]:
    """The text of each element on the path that has any, with its inline markup set aside."""
    texts = (" ".join("".join(found.itertext()).split()) for found in element.iterfind(path))
    return [text for text in texts if text]


def text_at(element: Element, path: str) -> str:
    return next(iter(texts_at(element, path)), "")
