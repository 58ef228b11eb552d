"""Splitting input into items: the lines of JSON Lines, the responses of a web archive, or else the whole file.

The same file always gives the same items, by whose numbers a batch resumes. What cannot be read is an item too.
"""

import io
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from cognomen.errors import CognomenError, InputError
from cognomen.extras import needs
from cognomen.files import Upload
from cognomen.readers.detection import detect
from cognomen.readers.items import Content, Item, Unreadable, WholeFile
from cognomen.readers.jsonl import lines
from cognomen.readers.limits import Limits
from cognomen.readers.sources import open_input, source_name
from cognomen.readers.streams import Opened

_STREAMED = ("jsonl", "warc")


def items_in(source: str | Path | Upload, limits: Limits) -> Iterator[Item]:
    """Lazily yield an input's items. The limits apply to each item, and to an upload as a whole too."""
    try:
        with open_input(source) as file:
            if detect(file.head, file.name) not in _STREAMED:
                yield Content(file.name, {}, file.whole(limits))
            elif isinstance(source, Upload):
                yield from _streamed(Opened(io.BytesIO(file.whole(limits)), file.name), limits)
            else:
                yield from _streamed(file, limits)
    except CognomenError as error:
        yield Unreadable(source_name(source), {}, error.cause)


def split(path: str, limits: Limits) -> Iterator[tuple[Item, int]]:
    """Like :func:`items_in`, but leave a whole file to whoever reads it, and say how many bytes each item is in."""
    with ExitStack() as stack:
        file, size = None, 0
        with suppress(OSError, InputError):  # whoever reads it will say why
            size = Path(path).stat().st_size
            if Path(path).is_file():  # opening a pipe could wait for ever
                file = stack.enter_context(open_input(path))
        if file and detect(file.head, path) in _STREAMED:
            yield from ((item, file.position) for item in _streamed(file, limits))
        else:
            yield WholeFile(path, {}), size


def _streamed(file: Opened, limits: Limits) -> Iterator[Item]:
    if detect(file.head, file.name) == "warc":
        with needs("cluster"):
            from cognomen.readers.warc import responses
        items = responses(file.stream(), file.name, limits)
    else:
        items = lines(file.stream(), file.head, file.name, limits)
    cause = None
    try:
        yield from items
    except InputError as error:
        cause = error.cause
    except ValueError:  # from warcio, for headers that make no sense
        cause = "a damaged record, after which nothing can be read; fetch the file again"
    if cause := file.damage or cause:
        yield Unreadable(file.name, {}, cause)
