"""A study group's members, compared with or put into an existing JATS article, PubMed record or deposit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cognomen.document import Document
from cognomen.errors import InputError, Notice, OptionError, Report
from cognomen.files import Upload
from cognomen.writers import Out, write_chunks
from cognomen.writers.doubted import reasons_by_name
from cognomen.writers.merge.articles import Article
from cognomen.writers.merge.changes import Tally, change
from cognomen.writers.merge.choosing import Catalogue, label
from cognomen.writers.merge.differences import Printed, compared
from cognomen.writers.merge.jats import jats_articles
from cognomen.writers.merge.pairing import paired
from cognomen.writers.merge.pubmed import deposited_articles, pubmed_articles
from cognomen.writers.merge.report import FORMATS, Compared, Difference, differences, report_chunks
from cognomen.writers.merge.source import Source
from cognomen.writers.options import Export
from cognomen.writers.people import people
from cognomen.writers.pubmed import UNNAMED_GROUP

_KINDS: tuple[Callable[[Source], Sequence[Article]], ...] = (jats_articles, pubmed_articles, deposited_articles)
_PLAIN = Export()

_Lists = dict[str, list[Printed]]  # by the group's name


@dataclass(frozen=True, slots=True)
class Merged:
    """The record with its members, of whom ``added`` are new, and a line that counts all the changes."""

    content: bytes
    added: int
    summary: str
    notices: tuple[Notice, ...]


def write_against(
    record: Upload, documents: Iterable[Document], out: Out, format: str, export: Export, report: Report
) -> None:
    """Write the record with the members in it or, to ``compare``, the differences in a format. Report what was done."""
    outcome: Merged | Compared
    if export.into:
        outcome = merge(record.content, documents, export, source=record.name)
        write_chunks([outcome.content], out)
    elif format in FORMATS:
        outcome = compare(record.content, documents, export, source=record.name)
        write_chunks(report_chunks(outcome, format, export), out, is_xlsx=format == "xlsx")
    else:
        raise OptionError(f"--compare writes no {format}; choose one of {', '.join(FORMATS)}")
    for notice in (*outcome.notices, Notice(outcome.summary, record.name)):
        report(notice)


def check_record(record: bytes, source: str) -> int:
    """Return how many articles the record has; if it is of no kind that takes members, raise what ``merge`` would."""
    return len(_articles(Source(record, source)))


def record_groups(record: bytes, source: str) -> list[str]:
    """Return the names of the record's group authors."""
    return list(dict.fromkeys(group.name for article in _articles(Source(record, source)) for group in article.groups))


def merge(record: bytes, documents: Iterable[Document], export: Export = _PLAIN, *, source: str) -> Merged:
    """Make the documents' names members of their groups in the record, and change nothing else in it.

    The documents must hold only members. ``source`` names the record in errors and notices. With ``export.replace``,
    a group of which any member is printed ends with exactly those.
    """
    file = Source(record, source)
    catalogue = Catalogue(_articles(file), source)
    printed, notices = _by_article(documents, catalogue, export, source)
    tally = Tally()
    for article, lists in printed.items():
        place = label(article) if len(catalogue.articles) > 1 else None
        try:
            change(article, compared(article, lists), tally, is_replacing=export.replace)
        except InputError as error:
            raise InputError(error.cause, source, place) from error
        notices += [Notice(cause, source, place) for cause in tally.remarks]
        tally.remarks.clear()
    return Merged(file.content(), tally.added, tally.summary, tuple(notices))


def compare(record: bytes, documents: Iterable[Document], export: Export = _PLAIN, *, source: str) -> Compared:
    """Return how the record's members differ from the documents' names, which must be only members."""
    catalogue = Catalogue(_articles(Source(record, source)), source)
    printed, notices = _by_article(documents, catalogue, export, source)
    if len(catalogue.articles) == 1:
        printed.setdefault(catalogue.articles[0], {})
    found: list[Difference] = []
    count = 0
    for article, lists in printed.items():
        found += differences(article, compared(article, lists))
        count += sum(map(len, lists.values()))
    return Compared(tuple(found), count, tuple(notices))


def _articles(file: Source) -> Sequence[Article]:
    for find in _KINDS:
        if articles := find(file):
            return articles
    raise InputError(
        f"its <{file.root.tag}> holds no JATS article with front matter, PubMed citation or deposited article; "
        "give one of those, or write a new file",
        file.name,
    )


def _by_article(
    documents: Iterable[Document], catalogue: Catalogue, export: Export, source: str
) -> tuple[dict[Article, _Lists], list[Notice]]:
    """The printed members of each article that has any. Those whom an earlier input has brought are left out."""
    printed: dict[Article, _Lists] = {}
    notices = []
    for document in (document for document in documents if document.names):
        article, remark = catalogue.article_for(document)
        notices += [Notice(remark, source)] if remark else []
        own: _Lists = {}
        for member in _printed(document, export):
            own.setdefault(member.person.group or UNNAMED_GROUP, []).append(member)
        for name, members in own.items():
            earlier = printed.setdefault(article, {}).setdefault(name, [])
            pairs = paired([one.person for one in members], [one.person for one in earlier])
            earlier += [one for place, one in enumerate(members) if not (place in pairs and pairs[place].is_sure)]
    return printed, notices


def _printed(document: Document, export: Export) -> Iterator[Printed]:
    persons = (one for one in people(document, replace(export, investigators=True)) if not one.is_organisation)
    for one, name, doubts in zip(persons, document.names, reasons_by_name(document), strict=True):
        yield Printed(one, document.id, name.start, name.end, document.page_at(name.start), doubts)
