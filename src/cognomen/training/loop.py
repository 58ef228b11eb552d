"""The training loop of every neural recipe: seeded, checkpointed after each epoch, on CUDA where there is one."""

import copy
import hashlib
import json
import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from cognomen.document import Document
from cognomen.errors import ModelError
from cognomen.files import replacing
from cognomen.progress import progress, say

Step = TypeVar("Step")


@dataclass(frozen=True)
class Plan:
    """How long to train. ``rate`` gives the learning rate at a (fractional) epoch.

    ``fingerprint`` stands for the data and settings; a checkpoint with another one is refused.
    """

    label: str
    epochs: int
    rate: Callable[[float], float]
    seed: int
    checkpoint: Path
    fingerprint: str
    patience: int | None = None
    clip: float = 5.0


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fingerprint(settings: Any, documents: Iterable[Document]) -> str:
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True, default=str).encode())
    for document in documents:
        labels = [(name.start, name.end, name.parts) for name in document.names]
        digest.update(ascii((document.text, labels, document.ignore)).encode())
    return digest.hexdigest()


def fit(
    network: nn.Module,
    optimiser: torch.optim.Optimizer,
    plan: Plan,
    *,
    steps: Callable[[np.random.Generator], Sequence[Step]],
    loss: Callable[[Step], Tensor],
    score: Callable[[], float] | None = None,
) -> list[float]:
    """Train, leave the network with its best-scoring weights (or its last), and return each epoch's score.

    ``steps`` makes one epoch's batches. All randomness follows from the seed and the epoch's number, so a resumed
    run ends with the same weights as an unbroken one.
    """
    state = _resume(network, optimiser, plan)
    scores: list[float] = state["scores"]
    while state["epoch"] < plan.epochs and not _exhausted(scores, plan.patience):
        epoch, began = state["epoch"], monotonic()
        generator = np.random.default_rng([plan.seed, epoch])
        torch.manual_seed(int(generator.integers(2**31)))
        title = f"{plan.label}, epoch {epoch + 1}/{plan.epochs}"
        batches, total = steps(generator), torch.zeros((), device=device())
        network.train()
        with progress(title, len(batches)) as advance:
            for number, batch in enumerate(batches):
                for group in optimiser.param_groups:
                    group["lr"] = plan.rate(epoch + (number + 0.5) / len(batches))
                optimiser.zero_grad()
                value = loss(batch)
                value.backward()
                nn.utils.clip_grad_norm_(network.parameters(), plan.clip)
                optimiser.step()
                total += value.detach()  # not item(), which would wait for the GPU
                advance(1)
        report = f"{title}: loss {total / max(len(batches), 1):.4f}"
        if score:
            scores.append(score())
            report += f", dev F1 {scores[-1]:.2f}"
        if not scores or scores[-1] == max(scores):
            state["best"] = copy.deepcopy(network.state_dict())
        state |= {"epoch": epoch + 1, "network": network.state_dict(), "optimiser": optimiser.state_dict()}
        plan.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        with replacing(plan.checkpoint) as out:
            torch.save(state, out)
        say(f"{report} ({monotonic() - began:.0f} s)")
    network.load_state_dict(state["best"])
    network.eval()
    return scores


def _exhausted(scores: list[float], patience: int | None) -> bool:
    return bool(patience and scores and len(scores) - 1 - scores.index(max(scores)) >= patience)


def _resume(network: nn.Module, optimiser: torch.optim.Optimizer, plan: Plan) -> dict[str, Any]:
    if not plan.checkpoint.exists():
        return {"fingerprint": plan.fingerprint, "epoch": 0, "scores": [], "best": copy.deepcopy(network.state_dict())}
    try:
        state: dict[str, Any] = torch.load(plan.checkpoint, map_location="cpu", weights_only=True)
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError) as error:
        raise ModelError(f"{plan.checkpoint}: damaged checkpoint; delete it to train from the start") from error
    if state["fingerprint"] != plan.fingerprint:
        raise ModelError(
            f"{plan.checkpoint}: left by a run with other data or settings; delete it, or choose another output folder"
        )
    network.load_state_dict(state["network"])
    optimiser.load_state_dict(state["optimiser"])
    say(f"{plan.label}: resuming after epoch {state['epoch']}")
    return state
