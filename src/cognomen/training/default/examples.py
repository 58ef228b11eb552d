"""From labelled documents to the padded batches that the default model's networks learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cognomen.document import Document
from cognomen.models.default import features
from cognomen.models.default.design import Design
from cognomen.models.default.evidence import LAYOUT_WIDTH
from cognomen.models.default.features import WordFeatures
from cognomen.models.default.lexicon import NAME_COUNTS, Lexicon
from cognomen.models.default.tagger import Stage, Stream, main_stream, scout_stream
from cognomen.tagging.schemes import FIRST, LAST, MIDDLE, OUTSIDE, Labels, label
from cognomen.tagging.tokens import Batch, Bools, Ints, tokenise
from cognomen.tagging.windows import cut_windows, groups

WINDOW = 160
# On a CPU, torch compiles a kernel for each new shape, which takes as long as using it. So shapes are rounded up.
_ROUND_LENGTH, _ROUND_WORDS = 8, 128


@dataclass(frozen=True)
class Step:
    """Some windows of a stream, with the tags that each head allows."""

    stream: Stream
    allowed: Sequence[Bools]
    starts: Ints
    lengths: Ints
    one_name: bool

    def arrays(self) -> tuple[dict[str, NDArray[Any]], dict[str, Bools]]:
        width = _rounded(self.lengths).max()
        index = self.starts[:, None] + np.minimum(np.arange(width), self.lengths[:, None] - 1)
        used, rows = np.unique(self.stream.rows[index], return_inverse=True)
        used = np.pad(used, (0, -len(used) % _ROUND_WORDS))
        inputs: dict[str, NDArray[Any]] = {
            "symbols": self.stream.words.symbols[used],
            "dense": self.stream.words.dense[used],
            "rows": rows.reshape(index.shape),
            "context": self.stream.context[index],
            "lengths": self.lengths,
        }
        return inputs, {str(n): head[index] for n, head in enumerate(self.allowed)}


def make_steps(
    documents: Sequence[Document],
    design: Design,
    lexicon: Lexicon,
    generator: np.random.Generator,
    *,
    scout: Stage | None,
    tokens: int,
    one_name: bool = False,
) -> list[Step]:
    """Return batches of about ``tokens`` for CogNN, which sees what ``scout`` lets through, or else for the scout."""
    batch = tokenise(documents, design.tokeniser, one_name=one_name)
    if not len(batch):
        return []
    labels = label(batch)
    words = _forgetful(batch, design.describe(batch, lexicon), generator)
    outside = labels.bie[:, OUTSIDE] & (labels.bie.sum(axis=1) == 1)
    if scout is None:
        stream, allowed = scout_stream(batch, words), [_guessable(labels)]
    else:
        # A name that the scout overlooks must stay whole, or its labels would allow no path.
        kept, stream = main_stream(batch, words, scout, design, required=~labels.bie[:, OUTSIDE])
        allowed, outside = [labels.bie[kept], labels.fml[kept]], outside[kept]
        alone = generator.random(len(documents)) < 0.1  # as if the rest of the document were not there
        stream.context[alone[batch.owner[kept]], LAYOUT_WIDTH + 1 :] = 0
    starts, lengths = cut_windows(stream.bounds, outside, WINDOW, generator)
    order = generator.permutation(len(starts))
    starts, lengths = starts[order], lengths[order]
    alike = groups(_rounded(lengths), tokens)
    return [Step(stream, allowed, starts[group], lengths[group], one_name) for group in alike]


def _rounded(lengths: Ints) -> Ints:
    return np.where(lengths > 2 * _ROUND_LENGTH, lengths + -lengths % _ROUND_LENGTH, lengths)


def _guessable(labels: Labels) -> Bools:
    given, last = labels.fml[:, [FIRST, MIDDLE]].any(axis=1), labels.fml[:, LAST]
    return np.column_stack([labels.fml[:, OUTSIDE] | ~(given | last), given, last])


def _forgetful(batch: Batch, words: WordFeatures, generator: np.random.Generator) -> WordFeatures:
    """Give each document its own copy of each word's features, and make some copies forget what is known.

    Synthetic names come from the very lists that the dictionaries count, so all of them are "known". Taking one
    sighting away from rare words restores the share of unknown names that real text has.
    """
    pairs, row_of = np.unique(batch.owner * len(words.key) + words.row_of, return_inverse=True)
    source = pairs % len(words.key)
    symbols, dense = words.symbols[source], words.dense[source]

    def chance(probability: float) -> Bools:
        return generator.random(len(source)) < probability

    counts, seen = dense[:, features.COUNT_COLUMNS], dense[:, features.SEEN_COLUMNS]
    names = slice(0, len(NAME_COUNTS))
    capitalised = dense[:, features.SPELLING_COLUMNS.start] > 0
    caseless = words.caseless[source]
    once = counts[:, names] * features.COUNT_SCALE < 2.5
    counts[:, names][once & chance(0.55)[:, None] & (np.arange(len(NAME_COUNTS)) < 4)] = 0
    counts[once.all(axis=1) & chance(0.25), names] = 0
    unknown = (capitalised | caseless) & chance(0.025)
    counts[unknown | (caseless & chance(0.25))] = 0
    seen[:] = counts > 0
    dense[unknown | (capitalised & chance(0.05)), features.VECTOR_COLUMNS] = 0
    symbols[unknown | chance(0.1) | (caseless & chance(0.2)), features.WORD] = 0
    affixes = symbols[:, features.AFFIXES]
    affixes[generator.random(affixes.shape) < 0.2] = 0
    return WordFeatures(row_of, words.key[source], symbols, dense, caseless)
