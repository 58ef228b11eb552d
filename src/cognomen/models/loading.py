"""Which code runs which kind of bundle."""

from collections.abc import Callable

from cognomen.errors import ModelError
from cognomen.models import paper1, paper2, scouted
from cognomen.models.bundle import MANIFEST, Bundle
from cognomen.models.tagger import Tagger

_LOADERS: dict[str, Callable[[Bundle, int], Tagger]] = {
    scouted.KIND: scouted.load,
    paper1.KIND: paper1.load,
    paper2.KERNEL_KIND: paper2.load,
    paper2.LINEAR_KIND: paper2.load,
}


def load_tagger(bundle: Bundle, *, threads: int = 1) -> Tagger:
    manifest = bundle.folder / MANIFEST
    if bundle.kind not in _LOADERS:
        raise ModelError(f"{manifest}: unknown kind of model {bundle.kind!r}; upgrade cognomen")
    try:
        return _LOADERS[bundle.kind](bundle, threads)
    except (KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{manifest}: damaged settings ({error}); copy, install or train the model again") from error
