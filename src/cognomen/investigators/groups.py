"""The name of a study group, taken from the words that introduce it."""

import re

_WORD = r"(?:[^\W\d_a-z][^\s,;:()]*|[a-z]{1,3}-?[A-Z][^\s,;:()]*|\d[\w-]*|\([A-Z][^()]{0,90}\)[\w-]*)"
_TITLE = rf"{_WORD}(?:,? (?:(?:of|for|and|on|in|the|with|&) ){{0,2}}{_WORD}){{0,14}}"
_KIND = r"(?i:study|trial|research|author|collaborative|cooperative|project|working|clinical)"
_HEAD = r"(?i:group|team|investigators|collaborators|consortium|collaboration|network|triall?ists|task force)"
_NAMES = (
    re.compile(
        rf"(?<![\w-])(?:{_TITLE} (?:{_KIND} ){{0,3}}{_HEAD}|Task Force)\b(?: (?:on|in|for|of) (?!PubMed){_TITLE})?"
    ),
    re.compile(rf"(?<![\w-]){_TITLE} (?i:study|trial|collaborative|initiative)\b"),
)
_INTRODUCTION = re.compile(
    r"""^(?:(?:appendix|annex|table)(?:\ \w{1,3}\b)?\W*|\d+\W+|acknowledge?ments?\W*
    | (?:the|other|additional|all|full|complete|list|of|for|in|on|to|and|from|behalf|members?|membership|following
      |contributors|contributions|principal|participating|(?:co-?)?investigators|collaborators|we|thanks)\ )+""",
    re.IGNORECASE | re.VERBOSE,
)
_COMMON = frozenset(
    """advisory and author centre center clinical co collaborating collaboration collaborative collaborators committee
    consortium coordinating core data development executive for force group independent investigators lead list local
    management member members monitoring national network of other our participating principal principle project
    research safety senior site sites steering study sub task team the this trial trialists uk us usa
    working writing""".split()
)
_WHOLE_GROUP = re.compile(rf"{_KIND} {_HEAD}|(?i:consortium)|[A-Z]{{3}}\S* (?i:investigators|group)")


def group_name(words: str) -> str | None:
    """Such as "MARLOWE Trial Group"; not "Steering Group" or "Site Investigators", which name nothing."""
    for pattern in _NAMES:
        for match in pattern.finditer(words[-400:]):
            name = _INTRODUCTION.sub("", match[0]).rstrip(".*†‡ ")
            if _own_words(name) and not re.search(r"(?i:steering|management|monitoring|advisory|writing) \w+$", name):
                return name
    return None


def is_another_group(name: str, current: str) -> bool:
    """Whether a name met within a list starts a new group, rather than a country or committee of the current one."""
    own, others = _own_words(name), _own_words(current)
    return _WHOLE_GROUP.search(name) is not None and not (own <= others or others <= own)


def _own_words(name: str) -> set[str]:
    words = re.findall(r"\w+", name)
    acronyms = {word.casefold() for word in words if word.isupper() and len(word) > 3 and not name.isupper()}
    return {word.casefold() for word in words} - _COMMON | acronyms
