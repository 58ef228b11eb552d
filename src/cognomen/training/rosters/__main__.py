"""Learn the bundled model of rosters again: python -m cognomen.training.rosters DATA"""

import argparse
import sys
from pathlib import Path

import torch

from cognomen.errors import CognomenError
from cognomen.rosters.model import BUNDLED
from cognomen.training.rosters.recipe import train

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/")
    parser.add_argument("--output", type=Path, default=BUNDLED, help="the bundle's folder")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    try:
        train(arguments.data, arguments.output)
    except CognomenError as error:
        sys.exit(str(error))
