"""Learn the bundled model of works again: python -m cognomen.training.works DATA"""

from cognomen.training.command import rebuild
from cognomen.training.works.recipe import train
from cognomen.works.model import BUNDLED

if __name__ == "__main__":
    rebuild(train, BUNDLED)
