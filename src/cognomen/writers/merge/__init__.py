"""A study group's members, compared with or put into an existing JATS article, PubMed record or deposit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cognomen.document import Document
from cognomen.errors import InputError, Notice, OptionError
from cognomen.files import Upload
from cognomen.writers import Export, Out, write_chunks
from cognomen.writers.doubted import reasons_by_name
from cognomen.writers.merge.articles import Article
from cognomen.writers.merge.changes import Tally, change
from cognomen.writers.merge.choosing import Catalogue, label
from cognomen.writers.merge.differences import Printed, compared
from cognomen.writers.merge.jats import jats_articles
from cognomen.writers.merge.pairing import paired
from cognomen.writers.merge.pubmed import deposited_articles, pubmed_articles
from cognomen.writers.merge.report import FORMATS, Difference, differences, report_chunks, summary
from cognomen.writers.merge.source import Source
from cognomen.writers.people import people
from cognomen.writers.pubmed import UNNAMED_GROUP


class Record:
    """The user's XML file. One of no kind that takes members is refused.

    The documents that it is given must hold only members. The ``notices`` say what was done, and the last sums it up.
    """

    def __init__(self, file: Upload) -> None:
        self._source = source = Source(file.content, file.name)
        self.articles: Sequence[Article] = (
            jats_articles(source) or pubmed_articles(source) or deposited_articles(source)
        )
        if not self.articles:
            raise InputError(
                f"its <{source.root.tag}> holds no JATS article with front matter, PubMed citation or deposited "
                "article; give one of those, or write a new file",
                file.name,
            )
        self.groups = list(dict.fromkeys(group.name for article in self.articles for group in article.groups))
        self.notices: list[Notice] = []

    def merged(self, documents: Iterable[Document], export: Export) -> bytes:
        """Make the documents' names members of their groups, and change nothing else. Call it once.

        With ``export.replace``, a group of which any member is printed ends with exactly those.
        """
        tally = Tally()
        for article, lists in self._printed(documents, export).items():
            place = label(article) if len(self.articles) > 1 else None
            try:
                change(article, compared(article, lists), tally, is_replacing=export.replace)
            except InputError as error:
                raise InputError(error.cause, self._source.name, place) from error
            self.notices += [Notice(cause, self._source.name, place) for cause in tally.remarks]
            tally.remarks.clear()
        self.notices.append(Notice(tally.summary, self._source.name))
        return self._source.content()

    def differences(self, documents: Iterable[Document], export: Export) -> list[Difference]:
        """Return how the members differ from the documents' names, by article and kind."""
        printed = self._printed(documents, export)
        if len(self.articles) == 1:
            printed.setdefault(self.articles[0], {})
        found = [each for article, lists in printed.items() for each in differences(article, compared(article, lists))]
        count = sum(len(members) for lists in printed.values() for members in lists.values())
        self.notices.append(Notice(summary(found, count), self._source.name))
        return found

    def _printed(self, documents: Iterable[Document], export: Export) -> dict[Article, dict[str, list[Printed]]]:
        """Each article's printed members by their group's name, but for those whom an earlier input has brought."""
        catalogue = Catalogue(self.articles, self._source.name)
        printed: dict[Article, dict[str, list[Printed]]] = defaultdict(dict)
        for document in (document for document in documents if document.names):
            article, remark = catalogue.article_for(document)
            self.notices += [Notice(remark, self._source.name)] if remark else []
            for group, members in _by_group(document, export).items():
                earlier = printed[article].setdefault(group, [])
                pairs = paired([one.person for one in members], [one.person for one in earlier])
                earlier += [one for place, one in enumerate(members) if not (place in pairs and pairs[place].is_sure)]
        return printed


def write_against(file: Upload, documents: Iterable[Document], out: Out, format: str, export: Export) -> list[Notice]:
    """Write the record with the members in it or, to ``compare``, the differences in a format. Return the notices."""
    record = Record(file)
    if export.into:
        write_chunks([record.merged(documents, export)], out)
    elif format in FORMATS:
        write_chunks(
            report_chunks(record.differences(documents, export), format, export), out, is_xlsx=format == "xlsx"
        )
    else:
        raise OptionError(f"--compare writes no {format}; choose one of {', '.join(FORMATS)}")
    return record.notices


def _by_group(document: Document, export: Export) -> dict[str, list[Printed]]:
    groups = defaultdict(list)
    persons = (one for one in people(document, replace(export, investigators=True)) if not one.is_organisation)
    for one, name, doubts in zip(persons, document.names, reasons_by_name(document), strict=True):
        page = document.page_at(name.start)
        groups[one.group or UNNAMED_GROUP].append(Printed(one, document.id, page, name.start, name.end, doubts))
    return groups
