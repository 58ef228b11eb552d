"""What merging needs to know of an article, whatever the kind of file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol
from xml.etree.ElementTree import Element as Node

from anyascii import anyascii

from cognomen.writers.people import Person

Detail = Literal["affiliation", "orcid", "role"]


class Member(NamedTuple):
    """Someone whom the file already lists."""

    person: Person
    node: Node


@dataclass(eq=False)
class Group:
    """A group that the file names. ``author`` is its element among the authors, if it is one."""

    name: str
    author: Node | None
    members: list[Member] = field(default_factory=list)


class Article(Protocol):
    """``identifiers`` are its DOI, PMID and the like. ``ungrouped`` are members whom the file ties to no group.

    ``details`` are those that its format has a place for, and ``lacks`` those that its DTD is too old for.
    """

    title: str
    identifiers: list[str]
    groups: list[Group]
    ungrouped: list[Member]
    details: tuple[Detail, ...]
    lacks: tuple[Detail, ...]

    def insert(self, member: Member, people: Sequence[Person], *, before: bool) -> None:
        """Put new members beside one, marked as that one is."""

    def add(self, additions: Sequence[tuple[Group, Sequence[Person]]]) -> None:
        """Give their first members to groups, and add each that has no ``author``. Call it once."""

    def rename(self, member: Member, one: Person) -> None:
        """Give a member this person's name, and keep their other markup."""

    def amend(self, member: Member, one: Person, details: Sequence[Detail]) -> None:
        """Give a member these details of the person, in place of any that they have."""

    def finish(self, removed: Sequence[Member]) -> list[Member]:
        """Take members out, with what they leave empty. Return those who must stay, as the file refers to them."""


def words(text: str) -> list[str]:
    """In plain lower-case letters and digits."""
    return re.findall("[a-z0-9]+", anyascii(text).lower().replace("'", ""))
