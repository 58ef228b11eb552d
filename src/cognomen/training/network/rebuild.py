"""Learn the network's weights again: python -m cognomen.training.network.rebuild DATA"""

import argparse
from pathlib import Path

from cognomen.network.weights import write_weights
from cognomen.training.network.authors import learn_authors
from cognomen.training.network.frequencies import count_names
from cognomen.training.network.pairs import learn_pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    data = parser.parse_args().data
    # In this order, since the pair scores are learnt on what the other two give.
    write_weights("frequencies", count_names(data / "lexicon"))
    write_weights("authors", learn_authors(data / "corpus"))
    write_weights("pairs", learn_pairs(data / "corpus").to_json())


if __name__ == "__main__":
    main()
