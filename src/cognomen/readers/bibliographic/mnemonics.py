"""MarcEdit's names for the characters of MARC-8. An accent stands before its letter; most whole letters are HTML's."""

import re
import unicodedata
from html.entities import html5

_ACCENTS = {
    **{"grave": "\u0300", "acute": "\u0301", "circ": "\u0302", "tilde": "\u0303", "macr": "\u0304", "breve": "\u0306"},
    **{"dot": "\u0307", "uml": "\u0308", "hooka": "\u0309", "ring": "\u030a", "dblac": "\u030b", "caron": "\u030c"},
    **{"dotb": "\u0323", "dbldotb": "\u0324", "ringb": "\u0325", "commab": "\u0326", "cedil": "\u0327"},
    **{"ogon": "\u0328", "breveb": "\u032e", "under": "\u0332"},
}
_LETTERS = {
    **{"Ostrok": "Ø", "ostrok": "ø", "Ohorn": "Ơ", "ohorn": "ơ", "Uhorn": "Ư", "uhorn": "ư"},
    **{"softsign": "ʹ", "hardsign": "ʺ", "mlrhring": "ʼ", "mllhring": "ʻ"},
}
_ACCENTED = re.compile(rf"((?:\{{(?:{'|'.join(_ACCENTS)})\}})++)(\{{\w+\}}|.)")
_MNEMONIC = re.compile(r"\{(\w+)\}")


def without_mnemonics(text: str) -> str:
    """One that is not known stays, and so does "{dollar}", since a dollar sign opens a subfield."""

    def accented(match: re.Match[str]) -> str:
        return match[2] + "".join(_ACCENTS[name] for name in _MNEMONIC.findall(match[1]))

    def letter(match: re.Match[str]) -> str:
        character = _LETTERS.get(match[1]) or html5.get(f"{match[1]};")
        return character if character and character != "$" else match[0]

    plain = _MNEMONIC.sub(letter, _ACCENTED.sub(accented, text))
    return plain if plain == text else unicodedata.normalize("NFC", plain)
