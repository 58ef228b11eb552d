"""How English articles introduce a study group, thank people, cite them, and title their sections."""

import re
from enum import IntEnum
from typing import Literal

from cognomen.investigators.groups import group_name

PERSON = "\ue000"
Section = Literal["body", "references", "statement", "back"]


class Cue(IntEnum):
    """How surely some wording announces a study group's members."""

    NONE = 0
    COMMITTEE = 1  # whose members count only within a list
    GROUP = 2


def _words(pattern: str) -> re.Pattern[str]:
    """Whole words in any case. Layout in the pattern is ignored, and ``_`` stands for a space."""
    return re.compile(rf"\b(?:{pattern.replace('_', '[ ]')})\b", re.IGNORECASE | re.VERBOSE)


_SITES = r"cent(?:re|er)s|sites?|hospitals|institutions|clinics|units|practices|departments|countries"
_CLINICIANS = r"""clinicians|physicians|doctors|practitioners|GPs|colleagues|researchers|surgeons|dentists
    |\w{3,14}ologists|p(?:a?ediatr|sychiatr)\w+|obstetricians|an(?:a?esthet|aesthesiolog)ists|intensivists"""
_TOOK_PART = r"""participat\w+|(?:took|taking|taken)_part|recruit\w+|enrol\w+|co-?operat\w+|collaborat\w+
    |involved_in|randomi[sz]\w+|(?:enter|contribut|includ|provid|suppl|referr)\w+_(?:\w+_){0,6}patients?"""
_GROUP = _words(
    rf"""(?:co|sub)?investigators | collaborators | triall?ists | consortium | task_?force | collaborative(?=\W*$|:)
    | (?:study|trial|collaborative|collaborating|co-?operative|work(?:ing)?|project|author|investigator'?s?)
      [ -]?(?:groups?|teams?|party|network|collaboration|collaborative|members|organi[sz]ation|personnel|contributors)
    | (?-i:[A-Z][\w-]*[A-Z\d]\)?|[A-Z][a-z]+[A-Z][a-z]+)_(?:(?!staff|committee|board)\w+_){{0,2}}
      (?:group|team|network|collaboration|collaborative|members|contributors)
    | (?-i:Research_(?:Group|Network|Team)) | group_(?:members|authors\w*) | investigator_list
    | members(?:hip)?_(?:of|in)_(?:[^\s,;]+_){{0,10}}(?:group|network|collaboration|initiative|alliance|study|trial)
      (?!_(?:steering|management|advisory|data|monitoring))
    | (?:participating|collaborating|recruiting|contributing|enrolling|investigational)
      _(?:\w+_)?(?:{_SITES}|{_CLINICIANS})
    | (?:study|trial|clinical)_(?:sites|cent(?:re|er)s) | contributors_(?:from|to|of)_the
    | (?:{_SITES}|{_CLINICIANS})_(?:[^\s.]+_){{0,16}}?(?:{_TOOK_PART})
    """
)
_TOOK_PART_UNTHANKED = _words(rf"following_(?:[^\s.]+_){{1,12}}?(?:{_TOOK_PART}|contribut\w+_to_the_(?:study|trial))")
_COMMITTEE = _words(
    r"""committees? | boards? | panel | DSMB | DSMC | I?DMC | DMEC | TSC | TMG | co-?ordinating_cent(?:re|er)
    | (?:steering|management|monitoring|writing|advisory|development|executive)_(?:group|team)s?
    | (?:chief|principal|lead|site)_investigator | research_(?:team|group)"""
)
_COMMITTEE_NAME = _words(
    r"""(?:(?:trial|study|project)_)?(?:steering|management|monitoring|advisory|reference)_(?:group|team)s?
    | DSM[BC] | I?DMC | DMEC | TSC | TMG"""
)
_ANOTHER_PARTY = re.compile(r"; (?:and |to |the |all |our )|\band (?:also )?(?:to|our) |\bas well as ")
THANKS = _words(r"thank\w*|acknowledg(?:e[sd]?|ing)|grateful\w*|gratitude|indebted|appreciat\w+")
SERVICE = _words(r"(?:medical|scientific)_writ\w+|(?:editorial|writing)_(?:assistance|support|help)|proof-?read\w+")
PURPOSE = re.compile(r"\b(?:for (?:their|his|her|[a-z]+ing|(?:[a-z]+ ){0,2}(?:help|assistance|support|advice))|who)\b")
_ELSEWHERE = _words(
    r"""(?:listed|provided|found|given|shown|available|appears?|presented|included|see)
    _(?:\w+_){0,2}?(?:in|at|on|as)?_?(?:the_)?(?:online|appendix|acknowledge?ments?|supplement\w*|additional|end|S\d)"""
)
_LINKS = _words(
    r"""includ\w+ | compris\w+ | consist\w+ | composed | namely | follow(?:s|ing) | are | were | particular\w*
    | especially | specifically"""
)
_VERB = re.compile(
    r"\b(?:is|was|are|were|has|have|had|be|been|will|would|did|does|can|may|[Ww]e|[Tt]hey|[Ii]t|that|which"
    r"|wrote|took|gave|made|led|read|holds?|receives?|reports?|declares?|serves?)\b"
    rf"|(?:{PERSON}|\b[A-Z]{{2,4}}|authors) (?:also )?[a-z]{{3,}}ed\b"
)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_IMPRINT = r"\b(?:19|20)\d\d[a-z]? ?[;,] ?\d+ ?[:(,]|\bdoi\b|\d: ?e?\d+[-–]\d"
CITATION = re.compile(rf"\bet al\b|{PERSON}[., ]*\((?:19|20)\d\d[a-z]?\)|{_IMPRINT}")
_REFERENCE = re.compile(rf"[\W\d]{{0,8}}{PERSON}.{{0,500}}?(?:{_IMPRINT})")
ON_BEHALF = re.compile(rf"(?:^|{PERSON})[^a-z]{{0,30}}(?:and )?(?:[Ff]or|[Oo]n behalf of|and) (?:[Tt]he |[A-Z])")

_SECTIONS: dict[Section, str] = {
    "body": r"abstract|summary|introduction|background|(?:\w+ and )?methods|results|discussion|conclusions?",
    "references": r"references(?: and notes| cited)?|reference list|bibliography|\w+ cited|publications",
    "statement": r"""(?:authors?\W{0,2}s? |CRediT authorship )(?:contributions?|information|details|affiliations?)
        |authorship|authors|affiliations?|contributions of authors|contributorship|correspond\w+(?: authors?| to)?
        |(?:declarations? of |disclosures? of |potential )*(?:competing|conflicts? of|conflicting|duality of)
        (?: \w+)? interests?|declarations?(?: of interests?)?|(?:financial |authors?\W? )?disclosures?
        |funding(?: sources?)?|sources? of funding|role of the .*|financial support|(?:list of )?abbreviations
        |ethic\w+ (?!committee$).*|data (?:sharing|availability).*|availability of data.*|copyright
        |(?:academic |handling )?editors?|edited by|reviewed by|reviewers?|citation|cite this .*|how to cite.*
        |pre-publication history""",
    "back": r"acknowledge?ments?|appendix(?: \w{1,3})?|appendices|annex(?: \w{1,3})?|(?:foot|end)?notes|contributors",
}
_SECTION_TITLES = {
    name: re.compile(r"[\W\d]{0,8}(?:%s)(?: statements?)?\W*" % re.sub(r"\n *", "", pattern), re.IGNORECASE)  # noqa: UP031
    for name, pattern in _SECTIONS.items()
}


def section(line: str) -> Section | None:
    """The standard section that a line is the title of, or that it opens with a label such as "Funding:"."""
    label = re.split(r"[:—]|(?<=[a-z])\.", line[:90], maxsplit=1)[0]
    return next((name for name, title in _SECTION_TITLES.items() if title.fullmatch(label)), None)


def cue(words: str, *, thanked: bool = False) -> Cue:
    """The strongest announcement in some words. A committee that is only thanked is no list."""
    if _ELSEWHERE.search(words) and not words.rstrip().endswith(":"):
        return Cue.NONE
    if thanked:
        words = _last_thanked(words)
    if _GROUP.search(_COMMITTEE_NAME.sub("committee", words)) or (not thanked and _TOOK_PART_UNTHANKED.search(words)):
        return Cue.GROUP
    return Cue.COMMITTEE if not thanked and _COMMITTEE.search(words) else Cue.NONE


def _last_thanked(words: str) -> str:
    """Of the parties that some words thank, the one that any names after them belong to."""
    words = THANKS.split(words)[-1]
    if announces_more(words.rstrip()) and not _COMMITTEE.search(words):
        return words
    party = _ANOTHER_PARTY.split(words)[-1]
    committees = list(re.finditer(r"(?i)\b(?:committee|board)", party))
    return party[committees[-1].end() :] if committees and not group_name(party) else party


def without_brackets(words: str) -> str:
    return _BRACKETED.sub("", words)


def leads_to_names(words: str) -> bool:
    """Whether a name after these words, which hold a cue, is one of those announced."""
    last = max((match.end() for pattern in (_GROUP, _COMMITTEE) for match in pattern.finditer(words)), default=0)
    between = without_brackets(words[last:])
    if re.search(r"\b(?:and|also|as well as|to|by|from)\W+(?:(?:Drs?|Profs?|Professors?|Mrs?|Ms)\W+)*$", between):
        return ":" in between
    return ":" in between or bool(_LINKS.search(between)) or len(re.findall(r"\b[a-z]{2,}", between)) <= 6


def announces_more(words: str) -> bool:
    """Whether a sentence without names points to what comes next."""
    return words.endswith(":") or re.search(r"\b(?:follow(?:s|ing)|below)\b", words) is not None


def is_reference(line: str, *, expected: bool) -> bool:
    """Where references are ``expected``, a year is enough, unless a group's label opens a long list."""
    if _REFERENCE.match(line):
        return True
    if not expected or not re.search(r"\b(?:19|20)\d\d|^\W*\d", line):
        return False
    lead = line.partition(PERSON)[0]
    is_list = lead[:1].isalpha() and cue(lead[-400:]) == Cue.GROUP and line.count(PERSON) > 7
    return not is_list or re.search(_IMPRINT, line) is not None


def is_prose(words: str, names: int) -> bool:
    """Whether the words make a statement rather than list people; a long list may hold a verb or two."""
    return len(_VERB.findall(without_brackets(words))) * 6 > names
