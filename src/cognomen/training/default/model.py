"""The default model in torch, and the way between it and a bundle."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import nn

from cognomen.errors import ModelError
from cognomen.models.bundle import Bundle, pack_arrays, write_bundle
from cognomen.models.default.design import Design
from cognomen.models.default.evidence import LAYOUT_WIDTH, evidence_width
from cognomen.models.default.lexicon import Lexicon
from cognomen.models.default.tagger import KIND, Arrays, DefaultTagger, Stage, onnx_stage
from cognomen.tagging.grammar_decoder import GrammarDecoder
from cognomen.training.default.networks import DefaultCogNN, Scout
from cognomen.training.export import to_onnx, torch_network


class DefaultModel(nn.Module):
    def __init__(self, design: Design, lexicon: Lexicon) -> None:
        super().__init__()
        self.design, self.lexicon = design, lexicon
        self.calibration = (1.0, 0.0)
        self.dense_width = design.feature_set.dense_width(lexicon)
        self.scout = Scout(design, dense_width=self.dense_width)
        self.network = DefaultCogNN(design, dense_width=self.dense_width)

    def tagger(self) -> DefaultTagger:
        """Return an uncalibrated tagger that runs the present weights."""
        bie, fml = (crf.transitions().detach().cpu().numpy() for crf in self.network.crfs)  # type: ignore[operator]
        scout, network = _torch_stage(self.scout), _torch_stage(self.network)
        parser = replace(network, read=torch_network(self.network.parser or self.network))
        return DefaultTagger(self.design, self.lexicon, scout, network, parser, GrammarDecoder(bie, fml))

    def exported_scout(self) -> Stage:
        """Return the scout as it is now, in ONNX Runtime, which runs it several times faster than torch."""
        return onnx_stage(*self._graphs(self.scout), self.scout.words.table.detach().cpu().numpy())

    def save(
        self, out: Path, scripts: Collection[str], training: Mapping[str, object], version: str | None = None
    ) -> Bundle:
        weights = {name: value.cpu().half().numpy() for name, value in self.state_dict().items()}
        files = {"lexicon.npz": pack_arrays(self.lexicon.to_arrays()), "weights.npz": pack_arrays(weights)}
        for name, network in (("scout", self.scout), ("network", self.network)):
            files[f"{name}-words.onnx"], files[f"{name}.onnx"] = self._graphs(network)
        if self.network.parser:
            files["parser.onnx"] = self._reading_graph(self.network.parser)
        settings = {
            "version": version,
            "scripts": sorted(scripts),
            "calibration": self.calibration,
            "training": training,
        }
        return write_bundle(out, kind=KIND, recipe="default", settings=self.design.settings() | settings, files=files)

    def _graphs(self, network: Scout | DefaultCogNN) -> tuple[bytes, bytes]:
        words: Arrays = {
            "symbols": np.zeros((3, len(self.design.feature_set.ranges)), np.int64),
            "dense": np.zeros((3, self.dense_width), np.float32),
            "table": network.words.table.detach().cpu().numpy(),
        }
        return to_onnx(network.words, words, ["words"], axes=["words"]), self._reading_graph(network)

    def _reading_graph(self, network: nn.Module) -> bytes:
        width, context, outputs = (
            (self.design.widths.scout, LAYOUT_WIDTH, ["guesses"])
            if network is self.scout
            else (self.design.widths.word, evidence_width(self.design), ["bie", "fml"])
        )
        tokens: Arrays = {
            "words": np.zeros((2, 5, width), np.float32),
            "context": np.zeros((2, 5, context), np.float32),
            "lengths": np.array([5, 3]),
        }
        return to_onnx(network, tokens, outputs)


def untrained(bundle: Bundle) -> DefaultModel:
    """Return new networks with a bundle's design and dictionaries."""
    if bundle.kind != KIND:
        raise ModelError(f"made by the '{bundle.recipe}' recipe; start from a 'default' model", bundle.folder)
    return DefaultModel(Design.of(bundle), Lexicon.from_arrays(bundle.arrays("lexicon.npz")))


def restore(bundle: Bundle) -> DefaultModel:
    """Load a bundle back into torch."""
    model = untrained(bundle)
    model.load_state_dict({name: torch.from_numpy(array) for name, array in bundle.arrays("weights.npz").items()})
    model.calibration = tuple(bundle.settings["calibration"])
    return model


def _torch_stage(network: Scout | DefaultCogNN) -> Stage:
    encode = torch_network(network.words)
    return Stage(lambda arrays: {"words": encode(arrays)[0]}, torch_network(network))
