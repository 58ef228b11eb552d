"""MEDLINE text (.nbib): a record for each document that has names."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from cognomen.document import Document
from cognomen.names import nlm
from cognomen.writers.exports import Options, by_group, one_line, people


def medline(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    """Where there are several documents, each record closes with its source."""
    full, short = ("FIR", "IR") if options.investigators else ("FAU", "AU")
    rest = iter(documents)
    opening = list(islice(rest, 2))
    for number, document in enumerate(document for document in chain(opening, rest) if document.names):
        fields = []
        for group, members in by_group(people(document, options)):
            if group and ("CN", group) not in fields:
                fields.append(("CN", group))
            for one in members:
                fore_name, suffix = nlm.fore_name(one.given), nlm.suffix(one.suffix)
                fields.append((full, f"{one.last}{',' if fore_name else ''} {fore_name} {suffix}"))
                fields.append((short, f"{one.last} {nlm.initials(fore_name)} {suffix}"))
        if len(opening) > 1 and one_line(document.id):
            fields.append(("SO", document.id))
        yield ("\n" * (number > 0) + "".join(f"{tag:4}- {one_line(value)}\n" for tag, value in fields)).encode()
