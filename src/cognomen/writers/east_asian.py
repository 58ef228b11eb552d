"""Names written in Chinese, Japanese or Korean, which have no initials and need no spaces."""

import re

from cognomen.document import Name
from cognomen.names.scripts import script_of

_SCRIPTS = frozenset({"Han", "Kana", "Hangul"})
# How these scripts show a foreign name: a dot between its words, katakana, or a long word of Hangul.
_FOREIGN = re.compile("[·・･•‧=＝\u30a1-\u30fa]|[\uac00-\ud7af]{3}")


def is_east_asian(text: str) -> bool:
    """Whether there are letters, all of them Han characters, kana or Hangul."""
    scripts = set() if text.isascii() else set(filter(None, map(script_of, text)))
    return bool(scripts) and scripts <= _SCRIPTS


def is_family_first(name: Name) -> bool:
    """Whether the name is read family name first, even where a Western byline has turned it round."""
    return name.parts[0].role == "last" or not _FOREIGN.search(name.text)


def closed_up(part: str, printed: str) -> str:
    """The part with only those spaces that the printed name has; joining its words may have brought others."""
    joined, *words = part.split(" ")
    for word in words:
        joined += word if joined + word in printed else f" {word}"
    return joined
