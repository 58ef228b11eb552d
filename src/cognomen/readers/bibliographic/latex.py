"""The text that a BibTeX field's LaTeX prints."""

import logging
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import MacroSpec

logging.getLogger("pylatexenc").addHandler(logging.NullHandler())  # it logs the flaws that it can overlook

GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"  # of up to three levels

# What pylatexenc lacks or misprints: for each macro, how many arguments it takes and what it prints.
_MACROS: dict[str, tuple[int, str]] = {
    **dict.fromkeys("noopsort noop sortnoop SortNoop NoSort thanks footnote inst orcidlink orcidID".split(), (1, "")),
    **dict.fromkeys("mbox hbox texttt textsf textup textmd textnormal uline ul mkbibbold t".split(), (1, "%(1)s")),
    **dict.fromkeys("textsuperscript textsubscript NoCaseChange MakeUppercase".split(), (1, "%(1)s")),
    **dict.fromkeys("bf it em sc rm sf sl tt bfseries itshape scshape relax protect xspace /".split(), (0, "")),
    **{"color": (1, ""), "href": (2, "%(2)s"), "-": (0, ""), "space": (0, " "), "nobreakspace": (0, " ")},
    **{"uhorn": (0, "ư"), "Uhorn": (0, "Ư"), "ohorn": (0, "ơ"), "Ohorn": (0, "Ơ")},
    **{"h": (1, "%(1)s\u0309"), "horn": (1, "%(1)s\u031b"), "textcommabelow": (1, "%(1)s\u0326")},
    **{"textbraceleft": (0, ""), "textbraceright": (0, "")},
}
_DEFINITION = re.compile(
    rf"\\(?:(?:new|renew|provide)command\*?\s*\{{?\s*\\(?P<name>[A-Za-z]+)\s*\}}?\s*(?:\[(?P<count>\d)\])?"
    rf"|def\s*\\(?P<plain>[A-Za-z]+)(?P<parameters>(?:#\d)*))\s*(?P<body>{GROUP})"
)
_CONTROL_WORD = re.compile(r"\\([A-Za-z]+|.)\s*")
_ARGUMENT = re.compile(rf"\s*({GROUP}|\\[A-Za-z]+|[^{{}}])")
_MOST_EXPANSIONS, _LONGEST_BODY = 200, 500  # since a macro may call itself
_MEANT_AS_TEXT = re.compile(r"(?<!\\)[%&]")
_DOTLESS = re.compile(r"""(\\(?:['`^"~=]|[uv]\b)\s*\{?)\\([ij])\b ?""")
_IN_MATHS_OR_TEXT = re.compile(r"\\ifmmode\b.{0,80}?\\else\s*(.{0,80}?)\\fi\b\s*")  # as the APS writes each accent


class Macro(NamedTuple):
    arguments: int
    body: str


def definitions(preamble: str) -> dict[str, Macro]:
    """The macros that a ``@preamble`` defines. What stands for a known accent is left to the known one."""
    return {
        name: Macro(int(match["count"] or 0) + (match["parameters"] or "").count("#"), match["body"][1:-1])
        for match in _DEFINITION.finditer(preamble)
        if len(match["body"]) <= _LONGEST_BODY and not _is_known(name := match["name"] or match["plain"])
    }


def expanded(latex: str, macros: Mapping[str, Macro]) -> str:
    """With the file's own macros written out, and of two forms for maths and for text, the second."""
    latex, position = _IN_MATHS_OR_TEXT.sub(r"\1", latex), 0
    for _ in range(_MOST_EXPANSIONS + latex.count("\\") if macros else 0):
        call = next((word for word in _CONTROL_WORD.finditer(latex, position) if word[1] in macros), None)
        if not call:
            break
        body, end = macros[call[1]].body, call.end()
        for number in range(1, macros[call[1]].arguments + 1):
            if argument := _ARGUMENT.match(latex, end):
                body, end = body.replace(f"#{number}", argument[1][:_LONGEST_BODY]), argument.end()
        latex, position = latex[: call.start()] + body[: 2 * _LONGEST_BODY] + latex[end:], call.start()
    return latex


def unknown_macros(latex: str) -> list[str]:
    """Those that :func:`plain` leaves out."""
    return [f"\\{name}" for name in _CONTROL_WORD.findall(latex) if name.isalpha() and not _is_known(name)]


def plain(latex: str) -> str:
    """The text on one line, without braces."""
    if "\\" in latex:
        # LaTeX puts an accent on a dotless i, where Unicode has the dotted one.
        escaped = _MEANT_AS_TEXT.sub(r"\\\g<0>", _DOTLESS.sub(r"\1\2", latex))
        parsing, printing = _contexts()
        try:
            latex = unicodedata.normalize("NFC", printing.latex_to_text(escaped, latex_context=parsing))
        except Exception:  # pylatexenc passes on whatever a macro with too few arguments raises
            latex = latex.replace("\\", "")
    return " ".join(latex.replace("{", "").replace("}", "").replace("~", " ").split())


def _is_known(name: str) -> bool:
    return _contexts()[1].latex_context.get_macro_spec(name) is not None


@cache
def _contexts() -> tuple[object, latex2text.LatexNodes2Text]:
    parsing, printing = latexwalker.get_default_latex_context_db(), latex2text.get_default_latex_context_db()
    arguments = [MacroSpec(name, "{" * count) for name, (count, _) in _MACROS.items()]
    parsing.add_context_category("names", arguments, prepend=True)
    specifications = [latex2text.MacroTextSpec(name, text) for name, (_, text) in _MACROS.items()]
    printing.add_context_category("names", specifications, prepend=True)
    return parsing, latex2text.LatexNodes2Text(printing)
