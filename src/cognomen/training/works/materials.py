"""What made-up pages are filled with: titles, venues, sentences and people, by language."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cognomen.training.default.synthesis.people import People
from cognomen.training.sources import lines, table, train_split
from cognomen.training.works.examples import Example
from cognomen.works.model import TITLE, VENUE

ENGLISH = "any"
WORDING: dict[str, dict[str, Any]] = tomllib.loads(Path(__file__).with_name("wording.toml").read_text("utf-8"))
_COMMON = {language: set(rules["common"].split()) for language, rules in WORDING.items() if "common" in rules}
_TEXTS = {"japanese": "ja", "chinese": "zh", "korean": "ko", "russian": "ru", "portuguese": "pt"}
_NAMES = {"japanese": "ja", "chinese": "zh", "korean": "ko", "cyrillic": "ru"}
_WORDS = {
    "ja": "[\u4e00-\u9fff]{2,4}|[\u30a1-\u30fa\u30fc]{3,9}",
    "zh": "[\u4e00-\u9fff]{2}",
    "ko": "[가-힣]{2,3}",
    "ru": "[а-я]{5,}",
}
_LONGEST = 250  # characters of a title or a sentence

Pools = Mapping[str, Sequence[str]]  # by language


@dataclass(frozen=True)
class Materials:
    """``titles`` and ``venues`` hold several pools, which are drawn from equally often however large they are."""

    references: Sequence[Example]
    titles: Sequence[Pools]
    venues: Sequence[Pools]
    sentences: Pools
    words: Pools
    names: Pools  # in scripts other than Latin
    people: People
    organisations: Sequence[str]
    places: Sequence[str]
    other_pages: Sequence[str]  # real text without works


def read_materials(data: Path, references: Sequence[Example], other_pages: Sequence[str]) -> Materials:
    lexicon = data / "lexicon"
    cited = {
        label: [one.document.text[s:e] for one in references for s, e, labels in one.spans if labels == {label}]
        for label in (TITLE, VENUE)
    }
    papers = [one.text[one.names[-1].end :].strip(". ").rpartition(". ") for one in train_split(data, "identities")]
    conferences = [re.sub(r",? \d{4}$", "", venue) for _, _, venue in papers]
    sentences, names = defaultdict(list), defaultdict(list)
    for one in train_split(data, "world-text"):
        sentences[_TEXTS.get(one.fields["kind"], "")].append(one.text[:_LONGEST])
    sentences[ENGLISH] = [one.text for one in train_split(data, "prose") if len(one.text) < _LONGEST]
    for one in train_split(data, "world-names"):
        names[_NAMES.get(one.fields["kind"], "")].append(one.text)
    words = {language: re.findall(word, " ".join(sentences[language])) for language, word in _WORDS.items()}
    places = [row["name"] for row in table(lexicon, "places")]
    words[ENGLISH] = [place for place in places if place.isalpha()]
    return Materials(
        references,
        [*map(_by_language, (cited[TITLE], [title for title, _, _ in papers], lines(lexicon, "titles")))],
        [*map(_by_language, (cited[VENUE], conferences, lines(lexicon, "venues")))],
        sentences,
        words,
        names,
        People(lexicon),
        [row["name"] for row in table(lexicon, "organisations") if row["type"].lower() == "education"],
        places,
        other_pages,
    )


def _by_language(phrases: Sequence[str]) -> Pools:
    pools = defaultdict(list)
    for phrase in phrases:
        if 1 < len(phrase) < _LONGEST:
            words = set(phrase.split())
            language = next((each for each, common in _COMMON.items() if not common.isdisjoint(words)), ENGLISH)
            pools["ru" if "А" <= phrase[0] <= "я" else language].append(phrase.rstrip("."))
    return pools
