"""Which code runs which kind of bundle."""

from collections.abc import Callable
from importlib import import_module

from cognomen.errors import ModelError
from cognomen.models.bundle import MANIFEST, Bundle
from cognomen.models.tagger import Tagger

# Only the family that is used is imported.
_FAMILIES = {"scouted-cognn": "default", "paper-1": "cognn", "paper-2-svm": "svm", "paper-2-structural-svm": "svm"}


def load_tagger(bundle: Bundle, *, threads: int = 1) -> Tagger:
    manifest = bundle.folder / MANIFEST
    if bundle.kind not in _FAMILIES:
        raise ModelError(f"{manifest}: unknown kind of model {bundle.kind!r}; upgrade cognomen")
    load: Callable[[Bundle, int], Tagger] = import_module(f"cognomen.models.{_FAMILIES[bundle.kind]}.tagger").load
    try:
        return load(bundle, threads)
    except (KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{manifest}: damaged settings ({error}); copy, install or train the model again") from error
