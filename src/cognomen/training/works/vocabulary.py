"""The words that the model knows, and the headings that it tells apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from math import log2

from cognomen.document import Document
from cognomen.training.works.materials import WORDING, Materials
from cognomen.works.tokens import Vocabulary, pieces_of, word_of

_WORDS, _USED_WORDS = 9_000, 45_000
_TOPICS = (("Work", "Volume"), ("Talk",), ("People",), ("Life", "News", "Meeting"))
_WORD = re.compile(r"[^\W\d_]+")


def learn_vocabulary(documents: Iterable[Document], materials: Materials) -> Vocabulary:
    """The words that most documents have. Names that were found are no tokens, and so stay out."""
    pieces = Counter(piece for document in documents for piece in {each.lstrip() for each in pieces_of(document)})
    words = Counter[str]()
    for piece, count in pieces.items():
        words[word_of(unicodedata.normalize("NFKC", piece.rstrip("\ufdef")) or piece)] += count
    return Vocabulary({word: row for row, word in enumerate(_commonest(words, _WORDS), 1)}, _usages(materials))


def topic_pattern() -> str:
    """A pattern with a group for each topic, which finds the wording's headings in lower case."""
    groups = []
    for kinds in _TOPICS:
        headings = [each for rules in WORDING.values() for kind in kinds for each in rules.get(f"{kind}Heading", ())]
        stems = {heading.lower().removesuffix("s") for heading in headings if "{" not in heading}
        groups.append("|".join(map(re.escape, sorted(stems, reverse=True))))
    return "(?<![a-z])(?:{})".format("|".join(f"({group})" for group in groups))


def _usages(materials: Materials) -> dict[str, int]:
    """For each word, in one number: how common it is, how far venues favour it, and how often it has a capital."""
    printed, venues = (
        _counted([phrase for pools in field for pool in pools.values() for phrase in pool])
        for field in (materials.titles, materials.venues)
    )
    titles, in_venues = Counter[str](), Counter[str]()
    for counts, folded in ((printed, titles), (venues, in_venues)):
        for word, count in counts.items():
            folded[word.lower()] += count
    places = {place.lower() for place in materials.places}
    totals, usages = titles + in_venues, {}
    for word in sorted(_commonest(totals, _USED_WORDS)):
        leaning = min(max(round(log2((in_venues[word] + 0.3) / (titles[word] + 1)) / 1.5) + 4, 0), 7)
        is_lower = 3 * printed[word] > titles[word]
        casing = 0 if is_lower else 2 if word in places else 1
        usages[word] = 1 + leaning + 8 * casing + 24 * min(int(log2(totals[word]) / 3), 3)
    return usages


def _commonest(counts: Counter[str], most: int) -> list[str]:
    """Ties go by spelling. ``most_common`` would leave them in the order of a set, which differs from run to run."""
    return sorted(counts, key=lambda word: (-counts[word], word))[:most]


def _counted(phrases: Sequence[str]) -> Counter[str]:
    return Counter(_WORD.findall(" ".join(set(phrases))))
