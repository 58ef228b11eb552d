"""What a person is called in the tables."""

from collections import Counter
from collections.abc import Mapping

from cognomen.network.likeness import first_name
from cognomen.people.folding import FoldedName, Spelling, words

_KEY_WORDS = 3


def best_attested(spellings: Mapping[Spelling, int]) -> Spelling:
    """Return the spelling that most mentions have, among those with the usual surname and a first name in full.

    So one misread "Ida Roeburn Ida" loses, and so does a commoner "I. Roeburn".
    """
    if len(spellings) == 1:
        return next(iter(spellings))
    surnames: Counter[str] = Counter()
    forms: Counter[FoldedName] = Counter()
    for spelling, count in spellings.items():
        forms[spelling.folded] += count
        surnames["".join(spelling.folded.last)] += count

    def rank(spelling: Spelling) -> tuple[object, ...]:
        name, text = spelling.folded, str(spelling)
        in_full = [word for word in name.given + name.last if len(word) > 1]
        return (
            not name.is_lone,
            len(set(in_full)) == len(in_full) or len(in_full) == 2,  # "Yang Yang" is a name
            surnames["".join(name.last)],
            not name.is_lone and bool(first_name(name)),
            forms[name],
            not (spelling.last.isupper() or spelling.last.islower()),
            spellings[spelling],
            not text.isascii(),
            len(text),
            spelling,
        )

    return max(spellings, key=rank)


def person_key(spelling: Spelling, digest: str) -> str:
    """A key that can be read: "roeburn-ida-3fa2c1d09b"."""
    readable = words(f"{spelling.last} {spelling.given}")[:_KEY_WORDS] or ("unnamed",)
    return "-".join([*readable, digest])
