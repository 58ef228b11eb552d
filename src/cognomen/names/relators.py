"""The Library of Congress's relators, by which MARC and MODS say what someone did for a work."""

import re
import unicodedata
from collections.abc import Sequence

# The commoner codes, and the abbreviations and terms of older cataloguing rules. Any other is kept as it is.
_TERMS = {
    "author": ("aut", "cre", "creator", "joint author", "jt. auth", "dis", "مؤلف"),
    "editor": (
        "edt",
        "edc",
        "ed",
        "eds",
        "joint ed",
        "joint editor",
        "editor of compilation",
        "editors",
        "hrsg",
        "محرر",
        "محقق",
    ),
    "translator": ("trl", "tr", "trans", "transl", "مترجم"),
    "illustrator": ("ill", "illus"),
    "compiler": ("com", "comp", "معد", "جامع"),
    "contributor": ("ctb", "oth"),
    "composer": ("cmp",),
    "photographer": ("pht",),
    "publisher": ("pbl", "ناشر"),
    "issuing body": ("isb", "هيئة إصدار"),
    "sponsor": ("spn",),
    "thesis advisor": ("ths",),
    "degree supervisor": ("dgs",),
    "degree granting institution": ("dgg",),
}
_RELATIONS = {relator: term for term, relators in _TERMS.items() for relator in relators}
# Catalogues in other languages. These count only in a field for relators, since some are surnames too.
_TRANSLATED = {
    "author": "verfasser verf auteur autor autore autora författare forfatter kirjoittaja tekijä автор 著 著者",
    "editor": """herausgeber hg redaktion redakteur redacteur redactie redaktor redaktör redaktør red éditeur éd
        curatore editora organizador toimittaja редактор 編 編者 编 主编""",
    "translator": "übersetzer übers traducteur trad traductor tradutor traduttore vertaler översättare 訳 译",
    "illustrator": "illustrateur ilustrador illustratore",
    "contributor": "mitwirkender mitarbeiter mitarb bearbeiter bearb sonstige collaborateur colaborador",
    "thesis advisor": "betreuer",
}
_TRANSLATIONS = {relator: term for term, relators in _TRANSLATED.items() for relator in relators.split()}
_FURTHER_TERMS = (
    *("adapter", "advisor", "annotator", "arranger", "artist", "cartographer", "collector", "commentator"),
    *("corrector", "designer", "director", "engraver", "former owner", "honoree", "interviewee", "interviewer"),
    *("narrator", "performer", "printer", "producer", "researcher", "reviewer", "sponsoring body", "supervisor"),
    *("writer", "معلق", "مصحح", "مراجع", "مشرف"),
)
KNOWN_RELATORS = frozenset({*_TERMS, *_RELATIONS, *_FURTHER_TERMS})


def relation_of(relator: str) -> str:
    """``relator`` is a term, a code, or a code's address."""
    bare = relator.rpartition("/")[2].strip(" .,;").lower()
    return _RELATIONS.get(bare, bare)


def known_relation(relator: str) -> str | None:
    """Like :func:`relation_of`, in further languages, and ``None`` for a relator that is not known."""
    relation = relation_of(relator if "://" in relator else re.split(r"[/,(*:]| (?:and|&) ", relator.strip("[( "))[0])
    if relation in KNOWN_RELATORS:
        return relation
    # German catalogues write "VerfasserIn", and French ones "Éditeur scientifique".
    word = unicodedata.normalize("NFC", relation).removesuffix(" scientifique").removesuffix(" intellectuel")
    return _TRANSLATIONS.get(word) or _TRANSLATIONS.get(word.removesuffix("in"))


def stated_relation(codes: Sequence[str], terms: Sequence[str]) -> str | None:
    """A known code outranks a known term, and that any other. Someone who did several things is above all an author."""
    for relators in (codes, terms):
        if known := list(filter(None, map(known_relation, relators))):
            return "author" if "author" in known else known[0]
    return next(filter(None, map(relation_of, (*terms, *codes))), None)
