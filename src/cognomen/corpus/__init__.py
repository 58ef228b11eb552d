"""Labelled data, checked as it is read: JSON Lines, CoNLL columns, JATS or TEI markup, or an annotation store."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.progress import say
from cognomen.readers.decoding import decode
from cognomen.readers.items import Content, Line, Unreadable
from cognomen.readers.jsonl import json_values
from cognomen.readers.limits import Limits
from cognomen.readers.sources import source_name
from cognomen.readers.splitting import items_in
from cognomen.records import from_record

OnGuess = Callable[[Notice | None], None]

# A CoNLL file may open with the token "<", "{" or "[", but a space and a tag then follow it.
_XML = re.compile(r"\s*<[?!\w]")
_JSON = re.compile(r"\s*[{\[](?![ \t]+[\w(-])")


def read_labelled(path: str | Path, *, texts: Mapping[str, str] | None = None) -> list[Document]:
    """Return the labelled documents in a file. ``texts`` supplies, by id, the text of records that have none."""
    return [document for _, document in locate_labelled(path, texts=texts)]


def locate_labelled(path: str | Path, *, texts: Mapping[str, str] | None = None) -> Iterator[tuple[str, Document]]:
    """Yield each labelled document with its place, "file, line N", for messages. Content decides the format."""
    if Path(path).is_dir():
        from cognomen.corpus.store_format import locate_reviewed

        yield from locate_reviewed(Path(path))
        return

    @cache
    def tell(guess: Notice | None) -> None:
        """Once for the file; the commands that read labels have no --encoding."""
        if guess:
            say(f"{source_name(path)}: not Unicode, so its encoding was guessed; save it as UTF-8")

    for item in items_in(path, Limits()):
        try:
            if isinstance(item, Unreadable):
                raise item.error(item.cause)
            if isinstance(item, Line):
                yield from _line(item, texts, tell)
            elif isinstance(item, Content):
                yield from _whole(item, tell)
            else:
                raise item.error("a web archive holds no labels; give labelled JSON Lines, CoNLL, JATS or TEI")
        except InputError as error:
            if error.source:
                raise
            raise item.error(error.cause) from error
        except ValueError as error:
            raise item.error(str(error)) from error


def _line(line: Line, texts: Mapping[str, str] | None, tell: OnGuess) -> Iterator[tuple[str, Document]]:
    for record, guess in json_values(line):
        tell(guess)
        if texts is not None and isinstance(record, dict) and "text" not in record:
            if str(record.get("id")) not in texts:
                continue
            record["text"] = texts[str(record["id"])]
        yield f"{line.file}, {line.where}", from_record(record, default_id=f"{line.file}#{line.place['line']}")


def _whole(file: Content, tell: OnGuess) -> Iterator[tuple[str, Document]]:
    text, guess = decode(file.content, markup=True)
    tell(guess)
    if _JSON.match(text):
        raise file.error("broken JSON Lines, or a JSON array; put one whole object on each line")
    if _XML.match(text):
        from cognomen.corpus.markup import marked_up_documents

        yield from marked_up_documents(file.content, file.file)
    elif text.strip():
        from cognomen.corpus.conll import conll_documents

        yield from conll_documents(re.split(r"\r\n?|\n", text), file.file)
