"""The Library of Congress's relators, by which MARC and MODS say what someone did for a work."""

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
