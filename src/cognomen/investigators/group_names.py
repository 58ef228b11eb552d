"""What plainly is the name of a study group, by pattern. The models take that as one piece of evidence."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cognomen.investigators import wording
from cognomen.investigators.paragraphs import Paragraph
from cognomen.investigators.wording import PERSON

_CAPITAL = r"[A-ZÀ-ÖØ-Þ]"
_WORD = rf"(?:(?:{_CAPITAL}|[a-z]{{1,3}}-?[A-Z]|\d)[^\s,;:(){PERSON}]{{0,40}}|\({_CAPITAL}[^()]{{0,120}}\)[\w-]*)"
_LINK = r"(?: (?:(?:of|for|and|on|in|the|with|against|to|&) ){0,2}|, (?=\w+,? and )|, and )"
_TITLE = rf"{_WORD}(?:{_LINK}{_WORD}){{0,18}}"
_KIND = (
    r"(?i:study|trial|research|author|collaborative|collaboration|cooperative|project|working|clinical|investigator)"
)
_HEAD = (
    r"(?i:(?:work)?groups?|team|(?:(?:co|sub)-?)?investigators|collaborators|consortium|collaboration|collaborative|network"
    r"|triall?ists|task ?force|alliance|party)"
)
_ACRONYM = r"(?: \([A-Z][\w-]*[A-Z\d]\))?"
_LEADING_HEAD = (
    r"(?i:grupo|groupe|gruppo|equipo|[ée]quipe|consor[cz]io|consórcio|réseau|rede|investigadores|investigateurs"
    r"|\w*gruppe)"
)
_NAMES = [
    re.compile(pattern)
    for pattern in (
        rf"\b{_LEADING_HEAD} (?:[a-zà-ÿ’']+ ){{0,4}}{_WORD}(?: (?:[a-z]{{1,5}} ){{0,2}}{_WORD}){{0,12}}{_ACRONYM}",
        rf"(?<![\w-]){_CAPITAL}[\w-]*[ -](?i:\w*gruppe|konsortium|netzwerk|studienteam)",
        rf"(?<![\w-])(?:{_TITLE} (?:{_KIND} ){{0,3}}{_HEAD}|Task Force)\b"
        rf"(?: (?:(?i:on|in|for|of) (?!PubMed){_TITLE}|(?:{_WORD} ){{1,3}}Study\b))?{_ACRONYM}",
        # A study names its group only where it is said to have members.
        rf"(?i:members?(?:hip)?|participants|investigators in)\b(?: \w+)?? (?i:the) "
        rf"(?P<name>{_TITLE} (?i:study|trial|project|initiative|cohort|registry))\b",
    )
]
_MAY_NAME = re.compile(rf"{_HEAD}|{_LEADING_HEAD}|(?i:konsortium|netzwerk|member|participants)")
_INTRODUCTION = re.compile(
    r"""^(?:.*\b(?:thanks?|acknowledge\w*|members(?:hip)?\ (?:of|in)|behalf\ of
      |(?<!of\ |in\ |on\ )(?<!for\ )the)\ (?=\S+\ )
    | .*\w{3}\.\ | (?:appendix|annex|table)(?:\ \w{1,3}\b)?\W* | \d{1,2}\W+ | acknowledge?ments?\W*
    | (?:the|other|additional|all|full|complete|list|of|for|in|on|to|and|from|following|contributors|contributions
      |principal|participating|(?:co-?)?investigators|collaborators)\ )+""",
    re.IGNORECASE | re.VERBOSE,
)
_COMMON = frozenset(
    """a advisory and author centre center clinical co collaborating collaboration collaborative collaborators committee
    consortium coordinating core d da data de del development di do du equipe equipo estudio estudo etude executive for
    force group groupe groups grupo gruppo in independent investigation investigators lead list local management
    member members monitoring national network of other our participating principal principle project research safety
    senior site sites steering studio study sub task team the this trial trialists uk us usa working writing""".split()
)
_NO_STUDY_GROUP = re.compile(
    r"(?i:steering|management|monitoring|advisory|writing|administration|publishing|francis) \w+$"
)
COMPANY = re.compile(r",? (?:Inc|Ltd|Limited|LL[CP]|Corp\w*|GmbH|AG|[Pp][Ll][Cc]|S\.?A|B\.?V|Pty)\b")
_ON_BEHALF = (
    r"(?i:for|(?:on behalf|in the name) of|representing|as the \w+ \w+ (?:of|for)"
    r"|en nombre del?|em nome d[oa]|pour|au nom d[eu]|für|per|a nome del)"
)
_SIGNED = re.compile(
    r"(?:[\W\u02b0-\u02e3\u1d2c-\u1dbf_]|\d++(?!-[^\W\d]))*(?i:(?:[a-z.]{1,5}[ \d]*[,;] )*)"
    rf"(?i:and |y |e |et |und )?(?P<behalf>{_ON_BEHALF} )?"
    r"(?i:(?:(?:the )?members )?(?:of )?the |el |[od] |le |die |il )?(?P<name>\w.*?)"
    r"(?:[ ,]*[*†‡§¶#].*| \((?i:see).*|, \S+@.*|(?:[ ,]++\d{1,2})+[ ,.;]*|[ ,.;:]*)"
)
_GROUP_CUES = frozenset({"group", "investigator", "study", "committee", "participant"})
_LONGEST_NAME = 200  # characters


def byline_groups(paragraphs: Sequence[Paragraph]) -> list[str]:
    """The groups among the authors, as in "Jane Doe, for the MARLOWE Trial Group"."""
    found: list[str] = []
    on_behalf: list[str] = []
    for index, paragraph in enumerate(paragraphs):
        is_below_byline = paragraph.kind == "heading" and index and paragraphs[index - 1].kind == "byline"
        if is_below_byline or paragraph.is_prose or wording.section(paragraph.text) == "body":
            return list(dict.fromkeys(found))
        signature = paragraph.text.rpartition(PERSON)[2]
        match = _SIGNED.fullmatch(signature) if len(signature) <= _LONGEST_NAME else None
        if not match or _NO_STUDY_GROUP.search(name := match["name"]) or not own_words(name) or wording.has_verb(name):
            continue
        follows_author = any(other.names for other in paragraphs[max(0, index - 1) : index + 1])
        is_signed = match["behalf"] or (follows_author and not re.search("[,:]", name) and not signature[:1].isdigit())
        several = re.split(r" and [Tt]he ", name)
        if not all(group_name(one) == one for one in several):
            several = [name] if is_signed and not _GROUP_CUES.isdisjoint(wording.cues(name)) else []
        found += several
        on_behalf += several if match["behalf"] or paragraph.kind == "byline" else []
    return list(dict.fromkeys(on_behalf))  # no article follows, so the others are headings of a list


@lru_cache(maxsize=4096)
def group_name(text: str) -> str | None:
    """Such as "MARLOWE Trial Group"; not "Steering Group" or "Site Investigators", which name nothing."""
    for pattern in _NAMES if _MAY_NAME.search(text) else ():
        for match in reversed(list(pattern.finditer(text))):
            name = _INTRODUCTION.sub("", match[match.lastgroup or 0]).rstrip(".*†‡ ")
            is_common_noun = re.match(r"[a-z]+ (?:in|of|on|for) ", name)  # "The team in Lyon"
            is_company = COMPANY.match(text, match.end())
            if own_words(name) and not is_common_noun and not is_company and not _NO_STUDY_GROUP.search(name):
                return name
    return None


def mentions(text: str, group: str) -> bool:
    """Whether the text has the group's name, whatever its case and punctuation."""
    return plain(group) in plain(text)


def plain(text: str) -> str:
    return " ".join(filter(str.isalnum, wording.words(text)))


def own_words(name: str) -> set[str]:
    """The words that tell a group from others."""
    acronyms = [word for word in re.findall(r"\b[A-Z]{4,}\b", name) if not name.isupper()]
    return {word for word in wording.words(name) if word.isalnum()} - _COMMON | {word.lower() for word in acronyms}
