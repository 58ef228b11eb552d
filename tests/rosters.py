"""A tiny corpus of invented study groups, regular enough for any recipe to learn in a second."""

import random

from markup import labelled

GIVEN = "Anna Peter Maria Johan Elena David Laura Thomas".split()
LAST = "Okoro Lindgren Varga Tanaka Moreau Novak Silva Becker".split()
PLACES = ["City Hospital", "University of Oslo", "Medical School", "Research Institute"]
UNSEEN = "The group thanks Laura Novak and Peter K. Silva."


def rosters(count, seed=0):
    chance = random.Random(seed)

    def name():
        return f"[{chance.choice(GIVEN)}{chance.choice(['', '', ' K.', ' B.'])} <{chance.choice(LAST)}>]"

    def line():
        place = chance.choice(PLACES)
        return chance.choice([f"{place}: {name()}, {name()};", f"The group thanks {name()} and {name()}."])

    return [labelled("\n".join(line() for _ in range(6)), f"roster-{seed}-{number}") for number in range(count)]


def newswire(count, seed=0):
    """The lines of a CoNLL file in IOB1."""
    chance = random.Random(seed)
    lines = []
    for _ in range(count):
        lines += ["-DOCSTART- -X- O O", ""]
        for _ in range(4):
            words = [(chance.choice(GIVEN), "I-PER"), (chance.choice(LAST), "I-PER"), ("left", "O")]
            words += [(chance.choice(["Oslo", "Lima"]), "I-LOC"), ("for", "O"), ("Acme", "I-ORG"), (".", "O")]
            lines += [*(f"{word} NN I-NP {tag}" for word, tag in words), ""]
    return "\n".join(lines)
