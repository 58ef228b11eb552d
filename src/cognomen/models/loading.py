"""Which code runs which kind of bundle."""

from collections.abc import Callable

from cognomen.errors import ModelError
from cognomen.models.bundle import MANIFEST, Bundle
from cognomen.models.cognn import tagger as cognn
from cognomen.models.default import tagger as default
from cognomen.models.svm import tagger as svm
from cognomen.models.tagger import Tagger

_LOADERS: dict[str, Callable[[Bundle, int], Tagger]] = {
    default.KIND: default.load,
    cognn.KIND: cognn.load,
    svm.KERNEL_KIND: svm.load,
    svm.LINEAR_KIND: svm.load,
}


def load_tagger(bundle: Bundle, *, threads: int = 1) -> Tagger:
    manifest = bundle.folder / MANIFEST
    if bundle.kind not in _LOADERS:
        raise ModelError(f"{manifest}: unknown kind of model {bundle.kind!r}; upgrade cognomen")
    try:
        return _LOADERS[bundle.kind](bundle, threads)
    except (KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{manifest}: damaged settings ({error}); copy, install or train the model again") from error
