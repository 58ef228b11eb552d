"""The ``default`` recipe: train the scout, then CogNN on what the scout lets through, then calibrate."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from cognomen.corpus.splits import read_splits
from cognomen.document import Document
from cognomen.evaluation.scores import evaluate
from cognomen.finder import Finder
from cognomen.models.bundle import Bundle, open_bundle
from cognomen.models.default.design import Design
from cognomen.models.default.lexicon import Lexicon
from cognomen.models.default.tagger import Stage
from cognomen.training.default.calibration import calibrate, predicted
from cognomen.training.default.examples import Step, make_steps
from cognomen.training.default.mixture import Mixture, mixture_of
from cognomen.training.default.model import DefaultModel, restore, untrained
from cognomen.training.default.muon import Muon
from cognomen.training.default.networks import DefaultCogNN, Scout
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.export import tensors
from cognomen.training.layers import token_mask
from cognomen.training.loop import Plan, device, fingerprint, fit

CHECKPOINTS = "checkpoints"
_STEP_TOKENS = 2560  # a summed loss is divided by it, so that a short step counts for less


@dataclass(frozen=True)
class Schedule:
    """An epoch is one draw from the mixture. The rate warms up to ``rate`` and then falls linearly to zero.

    Unless it ``chooses_epoch`` by the development score, the last epoch is kept. ``bfloat16`` is nearly twice as
    fast on a processor that has instructions for it, and very slow on any other.

    At the end, CogNN's weights go back ``earlier_share`` of the way to where they began. The average keeps most of
    what either end gets right (Wortsman and others, 2022).
    """

    epochs: int
    scout_epochs: int
    rate: float
    seed: int = 0
    chooses_epoch: bool = True
    bfloat16: bool = False
    earlier_share: float = 0.0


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
    learnt, scored = read_splits(train, dev)
    mixture = mixture_of(list(learnt.values()), Materials(lexicon) if lexicon else None)
    origin: Bundle | tuple[Design, Lexicon]
    if start is None:
        bundled = untrained(open_bundle())
        origin, schedule = (bundled.design, bundled.lexicon), Schedule(epochs or 20, min(epochs or 20, 8), 0.004, seed)
    else:
        origin, schedule = open_bundle(start), Schedule(epochs or 8, 1, 0.0006, seed)
    return train_default(origin, mixture, list(scored.values()), out, schedule)


def train_default(
    start: Bundle | tuple[Design, Lexicon],
    mixture: Mixture,
    dev: Sequence[Sequence[Document]],
    out: Path,
    schedule: Schedule,
    version: str | None = None,
) -> Bundle:
    """Train onwards from a bundle, or from a design and dictionaries alone, and write the result to ``out``."""
    torch.manual_seed(schedule.seed)
    origin: object
    if isinstance(start, Bundle):
        model, origin, scripts = restore(start), start.fingerprint, {*start.scripts, *mixture.scripts}
    else:
        model, origin, scripts = DefaultModel(*start), [start[0], int(start[1].counted.sum())], mixture.scripts
    model.to(device())
    documents = [document for documents in (*mixture.sets, *dev) for document in documents]
    identity = fingerprint([asdict(schedule), origin, mixture.description], documents)
    precision = torch.bfloat16 if schedule.bfloat16 else torch.float32

    def stage(
        name: str, epochs: int, scout: Stage | None, loss: Callable[[Step], Tensor], score: Callable[[], float] | None
    ) -> None:
        def rate(epoch: float) -> float:
            return schedule.rate * min(50 * epoch / epochs, 1.0, (1 - epoch / epochs) / 0.7)

        network = model.get_submodule(name)
        optimiser = Muon(network.parameters(), weight_decay=0.08, precision=precision)
        plan = Plan(name, epochs, rate, schedule.seed + len(name), out / CHECKPOINTS / f"{name}.pt", identity, clip=1)
        in_precision = torch.autocast(device().type, torch.bfloat16, enabled=schedule.bfloat16)
        steps = partial(epoch_steps, model, mixture, scout)
        fit(network, optimiser, plan, steps=steps, loss=in_precision(loss), score=score)

    stage("scout", schedule.scout_epochs, None, lambda step: _scout_loss(model.scout, step), None)
    score = (lambda: _dev_f1(Finder(model.tagger()), dev)) if dev and schedule.chooses_epoch else None
    earlier = [weights.detach().clone() for weights in model.network.parameters()]
    stage("network", schedule.epochs, model.exported_scout(), lambda step: _joint_loss(model.network, step), score)
    for weights, before in zip(model.network.parameters(), earlier, strict=True):
        weights.detach().lerp_(before, schedule.earlier_share)

    model.half().float()  # the bundle stores half precision, and graph and arrays must agree
    model.calibration = calibrate(Finder(model.tagger()), dev) or model.calibration
    bundle = model.save(out, scripts, asdict(schedule), version)
    shutil.rmtree(out / CHECKPOINTS, ignore_errors=True)
    return bundle


def epoch_steps(
    model: DefaultModel, mixture: Mixture, scout: Stage | None, generator: np.random.Generator
) -> list[Step]:
    """Draw an epoch for CogNN or, without a trained ``scout``, for the scout."""
    texts, names = mixture.draw(int(generator.integers(2**31)))
    make = partial(
        make_steps, design=model.design, lexicon=model.lexicon, generator=generator, scout=scout, tokens=_STEP_TOKENS
    )
    steps = make(texts)
    if scout or model.design.scouts_single_names:
        steps += make(names, one_name=True)
    return [steps[number] for number in generator.permutation(len(steps))]


def _inputs(network: Scout | DefaultCogNN, step: Step) -> tuple[tuple[Tensor, Tensor, Tensor], list[Tensor]]:
    """Return a step's encoded words, context and lengths, and the tags that each head allows."""
    inputs, allowed = (tensors(arrays, network) for arrays in step.arrays())
    (words,) = network.words(inputs["symbols"], inputs["dense"])
    return (torch.embedding(words, inputs["rows"]), inputs["context"], inputs["lengths"]), list(allowed.values())


def _scout_loss(scout: Scout, step: Step) -> Tensor:
    (words, context, lengths), (allowed,) = _inputs(scout, step)
    logits = scout.logits(words, context, lengths).float()
    losses = logits.logsumexp(2, keepdim=True) - logits.masked_fill(~allowed, -1e4).logsumexp(2, keepdim=True)
    return (losses * token_mask(logits, lengths)).sum() / _STEP_TOKENS


def _joint_loss(network: DefaultCogNN, step: Step) -> Tensor:
    """The sum of both sub-networks' negative log-likelihoods (the CogNN paper, section 4.4)."""
    (words, context, lengths), allowed = _inputs(network, step)
    reader = network.parser if step.one_name and network.parser else network
    heads = zip(network.crfs, reader(words, context, lengths), allowed, strict=True)
    return torch.cat([crf(scores.float(), tags, lengths) for crf, scores, tags in heads]).sum() / _STEP_TOKENS


def _dev_f1(finder: Finder, dev: Sequence[Sequence[Document]]) -> float:
    """The mean over the sets of parts F1, or of name F1 where a set has no parts."""
    results = [evaluate(documents, predicted(finder, documents)) for documents in dev]
    return fmean((result.parts if result.parts.gold else result.name).f1 for result in results)
