"""Telling a body from a person, where a list of authors has both."""

import re

# No one's name, so that they mark a body wherever they stand.
_BODIES = re.compile(
    r"""\b(?:
    academ(?:y|ies|ia)|administration|agenc(?:y|e|ia)|allian[cz]e?|asso[cz]ia[tczç]\w+|asociaci\w+|assoc|authority
    |biblio\w+|centers|centres|coalition|collabora\w+|college|comit[eé]|commi(?:ssion|ttee)s?|compan(?:y|ies)
    |conference|congress|cons[oe]r[tcz]i\w+|contributors|cooperative|corp(?:oration)?|d[eé]part[ae]?ment\w*|dept
    |division|editors|federa[tczç]i\w+|f[ou]u?nda[tczç]\w+|\w*gesellschaft|gmbh|government|gro?upp?[eo]?s?|hospital
    |inc|initiative|institu\w+|istituto|international|investigators|laborator\w+|librar(?:y|ies)|llc|ltd|members
    |minist[eèé]?r[iye]\w*|muse(?:um|o)|national|network|observatory|office|organi[sz]a\w+|partnership|program(?:me)?
    |project|publish\w+|research\w*|school|sciences?|soci[eé][td][aeéy]\w*|staff|station|stiftung|study|subcommittee|survey
    |symposium|systems|task\ ?force|team|technolog\w+|trial(?:ists)?|univ|uni[vw]ers[iy]\w+|workshop
    |united\ (?:nations|states)|world\ bank
    |(?:ال)?(?:جامعة|جمعية|لجنة|مؤسسة|متحف|معهد|مجمع|مركز|مكتبة|مجلس|وزارة|مديرية|مصلحة|مدرسة|مطبعة|حزب|[اإ]دارة)
    |jāmi[ʻ‘]a[th]|jam[ʻ‘]īya[th]|lajna[th]|ma[tṭ]ḥaf|ma[ʻ‘]had|majma[ʻ‘]|wizārat|mu.assasat|ḥizb
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# These mark a body unless they stand alone before a comma, as in "Board, Ida".
_ALSO_SURNAMES = re.compile(
    r"\b(?:board|bureau|cent(?:er|re|ro)|council|league|panel|services?|trust|union)\b(?!,)", re.IGNORECASE
)
_PHRASE = re.compile(r"\s(?:of|for|on|the|für|pour|para|&)\s")


def is_organisation(text: str) -> bool:
    """Whether one entry in a list of authors is a body. A body that is named like a person is not recognised."""
    is_acronym = text.isascii() and text.isalpha() and text.isupper()
    return bool(is_acronym or _BODIES.search(text) or _ALSO_SURNAMES.search(text) or _PHRASE.search(text))
