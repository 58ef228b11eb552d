"""Documents that come with their names and works, so that no model is needed."""

from dataclasses import replace

from markup import labelled

from cognomen.document import Work


def listing(id, authors, title="Winter mixing in shallow northern lakes", year=2020, *, kind="page", **stated):
    """One reference. An author is marked up as for ``labelled``, or is that and a dict of the name's further fields."""
    marked = [author if isinstance(author, tuple) else (author, {}) for author in authors]
    line = ", ".join(f"[{name}]" for name, _ in marked) + (f". {title}. {year}." if kind == "page" else "")
    document = labelled(line, id)
    names = tuple(replace(name, **fields) for name, (_, fields) in zip(document.names, marked, strict=True))
    work = Work(0, len(document.text), title, year, authors=tuple(range(len(names))), **stated)
    return replace(document, names=names, works=(work,), roster=(), kind=kind)


def page(id, *lines):
    """A page on which each line that has " :: " is a work: its authors, and then its title."""
    document, works, start = labelled("\n".join(lines), id), [], 0
    for line in document.text.split("\n"):
        end = start + len(line)
        if " :: " in line:
            authors = tuple(index for index, name in enumerate(document.names) if start <= name.start < end)
            works.append(Work(start, end, line.partition(" :: ")[2], 2020, authors=authors))
        start = end + 1
    return replace(document, works=tuple(works), roster=())
