"""Learn the network's bundle again: python -m cognomen.training.network.rebuild DATA"""

import gzip
import json
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Any

from cognomen.models.bundle import pack_arrays, write_bundle
from cognomen.network.evidence import FEATURES
from cognomen.network.likeness import first_name
from cognomen.network.model import BUNDLED, FREQUENCIES, PAIRS
from cognomen.people.folding import fold_parts
from cognomen.training.command import rebuild
from cognomen.training.network.pairs import learn_pairs
from cognomen.training.sources import table

_LEAST = 3  # people who must bear a name for it to be kept


def train(data: Path, folder: Path) -> None:
    """The evidence on a pair draws on the bundled counts of names, so those are written first."""
    counts = json.dumps(count_names(data / "lexicon"), sort_keys=True, separators=(",", ":"))
    files = {FREQUENCIES: gzip.compress(counts.encode(), mtime=0)}
    write_bundle(folder, kind="network", recipe="identities", settings={}, files=files)
    scorer = learn_pairs(data / "corpus")
    arrays = [scorer.low, scorer.high, *chain(*scorer.layers)]
    files[PAIRS] = pack_arrays({str(number): array for number, array in enumerate(arrays)})
    write_bundle(folder, kind="network", recipe="identities", settings={"features": FEATURES}, files=files)


def count_names(lexicon: Path) -> dict[str, Any]:
    """Return the fields of ``Frequencies``. The ACL Anthology is left out, since its people are scored on."""
    folded = (fold_parts(row["given"], row["last"], "") for row in table(lexicon, "people") if row["source"] != "acl")
    names = [name for name in folded if not name.is_lone]
    surnames = Counter(word for name in names for word in name.core)
    given = Counter(filter(None, map(first_name, names)))
    return {"people": len(names), "surnames": _common(surnames), "given": _common(given)}


def _common(counts: Counter[str]) -> dict[str, int]:
    return {word: count for word, count in counts.items() if count >= _LEAST}


if __name__ == "__main__":
    rebuild(train, BUNDLED)
