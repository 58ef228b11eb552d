"""After any interleaving of edits, undos and restarts in two tabs, each correction that nobody took back is there.

The page's own sessions run in the browser, against the real routes and store. Only when a tab sends and when it looks
is taken out of their hands. Each correction has a value of its own, by which it is found again.
"""

import random
from collections import defaultdict
from pathlib import Path

import pytest
from stores import edit_labels, make_store, members

WORDS = " ".join(
    f"N{vowel}{letter}" for vowel in "aeio" for letter in "bcdfghjklmnpq"
)  # a boundary for each correction
EDITS = {"correct": 12, "delete": 1, "undo": 10, "redo": 3, "settle": 3}
ACTIONS = EDITS | {"send": 2, "look": 2, "catch up": 8, "resend": 1, "open": 1}
STEPS = 150


@pytest.mark.parametrize("seed", range(4))
def test_no_correction_is_lost(page, server, store, seed):
    key = f"interleaved-{seed}"
    edit_labels(make_store(store, **{key: "\n".join([f"[{WORDS} <Roe>]"] * 3)}) / key, members(True, True, True))
    page.goto(server.url)
    page.evaluate(Path(__file__).with_name("tabs.js").read_text("utf-8"), key)
    chance, log = random.Random(seed), []
    taken_by = defaultdict(set)  # for each correction, the steps that were entitled to take it away and did
    history = defaultdict(list)  # by tab and direction: each step, and the corrections that it brought
    for step in range(1, STEPS):
        tab, (action,) = chance.choice("ab"), chance.choices(list(ACTIONS), list(ACTIONS.values()))
        person = chance.randrange(3) if action in ("delete", "settle") else chance.choice([0, 0, 0, 1, 2])
        aspect = chance.choice(["reading", "affiliation", "role", "group"])
        outcome = page.evaluate("(all) => act(...all)", [tab, action, person, aspect, step])
        log.append((step, tab, action, outcome))
        if action == "open":
            history[tab, "undo"], history[tab, "redo"] = [], []
        if not outcome:
            continue
        if action in ("undo", "redo"):
            earlier, entitled = history[tab, action].pop()
        else:
            earlier, entitled = None, [each for each in outcome["gone"] if each.startswith(outcome["about"])]
            history[tab, "redo"] = [] if outcome["hasEdited"] else history[tab, "redo"]
        assert set(outcome["gone"]) <= set(entitled), "\n".join(map(str, log))
        for correction in outcome["gone"]:
            taken_by[correction].add(step)
        for correction in outcome["come"]:
            taken_by[correction].discard(earlier)
        if outcome["hasEdited"]:
            history[tab, "redo" if action == "undo" else "undo"].append((step, outcome["come"]))
    standing = {correction for correction, steps in taken_by.items() if not steps}
    assert standing and standing <= set(page.evaluate("finish()")), "\n".join(map(str, log))
