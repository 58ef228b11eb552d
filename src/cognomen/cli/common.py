"""Behaviour that several commands share."""

from collections.abc import Iterator
from itertools import chain, islice

import typer

from cognomen.document import Document
from cognomen.errors import Notice
from cognomen.terminal import complain


class Failures:
    """A command's report: prints each problem at once, so that the rest can be done, and fails at the end.

    A notice is printed once, however many documents have it, and is no failure.
    """

    def __init__(self) -> None:
        self.count = 0
        self._noticed: set[Notice] = set()

    def __call__(self, problem: object) -> None:
        if not isinstance(problem, Notice):
            self.count += 1
        elif problem in self._noticed:
            return
        else:
            self._noticed.add(problem)
        complain(problem)

    def unless_nothing_is_read(self, documents: Iterator[Document]) -> Iterator[Document]:
        """Return the documents, but end the command if every input fails, so that an earlier output stays."""
        first = list(islice(documents, 1))
        if not first:
            self.exit()
        return chain(first, documents)

    def exit(self) -> None:
        if self.count:
            raise typer.Exit(1)
