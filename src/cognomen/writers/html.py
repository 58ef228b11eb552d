"""The text with given names red and last names blue, as in the investigator paper, and told apart by type too."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from cognomen.document import Document, Name
from cognomen.writers import Export
from cognomen.writers.people import DETAILS, one_line, person
from cognomen.writers.table import name_columns, name_count, work_columns

_OPENING = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Names</title>
<style>
body { font: 1rem/1.7 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem;
       color: #222; background: #fff }
h2 { font-size: 1.1rem; margin: 2rem 0 .5rem; border-bottom: 1px solid #ccc; overflow-wrap: anywhere }
h2 small { font-weight: normal; color: #555 }
.text { white-space: pre-wrap; overflow-wrap: anywhere }
.name { background: #f1f1ec; border-radius: .2em; text-underline-offset: .2em }
.given, .key .red { color: #c00000; font-style: italic; text-decoration: underline dotted }
.last, .key .blue { color: #0037c0; font-weight: bold; text-decoration: underline solid }
table { margin-top: 1rem; border-collapse: collapse; line-height: 1.4 }
th, td { padding: .3rem 1rem .3rem 0; border-top: 1px solid #ddd; text-align: left; vertical-align: top }
</style>
<p class="key">Key: <span class="red">given names</span> <span class="blue">last name</span></p>
"""
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CLASSES = {"first": "given first", "middle": "given middle"}


def html(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    """With ``investigators``, only the lines from the first member to the last are shown."""
    yield _OPENING.encode()
    for document in documents:
        text, names = document.text, document.names
        position, end = 0, len(text)
        if options.investigators and names:
            position = text.rfind("\n", 0, names[0].start) + 1
            end = line_end if (line_end := text.find("\n", names[-1].end)) >= 0 else end
        pieces = []
        for name in names:
            pieces += [_escaped(text[position : name.start]), _marked(name, text)]
            position = name.end
        pieces.append(_escaped(text[position:end]))
        groups = dict.fromkeys(name.group for name in names if name.group)
        summary = ", ".join([name_count(document), *groups])
        title = f"<h2>{escape(one_line(document.id) or 'text')} <small>{escape(one_line(summary))}</small></h2>"
        yield f'{title}\n<div class="text">{"".join(pieces)}</div>\n{_details(document, options)}'.encode()
        if options.works and document.works:
            columns = {title: cells for title, cells in work_columns(document).items() if any(cells)}
            yield _table(columns, zip(*columns.values(), strict=True)).encode()
    yield b"</html>\n"


def _details(document: Document, options: Export) -> str:
    """A table of the names that have a detail, a position or a doubt, if any has."""
    further = name_columns(document, options)
    persons = [person(name, options) for name in document.names] if further or options.affiliations else []
    columns = {key: [getattr(one, key) for one in persons] for key in DETAILS if options.affiliations} | further
    rows = zip((one.printed for one in persons), *columns.values(), strict=True)
    return _table(["name", *columns], (row for row in rows if any(row[1:])))


def _table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = "".join(_row("td", row) for row in rows)
    return f"<table>\n{_row('th', header)}{lines}</table>\n" if lines else ""


def _row(tag: str, cells: Iterable[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{_escaped(cell)}</{tag}>" for cell in cells) + "</tr>\n"


def _marked(name: Name, text: str) -> str:
    pieces, position = [], name.start
    for start, end, role in name.parts:
        part = f'<span class="{_CLASSES.get(role, role)}" title="{role}">{_escaped(text[start:end])}</span>'
        pieces += [_escaped(text[position:start]), part]
        position = end
    return f'<span class="name">{"".join(pieces)}{_escaped(text[position : name.end])}</span>'


def _escaped(text: str) -> str:
    return escape(_UNWRITABLE.sub(" ", text.replace("\f", "\n").replace("\v", "\n")), quote=False)
