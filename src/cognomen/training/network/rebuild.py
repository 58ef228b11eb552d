"""Learn the network's bundle again: python -m cognomen.training.network.rebuild DATA"""

import argparse
import gzip
import json
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from cognomen.models.bundle import pack_arrays, write_bundle
from cognomen.network.evidence import FEATURES
from cognomen.network.model import BUNDLED, FREQUENCIES, PAIRS, PairScorer
from cognomen.training.network.frequencies import count_names
from cognomen.training.network.pairs import learn_pairs


def write_network_bundle(folder: Path, counts: Mapping[str, Any], scorer: PairScorer | None) -> None:
    """``counts`` are the fields of ``Frequencies``."""
    files = {FREQUENCIES: gzip.compress(json.dumps(counts, sort_keys=True, separators=(",", ":")).encode(), mtime=0)}
    if scorer:
        arrays = [scorer.low, scorer.high, *chain(*scorer.layers)]
        files[PAIRS] = pack_arrays({str(number): array for number, array in enumerate(arrays)})
    write_bundle(folder, kind="network", recipe="identities", settings={"features": FEATURES}, files=files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    data = parser.parse_args().data
    counts = count_names(data / "lexicon")
    write_network_bundle(BUNDLED, counts, None)  # first, since the pairs' evidence draws on the counts
    write_network_bundle(BUNDLED, counts, learn_pairs(data / "corpus"))


if __name__ == "__main__":
    main()
