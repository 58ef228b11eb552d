"""Build a model's ``Lexicon`` from word lists, plain text and pretrained vectors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.extras import needs
from cognomen.models.default.features import FREQUENT_WORDS
from cognomen.models.default.lexicon import COUNTS, VECTOR_STEP, Hashes, Lexicon, hashes
from cognomen.names.words import is_word
from cognomen.tagging.spelling import fold
from cognomen.tagging.tokens import Floats, tokenise
from cognomen.training import sources

VECTOR_WIDTH = 64
# Birth and census registers count people, the other lists a sample of authors; this brings them to one scale.
_REGISTERS = {"us-ssa": 1 / 500, "spain-ine": 1 / 200}


def build_lexicon(folder: Path, labelled: Sequence[Document], plain: Sequence[str], vectors: Path) -> Lexicon:
    """Count words in a lexicon folder and in ``plain`` text, and reduce the vectors of a spaCy pipeline's folder.

    ``labelled`` documents only decide which words are frequent outside names. Counting their names would teach
    the model to trust the dictionaries more than unseen text allows.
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

    words = sorted({word for column in counts.values() for word in column})
    counted, rows = np.unique(hashes(words), return_index=True)
    table = np.array([[counts[column][word] for word in words] for column in COUNTS]).T[rows]
    embedded, packed = _reduce(*_spacy_vectors(vectors, set(words)))
    frequent = _frequent(labelled, counts)
    return Lexicon(counted, np.round(2 * np.log2(1 + table)).astype(np.uint8), frequent, embedded, packed)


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
                *inner, final = (fold(word).lower() for word in row["name"].split() or ["*"])
                for word in (*inner, final):
                    counts[column][word] += max(1, round(count))
                if file == "surnames":
                    counts["compound"].update(inner)
    return counts


def _tokens(texts: Iterable[str]) -> Counter[str]:
    """Count folded tokens."""
    counts: Counter[str] = Counter()
    remaining = iter(texts)
    while chunk := list(islice(remaining, 2000)):
        batch = tokenise([Document(" \n ".join(chunk))])
        for token, count in zip(batch.types, np.bincount(batch.type_of).tolist(), strict=True):
            counts[fold(token)] += count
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
    ranked = sorted(usage, key=lambda word: (-usage[word], word))
    return np.unique(hashes(ranked[:FREQUENT_WORDS]))


def _spacy_vectors(folder: Path, counted: set[str]) -> tuple[list[str], Floats]:
    """Return a spaCy pipeline's words that are counted or can be capitalised, folded, with their vectors."""
    with needs("dev"):
        from spacy.vocab import Vocab
    location = next(iter(sorted(folder.glob("**/vocab/key2row"))), None)
    if location is None:
        raise InputError(f"{folder}: no spaCy vectors here; give the folder of en_core_web_lg")
    vocab = Vocab().from_disk(location.parent)
    chosen: dict[str, int] = {}
    spellings = [(vocab.strings[key], row) for key, row in vocab.vectors.key2row.items()]
    for word, row in sorted(spellings, key=lambda pair: (not pair[0].isascii(), not pair[0].istitle(), pair)):
        if word.strip() and (word.isalpha() or not any(map(str.isdigit, word))) and "." not in word:
            folded = fold(word).lower()
            if folded in counted or (word.istitle() and word.isalpha()):
                chosen.setdefault(folded, row)
    return list(chosen), np.asarray(vocab.vectors.data)[list(chosen.values())]


def _reduce(words: list[str], vectors: Floats) -> tuple[Hashes, NDArray[np.uint8]]:
    """Keep the principal components of the vectors' directions, each at unit variance and in four bits."""
    vectors = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
    vectors -= vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
    reduced = vectors @ (axes / np.sqrt(variances.clip(1e-12)))[:, : -VECTOR_WIDTH - 1 : -1]
    levels = np.floor(reduced / VECTOR_STEP + 8).clip(0, 15).astype(np.uint8)
    keys, rows = np.unique(hashes(words), return_index=True)
    return keys, (levels[:, 0::2] << 4 | levels[:, 1::2])[rows]
