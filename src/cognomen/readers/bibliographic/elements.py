"""The text of a record's XML elements."""

from cognomen.readers.rows import label_key
from cognomen.readers.xml import Element, local_name


def texts_at(element: Element, path: str) -> list[str]:
    """The text of each element on the path that has any, with its inline markup set aside."""
    texts = (" ".join("".join(found.itertext()).split()) for found in element.iterfind(path))
    return [text for text in texts if text]


def text_at(element: Element, *paths: str) -> str:
    """The first text on the first of the paths that has any."""
    return next((text for path in paths for text in texts_at(element, path)), "")


def key_of(element: Element) -> str:
    """The tag without its namespace, case or punctuation."""
    return label_key(local_name(element))


def harvested_id(record: Element) -> str:
    """The identifier that an OAI-PMH harvest gives the record, if it is in one."""
    identifiers = (text_at(wrapper, "{*}header/{*}identifier") for wrapper in record.iterancestors("{*}record"))
    return next(filter(None, identifiers), "")
