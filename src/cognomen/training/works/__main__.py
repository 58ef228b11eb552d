"""Learn the bundled model of works again: python -m cognomen.training.works DATA"""

import argparse
import sys
from functools import partial
from pathlib import Path

import torch

from cognomen.errors import CognomenError
from cognomen.training.works.recipe import train
from cognomen.works.model import BUNDLED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    parser.add_argument("--output", type=Path, default=BUNDLED, help="the bundle's folder")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the network is too small to gain from more
    try:
        train(arguments.data, arguments.output, partial(print, file=sys.stderr))
    except CognomenError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
