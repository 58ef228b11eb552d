"""The network from Python."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.network.options import Linking
from cognomen.network.result import Network

_DEFAULT = Linking()


def build_network(
    inputs: str | Path | Iterable[str | Path | Document],
    *,
    min_confidence: float = _DEFAULT.min_confidence,
    corrections: str | Path | None = None,
    max_authors: int = _DEFAULT.max_authors,
    scheduler: str | None = None,
) -> Network:
    """Return the co-authorship network of files, folders, batches' folders, and documents that have their names.

    The options are those of ``cognomen network``. A bad input raises ``InputError``, and a notice is a warning.
    """
    from cognomen.network.building import network_of
    from cognomen.network.reading import NetworkInputs

    path = None if corrections is None else Path(corrections)
    linking = Linking(min_confidence=min_confidence, corrections=path, max_authors=max_authors, scheduler=scheduler)
    return network_of(NetworkInputs([inputs] if isinstance(inputs, str | Path) else inputs), linking, _report)


def _report(problem: InputError | Notice) -> None:
    if isinstance(problem, InputError):
        raise problem
    warnings.warn(str(problem), stacklevel=2)
