"""A spreadsheet's shape, by what the model finds in it: which column has the names, and whether there is a header."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from cognomen.document import Column, Document
from cognomen.errors import Notice
from cognomen.files import Upload
from cognomen.finder import Finder
from cognomen.readers import Reading, columns_in
from cognomen.readers.rows import has_name_columns

_TRIED, _LONGEST_CELL = 20, 200  # cells of each column, and characters of each
_HARDLY_ANY = 0.2  # a share of a column's text, or of its cells
_A_NAME = 0.7  # the share of a title that is a name, if it is no title
_SHOWN = 3  # cells


@dataclass
class Offer:
    """A column to choose. ``share`` is how much of its text the model takes for names."""

    title: str
    samples: Sequence[str]
    share: float
    has_names: bool


@dataclass
class Shape:
    """``likely`` is the title of the column to read, or ``None`` if the sheet is better read as a text."""

    columns: list[Offer]
    header: bool
    likely: str | None


def shape_of(file: Upload, reading: Reading, finder: Finder, *, header: bool | None = None) -> Shape | None:
    """Return a spreadsheet's shape, or ``None`` for another file. Unless ``header`` says, a name in it refutes it."""
    columns = columns_in(file.content, file.name, replace(reading, header=header is not False))
    if not columns:
        return None
    offers = [_offer(column, finder) for column in columns]
    titles = [offer.title for offer in offers if offer.has_names or not offer.samples]
    if header is None and any(_is_a_name(title) for title in finder.pipe(titles)):
        return shape_of(file, reading, finder, header=False)
    # A column that is mostly empty, such as one of editors, counts for less.
    best, _ = max(zip(offers, columns, strict=True), key=lambda pair: round(pair[0].share, 1) * len(pair[1].sample))
    is_divided = has_name_columns([offer.title for offer in offers]) and not _has_whole_names(best, finder)
    return Shape(offers, header is not False, best.title if best.has_names and not is_divided else None)


def _has_whole_names(offer: Offer, finder: Finder) -> bool:
    return any(name.given and name.last for cell in finder.pipe(offer.samples) for name in cell.names)


def on_columns(cells: Sequence[Document]) -> Iterator[Notice]:
    """Yield a notice for each column, of cells that have their names, in which there are hardly any."""
    filled: dict[str, list[bool]] = defaultdict(list)
    for cell in cells:
        if cell.column and cell.text.strip():
            filled[cell.column.title].append(bool(cell.names))
    for title, has_names in filled.items():
        if fmean(has_names) < _HARDLY_ANY:
            count = f"{sum(has_names):,} of {len(has_names):,} cells have one"
            yield Notice(f"hardly any names in the column {title!r} ({count}); read the file again by another column")


def _offer(column: Column, finder: Finder) -> Offer:
    count = min(len(column.sample), _TRIED)
    cells = [column.sample[step * len(column.sample) // count][:_LONGEST_CELL] for step in range(count)]
    share = fmean(map(_share, finder.pipe(cells))) if cells else 0.0
    return Offer(column.title, [cell[:_LONGEST_CELL] for cell in column.sample[:_SHOWN]], share, share >= _HARDLY_ANY)


def _share(cell: Document) -> float:
    """The share of a cell's letters that lie in names, as far as the model is sure of those."""
    letters = sum(map(str.isalpha, cell.text))
    return sum(sum(map(str.isalpha, name.text)) * (name.confidence or 0.0) for name in cell.names) / (letters or 1)


def _is_a_name(title: Document) -> bool:
    return _share(title) >= _A_NAME and any(name.given and name.last for name in title.names)
