"""The Library of Congress's relators, by which MARC and MODS say what someone did for a work."""

# The commoner codes, and the abbreviations and terms of older cataloguing rules. Any other is kept as it is.
_TERMS = {
    "author": ("aut", "cre", "creator", "joint author", "jt. auth", "dis"),
    "editor": ("edt", "edc", "ed", "eds", "joint ed", "joint editor", "editor of compilation"),
    "translator": ("trl", "tr", "trans"),
    "illustrator": ("ill", "illus"),
    "compiler": ("com", "comp"),
    "contributor": ("ctb", "oth"),
    "composer": ("cmp",),
    "photographer": ("pht",),
    "publisher": ("pbl",),
    "issuing body": ("isb",),
    "sponsor": ("spn",),
    "thesis advisor": ("ths",),
    "degree supervisor": ("dgs",),
    "degree granting institution": ("dgg",),
}
_RELATIONS = {relator: term for term, relators in _TERMS.items() for relator in relators}


def relation_of(relator: str) -> str:
    """``relator`` is a term, a code, or a code's address."""
    bare = relator.rpartition("/")[2].strip(" .,;").lower()
    return _RELATIONS.get(bare, bare)
