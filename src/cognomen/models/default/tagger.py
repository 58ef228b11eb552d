"""The default model: a small convolutional scout reads everything, and CogNN reads what lies near a name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cognomen.models.bundle import Bundle
from cognomen.models.default.design import Design
from cognomen.models.default.evidence import GUESSES, LAYOUT_WIDTH, evidence_width, layout, with_evidence
from cognomen.models.default.features import WordFeatures
from cognomen.models.default.lexicon import Lexicon
from cognomen.models.runtime import Network, onnx_network
from cognomen.tagging.chain import IMPOSSIBLE
from cognomen.tagging.grammar_decoder import GrammarDecoder
from cognomen.tagging.schemes import BIE, FML, OUTSIDE
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints, Tokeniser
from cognomen.tagging.windows import score_windows

KIND = "scouted-cognn"
SCOUT_REACH = 7  # tokens to either side that the scout's convolutions see
Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Stream:
    """Sequences of tokens as a network takes them: ``rows`` index ``words``, and ``context`` is per token."""

    words: WordFeatures
    rows: Ints
    context: Floats
    bounds: Ints


@dataclass(frozen=True)
class Stage:
    """One of the networks. ``encode`` sees each distinct word once; ``read`` takes its arrays token by token."""

    encode: Callable[[Arrays], Arrays]
    read: Network

    def score(self, stream: Stream, widths: Sequence[int], *, size: int, overlap: int) -> list[Floats]:
        symbols, dense, row_of = stream.words.symbols, stream.words.dense, stream.rows
        if len(row_of) < len(stream.words.row_of):  # tokens were skipped, and some words with them
            used = np.bincount(row_of, minlength=len(symbols)) > 0
            symbols, dense, row_of = symbols[used], dense[used], (used.cumsum() - 1)[row_of]
        encoded = self.encode({"symbols": symbols, "dense": dense})

        def run(index: Ints, lengths: Ints) -> Sequence[Floats]:
            words = {name: array.take(row_of[index], axis=0) for name, array in encoded.items()}
            return self.read({**words, "context": stream.context.take(index, axis=0), "lengths": lengths})

        return score_windows(run, stream.bounds, widths, size=size, overlap=overlap)


def scout_stream(batch: Batch, words: WordFeatures) -> Stream:
    return Stream(words, words.row_of, layout(batch), batch.bounds)


def main_stream(
    batch: Batch, words: WordFeatures, scout: Stage, design: Design, required: Bools | bool = False
) -> tuple[Ints, Stream]:
    """Run the scout; return the tokens worth a closer look, and those tokens with the document's evidence."""
    if batch.one_name and not design.scouts_single_names:
        context = np.zeros((len(batch), evidence_width(design)), np.float32)
        context[:, :LAYOUT_WIDTH] = layout(batch)
        return np.arange(len(batch)), Stream(words, words.row_of, context, batch.bounds)
    (guesses,) = scout.score(scout_stream(batch, words), [len(GUESSES)], size=512, overlap=SCOUT_REACH)
    kept, evidence = with_evidence(batch, words, guesses, design, required)
    return kept, Stream(words, words.row_of[kept], evidence, np.searchsorted(kept, batch.bounds))


@dataclass(frozen=True)
class DefaultTagger:
    design: Design
    lexicon: Lexicon
    scout: Stage
    network: Stage
    parser: Stage
    decoder: GrammarDecoder

    @property
    def tokeniser(self) -> Tokeniser:
        return self.design.tokeniser

    def score(self, batch: Batch) -> list[Floats]:
        kept, stream = main_stream(batch, self.design.describe(batch, self.lexicon), self.scout, self.design)
        if self.design.window and not batch.one_name:
            stream = replace(stream, bounds=_cut_at_gaps(stream.bounds, kept, self.design.window))
        # No window is cut anywhere else: the network learnt that what it reads begins and ends between names.
        stage = self.parser if batch.one_name else self.network
        heads = stage.score(stream, [len(BIE.tags), len(FML.tags)], size=len(batch), overlap=0)
        return heads if len(kept) == len(batch) else [_with_skipped(scores, kept, len(batch)) for scores in heads]


def _cut_at_gaps(bounds: Ints, kept: Ints, window: int) -> Ints:
    """Add bounds where tokens were skipped, at most one in each ``window`` tokens, so that the pieces batch well."""
    gaps = np.flatnonzero(np.diff(kept) > 1) + 1
    opening = bounds[np.searchsorted(bounds, gaps, side="right") - 1]
    stretch = gaps - (gaps - opening) % window
    is_first = (np.diff(stretch, prepend=-1) > 0) & (stretch > opening)
    return np.sort(np.concatenate([bounds, gaps[is_first]]))


def _with_skipped(scores: Floats, kept: Ints, tokens: int) -> Floats:
    """Return scores for all tokens; those that were not read are surely outside."""
    head = np.full((tokens, scores.shape[1]), IMPOSSIBLE, np.float32)
    head[:, OUTSIDE] = 0
    head[kept] = scores
    return head


def onnx_stage(words: bytes | None, tokens: bytes, table: Floats, threads: int = 1) -> Stage:
    """The embedding table is an input of a graph, so that a bundle holds it once, in half precision."""
    read = onnx_network(tokens, threads=threads)
    if words is None:  # a bundle of format 1 has one graph for both steps
        return Stage(lambda arrays: arrays, lambda inputs: read({**inputs, "table": table}))
    encode = onnx_network(words, threads=threads)
    return Stage(lambda arrays: {"words": encode({**arrays, "table": table})[0]}, read)


def load(bundle: Bundle, threads: int) -> DefaultTagger:
    design, weights = Design.of(bundle), bundle.arrays("weights.npz")

    def stage(name: str) -> Stage:
        words = bundle.read(f"{name}-words.onnx") if f"{name}-words.onnx" in bundle.checksums else None
        return onnx_stage(
            words, bundle.read(f"{name}.onnx"), weights[f"{name}.words.table"].astype(np.float32), threads
        )

    bie, fml = (
        weights[f"network.crfs.{head}.scores"].astype(np.float32) + scheme.penalties()
        for head, scheme in enumerate((BIE, FML))
    )
    decoder = GrammarDecoder(bie, fml, tuple(bundle.settings["calibration"]))
    parser = network = stage("network")
    if design.widths.parser:
        parser = replace(network, read=onnx_network(bundle.read("parser.onnx"), threads=threads))
    lexicon = Lexicon.from_arrays(bundle.arrays("lexicon.npz"))
    return DefaultTagger(design, lexicon, stage("scout"), network, parser, decoder)
