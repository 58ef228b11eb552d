"""Build a model's ``Lexicon`` from word lists, plain text and pretrained vectors."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from cognomen.document import Document
from cognomen.models.default.features_2 import FEATURES_2
from cognomen.models.default.folding import fold
from cognomen.models.default.lexicon import COUNTS, Hashes, Lexicon, hashes
from cognomen.names.scripts import script_of
from cognomen.tagging.tokens import tokenise
from cognomen.tagging.tokens_2 import TOKENS_2, is_syllable, is_word
from cognomen.training import sources
from cognomen.training.default.synthesis.locales import WordLists
from cognomen.training.default.vectors import Vectors, english_vectors, in_other_scripts, packed

_FREQUENT_IN_OTHER_SCRIPTS = 6000
_PIECES = re.compile(r"\s+|-(?=[A-Z])")
_LISTED = 3  # the count that a word gets for being in a language's word lists
# Birth and census registers count people, the other lists a sample of authors; this brings them to one scale.
_REGISTERS = {"us-ssa": 1 / 500, "spain-ine": 1 / 200}


def build_lexicon(
    folder: Path,
    labelled: Sequence[Document],
    plain: Sequence[str],
    spacy: Path,
    multilingual: Vectors | None = None,
    lists: Sequence[WordLists] = (),
) -> Lexicon:
    """Count words in a lexicon folder, in ``lists`` and in ``plain`` text, and reduce the pretrained vectors.

    ``labelled`` documents only decide which words are frequent. Counting their names would teach the model to trust
    the dictionaries more than unseen text allows.
    """
    counts = _name_counts(folder)
    titles = sources.lines(folder, "titles")
    for word, count in _words([*titles, *plain]).items():
        if word.islower() or word[0].isupper():
            counts["lower-case" if word.islower() else "capitalised"][word.lower()] += count
    organisations = sources.table(folder, "organisations")
    institutions = [row["name"] for row in organisations]
    institutions += sources.lines(folder, "affiliations") + sources.lines(folder, "venues")
    counts["organisation"] = _lowered(_words(institutions))
    places = [row[column] for row in organisations for column in ("city", "country")]
    counts["place"] = _lowered(_words(places + [row["name"] for row in sources.table(folder, "places")]))
    for column in ("lower-case", "capitalised"):  # a word seen once in running text is mostly a misprint
        counts[column] = Counter({word: count for word, count in counts[column].items() if count > 1})
    for own in lists:
        for column, listed in (("listed-given", own.given), ("listed-surname", own.surnames), ("place", own.towns)):
            counts[column].update(dict.fromkeys((_key(word) for name in set(listed) for word in name.split()), _LISTED))

    words = sorted({word for column in counts.values() for word in column})
    counted, rows = np.unique(hashes(words), return_index=True)
    table = np.array([[counts[column][word] for word in words] for column in COUNTS]).T[rows]
    english = english_vectors(spacy, set(words))
    embedded, vectors = packed([english, in_other_scripts(multilingual, english)] if multilingual else [english])
    frequent = _frequent(labelled, counts)
    return Lexicon(counted, np.round(2 * np.log2(1 + table)).astype(np.uint8), frequent, embedded, vectors)


def _name_counts(folder: Path) -> defaultdict[str, Counter[str]]:
    pieces: defaultdict[str, list[str]] = defaultdict(list)
    for row in sources.table(folder, "people"):
        first, _, middle = row["given"].partition(" ")
        compound, _, last = row["last"].rpartition(" ")
        for column, piece in (("first", first), ("middle", middle), ("compound", compound), ("last", last)):
            pieces[column].append(piece)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    counts.update({column: _lowered(_words(texts)) for column, texts in pieces.items()})
    for column, file in (("listed-given", "given-names"), ("listed-surname", "surnames")):
        for row in sources.table(folder, file):
            count = float(row["count"] or 1)
            if row["source"] in _REGISTERS:
                count = count * _REGISTERS[row["source"]] if row["count"] else 1
            elif row["source"].startswith(("popular", "japan")):
                count = min(count, 10)
            if row["source"] != "people" and count >= 0.1:
                *inner, final = map(_key, _PIECES.split(row["name"].strip() or "*"))
                for word in (*inner, final):
                    counts[column][word] += max(1, round(count))
                if file == "surnames":
                    counts["compound"].update(inner)
    return counts


def _key(word: str) -> str:
    return fold(word or "*")[0].lower()


def _tokens(texts: Iterable[str]) -> Counter[str]:
    """Count folded tokens."""
    counts: Counter[str] = Counter()
    remaining = iter(texts)
    while chunk := list(islice(remaining, 2000)):
        batch = tokenise([Document(" \n ".join(chunk))], TOKENS_2)
        for token, count in zip(batch.types, np.bincount(batch.type_of).tolist(), strict=True):
            counts[fold(token)[0]] += count
    return counts


def _words(texts: Iterable[str]) -> Counter[str]:
    return Counter({token: count for token, count in _tokens(texts).items() if is_word(token)})


def _lowered(counts: Counter[str]) -> Counter[str]:
    lowered: Counter[str] = Counter()
    for word, count in counts.items():
        lowered[word.lower()] += count
    return lowered


def _frequent(labelled: Sequence[Document], counts: dict[str, Counter[str]]) -> Hashes:
    def outside_names(document: Document) -> str:
        edges = [0, *(edge for name in document.names for edge in (name.start, name.end)), len(document.text)]
        return " ".join(document.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    usage = _lowered(_tokens(map(outside_names, labelled)))
    for column, weight in (("organisation", 20), ("capitalised", 20), ("compound", 5)):
        usage.update({word: count // weight for word, count in counts[column].items()})
    # In a script of syllables, those of names are worth learning too.
    usage.update(_lowered(_tokens(name.text for d in labelled for name in d.names if is_syllable(name.text))))
    ranked = sorted(usage, key=lambda word: (-usage[word], word))
    others = [word for word in ranked if script_of(word[0]) not in ("Latin", None)][:_FREQUENT_IN_OTHER_SCRIPTS]
    latin = [word for word in ranked if script_of(word[0]) in ("Latin", None)]
    return np.unique(hashes(others + latin[: FEATURES_2.ranges["word"] - len(others)]))
