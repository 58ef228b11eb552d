"""The default model: a small convolutional scout reads everything, and CogNN reads what lies near a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cognomen.models.bundle import Bundle
from cognomen.models.default.evidence import GUESSES, POSSIBLE_NAME, layout, with_evidence
from cognomen.models.default.features import WordFeatures, word_features
from cognomen.models.default.grammar import GrammarDecoder
from cognomen.models.default.lexicon import Lexicon
from cognomen.models.runtime import Network, onnx_network
from cognomen.tagging.chain import IMPOSSIBLE
from cognomen.tagging.schemes import BIE, FML
from cognomen.tagging.tokens import TOKENS_1, Batch, Bools, Floats, Ints
from cognomen.tagging.windows import score_windows

KIND = "scouted-cognn"
SCOUT_REACH = 7  # tokens to either side that the scout's convolutions see


@dataclass(frozen=True)
class Stream:
    """Sequences of tokens as a network takes them: ``rows`` index ``words``, and ``context`` is per token."""

    words: WordFeatures
    rows: Ints
    context: Floats
    bounds: Ints

    def inputs(self, index: Ints, lengths: Ints) -> dict[str, NDArray[Any]]:
        rows = self.rows[index]
        return {
            "symbols": self.words.symbols.take(rows, axis=0),
            "dense": self.words.dense.take(rows, axis=0),
            "context": self.context.take(index, axis=0),
            "lengths": lengths,
        }

    def score(self, network: Network, widths: Sequence[int], *, size: int, overlap: int) -> list[Floats]:
        return score_windows(
            lambda index, lengths: network(self.inputs(index, lengths)), self.bounds, widths, size=size, overlap=overlap
        )


def scout_stream(batch: Batch, words: WordFeatures) -> Stream:
    return Stream(words, batch.type_of, layout(batch), batch.bounds)


def main_stream(
    batch: Batch, words: WordFeatures, scout: Network, threshold: float = POSSIBLE_NAME, required: Bools | bool = False
) -> tuple[Ints, Stream]:
    """Run the scout; return the tokens worth a closer look, and those tokens with the document's evidence."""
    (guesses,) = scout_stream(batch, words).score(scout, [len(GUESSES)], size=512, overlap=SCOUT_REACH)
    kept, evidence = with_evidence(batch, words, guesses, threshold, required)
    return kept, Stream(words, batch.type_of[kept], evidence, np.searchsorted(kept, batch.bounds))


@dataclass(frozen=True)
class ScoutedTagger:
    lexicon: Lexicon
    scout: Network
    network: Network
    decoder: GrammarDecoder
    threshold: float = POSSIBLE_NAME
    tokeniser = TOKENS_1

    def score(self, batch: Batch) -> list[Floats]:
        kept, stream = main_stream(batch, word_features(batch.types, self.lexicon), self.scout, self.threshold)
        heads = []
        # Each document is one window: the network learnt that what it reads begins and ends between names.
        for scores in stream.score(self.network, [len(BIE.tags), len(FML.tags)], size=len(batch), overlap=0):
            head = np.full((len(batch), scores.shape[1]), IMPOSSIBLE, np.float32)
            head[:, 0] = 0
            head[kept] = scores
            heads.append(head)
        return heads


def with_table(graph: bytes, table: Floats, threads: int = 1) -> Network:
    """The embedding table is an input of the graph, so that a bundle holds it once, in half precision."""
    run = onnx_network(graph, threads=threads)
    return lambda inputs: run({**inputs, "table": table})


def load(bundle: Bundle, threads: int) -> ScoutedTagger:
    weights = bundle.arrays("weights.npz")

    def network(name: str) -> Network:
        return with_table(bundle.read(f"{name}.onnx"), weights[f"{name}.words.table"].astype(np.float32), threads)

    bie, fml = (
        weights[f"network.crfs.{head}.scores"].astype(np.float32) + scheme.penalties()
        for head, scheme in enumerate((BIE, FML))
    )
    decoder = GrammarDecoder(bie, fml, tuple(bundle.settings["calibration"]))
    return ScoutedTagger(
        Lexicon.from_arrays(bundle.arrays("lexicon.npz")), network("scout"), network("network"), decoder
    )
