"""The way from inputs to finished documents: read, find, and then the steps that were asked for, in their order.

A step is a function from ``Document`` to ``Document``. Its code and its model are loaded only if it is taken.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from cognomen.document import Document, Order
from cognomen.errors import ModelError, Notice, OptionError, Report
from cognomen.files import Upload
from cognomen.finder import Finder, load
from cognomen.inputs import read_inputs
from cognomen.models.bundle import DATA, open_bundle
from cognomen.readers import Reading

Step = Callable[[Document], Document]

_BUNDLES = {"affiliations": "affiliations", "works": "works", "roster": "rosters", "investigators": "locator"}
_NO_LIST = "no investigator list found; to get every name, leave out --investigators"


@dataclass(frozen=True, kw_only=True)
class Search:
    """Which names are wanted, and what is to be known of each.

    With ``one_record``, the documents are an article and its supplements, and become one.
    """

    order: Order | None = None
    min_confidence: float = 0.0
    affiliations: bool = False
    works: bool = False
    roster: bool = False
    investigators: bool = False
    group: str | None = None
    unique: bool = False
    marked_only: bool = False
    one_record: bool = False

    def check(self) -> None:
        """Raise ``OptionError`` for an option that would be passed over."""
        for option in ("group", "unique", "marked_only", "one_record"):
            if getattr(self, option) and not self.investigators:
                raise OptionError(f"--{option.replace('_', '-')} is about a study group's members; add --investigators")
        if self.works and self.investigators:
            raise OptionError("--investigators leaves out the authors that --works needs; ask for one at a time")
        if self.roster and self.investigators:
            raise OptionError("--roster reads a laboratory's page and --investigators an article; ask for one")

    def fingerprints(self) -> dict[str, str]:
        """Return, by its option, the fingerprint of the model of each step that is taken."""
        bundles = {option: DATA / folder for option, folder in _BUNDLES.items() if getattr(self, option)}
        return {option: open_bundle(folder).fingerprint for option, folder in bundles.items()}

    def over(self, documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Lazily yield each document with the wanted names, and with notices on them."""
        return self.finished(self.named(documents, finder), finder)

    def named(self, documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Lazily yield each document with all its names."""
        return finder.pipe(replace(document, order=self.order) if self.order else document for document in documents)

    def finished(self, named: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Take the steps, on documents that have their names."""
        self.check()
        supplements: list[Document] = []
        if self.one_record:
            documents = list(named)
            named = documents[:1]
            supplements = list(Search(affiliations=self.affiliations).finished(documents[1:], finder))
        steps = list(self._steps(finder, supplements))
        return (reduce(lambda document, step: step(document), steps, document) for document in named)

    def _steps(self, finder: Finder, supplements: list[Document]) -> Iterator[Step]:
        """Those that leave out names come last, since every name is evidence for the others."""
        if self.affiliations:
            from cognomen.affiliations import affiliations

            yield affiliations
        if self.works:
            from cognomen.works import find_works

            yield find_works
        if self.roster:
            from cognomen.rosters import find_roster

            yield find_roster
        if self.investigators:
            yield partial(self._members, finder, supplements)
        if self.min_confidence:
            yield lambda document: document.keeping(
                lambda name: name.confidence is None or name.confidence >= self.min_confidence
            )

    def _members(self, finder: Finder, supplements: list[Document], document: Document) -> Document:
        from cognomen.investigators import investigators

        document = investigators(
            document, *supplements, group=self.group, unique=self.unique, marked_only=self.marked_only, finder=finder
        )
        # Most rows and bibliographic records have no investigators, so ``run`` says it once for all of those.
        return document if document.names or document.kind != "page" else document.noting(_NO_LIST)


def run(
    inputs: Iterable[str | Upload],
    reading: Reading,
    search: Search,
    finder: Finder,
    report: Report,
    *,
    keep_names: bool = False,
) -> Iterator[Document]:
    """Lazily yield the inputs' finished documents. Their notices are reported, and stay on them too.

    The names in a batch's folder are not found again; with ``keep_names``, nor are those that any input lists.
    """
    has_members = has_records = False
    read = read_inputs(inputs, reading, report, keep_names=keep_names)
    for document in search.finished(_named(read, search, finder), finder):
        has_members, has_records = has_members or bool(document.names), has_records or document.kind != "page"
        for notice in document.notices:
            report(notice)
        yield document
    if search.investigators and has_records and not has_members:
        report(Notice(_NO_LIST))


def load_with_parts(model: Path | None) -> Finder:
    """Return a finder for work that needs first and last names."""
    finder = load(model)
    if not finder.has_parts:
        raise ModelError("finds names but does not parse them; use a model that was trained with FML", model)
    return finder


def _named(read: Iterable[tuple[Document, bool]], search: Search, finder: Finder) -> Iterator[Document]:
    for is_named, pairs in groupby(read, itemgetter(1)):
        documents = (document for document, _ in pairs)
        yield from documents if is_named else search.named(documents, finder)
