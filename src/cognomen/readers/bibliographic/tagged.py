"""Text in which each field starts a line with its tag."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence

from cognomen.identifiers import noted_pmid

Field = tuple[str, str]

_ODD_SPACE = re.compile("\0|(?<![ÃÅ])\xa0")  # after those, a no-break space is half of a damaged letter
_TAG_WITH_A_DASH = re.compile(r"^([A-Z][A-Z\d ]{2,3})[\u2010-\u2014](?= |$)")
_PUBMED = re.compile(r"pubmed|medline|^nlm$", re.IGNORECASE)


def lines_of(text: str) -> Iterator[str]:
    """The lines without their ends, and without what joining exports or pasting one through Word or a page leaves."""
    for line in io.StringIO(text, newline=None):
        yield _TAG_WITH_A_DASH.sub(r"\1-", _ODD_SPACE.sub(" ", line.lstrip("\ufeff"))).rstrip()


def tagged_fields(text: str, tag: re.Pattern[str], starts: str | None) -> Iterator[list[Field]]:
    """Yield each record's tags and values. A record begins at the tag ``starts`` or, without one, after a blank line.

    A line without a tag continues the field above.
    """
    fields: list[tuple[str, list[str]]] = []
    for line in lines_of(text):
        tagged = tag.match(line)
        is_boundary = (tagged and tagged[1] == starts) if starts else not line
        if fields and is_boundary:
            yield _joined(fields)
            fields = []
        if tagged:
            fields.append((tagged[1], [line[tagged.end() :]]))
        elif fields:
            fields[-1][1].append(line)
    if fields:
        yield _joined(fields)


def described(fields: Sequence[Field], tags: Mapping[str, str]) -> dict[str, str]:
    """For each of a record's attributes, the first value under the first of its ``tags`` that has any.

    A book's title is not its venue as well.
    """
    first = {tag: value for tag, value in reversed(fields) if value}
    values = {key: next((first[tag] for tag in own.split() if tag in first), "") for key, own in tags.items()}
    return values | {"venue": ""} if values.get("venue") == values.get("title") else values


def pmid_among(fields: Sequence[Field], accession: str, sources: str, notes: str) -> str:
    """The number under ``accession`` if one of the ``sources`` says that it is PubMed's, or else one in the notes."""
    stated = described(fields, {"number": accession})["number"]
    if stated and any(tag in sources.split() and _PUBMED.search(value) for tag, value in fields):
        return stated
    return noted_pmid("; ".join(value for tag, value in fields if tag in (accession, *notes.split())))


def _joined(fields: list[tuple[str, list[str]]]) -> list[Field]:
    return [(tag, " ".join(" ".join(lines).split())) for tag, lines in fields]
