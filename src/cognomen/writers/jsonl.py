"""The corpus format: a line of JSON for each document."""

from collections.abc import Iterable, Iterator

from cognomen.document import Document
from cognomen.records import to_line, to_record
from cognomen.writers import Export


def jsonl(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    for document in documents:
        record = to_record(document, affiliations=options.affiliations)
        if options.fix_case:
            from cognomen.writers.people import person

            for name, written in zip(document.names, record["names"], strict=True):
                one = person(name, options)
                written |= {part: getattr(one, part) for part in ("first", "middle", "last", "suffix") if written[part]}
        yield to_line(record)
