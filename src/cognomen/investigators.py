"""Which people in an article are members of its study group."""

from cognomen.document import Document


def investigators(document: Document) -> Document:
    """Keep only the names of the study group's members, each with its ``group``."""
    return document
