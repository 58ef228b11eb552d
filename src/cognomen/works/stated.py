"""The one work of a bibliographic record or a spreadsheet's row, which the source describes itself."""

from cognomen.document import Document, Work
from cognomen.readers.bibliographic.tables import work_in_row


def stated_works(document: Document) -> tuple[Work, ...]:
    """A cell that holds nobody, in a row that has no title, is no work."""
    stated = work_in_row(document.row) if document.row else document.record or {}
    title, year, venue, doi, pmid = (str(stated.get(key) or "") for key in ("title", "year", "venue", "doi", "pmid"))
    authors, editors = (
        tuple(index for index, name in enumerate(document.names) if (name.relation or "author") == relation)
        for relation in ("author", "editor")
    )
    if not (authors or editors or title):
        return ()
    number = int(year) if year.isdecimal() else None
    return (
        Work(0, len(document.text), title or None, number, venue or None, doi or None, authors, editors, pmid or None),
    )
