"""What a user should be told about the works that were found on a page, or were not."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from cognomen.document import Document
from cognomen.layout import layout_of
from cognomen.works.model import AUTHOR, TITLE_START, Scores
from cognomen.works.setting import PUBLICATIONS, topic_of

NO_WORKS = "looks like a list of publications, but no work was found in it"
_SEVERAL = 3
_QUOTED = 40  # characters


def causes(document: Document, scores: Scores, topics: re.Pattern[str]) -> Iterator[str]:
    """The causes of the notices for a page that has its works."""
    works, text = document.works or (), document.text
    is_in_a_work = scores.tokens.covered([(work.start, work.end) for work in works])
    stray_titles = scores.tokens.starts[np.flatnonzero((scores.bounds[:, TITLE_START] > 0) & ~is_in_a_work)]
    if not works:
        is_announced = PUBLICATIONS in (topic_of(section, text, topics) for section in layout_of(document).sections)
        if is_announced or len(stray_titles) >= _SEVERAL:
            yield NO_WORKS
    elif len(stray_titles):
        opening = " ".join(text[stray_titles[0] : stray_titles[0] + _QUOTED].split())
        yield f"may list more works than the {len(works)} that were found, as at {opening!r}"
    if words := list(dict.fromkeys(_unfound_authors(document, scores, is_in_a_work)))[:_SEVERAL]:
        yield f"its works lack authors that are groups or were not found as names, as at {', '.join(map(repr, words))}"
    if lacking := sum(work.with_owner and work.owner is None for work in works):
        yield f"an author is missing from {lacking} of {len(works)} works, as the page does not show whose it is"


def _unfound_authors(document: Document, scores: Scores, is_in_a_work: NDArray[np.bool_]) -> Iterator[str]:
    """The capitalised words among a work's authors that are no part of a name."""
    tokens = scores.tokens
    is_named = tokens.covered([(name.start, name.end) for name in document.names])
    is_long = tokens.ends - tokens.starts > len("and")
    for place in np.flatnonzero((scores.labels[:, AUTHOR] > 0.5) & is_in_a_work & is_long & ~is_named):
        if not (word := document.text[tokens.starts[place] : tokens.ends[place]]).islower():
            yield word
