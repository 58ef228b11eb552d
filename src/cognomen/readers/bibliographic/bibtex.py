"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator, Mapping

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import split_multiple_persons_names
from bibtexparser.model import Entry, ParsingFailedBlock, String
from pylatexenc.latex2text import LatexNodes2Text

from cognomen.errors import InputError
from cognomen.readers.bibliographic.credits import credits_in, divided, organisation
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, TRANSLATOR, Credit, Record
from cognomen.readers.bibliographic.tagged import lines_of

# What these would log is reported as an error of the entry.
for _library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_library).addHandler(logging.NullHandler())

_RELATIONS = {
    **{"author": AUTHOR, "bookauthor": AUTHOR, "editor": EDITOR, "editora": EDITOR, "editorb": EDITOR},
    **{"editorc": EDITOR, "translator": TRANSLATOR, "annotator": "annotator", "commentator": "commentator"},
}
_LATEX = LatexNodes2Text()
_MEANT_AS_TEXT = re.compile(r"(?<!\\)[%&]")
_JOINED = re.compile(r'(?<=[\w}"])\s*#\s*(?=[\w{"])')
_NAME_PART = re.compile(r"\b(family|given|prefix|suffix)=([^,]+)")
_BRACED_SURNAME = re.compile(r"([^,]+?) \{([^{}\\][^{},]* [^{},]+)\}")


def bibtex_records(text: str) -> Iterator[Record | InputError]:
    macros: dict[str, str] = {}
    for block in parse_string("\n".join(lines_of(text)), parse_stack=[]).blocks:
        place = f"line {(block.start_line or 0) + 1}"
        if isinstance(block, ParsingFailedBlock) and block.ignore_error_block:  # only a key or a field is repeated
            block = block.ignore_error_block
        if isinstance(block, ParsingFailedBlock):
            yield InputError("a broken BibTeX entry; look for a missing brace, quotation mark or comma", place=place)
        elif isinstance(block, String):
            macros[block.key.lower()] = _value(block.value, macros)
        elif isinstance(block, Entry):
            yield _record(block, macros)


def _record(entry: Entry, macros: Mapping[str, str]) -> Record:
    fields = [(field.key.lower(), _value(field.value, macros)) for field in entry.fields]
    credits = [
        credit
        for key, names in fields
        if key in _RELATIONS
        for name in split_multiple_persons_names(names)
        for credit in _credits(" ".join(name.split()), _RELATIONS[key])
    ]
    first = dict(reversed(fields))
    date, doi = first.get("year") or first.get("date", ""), first.get("doi", "").replace("\\", "")
    unknown = [field.value for field in entry.fields if field.key.lower() in _RELATIONS and field.value.isidentifier()]
    unknown = [macro for macro in unknown if macro.lower() not in macros]
    doubt = f"{unknown[0]!r} is no @string of this file; add its definition" if unknown else None
    return Record(credits, entry.key, _plain(first.get("title", "")), date, doi, first.get("pmid", ""), doubt)


def _value(written: str, macros: Mapping[str, str]) -> str:
    """Without its enclosing braces or quotation marks, and with the file's own abbreviations written out."""
    pieces = [written] if _is_one_group(written) else _JOINED.split(written)
    return "".join(piece[1:-1] if piece[:1] in '{"' else macros.get(piece.lower(), piece) for piece in pieces)


def _credits(name: str, relation: str) -> Iterator[Credit]:
    if _is_one_group(name) and not name.startswith("{\\"):
        yield organisation(_plain(name), relation)
    elif parts := {key: _plain(value) for key, value in _NAME_PART.findall(name)}:  # BibLaTeX's extended form
        last = f"{parts.get('prefix', '')} {parts.get('family', '')}"
        yield divided(last, parts.get("given", ""), parts.get("suffix", ""), relation)
    elif braced := _BRACED_SURNAME.fullmatch(name):
        yield divided(_plain(braced[2]), _plain(braced[1]), "", relation)
    else:
        # BibTeX's own rule for "First Last" would cut a surname of two words, so the model parses that form.
        yield from credits_in(_plain(name), relation)


def _is_one_group(text: str) -> bool:
    """Whether the brace that opens the text is the one that closes it."""
    depth = 0
    for brace in re.finditer(r"(?<!\\)[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return text.startswith("{") and brace.end() == len(text)
    return False


def _plain(latex: str) -> str:
    if "\\" in latex:
        try:
            # LaTeX puts an accent on a dotless i, where Unicode has the dotted one.
            dotted = re.sub(r"""(\\(?:['`^"~=]|[uv]\b)\s*\{?)\\([ij])\b ?""", r"\1\2", latex)
            latex = _LATEX.latex_to_text(_MEANT_AS_TEXT.sub(r"\\\g<0>", dotted))
        except Exception:  # pylatexenc passes on whatever a macro with too few arguments raises
            latex = latex.replace("\\", "")
    return " ".join(latex.replace("{", "").replace("}", "").replace("~", " ").split())
