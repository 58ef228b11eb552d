"""What merging needs to know of an article, whatever the kind of file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element as Node

from cognomen.writers.exports import Person


class Member(NamedTuple):
    """Someone whom the file already lists."""

    last: str
    given: str
    node: Node


@dataclass(eq=False)
class Group:
    """A group that the file names. ``author`` is its element among the authors, if it is one."""

    name: str
    author: Node | None
    members: list[Member] = field(default_factory=list)


class Article(Protocol):
    """``identifiers`` are its DOI, PMID and the like. ``ungrouped`` are members whom the file ties to no group.

    ``lacks`` are those of ``DETAILS`` that the file's DTD is too old for.
    """

    title: str
    identifiers: list[str]
    groups: list[Group]
    ungrouped: list[Member]
    lacks: tuple[str, ...]

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        """Insert each group's new members, and the group itself if it has no ``author``. Call it once."""
