"""Decode the BIE and FML heads together, by the grammar of names and under its constraints.

No weights depend on the decoder, so it may be mended for all models at once.
"""

from collections.abc import Sequence

import numpy as np

from cognomen.document import Name
from cognomen.tagging import grammar, one_name
from cognomen.tagging.chain import spread
from cognomen.tagging.constraints import divide_again
from cognomen.tagging.decoding import NEAR_MISS_BOOST, calibrated, names_at, span_logs, undecided
from cognomen.tagging.footnotes import without_glued_marks
from cognomen.tagging.schemes import FIRST, MIDDLE, OUTSIDE
from cognomen.tagging.tokens import Batch, Floats


class GrammarDecoder:
    """``bie`` and ``fml`` are the heads' transition scores.

    Confidence is the model's probability of the reading that a name was given, whatever a constraint forced, with
    its log-odds mapped by the slope and intercept in ``calibration``.
    """

    has_parts = True

    def __init__(self, bie: Floats, fml: Floats, calibration: tuple[float, float] = (1.0, 0.0)) -> None:
        self._transitions = {one: grammar.transitions(bie, fml, one_name=one) for one in (False, True)}
        self._calibration = calibration

    def decode(self, batch: Batch, scores: Sequence[Floats], *, eager: bool = False) -> list[list[Name]]:
        bie, fml = scores
        tokens, chains = undecided(batch, bie)
        emissions, transitions = grammar.emissions(batch, tokens, bie, fml), self._transitions[batch.one_name]
        leaning = emissions + one_name.penalties(batch, tokens, chains) if batch.one_name else emissions
        if eager:
            leaning = leaning - np.float32(NEAR_MISS_BOOST) * (grammar.POSITIONS == OUTSIDE)
        path = chains.best(leaning, transitions)
        firsts, lasts = grammar.OPENS[path].nonzero()[0], grammar.CLOSES[path].nonzero()[0]
        divide_again(batch, tokens, path, firsts, lasts, leaning, transitions)
        confidence = calibrated(span_logs(chains, emissions, transitions, path, firsts, lasts), self._calibration)
        inside = spread(firsts, lasts - firsts + 1)
        roles, own = grammar.ROLES[path[inside]], fml.take(tokens[inside], axis=0)
        roles[(roles == grammar.GIVEN) & (own[:, MIDDLE] > own[:, FIRST])] = MIDDLE
        found = names_at(batch, tokens[firsts], tokens[lasts], roles, confidence)
        return [without_glued_marks(d.text, names) for d, names in zip(batch.documents, found, strict=True)]
