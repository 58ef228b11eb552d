"""The ``default`` recipe: train the scout, then CogNN on what the scout lets through, then calibrate."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn

from cognomen.corpus.splits import read_splits
from cognomen.document import Document
from cognomen.errors import ModelError
from cognomen.evaluation.scores import evaluate
from cognomen.finder import Finder
from cognomen.models.bundle import Bundle, open_bundle, pack_arrays, write_bundle
from cognomen.models.default.evidence import EVIDENCE_WIDTH, LAYOUT_WIDTH
from cognomen.models.default.features import SYMBOLS, dense_width
from cognomen.models.default.grammar import GrammarDecoder
from cognomen.models.default.lexicon import Lexicon
from cognomen.models.default.tagger import KIND, ScoutedTagger, with_table
from cognomen.models.runtime import Network
from cognomen.training.default.calibration import calibrate
from cognomen.training.default.examples import STEP_TOKENS, Step, make_steps
from cognomen.training.default.mixture import Mixture, mixture_of
from cognomen.training.default.muon import Muon
from cognomen.training.default.networks import DefaultCogNN, Scout
from cognomen.training.default.synthesis.stock import Stock
from cognomen.training.export import tensors, to_onnx, torch_network
from cognomen.training.layers import token_mask
from cognomen.training.loop import Plan, device, fingerprint, fit

CHECKPOINTS = "checkpoints"


@dataclass(frozen=True)
class Settings:
    """An epoch is one draw from the mixture. The rate warms up to ``rate`` and then falls linearly to zero."""

    epochs: int
    scout_epochs: int
    rate: float
    seed: int = 0


class DefaultModel(nn.Module):
    """The default model in torch."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__()
        self.lexicon = lexicon
        self.calibration = (1.0, 0.0)
        self.scout = Scout(dense_width=dense_width(lexicon))
        self.network = DefaultCogNN(dense_width=dense_width(lexicon))

    def tagger(self) -> ScoutedTagger:
        """Return an uncalibrated tagger that runs the present weights."""
        bie, fml = (crf.transitions().detach().cpu().numpy() for crf in self.network.crfs)  # type: ignore[operator]
        networks = torch_network(self.scout), torch_network(self.network)
        return ScoutedTagger(self.lexicon, *networks, GrammarDecoder(bie, fml))


def lexicon_of(bundle: Bundle) -> Lexicon:
    if bundle.kind != KIND:
        raise ModelError(f"{bundle.folder}: made by the '{bundle.recipe}' recipe; start from a 'default' model")
    return Lexicon.from_arrays(bundle.arrays("lexicon.npz"))


def restore(bundle: Bundle) -> DefaultModel:
    """Load a bundle back into torch."""
    model = DefaultModel(lexicon_of(bundle))
    model.load_state_dict({name: torch.from_numpy(array) for name, array in bundle.arrays("weights.npz").items()})
    model.calibration = tuple(bundle.settings["calibration"])
    return model


def train_on_files(
    train: Sequence[Path],
    dev: Sequence[Path],
    out: Path,
    *,
    start: str | Path | None = None,
    lexicon: Path | None = None,
    epochs: int | None = None,
    seed: int = 0,
) -> Bundle:
    """Fine-tune the model in ``start`` or, without one, train new networks on the bundled dictionaries."""
    splits = read_splits(train, dev)
    mixture = mixture_of(list(splits.train.values()), Stock(lexicon) if lexicon else None)
    origin: Bundle | Lexicon
    if start is None:
        origin, settings = lexicon_of(open_bundle()), Settings(epochs or 20, min(epochs or 20, 8), 0.004, seed)
    else:
        origin, settings = open_bundle(start), Settings(epochs or 8, 1, 0.0003, seed)
    return train_default(origin, mixture, list(splits.dev.values()), out, settings)


def train_default(
    start: Lexicon | Bundle, mixture: Mixture, dev: Sequence[Sequence[Document]], out: Path, settings: Settings
) -> Bundle:
    """Train from dictionaries alone, or onwards from a bundle, and write the result to ``out``."""
    torch.manual_seed(settings.seed)
    model = (restore(start) if isinstance(start, Bundle) else DefaultModel(start)).to(device())
    origin = start.fingerprint if isinstance(start, Bundle) else int(start.counted.sum())
    documents = [document for documents in (*mixture.sets, *dev) for document in documents]
    identity = fingerprint([asdict(settings), origin, mixture.description], documents)

    def stage(
        name: str, epochs: int, scout: Network | None, loss: Callable[[Step], Tensor], score: Callable[[], float] | None
    ) -> None:
        def steps(generator: np.random.Generator) -> list[Step]:
            texts, names = mixture.draw(int(generator.integers(2**31)))
            made = make_steps(texts, model.lexicon, generator, scout=scout)
            made += make_steps(names, model.lexicon, generator, scout=scout, one_name=True)
            return [made[number] for number in generator.permutation(len(made))]

        def rate(epoch: float) -> float:
            return settings.rate * min(50 * epoch / epochs, 1.0, (1 - epoch / epochs) / 0.7)

        network = model.get_submodule(name)
        optimiser = Muon(network.parameters(), weight_decay=0.08)
        plan = Plan(name, epochs, rate, settings.seed + len(name), out / CHECKPOINTS / f"{name}.pt", identity, clip=1)
        fit(network, optimiser, plan, steps=steps, loss=loss, score=score)

    stage("scout", settings.scout_epochs, None, lambda step: _scout_loss(model.scout, step), None)
    score = (lambda: _dev_f1(Finder(model.tagger()), dev)) if dev else None
    scout = with_table(
        _graph(model, "scout"), model.scout.words.table.detach().numpy()
    )  # several times faster than in torch
    stage("network", settings.epochs, scout, lambda step: _joint_loss(model.network, step), score)

    model.half().float()  # the bundle stores half precision, and graph and arrays must agree
    model.calibration = calibrate(Finder(model.tagger()), dev) or model.calibration
    bundle = save(model, out, asdict(settings))
    shutil.rmtree(out / CHECKPOINTS, ignore_errors=True)
    return bundle


def _scout_loss(scout: Scout, step: Step) -> Tensor:
    inputs, allowed = (tensors(arrays, scout) for arrays in step.arrays())
    logits = scout.logits(**inputs)
    losses = logits.logsumexp(2, keepdim=True) - logits.masked_fill(~allowed["0"], -1e4).logsumexp(2, keepdim=True)
    return (losses * token_mask(logits, inputs["lengths"])).sum() / STEP_TOKENS


def _joint_loss(network: DefaultCogNN, step: Step) -> Tensor:
    """The sum of both sub-networks' negative log-likelihoods (paper 1, section 4.4)."""
    inputs, allowed = (tensors(arrays, network) for arrays in step.arrays())
    heads = zip(network.crfs, network(**inputs), allowed.values(), strict=True)
    return torch.cat([crf(scores, tags, inputs["lengths"]) for crf, scores, tags in heads]).sum() / STEP_TOKENS


def _dev_f1(finder: Finder, dev: Sequence[Sequence[Document]]) -> float:
    """The mean over the sets of parts F1, or of name F1 where a set has no parts."""
    results = [evaluate(documents, finder.pipe(documents)) for documents in dev]
    return fmean((result.parts if result.parts.gold else result.name).f1 for result in results)


def save(model: DefaultModel, out: Path, training: dict[str, object]) -> Bundle:
    weights = {name: value.cpu().half().numpy() for name, value in model.state_dict().items()}
    files = {"lexicon.npz": pack_arrays(model.lexicon.to_arrays()), "weights.npz": pack_arrays(weights)}
    files |= {f"{name}.onnx": _graph(model, name) for name in ("scout", "network")}
    settings = {"calibration": model.calibration, "training": training}
    return write_bundle(out, kind=KIND, recipe="default", settings=settings, files=files)


def _graph(model: DefaultModel, name: str) -> bytes:
    width, outputs = (LAYOUT_WIDTH, ["guesses"]) if name == "scout" else (EVIDENCE_WIDTH, ["bie", "fml"])
    example = {
        "symbols": np.zeros((2, 5, len(SYMBOLS)), np.int64),
        "dense": np.zeros((2, 5, dense_width(model.lexicon)), np.float32),
        "context": np.zeros((2, 5, width), np.float32),
        "lengths": np.array([5, 3]),
        "table": model.get_parameter(f"{name}.words.table").detach().cpu().numpy(),
    }
    return to_onnx(model.get_submodule(name), example, outputs)  # type: ignore[arg-type]
