"""Learn the bundled model of rosters again: python -m cognomen.training.rosters DATA"""

from cognomen.rosters.model import BUNDLED
from cognomen.training.command import rebuild
from cognomen.training.rosters.recipe import train

if __name__ == "__main__":
    rebuild(train, BUNDLED)
