"""BibTeX and BibLaTeX."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cognomen.errors import InputError
from cognomen.readers.bibliographic import latex
from cognomen.readers.bibliographic.bibtex_syntax import Piece, blocks, with_depths
from cognomen.readers.bibliographic.credits import credits_in, divided, organisation, with_orcid
from cognomen.readers.bibliographic.identifiers import unplaced_orcids, with_listed_ids
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, TRANSLATOR, Credit, Record, with_container
from cognomen.readers.bibliographic.tagged import Field, described, lines_of, pmid_among

_BOOK_AUTHOR = "bookauthor"
_RELATIONS = {
    **dict.fromkeys(("author", "authors", _BOOK_AUTHOR), AUTHOR),
    **dict.fromkeys(("editor", "editors", "editora", "editorb", "editorc"), EDITOR),
    **{name: name for name in (TRANSLATOR, "annotator", "commentator", "collaborator")},
}
_DESCRIPTION = {
    "title": "title",
    "date": "year date earlyaccessdate",
    "venue": "journal journaltitle booktitle eventtitle",
    "doi": "doi link",
}
_INHERITED = ("author", "editor", "year", "date", "journal", "journaltitle", "booktitle")
_COMMENT = re.compile(r"(?<![^\s{}])%.*\n")
_AND_OR_BRACE = re.compile(r"\\.|[{}]|(?i:(?<=[\s}])and(?=[\s{\\]))")
# Footnote marks, as in "Roe$^{*,1}$". What is raised after a lone M is spelling, as in McAllory and Mª.
_MARK = re.compile(
    rf"(?<!\bM)(?:\$\{{?\}}?\^[^$]{{1,40}}\$|\\textsuperscript\s*{latex.GROUP})"
    r"|\$?\\(?:d?dag(?:ger)?|ast|star|textdagger(?:dbl)?|textasteriskcentered)\b(?:\{\})?\$?|\$?[*∗†‡]++\$?(?!\w)"
)
_NAME_PART = re.compile(r"\b(family|given|prefix|suffix)\s*=([^,]+)")
_BRACED_SURNAME = re.compile(r"([^,]+?) \{([^{}\\][^{},]* [^{},]+)\}")
_LONGEST_VALUE = 10_000_000
_UNKNOWN_MACRO = "a name has the unknown macro {}, which was left out; define it in a @preamble, or write its letters"


class _Entry(NamedTuple):
    key: str
    fields: list[Field]
    notices: list[str]


def bibtex_records(text: str) -> Iterator[Record | InputError]:
    strings: dict[str, str] = {}
    macros: dict[str, latex.Macro] = {}
    entries: list[_Entry | InputError] = []
    for block in blocks("\n".join(lines_of(text))):
        if isinstance(block, InputError):
            entries.append(block)
            continue
        fields = [(name, _joined(value, strings)) for name, value in block.fields]
        if block.type == "string":
            strings |= dict(fields)
        elif block.type == "preamble":
            macros |= latex.definitions(fields[0][1])
        else:
            bare = (
                piece.text for name, value in block.fields if name in _RELATIONS for piece in value if piece.is_bare
            )
            unknown = (name for name in bare if name and name.lower() not in strings)
            notices = [f"{name!r} is no @string of this file; add its definition" for name in unknown]
            entries.append(_Entry(block.key, fields, notices))
    by_key = {entry.key.lower(): entry for entry in entries if isinstance(entry, _Entry)}
    for entry in entries:
        yield entry if isinstance(entry, InputError) else _record(_inheriting(entry, by_key), macros)


def _joined(value: Sequence[Piece], strings: Mapping[str, str]) -> str:
    joined = "".join(strings.get(piece.text.lower(), piece.text) if piece.is_bare else piece.text for piece in value)
    if len(joined) > _LONGEST_VALUE:  # each @string may double the one before
        raise InputError("a BibTeX field of more than ten million characters; look for a @string that repeats others")
    return joined


def _inheriting(entry: _Entry, by_key: Mapping[str, _Entry]) -> _Entry:
    """With what the entry lacks and its ``crossref`` has, whose title is the book's."""
    own = dict(entry.fields)
    key = own.get("crossref", "").strip()
    if not key:
        return entry
    if key.lower() not in by_key:
        lacks_people = not own.keys() & _RELATIONS.keys()
        notice = f"names nobody, and its crossref {key!r} is not in this file; add that entry"
        return entry._replace(notices=[*entry.notices, notice]) if lacks_people else entry
    parent = dict(by_key[key.lower()].fields)
    parent.setdefault("booktitle", parent.get("title", ""))
    inherited = [(name, parent[name]) for name in _INHERITED if name in parent and not own.get(name)]
    return entry._replace(fields=[*entry.fields, *inherited])


def _record(entry: _Entry, macros: Mapping[str, latex.Macro]) -> Record:
    values = dict(entry.fields)
    credits: list[Credit] = []
    of_book: list[Credit] = []
    notices = list(entry.notices)
    for field, value in entry.fields:
        if field in _RELATIONS:
            names = latex.expanded(_COMMENT.sub("", value), macros)
            relation = values.get(f"{field}type", "").lower() or _RELATIONS[field]  # BibLaTeX's editortype and its kin
            found = [credit for name in _split(names) for credit in _credits(name, relation)]
            (of_book if field == _BOOK_AUTHOR else credits).extend(found)
            notices += (_UNKNOWN_MACRO.format(macro) for macro in latex.unknown_macros(_MARK.sub("", names)))
    if group := latex.plain(values.get("collaboration", "")):
        credits.append(organisation(group, AUTHOR))
    listed = ";".join(values.get(field, "") for field in ("orcid-numbers", "researcherid-numbers"))
    listed = latex.plain(listed.replace("\n", " "))
    credits = with_listed_ids(with_container(credits, of_book), listed)
    if unplaced := unplaced_orcids(credits, listed):
        notices.append(unplaced)
    links = [("link", value) for field, value in entry.fields if field == "url" and "doi.org/" in value]
    stated = described([*entry.fields, *links], _DESCRIPTION)
    texts = {key: latex.plain(latex.expanded(stated[key], macros)) for key in ("title", "date", "venue")}
    return Record(
        credits,
        id=entry.key,
        doi=re.sub(r"[\\{}]", "", stated["doi"].replace(r"\textunderscore", "_")),
        pmid=latex.plain(values.get("pmid") or values.get("pubmed_id") or "")
        or pmid_among(entry.fields, "eprint", "eprinttype archiveprefix", "note url"),
        notices=notices,
        **texts,
    )


def _split(names: str) -> Iterator[str]:
    """The names between each "and" that is outside all braces."""
    start = 0
    for mark, depth in with_depths(_AND_OR_BRACE.finditer(names)):
        if not depth and mark[0].lower() == "and":
            yield names[start : mark.start()]
            start = mark.end()
    yield names[start:]


def _credits(written: str, relation: str) -> list[Credit]:
    name = " ".join(_MARK.sub("", written).split())
    if _is_one_group(name) and not name.startswith("{\\") and name != "{others}":
        return [organisation(latex.plain(name), relation)]
    if parts := {key: latex.plain(value) for key, value in _NAME_PART.findall(name)}:  # BibLaTeX's extended form
        last = f"{parts.get('prefix', '')} {parts.get('family', '')}"
        people = [divided(last, parts.get("given", ""), parts.get("suffix", ""), relation)]
    elif braced := _BRACED_SURNAME.fullmatch(name):
        people = [divided(latex.plain(braced[2]), latex.plain(braced[1]), "", relation)]
    else:
        # BibTeX's own rule for "First Last" would cut a surname of two words, so the model parses that form.
        people = list(credits_in(latex.plain(name), relation))
    return with_orcid(people, written)


def _is_one_group(text: str) -> bool:
    """Whether the brace that opens the text is the one that closes it."""
    ends = (brace.end() for brace, depth in with_depths(re.finditer(r"(?<!\\)[{}]", text)) if not depth)
    return text.startswith("{") and next(ends, None) == len(text)
